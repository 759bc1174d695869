import pytest

from chessrank_desktop.pgn.identity import DistinctGames, Identity

GAME = {"White": "Müller, Jan", "Black": "Bob", "Date": "2026.03.05", "Event": "Club open"}
UNNAMED = {"White": "?", "Black": "?", "Date": "????.??.??"}


def same(one, other):
    one, other = Identity("moves", GAME | one), Identity("moves", GAME | other)
    assert one.matches(other) == other.matches(one)
    return one.matches(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"Result": "1-0"}, {"Result": "0-1"}),
        ({"UTCTime": "10:00:00", "Round": "-"}, {"Round": "?"}),
        ({"Round": "3"}, {"Round": "3.12"}),
        ({}, {"White": "jan muller", "Date": "5.3.2026", "Event": "12th Open Ch"}),
        ({}, {"White": "Muller, J.", "Date": "2026.??.??"}),
        ({}, {"Date": "2026.03.06", "UTCDate": "2026.03.05"}),
        ({"Site": "https://lichess.org/abcdEFGH"}, {"Site": "lichess.org/abcdEFGH/black", "White": "renamed"}),
        ({"Link": "https://www.chess.com/game/live/12"}, {"Link": "https://www.chess.com/live/game/12"}),
        ({"Link": "https://www.chess.com/game/live/12"}, {"Site": "Chess.com"}),
        ({"Date": "03/05/2026"}, {}),
        ({"Date": "March 5, 2026", "Event": "Open"}, {}),
        ({"White": "Lenoir Duval,M"}, {"White": "Lenoir-Duval, Marc"}),
        ({"EndTime": "02:38:55"}, {"EndTime": "19:38:55 PDT", "Date": "2026.03.04"}),
        (UNNAMED, UNNAMED),
    ],
)
def test_one_game_from_two_exports(one, other):
    assert same(one, other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({}, {"Black": "Cy"}),
        ({}, {"White": "Müller, Jens"}),
        ({"Black": "Player 1"}, {"Black": "Player 12"}),
        ({}, UNNAMED),
        ({}, {"Date": "2026.03.06"}),
        ({"Date": "23/01/2024"}, {"Date": "25/06/2024"}),
        ({"Date": "03/04/2024"}, {"Date": "05/06/2024"}),
        ({"Date": "03/04/2026"}, {}),
        ({"EndTime": "19:38:55"}, {"EndTime": "12:44:10 PDT"}),
        ({"EndTime": "19:38:55"}, {"EndTime": "12:38:55"}),
        ({"Round": "1"}, {"Round": "11"}),
        ({"UTCTime": "10:00:00"}, {"UTCTime": "10:04:00"}),
        ({"Site": "https://lichess.org/abcdEFGH"}, {"Site": "https://lichess.org/abcdEFGh"}),
        ({"Link": "https://www.chess.com/game/live/12"}, {"Link": "https://www.chess.com/game/live/13"}),
        ({"Site": "https://lichess.org/study/aaaaaaaa/b"}, {"Site": "https://lichess.org/study/aaaaaaaa/c"}),
        ({"Event": "Traps: Chapter 1"}, {"Event": "Traps: Chapter 2"}),
        ({"ChapterName": "Plans"}, {"ChapterName": "Plans for Black"}),
        (UNNAMED | {"Event": "Lesson 1"}, UNNAMED | {"Event": "Lesson 2"}),
    ],
)
def test_different_games_with_the_same_moves(one, other):
    assert not same(one, other)


def test_the_first_copy_of_each_game_counts():
    games = DistinctGames()
    offered = [Identity("a", GAME), Identity("b", GAME), Identity("a", GAME | {"Round": "2"}), Identity("a", UNNAMED)]
    assert [games.add(game) for game in offered] == [True, True, False, True]
