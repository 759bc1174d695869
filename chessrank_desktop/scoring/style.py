"""The statistics of a side's play from which its rating is estimated.

They use the moves and the bare scores, on Lichess's fixed Win% curve, so that they mean the same for evaluations
that come without lines and do not move when our own curve is refitted.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import chess
from chess.engine import PovScore

from chessrank_desktop.base.evaluation import Evaluation, Source
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.opening import Book
from chessrank_desktop.scoring import lichess, move_kinds

Style = dict[str, float]

_UNDECIDED = 400
_DECIDED = 800


class _Move:
    """What the statistics read of one move, from the mover's view."""

    def __init__(self, game: MoveList, ply: int, scores: Sequence[PovScore], book: Book) -> None:
        board, move = game.boards[ply], game.moves[ply]
        before, after = scores[ply].pov(board.turn), scores[ply + 1].pov(board.turn)
        self.before = lichess.capped(before)
        self.dropped = max(0, self.before - lichess.capped(after))
        """Centipawns."""
        self.loss = max(0.0, lichess.win_percent(before) - lichess.win_percent(after))
        """Win%."""
        self.log_dropped, self.log_loss = math.log1p(self.dropped / 10), math.log1p(self.loss)
        pawn = board.piece_type_at(move.from_square) == chess.PAWN
        self.pawn_file = chess.square_file(move.from_square) if pawn else None
        self.capture = board.is_capture(move)
        self.book = game.opening_epds.get(ply + 1) in book
        reply = game.moves[ply + 1] if ply + 1 < len(game.moves) else chess.Move.null()
        taken = game.boards[ply + 1].piece_type_at(reply.to_square) if reply else None
        self.piece_taken_next = taken not in (None, chess.PAWN)
        self.itself_taken_next = bool(reply) and reply.to_square == move.to_square


def style(game: MoveList, scores: Sequence[PovScore], book: Book, worth: Mapping[str, int]) -> dict[chess.Color, Style]:
    """`worth` has the points for each kind of move."""
    moves: dict[chess.Color, list[_Move]] = {color: [] for color in chess.COLORS}
    for ply, move in enumerate(game.moves):
        if move:
            moves[game.boards[ply].turn].append(_Move(game, ply, scores, book))
    # Between strong players the balance holds for longer, whoever breaks it.
    imbalance = math.sqrt(_mean(abs(lichess.capped(score.white())) for score in scores[:30]))
    wins = (lichess.win_percent(score.white()) for score in scores[:61])
    swing = math.log(0.2 + _mean(abs(after - before) for before, after in pairwise(wins)))
    shared = {"early_imbalance": imbalance, "swing": swing, "played_to_mate": float(game.boards[-1].is_checkmate())}
    return {
        color: _statistics(own) | shared | {"move_kinds": move_kinds.points(game, color, worth)}
        for color, own in moves.items()
    }


def searched_share(positions: Sequence[Evaluation | None]) -> float:
    """How much of the game was evaluated by our own search, which is shallower than the data of the fit."""
    sources = [found.source for found in positions if found and found.source not in (Source.RULES, Source.STORED)]
    return sources.count(Source.ENGINE) / len(sources) if sources else 0.0


def _statistics(moves: Sequence[_Move]) -> Style:
    undecided = [move for move in moves if abs(move.before) < _UNDECIDED]
    first_error = next((number for number, move in enumerate(moves, 1) if move.loss > 10), len(moves) + 5)
    return {
        "loss_undecided": _mean((move.log_loss for move in undecided), 1, 3),
        "loss_moves_1_5": _mean(move.log_loss for move in moves[:5]),
        "loss_moves_6_10": _mean(move.log_loss for move in moves[5:10]),
        "loss_moves_11_20": _mean(move.log_loss for move in moves[10:20]),
        "loss_when_winning": _mean((move.log_dropped for move in moves if move.before >= _UNDECIDED), 1, 3),
        "loss_on_captures": _mean((move.log_dropped for move in moves if move.capture), 1, 2),
        "three_pawn_drops": _mean((move.dropped > 300 for move in moves), 0.06, 5),
        "pieces_hung": _mean((move.dropped > 200 and move.piece_taken_next for move in moves), 0.02, 5),
        "moved_into_capture": _mean((move.dropped > 200 and move.itself_taken_next for move in moves), 0.02, 5),
        "first_error": math.log(first_error),
        "book_moves": sum(move.book for move in moves),
        "early_captures": _mean(move.capture for move in moves[:20]),
        "early_c_pawn": float(any(move.pawn_file == chess.square_file(chess.C1) for move in moves[:6])),
        "quiet_pawn_moves": _mean(move.pawn_file is not None and not move.capture for move in moves[8:30]),
        "time_won": _mean(move.before >= _DECIDED for move in moves),
        "time_lost": _mean(move.before <= -_DECIDED for move in moves),
        "length": math.log(max(1, len(moves))),
    }


def _mean(values: Iterable[float], usual: float = 0, weight: int = 1) -> float:
    """With `weight` imagined moves of the `usual` value, so that two or three real ones cannot swing it."""
    listed = list(values)
    return (sum(listed) + usual * weight) / (len(listed) + weight)
