"""Moves and evaluations in, a review out. Pure: no Qt, no files, no engine."""
