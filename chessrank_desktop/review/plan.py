"""Which positions of a game get searched, and in which chunks.

Everything here depends on the game and on earlier results alone, never on the number of engines or on a scoring
constant. That makes a review repeatable, and lets new rules reuse old searches.
"""

from collections.abc import Sequence
from dataclasses import replace

import chess
from chess.engine import Cp

from chessrank_desktop.base.evaluation import Evaluation, Line, by_rules
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.engine.uci import Search
from chessrank_desktop.openings.stored import StoredOpenings
from chessrank_desktop.scoring.exchange import exchange, played, takes_back, victim

CHUNK = 8
"""Positions in a chunk. Longer chunks reuse more of the hash; shorter ones share out more evenly."""

THREAT_DEPTH = 8
"""Enough for a threat of three moves, at a small part of the cost of a position's two lines."""
THREAT_CHUNK = 32
"""These searches are so short that clearing the hash for a chunk costs as much as several of them."""

TOO_BAD_FOR_GREAT = Cp(-100)
SACRIFICE_MAY_BE_NEEDLESS = Cp(500)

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
    """The best of the other moves, in two chunks: where it can change a label, and everywhere else."""
    deciding, others = list[Search](), list[Search]()
    for index in reversed(block):
        evaluation = first[index]
        if evaluation is None or evaluation.best.move is None or len(evaluation.lines) > 1:
            continue
        best = evaluation.best.move
        if rest := tuple(move for move in game.boards[index].legal_moves if move != best):
            decides = game.moves[index : index + 1] == (best,) and _may_be_praised(game, index, evaluation)
            (deciding if decides else others).append(Search(game, index, depth, only=rest))
    return tuple(deciding), tuple(others)


def _may_be_praised(game: MoveList, index: int, evaluation: Evaluation) -> bool:
    """Whether the second line has a say on this first choice. Its bounds are wider than the rules' own."""
    board, move = game.boards[index], game.moves[index]
    score = evaluation.score.pov(board.turn)
    if score <= TOO_BAD_FOR_GREAT:
        return False
    if score >= SACRIFICE_MAY_BE_NEEDLESS or not victim(board, move):
        return True
    recapture = index > 0 and takes_back(game.boards[index - 1], game.moves[index - 1], move)
    return not recapture and exchange(board, move) <= 0


def after_a_pass(game: MoveList, first: int) -> list[Sequence[str]]:
    """In chunks, the FEN of each position as it would be if the side to move passed."""
    chunks: list[Sequence[str]] = []
    for start in range(first, len(game.boards), THREAT_CHUNK):
        indices = reversed(range(start, min(start + THREAT_CHUNK, len(game.boards))))
        boards = (game.boards[index] for index in indices if not game.decided(index))
        passed = (played(board, chess.Move.null()) for board in boards if not board.is_check())
        chunks.append([board.fen() for board in passed if not by_rules(board)])
    return chunks


def shallow(fens: Sequence[str], chess960: bool, depth: int) -> Searches:
    return tuple(Search(MoveList((), fen, chess960), 0, min(depth, THREAT_DEPTH)) for fen in fens)


def with_second_line(first: Evaluation, second: Line, turn: chess.Color) -> Evaluation:
    """The second search may see further than the first did, but it never outranks it."""
    if second.score.pov(turn) > first.score.pov(turn):
        second = replace(second, score=first.score)
    return replace(first, lines=(first.best, second))
