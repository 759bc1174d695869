"""What is said and drawn about one judged move."""

from collections.abc import Iterable

import chess

from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.app.board.view import Speech
from chessrank_desktop.app.review.named import with_named
from chessrank_desktop.app.review.reviewed_game import ReviewedGame
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.sentence import MoveLink, Sentence
from chessrank_desktop.coach.account import told_first
from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.marks import marks
from chessrank_desktop.coach.words import reasons
from chessrank_desktop.coach.words.comparison import comparison
from chessrank_desktop.review import terms
from chessrank_desktop.review import words as verdicts
from chessrank_desktop.scoring.label import ERRORS, Label
from chessrank_desktop.scoring.review import Review, Verdict


def better_move(review: Review, verdict: Verdict) -> chess.Move | None:
    """Only where the label says that there was one."""
    evaluation = review.positions[verdict.ply]
    return evaluation.best.move if evaluation and verdict.merit in (*ERRORS, Label.GOOD) else None


def verdict_speech(reviewed: ReviewedGame, verdict: Verdict, familiar: bool, player: chess.Color | None) -> Speech:
    review, ply = reviewed.review, verdict.ply
    facts, better = reviewed.facts.get(ply), better_move(review, verdict)
    reason = None if facts is None else reasons.reason(review, ply, facts, familiar, player)
    text = reason or verdicts.plain_remark(verdict, terms.san(verdict.outcome.board, better) if better else None)
    evaluation = review.positions[ply]
    fact = told_first(facts or (), verdict)
    line = fact.line if fact and len(fact.line) > 1 else evaluation.best.pv if better and evaluation else ()
    proof = MoveLink("", ply, line) if line else None
    return Speech(verdicts.headline(verdict, familiar), (text,), badge=verdict.label, origin=review.game, proof=proof)


def against_the_game(tried: ReviewedGame, verdict: Verdict, game: ReviewedGame | None) -> Sentence:
    """How a tried move compares with the move of the game. Empty unless both start from the same position."""
    ply, moves = verdict.ply, tried.review.game.moves
    if (
        not game
        or game.review.game.moves[:ply] != moves[:ply]
        or game.review.game.moves[ply : ply + 1] in ((), moves[ply:])
    ):
        return Sentence()
    return comparison(verdict, tried.facts.get(ply, ()), game.review, game.facts.get(ply, ()))


def verdict_marks(
    reviewed: ReviewedGame, verdict: Verdict
) -> tuple[tuple[Arrow, ...], tuple[tuple[chess.Square, Ink], ...]]:
    """The arrows and the squares for the board after the move."""
    better, move = better_move(reviewed.review, verdict), verdict.outcome.move
    arrows = (Arrow.of(better, Ink.BETTER),) if better else ()
    fact = told_first(reviewed.facts.get(verdict.ply, ()), verdict)
    if fact is None:
        return arrows, ()
    found, ink = marks(fact), _ink(fact)
    squares = tuple((square, ink) for square in found.squares if square not in (move.from_square, move.to_square))
    if fact.stance is Stance.MISSES:
        return arrows, squares  # Its own arrows are about the position before the move.
    if fact.stance is Stance.ALLOWS:
        squares = tuple((square, ink) for square in found.squares)
    own = found.arrows if fact.stance is Stance.ALLOWS else fact.arrows * (fact.at == 0)
    return (*arrows, *_arrows(own, fact)), squares


def judged_scene(board: chess.Board, reviewed: ReviewedGame, verdict: Verdict, reason: Sentence | str) -> Scene:
    """The board after a judged move, with the pieces that its reason names."""
    scene = Scene(board, verdict.outcome.move, verdict.label, *verdict_marks(reviewed, verdict))
    if verdict.merit is Label.BOOK:  # An opening's name may hold a move.
        return scene
    ink = Ink.THREAT if verdict.merit in ERRORS else Ink.BETTER
    return with_named(scene, reason, reviewed.facts.get(verdict.ply, ()), ink)


def line_scene(start: MoveList, line: tuple[chess.Move, ...], plies: int, fact: Fact | None = None) -> Scene:
    """After `plies` moves of a line that follows `start`. `fact` is marked if the line is its proof."""
    shown = start.then(*line[:plies])
    last_move = shown.moves[-1] if shown.moves else None
    if not fact or fact.line[:plies] != line[:plies]:
        return Scene(shown.boards[-1], last_move)
    found, ink = marks(fact, plies), _ink(fact)
    arrows = _arrows(found.arrows, fact)
    return Scene(shown.boards[-1], last_move, None, arrows, tuple((square, ink) for square in found.squares))


def _arrows(pairs: Iterable[tuple[chess.Square, chess.Square]], fact: Fact) -> tuple[Arrow, ...]:
    """The side that the fact serves has its ink. The other side's answers are only the engine's line."""
    answers = {(move.from_square, move.to_square) for move in fact.line[1 - fact.key :: 2]}
    return tuple(Arrow(*pair, Ink.ENGINE if pair in answers else _ink(fact)) for pair in pairs)


def _ink(fact: Fact) -> Ink:
    return Ink.THREAT if fact.stance is Stance.ALLOWS else Ink.BETTER
