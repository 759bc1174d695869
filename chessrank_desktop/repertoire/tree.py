"""The opening tree: what a player has played and met, one position at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import chess
from chess.engine import PovScore

from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.opening import Opening
from chessrank_desktop.library.positions import Continuation, Tally
from chessrank_desktop.openings.names import load_book
from chessrank_desktop.openings.stored import StoredOpenings
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.theory import opening_name

VerdictLookup = Callable[[int, chess.Board], tuple[PovScore | None, Label | None]]
"""The score and the label of the move that a game, given by its id, played from a position."""


class Branch(NamedTuple):
    move: chess.Move
    san: str
    tally: Tally
    evaluation: PovScore | None
    """After the move: a stored one, or else that of the latest review."""
    label: Label | None
    """From the latest review."""
    opening: Opening | None
    """The name of the position that it reaches, if that has one."""
    is_theory: bool


class Position(NamedTuple):
    fen: str
    tally: Tally
    """Of the games that reach it by any order of moves, each once."""
    branches: tuple[Branch, ...]
    """The most frequent first."""
    opening: Opening | None
    """The last name on the way here."""
    stored: Evaluation | None


def position_after(
    line: MoveList,
    found: Sequence[Continuation],
    verdict: VerdictLookup,
    stored: StoredOpenings,
    first: Sequence[chess.Move] | None = None,
) -> Position:
    """`found` is what was played from the position at the end of `line`.

    With `first`, those moves lead and the stored lines' moves follow, even if nobody played them.
    """
    board, book = line.boards[-1].copy(), load_book()
    known = stored.get(board.epd(), board)
    played = {each.move: each for each in found}
    scores = {each.move: each.score for each in known.lines} if known else {}
    branches = []
    for listed in dict.fromkeys(played if first is None else (*first, *played, *scores)):
        if listed is None or (listed and not board.is_legal(listed)):
            continue
        move = board.parse_uci(listed.uci())  # A Chess960 game writes castling in another way.
        games = played.get(listed, Continuation(listed, Tally(), None))
        score, label = verdict(games.latest_reviewed, board) if games.latest_reviewed else (None, None)
        after = board.copy(stack=False)
        san, epd = after.san_and_push(move), after.epd()
        reached = stored.get(epd, after)
        evaluation = reached.score if reached else score or scores.get(move)
        branches.append(Branch(move, san, games.tally, evaluation, label, book.get(epd), epd in book))
    return Position(board.fen(), total(found), tuple(branches), opening_name(line, book), known)


def total(found: Sequence[Continuation]) -> Tally:
    return Tally(*map(sum, zip(*(each.tally for each in found), strict=True)))


def percent(score: float | None) -> str:
    return "–" if score is None else f"{score:.0%}"


def branch_figures(branch: Branch) -> tuple[str, ...]:
    """For a table: the score, the accuracy, the evaluation and the opening."""
    evaluation = terms.score_text(branch.evaluation) if branch.evaluation else "–"
    name = branch.opening.name if branch.opening else ""
    return percent(branch.tally.score), terms.figure(branch.tally.accuracy), evaluation, name
