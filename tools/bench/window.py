"""How the window feels: keys, launch and memory."""

import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from chessrank_desktop.system.paths import resource
from tools.bench.rig import StallWatch, linger, movetext, open_file, open_window, resident_mb, write_pgn
from tools.fit.collect import rows
from tools.waiting import wait_until

_KEY_REPEAT_MS = 33
_PRESSES = 250
_LAUNCHES = 7
_WATCHED_LAUNCHES = 3
_OPENED = 200

_BARE = """
import os
from PySide6.QtWidgets import QApplication, QWidget
class Bare(QWidget):
    def paintEvent(self, event):
        os._exit(0)
app = QApplication([])
window = Bare()
window.show()
app.exec()
"""
_ON_PAINT = """
import os, sys, time
from chessrank_desktop.cli.main import main
def launch(importer, module, page, painted):
    class Watcher:  # It leaves the order of the imports as it is.
        def find_spec(self, name, *_):
            if name == f"chessrank_desktop.ui.{importer}":
                getattr(__import__(f"chessrank_desktop.ui.{module}", fromlist=[page]), page).paintEvent = painted
    sys.meta_path.insert(0, Watcher())
    main(sys.argv[1:])
FIRST_PAGE = "profiles.frame", "window", "MainWindow"
GAME = "review.page", "review.board_page", "BoardPage"
"""
_OURS = _ON_PAINT + "launch(*(GAME if sys.argv[1:] else FIRST_PAGE), lambda *_: os._exit(0))"
_SETTLING = f"""{_ON_PAINT}
ticks = []
def watch(window, event):
    from PySide6.QtCore import QCoreApplication, Qt, QTimer
    if not ticks:
        ticks.append(time.perf_counter())
        timer = QTimer(window, interval=2, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
        timer.start()
        QTimer.singleShot(4000 if sys.argv[1:] else 2500, QCoreApplication.quit)
launch(*FIRST_PAGE, watch)
print(1000 * max(later - earlier for earlier, later in zip(ticks, ticks[1:])))
"""


def keys(data: Path) -> None:
    """An arrow key is held down during a review."""
    path = write_pgn("game.pgn", [movetext(next(rows(data, "chesscom-labels")))])
    times: list[float] = []
    cpu_times: list[float] = []
    with open_window() as window:
        watch = StallWatch()
        open_file(window, path)
        review = window.session.review
        plies = len(window.session.game.main.moves)
        presses = itertools.cycle([Qt.Key.Key_Right] * plies + [Qt.Key.Key_Left] * plies)

        def press() -> None:
            start, cpu = time.perf_counter(), time.thread_time()
            QTest.keyClick(window, next(presses))
            QApplication.sendPostedEvents()  # The layout and the repaint.
            times.append((time.perf_counter() - start) * 1000)
            cpu_times.append((time.thread_time() - cpu) * 1000)

        timer = QTimer(interval=_KEY_REPEAT_MS)
        timer.timeout.connect(press)
        timer.start()
        wait_until(lambda: review.complete or len(times) >= _PRESSES)
        timer.stop()
        wait_until(lambda: review.complete)
        linger(1)
        print(f"{len(times)} arrow keys: {_spread(times)}; {watch.stop()}")
        print(f"  their processor time: {_spread(cpu_times)}")


def _spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.1f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1]:.1f} ms"


def launch(_data: Path) -> None:
    def seconds(*arguments: str) -> float:
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", *arguments], check=True)
        return time.perf_counter() - start

    def stall(*files: str) -> float:
        with tempfile.TemporaryDirectory() as home:  # So that the game is searched each time.
            command = [sys.executable, "-c", _SETTLING, *files]
            return float(subprocess.check_output(command, env=os.environ | {"CHESSRANK_HOME": home}))

    file, rounds = str(resource("classic.pgn")), []
    for _ in range(_LAUNCHES):
        rounds.append((seconds(_BARE), seconds(_OURS), seconds(_OURS, file)))
        time.sleep(0.6)  # The engines that it had started would slow the next bare window.
    bare, *ours = map(statistics.median, zip(*rounds, strict=True))
    for what, taken in zip(("the first page", "a file's game"), ours, strict=True):
        print(f"Launch to {what}: {taken:.2f} s, {taken / bare:.1f} times a bare window's {bare:.2f} s")
    for what, files in (("2.5 s without a file", []), ("4 s with a file, which is reviewed", [file])):
        stalls = [stall(*files) for _ in range(_WATCHED_LAUNCHES)]
        middle, most = statistics.median(stalls), max(stalls)
        print(f"Longest stall after the first paint, in {what}: median {middle:.0f} ms, at most {most:.0f} ms")


def memory(data: Path) -> None:
    """The depth is low, since it is the engines' memory that depends on it, not the window's."""
    path = write_pgn("games.pgn", map(movetext, itertools.islice(rows(data, "chesscom-accuracy"), _OPENED)))
    sizes: list[float] = []
    with open_window(depth=2) as window:
        open_file(window, path)
        session, current = window.session, window.session.current
        for _ in range(_OPENED):
            wait_until(lambda: f"Opponent {len(sizes)}" in current.record.tags.values() and session.review.complete)
            sizes.append(resident_mb())
            QTest.keyClick(window, Qt.Key.Key_End)
            QTest.keyClick(window, Qt.Key.Key_PageDown)
    print("Memory:", ", ".join(f"{sizes[count - 1]:.0f} MB after {count} games" for count in (10, 100, _OPENED)))
