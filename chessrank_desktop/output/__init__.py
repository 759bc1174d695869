"""What leaves the program: JSON, annotated PGN, HTML and CSV."""
