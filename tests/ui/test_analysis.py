import json

import chess
import pytest
from PySide6.QtWidgets import QApplication

from chessrank_desktop.ui.board.view import Ink
from chessrank_desktop.ui.dialogs.downloads import TablesDialog
from chessrank_desktop.ui.dialogs.setup import SetupDialog
from tests.support.chess_data import BLUNDERS
from tests.support.releases import serve_tables

ENDING = '[FEN "8/4k3/8/8/4K3/4P3/8/8 w - - 0 60"]\n\n60. Kd4 Kd6 *'


def test_a_dragged_move_opens_a_side_line_and_esc_returns(user):
    user.paste(BLUNDERS)
    review, page = user.session.review, user.page
    user.press(*["Right"] * 4)
    user.drag(page.board, "f1", "a6")
    user.wait(lambda: page.board.scene.label)
    assert page.verdict.headline.text() == "3.Ba6 is a Howler" and "bishop on a6" in page.verdict.text.text()
    user.wait(lambda: page.engine.lines[2].words)
    user.click(page.engine.lines[0], page.engine.lines[0].word_rects()[1].center())
    assert (user.session.branch, user.session.position, user.session.line.sans[5][-3:]) == (4, 7, "xa6")
    user.press("Right", "Esc")
    assert (user.session.position, user.session.in_side_line, user.session.review) == (4, False, review)
    user.click_squares(page.board, "f1", "c4")
    assert (user.session.position, user.session.in_side_line) == (5, False)
    user.drag(page.board, "a7", "a3")
    user.press("M")
    user.type(page.move_field, "nf6")
    user.press("Return")
    assert user.session.line.sans[5:] == ("Nf6",)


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
    assert user.session.line.sans == (san,)


def test_promotion_asks_for_the_piece(user):
    user.paste("7k/P6p/8/8/8/8/8/K7 w - - 0 1")
    user.drag(user.page.board, "a7", "a8")
    menu = user.wait(QApplication.activePopupWidget)
    user.click(menu, menu.actionGeometry(menu.actions()[-1]).center())
    assert user.session.line.sans == ("a8=N",)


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
    assert "Black has no king and a pawn stands" in dialog.fault.text()
    assert not user.window.services.backend.reviewer.pids
    user.button("Start", dialog)
    user.click_squares(dialog.board, "e2", "e4")
    user.button("Analyse", dialog)
    user.wait(lambda: user.page.engine.lines[2].words)
    assert user.session.board.board_fen() == "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR"


def test_what_go_deeper_found_is_there_on_coming_back(user, monkeypatch):
    monkeypatch.setattr("chessrank_desktop.ui.review.analyst.DEPTH", 12)
    user.paste(BLUNDERS)
    user.press("N", "D")
    note = user.wait(lambda: user.page.analyst.went_deeper and user.page.engine.note.text())
    user.press("Left")
    assert not user.page.engine.note.text()
    user.press("Right")
    assert user.page.engine.note.text() == note and note.startswith("At depth 12")
    assert Ink.BETTER in [arrow.ink for arrow in user.page.board.scene.arrows]


def test_esc_leaves_the_move_box_before_it_leaves_the_side_line(user):
    user.paste(BLUNDERS)
    user.press("M")
    user.type(user.page.move_field, "h4")
    user.press("Return", "Esc")
    assert user.session.in_side_line and not user.page.move_field.hasFocus()
    user.press("Esc")
    assert not user.session.in_side_line


def test_go_deeper_can_be_stopped(user):
    user.paste(BLUNDERS)
    user.press("Right", "D")
    user.wait(lambda: user.page.analyst.answer)
    user.press("Esc")
    assert user.page.engine.deeper.text() == "Go deeper" and not user.page.analyst.answer.done
    assert user.page.engine.note.text() == "Stopped before 1.e4 could be judged again."


def test_go_deeper_offers_the_tables_and_then_uses_them_without_changing_a_score(user, server, syzygy):
    serve_tables(server, syzygy)
    user.paste(ENDING)
    review, accuracy, engine = user.session.review, user.page.summary.accuracy[chess.WHITE].text(), user.page.engine
    user.press("Right", "D")
    user.wait(lambda: "KPvK.rtbw is missing" in engine.note.text() and "At depth 22" in engine.note.text())
    assert not server.requests
    user.button("Download Syzygy")
    dialog = user.dialog(TablesDialog)
    user.button("Download", dialog)
    user.button("Close", dialog)
    user.wait(lambda: "This turned a win into a draw; only" in engine.note.text())
    assert engine.table.count() == user.session.board.legal_moves.count()
    assert (user.session.review, user.page.summary.accuracy[chess.WHITE].text()) == (review, accuracy)
    user.click_row(engine.table, 0)
    user.wait(lambda: user.session.position == 2)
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
    user.wait(lambda: "White wins (DTZ: 3 half-moves to" in user.page.engine.note.text())


