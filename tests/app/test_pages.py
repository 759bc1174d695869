"""The models of Home, the Library, Openings, the Report and Practice, with no widget and no event loop."""

import threading

import chess
import pytest

from chessrank_desktop.app.home.model import HomeModel, SyncModel
from chessrank_desktop.app.library.columns import COLUMNS
from chessrank_desktop.app.library.model import LibraryModel
from chessrank_desktop.app.library.reviewing import review_saved_games
from chessrank_desktop.app.model import Model
from chessrank_desktop.app.repertoire.model import OpeningsModel
from chessrank_desktop.app.report.model import REVIEWED, WHOLE_LIBRARY, ReportModel
from chessrank_desktop.app.training.model import PracticeModel
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.review.analysis import Priority
from chessrank_desktop.system.settings import Account, save_settings
from tests.support.chess_data import wait_for
from tests.support.library import fill, opened, pgn, review
from tests.support.player import GAMES, LICHESS, NONE_RUNNING, on_lichess

WHITE = [column.title for column in COLUMNS].index("White")


@pytest.fixture
def sitting(sit):
    """Bob's four games, of which the first two have a review with one error."""
    with opened() as database:
        hung, mated, *_ = fill(database, *GAMES)
        review(database, hung, (5, {"theme": "hangingPiece", "cause": "hung-piece", "loss": 60}))
        review(database, mated, (5, {"theme": "mate", "cause": "allowed-mate"}))
    return sit(depth=3, workers=1)


def test_work_replaces_earlier_work_of_its_name(sit):
    sitting, release, heard = sit(), threading.Event(), []
    model = Model(sitting.services)
    model.start("read", lambda _task: release.wait() and "stale", heard.append)
    model.start("read", lambda _task: "fresh", heard.append)
    sitting.until(lambda: not model.busy("read"))
    release.set()
    model.start("after", lambda _task: "after", heard.append)
    sitting.until(lambda: not model.busy("after"))
    assert heard == ["fresh", "after"]


def test_home_lists_the_newest_games_from_the_players_side(sitting):
    home = HomeModel(sitting.services)
    home.refresh()
    found = sitting.until(lambda: home.overview)
    assert found.names == ("Bob",) and [game.unread for game in found.games] == [True] * 4
    assert [(game.title, game.result) for game in found.games[:2]] == [("Eve", "Won"), ("Dan", "Lost")]


def test_the_library_says_whether_the_player_won(sitting):
    library, result = LibraryModel(sitting.services), [column.title for column in COLUMNS].index("Result")
    whites(sitting, library, {})
    assert [library.row_at(index).cells[result].split()[1] for index in range(2)] == ["Won", "Lost"]


def test_a_sync_needs_consent_at_launch_and_resumes_without_fetching_again(sit, server):
    server.serve(LICHESS, NONE_RUNNING, on_lichess(0, 2), b"")
    save_settings(accounts=(Account("lichess", "Bob"),))
    sitting = sit(depth=40, workers=1)
    sync = SyncModel(sitting.services, pytest.fail)
    sync.at_launch()
    sitting.until(lambda: not sync.busy("sync"))
    assert (server.requests, sync.status.verb) == ([], "Check for new games")
    sync.status.action()
    sitting.until(lambda: sync.status.text == "Reviewed 0 of 2.")
    sync.status.action()
    assert (sync.status.text, sync.status.verb) == ("Paused.", "Resume")
    sitting.services.change(depth=3)
    sync.status.action()
    sitting.until(lambda: not sync.busy("sync"))
    assert (sync.status.text, len(server.requests)) == ("2 new games came in.", 2)


def whites(sitting, library, *how):
    library.refresh(*how)
    sitting.until(lambda: not library.busy("ids"))
    return " ".join(library.row_at(index).cells[WHITE] for index in range(len(library.found.ids)))


