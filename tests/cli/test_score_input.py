import json

import chess
import pytest
from chess.engine import Cp, Mate

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.cli.score_input import read_scored


def game(line=None, position=None, **fields):
    position = {"lines": [line or {"cp": 20}]} | (position or {})
    return json.dumps({"moves": "", "positions": [position]} | fields)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[" * 100_000, "not JSON"),
        ("[]", "Expected `object`"),
        ('{"positions": []}', "missing required field `moves`"),
        (game(format=2), "“format” is 2"),
        (game(moves=["e2e4"]), "$.moves"),
        (game(lines=0), "$.lines"),
        (game(lines=True), "$.lines"),
        (game(chess960=1), "$.chess960"),
        (game(start_fen=""), "cannot be read as a position (FEN)"),
        (game(moves="e2e4 f7f6 d1h5 0000"), "ply 4, 0000, passes while in check"),
        (game(positions=[3]), "position 0: it is not an evaluation"),
        (game(position={"lines": []}), "length >= 1"),
        (game(position={"depth": 1.5}), "$.depth"),
        (game(position={"source": "cloud"}), "$.source"),
        (game(position={"source": "\ud800"}), "not an evaluation"),
        (game({"cp": 1, "mate": 1}), "either"),
        (game({"pv": "e2e4"}), "either"),
        (game({"mate": 0.2}), "not checkmate"),
        (game({"cp": 1, "pv": ["e2e4"]}), "$.pv"),
        *((game({"cp": value}), "not a score") for value in (True, "1", float("nan"), float("inf"), 10**400, 1e7)),
        *((game(ratings=value), "“ratings”") for value in (1500, {"white": "1500"}, {"black": -1}, {"white": 9999})),
    ],
    ids=lambda value: ascii(value[-40:]),
)
def test_a_fault_is_named(text, fault):
    with pytest.raises(ChessRankError) as raised:
        read_scored(text, with_ratings=True)
    assert fault in str(raised.value)


def test_nulls_and_unknown_fields_are_passed_over():
    nulls = {"start_fen": None, "chess960": None, "lines": None, "engine": 7, "ratings": "?", "tags": float("nan")}
    found = read_scored(game({"cp": 20.6, "mate": None, "pv": None}, {"depth": None, "source": None}, **nulls))
    assert (found.lines, found.engine, found.ratings, found.positions[0].score.white()) == (2, None, {}, Cp(21))
    assert read_scored(game(lines=5)).lines == 2
    assert read_scored(game(ratings={"white": None, "black": 1620.2}), with_ratings=True).ratings == {chess.BLACK: 1620}


@pytest.mark.parametrize("last", [None, {"lines": [{"mate": 0}]}, "mate"])
def test_whatever_stands_for_a_checkmate_is_ignored(last):
    found = read_scored(game(moves="f2f3 e7e5 g2g4 d8h4", positions=[*[{"lines": [{"cp": 0}]}] * 4, last]))
    assert found.positions[-1].score.white() == Mate(0)
