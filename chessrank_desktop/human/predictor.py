"""The chance of each legal move, in the positions of one game."""

from collections.abc import Sequence
from pathlib import Path

import chess

from chessrank_desktop.base.moves import MoveList

Chances = dict[chess.Move, float]
"""Every legal move, the likeliest first. They add up to 1."""

_BATCH = 8


class Predictor:
    """It asks each network about each position once. The game must be standard chess."""

    def __init__(self, game: MoveList, folder: Path) -> None:
        from chessrank_desktop.human.encoding import Encoder

        self._game, self._folder, self._encoder = game, folder, Encoder(game)
        self._entries: dict[int, dict[chess.Move, int]] = {}
        self._known: dict[tuple[int, int], Chances] = {}

    def chances(self, network: int, positions: Sequence[int]) -> list[Chances]:
        """Raises `WeightsError`."""
        wanted = [position for position in positions if (network, position) not in self._known]
        for start in range(0, len(wanted), _BATCH):
            self._ask(network, wanted[start : start + _BATCH])
        return [self._known[network, position] for position in positions]

    def _ask(self, network: int, positions: Sequence[int]) -> None:
        import numpy as np

        from chessrank_desktop.human.encoding import entry
        from chessrank_desktop.human.network import logits

        rows = logits(self._folder, network, self._encoder.planes(positions))
        for position, row in zip(positions, rows, strict=True):
            if position not in self._entries:
                board = self._game.boards[position]
                self._entries[position] = {move: entry(board, move) for move in board.legal_moves}
            moves, legal = list(self._entries[position]), row[list(self._entries[position].values())].astype(float)
            odds = np.exp(legal - legal.max(initial=-np.inf))
            shares = (odds / odds.sum()).tolist()
            self._known[network, position] = {moves[i]: shares[i] for i in np.argsort(-odds, kind="stable").tolist()}


def plies_of(game: MoveList, color: chess.Color) -> list[int]:
    """A side's moves, without null moves."""
    return [ply for ply, move in enumerate(game.moves) if move and game.boards[ply].turn == color]


def human_chances(line: MoveList, folder: Path, network: int) -> Chances:
    """At the end of `line`. Raises `WeightsError`."""
    return Predictor(line, folder).chances(network, [len(line.moves)])[0]