def test_the_library_filters_and_sorts_and_names_what_is_mistyped(sitting):
    library = LibraryModel(sitting.services)
    assert whites(sitting, library, {}) == "Bob Dan Cat Ann"
    assert whites(sitting, library, {"result": "loss", "speed": "rapid"}, (WHITE, False)) == "Ann Dan"
    assert whites(sitting, library, {"player": "An"}) == "" and "full name" in library.hint
    library.refresh({"least": "high"})
    assert "“high” is not an accuracy" in library.hint
    library.refresh({"since": "2026", "until": "2025"})
    assert library.hint == "The From date is after the To date."
    for index in range(len(COLUMNS)):
        assert sorted(whites(sitting, library, {}, (index, True)).split()) == ["Ann", "Bob", "Cat", "Dan"]


def test_the_library_undoes_deletions_from_the_latest_back(sitting):
    library = LibraryModel(sitting.services)
    whites(sitting, library, {})
    bob, dan, *_ = library.found.ids
    library.delete([bob])
    library.delete([dan])
    assert whites(sitting, library, {}) == "Cat Ann"
    library.undo()
    assert whites(sitting, library, {}) == "Dan Cat Ann"


def test_the_library_reads_only_the_rows_that_are_still_wanted(sit):
    with opened() as database:
        fill(database, *(pgn("1. e4", f"P{n:03}", Date=f"{2000 - n}.01.01") for n in range(501)))
    sitting = sit()
    library = LibraryModel(sitting.services)
    library.refresh({})
    sitting.until(lambda: library.found.ids)
    assert [library.row_at(index) for index in range(100, 501, 100)] == [None] * 5
    sitting.until(lambda: not library.busy(*range(6)))
    assert (len(library.rows), library.row_at(500).cells[WHITE]) == (301, "P500")
    assert sitting.until(lambda: library.row_at(100)).cells[WHITE] == "P100"


def test_openings_keep_the_rest_of_a_line_until_another_move_is_played(sitting):
    openings = OpeningsModel(sitting.services)
    openings.refresh({"color": chess.BLACK})
    for _ply in range(2):
        sitting.until(lambda: openings.state.position)
        openings.forward()
    position = sitting.until(lambda: openings.state.position)
    played = sorted(each.san for each in position.branches if each.tally.games)
    assert (openings.state.names, played) == (("Bob",), ["Bc4", "Nf3", "Qh5"])
    openings.to_start()
    openings.forward()  # Before the position has been read.
    assert (openings.state.line.sans, openings.state.whole.sans) == (("e4",), ("e4", "e5"))
    openings.play(chess.Move.from_uci("c7c5"))
    assert openings.state.whole.sans == ("e4", "c5")
    assert not sitting.until(lambda: openings.state.position).tally.games


def test_the_report_offers_to_review_the_games_that_it_lacks(sit):
    with opened() as database:
        ids = fill(database, *GAMES)
    sitting = sit(depth=3, workers=1)
    report = ReportModel(sitting.services, dict)
    report.use_ids(ids[:2])
    sitting.until(lambda: report.report and not report.running)
    report.use(REVIEWED)
    sitting.until(lambda: report.status.verb == "Review the rest")
    assert report.status.text.startswith("2 more games")
    report.status.action()
    sitting.until(lambda: len(report.report.entries) == 4)


@pytest.mark.parametrize("before", [0, 1], ids=["empty", "one game"])
@pytest.mark.parametrize("meanwhile", [False, True], ids=["after it is made", "while it is made"])
def test_the_report_on_show_takes_in_the_games_that_other_work_reviews(sit, before, meanwhile):
    with opened() as database:
        ids = fill(database, *GAMES)
    sitting = sit(depth=3, workers=1)
    services, report = sitting.services, ReportModel(sitting.services, dict)
    review_saved_games(Task(), services, ids[:before], Priority.BATCH)
    report.set_shown(True)
    sitting.until(lambda: report.running if meanwhile else report.hint or report.status.verb == "Review the rest")
    wait_for(lambda: not services.runner.busy)
    review_saved_games(Task(), services, ids[before:3], Priority.BATCH)
    services.library_changed.emit()
    sitting.until(lambda: not report.busy("names", "report", "keep up", "page", "unreviewed"))
    assert len(report.report.entries) == 3 and report.status.text.startswith("1 more game")

    report.set_shown(False)
    review_saved_games(Task(), services, ids[3:], Priority.BATCH)
    services.library_changed.emit()
    assert not report.busy("names", "report", "keep up")
    report.set_shown(True)
    sitting.until(lambda: len(report.report.entries) == 4)


