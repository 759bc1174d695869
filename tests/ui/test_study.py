from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from chessrank_desktop.report.charts import Subject
from chessrank_desktop.report.entry import Spot
from chessrank_desktop.report.report import build_report
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.ui.dialogs.dialog import Dialog
from tests.support.chess_data import BLUNDERS, OPERA, random_moves

# Bob hangs his queen in game after game.
SEASON = "".join(BLUNDERS.replace("03.05", f"03.{day:02}").replace("Ann", f"Ann {day}") + "\n" for day in range(1, 11))


def run_report(user, text, *, finish=True):
    (user.folder / "games.pgn").write_text(text)
    user.press("Ctrl+2")
    user.button("PGN files")
    user.pick_file(user.folder / "games.pgn")
    user.button("Run")
    user.wait(lambda: user.window.report.complete or not finish)
    return user.window.report


def test_every_figure_opens_what_is_behind_it(user, tmp_path):
    page = run_report(user, SEASON + OPERA.read_text())
    assert (page.view.player.text(), page.view.games.text(), page.view.skipped.text()) == (
        "Bob",
        "10 games",
        "1 skipped",
    )
    user.button("Export HTML")
    user.pick_file(tmp_path / "bob.html")
    user.wait(lambda: "Saved" in user.message)
    assert "Report for Bob" in (tmp_path / "bob.html").read_text()
    for subject, chart in page.view.charts.items():
        if chart.isVisible():
            user.click(chart, chart.figure_rect(0).center())
            assert page.spots.view.rows.rowCount() == len(chart.chart.bars[0].spots), subject
    QTest.keyClick(page.view.charts[Subject.REPEATED], Qt.Key.Key_Return)
    user.click_row(page.spots.view, 2)
    user.wait(lambda: user.page.isVisible() and user.session.complete)
    assert (user.session.game.player(True), user.page.verdict.headline.text()) == ("Ann 3", "3...Qh4 is a Howler")
    assert user.page.bottom.name.text() == "Bob"


def test_filters(user):
    page = run_report(user, SEASON)
    user.type(page.form.since, "March")
    user.button("Run")
    assert "not a date" in user.message
    user.type(page.form.since, "2026-03-08")
    user.button("Run")
    user.wait(lambda: page.complete)
    assert page.view.games.text() == "3 games" and page.view.withheld.text().startswith("Too few games")
    assert user.window.services.settings.player == page.view.report.player
    assert " (from 2026-03-08)" in page.view.record.text() and page.view.record.text().endswith("depth 7")


def test_pause_and_resume_and_a_single_game_meanwhile(user):
    page = run_report(user, "".join(f'[White "Bob"]\n{random_moves(n, 50).uci} *\n\n' for n in range(14)), finish=False)
    user.wait(lambda: "left" in page.status.text())
    user.button("Pause")
    assert page.status.text().startswith("Paused at")
    user.paste(BLUNDERS)
    assert 0 < len(page.view.report.entries) < 14
    user.press("Ctrl+2")
    user.button("Resume")
    user.wait(lambda: page.complete)
    assert page.view.games.text() == "14 games"


def test_a_finding_starts_a_drill_and_practice_remembers(user):
    page = run_report(user, SEASON)
    assert page.view.report.findings == build_report("Bob", page.view.report.entries, [], load_constants()).findings
    user.button("Practise these")
    practice = user.wait(lambda: user.window.practice.view.isVisible() and user.window.practice)
    assert "3...Qh4" in practice.view.about.text()
    answer = practice.view.puzzle.answer.uci()
    user.drag(practice.view.board, answer[:2], answer[2:])
    user.wait(lambda: practice.view.feedback.text().startswith("Solved"))
    user.press("Esc")
    user.wait(lambda: practice.counts["Later"].text() == "1")
    assert practice.outcome.text() == "Solved at the first try: 1 of 1."


