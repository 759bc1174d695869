"""What is said and drawn about one judged move."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

import chess

from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.app.board.view import Speech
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

SQUARE = re.compile(r"(?<![A-Za-z0-9.])([a-h][1-8])(?![A-Za-z0-9])")
"""Every language names a square so. After a move number it is a pawn's move."""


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


def judged_scene(
    board: chess.Board, reviewed: ReviewedGame, verdict: Verdict, reason: Sentence | str, player: chess.Color | None
) -> Scene:
    """The board after a judged move, with the pieces that its reason names."""
    scene = Scene(board, verdict.outcome.move, verdict.label, *verdict_marks(reviewed, verdict))
    if verdict.merit is Label.BOOK:  # An opening's name may hold a move.
        return scene
    ink = Ink.THREAT if verdict.merit in ERRORS else Ink.BETTER
    scene = with_named(scene, reason, reviewed.facts.get(verdict.ply, ()), ink)
    return scene if player in (None, verdict.color) else _as_chance(scene)


def _as_chance(scene: Scene) -> Scene:
    """What the opponent's move allows is no threat to the player. It is the one good idea on the board."""
    arrows = tuple(arrow._replace(ink=Ink.BETTER) for arrow in scene.arrows if arrow.ink is Ink.THREAT)
    squares = tuple((square, Ink.BETTER) for square, _ink in scene.squares)
    return replace(scene, arrows=arrows or scene.arrows, squares=squares)


def line_scene(start: MoveList, line: tuple[chess.Move, ...], plies: int, fact: Fact | None = None) -> Scene:
    """After `plies` moves of a line that follows `start`. `fact` is marked if the line is its proof."""
    scene = Scene.after(start.then(*line[:plies]))
    if not fact or fact.line[:plies] != line[:plies]:
        return scene
    found, ink = marks(fact, plies), _ink(fact)
    return replace(scene, arrows=_arrows(found.arrows, fact), squares=tuple((square, ink) for square in found.squares))


def _arrows(pairs: Iterable[tuple[chess.Square, chess.Square]], fact: Fact) -> tuple[Arrow, ...]:
    """The side that the fact serves has its ink. The other side's answers are only the engine's line."""
    answers = {(move.from_square, move.to_square) for move in fact.line[1 - fact.key :: 2]}
    return tuple(Arrow(*pair, Ink.ENGINE if pair in answers else _ink(fact)) for pair in pairs)


def _ink(fact: Fact) -> Ink:
    return Ink.THREAT if fact.stance is Stance.ALLOWS else Ink.BETTER


def named_squares(said: Sentence | str) -> list[chess.Square]:
    """Not those of its moves, which are links."""
    parts = said.parts if isinstance(said, Sentence) else (said,)
    return [chess.parse_square(name) for part in parts if isinstance(part, str) for name in SQUARE.findall(part)]


def with_named(scene: Scene, said: Sentence | str, facts: Sequence[Fact], ink: Ink) -> Scene:
    """With the squares of `said` in the place of its own, but for a king, which is named without its square.

    They are read from the sentence, so the board cannot disagree with it.

    A square keeps the ink that it had. A new one has `ink`, unless only the better move has to do with it. The board
    shows one idea: where the move played does harm, the better move's squares stay unmarked.
    """
    board, move, inks = scene.board, scene.last_move, dict(scene.squares)
    if not (named := named_squares(said)):
        return scene
    harmed = {square for fact in facts if fact.stance is Stance.ALLOWS for square in _squares_of(fact)}
    harmed |= {move.to_square} if move and harmed else set()
    missed = {square for fact in facts if fact.stance is Stance.MISSES for square in _squares_of(fact)} - harmed
    marked = {square: own for square, own in inks.items() if board.piece_type_at(square) == chess.KING}
    for square in named:
        marked[square] = inks.get(square, Ink.BETTER if square in missed else ink)
    if Ink.THREAT in marked.values():
        marked = {square: own for square, own in marked.items() if own is Ink.THREAT}
    marked.pop(move.from_square if move else -1, None)  # It has the last move's tint.
    return replace(scene, squares=tuple(marked.items()))


def _squares_of(fact: Fact) -> tuple[chess.Square, ...]:
    flaw = (fact.flaw.square, *fact.flaw.attackers, *fact.flaw.guards) if fact.flaw else ()
    aim = (*fact.aim.targets, *fact.aim.pin) if fact.aim else ()
    return (*fact.squares, *fact.prey, *flaw, *aim)
