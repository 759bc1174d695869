"""What Lichess, chess.com and engine matches write into a game."""

import chess
import pytest

from chessrank_desktop.pgn import tags
from chessrank_desktop.pgn.marks import own_work
from chessrank_desktop.pgn.tree import read_tree
from tests.support.chess_data import game_of

ARROWS = "[%c_arrow\na2a4;keyPressed;none;from;a2;opacity;0.8;to;a4;persistent;false,b1c3;keyPressed;none;from;b1]"
SQUARE = "[%c_highlight h6;keyPressed;none;opacity;0.8;square;h6;persistent;false]"
BADGE = "[%c_effect e4;square;e4;type;Miss;persistent;true]"


def test_chesscom_arrows_and_squares_are_drawn():
    drawn = read_tree(f"1. e4 {{{ARROWS}{SQUARE}}} *").next().arrows()
    assert {chess.square_name(each.tail) + chess.square_name(each.head) for each in drawn} == {"a2a4", "b1c3", "h6h6"}


@pytest.mark.parametrize(
    ("added", "own"),
    [
        (f"$9 {{{BADGE}}}", False),
        ("{ B00 St. George Defense }", False),
        ("{ C42 Russian Game: Classical Attack, with 6...Bd6 }", False),
        ("{ B00 Owen Defense. I forgot it. }", True),
        (f"$9 {{{BADGE} Why?}}", True),
        (f"$9 $14 {{{BADGE}}}", True),
        (f"{{{ARROWS}}}", True),
    ],
)
def test_only_what_the_player_added_is_their_work(added, own):
    assert bool(list(own_work(read_tree(f"1. e4 {added} *")))) == own


def test_a_daily_clock_on_chesscom_is_a_tenth_of_the_time_spent():
    game = game_of('[Site "Chess.com"]\n[TimeControl "1/259200"]\n\n1. e4 {[%clk 0:00:00]} e5 {[%clk 0:06:00.5]} *')
    assert (game.seconds, game.clocks, game.start_clock(chess.WHITE)) == ((0, 3605), (None, None), None)


def test_timestamps_and_engine_comments_give_the_time_spent():
    assert game_of("1. e4 {[%timestamp 15]} e5 {-0.20/17 0.85s} 2. Nf3 {book} *").seconds == (1.5, 0.85, None)


@pytest.mark.parametrize(
    ("site", "control", "speed"),
    [("playchess.com", "5400", "classical"), ("www.chess.com", "5400", "rapid"), ("?", "10+0.1", "bullet")],
)
def test_speed(site, control, speed):
    assert tags.speed({"Site": site, "TimeControl": control}) == speed


def test_a_study_chapter_is_listed_by_its_title():
    chapter = {"White": "?", "Event": "Endings: Lucena", "ChapterName": "Lucena"}
    assert (tags.listing(chapter).split("\t")[0], tags.title(chapter | {"White": "Ann"})) == ("Lucena", "")


@pytest.mark.parametrize(
    ("fen", "move", "stated", "outcome"),
    [
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf8#", "0-1", "1-0"),
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", "1-0", "1/2-1/2"),
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf2", "0-1", "0-1"),
        ("7k/8/6K1/6n1/8/8/8/8 w - - 0 1", "Kxg5", "*", "1/2-1/2"),
    ],
)
def test_the_board_beats_the_result_tag(fen, move, stated, outcome):
    game = game_of(f'[FEN "{fen}"]\n[Result "{stated}"]\n\n1. {move} {stated}')
    assert (game.result, game.outcome) == (stated, outcome)


def test_a_typed_date_may_mean_two_days():
    meant = [tags.typed_date_tag(text) for text in ("12/11/2026", "23/11/2026", "2026.11.??", "2026", "soon")]
    assert meant == [["2026.11.12", "2026.12.11"], ["2026.11.23"], ["2026.11.??"], ["2026.??.??"], []]
