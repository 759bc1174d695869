import pickle

import pytest

from chessrank_desktop.base.errors import Cancelled
from chessrank_desktop.library.games import delete_games
from chessrank_desktop.library.importing import import_games, prepare
from chessrank_desktop.library.index import Copy, copy_of_tree
from chessrank_desktop.library.listing import Filter, count_games
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.identity import identity
from chessrank_desktop.pgn.parse import parse_game
from chessrank_desktop.pgn.reader import scan_file, scan_text
from chessrank_desktop.pgn.tree import tree_of
from tests.support.chess_data import DATA
from tests.support.library import fill, pgn


def test_the_quick_way_reads_every_sample_as_the_reader_does():
    compared = 0
    for path in sorted((DATA / "pgn").glob("*.pgn")):
        try:
            for raw in scan_file(path, print):
                [copy] = pickle.loads(pickle.dumps(prepare([raw])))
                if isinstance(copy, Copy):
                    game = parse_game(raw)
                    assert copy == copy_of_tree(game, tree_of(game)), path
                    assert (copy.text, copy.identity, copy.warnings) == (game.text, identity(game), game.warnings)
                compared += 1
        except GameError:
            assert path.name in ("empty.pgn", "html_page.pgn")
    assert compared > 50


def test_a_game_that_cannot_be_read_costs_no_other(database):
    warnings = []
    text = pgn("1. e4") + pgn("1. e4", Variant="Atomic") + pgn("1. d4") + pgn("1. e4 {again}")
    imported = import_games(database, scan_text(text, pytest.fail), warnings.append)
    assert (imported.ids, imported.new) == ([1, 2, 1], [1, 2]) and "Atomic" in warnings[0]


def test_a_stopped_import_keeps_what_it_stored_and_can_go_on(database):
    def stop(done, total):
        if done >= 100:
            raise Cancelled

    games = [pgn("1. e4", black=f"p{number}") for number in range(150)]
    with pytest.raises(Cancelled):
        fill(database, *games, progress=stop)
    assert count_games(database, Filter()) == 100
    assert len(set(fill(database, *games))) == count_games(database, Filter()) == 150


def test_a_sync_does_not_bring_a_deleted_game_back(database):
    delete_games(database, fill(database, pgn("1. e4")))
    assert fill(database, pgn("1. e4"), pgn("1. e4 {[%clk 0:01:00]}"), restore=False) == []
    assert fill(database, pgn("1. e4")) == [1] and count_games(database, Filter()) == 1


def test_a_copy_is_found_in_a_crowd_of_games_with_the_same_moves(database):
    ids = fill(database, *(pgn("1. e4", Round=number) for number in range(40)))
    assert len(set(ids)) == 40 and fill(database, pgn("1. e4 {note}", "ANN", result="0-1", Round=39)) == ids[-1:]
