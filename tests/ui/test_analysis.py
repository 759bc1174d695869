import json
import os

import chess
import pytest
from PySide6.QtWidgets import QApplication

from chessrank_desktop.app.board.scene import Ink
from chessrank_desktop.app.games.picks import Pick
from chessrank_desktop.ui.dialogs.downloads import TablesDialog
from chessrank_desktop.ui.dialogs.setup import SetupDialog
from tests.support.chess_data import BLUNDERS, children
from tests.support.releases import serve_tables

ENDING = '[FEN "8/4k3/8/8/4K3/4P3/8/8 w - - 0 60"]\n\n60. Kd4 Kd6 *'


def test_a_dragged_move_opens_a_variation_and_esc_returns(user):
    user.paste(BLUNDERS)
    review, page = user.session.review.latest.review, user.page
    user.press(*["Right"] * 4)
    user.drag(page.board, "f1", "a6")
    user.wait(lambda: page.board.scene.label)
    assert page.coach.headline.text() == "3.Ba6 is a Howler" and "bishop" in user.words
    user.button("Engine")
    user.wait(lambda: page.engine.lines[2].words)
    user.click(page.engine.lines[0], page.engine.lines[0].word_rects()[1].center())
    assert (user.position, len(user.line), user.line[5][-3:]) == (None, 7, "xa6")
    user.press("Right", "Esc")
    assert (user.position, user.session.review.latest.review) == (4, review)
    user.click_squares(page.board, "f1", "c4")
    assert user.position == 5
    user.drag(page.board, "a7", "a3")
    user.press("M")
    user.type(page.move_field, "nf6")
    user.press("Return")
    assert user.line[5:] == ("Nf6",)


@pytest.mark.parametrize(
    ("fen", "squares", "san"),
    [
        ("4k3/p7/8/8/8/8/8/4K2R w K - 0 1", ("e1", "g1"), "O-O"),
        ("4k3/p7/8/8/8/8/8/1R3K2 w B - 0 1", ("f1", "b1"), "O-O-O"),
    ],
)
def test_castling_from_a_pasted_fen(user, fen, squares, san):
    user.paste(fen)
    user.click_squares(user.page.board, *squares)
    assert user.line == (san,)


def test_promotion_asks_for_the_piece(user):
    user.paste("7k/P6p/8/8/8/8/8/K7 w - - 0 1")
    user.drag(user.page.board, "a7", "a8")
    user.press("Esc")
    assert not user.page.board.promotions and not user.line
    user.click_squares(user.page.board, "a7", "a8", "h1")
    assert not user.page.board.promotions and not user.line
    user.click_squares(user.page.board, "a7", "a8", "a7")
    assert user.line == ("a8=N",)


def test_a_position_goes_to_the_analysis_board_and_comes_back_from_the_library_under_its_title(user, tmp_path):
    (tmp_path / "masters.pgn").write_text('[Result "1-0"]\n\n1. e4 e5 2. f4 1-0')
    user.paste(BLUNDERS)
    user.press("Right", "Right", "B")
    page = user.page
    assert page is user.window.analysis and page.title.text() == "Ann – Bob, after 1...e5"
    user.menu(page.explorer.files, "Add a PGN file")
    user.pick_file(tmp_path / "masters.pgn")
    user.wait(lambda: "f4" in [each.san for each in page.explorer.table.shown])
    user.click_row(page.explorer.table, [each.san for each in page.explorer.table.shown].index("f4"))
    user.press("E")
    assert user.line == ("e4", "e5", "f4") and not page.engine.lines[0].isVisible()
    user.type(page.title, "My gambit")
    user.press("Return")
    user.settle()
    saved = user.session.current.autosave.game_id
    user.button("New analysis")
    user.press("Ctrl+2")
    assert user.position == 2
    user.window.open_game(Pick(saved))
    user.wait(page.isVisible)
    assert user.line == ("e4", "e5", "f4") and user.window.windowTitle().startswith("My gambit")


def test_a_date_that_can_be_read_in_two_ways_is_asked_about(user):
    user.press("Ctrl+Shift+N")
    form = user.page.entry.form
    user.type(form.fields["Date"], "12/11/2026")
    user.button("11 December")
    assert user.session.current.record.tags["Date"] == "2026.12.11" and not form.date_question.isVisible()


def test_the_threat_is_shown_on_request(user):
    user.paste("1. e4 e5 2. Bc4 Nc6 3. Qh5 *")
    user.press("End", "T")
    user.wait(lambda: user.page.engine.note.text() == "White threatens Qxf7#.")
    assert user.page.board.scene.arrows == ((chess.H5, chess.F7, Ink.THREAT),)
    user.press("T")
    assert not user.page.engine.note.isVisible()


def test_an_impossible_position_never_reaches_the_engine(user):
    QApplication.clipboard().setText("8/8/8/8/8/8/8/K7 w - - 0 1")
    user.press("Ctrl+V")
    assert "Black has no king" in user.message
    user.press("Ctrl+N")
    dialog = user.dialog(SetupDialog)
    user.click_squares(dialog.board, "e8")
    user.button("Analyse", dialog)
    assert "Black has no king. A pawn stands" in dialog.fault.text()
    assert not children(os.getpid())
    user.button("Start", dialog)
    user.click_squares(dialog.board, "e2", "e4")
    user.button("Analyse", dialog)
    user.wait(lambda: user.page.engine.lines[2].words)
    assert user.page.board.scene.board.board_fen() == "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR"