def test_retry_hides_the_answer_and_passes_any_good_move(user):
    user.paste(BLUNDERS)
    user.press("N", "R")
    retry = user.window.workspace.retry
    assert not user.page.isVisible() and (retry.board.scene.arrows, retry.board.scene.label) == ((), None)
    assert (retry.task.text(), retry.board.orientation) == ("Black to move", chess.BLACK)
    user.drag(retry.board, "d8", "g5")
    user.wait(lambda: retry.headline.text() == "3...Qg5 is a Howler")
    assert retry.feedback.text().endswith("Try again.") and "Best" not in retry.feedback.text()
    user.wait(lambda: not retry.board.locked)
    user.press("H")
    assert retry.board.scene.ring == retry.puzzle.answer.from_square
    user.click_squares(retry.board, *(("f8", "e7") if retry.puzzle.answer.uci() != "f8e7" else ("b8", "c6")))
    user.wait(lambda: retry.feedback.text().startswith("Solved."))
    assert retry.fault.text() == "The game's Qh4: It hangs the queen to Nxh4."
    first = retry.puzzle
    user.press("N", "M")
    user.type(retry.field, "Kh8")
    user.press("Return", "Esc")
    assert retry.isVisible() and not retry.field.text() and not retry.fault.text()
    user.press("A")
    assert retry.puzzle.ply > first.ply and retry.puzzle.board.turn == chess.BLACK
    assert retry.headline.text().startswith("The answer is") and retry.board.scene.arrows[0].ink is Ink.BETTER
    user.press("Esc")
    assert user.page.isVisible() and user.session.position == retry.puzzle.ply + 1


def test_a_game_is_entered_from_a_scoresheet_and_reviewed(user):
    user.paste(chess.STARTING_FEN)
    assert user.page.entry.isVisible() and not user.page.summary.isVisible()
    for san in ("e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7#"):
        user.type(user.page.move_field, san)
        user.press("Return")
    user.press("Left", "Left")
    user.type(user.page.move_field, "g6")
    user.press("Return")
    assert user.session.listed.moves.sans[-1] == "g6" and "Ctrl+Z" in user.message
    user.press("Ctrl+Z")
    assert (user.session.listed.moves.sans[-1], user.session.position) == ("Qxf7#", 5)
    user.type(user.page.entry.names["Black"], 'Bob "the rook"')
    user.button("Review these moves")
    user.wait(lambda: user.session.has_game and user.session.complete)
    assert (user.session.game.player(chess.BLACK), user.session.game.result) == ('Bob "the rook"', "1-0")
    assert user.session.review.verdicts[5].label == "blunder" and user.page.summary.isVisible()
    assert user.wait(lambda: user.window.services.database.read("SELECT id FROM games"))


def test_a_position_without_a_game_keeps_and_lists_the_moves_entered(user):
    user.paste(chess.STARTING_FEN)
    user.click_squares(user.page.board, "e2", "e4", "e7", "e5", "g1", "f3")
    user.press("Home", "Esc", "Right")
    assert (user.session.position, [cell.text for cell in user.page.moves.cells.moves]) == (1, ["e4", "e5", "Nf3"])
    user.click(user.page.moves.viewport(), user.page.moves.cells.moves[2].rect.center())
    user.wait(lambda: user.page.analyst.searching)
    user.press("Esc", "Ctrl+Shift+C")
    assert (user.session.position, user.page.analyst.searching) == (3, False)
    user.wait(lambda: "1. e4 e5 2. Nf3" in QApplication.clipboard().text())


def test_a_line_that_follows_the_game_skips_no_move_and_esc_returns_to_where_it_was_left(user):
    user.paste("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0")
    user.press("End", "Left", "1")
    assert (user.session.position, user.session.in_side_line) == (7, False)
    user.paste("1. e4 e5 2. Nf3 Qh4 3. a3 Qh5 *")
    user.press(*["Right"] * 5, "L")
    assert (user.session.line.sans[4], user.session.branch) == ("Nxh4", 4)
    user.press("Esc")
    assert (user.session.position, user.session.in_side_line) == (5, False)
