import bz2
import gzip
import io
import json
import lzma
import zipfile

import chess
import pytest

from chessrank_desktop.cli.games import game_json
from chessrank_desktop.pgn import limits
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.reader import scan_bytes
from chessrank_desktop.pgn.shelf import Shelf
from chessrank_desktop.pgn.tree import tree_of
from tests.support.chess_data import DATA, game_of, moves, read
from tests.support.releases import zstd_compressed

EXPECTED = json.loads((DATA / "pgn" / "expected.json").read_text(encoding="utf-8"))
PLAIN = (DATA / "pgn" / "plain.pgn").read_bytes()


@pytest.mark.parametrize("name", EXPECTED)
def test_files_as_people_save_them(name):
    want, data = EXPECTED[name], (DATA / "pgn" / name).read_bytes()
    if "error" in want:
        with pytest.raises(GameError, match=f"(?i){want['error']}"):
            read(data)
        return
    games, warnings = read(data)
    got = [game_json(game) | {"white": game.player(chess.WHITE)} for game in games]
    assert [{key: game[key] for key in fields} for game, fields in zip(got, want["games"], strict=True)] == want[
        "games"
    ]
    if name.startswith("enc_cp"):
        want = {"warning": f"read as Windows-{name[6:10]}"}
    assert want["warning"] in " ".join(warnings) if "warning" in want else not warnings


