"""The analysis board: a step with the explorer open, and a typed letter in a large study."""

import itertools
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import chess.pgn
from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from chessrank_desktop.app.work.processes import compute_each
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.library.importing import import_games
from chessrank_desktop.pgn.reader import scan_file
from tools.bench.rig import PLAYER, linger, movetext, open_file, open_window, write_pgn
from tools.fit.collect import moves_of, rows
from tools.waiting import wait_until

_GAMES = 1000
_PLIES = 30
_STUDY_MOVES = 3000


def explorer(data: Path) -> None:
    """The same games are the player's and a reference, and the engine is on."""
    games = list(itertools.islice(rows(data, "chesscom-accuracy"), _GAMES))
    path = write_pgn("games.pgn", map(movetext, games))
    with open_window() as window:
        services, page = window.services, window.analysis
        import_games(services.database, scan_file(path, print), print, run_each=partial(compute_each, Task()))
        services.change(player=PLAYER, maia=str(data / "maia"))
        start = time.perf_counter()
        window.references.add([path])
        wait_until(lambda: not window.references.busy("reading", "files"))
        print(f"{len(games)} reference games: {time.perf_counter() - start:.1f} s")
        window.open_line(moves_of(games[0]).until(_PLIES), chess.WHITE)
        model, painted, counted, whole = page.explorer.model, [], [], []
        wait_until(lambda: bool(model.found.chances))
        for _ in range(_PLIES):
            start = time.perf_counter()
            painted.append(_press(page.board, Qt.Key.Key_Left))
            _spin_until(lambda: model.is_current)
            counted.append(time.perf_counter() - start)
            _spin_until(lambda: not model.busy("found"))
            whole.append(time.perf_counter() - start)
            linger(0.3)
        _say_press("A step", painted)
        _say("Until the games are counted", counted)
        _say("Until Maia has answered too", whole)


def note(_data: Path) -> None:
    chance, study = random.Random(0), chess.pgn.Game()
    nodes: list[chess.pgn.GameNode] = [study]
    while len(nodes) <= _STUDY_MOVES:
        node = chance.choice(nodes[:200])
        board = node.board()
        for _ in range(20):
            if moves := [move for move in board.legal_moves if not node.has_variation(move)]:
                board.push(move := chance.choice(moves))
                nodes.append(node := node.add_variation(move))
    with open_window() as window:
        open_file(window, write_pgn("study.pgn", [str(study).partition("\n\n")[2].rstrip(" *")]))
        wait_until(lambda: window.session.review.complete)
        for key in (Qt.Key.Key_Right, Qt.Key.Key_C):
            _press(window, key)
        letters = []
        for key in [Qt.Key.Key_A, Qt.Key.Key_B, Qt.Key.Key_C, Qt.Key.Key_Space] * 30:
            letters.append(_press(window.review.moves.editor, key))
            linger(0.1)
        _say_press(f"A typed letter in a study of {len(nodes) - 1} moves", letters)


def _press(widget: QWidget, key: Qt.Key) -> tuple[float, float]:
    """The seconds until it is painted: by the clock, and of this thread's processor time."""
    start, cpu = time.perf_counter(), time.thread_time()
    QTest.keyClick(widget, key)
    for _ in ("the changes", "their layout and repaint"):
        QApplication.sendPostedEvents()
    return time.perf_counter() - start, time.thread_time() - cpu


def _spin_until(condition: Callable[[], bool]) -> None:
    while not condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def _say_press(what: str, times: list[tuple[float, float]]) -> None:
    _say(what, [clock for clock, _cpu in times])
    _say("  its processor time", [cpu for _clock, cpu in times])


def _say(what: str, seconds: list[float]) -> None:
    middle, high = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    print(f"{what}: median {1000 * middle:.1f} ms, 95th percentile {1000 * high:.1f} ms")
