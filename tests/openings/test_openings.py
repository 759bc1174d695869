import json

import chess
import pytest

from chessrank_desktop.base.errors import Cancelled, ChessRankError
from chessrank_desktop.base.progress import ignore_progress
from chessrank_desktop.openings.dump import import_dump
from chessrank_desktop.openings.names import INDEX, index_text
from chessrank_desktop.openings.stored import StoredOpenings, imported_path, load_stored, shipped_path
from tests.support.chess_data import chessrank, moves
from tests.support.releases import dump, dump_line
from tests.support.server import Reply

START = chess.Board()
BERLIN = moves("e4 e5 Nf3 Nc6 Bb5 Nf6").boards[-1]
DEEP = dump_line(BERLIN.epd(), (30, (1, "d2d3"), (0, "b1c3")), (45, (20, "e1h1 f6e4 f1e1"), (12, "d2d3")))


def test_the_index_matches_the_lists():
    assert INDEX.read_text(encoding="utf-8") == index_text()


def test_every_shipped_entry_is_sound():
    stored = StoredOpenings.read(shipped_path())
    assert shipped_path().stat().st_size < 3_000_000
    assert sum(count for depth, count in stored.by_depth().items() if depth >= 20) >= 500
    for epd in stored:
        board = chess.Board(f"{epd} 0 1")
        found = stored.get(epd, board)
        assert found.depth >= 16 and len({line.move for line in found.lines}) == min(4, board.legal_moves.count())


def test_an_import_keeps_what_is_deeper_for_our_positions(server):
    server.serve(
        "/dump", dump(dump_line(START.epd(), (5, (999, "a2a3"))), DEEP, b'{"fen":"%s"}\n' % START.epd().encode())
    )
    result = import_dump(f"{server.url}/dump", imported_path(), ignore_progress)
    assert (result.lines, result.deepened, result.unreadable) == (6003, 1, 1)
    stored, _ = load_stored()
    found = stored.get(BERLIN.epd(), BERLIN)
    assert (found.depth, [move.uci() for move in found.best.pv]) == (45, ["e1g1", "f6e4", "f1e1"])
    assert stored.depth(START.epd()) >= 20


@pytest.mark.parametrize("chunked", [False, True])
def test_a_dump_cut_off_half_way_changes_nothing(server, tmp_path, chunked):
    (tmp_path / "first.jsonl").write_bytes(DEEP)
    import_dump(str(tmp_path / "first.jsonl"), imported_path(), ignore_progress)
    before, packed = imported_path().read_bytes(), dump(dump_line(START.epd(), (70, (9, "e2e4"))))
    (tmp_path / "cut.zst").write_bytes(packed[: len(packed) // 2])
    server.serve("/dump", Reply(packed, cut_at=len(packed) // 2, chunked=chunked))
    for source in (f"{server.url}/dump", str(tmp_path / "cut.zst")):
        with pytest.raises(ChessRankError, match=r"cut off.*unchanged"):
            import_dump(source, imported_path(), ignore_progress)
    assert imported_path().read_bytes() == before


def test_a_connection_that_drops_is_taken_up_again(server):
    server.serve("/dump", Reply(dump(DEEP), cut_at=5000), dump(DEEP))
    assert import_dump(f"{server.url}/dump", imported_path(), ignore_progress).lines == 6001


def test_cancelling_changes_nothing(tmp_path):
    def cancel(*_):
        raise Cancelled

    (tmp_path / "dump.zst").write_bytes(dump(DEEP))
    with pytest.raises(Cancelled):
        import_dump(str(tmp_path / "dump.zst"), imported_path(), cancel)
    assert not imported_path().exists()


def test_an_unreadable_copy_is_named_and_the_shipped_ones_serve(home):
    home.mkdir()
    imported_path().write_text("# ChessRank stored openings, format 2\n")
    stored, warnings = load_stored()
    assert len(stored) > 0 and str(imported_path()) in warnings[0]


def test_the_command_line_imports_and_counts(tmp_path):
    (tmp_path / "dump.zst").write_bytes(dump(DEEP))
    assert chessrank("openings", "import", tmp_path / "dump.zst").returncode == 0
    counts = json.loads(chessrank("openings", "--json").stdout)
    assert (counts["named"], counts["by_depth"]["45"]) == (3810, 1)
    assert sum(counts["by_lines"].values()) == sum(counts["by_depth"].values()) == counts["positions"]


def test_the_dump_may_come_from_standard_input():
    done = chessrank("openings", "import", "-", "--json", stdin=DEEP.decode())
    assert json.loads(done.stdout)["by_depth"]["45"] == 1
