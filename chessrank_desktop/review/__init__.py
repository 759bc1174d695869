"""The one path from a game to its review: stored openings, library, engine, scoring."""