def zipped(**files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


@pytest.mark.parametrize(
    "pack",
    [
        bz2.compress,
        lzma.compress,
        lambda data: gzip.compress(data[:100]) + gzip.compress(data[100:]),
        lambda data: zstd_compressed(data[:100]) + zstd_compressed(data[100:]),
        lambda data: b"\x50\x2a\x4d\x18\x04\0\0\0size" + zstd_compressed(data),
        lambda data: gzip.compress(bz2.compress(data)),
        lambda data: zipped(**{"games.txt": data}),
        lambda data: zipped(**{"a.pgn.gz": gzip.compress(data), "__MACOSX/._a.pgn": b"\0\5 junk"}),
        lambda data: gzip.compress(zipped(**{"a.PGN": data})),
        lambda data: gzip.compress(data.decode().encode("utf-16-be")),
        lambda data: data.decode().encode("utf-32"),
        lambda data: b"<html><body><pre>" + data.replace(b'"', b"&quot;") + b"</pre></body></html>",
        lambda data: data + b"\x1a",
    ],
)
def test_any_wrapping_gives_the_same_games(pack):
    games, warnings = read(pack(PLAIN))
    assert ([game_json(game) for game in games], warnings) == ([game_json(game) for game in read(PLAIN)[0]], [])


@pytest.mark.parametrize("compress", [gzip.compress, zstd_compressed])
def test_a_cut_archive_gives_its_first_games_and_says_so(compress):
    packed = compress(b"".join(PLAIN.replace(b"Black, B.", b"%d" % (n * 7919)) for n in range(1000)))
    notes = []
    assert 100 < sum(1 for _ in scan_bytes(packed[: len(packed) // 2], notes.append)) < 2000
    assert "cut off" in notes[0]


@pytest.mark.parametrize(
    ("text", "lengths", "warning"),
    [
        ("1. e4 e5 2. Nf3\n\n1. d4 d5", [3, 2], None),
        ("1. e4 e5 1-0 1. d4 d5 0-1", [2, 2], None),
        ("Here is my game: 1.e4 e5 2.Nf3 Nc6", [4], None),
        ("e4 e5 Nf3 Nc6", [4], None),
        ('1. e4 openings of the year\n[White "A"]\n1. d4 *', [1], None),
        ('[white "A"]\n[Result 1-0]\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7 mate 1:0', [7], None),
        ("1. e4 e5 (a classical choice) 2. Nf3 *", [3], None),
        ("1. e4 {a {nested} remark} e5 *", [2], None),
        ("1. e4 e5 White develops next 2. Nf3 *", [3], "kept as a comment"),
        ("1. e4 e5 3. Nf3 Nc6 *", [4], "may be missing"),
        ("1. e4 e5 (1... c5 2. Nf3 Nc6 *", [2], "is missing"),
        ("1. e4 e5 1-0 2. Nf3 Nc6", [2], "after its result"),
        ("1. e4 {open e5 2. Nf3 {closed} Nc6 *", [2], "have no end"),
        ('[Result "1-0"]\n1. e4 e5 0-1', [2], "two different results"),
        ('[Variant "Atomic"]\n1. e4 *\n[White "A"]\n1. d4 *', [1], "Atomic"),
        ('[FEN "7k/P7/8/8/8/8/8/K7 w - - 0 1"]\n1. Kb1 Kh7 2. a8 *', [2], "what the pawn becomes"),
        ('[FEN "4k3/8/8/2n5/1P6/B7/8/4K3 w - - 0 1"]\n1. ke2 ke7 2. b5 kd8 3. bxc5 *', [5], None),
        ('[FEN "4k3/8/8/2n5/1P1B4/8/8/4K3 w - - 0 1"]\n1. ke2 ke7 2. bxc5+ *', [3], "could mean"),
        ("1. e4 d5 2. ed Qd5 *", [4], None),
        ("1. e4 e5 2. d5 *", [2], "d5 is not legal"),
    ],
)
def test_nothing_is_skipped_silently(text, lengths, warning):
    games, warnings = read(text)
    assert [len(game.moves.moves) for game in games] == lengths
    assert warning in " ".join(warnings) if warning else not warnings


def test_a_slip_in_an_english_game_is_not_read_as_another_language():
    games, warnings = read("1. e4 e5 2. Nf3 Nc6 3. Re2 Nf6 *")
    assert games[0].moves == moves("e4 e5 Nf3 Nc6")
    assert "Re2 is not legal" in warnings[0]
    assert "Re2 Nf6" in games[0].comments[-1]


def test_comments_variations_and_clocks_are_kept():
    game = game_of("{Intro} 1. e4! {[%clk 1:02:03.5] good} ({or} 1. d4 d5 (1... f5)) 1... e5 ; solid\n*")
    tree = tree_of(game)
    first, other = tree.variations
    assert (tree.comments, game.clocks, first.nags, game.comments[1]) == (["Intro"], (3723.5, None), {1}, "solid")
    assert (other.starting_comments, other.variations[1].san()) == (["or"], "f5")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("1. e4 e5 " + "Nf3 Nf6 Ng1 Ng8 " * limits.PLIES, "2,000 moves"),
        ("1. e4 " + "(1. d4 " * 100 + ")" * 100, "inside one another"),
        ("1. e4 {" + "x" * (limits.COMMENT_CHARACTERS + 1) + "}", "100,000 characters"),
        ("1. e4 {" + "x" * 3 * limits.GAME_BYTES + "}", "4 MB"),
    ],
    ids=["plies", "depth", "comment", "size"],
)
def test_limits_are_named(text, limit):
    with pytest.raises(GameError, match=limit):
        read(text)


def test_an_archive_bomb_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1 << 20)
    for bomb in (gzip.compress(b" " * (2 << 20)), zipped(**{"a.pgn": b" " * (2 << 20)})):
        with pytest.raises(GameError, match="1 MB unpacked"):
            read(bomb)


def test_a_long_file_splits_the_same_at_every_block_boundary():
    shelf = Shelf()
    for raw in scan_bytes(PLAIN.replace(b"\n", b"\r\n") * 2500, pytest.fail):
        shelf.append(raw)
    assert len(shelf) == 5000
    assert {raw.text for raw in shelf} == {shelf[0].text, shelf[4999].text} == {g.text for g in read(PLAIN)[0]}


@pytest.mark.parametrize("megabytes", [5, 20])
@pytest.mark.parametrize("after", [PLAIN, b""], ids=["games", "nothing"])
def test_a_game_over_the_size_limit_costs_no_other(megabytes, after):
    huge = b'[Event "Huge"]\n\n1. e4 {' + b"x" * (megabytes << 20) + b"} *\n\n"
    games, warnings = read(PLAIN + b"\n" + huge + after)
    assert [game.number for game in games] == ([1, 2, 4, 5] if after else [1, 2])
    assert warnings == ["Game 3 is over the limit of 4 MB for one game."]
