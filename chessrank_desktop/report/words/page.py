"""The Report as a page: its sections in order, in words."""

from collections.abc import Iterator, Mapping, Sequence

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.coach.words.causes import cause_name
from chessrank_desktop.report import observations
from chessrank_desktop.report.charts import Bar, Subject
from chessrank_desktop.report.entry import ReportGame, Spot, serious_errors
from chessrank_desktop.report.habits import by_cause, by_theme, games_lost
from chessrank_desktop.report.observations import EndingRecord, Pace, Tactic
from chessrank_desktop.report.page import Bars, Cards, ChartMark, Column, Page, PlayOut, Section, Table, TableRow
from chessrank_desktop.report.peers import Comparison
from chessrank_desktop.report.report import Report
from chessrank_desktop.report.stats import LEAST_GAMES
from chessrank_desktop.report.words import figures as words
from chessrank_desktop.report.words.advice import chart_mark, error_actions, habit_card, progress_card
from chessrank_desktop.report.words.notes import note_cards
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.system.language import _, ngettext, numeral, pgettext

SPOT_COLUMNS = (Column(_("Opponent")), Column(_("What happened")), Column(_("Date")))
_CHARTS = {
    Subject.PHASE: _("Accuracy by phase"),
    Subject.COLOR: _("Accuracy by colour"),
    Subject.SPEED: _("Accuracy by time control"),
    Subject.OPENING: _("Accuracy in the most played openings"),
    Subject.CLOCK: _("Serious errors per 100 moves, by time left"),
    Subject.REPEATED: _("Errors repeated in the same position"),
}
"""The other charts are told in another way on the page, and are there for the JSON."""
_LEAST_SAMPLE = {Subject.CLOCK: 30, Subject.REPEATED: 2}
"""A bar needs this many moves or games, or else three games."""
_TACTICS: dict[str, str] = {Theme.HANGING_PIECE: _("A piece or pawn to take"), Theme.MATERIAL: _("Other tactics")}
_PEER_THEMES = 6
_PEER_FIGURES = {
    "accuracy": (_("Accuracy"), "{:.1f}"),
    Phase.OPENING: (_("Accuracy in the opening"), "{:.1f}"),
    Phase.MIDDLEGAME: (_("Accuracy in the middlegame"), "{:.1f}"),
    Phase.ENDGAME: (_("Accuracy in the endgame"), "{:.1f}"),
    "conversion": (_("Winning positions won"), "{:.0f}%"),
    "defence": (_("Lost positions saved"), "{:.0f}%"),
    "serious_errors": (_("Serious errors in 100 moves"), "{:.1f}"),
}


def report_page(report: Report) -> Page:
    """Its size does not depend on the number of games. `games_section` and `skipped_section` list them all."""
    return Page(
        _("Report for {player}").format(player=report.player),
        words.record_text(report),
        words.earlier_text(report),
        _heading(report),
        tuple(habit_card(habit, report) for habit in report.habits),
        progress_card(report) if report.entries else None,
        tuple(_sections(report)),
        tuple(_details(report)),
    )


def _heading(report: Report) -> str:
    if not report.entries:
        return _("No game has been counted so far.")
    if report.habits:
        return _("The habits that cost you most") if len(report.entries) >= LEAST_GAMES else _("What cost you most")
    return _("No habit stands out in these games.")


def _sections(report: Report) -> Iterator[Section]:
    if notes := tuple(note_cards(report)):
        yield Section("notes", _("Also in your games"), "", Cards(notes))
    if causes := by_cause(serious_errors(report.entries)):
        yield _causes(causes)
    if tactics := observations.tactics(report.entries):
        yield _tactics(tactics)


def _causes(causes: Mapping[Cause, Sequence[Spot]]) -> Section:
    costs = {cause: games_lost(spots) for cause, spots in causes.items()}
    marks = (
        ChartMark(
            cause_name(cause),
            f"{costs[cause]:.1f}",
            ngettext("{count:,} error", "{count:,} errors", len(spots)).format(count=len(spots)),
            costs[cause] / (max(costs.values()) or 1),
            error_actions(cause_name(cause), spots),
        )
        for cause, spots in causes.items()
    )
    text = _("How many games each kind of error has cost you. Small errors add up.")
    note = _("Quiet errors have many different causes, so they come last.") if Cause.OTHER in causes else ""
    return Section("causes", _("All your serious errors"), text, Bars(tuple(marks)), note)


def _tactics(tactics: Sequence[Tactic]) -> Section:
    def mark(tactic: Tactic) -> ChartMark:
        name, missed = _TACTICS.get(tactic.theme) or words.key_text(tactic.theme), len(tactic.missed)
        share = tactic.found / (tactic.found + missed)
        note = _("{found:,} found, {missed:,} missed").format(found=tactic.found, missed=missed)
        return ChartMark(name, f"{share:.0%}", note, share, error_actions(name, tactic.missed))

    text = _("How often you took the chance at once, when your opponent gave you one.")
    return Section("tactics", _("Tactics found and missed"), text, Bars(tuple(map(mark, tactics))))


def _details(report: Report) -> Iterator[Section]:
    if report.peers:
        yield _peers(report.peers, report.entries)
    if endings := observations.endings(report.entries):
        yield _endings(endings)
    if pace := observations.pace(report.entries):
        yield _clock(report.entries, pace)
    for subject in _CHARTS:
        bars = [bar for bar in report.charts.get(subject, ()) if bar.sample >= _LEAST_SAMPLE.get(subject, 3)]
        if len(bars) > (subject is not Subject.REPEATED):  # One bar compares nothing.
            yield _chart(subject, bars)


