import chess
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QInputMethodEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from chessrank_desktop.app.board.scene import Ink
from chessrank_desktop.system.settings import save_settings
from chessrank_desktop.ui.dialogs.dialog import Dialog
from chessrank_desktop.ui.kit.widgets import Field
from tests.support.chess_data import BLUNDERS, OPERA

RIGHT_BUTTON = Qt.MouseButton.RightButton


def write(user, text):
    """As an input method does, since a keyboard has no key for most letters."""
    event = QInputMethodEvent()
    event.setCommitString(text)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def note_blocks(user):
    return [block for block in user.page.moves.cells.blocks if getattr(block.row, "node", None)]


def right_click(user, node):
    viewport, point = user.page.moves.viewport(), user.page.moves.rect_of(node).center().toPoint()
    QApplication.sendEvent(
        viewport, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, viewport.mapToGlobal(point))
    )
    return user.wait(QApplication.activePopupWidget)


def test_a_note_is_typed_in_place_and_is_there_after_a_restart(launch):
    user = launch()
    user.paste(BLUNDERS)
    user.press("Right", "C")
    QTest.keyClicks(QApplication.focusWidget(), "for a draw")
    user.press("Left", "Backspace", "Home", "Del", "Return", "Right")
    assert user.position == 2 and not user.page.moves.editor.isVisible()
    user.window.close()
    again = launch()
    again.paste(BLUNDERS)
    assert [block.row.text for block in note_blocks(again)] == ["or a drw"]


def test_notes_in_any_script_and_of_any_length_are_shown_whole(user):
    user.paste(BLUNDERS)
    texts = ["שלום עולם", "这是一步好棋" * 30, "word " * 900 + "end"]
    for text in texts:
        user.press("Right", "C")
        write(user, text)
        user.press("Esc")
    blocks = note_blocks(user)
    assert [block.row.text for block in blocks] == texts
    hebrew = blocks[0].text.lineAt(0)
    assert hebrew.cursorToX(0)[0] > hebrew.cursorToX(8)[0] > blocks[0].rect.width() / 2
    for block in blocks:
        lines = [block.text.lineAt(index) for index in range(block.text.lineCount())]
        assert sum(line.textLength() for line in lines) == len(block.row.text)
        assert all(line.naturalTextWidth() <= block.rect.width() >= 200 for line in lines)


def test_variations_are_promoted_deleted_and_brought_back_by_menu_and_by_key(user):
    user.paste(BLUNDERS)
    game = user.session.game
    for squares in (("d2", "d4"), ("c2", "c4")):
        user.press("Home")
        user.drag(user.page.board, *squares)

    def order():
        return [game.san(node) for node in game.tree.variations]

    user.wait(lambda: all(user.page.moves.moves.marks.get(node) for node in game.tree.variations))
    user.press("Ctrl+Up")
    assert order() == ["e4", "c4", "d4"]
    user.menu(right_click(user, game.tree.variations[2]), "Delete from here")
    assert order() == ["e4", "c4"] and user.position == 0
    user.press("Ctrl+Z")
    assert order() == ["e4", "c4", "d4"] and user.line == ("d4",)
    user.press("Ctrl+Z", "Ctrl+Shift+Z", "Alt+3")
    assert order() == ["e4", "c4", "d4"] and game.cursor.nags == {3}


def test_arrows_and_rings_are_drawn_with_the_right_button_in_lichess_colours(user):
    user.paste("1. e4 {[%cal Yd2d4]} e5 *")
    user.press("Right", "A")
    board = user.page.board
    user.drag(board, "g1", "f3", RIGHT_BUTTON)
    user.drag(board, "f7", "f7", RIGHT_BUTTON, Qt.KeyboardModifier.ShiftModifier)
    user.drag(board, "b1", "c3", RIGHT_BUTTON, Qt.KeyboardModifier.AltModifier)
    user.drag(board, "g1", "f3", RIGHT_BUTTON)
    assert set(board.scene.arrows) == {
        (chess.D2, chess.D4, Ink.YELLOW),
        (chess.F7, chess.F7, Ink.RED),
        (chess.B1, chess.C3, Ink.BLUE),
    }
    user.press("Ctrl+Shift+C")
    user.wait(lambda: "[%csl Rf7][%cal Yd2d4,Bb1c3]" in QApplication.clipboard().text())


def test_a_game_is_entered_from_a_scoresheet_and_reviewed(user):
    user.button("Enter a game")
    assert user.page.entry.isVisible() and not user.page.summary.isVisible()
    for san in ("e4", "e5", "Qh5", "Nc6", "Bc4", "g6", "", "Nf6", "Qxf7#"):
        user.type(user.page.move_field, san)
        user.press("Return" if san else "Ctrl+Z")
    user.type(user.page.entry.form.fields["Black"], 'Bob "the rook"')
    user.button("Review this game")
    user.wait(lambda: user.complete)
    assert (user.page.top.player.name, user.session.current.record.result) == ('Bob "the rook"', "1-0")
    assert user.session.review.latest.review.verdicts[5].label == "blunder" and user.page.summary.isVisible()


