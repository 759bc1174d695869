import chess

from chessrank_desktop.openings.stored import StoredOpenings
from tests.support.chess_data import moves
from tools import build_openings as builder

UNNAMED = moves("a4 h5 Ra3 Rh6")


def test_the_named_positions_and_then_the_most_played_others():
    ways = builder.choose_positions([tuple(UNNAMED.uci.split())] * 2, 10_000)
    assert 7800 < len(ways) < 7900
    assert list(ways)[:5] == [board.epd() for board in UNNAMED.boards]


def test_a_killed_build_goes_on_and_keeps_the_deepest(tmp_path):
    out, journal = tmp_path / "out.tsv", tmp_path / "journal"
    ways = {board.epd(): tuple(UNNAMED.uci.split()[:at]) for at, board in enumerate(UNNAMED.boards)}
    builder.search(builder.plan(ways, StoredOpenings(), 1, 6, 4), journal, "", 1)
    journal.write_text(journal.read_text("utf-8")[:-20])
    [rest] = builder.plan(ways, builder.recover(out, journal), 1, 6, 4)
    assert len(rest.searches) == 1
    builder.search([rest, *builder.plan(ways, StoredOpenings(), 1, 2, 2)], journal, "", 1)
    stored = builder.recover(out, journal)
    assert (stored.by_depth(), stored.by_lines(), stored.depth(chess.Board().epd())) == ({6: 1, 4: 4}, {4: 5}, 6)
    assert next(iter(stored.by_engine())).startswith("Stockfish")
