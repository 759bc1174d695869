"""Work over many games: running the Report and scheduling practice."""
