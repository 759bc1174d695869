"""A review in the window and by command, against one engine that walks the game with two lines."""

import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import chess
import chess.engine
import psutil
from PySide6.QtCore import QCoreApplication, QEventLoop
from shiboken6 import delete

from chessrank_desktop.app.review.reviewed_game import ReviewedGame
from chessrank_desktop.engine.locate import locate_engine
from chessrank_desktop.review.analysis import Stage
from chessrank_desktop.system.machine import default_workers
from chessrank_desktop.system.settings import REVIEW_DEPTH, Settings
from chessrank_desktop.ui.kit.live import keep_drawn
from chessrank_desktop.ui.window import MainWindow
from tools.bench.rig import movetext, open_file, open_window, write_pgn
from tools.fit.collect import Row, moves_of, rows
from tools.waiting import wait_until

_GAMES = 4
_REACHED: dict[str, Callable[[ReviewedGame], bool]] = {
    "Accuracy": lambda reviewed: reviewed.analysis.stage > Stage.ACCURACY,
    "All labels final": lambda reviewed: reviewed.labels_final,
    "All reasons": lambda reviewed: bool(reviewed.facts),
    "Two lines everywhere": lambda reviewed: reviewed.complete,
}


def against_one_engine(data: Path) -> None:
    games = list(islice(rows(data, "chesscom-labels"), _GAMES))
    baseline = _baseline(games)
    paths = [write_pgn(f"{number}.pgn", [movetext(game)]) for number, game in enumerate(games)]
    totals: Counter[str] = Counter()
    with open_window() as window:
        for path in paths:
            totals.update(_stages(window, path))
    for stage in _REACHED:
        print(f"{stage}: {totals[stage]:.1f} s, {baseline / totals[stage]:.2f} times as fast")
    with open_window() as window:
        times = [_stages(window, path) for path in paths]
        labels, reasons = (max(each[stage] for each in times) for stage in ("All labels final", "All reasons"))
        engines = sum("multiprocessing" not in " ".join(each.cmdline()) for each in psutil.Process().children())
        print(f"Reopening: labels in at most {labels:.2f} s, reasons in {reasons:.2f} s, {engines} engines started")


def command(data: Path) -> None:
    """It is started once for each game, and so pays each time for starting Python and the engines."""
    games = list(islice(rows(data, "chesscom-labels"), _GAMES))
    baseline = _baseline(games)
    paths = [write_pgn(f"{number}.pgn", [movetext(game)]) for number, game in enumerate(games)]
    for lines in ("1", "2"):
        start = time.perf_counter()
        for path in paths:
            review = ["review", str(path), "--json", "--no-cache", "--lines", lines]
            subprocess.run([sys.executable, "-m", "chessrank_desktop", *review], stdout=subprocess.DEVNULL, check=True)
        seconds = time.perf_counter() - start
        print(f"--lines {lines}: {seconds:.1f} s, {baseline / seconds:.2f} times as fast")


def next_game(data: Path) -> None:
    """PageDown, once the player has read a game of a list for long enough."""
    path, times = write_pgn("games.pgn", map(movetext, islice(rows(data, "chesscom-labels"), _GAMES))), []
    with open_window() as window:
        open_file(window, path)
        session = window.session
        for _ in range(_GAMES - 1):
            wait_until(lambda: session.review.ahead is not None)
            start = time.perf_counter()
            session.press("PgDown")
            wait_until(lambda: session.review.ahead is None and session.review.complete)
            QCoreApplication.sendPostedEvents()
            times.append(time.perf_counter() - start)
    print(f"The next game opens complete in at most {max(times):.2f} s")


def _stages(window: MainWindow, path: Path) -> dict[str, float]:
    """Seconds to each stage, the last one painted. It waits on signals: polling would take time from the engines."""
    session, loop, start, earlier = window.session, QEventLoop(), time.perf_counter(), window.session.game
    reached: dict[str, float] = {}

    def note() -> None:
        if session.game is earlier:
            return
        for stage, has_come in _REACHED.items():
            if session.review.latest and has_come(session.review.latest):
                reached.setdefault(stage, time.perf_counter() - start)
        if session.review.complete or not session.review.running:
            loop.quit()

    watching = keep_drawn(window, note, session.changed)
    window.open_file(path)
    loop.exec()
    delete(watching)
    if not session.review.complete:
        raise SystemExit(window.banner.text.text())
    QCoreApplication.sendPostedEvents()
    return reached | {"Two lines everywhere": time.perf_counter() - start}


def _baseline(games: list[Row]) -> float:
    walks = {threads: _walk(games, threads) for threads in {1, default_workers()}}
    print("One engine:", ", ".join(f"{seconds:.1f} s on {threads} threads" for threads, seconds in walks.items()))
    return min(walks.values())


def _walk(games: list[Row], threads: int) -> float:
    start, limit = time.perf_counter(), chess.engine.Limit(depth=REVIEW_DEPTH)
    with chess.engine.SimpleEngine.popen_uci(locate_engine(Settings().engine_command).program) as engine:
        engine.configure({"Threads": threads})
        for game in games:
            board = chess.Board()
            for move in (*moves_of(game).moves, chess.Move.null()):
                if not board.is_game_over():
                    engine.analyse(board, limit, multipv=2, game=game["id"])
                board.push(move)
    return time.perf_counter() - start
