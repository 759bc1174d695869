"""One line on what decided a game."""

from collections.abc import Sequence

import chess

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.story import How
from chessrank_desktop.library.reviews import Landmark, LandmarkKind
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _

# Said of the player, of the opponent, and of a side in other people's game.
_TURNS = {
    LandmarkKind.LOSING_MOVE: (
        _("The game turned on your {move}."),
        _("The game turned on your opponent's {move}."),
        _("The game turned on {side}'s {move}."),
    ),
    LandmarkKind.LOST_WIN: (
        _("You were winning until {move}."),
        _("Your opponent was winning until {move}."),
        _("{side} was winning until {move}."),
    ),
}
_EARLY_ENDS = {
    How.TIME.name: (
        _("Your time ran out, in a position that was not lost."),
        _("Your opponent's time ran out, in a position that was not lost."),
        _("{side}'s time ran out, in a position that was not lost."),
    ),
    How.RESIGNATION.name: (
        _("You resigned in a position that was not lost."),
        _("Your opponent resigned in a position that was not lost."),
        _("{side} resigned in a position that was not lost."),
    ),
    How.ABANDONED.name: (
        _("You left the game in a position that was not lost."),
        _("Your opponent left the game in a position that was not lost."),
        _("{side} left the game in a position that was not lost."),
    ),
}
# Translators: "It" is the move that has just been named.
_CAUSES: dict[str, str] = {
    Cause.HUNG_PIECE: _("It went where it could be taken."),
    Cause.LEFT_UNGUARDED: _("It left something unguarded."),
    Cause.IGNORED_THREAT: _("It ignored a threat."),
    Cause.MISCOUNTED_EXCHANGE: _("It miscounted an exchange."),
    Cause.ALLOWED_TACTIC: _("It walked into a tactic."),
    Cause.LOST_MATERIAL: _("It lost material."),
    Cause.ALLOWED_MATE: _("It allowed a mate."),
    Cause.MISSED_MATE: _("It missed a mate."),
    Cause.MISSED_MATERIAL: _("It missed a capture."),
    Cause.MISSED_TACTIC: _("It missed a tactic."),
}
_ORDER = (LandmarkKind.EARLY_END, LandmarkKind.LOSING_MOVE, LandmarkKind.LOST_WIN)


def deciding(landmarks: Sequence[Landmark]) -> Landmark | None:
    """Among those of one game."""
    told = [each for each in landmarks if each.kind in _ORDER]
    return min(told, key=lambda each: (_ORDER.index(each.kind), -each.ply), default=None)


def turning_point(landmarks: Sequence[Landmark], player: chess.Color | None) -> str:
    if not (turn := deciding(landmarks)):
        return _("No single move decided this game.")
    voices = _TURNS.get(turn.kind) or _EARLY_ENDS[turn.detail]
    voice = voices[2 if player is None else turn.color != player]
    said = voice.format(move=turn.move, side=terms.side_in_sentence(turn.color))
    return " ".join(filter(None, (said, _CAUSES.get(turn.detail))))
