"""The values that every other package shares. No input or output."""
