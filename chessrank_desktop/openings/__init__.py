"""Opening names and stored evaluations."""