def test_practice_takes_its_puzzles_from_single_reviews_too(user):
    user.paste(BLUNDERS)
    user.press("Ctrl+3")
    practice = user.window.practice
    user.wait(practice.player.currentText)
    user.type(practice.player.lineEdit(), "bob")
    user.press("Return")
    user.button("Start: ")
    user.wait(practice.view.isVisible)
    user.press("A", "N")
    user.wait(lambda: not practice.view.isVisible() or "2 of" in practice.view.caption.text())
    assert user.wait(lambda: user.window.services.database.read("SELECT grade FROM attempts")) == [(1,)]


def test_practice_keeps_its_puzzles_through_a_change_of_depth(launch):
    first = launch()
    first.paste(BLUNDERS)
    first.wait(lambda: first.window.services.database.read("SELECT game FROM summaries"))
    first.window.close()
    user = launch(depth=9)
    user.press("Ctrl+3")
    practice = user.window.practice
    user.type(practice.player.lineEdit(), "bob")
    user.wait(practice.start.isEnabled)
    assert practice.note.text() == "From 1 reviewed game." and not user.window.services.backend.reviewer.pids
    waited, show_waiting = [], practice.view.show_waiting
    practice.view.show_waiting = lambda *shown: (show_waiting(*shown), waited.append(practice.view.about.text()))
    user.button("Start: ")
    user.wait(lambda: practice.view.puzzle)
    assert "reviewed again" in waited[0] and "3...Qh4" in practice.view.about.text()
    user.wait(lambda: " 9 Stockfish" in user.window.services.database.read("SELECT rules FROM summaries")[0][0])


def test_a_drill_leaves_out_a_move_that_is_no_error_now(user):
    [entry] = run_report(user, BLUNDERS).view.report.entries
    first_move = entry.own.errors[0]._replace(ply=0)
    user.press("Ctrl+3")
    user.window.practice.drill("Drill", [Spot(entry, first_move)])
    user.wait(lambda: user.window.practice.outcome.text().endswith("find no error there: 1 puzzle."))


def test_the_library_reopens_without_an_engine_and_deletes(launch):
    first = launch()
    for text in (BLUNDERS, OPERA.read_text(), BLUNDERS):
        first.paste(text)
    first.window.close()
    user = launch()
    user.press("Ctrl+4")
    library = user.window.library
    user.wait(lambda: library.count.text() == "2 games")
    user.type(library.table.search, "bob")
    user.wait(lambda: library.table.view.rows.rowCount() == 1)
    user.press("Return")
    user.wait(lambda: user.page.isVisible() and user.session.complete)
    assert user.session.game.player(False) == "Bob" and not user.window.services.backend.reviewer.pids
    user.press("Ctrl+4")
    user.qtbot.wait(200)
    user.wait(lambda: library.table.view.rows.rowCount() == 1)
    user.click_row(library.table.view, 0)
    user.button("Delete…")
    user.button("Delete", user.dialog(Dialog))
    user.wait(lambda: library.count.text() == "0 of 1 game")


def test_the_library_shows_accuracy_sorts_and_ignores_accents(user):
    user.paste('[White "Müller"]\n[Date "2026.03.01"]\n\n1. f3 e5 2. g4 Qh4# 0-1')
    accuracy = user.page.summary.accuracy[True].text()
    user.paste(OPERA.read_text())
    user.wait(lambda: len(user.window.services.database.read("SELECT game FROM summaries")) == 2)
    user.press("Ctrl+4")
    library, view = user.window.library, user.window.library.table.view

    def whites():
        return [view.rows.index(row, 0).data()[:6] for row in range(view.rows.rowCount())]

    user.wait(lambda: whites() == ["Paul M", "Müller"])
    assert view.rows.index(1, 3).data() == accuracy
    header = view.horizontalHeader()
    user.click(header.viewport(), QPoint(header.sectionPosition(3) + 20, 8))
    user.wait(lambda: whites() == ["Müller", "Paul M"])
    user.type(library.table.search, "muller 2026-03")
    user.wait(lambda: library.count.text() == "1 of 2 games")
    user.press("Down")
    assert view.hasFocus() and library.table.selected() == [1]


