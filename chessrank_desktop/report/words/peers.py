"""The Report's table of the player beside others."""

from collections.abc import Sequence

from chessrank_desktop.report.entry import ReportGame, serious_errors
from chessrank_desktop.report.habits import by_theme
from chessrank_desktop.report.page import Column, Section, Table, TableRow
from chessrank_desktop.report.peers import Comparison, Measure
from chessrank_desktop.report.words import figures as words
from chessrank_desktop.report.words.advice import error_actions
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.system.language import _, numeral

_THEMES = 6
_PHASES = {
    Phase.OPENING: _("Accuracy in the opening"),
    Phase.MIDDLEGAME: _("Accuracy in the middlegame"),
    Phase.ENDGAME: _("Accuracy in the endgame"),
}


def peers_section(comparison: Comparison, entries: Sequence[ReportGame]) -> Section:
    """It has only those figures that tell stronger players from weaker ones."""
    bands = [band for band in (comparison.same, comparison.higher) if band]
    profiles = [comparison.own, *(band.profile for band in bands)]
    figures: list[tuple[str, list[Measure | None], str]] = [
        (_("Accuracy"), [each.accuracy for each in profiles], "{:.1f}"),
        *((_PHASES[phase], [each.phases.get(phase) for each in profiles], "{:.1f}") for phase in Phase),
        (_("Winning positions won"), [each.conversion for each in profiles], "{:.0f}%"),
        (_("Lost positions saved"), [each.defence for each in profiles], "{:.0f}%"),
        (_("Serious errors in 100 moves"), [each.serious_errors for each in profiles], "{:.1f}"),
    ]
    rows = [_row(name, measures, form) for name, measures, form in figures if all(measures)]
    themes = [each for each in by_theme(serious_errors(entries)).items() if each[0] in bands[0].profile.themes]
    for theme, spots in themes[:_THEMES]:
        name = words.key_text(theme)
        rates = (f"{each.themes.get(theme, 0):.1f}" for each in profiles)
        rows.append(TableRow((_("Of these: {theme}").format(theme=name), *rates), error_actions(name, spots)))
    names = (_("You"), *(_("Rated {rating}").format(rating=band.rating) for band in bands))
    table = Table((Column(""), *(Column(name, numeric=True) for name in names)), tuple(rows))
    note = _("The number of your games behind a figure is in brackets. Small differences, or few games, mean little.")
    # Translators: the ratings are chess.com's.
    source = _("The other columns follow the trend of blitz and rapid games by players rated {low} to {high}.")
    notes = words.sentences(note, source.format(low=bands[0].low, high=bands[0].high))
    return Section("peers", _("Beside other players"), _level(comparison), table, notes)


def _row(name: str, measures: Sequence[Measure | None], form: str) -> TableRow:
    own, *others = filter(None, measures)
    mine = f"{form.format(own.value)} ({numeral(own.games)})"
    return TableRow((name, mine, *(form.format(each.value) for each in others)))


def _level(comparison: Comparison) -> str:
    if comparison.estimated:
        level = _("These games give no rating. Your play looks like about {rating} on chess.com.")
    else:
        level = _("Your rating in these games corresponds to about {rating} on chess.com.")
    return words.sentences(
        level.format(rating=round(comparison.rating, -1)),
        "" if comparison.same else _("We have too few games of players at that level."),
        "" if comparison.higher else _("We have too few games of players rated 200 higher."),
    )
