from dataclasses import replace

import chess
import pytest
from PySide6.QtWidgets import QApplication

from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.report.words.page import report_page
from chessrank_desktop.ui.dialogs.fetch import FetchDialog
from chessrank_desktop.ui.report.view import ReportView
from tests.report.test_page import report_of
from tests.support.library import fill, opened, write_old_library
from tests.support.player import GAMES, LICHESS, cells, on_lichess
from tests.support.server import Reply
from tests.support.summaries import altered, player
from tests.support.user import LEFT


def finished(user, games, *, earlier=False):
    page = user.window.report
    user.wait(
        lambda: not page.model.running and page.view.isVisible() and page.subtitle.text().startswith(f"{games} game")
    )
    user.wait(lambda: page.view.notice.isVisible() == earlier)
    return page


@pytest.fixture
def games(tmp_path):
    (tmp_path / "games.pgn").write_text("".join(GAMES), encoding="utf-8")
    return tmp_path / "games.pgn"


def choose(user, path):
    user.press("Ctrl+5")
    user.button("PGN files")
    user.pick_file(path)
    user.wait(lambda: "press Run" in user.window.report.hint.text())


def test_a_report_on_a_file_leads_to_its_games_and_never_overwrites_the_file(user, games, tmp_path):
    choose(user, games)
    user.button("Run")
    page = finished(user, 4)
    assert page.title.text() == "Report for Bob" and page.view.habits[0].isVisible() and not page.form.isVisible()

    (tmp_path / "games.csv").hardlink_to(games)
    user.menu(user.window.report.export, "Save as a spreadsheet")
    user.pick_file(tmp_path / "games.csv", replacing=True)
    user.wait(lambda: "was not replaced" in user.message)
    assert games.read_text(encoding="utf-8") == "".join(GAMES)
    user.menu(user.window.report.export, "Save as a web page")
    user.pick_file(tmp_path / "report.html")
    user.wait(lambda: "Saved" in user.message)
    assert "Report for Bob" in (tmp_path / "report.html").read_text(encoding="utf-8")

    user.click(page.view.progress.figures[0].value)
    assert (cells(page.spots.view, 0), cells(page.spots.view, 2)[0]) == (["Ann", "Cat", "Dan", "Eve"], "2026-03-01")
    user.press("Down", "Return")
    user.wait(lambda: user.window.windowTitle().startswith("Cat – Bob"))
    user.press("PgUp")
    user.wait(lambda: user.window.windowTitle().startswith("Ann – Bob"))

    user.press("Ctrl+5")
    user.button("Play out the latest")
    user.wait(lambda: user.window.drill_page.isVisible())
    view = user.window.training.view
    assert view.speech.caption.startswith("Win your game against")
    board = view.scene.board
    assert (board.turn, len(board.pieces(chess.QUEEN, chess.WHITE)), board.fullmove_number) == (chess.BLACK, 0, 5)


def test_a_habit_is_trained_from_its_card_and_the_form_waits_behind_a_button(user, games):
    choose(user, games)
    user.button("Run")
    page = finished(user, 4)
    user.button("Choose games")
    assert page.form.isVisible()
    habit = page.view.habits[0]
    assert 280 < habit.board.width() == habit.board.height()
    user.button("Train this", habit)
    user.wait(lambda: user.window.drill_page.isVisible())


def test_more_figures_wait_behind_one_button_and_the_page_follows_a_changed_report(qtbot):
    qtbot.addWidget(view := ReportView(print))
    view.show()
    view.show_page(report_page(report_of(player(1, 30))))
    assert view.progress.line.isVisible() and not view.details.isVisible()
    qtbot.mouseClick(view.more, LEFT)
    assert view.details.views["accuracy_by_phase"].isVisible()
    view.show_page(report_page(report_of([altered(player(1, 1)[0], errors=[])])))
    assert not any(each.isVisible() for each in (*view.habits, view.progress.line)) and not view.sections.views


def test_a_list_that_grows_gets_the_room_for_it(qtbot):
    qtbot.addWidget(view := ReportView(print))
    view.resize(1300, 600)
    view.show()
    page = report_page(report_of(player(1, 30)))
    [whole] = page.sections
    short = replace(whole, body=replace(whole.body, marks=whole.body.marks[:1]))
    beside = replace(short, key="another")
    for sections in ((short,), (short, beside), (whole, beside)):
        view.show_page(replace(page, sections=sections))
        for _turn in range(8):  # A layout can ask for its parent's.
            QApplication.processEvents()
    causes = view.sections.views["causes"]
    assert causes.footnote.y() > causes.body.geometry().bottom()


def test_a_wrong_name_or_date_is_explained(user, games):
    choose(user, games)
    form = user.window.report.form
    user.type(form.player.lineEdit(), "Bobby")
    user.press("Return")
    user.wait(lambda: "Bobby plays in none of these games" in user.window.report.hint.text())
    user.type(form.since, "soon")
    user.press("Return")
    assert "“soon” is not a date" in user.message


def test_a_report_pauses_and_resumes(launch, games):
    user = launch(depth=40)
    choose(user, games)
    user.button("Run")
    user.wait(lambda: user.window.report.strip.text.text() == "0 of 4 games")
    user.button("Pause")
    user.window.services.change(depth=4)
    user.button("Resume")
    finished(user, 4)


def test_games_chosen_in_the_library_are_reported_on(launch):
    with opened() as database:
        fill(database, *GAMES)
    user = launch()
    user.press("Ctrl+3")
    user.wait(lambda: user.window.library.count.text() == "4 games")
    user.press("Ctrl+F", "Down", "Shift+Down")
    user.menu(user.window.library.more, "Report on these")
    assert finished(user, 2).title.text() == "Report for Bob"


def test_the_tab_opens_on_the_reviewed_games_of_an_older_library(launch):
    write_old_library()
    user = launch(depth=3)
    another_engine = user.window.services.engines.method(Task()).engine != "Stockfish 15.1"
    user.press("Ctrl+5")
    assert finished(user, 2, earlier=another_engine).title.text() == "Report for Bob"


def test_an_empty_tab_shows_its_report_once_a_game_is_reviewed(user):
    user.window.services.change(player="Bob")
    user.paste(GAMES[0])
    user.press("Ctrl+5")
    assert finished(user, 1).title.text() == "Report for Bob"


def test_the_report_takes_an_import_whose_connection_was_cut(user, server):
    answer = on_lichess(0, 1)
    server.serve(LICHESS, Reply(answer, chunked=True, cut_at=answer.index(b"\n") + 9))
    user.press("Ctrl+5")
    user.button("Lichess or")
    user.type(user.dialog(FetchDialog).who, "Bob")
    user.press("Return")
    user.wait(lambda: "was cut" in user.message)
    finished(user, 1)


def test_games_of_another_depth_are_searched_again_only_on_request(launch):
    with opened() as database:
        fill(database, *GAMES[:2])
    user = launch(depth=3)
    user.window.show_report([1, 2])
    page = finished(user, 2)
    user.window.services.change(depth=4)
    user.window.show_report()
    user.wait(lambda: "Press Run" in page.strip.text.text() and page.view.notice.isVisible())
    assert "2 games" in page.view.notice.text()
    user.button("Run")
    finished(user, 2)


def test_files_that_are_being_read_are_not_dropped_when_the_page_catches_up_with_the_library(user, games):
    user.press("Ctrl+5")
    user.window.report.model.use_files([games])
    user.window.report.form.inputs.changed.emit()
    user.window.session.services.library_changed.emit()
    user.wait(lambda: "press Run" in user.window.report.hint.text())