def test_what_go_deeper_found_is_there_on_coming_back(user, monkeypatch):
    monkeypatch.setattr("chessrank_desktop.app.review.analyst.DEPTH", 12)
    user.paste(BLUNDERS)
    user.press("N", "D")
    note = user.wait(lambda: user.session.findings.shown.analyst.went_deeper and user.page.engine.note.text())
    user.press("Left")
    assert not user.page.engine.note.text()
    user.press("Right")
    assert user.page.engine.note.text() == note and note.startswith("After a longer think")
    assert Ink.BETTER in [arrow.ink for arrow in user.page.board.scene.arrows]


def test_esc_leaves_the_move_box_before_it_leaves_the_side_line(user):
    user.paste(BLUNDERS)
    user.press("M")
    user.type(user.page.move_field, "h4")
    user.press("Return", "Esc")
    assert user.position is None and not user.page.move_field.hasFocus()
    user.press("Esc")
    assert user.position == 0


def test_go_deeper_can_be_stopped(user, monkeypatch):
    monkeypatch.setattr("chessrank_desktop.app.review.analyst.DEPTH", 50)
    user.paste(BLUNDERS)
    user.press("Right", "D")
    user.wait(lambda: user.session.findings.shown.analyst.answer)
    user.press("Esc")
    assert user.page.engine.deeper.text() == "Go deeper" and not user.session.findings.shown.analyst.answer.done
    assert user.page.engine.note.text() == "Stopped before 1.e4 could be judged again."


def test_go_deeper_offers_the_tables_and_then_uses_them_without_changing_a_score(user, server, syzygy):
    serve_tables(server, syzygy)
    user.paste(ENDING)
    review, accuracy, engine = (
        user.session.review.latest.review,
        user.page.summary.accuracy[chess.WHITE].text(),
        user.page.engine,
    )
    user.press("Right", "D")
    user.wait(lambda: "endgame tables know" in engine.note.text() and "After a longer think" in engine.note.text())
    assert not server.requests
    user.button("Download endgame")
    dialog = user.dialog(TablesDialog)
    user.button("Download", dialog)
    user.button("Close", dialog)
    user.wait(lambda: "This turned a win into a draw. Only" in engine.note.text())
    assert engine.table.count() == user.page.board.scene.board.legal_moves.count()
    assert (user.session.review.latest.review, user.page.summary.accuracy[chess.WHITE].text()) == (review, accuracy)
    user.click_row(engine.table, 0)
    user.wait(lambda: len(user.line) == 2)
    user.press("Home")
    user.click_squares(user.page.board, "e4", "e5")
    user.wait(lambda: "White wins" in engine.note.text() and "keeps the win" in engine.note.text())


def test_go_deeper_asks_lichess_if_that_is_turned_on(launch, server, home):
    home.mkdir()
    (home / "settings.json").write_text('{"online_tablebase": true}')
    server.serve(
        "/standard", json.dumps({"category": "win", "dtz": 3, "moves": [{"uci": "e4e5", "category": "loss"}]}).encode()
    )
    user = launch()
    user.paste(ENDING)
    assert not server.requests
    user.press("D")
    user.wait(lambda: "With perfect play: White wins." in user.page.engine.note.text())


def test_retry_hides_all_that_gives_the_answer_away(user):
    user.paste(BLUNDERS)
    user.press("N", "R")
    page = user.page
    user.wait(lambda: user.words.startswith("Black to move"))
    assert not any(part.isVisible() for part in (page.graph, page.engine, page.summary))
    assert page.board.scene.arrows == ((chess.D8, chess.H4, "played"),)
    assert (page.board.scene.label, page.board.orientation) == (None, chess.BLACK)
    user.drag(page.board, "d8", "g5")
    user.wait(lambda: user.words.startswith("3...Qg5 is a Howler"))
    user.wait(lambda: page.board.scene.board.piece_at(chess.G5) == chess.Piece.from_symbol("N"))
    user.wait(lambda: not page.board.locked)
    user.button("Show the answer")
    assert user.words.startswith("The answer is") and "The game went 3...Qh4, which allowed 4.Nxh4." in user.words
    assert "Now" not in user.words
    user.press("Esc", "Esc")
    assert page.graph.isVisible() and (user.position, page.board.orientation) == (6, chess.WHITE)


def test_a_line_that_follows_the_game_skips_no_move_and_esc_returns_to_where_it_was_left(user):
    user.paste("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0")
    user.press("End", "Left", "1")
    assert user.position == 7
    user.paste("1. e4 e5 2. Nf3 Qh4 3. a3 Qh5 *")
    user.press(*["Right"] * 5, "L")
    assert (user.line[4], user.position) == ("Nxh4", None)
    user.press("Esc")
    assert user.position == 5


def test_a_check_of_the_verdicts_shows_its_progress_on_any_move_and_can_be_stopped(user, monkeypatch):
    monkeypatch.setattr("chessrank_desktop.app.review.checks.DEPTH", 60)
    user.paste(BLUNDERS)
    user.wait(lambda: user.session.findings.checks.verdicts)
    user.press("N", "Shift+D")
    assert user.page.status.isVisible() and user.page.status.text.text().startswith("Checked 0 of")
    user.button("Stop", user.page.status)
    assert not user.page.status.isVisible() and user.complete


def test_the_title_follows_the_game_that_is_played_out(user):
    user.paste(BLUNDERS)
    user.press("O", "M")
    user.type(user.page.move_field, "e4")
    user.press("Return")
    user.button("Resign")
    assert user.window.windowTitle().startswith("You – ")
