"""Earlier versions, backups, and quitting with work that is not saved."""

import contextlib
import sqlite3
import threading

from chessrank_desktop.app.training.schedule import record_later
from chessrank_desktop.library.database import library_path
from chessrank_desktop.library.games import saved_game
from chessrank_desktop.library.practice import PUZZLES
from chessrank_desktop.ui.dialogs.dialog import Dialog
from chessrank_desktop.ui.dialogs.files import save_as
from chessrank_desktop.ui.library.versions import VersionsDialog
from tests.support.library import fill, opened, pgn

GAME = pgn("1. e4 {the first note} e5 2. Nf3 Nc6")


def write_note(user, text):
    game = user.session.game
    game.write_note(game.main_nodes[1], text)


def test_an_earlier_version_is_read_and_brought_back(user):
    user.paste(GAME)
    write_note(user, "another")
    next(action for part in user.session.mode.menu() for action in part if "Earlier" in action.text).run()
    dialog = user.dialog(VersionsDialog)
    user.wait(lambda: "the first note" in dialog.text.toPlainText())
    user.button("Bring it back", dialog)
    user.wait(lambda: user.session.game.main_nodes[1].comments == ["the first note"])


def test_a_backup_is_made_and_restored(user, tmp_path):
    with opened() as database:
        fill(database, GAME)
        user.window.show_library()
        page = user.window.library
        user.menu(page.backup, "Back up")
        user.pick_file(tmp_path / "mine.sqlite3")
        user.wait(lambda: "Saved" in user.message)
        fill(database, pgn("1. d4 d5"))
    page.refresh()
    user.wait(lambda: page.model.found.total == 2)
    user.menu(page.backup, "Restore")
    user.pick_file(tmp_path / "mine.sqlite3")
    user.button("Restore", user.dialog(Dialog))
    user.wait(lambda: page.model.found.total == 1)
    user.button("Undo", user.window.banner)
    user.wait(lambda: page.model.found.total == 2)


def test_quitting_offers_to_save_elsewhere_what_the_library_cannot_take(user, tmp_path):
    user.paste(GAME)
    user.window.services.database.read("PRAGMA query_only = ON")
    write_note(user, "my last words")
    assert not user.window.close()
    user.button("Save them elsewhere", user.dialog(Dialog))
    user.pick_file(tmp_path / "rescued.pgn")
    user.wait(lambda: "Saved" in user.message)
    assert user.window.close()
    with opened() as database:
        [game_id] = fill(database, (tmp_path / "rescued.pgn").read_text())
        assert "1. e4 { my last words } 1... e5" in saved_game(database, game_id).text


def test_a_long_export_shows_its_progress_and_is_not_dropped_unasked(user, tmp_path):
    go_on = threading.Event()

    def content(task):
        task.progress(1, 2)
        go_on.wait()
        return GAME

    save_as(user.window, user.window.services, "Export", "all.pgn", content)
    user.pick_file(tmp_path / "all.pgn")
    user.wait(lambda: "1 of 2" in user.message)
    assert not user.window.close()
    go_on.set()
    user.button("Cancel", user.dialog(Dialog))
    user.wait(lambda: "Saved" in user.message)


def test_quitting_on_a_locked_library_asks_at_once_about_unsaved_practice(user, monkeypatch):
    monkeypatch.setattr("chessrank_desktop.library.database._RETRIED_SECONDS", 3600)
    services = user.window.services
    services.database.require_file()
    with contextlib.closing(sqlite3.connect(library_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        record_later(services, PUZZLES, "position", True, False)
        assert not user.window.close()
        dialog = user.dialog(Dialog)
        assert "practice is not saved" in dialog.windowTitle()
        user.button("Quit anyway", dialog)
        assert not user.window.isVisible()
