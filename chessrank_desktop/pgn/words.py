"""A game's tags in words, and the signs that annotators put after a move."""

from collections.abc import Iterable

import chess

from chessrank_desktop.pgn.game import points_for
from chessrank_desktop.pgn.tags import Speed, Tags, date, title
from chessrank_desktop.system.language import _, pgettext

SPEEDS = {
    Speed.BULLET: _("Bullet"),
    Speed.BLITZ: _("Blitz"),
    Speed.RAPID: _("Rapid"),
    Speed.CLASSICAL: _("Classical"),
    Speed.DAILY: _("Daily"),
}
_RESULTS = {"1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½"}

MOVE_SIGNS = {
    1: ("!", _("Good move")),
    2: ("?", _("Poor move")),
    3: ("!!", _("Very good move")),
    4: ("??", _("Very poor move")),
    5: ("!?", _("Interesting move")),
    6: ("?!", _("Dubious move")),
}
POSITION_SIGNS = {
    10: ("=", _("The position is level")),
    13: ("∞", _("The position is unclear")),
    14: ("+=", _("White is slightly better")),
    15: ("=+", _("Black is slightly better")),
    16: ("±", _("White is clearly better")),
    17: ("∓", _("Black is clearly better")),
    18: ("+−", _("White is winning")),
    19: ("−+", _("Black is winning")),
}


def against(result: str, side: chess.Color, opponent: str) -> str:
    """A heading for the player's own game."""
    texts = {
        1: _("You beat {opponent}"),
        0: _("You lost to {opponent}"),
        0.5: _("You drew with {opponent}"),
        None: _("You against {opponent}"),
    }
    return texts[points_for(side, result)].format(opponent=opponent)


def result_text(result: str, side: chess.Color | None = None) -> str:
    """For the player who had `side`, or else as the score."""
    if side is None or result not in _RESULTS:
        return _RESULTS.get(result, "*")
    if result == "1/2-1/2":
        return pgettext("a game's result", "Drawn")
    return pgettext("a game's result", "Won") if (result == "1-0") == side else pgettext("a game's result", "Lost")


def date_text(tags: Tags) -> str:
    """A game that is not dated to the day shows its year alone."""
    if day := date(tags, exact=True):
        return str(day)
    return str(day.year) if (day := date(tags)) else ""


def rated_name(tags: Tags, color: chess.Color) -> str:
    """A game without players, such as a study's chapter, has its title in White's place."""
    if named := title(tags):
        return named if color else ""
    side = "White" if color else "Black"
    name, rating = tags.get(side, "").strip() or "?", tags.get(f"{side}Elo", "").strip("?- ")
    return f"{name} ({rating})" if rating not in ("", "0") else name


def signs_text(nags: Iterable[int]) -> str:
    """As they follow the move."""
    ordered = sorted(nags)
    own = "".join(MOVE_SIGNS[nag][0] for nag in ordered if nag in MOVE_SIGNS)
    return " ".join([own, *(POSITION_SIGNS[nag][0] for nag in ordered if nag in POSITION_SIGNS)])
