"""The Report and Practice pages, and the puzzle view."""