def test_an_export_never_replaces_the_open_file_of_many_games_and_asks_about_another(user, tmp_path):
    many = f"{BLUNDERS}\n{OPERA.read_text(encoding='utf-8')}"
    for name in ("open.pgn", "other.pgn"):
        (tmp_path / name).write_text(many, encoding="utf-8")
    user.window.open_file(tmp_path / "open.pgn")
    user.wait(lambda: user.complete and not user.window.loader.reading)
    user.press("Ctrl+S")
    user.pick_file(tmp_path / "open.pgn", replacing=True)
    user.wait(lambda: "was not replaced" in user.message)
    user.press("Ctrl+S")
    user.pick_file(tmp_path / "other.pgn", replacing=True)
    user.wait(lambda: (dialog := QApplication.activeModalWidget()) and dialog.windowTitle().startswith("Export"))
    assert all((tmp_path / name).read_text(encoding="utf-8") == many for name in ("open.pgn", "other.pgn"))
    user.button("Replace it anyway")
    user.wait(lambda: "Saved" in user.message)
    assert "Morphy" not in (tmp_path / "other.pgn").read_text(encoding="utf-8")


def test_the_wheel_steps_autoplay_goes_on_by_itself_and_captures_are_shown(user, monkeypatch):
    monkeypatch.setattr("chessrank_desktop.app.review.modes.browse._AUTOPLAY_MS", 5)
    user.paste(BLUNDERS)
    middle, nothing = QPointF(user.page.board.mapTo(user.page, QPoint(99, 99))), Qt.KeyboardModifier.NoModifier
    turn = QWheelEvent(
        middle, middle, QPoint(), QPoint(0, -240), Qt.MouseButton.NoButton, nothing, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(user.page, turn)
    assert user.position == 2
    user.press("P")
    user.wait(lambda: user.position == 14)
    assert ("".join(piece.symbol() for piece in user.page.bottom.taken), user.page.bottom.lead) == ("pbq", 4)


def test_a_piece_slides_but_not_under_a_held_key_or_with_the_setting_off(user, monkeypatch):
    clock = [100.0]
    monkeypatch.setattr("chessrank_desktop.ui.board.view.monotonic", lambda: clock[0])
    user.paste(BLUNDERS)
    slide, slides = user.page.board.slide, []
    for seconds, animation in ((1, True), (0.03, True), (1, False)):
        clock[0] += seconds
        user.window.services.change(animation=animation)
        user.press("Right")
        slides.append(slide.origins)
    assert slides == [{chess.E4: chess.E2}, {}, {}]


def test_a_note_ends_when_another_tab_is_shown(user):
    user.paste(BLUNDERS)
    user.press("Right", "C")
    write(user, "mine")
    user.press("Ctrl+3", "Ctrl+2")
    assert not user.page.moves.editor.isVisible() and [block.row.text for block in note_blocks(user)] == ["mine"]


def test_several_typed_moves_are_played_in_turn_even_after_guessing(launch):
    save_settings(guess_first=True)
    user = launch()
    user.paste(BLUNDERS)
    user.press("Esc", "M")
    user.type(user.page.move_field, "1.d4 d5 2. c4 Ke5 Nf3")
    user.press("Return")
    assert (user.line, user.page.move_field.text()) == (("d4", "d5", "c4"), "Ke5 Nf3")


def test_the_move_field_keeps_the_keys_while_the_opponent_thinks(user):
    user.paste(BLUNDERS)
    user.press("O", "M")
    for move, plies in (("a3", 2), ("Nf3", 4)):
        QTest.keyClicks(QApplication.focusWidget(), move)
        user.press("Return")
        user.wait(lambda plies=plies: len(user.line) == plies)
    assert user.line[::2] == ("a3", "Nf3")


def test_the_move_field_says_which_moves_a_word_can_mean_and_leaves_m_to_the_page(user):
    user.paste(BLUNDERS)
    user.type(user.page.move_field, "d4 d5 Nf3 Nf6")
    user.press("Return", "M")
    assert user.page.move_field.text() == ""
    user.type(user.page.move_field, "Nd2")
    user.press("Return")
    assert "Nd2 could mean Nfd2 or Nbd2." in QToolTip.text()


def test_the_details_of_a_game_are_edited_in_a_dialog(user):
    user.paste(BLUNDERS)
    user.press("Ctrl+E")
    dialog = user.dialog(Dialog)
    [event] = [each for each in dialog.findChildren(Field) if each.accessibleName() == "Event"]
    user.type(event, "Club night")
    user.button("Close", dialog)
    assert user.session.current.record.tags["Event"] == "Club night"
