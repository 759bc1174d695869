import chess
import pytest
from PySide6.QtWidgets import QApplication, QMenu

from chessrank_desktop.ui.games.shelf_list import ShelfList
from tests.support.chess_data import read
from tests.support.library import fill, opened, pgn, review
from tests.support.player import GAMES, cells

WHITE, BLACK, ACCURACY = 2, 3, 5
NOTED = pgn("1. d4 {Mein Plan: früh rochieren} d5", "Fay", "Bob", "1/2-1/2", Date="2025.12.31")


@pytest.fixture
def user(launch):
    with opened() as database:
        first, second, *_ = fill(database, *GAMES, NOTED)
        review(database, first, white=90, black=40)
        review(database, second, white=95, black=70)
    user = launch()
    user.press("Ctrl+3")
    shows(user, "Bob Dan Cat Ann Fay")
    return user


def shows(user, whites):
    table = user.window.library.table
    user.wait(lambda: cells(table, WHITE) == whites.split())


def choose(user, box, text):
    box.setFocus()
    user.press("Home", *["Down"] * box.findText(text))


def test_each_filter_narrows_the_list_and_is_there_after_a_restart(user, launch):
    filters = user.window.library.filters
    assert filters.words.isVisible() and not (filters.result.isVisible() or filters.clear.isVisible())
    user.button("Filters")
    for field, text, whites in (
        (filters.words, "2026-03-02", "Cat"),
        (filters.notes, "fruh plan", "Fay"),
        (filters.player.lineEdit(), "eve; ann", "Bob Ann"),
        (filters.opening.lineEdit(), "philidor", "Ann"),
        (filters.until, "2025", "Fay"),
        (filters.most, "50", "Ann"),
    ):
        user.type(field, text)
        shows(user, whites)
        user.button("Clear")
        shows(user, "Bob Dan Cat Ann Fay")
    choose(user, filters.result, "Lost")
    shows(user, "Dan Cat Ann")
    choose(user, filters.speed, "Rapid")
    shows(user, "Dan Ann")
    assert user.window.library.count.text() == "2 of 5 games"
    user.window.close()
    again = launch()
    again.press("Ctrl+3")
    shows(again, "Dan Ann")
    assert again.window.library.filters.unfold.text() == "Filters: 2 on"


def test_part_of_a_players_name_is_pointed_to_the_search(user):
    page = user.window.library
    user.button("Filters")
    user.type(page.filters.player.lineEdit(), "An")
    assert user.wait(lambda: page.hint.isVisible() and "full name" in page.hint.text())


def test_a_mistyped_date_is_named(user):
    user.button("Filters")
    user.type(user.window.library.filters.since, "yesterweek")
    user.wait(lambda: "“yesterweek” is not a date" in user.window.library.hint.text())


def test_the_keyboard_opens_a_game_and_steps_through_the_list(user):
    user.press("Ctrl+F", "Down", "Down", "Return")
    user.wait(lambda: user.window.windowTitle().startswith("Dan – Bob"))
    user.press("PgDown")
    user.wait(lambda: user.window.windowTitle().startswith("Cat – Bob"))
    user.press("Ctrl+3")
    table = user.window.library.table
    user.wait(lambda: cells(table, 0) == ["●", "", "", "●", "●"])
    assert table.currentIndex().row() == 2


def test_a_name_that_is_pasted_is_searched_for(user):
    QApplication.clipboard().setText("Fay")
    user.press("Ctrl+V")
    shows(user, "Fay")


def test_enter_opens_the_newest_game_at_once(user):
    user.press("Return")
    assert user.wait(lambda: user.window.windowTitle().startswith("Bob – "))


def test_the_games_that_reach_the_boards_position_open_there(user):
    user.paste("1. e4 e5 2. Bc4 Nc6 *")
    user.press("End", "Ctrl+3")
    user.button("Filters")
    user.window.library.filters.by_position.setFocus()
    user.press("Space")
    shows(user, "Bob Cat ?")
    user.click_row(user.window.library.table, 1)
    user.button("Open", user.window.library)
    user.wait(lambda: user.window.windowTitle().startswith("Cat – Bob"))
    assert user.line == ("e4", "e5", "Bc4", "Nc6")


def test_a_deletion_can_be_undone(user):
    user.click_row(user.window.library.table, 1)
    user.press("Shift+Down", "Del")
    shows(user, "Bob Ann Fay")
    user.press("Ctrl+A", "Del")
    user.wait(user.window.library.hint.isVisible)
    user.button("Undo")
    user.press("Ctrl+Z")
    shows(user, "Bob Dan Cat Ann Fay")


def test_chosen_games_are_exported_with_their_notes_and_reviewed(user, tmp_path):
    table = user.window.library.table
    user.click_row(table, 4)
    user.menu(user.window.library.more, "Export")
    user.pick_file(tmp_path / "one.pgn")
    user.wait(lambda: "Saved" in user.message)
    [game], _ = read((tmp_path / "one.pgn").read_bytes())
    assert "früh rochieren" in game.text
    user.menu(user.window.library.backup, "Export all")
    user.pick_file(tmp_path / "all.pgn")
    user.wait(lambda: "all.pgn" in user.message)
    assert len(read((tmp_path / "all.pgn").read_bytes())[0]) == 5
    user.menu(user.window.library.more, "Review")
    user.wait(lambda: cells(table, ACCURACY) == ["", "", "95.0", "90.0", "100.0"])


def test_a_long_list_is_added_from_a_file_read_as_it_scrolls_and_sorted(user, tmp_path):
    many = (pgn("1. e4", f"P{n:03}", "Bob", Date=f"{1500 + n}.01.01") for n in range(250))
    (tmp_path / "many.pgn").write_text("".join(many) + GAMES[0], encoding="utf-8")
    user.button("Add games")
    user.pick_file(tmp_path / "many.pgn")
    table = user.window.library.table
    user.wait(lambda: user.message == "Read 251 games. New: 250." and table.model().rowCount() == 255)
    user.click_row(table, 0)
    user.press("Ctrl+End")
    user.wait(lambda: table.model().index(254, WHITE).data() == "P000")
    table.customContextMenuRequested.emit(table.rect().center())
    [sorting] = [menu for menu in user.window.library.findChildren(QMenu) if menu.title() == "Sort by"]
    user.menu(sorting, "Date")
    user.wait(lambda: table.model().index(0, WHITE).data() == "P000")


def test_a_studys_chapters_are_listed_by_title_and_chesscoms_arrows_are_drawn(user):
    arrow = "[%c_arrow b1c3;keyPressed;none;from;b1;opacity;0.8;to;c3;persistent;false]"
    user.paste(f'[ChapterName "Pins"]\n\n1. e4 {{{arrow}}} *\n\n[ChapterName "Forks"]\n\n1. c4 *')
    assert cells(user.window.review.findChild(ShelfList).view, 0) == ["Pins", "Forks"]
    user.press("Home", "Right")
    assert (chess.B1, chess.C3) in [(each.tail, each.head) for each in user.page.board.scene.arrows]
    user.press("Ctrl+3")
    user.wait(lambda: {"Pins", "Forks"} <= set(cells(user.window.library.table, WHITE)))
