"""The Report: how busy a batch keeps the engines, and how quickly searched games are counted."""

import contextlib
import itertools
import os
import subprocess
import sys
import time
from pathlib import Path

import chess
from chess.engine import Cp, Mate, PovScore
from PySide6.QtWidgets import QApplication

from chessrank_desktop.app.work.engines import Engines
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library.database import Database, library_path
from chessrank_desktop.library.evaluations import SavedChunks
from chessrank_desktop.review.analysis import Request
from chessrank_desktop.review.job import Job
from chessrank_desktop.review.reviewer import ReviewOptions
from chessrank_desktop.system.machine import default_workers
from chessrank_desktop.system.settings import REVIEW_DEPTH, Settings
from chessrank_desktop.ui.top_bar import Tab
from tools.bench.rig import (
    PLAYER,
    StallWatch,
    children_cpu_seconds,
    movetext,
    open_window,
    seconds_until,
    write_pgn,
)
from tools.fit.collect import Row, moves_of, rows
from tools.waiting import wait_until

_BATCH = slice(400, 450)
_DISTINCT = 1_000
_COUNTS = (1_000, 10_000)


def batch(data: Path) -> None:
    path = write_pgn("batch.pgn", map(movetext, list(rows(data, "chesscom-accuracy"))[_BATCH]))
    with open_window() as window:
        window.top.tabs.choose(Tab.REPORT)
        page = window.report
        page.model.use_files([path])
        wait_until(page.form.run.hasFocus)
        start, watch = time.perf_counter(), StallWatch()
        page.form.run.click()
        seconds = seconds_until(lambda: not page.model.running, start)
        stall = watch.stop()
    busy = children_cpu_seconds() / seconds / default_workers()
    print(f"A batch of {_BATCH.stop - _BATCH.start} games: {seconds:.0f} s, engines {busy:.1%} busy, {stall}")


def searched_games(data: Path) -> None:
    """A search leaves a summary of its game. Without one, the first Report derives it from the searches."""
    games = list(itertools.islice(rows(data, "lichess-rated"), _DISTINCT))
    _save_as_searched(games)
    texts = list(map(movetext, games))
    for count in _COUNTS:
        path = write_pgn(f"{count}.pgn", itertools.islice(itertools.cycle(texts), count))
        print(f"Report on {count:,} games: {_report(path)} without summaries; {_report(path)} with them")


def after_upgrade(data: Path) -> None:
    """The Report tab on a library whose figures were all derived by an earlier release."""
    QApplication([])  # Before the engines make an application that can have no window.
    games = list(itertools.islice(rows(data, "lichess-rated"), _DISTINCT))
    _save_as_searched(games)
    _report(write_pgn("games.pgn", map(movetext, games)))
    with contextlib.closing(Database(library_path(), sys.exit)) as database:
        database.transact(*((f"UPDATE {table} SET rules = 'earlier'", ()) for table in ("reviews", "summaries")))
    with open_window() as window:
        start, watch = time.perf_counter(), StallWatch()
        window.top.tabs.choose(Tab.REPORT)
        page = window.report
        first = seconds_until(lambda: page.model.report is not None, start)
        earlier = page.model.report.earlier if page.model.report else 0
        last = seconds_until(lambda: page.model.report is not None and not page.model.report.earlier, start)
        print(f"Report after an upgrade: shown in {first:.1f} s, with {earlier:,} games marked as earlier")
        print(f"All derived again in {last:.0f} s, {watch.stop()}")


def _report(path: Path) -> str:
    start = time.perf_counter()
    command = [sys.executable, "-m", "chessrank_desktop", "report", str(path), "--player", PLAYER, "--json"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("The Report failed.")
    return f"{time.perf_counter() - start:.1f} s and {usage.ru_maxrss / 1024:.0f} MB"


def _save_as_searched(games: list[Row]) -> None:
    database = Database(library_path(), sys.exit)
    with contextlib.closing(Engines(ReviewOptions(Settings().engine_command), database, sys.exit)) as engines:
        method = engines.method(Task())
    for row in games:
        game = moves_of(row)
        job = Job(Request(game, 1), 0, method, SavedChunks(database, game))
        for chunk in job.begin():
            job.complete(chunk, [made_up(row, game, search.position) for search in chunk.searches])
    database.close()


def made_up(row: Row, game: MoveList, position: int) -> Evaluation:
    """Lichess's score. The line is the game's in one position of three, and elsewhere any legal move."""
    given = row["evals"][position - 1] if position else {"cp": 15}
    score = PovScore(Cp(given["cp"]) if "cp" in given else Mate(given["mate"]), chess.WHITE)
    played = () if position % 3 else game.moves[position : position + 8]
    return Evaluation((Line(score, played or (next(iter(game.boards[position].legal_moves)),)),), REVIEW_DEPTH)
