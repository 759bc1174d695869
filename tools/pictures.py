"""Draws the manual's pictures, from sample games in an empty home.

python -m tools.pictures docs/pictures           the manual's
python -m tools.pictures FOLDER --all [PART...]  every screen, light and dark and in two sizes, to criticise

Maia played both sides of the sample games, at level 1200, from given openings. Set CHESSRANK_MAIA to show its remarks.
"""

import argparse
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

import chess
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from chessrank_desktop.app.games.picks import Pick
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.scoring.label import ERRORS, Label
from chessrank_desktop.ui.app import create_window
from chessrank_desktop.ui.dialogs.downloads import MaiaDialog, TablesDialog
from chessrank_desktop.ui.dialogs.keys import KeysDialog
from chessrank_desktop.ui.dialogs.settings import SettingsDialog
from chessrank_desktop.ui.library.versions import VersionsDialog
from chessrank_desktop.ui.review.board_page import BoardPage
from chessrank_desktop.ui.top_bar import Tab
from chessrank_desktop.ui.window import MainWindow
from tools.waiting import wait_until

_SAMPLES = Path(__file__).with_name("sample_games.pgn")
_PLAYER = "Sample player"
_SHOWN = 2
"""The sample game that is opened, by its id in the library."""
_SIZES = ((1366, 768), (1920, 1080))
_QUIET_SECONDS = 0.6
"""One piece of work can start the next after a pause."""
_LAYOUT_MS = 200
_PROMOTING = "8/1P3k2/8/8/8/8/5K2/6r1 w - - 0 50"
_IN_THE_MANUAL = {"error": "review", "walk-ask": "walk-through"} | {
    name: name for name in ("analysis", "home", "report", "openings")
}


def _settle(window: MainWindow) -> None:
    last_busy = time.monotonic()

    def quiet() -> bool:
        nonlocal last_busy
        if window.services.runner.busy:
            last_busy = time.monotonic()
        return time.monotonic() - last_busy > _QUIET_SECONDS

    wait_until(quiet)


def _save(window: MainWindow, path: Path) -> None:
    """With any dialog over it."""
    window.banner.hide()
    window.toast.hide()
    QTest.qWait(_LAYOUT_MS)
    shot = window.grab()
    with QPainter(shot) as painter:
        for dialog in filter(QDialog.isVisible, window.findChildren(QDialog)):
            painter.fillRect(shot.rect(), Qt.BrushStyle.Dense4Pattern)
            painter.drawPixmap(shot.rect().center() - dialog.rect().center(), dialog.grab())
    shot.save(str(path))


def _shrink(path: Path) -> None:
    """With a palette, the file is a third of the size."""
    with Image.open(path) as picture:
        small = picture.convert("RGB").quantize(dither=Image.Dither.NONE)
    small.save(path, optimize=True)


def _click(page: BoardPage, *squares: chess.Square) -> None:
    for square in squares:
        QTest.mouseClick(page.board, Qt.MouseButton.LeftButton, pos=page.board.square_rect(square).center().toPoint())


def _pages(window: MainWindow, _game: int) -> Iterator[str]:
    for tab in (Tab.HOME, Tab.PRACTICE, Tab.LIBRARY):
        window.top.tabs.choose(tab)
        yield tab.name.lower()
    window.library.filters.unfold.click()
    yield "library-filters"
    window.top.tabs.choose(Tab.REPORT)
    yield "report"
    view = window.report.view
    view.more.click()
    for page in range(1, 4):
        view.area.verticalScrollBar().setValue(page * view.area.height())
        yield f"report-further-{page}"


def _openings(window: MainWindow, _game: int) -> Iterator[str]:
    window.show_openings(MoveList((chess.Move.from_uci("e2e4"),)), chess.WHITE)
    yield "openings-new"
    window.openings.model.draft()
    yield "openings"
    window.openings.main.click()
    yield "drill"
    window.openings.drill_session.press("H")
    yield "drill-hint"
    window.openings.drill_session.press("Esc")


