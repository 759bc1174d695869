"""Drives the window with real key and mouse events."""

import threading

import chess
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeySequence, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPushButton

from chessrank_desktop.app.work.dispatch import main_dispatcher
from chessrank_desktop.ui.app import create_window
from chessrank_desktop.ui.review.coach_card import CoachCard

TIMEOUT_MS = 90_000
LEFT = Qt.MouseButton.LeftButton


def let_it_draw():
    QApplication.sendPostedEvents(None, QEvent.Type.User)


class User:
    def __init__(self, qtbot, folder, flags, file=None):
        self.qtbot, self.folder = qtbot, folder
        self.window = create_window({name: value for name, value in flags.items() if value}, file)
        self.window.resize(1366, 730)
        self.window.show()
        self.activate()

    @property
    def page(self):
        analysis = vars(self.window).get("analysis")
        return analysis if analysis and analysis.isVisible() else self.window.review

    @property
    def session(self):
        return self.page.session

    @property
    def line(self):
        """The moves that lead to the position on the board."""
        return self.session.game.line(self.session.game.cursor).sans

    @property
    def position(self):
        """None in a variation."""
        return self.session.game.position(self.session.game.cursor)

    @property
    def complete(self):
        return self.session.review.complete and not self.session.review.running

    @property
    def words(self):
        """What the coach says on the page that is shown."""
        [card] = [card for card in self.window.findChildren(CoachCard) if card.isVisible()]
        return " ".join(
            f"{card.headline.text()} {QTextDocumentFragment.fromHtml(card.text.text()).toPlainText()}".split()
        )

    @property
    def message(self):
        return (self.window.toast if self.window.toast.isVisible() else self.window.banner.text).text()

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=TIMEOUT_MS)
        let_it_draw()
        return condition()

    def settle(self):
        """Waits until all work has ended, and the window has heard of it."""
        while True:
            self.wait(lambda: not self.window.services.runner.busy)
            heard = threading.Event()
            main_dispatcher().deliver(heard.set)
            self.wait(heard.is_set)
            if not self.window.services.runner.busy:
                return

    def activate(self, window=None):
        window = window or self.window
        window.activateWindow()
        self.wait(window.isActiveWindow)

    def press(self, *keys):
        def blocked():
            return QApplication.activeModalWidget() or QApplication.activePopupWidget()

        if not blocked():
            self.window.activateWindow()
            self.wait(lambda: self.window.isActiveWindow() or blocked())  # Background work may open a dialog.
        for key in keys:
            combination = QKeySequence(key)[0]
            target = QApplication.activePopupWidget() or QApplication.focusWidget() or self.window
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            let_it_draw()

    def type(self, field, text):
        field.setFocus()
        QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, text)
        let_it_draw()

    def click(self, widget, point=None):
        QApplication.processEvents()
        assert widget.isVisible() and widget.isEnabled()
        QTest.mouseClick(widget, LEFT, pos=QPointF(point or widget.rect().center()).toPoint())
        let_it_draw()

    def button(self, text, within=None):
        def visible():
            buttons = (within or self.window).findChildren(QPushButton)
            return [
                each
                for each in buttons
                if each.isVisible() and each.isEnabled() and each.text().strip().startswith(text)
            ]

        self.click(self.wait(visible)[0])

    def click_row(self, view, row):
        self.click(view.viewport(), view.visualRect(view.model().index(row, 0)).center())

    def click_move(self, node):
        self.click(self.page.moves.viewport(), self.page.moves.rect_of(node).center())

    def click_squares(self, board, *names):
        for name in names:
            self.click(board, board.square_rect(chess.parse_square(name)).center())

    def drag(self, board, origin, target, button=LEFT, held=Qt.KeyboardModifier.NoModifier):
        start, end = (board.square_rect(chess.parse_square(name)).center().toPoint() for name in (origin, target))
        QTest.mousePress(board, button, held, pos=start)
        QTest.mouseMove(board, end)
        QTest.mouseRelease(board, button, held, pos=end)
        let_it_draw()

    def menu(self, button, text):
        menu = button.menu() if isinstance(button, QPushButton) else button
        menu.popup(self.window.mapToGlobal(self.window.rect().center()))
        [action] = [action for action in menu.actions() if action.text().startswith(text)]
        self.click(menu, menu.actionGeometry(action).center())

    def dialog(self, kind):
        dialog = self.wait(lambda: [each for each in self.window.findChildren(kind) if each.isVisible()])[-1]
        self.activate(dialog)
        return dialog

    def pick_file(self, path, *, replacing=False):
        dialog = self.dialog(QFileDialog)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, replacing)
        field = dialog.findChild(QLineEdit, "fileNameEdit")
        self.type(field, "")
        field.insert(str(path))  # As if pasted. Letter by letter, Qt may leave a folder on the way selected too.
        QTest.keyClick(field, Qt.Key.Key_Return)

    def paste(self, text, *, finish=True):
        """Waits for the game to open, and unless told otherwise for its review."""
        QApplication.clipboard().setText(text)
        is_fen = text.count("/") == 7 and "[" not in text
        session = (self.window.analysis if is_fen else self.window.review).session
        before = session.game
        self.press("Ctrl+V")
        self.wait(lambda: session.game is not before)
        if finish:
            self.wait(lambda: (self.complete or self.session.game.entering) and not self.window.loader.reading)
