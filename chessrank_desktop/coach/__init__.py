"""Reasons, key moments and puzzles, as values. Pure."""
