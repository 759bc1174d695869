"""Which positions of a game get searched, and in which chunks.

Everything here depends on the game and on earlier results alone, never on the number of engines or on a scoring
constant. That makes a review repeatable, and lets new rules reuse old searches.
"""

from collections.abc import Sequence
from dataclasses import replace

import chess

from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.engine.uci import Search
from chessrank_desktop.openings.stored import StoredOpenings

CHUNK = 8
"""Positions in a chunk. Longer chunks reuse more of the hash; shorter ones share out more evenly."""

Searches = tuple[Search, ...]


def known_positions(game: MoveList, stored: StoredOpenings, depth: int) -> list[Evaluation | None]:
    """What needs no search: positions that the rules decide, and stored ones that are deep enough."""
    return [game.decided(index) or _stored(game, index, stored, depth) for index in range(len(game.boards))]


def _stored(game: MoveList, index: int, stored: StoredOpenings, depth: int) -> Evaluation | None:
    epd = game.opening_epds.get(index)
    evaluation = stored.get(epd, game.boards[index]) if epd else None
    return evaluation if evaluation and (evaluation.depth or 0) >= depth else None


def blocks(game: MoveList, first: int = 0) -> list[range]:
    """The bounds of the chunks, from position `first` on."""
    end = len(game.boards)
    return [range(start, min(start + CHUNK, end)) for start in range(first, end, CHUNK)]


def first_pass(game: MoveList, block: range, known: Sequence[Evaluation | None], depth: int) -> Searches:
    """The best line of each position that is not known.

    Chunks run backwards, since what the engine learns about a position helps it with the one before.
    """
    return tuple(Search(game, index, depth) for index in reversed(block) if known[index] is None)


def second_pass(
    game: MoveList, block: range, first: Sequence[Evaluation | None], depth: int
) -> tuple[Searches, Searches]:
    """The best of the other moves: where it can change a label, and everywhere else.

    Only a move that was the first choice is compared with the second line.
    """
    deciding: list[Search] = []
    others: list[Search] = []
    for index in reversed(block):
        evaluation = first[index]
        if evaluation is None or evaluation.best.move is None or len(evaluation.lines) > 1:
            continue
        best = evaluation.best.move
        if rest := tuple(move for move in game.boards[index].legal_moves if move != best):
            played_best = index < len(game.moves) and game.moves[index] == best
            (deciding if played_best else others).append(Search(game, index, depth, only=rest))
    return tuple(deciding), tuple(others)


def with_second_line(first: Evaluation, second: Line, turn: chess.Color) -> Evaluation:
    """The second search may see further than the first did, but it never outranks it."""
    if second.score.pov(turn) > first.score.pov(turn):
        second = replace(second, score=first.score)
    return replace(first, lines=(first.best, second))
