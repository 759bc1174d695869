"""An engine's line, played out on the board to see what it wins and when."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import chess

from chessrank_desktop.scoring.exchange import VALUES, exchange, played, takings, victim

Pieces = tuple[chess.PieceType, ...]

_HORIZON = 14
"""Plies of a line that are believed: its far end was hardly searched."""
_REACH = 10
"""A gain that takes longer than this explains nothing to a player."""
_SHORT = 6
"""A line of fewer plies was broken off, and may leave a capture open anywhere."""


class Capture(NamedTuple):
    by: chess.Color
    piece: chess.PieceType
    square: chess.Square


@dataclass(frozen=True)
class Gain:
    """Even trades are left out. The dearest piece comes first."""

    won: Pieces
    given: Pieces
    promotes: bool
    net: int
    """In pawns."""
    exact: bool = True
    """False where the loser may have a cheaper way out, so that only "material" can be claimed."""


class Playout:
    """A line that came from elsewhere is cut at its first illegal move.

    One that ends on a capture is played on while captures pay; with `one_square`, only while recaptures do.
    """

    def __init__(self, start: chess.Board, moves: Sequence[chess.Move], *, one_square: bool = False) -> None:
        self.boards = [start]
        """Board `i` comes before move `i`. They are shared: copy one before pushing a move."""
        self.moves: list[chess.Move] = []
        self._nets = [0]
        for move in moves[:_HORIZON]:
            if not self.boards[-1].is_legal(move):
                break
            self._push(move)
        # A line that breaks off in the middle of an exchange would seem to win something.
        while self.moves and (capture := self._open_capture(one_square=one_square)):
            self._push(capture)
        checks = [board.is_check() for board in self.boards]
        last = len(self.moves)
        # A check is often played between a capture and the recapture.
        self._calm = [ply for ply in range(1, last) if not (checks[ply] or checks[ply + 1] or self._takes(ply))]
        self._calm.append(last)
        self._pauses = [ply for ply in range(1, last + 1) if ply in self._calm or self._only_checks(ply, checks)]

    def quiet_from(self, least: int) -> int:
        """After how many plies, `least` or more, nothing is being taken. The whole line if that never comes."""
        return next((ply for ply in self._calm if ply >= least), len(self.moves))

    def is_taken(self, at: int = 0) -> bool:
        """Whether the answer to move `at` takes the piece that has moved."""
        return at + 1 < len(self.moves) and self.moves[at + 1].to_square == self.moves[at].to_square

    def net(self, color: chess.Color, plies: int = 0) -> int:
        """What `color` has gained, in pawns, after as much of the line as a player would follow, or else `plies`."""
        within = [ply for ply in self._calm if ply <= max(_REACH, plies)] or self._calm[:1]
        return self._nets[within[-1]] * self._sign(color)

    def gain(
        self, winner: chess.Color, least: int = 1, since: int = 0, earlier: Sequence[Capture] = ()
    ) -> tuple[Gain, int] | None:
        """The first lasting gain of `least` pawns or more, and the plies that it takes. More than a pawn comes first.

        Captures count from ply `since`. `earlier` ones were made just before the line, in the same exchange.
        """
        start = sum(VALUES[taken.piece] * (1 if taken.by == winner else -1) for taken in earlier)
        nets = [start + (net - self._nets[since]) * self._sign(winner) for net in self._nets]
        for wanted in (least + 1, least):
            for calm in self._pauses:
                lasting = min(nets[later] for later in self._calm if later >= calm)
                if calm <= since or nets[calm] < wanted or lasting < max(least, nets[calm] - 2):
                    continue
                plies = self._realised(winner, nets, since, calm, wanted)
                if plies <= _REACH:
                    return self.tally(winner, since, plies, earlier, nets[plies]), plies
        return None

    def tally(self, winner: chess.Color, since: int, plies: int, earlier: Sequence[Capture], net: int) -> Gain:
        """The pieces that change hands from ply `since` up to `plies`, with those taken `earlier`."""
        # Even trades that are already over go first, or a knight that is taken now could be called a bishop.
        won, given = _uneven(*([each.piece for each in earlier if each.by == color] for color in (winner, not winner)))
        taken = {winner: list(won), not winner: list(given)}
        queens = dict.fromkeys(chess.COLORS, 0)
        promoted = chess.BB_EMPTY
        for board, move in zip(self.boards[since:], self.moves[since:plies], strict=False):
            origin, target = chess.BB_SQUARES[move.from_square], chess.BB_SQUARES[move.to_square]
            if piece := victim(board, move):
                # A new queen that is taken again was only ever a pawn.
                taken[board.turn].append(chess.PAWN if promoted & target else piece)
                queens[not board.turn] -= bool(promoted & target)
            queens[board.turn] += bool(move.promotion)
            promoted = promoted & ~origin | target if move.promotion or promoted & origin else promoted & ~target
        return Gain(*_uneven(taken[winner], taken[not winner]), queens[winner] > queens[not winner], net)

    def _push(self, move: chess.Move) -> None:
        board = self.boards[-1]
        self._nets.append(self._nets[-1] + takings(board, move) * self._sign(board.turn))
        self.moves.append(move)
        self.boards.append(played(board, move))

    def _open_capture(self, *, one_square: bool) -> chess.Move | None:
        """What still pays where a line ends on a capture: any capture in a short line, else only the recapture."""
        board, short = self.boards[-1], len(self.moves) < _SHORT and not one_square
        if not self._takes(len(self.moves) - 1):
            return None
        captures = board.generate_legal_captures(to_mask=chess.BB_ALL if short else 1 << self.moves[-1].to_square)
        profits = {move: exchange(board, move) for move in captures}
        return max((move for move in profits if profits[move] > 0), key=profits.__getitem__, default=None)

    def _sign(self, color: chess.Color) -> int:
        return 1 if color == self.boards[0].turn else -1

    def _takes(self, ply: int) -> bool:
        return ply < len(self.moves) and self._nets[ply + 1] != self._nets[ply]

    def _only_checks(self, ply: int, checks: Sequence[bool]) -> bool:
        """Whether checks go on here with no piece about to be taken."""
        nets = self._nets[ply : ply + 4]
        pieces_stay = all(abs(after - before) < 3 for before, after in pairwise(nets))
        return pieces_stay and not self._takes(ply) and not (checks[ply] and self._takes(ply + 1))

    def _realised(self, winner: chess.Color, nets: Sequence[int], since: int, calm: int, least: int) -> int:
        """Where the gain at `calm` is already in hand. The checks, trades and stray pawns after that are noise."""
        for ply in range(since, calm):
            close = abs(nets[ply + 1] - nets[calm]) <= (nets[calm] >= 3) + (nets[calm] >= 6)
            ours = self.boards[ply].turn == winner
            if self._takes(ply) and close and nets[ply + 1] >= least and not (ours and self.is_taken(ply)):
                losses = (later for later in range(ply + 1, calm) if nets[later + 1] - nets[later] <= -3)
                if all(self._is_trade(later, nets) for later in losses):
                    return ply + 1
        return calm

    def _is_trade(self, ply: int, nets: Sequence[int]) -> bool:
        """Whether the capture is made up for on its square, by the move after it or the one before."""
        return any(self.is_taken(at) and nets[at + 2] >= nets[at] for at in (ply, ply - 1))


def _uneven(won: Iterable[chess.PieceType], given: Iterable[chess.PieceType]) -> tuple[Pieces, Pieces]:
    """What is left of each once even trades are struck out."""
    ours, theirs = Counter(won), Counter(given)
    ours, theirs = ours - theirs, theirs - ours
    for one, other in ((chess.KNIGHT, chess.BISHOP), (chess.BISHOP, chess.KNIGHT)):
        traded = min(ours[one], theirs[other])
        ours[one] -= traded
        theirs[other] -= traded
    return _by_value(ours), _by_value(theirs)


def _by_value(pieces: Counter[chess.PieceType]) -> Pieces:
    return tuple(sorted(pieces.elements(), key=lambda piece: (-VALUES[piece], piece)))
