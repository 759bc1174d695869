"""Stalemate, perpetual check and the other draws: thrown to the opponent, found, or missed."""

from collections.abc import Iterator
from functools import reduce

import chess

from chessrank_desktop.base.moves import position_key
from chessrank_desktop.coach.fact import Certainty, Fact, Stance
from chessrank_desktop.coach.situation import Course, Situation
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import balance, played

_CHECKS = 3
"""So many checks in a row, in a line that is dead level, are a perpetual."""

_Draw = tuple[Theme, tuple[chess.Move, ...]]


def draws(situation: Situation) -> Iterator[Fact]:
    color, better = situation.color, situation.better
    if situation.is_error:
        if draw := _draw(situation, situation.played, not color):
            yield _fact(situation, draw, Stance.ALLOWS)
        elif better and (draw := _draw(situation, better, color)):
            yield _fact(situation, draw, Stance.MISSES)
    elif draw := _draw(situation, situation.played, color):
        behind = balance(situation.before, color) < 0
        if len(draw[1]) == 1 or (behind and draw[0] is not Theme.REPETITION):
            yield _fact(situation, draw, Stance.DOES)


def _fact(situation: Situation, draw: _Draw, stance: Stance) -> Fact:
    theme, line = draw
    end = reduce(played, line, situation.before)
    # The engine repeats moves in many a level position, so that is seldom the point of the better move.
    weight = 0.3 if (theme, stance) == (Theme.REPETITION, Stance.MISSES) else 1
    return Fact(theme, stance, (end.king(end.turn) or 0,), line, weight, len(line) - 1, certainty=Certainty.FORCED)


def _draw(situation: Situation, course: Course, seeker: chess.Color) -> _Draw | None:
    """How `seeker` draws in this line, if the engine calls it dead level."""
    if course.score.score() not in range(-5, 6):
        return None
    moves, boards = tuple(course.moves), course.boards
    if boards[-1].is_stalemate():
        return Theme.STALEMATE, moves
    if boards[1].turn == seeker and (offer := _forced_stalemate(boards[1])):
        return Theme.STALEMATE, (moves[0], *offer)
    for plies, board in enumerate(boards[1:5], 1):
        if board.is_insufficient_material():
            return Theme.INSUFFICIENT_MATERIAL, moves[:plies]
    if boards[1].halfmove_clock >= 100:
        return Theme.FIFTY_MOVES, moves[:1]
    if boards[-1].turn == seeker and (check := _repeating_check(boards)):
        moves, boards = (*moves, check), [*boards, played(boards[-1], check)]
    repeats = _first_repetition(situation, boards)
    checks = [board.is_check() for board in boards[1 : (repeats or len(moves)) + 1] if board.turn != seeker]
    if checks and all(checks) and (repeats or len(checks) >= _CHECKS):
        return Theme.PERPETUAL_CHECK, moves[: repeats or 2 * _CHECKS]
    if course is situation.played and situation.review.game.occurrences[situation.ply + 1] >= 3:
        return Theme.REPETITION, moves[:1]
    return (Theme.REPETITION, moves[: max(2, repeats)]) if repeats and len(moves) > 1 else None


def _first_repetition(situation: Situation, boards: list[chess.Board]) -> int | None:
    """After how many plies the line reaches a position that it, or the game, has had."""
    start = max(0, situation.ply - situation.before.halfmove_clock)
    seen = set(map(position_key, situation.review.game.boards[start : situation.ply]))
    for plies, key in enumerate(map(position_key, boards[:9])):
        if plies and key in seen:
            return plies
        seen.add(key)
    return None


def _repeating_check(boards: list[chess.Board]) -> chess.Move | None:
    """A check that brings an earlier one of `boards` back. The engine's line often stops just before it."""
    last, seen = boards[-1], set(map(position_key, boards))
    checks = (move for move in last.legal_moves if last.gives_check(move))
    return next((move for move in checks if position_key(played(last, move)) in seen), None)


def _forced_stalemate(board: chess.Board) -> tuple[chess.Move, ...]:
    """A check by the last piece that can move, where taking it is stalemate. The engine's line often stops short."""
    if (board.occupied_co[board.turn] & ~board.pawns & ~board.kings).bit_count() != 1:
        return ()
    for move in board.legal_moves:
        after = played(board, move)
        replies = list(after.legal_moves) if after.is_check() else []
        if replies and all(played(after, reply).is_stalemate() for reply in replies):
            return move, replies[0]
    return ()
