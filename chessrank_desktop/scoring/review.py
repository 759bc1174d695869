"""A game's review: a verdict for each move, and figures for each side."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import chess
from chess.engine import PovScore

from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.opening import Book, Opening
from chessrank_desktop.scoring import lichess, rules
from chessrank_desktop.scoring.constants import Constants
from chessrank_desktop.scoring.division import Division, Phase, divide
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.outcome import Outcome, outcomes, steady_scores
from chessrank_desktop.scoring.rating import Rating, Scale, in_order
from chessrank_desktop.scoring.style import Style, searched_share, style
from chessrank_desktop.scoring.theory import opening_name, theory
from chessrank_desktop.scoring.win import WinCurve

_NEVER_LAST = (Label.INACCURACY, Label.MISTAKE, Label.BLUNDER)


@dataclass(frozen=True)
class Verdict:
    ply: int
    """The index of the move, and of the position before it."""
    outcome: Outcome
    merit: Label
    """The label that the move earns, wherever in a game it stands."""
    label: Label | None
    """The label to show: None for an error that ends the game."""
    accuracy: float
    lichess_judgement: lichess.Judgement | None
    opening: Opening | None = None
    """The name of the position that the move reaches, if it has one."""

    @property
    def color(self) -> chess.Color:
        return self.outcome.board.turn

    @property
    def loss(self) -> float:
        return 0.0 if self.merit is Label.BOOK else self.outcome.loss


@dataclass(frozen=True)
class Side:
    """A figure is None where the side made no move that it could rest on."""

    accuracy: float | None
    phases: Mapping[Phase, float | None]
    counts: Counter[Label]
    lichess: lichess.LichessFigures
    rating: Mapping[Scale, Rating] | None


@dataclass(frozen=True)
class Review:
    game: MoveList
    positions: tuple[Evaluation | None, ...]
    lines: int
    scores: tuple[PovScore | None, ...]
    verdicts: tuple[Verdict | None, ...]
    """None for a null move, and for one that is not evaluated yet."""
    opening: Opening | None
    division: Division
    sides: Mapping[chess.Color, Side] | None
    """None until every position is evaluated."""
    curve: WinCurve
    """From this review's scores, which are the engine's own, to Win%."""

    def moves_of(self, color: chess.Color) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict and verdict.color == color]


def score(
    game: MoveList,
    evaluations: Sequence[Evaluation | None],
    constants: Constants,
    book: Book,
    *,
    lines: int = 2,
    ended: bool = True,
) -> Review:
    """Score what is evaluated. With one line there is no Great. `ended` is false for a line that is being tried."""
    positions = (*evaluations[:-1], game.decided(len(game.moves)) or evaluations[-1])
    scores = steady_scores(game, positions)
    moves = outcomes(game, positions, scores, constants.win)
    theories = theory(game, book)
    verdicts: list[Verdict | None] = [None] * len(moves)
    for ply, move in enumerate(moves):
        if move:
            seen = move if lines > 1 else replace(move, second=None, win_second=None)
            merit = rules.label(seen, moves[ply - 1] if ply else None, theories[ply], constants)
            shown = None if ended and ply == len(moves) - 1 and merit in _NEVER_LAST else merit
            accuracy = constants.accuracy.of_move(0 if merit is Label.BOOK else move.loss)
            name = book.get(game.opening_epds.get(ply + 1, ""))
            verdicts[ply] = Verdict(ply, move, merit, shown, accuracy, _judgement(move, ply, evaluations), name)
    opening = opening_name(game, book)
    division = divide(game.boards)
    review = Review(game, positions, lines, tuple(scores), tuple(verdicts), opening, division, None, constants.win)
    raw = [found.score for given, ruled in zip(evaluations, positions, strict=True) if (found := given or ruled)]
    return replace(review, sides=_sides(review, raw, constants, book)) if len(raw) == len(positions) else review


def styles(review: Review, constants: Constants, book: Book) -> dict[chess.Color, Style]:
    """What the ratings are estimated from. Every position must be evaluated."""
    scores = [PovScore(review.curve.converted(each.score.white()), chess.WHITE) for each in review.positions if each]
    return style(review.game, scores, book, constants.move_kinds)


def _judgement(move: Outcome, ply: int, evaluations: Sequence[Evaluation | None]) -> lichess.Judgement | None:
    before, after = evaluations[ply], evaluations[ply + 1]
    if move.first_choice or move.after.mate() == 0 or not before:
        return None
    start = before.score if ply else lichess.START
    return lichess.judge(start.pov(move.board.turn), after.score.pov(move.board.turn) if after else move.after)


def _sides(review: Review, raw: Sequence[PovScore], constants: Constants, book: Book) -> dict[chess.Color, Side]:
    figures = lichess.figures(review.game, raw)
    moves = {color: review.moves_of(color) for color in chess.COLORS}
    accuracies = {color: constants.accuracy.of_game([v.accuracy for v in own]) for color, own in moves.items()}
    searched = searched_share(review.positions)
    levels = {color: constants.rating.figure(own, searched) for color, own in styles(review, constants, book).items()}
    levels = in_order(levels, accuracies)
    sides = {}
    for color, own in moves.items():
        phases = {
            phase: constants.accuracy.of_phase([v.accuracy for v in own if review.division.phase(v.ply) is phase])
            for phase in Phase
        }
        sides[color] = Side(
            accuracies[color],
            phases,
            Counter(verdict.label for verdict in own if verdict.label),
            figures[color],
            constants.rating.estimate(levels[color], accuracies[color], len(own)),
        )
    return sides
