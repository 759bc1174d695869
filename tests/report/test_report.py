import datetime

import chess
import pytest

from chessrank_desktop.coach.ranking import all_facts
from chessrank_desktop.coach.words.story import story
from chessrank_desktop.library.listing import Filter, listed_games
from chessrank_desktop.library.positions import continuations
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.pgn.tags import Speed
from chessrank_desktop.report.charts import Subject, charts
from chessrank_desktop.report.entry import ReportGame
from chessrank_desktop.report.selection import Exclusion, Selection, frequent_players
from chessrank_desktop.report.summary import summarise
from chessrank_desktop.review.verdicts import score_game
from tests.support.chess_data import evaluation, game_of
from tests.support.library import fill, opened, pgn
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
    assert Selection(("Müller, Jan", "jmueller"), **filters).side(RawGame(1, pgn("1. e4", **tags))) is side


@pytest.mark.parametrize(
    ("control", "clock", "speed"),
    [("60+5", "1:00:00", Speed.CLASSICAL), ("60+5", "0:01:00", Speed.BLITZ), ("15+0", "0:00:15", Speed.BULLET)],
)
def test_the_report_and_the_library_read_a_time_control_by_the_same_clock(control, clock, speed):
    raw = RawGame(
        1, pgn(f"1. e4 {{[%clk {clock}]}} e5 {{[%clk {clock}]}} 2. d4 {{[%clk 0:00:09]}}", TimeControl=control)
    )
    with opened() as database:
        [listed] = listed_games(database, fill(database, raw.text))
    assert listed.speed is speed is ReportGame.of(1, raw, chess.WHITE, player(1, 1)[0].summary).speed
    assert Selection(("Ann",), speeds=frozenset([speed])).side(raw) is chess.WHITE


@pytest.mark.parametrize(
    ("move", "stated", "points", "told"),
    [("Qf8#", "0-1", 1, "White won by checkmate"), ("Qf7", "1-0", 0.5, "stalemate")],
)
def test_the_story_the_report_and_the_tree_take_the_result_from_the_board(move, stated, points, told):
    fen = "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"
    game = game_of(pgn(f"1. {move}", result=stated, FEN=fen))
    review = score_game(game.moves, [evaluation(game.moves.boards[0], "#1 Qf8#"), game.moves.decided(1)])
    assert told in str(next(iter(story(game, review, all_facts(review), None))))
    assert ReportGame.of(1, RawGame(1, game.text), chess.WHITE, summarise(game, review)).points == points
    with opened() as database:
        fill(database, game.text)
        [played] = continuations(database, Filter(("Ann",), chess.WHITE), chess.Board(fen))
    assert played.tally.score == points


def test_the_most_frequent_player_whatever_the_case():
    games = [{"White": "Bob", "Black": "ann"}, {"White": "Ann", "Black": "?"}, {"White": "?", "Black": "Ann"}]
    assert frequent_players(games) == ["Ann", "Bob"]
