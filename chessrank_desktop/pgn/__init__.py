"""Bytes to games, and games back to PGN."""
