import json

import pytest

from tests.support.chess_data import chessrank

GAME = '[White "Ann"]\n[Black "Bob"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'


def reviewed(name, *flags):
    return chessrank("review", "-", "--depth", 4, "--player", name, *flags, stdin=GAME)


def test_the_story_takes_the_side_of_the_player():
    assert json.loads(reviewed("bob", "--json").stdout)["story"][0] == "You won by checkmate with 2...Qh4#."
    assert "The game turned on your 2.g4." in reviewed("Ann").stdout


def test_a_name_that_plays_neither_side_is_warned_of():
    done = reviewed("Zed", "--json")
    assert json.loads(done.stdout)["story"][0].startswith("Black won") and "Ann against Bob" in done.stderr


@pytest.mark.parametrize("flags", [(), ("--pgn", "-"), ("--html", "-")], ids=["text", "pgn", "html"])
def test_each_export_speaks_to_the_player(flags):
    game = '[White "Ann"]\n[Black "Bob"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Qh4 4. Nxh4 d6 5. Qh5 g6 6. Qxg6 hxg6 7. d3 *\n'
    own, other = (
        " ".join(chessrank("review", "-", "--depth", 6, "--player", name, *flags, stdin=game).stdout.split())
        for name in ("Ann", "Bob")
    )
    assert "Your knight on h4 was attacked" in own and "The knight on h4 was attacked" in other
