"""SQLite: games, what the engine said about them, and practice history."""
