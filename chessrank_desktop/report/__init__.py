"""Many reviews in, findings out. Pure."""
