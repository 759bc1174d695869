"""Widgets. They show and ask, and decide nothing about chess."""
