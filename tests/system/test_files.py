import json
from dataclasses import asdict, replace

import pytest

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.pgn.fen import PositionError, read_fen
from chessrank_desktop.system.atomic import write_atomically
from chessrank_desktop.system.paths import settings_path
from chessrank_desktop.system.settings import Account, Settings, load_settings, save_settings
from tests.support.chess_data import DATA


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    target = tmp_path / "out" / "a.pgn"
    write_atomically(target, "old")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(ChessRankError, match="No space left"):
        write_atomically(target, "new")
    assert [(path.name, path.read_text("utf-8")) for path in target.parent.iterdir()] == [("a.pgn", "old")]


def test_settings_come_back_and_unknown_keys_survive():
    write_atomically(settings_path(), '{"from_the_future": 1}')
    settings = Settings(engine="x y", depth=9, theme="dark", familiar_names=True, recent_files=("é.pgn", "\udce9.pgn"))
    settings = replace(settings, accounts=(Account("chesscom", "Ann"),))
    save_settings(**vars(settings))
    assert load_settings() == (settings, [])
    assert json.loads(settings_path().read_text("utf-8"))["from_the_future"] == 1


def test_a_bad_setting_is_named_and_costs_no_other():
    write_atomically(settings_path(), '\ufeff{"depth": 0, "workers": true, "theme": "dark"}')
    settings, warnings = load_settings()
    assert settings == replace(Settings(), theme="dark")
    assert ["depth" in warnings[0], "workers" in warnings[1]] == [True, True]


@pytest.mark.parametrize("text", ["{broken", "[]", '{"a":' * 100_000], ids=["broken", "list", "nested"])
def test_unreadable_settings_are_set_aside(text):
    write_atomically(settings_path(), text)
    assert "cannot be read" in load_settings()[1][0]
    save_settings(depth=3)
    assert settings_path().with_suffix(".damaged.json").read_text("utf-8") == text
    assert load_settings() == (Settings(depth=3), [])


@pytest.mark.parametrize(
    ("fen", "fault"),
    [
        ("8/8/8/8/8/8/8/K7 w - - 0 1", "Black has no king"),
        ("kk6/8/8/8/8/8/8/K7 w - - 0 1", "more than one king"),
        ("k6P/8/8/8/8/8/8/K7 w - - 0 1", "pawn stands on"),
        ("k6R/8/8/8/8/8/8/K7 w - - 0 1", "not to move is in check"),
        ("k7/8/8/8/P7/PPPPPPPP/8/K7 w - - 0 1", "more pawns"),
        ("k7/8/8 w", "cannot be read as a position"),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1\nquit", "cannot be read as a position"),
    ],
)
def test_an_impossible_position_is_named(fen, fault):
    with pytest.raises(PositionError, match=fault):
        read_fen(fen)


def test_impossible_rights_are_dropped_without_making_it_chess960():
    board = read_fen("r5k1/8/8/8/8/8/8/R4RK1 w KQkq e6")
    assert (board.fen(), board.chess960) == ("r5k1/8/8/8/8/8/8/R4RK1 w - - 0 1", False)


def test_settings_of_format_1_open_whole(home):
    text = (DATA / "settings-format-1.json").read_text(encoding="utf-8")
    home.mkdir()
    (home / "settings.json").write_text(text, encoding="utf-8")
    settings, warnings = load_settings()
    assert (
        not warnings and json.loads(text).items() <= (json.loads(json.dumps(asdict(settings))) | {"format": 1}).items()
    )