def _peers(comparison: Comparison, entries: Sequence[ReportGame]) -> Section:
    """It has only those figures that tell stronger players from weaker ones."""
    own, others = comparison.own, [each for each in (comparison.same, comparison.higher) if each]
    rows = []
    for key, (name, form) in _PEER_FIGURES.items():
        if key in own.figures and key in comparison.table.figures:
            mine = f"{form.format(own.figures[key].value)} ({numeral(own.figures[key].games)})"
            rows.append(TableRow((name, mine, *(form.format(each.figures[key].value) for each in others))))
    themes = [each for each in by_theme(serious_errors(entries)).items() if each[0] in comparison.table.themes]
    for theme, spots in themes[:_PEER_THEMES]:
        name = words.key_text(theme)
        rates = (f"{each.themes.get(theme, 0):.1f}" for each in (own, *others))
        rows.append(TableRow((_("Of these: {theme}").format(theme=name), *rates), error_actions(name, spots)))
    names = (_("You"), *(_("Rated {rating}").format(rating=each.rating) for each in others))
    table = Table((Column(""), *(Column(name, numeric=True) for name in names)), tuple(rows))
    note = _("The number of your games behind a figure is in brackets. Small differences, or few games, mean little.")
    # Translators: the ratings are chess.com's.
    source = _("The other columns follow the trend of blitz and rapid games by players rated {low} to {high}.")
    notes = words.sentences(note, source.format(low=comparison.table.low, high=comparison.table.high))
    return Section("peers", _("Beside other players"), _level(comparison), table, notes)


def _level(comparison: Comparison) -> str:
    if comparison.estimated:
        level = _("These games give no rating. Your play looks like about {rating} on chess.com.")
    else:
        level = _("Your rating in these games corresponds to about {rating} on chess.com.")
    return words.sentences(
        level.format(rating=round(comparison.own.rating, -1)),
        "" if comparison.same else _("We have too few games of players at that level."),
        "" if comparison.higher else _("We have too few games of players rated 200 higher."),
    )


def _endings(records: Sequence[EndingRecord]) -> Section:
    def row(record: EndingRecord) -> TableRow:
        name = words.key_text(record.type)
        cells = (name, str(len(record.spots)), f"{record.points:.1f}", f"{record.expected:.1f}")
        return TableRow(cells, error_actions(name, record.spots))

    # Translators: "Points" are those scored, and "Expected" those that the positions were worth.
    columns = (Column(""), *(Column(name, numeric=True) for name in (_("Games"), _("Points"), _("Expected"))))
    text = _("The points that you scored, beside those that you could expect when each ending began.")
    return Section("endings", _("Your endings"), text, Table(columns, tuple(map(row, records))))


def _clock(entries: Sequence[ReportGame], pace: Pace) -> Section:
    name = _("Serious errors played fast, with time in hand")
    rushed = serious_errors(entries, lambda error: error.rushed)
    rows = (
        TableRow((_("Seconds for a move, after your opponent's serious error"), f"{pace.key:.1f}")),
        TableRow((_("Seconds for a move elsewhere"), f"{pace.other:.1f}")),
        TableRow((name, str(len(rushed))), error_actions(name, rushed)),
    )
    return Section("clock", _("Your clock"), "", Table((Column(""), Column(_("You"), numeric=True)), rows))


def _chart(subject: Subject, bars: Sequence[Bar]) -> Section:
    """An accuracy is out of 100, and any other figure is drawn beside the largest."""
    full = (max(bar.value for bar in bars) or 1) if subject in (Subject.CLOCK, Subject.REPEATED) else 100
    marks = (chart_mark(subject, bar, bar.value / full) for bar in bars)
    return Section(subject, _CHARTS[subject], "", Bars(tuple(marks)))


def spot_row(spot: Spot, familiar: bool = False) -> TableRow:
    """Under `SPOT_COLUMNS`."""
    entry, error = spot.entry, spot.error
    if not error and spot.ply is not None:
        what = [words.outcome_text(entry), _("Move {number}").format(number=entry.summary.move_number(spot.ply))]
    elif not error:
        what = [words.outcome_text(entry), _("Accuracy {accuracy}").format(accuracy=terms.figure(entry.own.accuracy))]
    else:
        what = [error.move, terms.label_name(error.label, familiar) if error.labelled else _("Last move")]
    let_go = spot.ply is not None and spot.ply == entry.own.last_winning_ply and entry.points != 1
    actions = (PlayOut(_("Play it out"), entry, spot.position),) if let_go else ()
    return TableRow((entry.opponent, " · ".join(what), str(entry.date or "")), actions)


def games_section(report: Report, familiar: bool = False) -> Section:
    """A row for each of `report.entries`."""
    names = (_("Date"), _("Colour"), _("Opponent"), _("Result"), pgettext("of a game, by name", "Opening"))
    numbers = (_("Accuracy"), *(terms.label_name(label, familiar) for label in ERRORS))
    columns = (Column(_("No."), True), *map(Column, names), *(Column(name, True) for name in numbers))
    rows = []
    for entry in report.entries:
        game = (str(entry.order), str(entry.date or ""), terms.side(entry.color), entry.opponent)
        play = (words.outcome_text(entry), entry.summary.opening or "", terms.figure(entry.own.accuracy))
        rows.append(TableRow((*game, *play, *(str(entry.own.counts[label]) for label in ERRORS))))
    return Section("games", _("Games"), "", Table(columns, tuple(rows)))


def skipped_section(report: Report) -> Section:
    columns = (Column(_("No."), True), Column(terms.side(True)), Column(terms.side(False)), Column(_("Reason")))
    rows = tuple(TableRow((str(skip.order), skip.white, skip.black, words.skip_text(skip))) for skip in report.skipped)
    return Section("skipped", _("Skipped"), "", Table(columns, rows))
