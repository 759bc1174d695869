"""The shared page, in a real browser."""

import os
import shutil

import chess
import pytest

from chessrank_desktop.coach.export.game_html import game_html
from chessrank_desktop.coach.fact import Stance
from tests.support.chess_data import BLUNDERS, chessrank, game_of
from tests.support.coaching import coached

NAME = "</script><img src=x onerror=alert(1)>"
NOTE = "<b>मेरी</b> idea & </script>"
GAME = BLUNDERS.replace("Ann", NAME).replace("2. Nf3", f"2. Nf3 {{{NOTE} [%cal Rd2d4]}} ( 2. f4 exf4 )")
QUICK = ("--depth", 6, "--no-cache")


@pytest.fixture
def phone():
    if not (browser := shutil.which("chromium") or shutil.which("chromium-browser")) or os.name == "nt":
        pytest.skip("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        running = driver.chromium.launch(executable_path=browser)
        yield running.new_context(viewport={"width": 375, "height": 720}, has_touch=True, offline=True).new_page()
        running.close()


def test_the_page_steps_by_tap_and_key_on_a_phone_offline_and_names_and_notes_stay_text(phone, tmp_path):
    done = chessrank("review", "-", "--html", tmp_path / "game.html", *QUICK, stdin=GAME)
    assert (done.returncode, done.stderr) == (0, "")
    faults, requests = [], []
    phone.on("pageerror", faults.append)
    phone.on("request", lambda request: requests.append(request.url))
    phone.goto((tmp_path / "game.html").as_uri())
    assert "3...Qh4" in phone.inner_text("#text")
    assert phone.locator("#board use").count() == 32 and phone.locator("#graph polygon").count() == 1
    assert phone.evaluate("document.documentElement.scrollWidth") == 375
    phone.tap("#next")
    phone.tap("#board")
    phone.keyboard.press("ArrowRight")
    assert (phone.inner_text("#note"), phone.inner_text("header b")) == (NOTE, NAME)
    assert phone.locator("#board path").count() == 1 and not phone.locator("img").count()
    phone.tap("#moves >> text=2.f4")
    phone.keyboard.press("ArrowRight")
    assert phone.inner_text("#headline") == "2...exf4"
    phone.tap("#moves >> text=/^Qh4/")
    assert phone.inner_text("#headline") == "3...Qh4 is a Howler" and "Nxh4" in phone.inner_text("#text")
    assert phone.locator('#board path[fill="#d63a3a"]').count() == 1
    assert not faults and len(requests) == 1


def test_a_page_is_for_one_game_and_never_replaces_the_input(tmp_path):
    (tmp_path / "two.pgn").write_text(f"{BLUNDERS}\n{BLUNDERS}", encoding="utf-8")
    several = chessrank("review", tmp_path / "two.pgn", "--html", tmp_path / "page.html", *QUICK)
    onto_input = chessrank("review", tmp_path / "two.pgn", "--game", 1, "--html", tmp_path / "two.pgn", *QUICK)
    assert (several.returncode, "--game" in several.stderr, (tmp_path / "page.html").exists()) == (1, True, False)
    assert (onto_input.returncode, (tmp_path / "two.pgn").read_text(encoding="utf-8").count("Ann")) == (1, 2)


def test_the_page_marks_the_harm_that_its_sentence_tells_first():
    fen = "2kr4/ppp4p/3r2p1/3n1p2/3R4/P1P1PP2/3BKP1P/6R1 b - - 1 19"
    review, _, facts = coached(fen, "Re8", "-258 c5 Rc4 Nf4+ Rxf4 Rxd2+ Kf1", "-16 c4 Nb6 Rxd6 cxd6 Rc1 Re7")
    page = game_html(game_of(f'[FEN "{fen}"]\n\n19... Re8 *'), review, [facts])
    assert facts[0].stance is Stance.MISSES
    assert f'"threats": [[{chess.C3}, {chess.C4}]' in page
