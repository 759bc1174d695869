"""What else the games bear out, in words. A note is there only if it has something to say."""

from collections.abc import Iterator, Sequence
from statistics import median

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.words.causes import cause_name
from chessrank_desktop.report.entry import ReportGame, Spot
from chessrank_desktop.report.findings import AGAINST_OPPONENTS, Topic, Weakness, distinct
from chessrank_desktop.report.habits import by_cause
from chessrank_desktop.report.observations import BlindSpots, Pace, blind_spots, lost_on_time, pace, unconverted
from chessrank_desktop.report.page import ListSpots, NoteCard, PlayOut
from chessrank_desktop.report.progress import Change, Drilled
from chessrank_desktop.report.report import Report
from chessrank_desktop.report.words import figures as words
from chessrank_desktop.report.words.advice import error_actions
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _, ngettext

_REMEDIES = {
    Topic.HASTE: _("Take a breath before each move: you have the time."),
    Topic.TIME_TROUBLE: _("Keep a quarter of your time for the end of the game."),
    Topic.AFTER_LOSS: _("After a loss, take a break before you play again."),
}


def note_cards(report: Report) -> Iterator[NoteCard]:
    """What a habit has said is not said again."""
    entries, said = report.entries, [proof for habit in report.habits if (proof := report.proof_of(habit))]
    for finding in distinct((each for each in report.weaknesses.proven if each not in said), said):
        title = words.key_text(finding.subject)
        text = words.sentences(finding_text(finding), _REMEDIES.get(finding.topic, ""))
        yield NoteCard(title, text, error_actions(title, finding.spots))
    if blind := blind_spots(entries):
        yield _blind_spots(blind)
    if (usual := pace(entries)) and usual.hurried:
        yield _hurried(usual)
    if spots := lost_on_time(entries):
        yield _lost_on_time(spots, entries)
    if spots := unconverted(entries):
        yield _unconverted(spots, entries)
    yield from (_drilled(each) for each in report.drilled if each.change in (Change.UP, Change.DOWN))


def finding_text(finding: Weakness) -> str:
    if finding.topic in AGAINST_OPPONENTS:
        claim = _("This costs you clearly more than it costs your opponents.")
    else:
        claim = _("You play clearly worse here than in your other games.")
    lost = round(finding.cost.value * len(finding.entries) / 100)
    cost = ngettext(
        "The difference adds up to about {count:,} game in {games:,}.",
        "The difference adds up to about {count:,} games in {games:,}.",
        lost,
    ).format(count=lost, games=len(finding.entries))
    return words.sentences(claim, cost if lost else "", _haste(finding) if finding.topic is Topic.HASTE else "")


def _haste(finding: Weakness) -> str:
    if not (times := [spot.error.rushed for spot in finding.spots if spot.error and spot.error.rushed]):
        return ""
    spent, left = (terms.duration(median(each)) for each in zip(*times, strict=True))
    return _("Such an error usually took you {spent}, with {left} on your clock.").format(spent=spent, left=left)


def lead_text(lead: Weakness) -> str:
    """For the JSON. The page says nothing that may be chance."""
    if lead.topic in AGAINST_OPPONENTS:
        return _("This has cost you more than it cost your opponents, but that may be chance.")
    return _("You played worse here than in your other games, but that may be chance.")


def _blind_spots(blind: BlindSpots) -> NoteCard:
    title, (cause, _spots) = _("Your blind spots"), next(iter(by_cause(blind.spots).items()))
    count = ngettext(
        "Most players of your level would have avoided {count:,} of your serious errors. Start with this one.",
        "Most players of your level would have avoided {count:,} of your serious errors. Start with these.",
        len(blind.spots),
    ).format(count=len(blind.spots))
    kind = _("The costliest kind is “{cause}”.").format(cause=cause_name(cause))
    common = ngettext(
        "Another {count:,} was hard: most of them would have gone wrong too.",
        "Another {count:,} were hard: most of them would have gone wrong too.",
        len(blind.common),
    ).format(count=len(blind.common))
    text = words.sentences(count, "" if cause is Cause.OTHER else kind, common if blind.common else "")
    return NoteCard(title, text, error_actions(title, blind.spots))


def _hurried(usual: Pace) -> NoteCard:
    text = _(
        "When your opponent has just made a serious error, you usually think for {key}. Elsewhere you take {other}. "
        "When a move looks odd, stop and look for what is wrong with it."
    ).format(key=terms.duration(usual.key), other=terms.duration(usual.other))
    return NoteCard(_("You don't slow down when it matters"), text)


def _lost_on_time(spots: tuple[Spot, ...], entries: Sequence[ReportGame]) -> NoteCard:
    title, losses = _("Losing on time"), sum(entry.points == 0 for entry in entries)
    text = ngettext(
        "Your clock ran out in {count:,} of your {losses:,} loss.",
        "Your clock ran out in {count:,} of your {losses:,} losses.",
        losses,
    ).format(count=len(spots), losses=losses)
    return NoteCard(title, words.sentences(text, _REMEDIES[Topic.TIME_TROUBLE]), error_actions(title, spots))


def _unconverted(spots: tuple[Spot, ...], entries: Sequence[ReportGame]) -> NoteCard:
    title = _("Wins that got away")
    winning = sum(entry.own.last_winning_ply is not None and entry.points is not None for entry in entries)
    text = ngettext(
        "You were winning in {winning:,} game, and did not win it.",
        "You were winning in {winning:,} games, and did not win {count:,} of them.",
        winning,
    ).format(count=len(spots), winning=winning)
    play = PlayOut(_("Play out the latest"), spots[0].entry, spots[0].position)
    return NoteCard(title, text, (ListSpots(_("Show the games"), title, spots), play))


def _drilled(drilled: Drilled) -> NoteCard:
    name = words.key_text(drilled.habit)
    title = (
        _("{theme}: fewer errors than before")
        if drilled.change is Change.DOWN
        else _("{theme}: more errors than before")
    )
    text = _(
        "You made {before:.1f} such errors a game until {date}, when you began to train this, and {after:.1f} since."
    ).format(before=drilled.before, after=drilled.after, date=drilled.since)
    return NoteCard(title.format(theme=name), text, error_actions(name, drilled.spots))
