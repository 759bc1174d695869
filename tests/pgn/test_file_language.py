"""Games that are legal both in English and in the language of the games before them."""

import pytest

from chessrank_desktop.pgn.output import GAMES, Output
from chessrank_desktop.pgn.parse import parse_game
from chessrank_desktop.pgn.reader import scan_text
from chessrank_desktop.pgn.shelf import Shelf
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.pgn.tree import tree_of, write_tree
from tests.support.chess_data import chessrank, game_of, read

FEN = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"
KING_OR_ROOK = f'[White "B"]\n[FEN "{FEN}"]\n\n1. Rd1 *\n\n'


def opening(letters):
    queen, knight, bishop = letters.split()
    return f'[White "A"]\n\n1. e4 e5 2. {knight}f3 {knight}c6 3. {bishop}c4 {queen}e7 *\n\n'


ENGLISH, FRENCH, GERMAN = opening("Q N B"), opening("D C F"), opening("D S L")


@pytest.mark.parametrize(
    ("before", "game", "sans", "language"),
    [
        (FRENCH, KING_OR_ROOK, "Kd1", "French"),
        (FRENCH, f"{FEN}\n1. Rd1 *", "Kd1", "French"),
        (FRENCH, KING_OR_ROOK.replace("*", "{Td1 ou Qd1} *"), "Kd1", "French"),
        (FRENCH + KING_OR_ROOK + "1. e4 *\n\n", KING_OR_ROOK, "Kd1", "French"),
        (ENGLISH + GERMAN + FRENCH, KING_OR_ROOK, "Kd1", "French"),
        (opening("D C A"), KING_OR_ROOK, "Kd1", "Spanish"),
        (opening("D P L"), "1. Pf3 Pf6 *", "Nf3 Nf6", "Dutch"),
        (opening("D C N"), "1. e4 e5 2. Ne2 *", "e4 e5 Be2", "Romanian"),
        (opening("D R L") + "1. e4 e5 2. Dh5 *\n\n", "1. h4 h5 2. Rh3 *", "h4 h5 Nh3", "Finnish"),
        (opening("Ф K C"), "1. e4 e5 2. Ke2 *", "e4 e5 Ne2", "Russian"),
    ],
)
def test_the_games_before_decide_and_a_warning_says_so(before, game, sans, language):
    last = read(before + game)[0][-1]
    assert last.moves.sans == tuple(sans.split())
    (warning,) = last.warnings
    assert f"read as {language}" in warning and "In English it would be" in warning


@pytest.mark.parametrize(
    ("before", "game"),
    [
        (ENGLISH, KING_OR_ROOK),
        (GERMAN, KING_OR_ROOK),
        (FRENCH + ENGLISH, KING_OR_ROOK),
        (FRENCH + "1. Nf3 Nf6 *\n\n", KING_OR_ROOK),
        ('[Site "Ta1"]\n\n1. e4 {ou Cf3} e5 ; puis Fc4\n*\n\n', KING_OR_ROOK),
        ("1. e4 e5 2. Nf3 Nc6 3. Fc4 *\n\n", KING_OR_ROOK),
        (FRENCH, KING_OR_ROOK.replace("Rd1", "Ra7")),
        (FRENCH, KING_OR_ROOK.replace("*", "(1. Ra7) *")),
        (FRENCH, KING_OR_ROOK.replace("*", "Ke7 *")),
        ("1. e4 e5 2. Dh5 *\n\n", "1. e4 e5 2. Ne2 *"),
    ],
)
def test_an_english_game_reads_as_it_does_alone(before, game):
    last = read(before + game)[0][-1]
    assert (write_tree(tree_of(last)), last.warnings) == (write_tree(tree_of(game_of(game))), ())


def test_the_reading_survives_the_shelf_the_stored_text_and_an_export():
    shelf = Shelf()
    for raw in scan_text(FRENCH + KING_OR_ROOK, pytest.fail):
        shelf.append(raw)
    game = parse_game(shelf[1])
    assert (game.moves.sans, game.tags) == (("Kd1",), {"White": "B", "FEN": FEN})
    assert parse_game(RawGame(1, game.text)).moves == game.moves
    assert read(FRENCH + write_tree(tree_of(game)))[0][-1].moves == game.moves


def test_the_note_of_the_language_is_not_counted_as_part_of_the_file(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text(FRENCH + KING_OR_ROOK)
    Output(path, GAMES).write(f"{FRENCH}{KING_OR_ROOK}{ENGLISH}")
    assert path.read_text().endswith(ENGLISH)


def test_the_first_game_goes_by_those_after_it():
    assert read(KING_OR_ROOK + FRENCH)[0][0].moves.sans == ("Kd1",)
    assert read(KING_OR_ROOK + ENGLISH + FRENCH)[0][0].moves.sans == ("Rd1",)


def test_a_game_that_is_legal_in_the_players_language_too_gets_a_warning():
    done = chessrank("games", "-", "--json", stdin=KING_OR_ROOK, LANGUAGE="fr_FR")
    assert '"a1d1"' in done.stdout and "In French it would be Kd1" in done.stderr
