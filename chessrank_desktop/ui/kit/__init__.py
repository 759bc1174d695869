"""The theme, the drawings and the small widgets that every page uses."""
