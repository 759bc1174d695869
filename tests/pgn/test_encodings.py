"""Files from before UTF-8."""

import json

import pytest

from chessrank_desktop.pgn.reader import scan_file
from tests.support.chess_data import chessrank, read


def pgn(name, note=""):
    return f'[White "{name}"]\n[Black "B"]\n\n1. e4 {{{note}}} e5 *\n\n'


@pytest.mark.parametrize(
    ("encoding", "name", "note"),
    [
        ("cp1252", "Müller, René", "Weiß eröffnet mit dem Königsbauern und möchte schnell rochieren."),
        ("cp1250", "Wałęsa, Łukasz", "Białe zaczynają partię ruchem pionka królewskiego i chcą roszady."),
        ("cp1251", "Таль, Михаил", "Белые начинают партию ходом королевской пешки."),
        ("cp1253", "Παπαδόπουλος", "Τα λευκά ξεκινούν την παρτίδα με το πιόνι του βασιλιά."),
        ("cp1254", "Yıldırım, Çağrı", "Beyaz oyuna şah piyonuyla başlıyor ve hızlı gelişmeyi düşünüyor."),
        ("cp1255", "כהן, דוד", "הלבן פותח את המשחק ברגלי המלך ורוצה להצריח מהר."),
        ("cp1257", "Bērziņš, Jānis", "Baltie sāk spēli ar karaļa bandinieku un vēlas ātri rokēties."),
        ("mac_roman", "Lefèvre, René", "Les Blancs débutent à toute vitesse et préparent le développement."),
        ("gbk", "王小明", "白方用王前兵开局，准备尽快出子和王车易位。"),
        ("shift_jis", "山本 太郎", "白はキングの前のポーンを突いて、すばやく駒を展開します。"),
    ],
)
def test_a_file_that_is_not_unicode_is_read_and_the_encoding_named(encoding, name, note):
    [game], [warning] = read(pgn(name, note).encode(encoding))
    assert (game.tags["White"], game.comments[0]) == (name, note)
    assert "in an old way, and was read as" in warning


def test_the_first_accent_may_come_late():
    data = 3 * pgn("A", "x" * 90_000) + pgn("Müller", "Weiß eröffnet mit dem Königsbauern und möchte gewinnen.")
    assert read(data.encode("cp1252"))[0][-1].tags["White"] == "Müller"


@pytest.mark.parametrize(("first", "second"), [("utf-8", "cp1252"), ("utf-16", "utf-8"), ("utf-8", "utf-16")])
def test_a_file_that_mixes_encodings_gets_the_same_message(first, second):
    warnings = read(pgn("René").encode(first) + pgn("José").encode(second))[1]
    assert "in an old way" in warnings[0]


def test_a_chosen_encoding_leaves_utf8_alone(tmp_path):
    for encoding in ("cp850", "utf-8"):
        (tmp_path / "a.pgn").write_bytes(pgn("Hübner").encode(encoding))
        assert "Hübner" in next(scan_file(tmp_path / "a.pgn", pytest.fail, "cp850")).text


def test_rich_text_names_its_own_code_page():
    [game], warnings = read(rb"""{\rtf1\ansi\ansicpg1251 [White "\'d2\'e0\'eb\'fc"]\par 1. e4 *}""")
    assert (game.tags["White"], warnings) == ("Таль", [])


def test_rich_text_keeps_chinese_and_korean_names():
    [game], _ = read(rb"""{\rtf1\ansi [White "\u19969?\u31435?\u20154?"]\par [Black "\u-20928?"]\par 1. e4 *}""")
    assert (game.tags["White"], game.tags["Black"]) == ("丁立人", "김")


def test_the_flag(tmp_path):
    (tmp_path / "a.pgn").write_bytes(pgn("Hübner").encode("cp850"))
    listed = json.loads(chessrank("games", tmp_path / "a.pgn", "--json", "--encoding", "cp850").stdout)
    assert (listed["games"][0]["tags"]["White"], listed["warnings"]) == ("Hübner", [])
    assert chessrank("games", tmp_path / "a.pgn", "--encoding", "base64").returncode == 2


def test_choosing_an_encoding_mends_the_library_and_holds_from_then_on(tmp_path):
    (path := tmp_path / "a.pgn").write_bytes(pgn("Hübner", "Weiß").encode("cp850"))
    names = []
    for flags in ([], ["--encoding", "cp1251"], ["--encoding", "cp850"], []):
        games = json.loads(chessrank("library", path, "--json", *flags).stdout)["games"]
        names += [game["tags"]["White"] for game in games]
    assert names[1:] == ["HЃbner", "Hübner", "Hübner"]
