import csv
import io
import os
import shutil
import subprocess
from dataclasses import replace
from html.parser import HTMLParser

import chess.pgn
import pytest

from chessrank_desktop.output.annotated import annotated_pgn
from chessrank_desktop.output.report_data import report_csv
from chessrank_desktop.output.report_html import report_html
from chessrank_desktop.report.entry import Skipped
from chessrank_desktop.report.report import build_report
from chessrank_desktop.review.verdicts import load_constants, score_game
from tests.support.chess_data import evaluation, game_of
from tests.support.summaries import player

SOURCE = """[White "A \\"B\\" <b>x</b> \\\\"]
[Result "0-1"]

{My notes} 1. f3 {[%clk 0:03:00] [%eval 9.99] risky, 100% mine} (1. e4 {sane} e5) 1... e5! ; a } brace
2. g4 Qh4# 0-1"""
SCORES = ["30 e4 e5", "-60 e5", "-60 Nc3 Nc6 e4", "#-1 Qh4#", "0"]


def export(text):
    game = game_of(text)
    positions = [evaluation(board, score) for board, score in zip(game.moves.boards, SCORES, strict=True)]
    return annotated_pgn(game, score_game(game.moves, positions), "Test 1")


def test_python_chess_reads_the_review_and_the_users_own_notes():
    game = chess.pgn.read_game(io.StringIO(export(SOURCE)))
    f3, e5, g4, _ = game.mainline()
    assert not game.errors and game_of(export(SOURCE)).tags["White"] == 'A "B" <b>x</b> \\'
    assert (f3.clock(), f3.eval().white().score(), game.variations[1].comments) == (180, -60, ["sane"])
    assert "risky, 100% mine" in " ".join(f3.comments[0].split())
    assert (e5.nags, g4.nags, g4.eval().white().mate()) == ({1}, {4}, -1)
    assert "Howler. It allows mate with Qh4#. Best was Nc3." in " ".join(g4.comments[0].split())
    assert e5.variations[1].san() == "Nc3"


def test_pgn_extract_has_no_complaint(tmp_path):
    program = shutil.which("pgn-extract", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if not program and not os.environ.get("CI"):
        pytest.skip("pgn-extract is not installed")
    (tmp_path / "out.pgn").write_text(export(SOURCE), encoding="utf-8")
    done = subprocess.run([program, "--quiet", "-s", tmp_path / "out.pgn"], capture_output=True, text=True)
    assert (done.stderr, "Qh4#" in done.stdout) == ("", True)


def test_exporting_again_piles_nothing_up():
    once = export(SOURCE)
    assert export(once) == once
    resaved = export(str(chess.pgn.read_game(io.StringIO(once))))
    assert (resaved.count("Howler"), resaved.count("Nc6"), resaved.count("$4")) == (1, 1, 1)


def test_what_the_user_adds_to_an_export_survives_the_next():
    edited = " ".join(export(SOURCE).split()).replace("Best was Nc3.", "Best was Nc3. Never again!")
    again = " ".join(export(edited.replace("Nc6", "Nc6 {my idea}")).split())
    assert ("Never again!" in again, "my idea" in again, again.count("Howler"), again.count("Nc6")) == (
        True,
        True,
        1,
        1,
    )


def hostile_report(name):
    entries = [replace(entry, opponent=name) for entry in player(1, 30, lambda **_: 3)]
    return build_report(name, entries, [Skipped(31, name, name, name)], load_constants())


def test_names_stay_text_in_a_page_that_fetches_nothing():
    name, tags, text = '"><script src=x></script><b>x</b>', [], []
    parser = HTMLParser()
    parser.handle_starttag, parser.handle_data = (
        lambda tag, attributes: tags.append((tag, dict(attributes))),
        text.append,
    )
    parser.feed(report_html(hostile_report(name)))
    assert text.count(name) == 33
    assert not [tag for tag, attributes in tags if tag in ("script", "link", "img") or "src" in attributes]
    links = {attributes["href"] for tag, attributes in tags if tag == "a"}
    assert links and links <= {f"#{attributes.get('id')}" for _, attributes in tags}


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@x", " =x"])
def test_names_are_no_formulas_in_csv(name):
    rows = list(csv.DictReader(io.StringIO(report_csv(hostile_report(name)).removeprefix("\ufeff"))))
    assert (len(rows), rows[0]["player"], rows[0]["opponent"], rows[0]["accuracy"]) == (
        30,
        f"'{name}",
        f"'{name}",
        "80.0",
    )
