"""ChessRank Desktop: a game review board for chess players."""

__version__ = "1.0.0"
