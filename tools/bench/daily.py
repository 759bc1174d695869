"""The daily pages on a large library, from the key or the click to the painted page. The reviews are synthetic."""

import contextlib
import itertools
import operator
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import chess
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtTest import QTest

from chessrank_desktop.app.library.deriving import GameToReview, derive
from chessrank_desktop.app.library.reviewing import review_setup
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library.database import Database, library_path
from chessrank_desktop.library.games import saved_games
from chessrank_desktop.library.listing import Filter, find_games
from chessrank_desktop.library.reviews import mark_reviewed
from chessrank_desktop.system.atomic import write_atomically
from chessrank_desktop.system.paths import data_dir
from chessrank_desktop.system.settings import save_settings
from chessrank_desktop.ui.top_bar import Tab
from chessrank_desktop.ui.window import MainWindow
from tools.bench import library
from tools.bench.report import made_up
from tools.bench.rig import PLAYER, StallWatch, linger, open_window, resident_mb
from tools.fit.collect import moves_of, rows
from tools.waiting import wait_until

_IMPORTED = 10_000
_RECENT_GAMES = 100


def pages(data: Path) -> None:
    """At 10,000 games and at 100,000, of which 5,000 are reviewed. Each step has a process of its own."""
    save_settings(player=PLAYER)
    for step in (_write_games, _import, _review, _visit, _grow, _visit):
        # Not by multiprocessing, whose processes wait at their end for the window's idle workers.
        call = f"import pathlib, sys, {__name__} as bench; bench.{step.__name__}(pathlib.Path(sys.argv[1]))"
        subprocess.run([sys.executable, "-c", call, str(data)], check=True)


def _games_file() -> Path:
    return data_dir() / "games.pgn"


def _texts(data: Path) -> list[str]:
    games = itertools.islice(itertools.cycle(rows(data, "lichess-rated")), _IMPORTED)
    return [library.site_pgn(number, moves_of(row).sans) for number, row in enumerate(games)]


def _write_games(data: Path) -> None:
    write_atomically(_games_file(), _texts(data))


def _import(_data: Path) -> None:
    with open_window() as window:
        window.top.tabs.choose(Tab.LIBRARY)
        linger(1)
        adding, watch = window.library.model.adding, StallWatch()
        _time(f"Importing {_IMPORTED:,} games", lambda: adding.add([_games_file()]), lambda: not adding.busy("job"))
        print(f"  {watch.stop()}, peak memory of the window {resident_mb('VmHWM'):.0f} MB")


def _review(data: Path) -> None:
    """Home reads the errors of the latest games, so those are derived as usual. None is left out of date."""
    known = {moves_of(row).digest: row for row in rows(data, "lichess-rated")}
    with contextlib.closing(Database(library_path(), print)) as database:
        library.review_synthetically(database)
        with contextlib.closing(Services(operator.call)) as services:
            setup = review_setup(Task(), services)
        for raw in saved_games(database, find_games(database, Filter(), _RECENT_GAMES)):
            to_review = GameToReview(raw, raw.number)
            game = to_review.read().moves
            positions = [game.decided(at) or made_up(known[game.digest], game, at) for at in range(len(game.boards))]
            mark_reviewed(database, raw.number, derive(setup, to_review, positions).reviewed)
        database.transact(("UPDATE reviews SET rules = ?", (setup.rules,)))


def _grow(_data: Path) -> None:
    with contextlib.closing(Database(library_path(), print)) as database:
        library.grow(database)


def _visit(_data: Path) -> None:
    with open_window() as window:
        wait_until(lambda: window.home.dashboard is not None and not window.services.runner.busy)
        print(f"At {len(find_games(window.services.database, Filter())):,} games:")
        watch = StallWatch()
        _practice(window)
        print(f"  Peak memory so far {resident_mb('VmHWM'):.0f} MB")
        _home(window)
        _library(window)
        _openings(window)
        print(f"  {watch.stop()}, peak memory {resident_mb('VmHWM'):.0f} MB")


def _practice(window: MainWindow) -> None:
    _time("Opening Practice", lambda: window.top.tabs.choose(Tab.PRACTICE), lambda: bool(window.practice.model.found))


def _home(window: MainWindow) -> None:
    assert window.home.dashboard
    games = window.home.dashboard.games
    before = games.rows
    _time("Home", lambda: window.top.tabs.choose(Tab.HOME), lambda: games.rows is not before, window)


def _library(window: MainWindow) -> None:
    def step(name: str, action: Callable[[], object]) -> None:
        before = window.library.count.text() if "library" in vars(window) else ""
        _time(name, action, lambda: window.library.count.text() != before, window)

    step("Opening the Library", lambda: window.top.tabs.choose(Tab.LIBRARY))
    step("A filter", lambda: QTest.keyClick(window.library.filters.result, Qt.Key.Key_W))
    step("A position search", lambda: window.show_library(_line("e2e4", "c7c5").boards[-1]))
    step("Clearing the filters", window.library.filters.clear.click)
    _time("Selecting all", window.library.table.selectAll, lambda: True, window)


def _openings(window: MainWindow) -> None:
    def shown() -> bool:
        return window.openings.model.state.position is not None

    _time("Opening the tree", lambda: window.top.tabs.choose(Tab.OPENINGS), shown, window)
    for ply in (1, 2, 3):
        _time(
            f"Step {ply} in the tree",
            lambda: QTest.keyClick(window.openings.here.moves, Qt.Key.Key_Return),
            shown,
            window,
        )


def _line(*ucis: str) -> MoveList:
    return MoveList(tuple(map(chess.Move.from_uci, ucis)))


def _time(name: str, action: Callable[[], object], done: Callable[[], bool], window: MainWindow | None = None) -> None:
    """With a `window`, it begins once that has nothing else to do."""
    wait_until(lambda: not (window and window.services.runner.busy))
    cpu, wall = time.process_time(), time.perf_counter()
    action()
    wait_until(done)
    QCoreApplication.processEvents()
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    print(f"  {name}: {wall:.2f} s, of which the window's process used {cpu:.2f} s of CPU", flush=True)
