"""Getting games into the window, listing them, and getting them out."""
