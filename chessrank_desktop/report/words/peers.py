"""The Report's table of the player beside others."""

from collections.abc import Sequence

from chessrank_desktop.report.entry import ReportGame, serious_errors
from chessrank_desktop.report.habits import by_theme
from chessrank_desktop.report.page import Column, Section, Table, TableRow
from chessrank_desktop.report.peers import Comparison
from chessrank_desktop.report.words import figures as words
from chessrank_desktop.report.words.advice import error_actions
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.system.language import _, numeral

_THEMES = 6
_FIGURES = {
    "accuracy": (_("Accuracy"), "{:.1f}"),
    Phase.OPENING: (_("Accuracy in the opening"), "{:.1f}"),
    Phase.MIDDLEGAME: (_("Accuracy in the middlegame"), "{:.1f}"),
    Phase.ENDGAME: (_("Accuracy in the endgame"), "{:.1f}"),
    "conversion": (_("Winning positions won"), "{:.0f}%"),
    "defence": (_("Lost positions saved"), "{:.0f}%"),
    "serious_errors": (_("Serious errors in 100 moves"), "{:.1f}"),
}


def peers_section(comparison: Comparison, entries: Sequence[ReportGame]) -> Section:
    """It has only those figures that tell stronger players from weaker ones."""
    own, others = comparison.own, [each for each in (comparison.same, comparison.higher) if each]
    rows = []
    for key, (name, form) in _FIGURES.items():
        if key in own.figures and key in comparison.table.figures:
            mine = f"{form.format(own.figures[key].value)} ({numeral(own.figures[key].games)})"
            rows.append(TableRow((name, mine, *(form.format(each.figures[key].value) for each in others))))
    themes = [each for each in by_theme(serious_errors(entries)).items() if each[0] in comparison.table.themes]
    for theme, spots in themes[:_THEMES]:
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