@pytest.fixture
def shown_report(sit):
    """Of two games, and it offers to review the other two."""
    with opened() as database:
        ids = fill(database, *GAMES)
    sitting = sit(depth=3, workers=1)
    review_saved_games(Task(), sitting.services, ids[:2], Priority.BATCH)
    report = ReportModel(sitting.services, dict)
    report.set_shown(True)
    sitting.until(lambda: report.page and report.status.verb == "Review the rest")
    return sitting, report


def test_the_reports_button_stays_the_same_while_it_keeps_up(shown_report):
    (sitting, report), verbs = shown_report, set()
    before = report.report
    report.changed.connect(lambda: verbs.add(report.status.verb))
    sitting.services.library_changed.emit()
    sitting.until(lambda: report.report is not before and not report.busy("unreviewed"))
    assert verbs == {"Review the rest"}


def test_a_report_that_cannot_keep_up_stays_and_raises_no_alarm(shown_report):
    (sitting, report), failures = shown_report, []
    sitting.services.failed.connect(failures.append)
    sitting.services.change(engine="no-such-engine")
    sitting.services.library_changed.emit()
    sitting.until(lambda: not report.busy("keep up", "report"))
    assert (len(report.report.entries), failures) == (2, [])


@pytest.mark.parametrize("search", [False, True])
def test_a_paused_report_stays_paused_though_the_library_changes(shown_report, search):
    sitting, report = shown_report
    report.run(search=search)
    report.status.action()
    sitting.services.library_changed.emit()
    report.set_shown(False)
    report.set_shown(True)
    assert report.status.verb == "Resume" and not report.busy("names", "report", "keep up")


def test_a_files_error_is_shown_though_the_library_changed_while_it_was_read(shown_report, tmp_path):
    sitting, report = shown_report
    report.use_files([tmp_path / "gone.pgn"])
    sitting.services.library_changed.emit()
    assert "gone.pgn" in sitting.until(lambda: report.hint) and not report.busy("names", "report", "keep up")


def test_a_report_on_unreviewed_games_waits_for_run_and_follows_the_form(sitting):
    inputs, awaited = {"since": "soon"}, []
    report = ReportModel(sitting.services, lambda: inputs)
    report.run_awaited.connect(lambda: awaited.append(True))
    report.use(WHOLE_LIBRARY)
    sitting.until(lambda: awaited)
    assert (report.names, report.running) == (("Bob",), False)
    report.run()
    assert "“soon” is not a date" in sitting.said[-1] and not report.running
    inputs["since"] = "2026-03-03"
    report.run()
    sitting.until(lambda: not report.busy("report", "page"))
    assert (len(report.report.entries), report.status.progress) == (2, None)
    inputs["player"] = "Bobby"
    report.run()
    sitting.until(lambda: not report.running)
    assert report.page is None and "Bobby plays in none" in report.hint


def test_practice_counts_the_players_errors_by_cause_and_gathers_one(sitting):
    practice, drills = PracticeModel(sitting.services), []
    practice.refresh({})
    found = sitting.until(lambda: practice.found)
    assert [(each.item.about, each.cells[1]) for each in found.sets] == [
        ("", "2"),
        ("allowed-mate", "1"),
        ("hung-piece", "1"),
    ]
    practice.gather(found.sets[1], lambda *drill: drills.append(drill))
    [(title, exercises)] = sitting.until(lambda: drills)
    assert (title, [(each.source, each.ply) for each in exercises]) == ("Allowed a mate", [(2, 5)])
    practice.refresh({"player": "Ann"})
    assert not sitting.until(lambda: practice.found is not found and practice.found).sets
