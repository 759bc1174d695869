"""A line with a payoff, cut where the payoff is realised."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import chess
from chess.engine import Score

from chessrank_desktop.coach.fact import SquarePair
from chessrank_desktop.coach.playout import Capture, Gain, Playout
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import VALUES, takings, victim
from chessrank_desktop.scoring.win import mates

_MOTIF_REACH = 4
"""Plies from a motif to the capture that it brings about."""


class Motif(NamedTuple):
    """How a move or a combination works. The first fields are those of `Fact`."""

    theme: Theme
    at: int
    squares: tuple[chess.Square, ...]
    pieces: tuple[chess.PieceType, ...]
    arrows: tuple[SquarePair, ...] = ()
    detail: Hashable = None
    prey: tuple[chess.Square, ...] = ()
    """The pieces that it sets out to win."""
    hunters: tuple[chess.Square, ...] = ()
    """The pieces that would take them. Empty for any."""
    stake: int = 0
    """What the board alone says that it wins, in pawns. With none, it counts only where a line cashes it in."""
    enables: bool = False
    """It also counts where it only makes way for the next blow, as a double check does."""


class TracedCapture(NamedTuple):
    """The two pieces of a capture, traced back to the board just after an earlier move of the winner's."""

    at: int
    capture: int
    captor: chess.Square
    prey: chess.Square
    prey_stays: bool


@dataclass(frozen=True)
class Combination:
    winner: chess.Color
    moves: tuple[chess.Move, ...]
    boards: tuple[chess.Board, ...]
    gain: Gain | None
    mate: int | None
    """As in `Fact`."""
    taken: Capture | None = None
    """What the loser took just before the winner's first move. Only motifs need it."""

    @property
    def key(self) -> int:
        """The index of the winner's first move."""
        return int(self.boards[0].turn != self.winner)

    @property
    def own(self) -> range:
        """The indices of the winner's moves."""
        return range(self.key, len(self.moves), 2)

    @property
    def net(self) -> int:
        """The pawns that it wins. None are counted in a mate."""
        return self.gain.net if self.gain else 0

    @cached_property
    def prizes(self) -> list[int]:
        """The winner's captures that bring the gain in. Trades are none of them, nor are pawns if a piece is won."""
        if not self.gain:
            return []
        taken = [VALUES.get(self.victim(at) or chess.KING, 0) for at in range(len(self.moves))]
        won = {VALUES[piece] for piece in self.gain.won}
        least = 3 if max(won, default=0) >= 3 else 1
        profits = {at: self._profit(at, taken) for at in self.own if taken[at] >= least}
        uneven = [at for at, profit in profits.items() if profit > 0 or (profit and taken[at] in won)]
        return uneven or [at for at in profits if taken[at] in won]

    @cached_property
    def blows(self) -> list[int]:
        """The moves that a defender would have to prevent: the prizes, a promotion, and the captures of a mate."""
        if self.gain:
            return [at for at in self.own if at in self.prizes or self.moves[at].promotion]
        return [at for at in self.own if self.victim(at) or self.boards[at + 1].is_checkmate()]

    @cached_property
    def prey(self) -> tuple[chess.Square, ...]:
        """Where the pieces that it wins stand before its key move, the dearest first."""
        prizes = sorted(self.prizes, key=lambda at: -VALUES[self.victim(at) or chess.KING])
        squares = (self.origin(self.moves[at].to_square, at, self.key) for at in prizes)
        return tuple(square for square in squares if self.boards[self.key].color_at(square) is (not self.winner))

    def victim(self, at: int) -> chess.PieceType | None:
        return victim(self.boards[at], self.moves[at])

    def _profit(self, at: int, taken: Sequence[int]) -> int:
        """What a capture gets, less what the loser takes on its square, just before it and just after."""
        beside = [ply for ply in (at - 1, at + 1) if 0 <= ply < len(taken)]
        return taken[at] - sum(taken[ply] for ply in beside if self.moves[ply].to_square == self.moves[at].to_square)

    def origin(self, square: chess.Square, board: int, earlier: int) -> chess.Square:
        """Where the piece that stands on `square` on one of `boards` stood on an earlier one."""
        for move in reversed(self.moves[earlier:board]):
            if move.to_square == square:
                square = move.from_square
        return square

    @cached_property
    def scenes(self) -> list[TracedCapture]:
        """Each of the winner's moves, with each prize that follows soon after it."""
        found = []
        for at in self.own:
            for capture in self.prizes:
                move = self.moves[capture]
                if at < capture <= at + _MOTIF_REACH and not self.boards[capture].is_en_passant(move):
                    captor, prey = (self.origin(end, capture, at + 1) for end in (move.from_square, move.to_square))
                    found.append(TracedCapture(at, capture, captor, prey, prey == move.to_square))
        return found

    def motif(self, theme: Theme, at: int, *squares: chess.Square, arrows: tuple[SquarePair, ...] = ()) -> Motif:
        """Its pieces are those on `squares` once move `at` is played, with 0 for an empty square."""
        pieces = tuple(self.boards[at + 1].piece_type_at(square) or 0 for square in squares)
        return Motif(theme, at, squares, pieces, arrows)

    def cashes(self, motif: Motif) -> bool:
        """Whether the line wins what the motif set out to win."""
        at = motif.at
        reply = self.moves[at + 1] if at + 1 < len(self.moves) else None
        struck_back = reply is not None and reply.to_square == self.moves[at].to_square
        if motif.enables and not struck_back and (self.mate is not None or {at, at + 2} & set(self.blows)):
            return True
        for scene in self.scenes:
            if scene.at == at and scene.prey in motif.prey and reply:
                if struck_back and reply.from_square == scene.prey and takings(self.boards[at], self.moves[at]) <= 1:
                    return True  # The prey gives itself up for the attacker.
                caught = scene.prey_stays or scene.capture == at + 2
                if caught and (scene.captor in motif.hunters or not (motif.hunters or struck_back)):
                    return True
        return False


def mating(line: Playout, winner: chess.Color, score: Score) -> Combination | None:
    """`score` is from the winner's view."""
    if not mates(score):
        return None
    moves = sum(board.turn == winner for board in line.boards[:-1]) if line.boards[-1].is_checkmate() else 0
    return Combination(winner, tuple(line.moves), tuple(line.boards), None, moves)


def winning(
    line: Playout, winner: chess.Color, *, least: int = 1, since: int = 0, earlier: Sequence[Capture] = ()
) -> Combination | None:
    """The keywords are those of `Playout.gain`."""
    if not (found := line.gain(winner, least, since, earlier)):
        return None
    gain, plies = found
    return Combination(winner, tuple(line.moves[:plies]), tuple(line.boards[: plies + 1]), gain, None)


def achieved(line: Playout, winner: chess.Color, score: Score) -> Combination | None:
    """The mate or the material that a line gives `winner`, from whose view `score` is."""
    return mating(line, winner, score) or winning(line, winner)
