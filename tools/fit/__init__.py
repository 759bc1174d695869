"""Fitting the scoring constants to published reviews."""
