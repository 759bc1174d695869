"""UCI over QProcess, the pool, and finding and installing Stockfish. QtCore only."""