def test_a_practice_puzzle_opens_its_game_once_it_is_over(user):
    user.paste(BLUNDERS)
    user.press("Ctrl+3")
    practice = user.window.practice
    user.wait(practice.start.hasFocus)
    user.press("Return")
    user.wait(practice.view.isVisible)
    user.press("G")
    assert practice.view.isVisible()
    user.press("A", "G")
    user.wait(lambda: user.page.isVisible() and user.session.position == practice.view.puzzle.ply + 1)


def test_page_down_follows_the_list_that_the_game_came_from(user):
    user.paste(BLUNDERS)
    user.paste(OPERA.read_text())
    user.press("Ctrl+4")
    user.wait(lambda: user.window.library.count.text() == "2 games")
    user.window.library.table.search.setFocus()
    user.press("Down", "Return")
    user.wait(lambda: user.page.isVisible() and not user.window.loader.from_shelf)
    user.press("PgDown")
    user.wait(lambda: user.session.game.player(False) == "Bob")


def test_the_report_says_what_is_wrong_with_its_form(user):
    user.paste(OPERA.read_text())
    user.press("Ctrl+2")
    form = user.window.report.form
    user.menu(form.source, "The file that is open")
    user.wait(form.run.isEnabled)
    user.type(form.player.lineEdit(), "morphy")
    user.press("Return")
    assert user.message == "morphy plays in none of these games. Use the whole name: Paul Morphy."
    user.type(form.player.lineEdit(), "paul morphy")
    user.type(form.since, "1859")
    user.type(form.until, "1858-12")
    user.press("Return")
    assert user.message == "The From date is after the To date." and not user.window.report.running


def test_a_last_move_that_loses_makes_a_puzzle_but_has_no_label(user):
    user.paste('[Black "Bob"]\n\n1. e4 e5 2. Nf3 Qh4 1-0')
    user.press("Ctrl+2")
    page = user.window.report
    user.menu(page.form.source, "The library")
    user.button("Run")
    report = user.wait(lambda: page.complete and page.view.report)
    counts = {chart.subject: sum(len(bar.spots) for bar in chart.bars) for chart in report.charts}
    assert counts["errors_by_reason"] == 1 and "errors_by_label" not in counts
    user.press("Ctrl+3")
    user.wait(lambda: user.window.practice.start.text() == "Start: 1 puzzle")


def test_errors_are_charted_against_the_time_left(user):
    moves = "1. e4 e5 {[%clk 0:01:40]} 2. Nf3 Nc6 {[%clk 0:00:05]} 3. Bc4 Qh4 {[%clk 0:00:04]} 4. Nxh4 1-0"
    report = run_report(user, f'[Black "Bob"]\n[TimeControl "100"]\n\n{moves}').view.report
    [chart] = (chart for chart in report.charts if chart.subject is Subject.CLOCK)
    assert [[spot.error.move for spot in bar.spots] for bar in chart.bars] == [[], ["3...Qh4"]]
    assert [(bar.value, bar.sample) for bar in chart.bars] == [(0, 2), (100, 1)]


def test_practice_never_starts_the_puzzles_of_the_player_named_before(user):
    user.paste(BLUNDERS)
    user.press("Ctrl+3")
    practice = user.window.practice
    user.type(practice.player.lineEdit(), "bob")
    user.wait(practice.start.isEnabled)
    user.type(practice.player.lineEdit(), "nobody")
    assert not practice.start.isEnabled()
    user.wait(lambda: practice.note.text() == "From 0 reviewed games.")


def test_enter_runs_the_report_and_its_headline_opens_the_games(user):
    page = run_report(user, SEASON)
    user.type(page.form.since, "2026-03-09")
    user.press("Return")
    user.wait(lambda: page.complete and page.view.games.text() == "2 games")
    user.click(page.view.accuracy)
    assert page.spots.isVisible() and page.spots.view.rows.rowCount() == 2