def _review(window: MainWindow, game: int) -> Iterator[str]:
    page, session = window.review, window.session
    window.open_game(Pick(game))
    wait_until(lambda: session.review.complete)
    yield "story"
    assert session.review.scored
    errors = [each for each in session.review.scored.moves_of(session.bottom) if each.merit in ERRORS]
    worst = max(errors, key=lambda each: each.loss).ply
    session.choose_position(worst + 1)
    yield "error"
    session.press("Left")
    session.game.write_note(session.game.cursor, "I saw this coming, but thought that my attack was faster.")
    yield "note"
    session.game.undo()
    session.choose_position(worst + 1)
    page.summary.more.click()
    yield "figures"
    page.summary.more.click()
    for index, name in enumerate(("moments", "engine", "explorer", "levels"), 1):
        page.tabs.choose(index)
        yield name
    page.tabs.choose(0)
    session.press("Space")
    max(session.view.agenda[:-1], key=lambda each: list(Label).index(each.badge or Label.BEST)).go()
    yield "walk-ask"
    session.press("Space")
    yield "walk-answer"
    session.mode.play(next(iter(session.scene.board.legal_moves)))
    yield "walk-try"
    session.view.agenda[-1].go()
    yield "walk-lesson"
    session.press("Esc")
    session.press("R")
    yield "retry"
    session.press("Esc")
    window.open_line(session.game.main.until(13), chess.WHITE)
    yield "analysis"
    window.open_line(MoveList(start_fen=_PROMOTING), chess.WHITE)
    _settle(window)
    _click(window.analysis, chess.B7, chess.B8)
    yield "promotion"


def _training(window: MainWindow, _game: int) -> Iterator[str]:
    window.show_practice()
    _settle(window)
    window.practice.puzzles.buttons[0].click()
    yield "puzzle"
    window.training.press("A")
    yield "puzzle-answer"
    window.training.press("Esc")
    yield "puzzles-end"
    for index, (name, card) in enumerate(
        (("convert", window.practice.positions), ("ending", window.practice.endings)), 1
    ):
        window.show_practice()
        window.practice.tabs.choose(index)
        yield f"practice-{name}"
        card.buttons[0].click()
        yield name
    window.enter_game(MoveList())
    yield "entry"


def _dialogs(window: MainWindow, game: int) -> Iterator[str]:
    services = window.services
    (settings := SettingsDialog(window, services)).open()
    for index in range(len(settings.tabs.buttons)):
        settings.tabs.choose(index)
        yield f"settings-{index + 1}"
    settings.reject()
    dialogs: dict[str, Callable[[], object]] = {
        "get-games": window.opener.fetch,
        "set-up": window.opener.set_up,
        "keys": lambda: KeysDialog(window).open(),
        "maia": lambda: MaiaDialog(window, services).open(),
        "tables": lambda: TablesDialog(window, services).open(),
        "versions": lambda: VersionsDialog(window, services, game, window.open_game).open(),
    }
    for name, show in dialogs.items():
        show()
        yield name
        for dialog in window.findChildren(QDialog):
            dialog.reject()


_PARTS = {part.__name__[1:]: part for part in (_pages, _openings, _review, _training, _dialogs)}


def _states(window: MainWindow, options: argparse.Namespace) -> Iterator[str]:
    if not options.home:
        yield "first-launch"
        window.services.change(player=_PLAYER, folders=(str(_SAMPLES.parent),))  # It is read and reviewed at once.
        _settle(window)
    for name in ("pages", "openings", "review") if options.all is None else options.all or _PARTS:
        yield from _PARTS[name](window, options.game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--all", nargs="*", choices=_PARTS)
    parser.add_argument("--home", type=Path, help="a copy of this home is shown, in place of the samples")
    parser.add_argument("--game", type=int, default=_SHOWN, help="the id of the game to open")
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    options.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHESSRANK_HOME"] = home
        if options.home:
            shutil.copytree(options.home, home, dirs_exist_ok=True)
        _app = QApplication([])
        window = create_window({})
        window.services.change(animation=False, sounds=False, theme="light")
        window.resize(*_SIZES[0])
        window.show()
        for name in _states(window, options):
            _settle(window)
            if options.all is not None:
                for theme, size in product(("dark", "light"), reversed(_SIZES)):
                    window.services.change(theme=theme)
                    window.resize(*size)
                    _save(window, options.folder / f"{name}-{theme}-{size[0]}.png")
            elif name in _IN_THE_MANUAL:
                _save(window, path := options.folder / f"{_IN_THE_MANUAL[name]}.png")
                _shrink(path)
        window.close()


if __name__ == "__main__":
    main()
