"""What the story of a game is made of: how it ended, where it turned, and what to learn from it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import chess

from chessrank_desktop.base.players import folded
from chessrank_desktop.coach.cause import Cause, cause_of
from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.position.catalogue import FAULTS
from chessrank_desktop.coach.puzzle import matters
from chessrank_desktop.coach.ranking import is_decisive, main_fault
from chessrank_desktop.coach.runs import runs
from chessrank_desktop.pgn.comments import prose
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.pgn.tags import played_on_lichess
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.label import ERRORS, SERIOUS_ERRORS, Label
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.scoring.standing import Standing, standing

_WINNERS = {"1-0": chess.WHITE, "0-1": chess.BLACK}
_CLEAN_PHASE_MOVES = 6
_BY_THEME = (Cause.ALLOWED_TACTIC, Cause.MISSED_TACTIC, Cause.OTHER)
_FAULTS = [feature.name for feature in FAULTS]
_LEVEL = 50
"""Win%. What an error gives away above this costs a win, and what it gives away below costs the game."""
_LASTING = 5
"""The least Win%, never won back, with which one move decides a game."""


class How(Enum):
    MATE = auto()
    RESIGNATION = auto()
    TIME = auto()
    ABANDONED = auto()
    RULES = auto()
    """A draw that the board shows."""
    AGREEMENT = auto()
    UNKNOWN = auto()
    UNFINISHED = auto()
    CUT_SHORT = auto()
    """The game went on, in moves that could not be read."""


# As the sites write them, in lower case and without accents. chess.com writes in the player's language.
_TERMINATIONS = {
    How.TIME: r"on time|time ?(forfeit|out)|out of time|tiempo|temps|tempo|zeit\w*|tijd|czas\w*|времени",
    How.ABANDONED: r"abandon(ed|ada|nee)|abbandonata|disconnection|left the game|verlassen",
    How.RESIGNATION: r"resign\w*|abandono?|abbandono|rendicion|desistencia|aufgabe|opgave|rezygnacj\w+|сда\w+",
    How.AGREEMENT: r"agreement|agreed|acuerdo|accordo?|acordo|einigung|vereinbarung|соглас\w+",
}
_SERVER_COMMENT = re.compile(r"\S+ (forfeits (on time|by disconnection)|(wins|won) on time|resigns)\.?")


class Ending(NamedTuple):
    winner: chess.Color | None
    how: How
    plies: int
    """How many of the moves were really played."""


class Lesson(NamedTuple):
    kind: Cause | tuple[str, Stance]
    """A cause, or where that says too little, a theme and its stance."""
    plies: tuple[int, ...]
    """The errors that show it, the costliest first."""


def ending(game: Game, review: Review) -> Ending:
    """The board is believed before the tags."""
    board, plies, winner = game.moves.boards[-1], len(game.moves.moves), _WINNERS.get(game.outcome)
    if board.is_checkmate():
        return Ending(winner, How.MATE, plies)
    if game.cut_short:
        return Ending(winner, How.CUT_SHORT, plies)
    if game.outcome == "1/2-1/2" and game.moves.decided(plies):
        return Ending(None, How.RULES, plies)
    if game.outcome == "*":
        return Ending(None, How.UNFINISHED, plies)
    possible = (How.TIME, How.AGREEMENT) if winner is None else (How.TIME, How.ABANDONED, How.RESIGNATION)
    words = _termination(game)
    how = next((how for how in possible if re.search(rf"\b({_TERMINATIONS[how]})\b", words)), How.UNKNOWN)
    if winner is not None and words == "normal" and played_on_lichess(game.tags):
        how = How.RESIGNATION
    signal = _may_end_on_signal(review) and how is not How.TIME and winner != board.turn and game.clocks[-1] is None
    return Ending(winner, how, plies - signal)


def left_theory(review: Review) -> Verdict | None:
    """The move that followed the last Book move."""
    book = [verdict.ply for verdict in review.verdicts if verdict and verdict.merit is Label.BOOK]
    return review.verdicts[book[-1] + 1] if book and book[-1] + 1 < len(review.verdicts) else None


def errors_of(review: Review, color: chess.Color, end: Ending) -> list[Verdict]:
    return [verdict for verdict in review.moves_of(color) if matters(verdict) and verdict.ply < end.plies]


def losing_move(review: Review, loser: chess.Color, end: Ending) -> Verdict | None:
    """The error that took most from the loser for good. One that went unpunished, or was made up for, took nothing."""

    def lasting(error: Verdict) -> float:
        later = (each for each in review.verdicts[error.ply : end.plies] if each)
        recovered = max(v.outcome.win_after if v.color == loser else 100 - v.outcome.win_after for v in later)
        return min(error.outcome.win_before, _LEVEL) - recovered

    error = max((v for v in errors_of(review, loser, end) if v.merit in SERIOUS_ERRORS), key=lasting, default=None)
    return error if error and lasting(error) >= _LASTING else None


def lost_win(review: Review, color: chess.Color, end: Ending) -> Verdict | None:
    """The error after which a side that was winning never was again."""
    final = review.scores[end.plies]
    if final and standing(final.pov(color)) is Standing.WINNING:
        return None
    errors = reversed(errors_of(review, color, end))
    return next((v for v in errors if standing(v.outcome.after) < standing(v.outcome.before) is Standing.WINNING), None)


def turning_points(review: Review) -> list[Verdict]:
    """Each error that the story may turn on, whichever way the game ended."""
    plies = len(review.verdicts)
    ends = [Ending(None, How.UNKNOWN, played) for played in (plies, plies - _may_end_on_signal(review))]
    turns = (find(review, color, end) for find in (losing_move, lost_win) for color in chess.COLORS for end in ends)
    return [turn for turn in turns if turn]


def clean_phase(review: Review, color: chess.Color) -> Phase | None:
    """The longest phase that the side played without an error, and without having lost already."""
    phases = defaultdict(list)
    for verdict in review.moves_of(color):
        if standing(verdict.outcome.before) is not Standing.LOSING:
            phases[review.division.phase(verdict.ply)].append(verdict.merit)
    clean = [p for p, merits in phases.items() if len(merits) >= _CLEAN_PHASE_MOVES and not set(merits) & set(ERRORS)]
    return max(clean, key=lambda phase: len(phases[phase]), default=None)


def lesson(review: Review, facts: Sequence[Sequence[Fact]], color: chess.Color, end: Ending) -> Lesson | None:
    """The kind of error that lost the game or the win, or else that cost most. A quiet one needs a positional fault."""
    turn = losing_move(review, color, end)
    decisive = turn or lost_win(review, color, end)
    kinds: dict[Cause | tuple[str, Stance], list[Verdict]] = defaultdict(list)
    for run in sorted(runs(review, color), key=lambda run: -run.loss):
        error = turn if turn and turn in run.errors else run.told
        if not (run.is_serious and error.ply < end.plies and (fault := main_fault(facts[error.ply]))):
            continue
        if is_decisive(fault) or (fault.stance is Stance.ALLOWS and fault.detail in _FAULTS):
            cause = cause_of(fault)
            kinds[(fault.theme, fault.stance) if cause in _BY_THEME else cause].append(error)
    kind = max(kinds, key=lambda kind: (decisive in kinds[kind], sum(each.loss for each in kinds[kind])), default=None)
    return Lesson(kind, tuple(error.ply for error in kinds[kind])) if kind else None


def _termination(game: Game) -> str:
    """Without the players' names, which may hold any word. A server without the tag says it in a closing comment."""
    words, closing = folded(game.tags.get("Termination", "")), folded(prose(list(game.comments[-1:])))
    for color in chess.COLORS:
        words = re.sub(rf"^{re.escape(folded(game.player(color)))} ", "", words)
    said = _SERVER_COMMENT.search(closing)
    return said[1] if said and words in ("", "normal") else words


def _may_end_on_signal(review: Review) -> bool:
    """On an electronic board the kings are put in the centre to show the result, which may be sent as a last move."""
    last = review.verdicts[-1] if review.verdicts else None
    if not last or last.merit not in SERIOUS_ERRORS:
        return False
    return bool(review.game.boards[-1].kings & chess.BB_CENTER & chess.BB_SQUARES[last.outcome.move.to_square])
