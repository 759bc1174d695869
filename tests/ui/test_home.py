import datetime

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel

from chessrank_desktop.app.review.modes.walk import WalkMode
from chessrank_desktop.system.settings import Account, load_settings, save_settings
from chessrank_desktop.ui.board.layout import BoardLayout
from tests.support.library import fill, opened, pgn, write_old_library
from tests.support.player import GAMES, LICHESS, NONE_RUNNING, on_lichess
from tests.support.server import Loopback

BOB = (Account("lichess", "Bob"),)


def rows(user):
    """What a screen reader says of each game."""
    games = user.wait(lambda: user.window.home.dashboard).games
    return [games.item(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(games.count())]


def reviewed(user, count):
    user.wait(lambda: len(rows(user)) == count and not any("Not reviewed" in row for row in rows(user)))
    return user.window.home.dashboard


def test_a_new_player_names_an_account_and_finds_the_games_reviewed(user, server):
    server.serve(LICHESS, on_lichess(0, 1, 2, 3), NONE_RUNNING, on_lichess(0, 1, 2, 3), b"")
    user.button("Lichess")
    user.type(user.window.home.welcome.name, "Bob")
    user.press("Return")
    user.button("Not now")
    user.wait(lambda: isinstance(user.session.mode, WalkMode))
    assert user.window.windowTitle().startswith("Dan – Bob") and user.page.board.orientation is False
    user.press("Esc", "Ctrl+1")
    home = reviewed(user, 4)
    assert rows(user)[0].startswith("Unread, Won, Eve, As White · Rapid · 2026-03-04")
    assert rows(user)[2].endswith("The game turned on your 3...Nf6. It allowed a mate.")
    assert (load_settings()[0].accounts, load_settings()[0].sync_at_launch) == (BOB, True)

    user.click_row(home.games, 2)
    user.wait(lambda: user.window.windowTitle().startswith("Cat – Bob"))
    user.press("PgDown")
    user.wait(lambda: user.window.windowTitle().startswith("Ann – Bob"))
    user.press("Ctrl+1")
    user.wait(lambda: sum(row.unread for row in home.games.rows) == 1)
    user.click(home.plan.start)
    user.wait(lambda: not home.isVisible())


def test_a_game_that_is_pasted_at_the_first_question_opens(user):
    assert QApplication.focusWidget() is user.window.home.welcome.name
    QApplication.clipboard().setText("Bob")
    user.press("Ctrl+V")
    assert user.window.home.welcome.name.text() == "Bob"
    user.paste(GAMES[1])
    assert user.window.windowTitle().startswith("Cat – Bob")


def test_without_consent_a_launch_asks_no_site(launch, server):
    server.serve(LICHESS, NONE_RUNNING, on_lichess(1), b"")
    save_settings(accounts=BOB)
    user = launch()
    user.wait(lambda: user.window.home.dashboard)
    user.window.home.sync_model.at_launch()
    user.settle()
    assert not server.requests
    user.button("Check for new games")
    reviewed(user, 1)


def test_the_launch_syncs_while_another_tab_shows_and_can_be_paused(launch, server):
    server.serve(LICHESS, NONE_RUNNING, on_lichess(0, 2), b"")
    save_settings(accounts=BOB, sync_at_launch=True)
    user = launch(depth=40)
    sync = user.wait(lambda: user.window.home.dashboard).sync
    user.press("Ctrl+3")
    user.wait(lambda: user.window.library.count.text() == "2 games" and "Reviewed 0 of 2" in sync.text.text())
    user.press("Ctrl+1")
    user.button("Pause")
    assert sync.text.text() == "Paused."
    user.window.services.change(depth=4)
    user.button("Resume")
    reviewed(user, 2)
    assert len(server.requests) == 2


def test_offline_it_shows_the_library_and_says_so_quietly(launch, monkeypatch):
    with Loopback() as closed:
        monkeypatch.setenv("CHESSRANK_LICHESS_URL", closed.url)
    with opened() as database:
        fill(database, *GAMES)
    save_settings(accounts=BOB, sync_at_launch=True)
    user = launch()
    user.wait(lambda: "No connection to Lichess" in user.window.home.sync_model.status.text)
    assert len(rows(user)) == 4 and not user.window.banner.isVisible()


def test_a_library_of_the_first_release_is_brought_up_to_date_by_itself(launch):
    assert datetime.date.today() > datetime.date(2026, 3, 7), "The library's puzzles are due from March 2026."
    write_old_library()
    user = launch(depth=3)
    user.wait(lambda: ["The game turned on your" in row for row in rows(user)] == [True, True])
    home = user.window.home.dashboard
    assert home.names.text() == "Bob" and any("back." in each.text() for each in home.plan.findChildren(QLabel))


def test_the_pages_fit_a_small_screen_with_longer_words(launch):
    write_old_library()
    user = launch(depth=3)
    home, window = reviewed(user, 2), user.window
    user.press("Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+6")
    user.wait(lambda: window.report.model.report and window.practice.model.found)
    for page in (home, window.library, window.openings, window.report, window.practice):
        for each in (*page.findChildren(QAbstractButton), *page.findChildren(QLabel)):
            each.setText(each.text() + each.text()[: len(each.text()) // 3])
        for box in page.findChildren(QComboBox):
            box.setSizeAdjustPolicy(
                box.sizeAdjustPolicy() if box.isEditable() else box.SizeAdjustPolicy.AdjustToContents
            )
            for index in range(box.count()):
                box.setItemText(index, box.itemText(index) + box.itemText(index)[: len(box.itemText(index)) // 3])
        page.parentWidget().setCurrentWidget(page) if page is not home else user.press("Ctrl+1")
        QApplication.processEvents()
        assert page.minimumSizeHint().width() <= 1366 and page.minimumSizeHint().height() <= 640, page
        for beside in (each.right for each in page.window().findChildren(BoardLayout) if each.isVisible()):
            assert beside.minimumSizeHint().boundedTo(beside.size()) == beside.minimumSizeHint(), page


def test_games_that_came_from_a_file_are_reviewed_from_one_button(launch):
    with opened() as database:
        fill(database, *GAMES[:2])
    user = launch(depth=3)
    user.button("Review 2 games")
    home = reviewed(user, 2)
    user.wait(home.review.isHidden)


def test_new_games_stay_in_sight_when_they_push_the_marked_one_down(launch):
    with opened() as database:
        fill(database, pgn("1. e4 e5", Date="2020.01.01"))
    user = launch()
    user.wait(lambda: len(rows(user)) == 1)
    games = user.window.home.dashboard.games
    games.setCurrentRow(0)
    with opened() as database:
        fill(database, *(pgn("1. d4 d5", Date=f"2021.01.{day:02}") for day in range(1, 21)))
    user.window.session.services.library_changed.emit()
    user.wait(lambda: len(rows(user)) == 21)
    assert (games.currentRow(), games.verticalScrollBar().value()) == (20, 0)


def test_the_board_shows_the_game_that_is_chosen_and_a_click_opens_it(launch):
    with opened() as database:
        fill(database, pgn("1. e4 e5", Date="2020.01.01"), pgn("1. d4 d5", "Cat", Date="2021.01.01"))
    user = launch(depth=3)
    user.wait(lambda: len(rows(user)) == 2)
    home = user.window.home.dashboard
    home.games.setCurrentRow(1)
    assert (home.heading.text(), home.board.scene.last_move.uci()) == ("You lost to Ann", "e7e5")
    user.click(home.board)
    user.wait(lambda: user.window.windowTitle().startswith("Ann – Bob"))
