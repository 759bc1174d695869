"""The one layer that turns values into sentences."""
