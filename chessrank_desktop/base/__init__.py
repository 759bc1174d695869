"""The values and the plumbing that every other package shares."""
