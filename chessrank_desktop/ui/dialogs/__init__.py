"""Dialogs. None of them blocks."""
