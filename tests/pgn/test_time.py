"""Dates, time controls and the time spent on each move."""

import json

import chess
import pytest

from chessrank_desktop.pgn import tags
from chessrank_desktop.pgn.tags import days
from tests.support.chess_data import chessrank, game_of, moves

LICHESS, CHESSCOM = "https://lichess.org/abcd1234", "Chess.com"


def timed(control, clocks, site="?", head=""):
    sans = ["Nf3", "Nf6", "Ng1", "Ng8"] * len(clocks)
    words = " ".join(f"{san} {{[%clk {clock}]}}" if clock else san for san, clock in zip(sans, clocks, strict=False))
    return game_of(f'[Site "{site}"]\n[TimeControl "{control}"]\n{head}\n{words} *')


@pytest.mark.parametrize(
    ("text", "periods"),
    [
        ("180+2", [(None, 180, 2)]),
        ("60", [(None, 60, 0)]),
        ("5+3", [(None, 300, 3)]),
        ("3|2", [(None, 180, 2)]),
        ("90+30", [(None, 5400, 30)]),
        ("60+30", [(None, 3600, 30)]),
        ("½+0", [(None, 30, 0)]),
        ("0+1", [(None, 0, 1)]),
        ("3 min + 2 sec", [(None, 180, 2)]),
        ("90'+30''", [(None, 5400, 30)]),
        ('15′ + 10"', [(None, 900, 10)]),
        ("25 Minuten + 10 Sekunden pro Zug", [(None, 1500, 10)]),
        ("90 minutes with 30 seconds increment from move 1", [(None, 5400, 30)]),
        ("1h30 + 30s", [(None, 5400, 30)]),
        ("1:30:00+30", [(None, 5400, 30)]),
        ("G/60 d5", [(None, 3600, 5)]),
        ("G/120;inc30", [(None, 7200, 30)]),
        ("G30, 5 sec delay", [(None, 1800, 5)]),
        ("300d2", [(None, 300, 2)]),
        ("300+2d", [(None, 300, 2)]),
        ("3 days", [(None, 259_200, 0)]),
        ("1/86400", [(1, 86_400, 0)]),
        ("40/7200:20/3600:900+30", [(40, 7200, 0), (20, 3600, 0), (None, 900, 30)]),
        ("40/5400+30:1800+30", [(40, 5400, 30), (None, 1800, 30)]),
        ("40/90, SD/30; +30", [(40, 5400, 30), (None, 1800, 30)]),
        ("40/2, SD/1", [(40, 7200, 0), (None, 3600, 0)]),
        ("90'/40+30'+30''", [(40, 5400, 30), (None, 1800, 30)]),
        ("90 min/40 moves + 30 min + 30 sec/move", [(40, 5400, 30), (None, 1800, 30)]),
        ("40 moves in 2 hours, then 30 minutes", [(40, 7200, 0), (None, 1800, 0)]),
        *((nothing, None) for nothing in ("?", "-", "", "0", "rapid")),
    ],
)
def test_time_controls(text, periods):
    control = tags.time_control({"TimeControl": text})
    assert (control and [(period.moves, period.seconds, period.bonus) for period in control.periods]) == periods


@pytest.mark.parametrize(
    ("site", "control", "clock", "speed"),
    [
        (CHESSCOM, "300+5", "", "blitz"),
        (CHESSCOM, "3600", "", "rapid"),
        (LICHESS, "300+5", "", "rapid"),
        (LICHESS, "15+0", "", "bullet"),
        ("https://lichess.org/broadcast/a/b/abcd1234", "90+30", "", "classical"),
        ("?", "15+0", "0:00:15", "bullet"),
        ("?", "60", "1:00:00", "classical"),
    ],
)
def test_speeds(site, control, clock, speed):
    assert timed(control, [clock], site).speed == speed


@pytest.mark.parametrize(
    ("site", "control", "clocks", "seconds", "start"),
    [
        (CHESSCOM, "900+10", "15:06 15:00 15:01.5 15:09", (4, 10, 14.5, 1), 900),
        (LICHESS, "180+2", "3:00 3:00 2:57 3:01", (0, 0, 5, 1), 180),
        (LICHESS, "180+2", "1:30 3:00 1:27 2:57", (0, 0, 3, 5), 90),
        (LICHESS, "180+0", "3:00 3:00 3:12 2:57", (0, 0, None, 3), 180),
        ("?", "300d2", "5:00 5:00 4:50 4:56", (0, 0, 12, 6), 300),
        ("?", "?", "5:00 5:00 4:50 4:56", (None, None, 10, 4), 300),
        ("?", "2/600:300", "9:00 9:00 13:00 8:00 12:00 12:30", (60, 60, 60, 60, 60, 30), 600),
        ("?", "1/86400", "9:00:00 9:00:00 8:00:00", (None, None, None), 86_400),
    ],
)
def test_seconds(site, control, clocks, seconds, start):
    game = timed(control, clocks.split(), site)
    assert (game.seconds, game.start_clock(chess.WHITE)) == (seconds, start)


def test_a_game_that_starts_late_does_not_start_with_the_whole_time():
    game = timed("600", ["2:00", "3:00", "1:50"], head=f'[FEN "{chess.STARTING_FEN[:-1]}30"]\n')
    assert (game.seconds, game.start_clock(chess.BLACK)) == ((None, None, 10), 180)


@pytest.mark.parametrize(
    ("text", "date"),
    [
        *((text, "2024-01-23") for text in ("2024/01/23", "23.01.2024", "23-01-2024", "1/23/2024", "20240123")),
        *((text, "2024-01-23") for text in ("23 January 2024", "Jan 23rd, 2024", "2024-01-23T10:00:00Z", "2024.1.23")),
        ("03.04.2024", "2024-04-03"),
        ("4/4/2024", "2024-04-04"),
        *((text, None) for text in ("03/04/2024", "????.??.??", "2024.??.??", "2024.02.30", "23.01.24", "9" * 50)),
    ],
)
def test_dates(text, date):
    found = game_of(f'[Date "{text}"]\n\n1. e4 *').date
    assert (found and found.isoformat()) == date


@pytest.mark.parametrize(
    ("text", "span"),
    [("1858.??.??", "1858-01-01 1858-12-31"), ("2024.02.??", "2024-02-01 2024-02-29"), ("0001.??.??", "")],
)
def test_a_date_with_unknown_parts_spans_all_that_it_may_mean(text, span):
    assert " ".join(map(str, days(text) or ())) == span


def test_games_json_has_the_speed_the_date_and_the_seconds(tmp_path):
    text = '[Date "23/01/2024"]\n[TimeControl "5+3"]\n\n1. e4 {[%emt 0:1:5]} e5 {[%emt 1.5]} 2. d4 *\n\n1. d4 *'
    (tmp_path / "a.pgn").write_text(text, encoding="utf-8")
    games = json.loads(chessrank("games", tmp_path / "a.pgn", "--json").stdout)["games"]
    assert [(game["speed"], game["date"], game["seconds"]) for game in games] == [
        ("blitz", "2024-01-23", [65, 1.5, None]),
        (None, None, [None]),
    ]


def test_the_fifth_occurrence_is_a_draw_even_where_moves_follow():
    game = moves("Nf3 Nf6 Ng1 Ng8 " * 4 + "e4")
    assert [position for position in range(18) if game.decided(position)] == [16]
