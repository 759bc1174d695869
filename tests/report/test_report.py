import datetime

import chess
import pytest

from chessrank_desktop.pgn.tags import Speed
from chessrank_desktop.report.charts import Subject, charts
from chessrank_desktop.report.selection import Exclusion, Selection, frequent_players
from tests.support.summaries import altered, player


def test_conversion_and_repeated_mistakes():
    a, b, c = [entry for entry in player(2, 12) if entry.color][:3]
    error = a.own.errors[0]
    entries = [
        altered(a, last_winning_ply=9),
        altered(b, "1/2-1/2", last_winning_ply=9, errors=[error]),
        altered(c, "0-1", errors=[]),
    ]
    found = charts(entries)
    assert [(bar.key, bar.value, bar.sample) for bar in found[Subject.CONVERSION]] == [(True, 50, 2)]
    assert [[spot.entry.order for spot in bar.spots] for bar in found[Subject.REPEATED]] == [[a.order, b.order]]
    assert sum(bar.value for bar in found[Subject.LABELS]) == pytest.approx((len(a.own.errors) + 1) / 3)


@pytest.mark.parametrize(
    ("filters", "tags", "side"),
    [
        ({}, {"White": "jan MULLER"}, chess.WHITE),
        ({}, {"Black": "JMueller"}, chess.BLACK),
        ({}, {"Black": "jmueller2"}, Exclusion.NOT_PLAYING),
        ({"color": chess.WHITE}, {"Black": "jmueller"}, Exclusion.COLOR),
        ({"speeds": frozenset([Speed.RAPID])}, {"Black": "jmueller", "TimeControl": "60"}, Exclusion.SPEED),
        ({"since": datetime.date(2026, 3, 5)}, {"Black": "jmueller", "Date": "2026.03.05"}, chess.BLACK),
        ({"until": datetime.date(2026, 3, 4)}, {"Black": "jmueller", "Date": "2026.03.05"}, Exclusion.DATE),
        ({"until": datetime.date(2026, 3, 4)}, {"Black": "jmueller"}, Exclusion.NO_DATE),
    ],
)
def test_selection(filters, tags, side):
    assert Selection(("Müller, Jan", "jmueller"), **filters).side(tags) is side


def test_the_most_frequent_player_whatever_the_case():
    games = [{"White": "Bob", "Black": "ann"}, {"White": "Ann", "Black": "?"}, {"White": "?", "Black": "Ann"}]
    assert frequent_players(games) == ["Ann", "Bob"]
