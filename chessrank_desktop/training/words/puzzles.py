"""A puzzle's question, its first hint and its answer."""

from collections.abc import Sequence
from dataclasses import replace

import chess

from chessrank_desktop.base.sentence import Sentence, fill, joined
from chessrank_desktop.coach.cause import Cause, cause_of
from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.puzzle import Puzzle
from chessrank_desktop.coach.ranking import first, is_decisive, main_fault
from chessrank_desktop.coach.theme import DRAWS, MATES, Theme
from chessrank_desktop.coach.threats import PASS
from chessrank_desktop.coach.words import reasons
from chessrank_desktop.coach.words.facts import fact_sentence
from chessrank_desktop.coach.words.motifs import threatened
from chessrank_desktop.coach.words.naming import LineText, game_move
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _
from chessrank_desktop.training.landmarks import threat_at

OPEN_QUESTION = _("There may be something to win, a threat to meet, or nothing special. What would you play?")

_LOOK_FOR_THREAT = _("What does your opponent threaten?")
_LOOK_AHEAD = _("Choose a move, and look at your opponent's checks and captures before you play it.")
_NOTHING_FORCED = _("Don't force things. Look for a move that improves your position.")
_BE_ACTIVE = _("Look at your checks, captures and threats.")
_HINTS = {
    Cause.HUNG_PIECE: _("Not every square is safe. Check what can take your piece where it lands."),
    Cause.LEFT_UNGUARDED: _("Look at what your pieces are guarding, and at what needs a guard."),
    Cause.IGNORED_THREAT: _LOOK_FOR_THREAT,
    Cause.MISCOUNTED_EXCHANGE: _("Count the attackers and the defenders before you take anything."),
    Cause.ALLOWED_MATE: _("Your king is in danger. Look at every check that your opponent could give."),
    Cause.MISSED_MATE: _("You can force mate."),
    Cause.MISSED_MATERIAL: _("Look at what you can take."),
    Cause.MISSED_TACTIC: _("You can win something. Look at your checks, captures and threats."),
}
_MOTIF_HINTS: dict[str, str] = {
    **dict.fromkeys(DRAWS, _("You can save a draw.")),
    **dict.fromkeys((Theme.FORK, Theme.DOUBLE_ATTACK), _("Look for a way to attack two things at once.")),
    Theme.PIN: _("Look for a pin."),
    Theme.SKEWER: _("Look for two pieces on one line."),
    Theme.DISCOVERED_ATTACK: _("One of your pieces is standing in another's way."),
    Theme.TRAPPED_PIECE: _("One of your opponent's pieces is short of squares."),
    Theme.PROMOTION: _("Can a pawn get through?"),
}
_TOLD_AS_MISSED = {*DRAWS, *MATES, Theme.RECAPTURE}
"""The coach words these of the game's move: "It misses a draw"."""


def is_sound(puzzle: Puzzle) -> bool:
    """Whether the game's move is the answer."""
    return puzzle.answer == puzzle.review.game.moves[puzzle.ply]


def side_to_move(puzzle: Puzzle) -> str:
    return _("White to move") if puzzle.board.turn else _("Black to move")


def proof(puzzle: Puzzle, facts: Sequence[Fact]) -> tuple[chess.Move, ...]:
    """The solution, played on for as long as it takes to reach what `answer` says that it wins."""
    point = first(facts, Stance.MISSES)
    return point.line if point and point.line[: len(puzzle.line)] == puzzle.line else puzzle.line


def hint(puzzle: Puzzle, facts: Sequence[Fact]) -> str:
    """What to look for: the answer's point if it has one, and else what the game's move overlooked."""
    if is_sound(puzzle):
        verdict = puzzle.review.verdicts[puzzle.ply]
        return _LOOK_FOR_THREAT if verdict and threat_at(verdict) else _NOTHING_FORCED
    if (point := first(facts, Stance.MISSES)) and is_decisive(point):
        return (point.mate is None and _MOTIF_HINTS.get(point.theme)) or _HINTS[cause_of(point)]
    cause = cause_of(main_fault(facts))
    board, move = puzzle.board, puzzle.line[0]
    forcing = board.gives_check(move) or board.is_capture(move) or (point and point.prey)
    return (_BE_ACTIVE if forcing else _NOTHING_FORCED) if cause is Cause.OTHER else _HINTS.get(cause, _LOOK_AHEAD)


def answer(puzzle: Puzzle, facts: Sequence[Fact]) -> Sentence:
    """The answer with its point. In it, "it" is never the game's move."""
    review, ply = puzzle.review, puzzle.ply
    move = LineText(puzzle.board, ply, puzzle.line).move(0)
    if is_sound(puzzle):
        return joined([fill(_("Your {move} in the game was right."), move=move), _all_there_was(puzzle)])
    point, best = first(facts, Stance.MISSES), fill(_("{move} was best."), move=move)
    if point and point.theme in _TOLD_AS_MISSED:
        return joined([best, fact_sentence(replace(point, stance=Stance.DOES), review, ply)])
    return reasons.better_sentence(review, ply, facts)


def how_the_game_went(puzzle: Puzzle, facts: Sequence[Fact]) -> Sentence:
    """The game's error, in words that hold whatever the board shows. Empty where there was none."""
    if is_sound(puzzle):
        return Sentence()
    harm = first(facts, Stance.ALLOWS)
    if harm and is_decisive(harm) and len(harm.line) > 1:
        text = LineText(puzzle.board, puzzle.ply, harm.line[:2])
        template = _("The game went {move}, which allowed {reply}.")
        return fill(template, move=text.move(0, numbered=True), reply=text.move(1, numbered=True))
    return fill(_("The game went {move}."), move=game_move(puzzle.review.game, puzzle.ply))


def game_fault(puzzle: Puzzle, facts: Sequence[Fact]) -> Sentence:
    """What went wrong in the game, for the board after its move. Without the answer, and empty where nothing did."""
    if is_sound(puzzle):
        return Sentence()
    move = terms.numbered(puzzle.board, puzzle.review.game.moves[puzzle.ply])
    fault = reasons.refutation(puzzle.review, puzzle.ply, facts, puzzle.board.turn)
    return fill(_("The game went {move}. {fault}"), move=move, fault=fault)


def _all_there_was(puzzle: Puzzle) -> Sentence:
    verdict = puzzle.review.verdicts[puzzle.ply]
    if threat := verdict and threat_at(verdict):
        said = threatened(threat, LineText(puzzle.board, puzzle.ply, (PASS, *threat.moves)))
        return fill(_("There was nothing to win, but your opponent threatened {threat}."), threat=said)
    return fill(_("There was no tactic here, and a calm move was all that it took."))
