from itertools import product

import chess
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QPushButton,
    QScrollArea,
    QWidget,
)

from chessrank_desktop.app.board.view import Speech
from chessrank_desktop.ui.board.palette import PALETTES
from chessrank_desktop.ui.dialogs.downloads import OpeningsDialog, StockfishDialog, TablesDialog
from chessrank_desktop.ui.dialogs.fetch import FetchDialog
from chessrank_desktop.ui.dialogs.settings import SettingsDialog
from chessrank_desktop.ui.dialogs.setup import SetupDialog
from chessrank_desktop.ui.kit import theme
from chessrank_desktop.ui.kit.widgets import Field
from tests.support.chess_data import BLUNDERS


def contrast(first, second):
    def luminance(name):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(name).getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted(map(luminance, (first, second)))
    return lighter / darker


@pytest.mark.parametrize("colors", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_text_meets_wcag_aa(colors):
    inks = (colors.text, colors.dim, colors.accent, colors.fault, colors.good)
    pairs = [*product(inks, (colors.page, colors.card, colors.raised, colors.selected, colors.notice, colors.own))]
    pairs += [(colors.on_accent, colors.accent), (colors.white_side, colors.black_side), (colors.text, colors.line)]
    pairs += [pair for each in PALETTES.values() for pair in ((each.on_dark, each.dark), (each.on_light, each.light))]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_every_control_has_a_name_and_every_button_takes_the_keyboard(user):
    user.paste(BLUNDERS)
    user.press("N", "R", "Esc", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+6")
    for dialog in (SettingsDialog, FetchDialog, TablesDialog, OpeningsDialog):
        dialog(user.window, user.window.services)
    SetupDialog(user.window, chess.Board())
    widgets = user.window.findChildren(QWidget)
    inner = {
        child
        for each in widgets
        if isinstance(each, QComboBox | QAbstractSpinBox)
        for child in each.findChildren(QWidget)
    }
    controls = [each for each in widgets if each.focusPolicy() != Qt.FocusPolicy.NoFocus and each not in inner]
    names = {
        each: each.accessibleName() or QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name)
        for each in controls
    }
    assert len(controls) > 100 and [each.parent() for each, name in names.items() if not name.strip()] == []
    buttons = [each for each in controls if isinstance(each, QAbstractButton)]
    assert [each for each in buttons if not each.focusPolicy().value & Qt.FocusPolicy.TabFocus.value] == []


def laid_out(user):
    """No work is left, and Qt has placed every widget. A layout can ask for its parent's, so each depth has a turn."""
    user.settle()
    places = None
    while places != (places := [each.geometry() for each in user.window.findChildren(QWidget)]):
        QApplication.sendPostedEvents()
        QApplication.processEvents()


def tab_round(user):
    """What the Tab key reaches, until it comes back to where it began."""
    reached = []
    while not reached or QApplication.focusWidget() is not reached[0]:
        reached += [QApplication.focusWidget()]
        user.press("Tab")
        assert len(reached) < 200, reached[-6:]
    return reached


def unreached(user, within):
    """A button of a group counts if the Tab key reaches the group, where the arrow keys take over."""
    user.press("Tab")
    reached = tab_round(user)
    groups = {each.group() for each in reached if isinstance(each, QAbstractButton)} - {None}
    kinds = (QPushButton, QCheckBox, QComboBox, QAbstractSpinBox, Field)
    shown = [each for kind in kinds for each in within.findChildren(kind) if each.isVisible() and each.isEnabled()]
    assert shown
    grouped = [each for group in groups for each in group.buttons()]
    return [each.accessibleName() or each.text() for each in shown if each not in reached + grouped]


def test_the_tab_key_reaches_the_first_page_and_its_banner(launch):
    user = launch(engine="no-such-engine")
    user.wait(user.window.banner.isVisible)
    assert unreached(user, user.window) == []


@pytest.mark.parametrize(
    "kind", [SettingsDialog, FetchDialog, TablesDialog, OpeningsDialog, StockfishDialog, SetupDialog]
)
def test_the_tab_key_reaches_every_control_of_a_dialog(user, server, kind):
    dialog = kind(user.window, chess.Board() if kind is SetupDialog else user.window.services)
    dialog.open()
    user.activate(dialog)
    assert unreached(user, dialog) == []


def test_the_tab_key_reaches_every_button_of_every_tab(user):
    user.paste(f"{BLUNDERS}\n\n{BLUNDERS}")
    for key in ("Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+6"):
        user.press(key)
        laid_out(user)
        user.press("Tab")
        reached = tab_round(user)
        shown = [each for each in user.window.findChildren(QPushButton) if each.isVisible() and each.isEnabled()]
        assert len(shown) > 6 and [each.text() for each in shown if each not in reached] == []


def test_space_chooses_a_tab_and_leaves_one_chosen(user):
    user.paste(BLUNDERS)
    tabs = user.page.tabs.buttons
    tabs[0].setFocus()
    user.press("Tab", "Space", "Space")
    assert user.page.moments.isVisible() and [tab.isChecked() for tab in tabs] == [False, True, *[False] * 4]


def test_everything_fits_at_1366_by_768(user):
    user.paste(BLUNDERS)
    user.press("N")
    page = user.page
    laid_out(user)
    assert user.window.size().toTuple() == (1366, 730) and page.board.width() == page.board.height() >= 600
    for part in (
        page.board,
        page.graph,
        page.coach.headline,
        page.moves.viewport(),
        page.summary.accuracy[chess.BLACK],
    ):
        assert part.visibleRegion().boundingRect() == part.rect()
    assert page.summary.findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_in_a_narrow_window_the_panels_take_turns_and_the_board_stays_large(launch):
    user = launch(depth=30)
    user.paste(BLUNDERS, finish=False)
    page = user.page
    user.window.resize(1024, 640)
    user.wait(lambda: page.panels.folded and page.board.width() > 350)
    assert page.coach.isVisible() and page.status.isVisible() and not page.summary.isVisible()
    user.button("Overview")
    assert page.summary.isVisible() and page.status.isVisible() and not page.moves.isVisible()
    user.press("M")
    assert page.move_field.isVisible() and page.move_field.hasFocus()
    user.window.resize(1366, 730)
    user.wait(lambda: page.summary.isVisible() and page.moves.isVisible() and page.status.isVisible())


def cut_off(user):
    """The buttons that show only in part, other than in a list that scrolls."""
    laid_out(user)
    scrolling = {each for area in user.window.findChildren(QScrollArea) for each in area.findChildren(QPushButton)}
    shown = [each for each in user.window.findChildren(QPushButton) if each.isVisible() and each not in scrolling]
    return [
        each.text() or each.accessibleName()
        for each in shown
        if user.window.childAt(each.mapTo(user.window, each.rect().center())) is not each
        or each.visibleRegion().boundingRect() != each.rect()
    ]


def test_the_largest_text_hides_no_button_and_does_not_widen_the_window(user):
    user.paste(BLUNDERS)
    user.wait(lambda: user.session.review.story)
    user.window.services.change(text_size=160)
    for key in ("Home", "N", "Space", "Esc", "Ctrl+1", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+6"):
        user.press(key)
        assert (key, cut_off(user), user.window.size().toTuple()) == (key, [], (1366, 730))


def test_the_board_the_graph_and_the_way_on_keep_their_places_all_through_the_walk(user):
    def place(widget):
        return widget.isVisible() and (widget.mapTo(user.window, widget.rect().topLeft()), widget.size())

    user.paste(BLUNDERS)
    page = user.page
    laid_out(user)
    before = place(page.board), place(page.graph)
    user.button("Walk through the game")
    laid_out(user)
    on = [each for each in page.coach.buttons if each.isVisible()][-1]
    under_mouse, pressed = on.mapTo(user.window, on.rect().center()), []
    while user.session.mode.step:
        assert (place(page.board), place(page.graph)) == before and page.agenda.isVisible()
        pressed.append(user.window.childAt(under_mouse).text())
        user.click(user.window.childAt(under_mouse))
        laid_out(user)
    assert {"Show what went wrong", "What was better?", "To the lesson"} <= set(pressed)
    user.press("Esc", "N", "R")
    laid_out(user)
    assert place(page.board) == before[0]
    user.press("Esc", "B")
    user.wait(lambda: user.page.engine.lines[2].words)
    user.session.findings.shown.analyst.stop()  # The lines stay. Searching on to the end would only take time.
    laid_out(user)
    assert user.page is not page and place(user.page.board) == before[0]


def test_the_coach_card_grows_rather_than_hide_a_long_text(user):
    user.paste(BLUNDERS)
    user.press("N")
    user.settle()
    card = user.page.coach
    usual, area = card.height(), card.findChild(QScrollArea)
    card.show_speech(Speech("Long", ("A line.",) * 8), ())
    user.wait(lambda: card.height() > usual and not area.verticalScrollBar().maximum())
