"""The Report's names and short sentences. `page` puts the page together."""

import datetime
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import cast

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.coach.words.causes import cause_name
from chessrank_desktop.coach.words.themes import theme_name
from chessrank_desktop.pgn.identity import name_key
from chessrank_desktop.pgn.tags import Speed
from chessrank_desktop.pgn.words import SPEEDS, result_text
from chessrank_desktop.report.charts import Bar, Subject
from chessrank_desktop.report.ending_type import EndingType
from chessrank_desktop.report.entry import ReportGame, Skipped, Spot
from chessrank_desktop.report.findings import Topic
from chessrank_desktop.report.report import Report
from chessrank_desktop.report.selection import Exclusion, Selection
from chessrank_desktop.report.stats import LEAST_GAMES
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.system.language import _, ngettext, pgettext

_SPEEDS = SPEEDS | {Speed.UNKNOWN: pgettext("time control", "Unknown")}
_NAMES: dict[Hashable, str] = {
    Topic.TIME_TROUBLE: _("Time trouble"),
    Topic.HASTE: _("Moving too fast"),
    Topic.AFTER_LOSS: _("The game after a loss"),
    EndingType.PAWN: _("Pawn endings"),
    EndingType.MINOR: _("Bishop and knight endings"),
    EndingType.ROOK: _("Rook endings"),
    EndingType.ROOK_AND_MINOR: _("Endings with rooks and minor pieces"),
    EndingType.QUEEN: _("Endings with queens"),
}
_CLOCK = (_("Over half"), _("A quarter to half"), _("A tenth to a quarter"), _("Under a tenth"))
_EXCLUSIONS = {
    Exclusion.NOT_PLAYING: _("The player is not in this game."),
    Exclusion.BOTH_SIDES: _("The player's name is on both sides."),
    Exclusion.ANALYSIS: _("It is an analysis, not a game that was played."),
    Exclusion.COLOR: _("The player had the other colour."),
    Exclusion.DATE: _("It is outside the chosen dates."),
    Exclusion.NO_DATE: _("It has no date."),
    Exclusion.SPEED: _("It has another time control."),
    Exclusion.NO_MOVES: _("It has no moves by one of the players."),
    Exclusion.DUPLICATE: _("It is a duplicate of an earlier game."),
}


def key_text(key: Hashable) -> str:
    match key:
        case Topic() | EndingType():
            return _NAMES[key]
        case Phase():
            return terms.PHASES[key]
        case Cause():
            return cause_name(key)
        case Speed():
            return _SPEEDS[key]
        case Label():
            return terms.label_name(key, False)
        case bool():
            return _("As White") if key else _("As Black")
        case Theme.MATERIAL:
            return _("Other ways to lose material")
        case str():
            return theme_name(key)
        case (bool(color), str(opening)):
            return (_("{opening}, as White") if color else _("{opening}, as Black")).format(opening=opening)
        case (tuple(moves), opening):
            return ", ".join(moves) + (f" ({opening})" if opening else "")
        case datetime.date():
            return key.isoformat()
    return _("Game {number}").format(number=key)


def bar_name(subject: Subject, bar: Bar) -> str:
    if subject is Subject.CONVERSION:
        return _("Winning positions won") if bar.key else _("Lost positions saved")
    return _CLOCK[cast(int, bar.key)] if subject is Subject.CLOCK else key_text(bar.key)


def games_text(count: int) -> str:
    return ngettext("{count:,} game", "{count:,} games", count).format(count=count)


def sentences(*each: str) -> str:
    """Whole sentences as one paragraph. Empty ones are left out."""
    return " ".join(filter(None, each))


def no_findings(report: Report) -> str:
    """For the JSON."""
    if len(report.entries) < LEAST_GAMES:
        return _("Too few games to prove a weakness: that takes at least {games}.").format(games=LEAST_GAMES)
    return _("No weakness is proven so far: nothing costs you clearly more than it costs your opponents.")


def earlier_text(report: Report) -> str:
    """Empty unless some figures are out of date."""
    if not report.earlier:
        return ""
    return ngettext(
        "The figures of {count:,} game come from an earlier review, and may change when it is brought up to date.",
        "The figures of {count:,} games come from earlier reviews, and may change when they are brought up to date.",
        report.earlier,
    ).format(count=report.earlier)


def not_playing(name: str, players: Sequence[str]) -> str:
    """`players` are the names that the games do have, most frequent first."""
    similar = [player for player in players if set(name_key(name).split()) <= set(name_key(player).split())]
    if similar:
        text = _("{name} plays in none of these games. Use the whole name: {names}.")
    elif players:
        text = _("{name} plays in none of these games. The most frequent names are: {names}.")
    else:
        text = _("{name} plays in none of these games. They name no player.")
    return text.format(name=name, names="; ".join((similar or players)[:5]))


def why_empty(report: Report) -> str:
    """For a Report that has skipped all its games. The reason is that of the player's first."""
    first = min(report.skipped, key=lambda skip: skip.reason is Exclusion.NOT_PLAYING)
    text = _("No game of {name} can be counted. Game {number}: {reason}")
    return text.format(name=report.player, number=first.order, reason=skip_text(first))


def record_text(report: Report) -> str:
    """The results, and any filters."""
    points = Counter(entry.points for entry in report.entries)
    record = _("{won:,} won, {drawn:,} drawn, {lost:,} lost").format(won=points[1], drawn=points[0.5], lost=points[0])
    return " · ".join(
        [games_text(len(report.entries)), record, *(_filters(report.selection) if report.selection else ())]
    )


def _filters(selection: Selection) -> Iterator[str]:
    if selection.color is not None:
        yield key_text(selection.color)
    yield from (_SPEEDS[speed] for speed in Speed if speed in selection.speeds)
    if selection.since:
        yield _("From {date}").format(date=selection.since)
    if selection.until:
        yield _("Until {date}").format(date=selection.until)


def method_text(report: Report) -> str:
    text = _("The games were reviewed by {engine}, at depth {depth}.")
    return text.format(engine=report.engine, depth=report.depth) if report.engine else ""


def progress_text(done: int, total: int, seconds_left: float | None) -> str:
    if not seconds_left:
        text = ngettext("{done:,} of {total:,} game", "{done:,} of {total:,} games", total)
        return text.format(done=done, total=total)
    return ngettext(
        "{done:,} of {total:,} game, about {time} left", "{done:,} of {total:,} games, about {time} left", total
    ).format(done=done, total=total, time=terms.duration(max(1, seconds_left)))


def outcome_text(entry: ReportGame) -> str:
    unfinished = pgettext("a game's result", "Unfinished")
    return unfinished if entry.points is None else result_text(entry.summary.result, entry.color)


def spot_text(spot: Spot) -> str:
    if spot.error:
        return _("Game {number}, {move}").format(number=spot.entry.order, move=spot.error.move)
    return _("Game {number}").format(number=spot.entry.order)


def skip_text(skipped: Skipped) -> str:
    return _EXCLUSIONS[skipped.reason] if isinstance(skipped.reason, Exclusion) else skipped.reason
