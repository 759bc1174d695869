"""One engine process, behind signals."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.engine.launch import take_launched
from chessrank_desktop.engine.locate import EngineCommand
from chessrank_desktop.engine.uci import Search, SearchOutput, counts_nodes, number_after
from chessrank_desktop.system.language import _
from chessrank_desktop.system.machine import lower_priority

_LONGEST_LINE = 1 << 16
_QUIT_MS = 200
_QUICK_DEPTH = 14
_GROWTH_PER_PLY = 1.5
_DAY_MS = 86_400_000


@dataclass(frozen=True)
class Timeouts:
    """How long an engine may keep quiet, in milliseconds, before it is taken for dead."""

    start: int = 20_000
    quiet: int = 4_000
    """After this much silence in a search, the engine is asked whether it is ready."""
    answer: int = 8_000
    """For the answer to that question, and for the `bestmove` that `stop` calls for."""
    stall: int | None = 30_000
    """For the search to get any deeper, whatever else the engine says. It grows past depth 14. None: no limit."""


@dataclass(frozen=True)
class EngineSetup:
    command: EngineCommand
    hash_mb: int = 16
    low_priority: bool = False
    """Run at a lower priority than the window."""
    timeouts: Timeouts = Timeouts()


class EngineProcess(QObject):
    """Runs one search at a time. Every `search()` ends in exactly one of `found`, `stopped` and `failed`.

    After `failed` the process is gone and the object is spent.
    """

    started = Signal(str)
    """The engine's name. Searches may begin."""
    improved = Signal(SearchOutput)
    """The `SearchOutput` of the running search has a new line."""
    found = Signal(Search, Evaluation)
    stopped = Signal()
    failed = Signal(str)
    """What happened, in a sentence."""

    def __init__(self, setup: EngineSetup, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.name: str | None = None
        self.closed = False
        self._setup = setup
        self._announced = str(setup.command)
        self._offered: dict[str, range | None] = {}
        """The engine's options, each with the values that it takes if it is a number."""
        self._reached = 0
        self._options: dict[str, str] = {}
        self._output: SearchOutput | None = None
        self._greeted = self._stopping = self._asked = False
        self._unread = b""
        self._last_words = ""
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self._on_silence)
        self._stall = QTimer(self, singleShot=True)
        self._stall.timeout.connect(self._on_stall)
        self._process = take_launched(setup.command) or QProcess()
        self._process.setParent(self)
        self._process.started.connect(self._on_launched)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.readyReadStandardError.connect(self._read_errors)
        self._process.errorOccurred.connect(self._on_error)
        self._process.finished.connect(self._on_exit)

    @property
    def idle(self) -> bool:
        return self.name is not None and self._output is None and not self.closed

    def start(self) -> None:
        self._watchdog.start(self._setup.timeouts.start)
        if self._process.state() == QProcess.ProcessState.Running:
            self._on_launched()
        else:
            self._process.start(self._setup.command.program, list(self._setup.command.arguments))

    def search(self, search: Search, *, fresh: bool, threads: int = 0) -> None:
        """Start a search, on one thread unless more are asked for. `fresh` first clears the engine's memory."""
        assert self.idle
        if search.game.chess960 and "UCI_Chess960" not in self._offered:
            self._fail(_("The engine {engine} cannot play Chess960."))
            return
        self._output = SearchOutput(search)
        self._set("Threads", str(threads or 1))
        self._set("UCI_Chess960", str(search.game.chess960).lower())
        self._set("MultiPV", str(search.lines))
        self._set("UCI_LimitStrength", str(search.elo is not None).lower())
        if search.elo is not None:
            self._set("UCI_Elo", str(search.elo))
        self._send(*(["ucinewgame"] if fresh else []), *search.commands(by_nodes=counts_nodes(self._announced)))
        self._reached = 0
        self._heard_news()
        self._expect_progress(0)

    def stop(self) -> None:
        """Abandon the running search, if there is one."""
        if self._output is not None and not self._stopping:
            self._stopping = True
            self._send("stop")
            self._watchdog.start(self._setup.timeouts.answer)

    def close(self) -> None:
        """End the process. No signal follows."""
        self._end(_QUIT_MS)

    def _end(self, grace_ms: int) -> None:
        if self.closed:
            return
        self.closed = True
        self._watchdog.stop()
        self._stall.stop()
        if self._process.state() == QProcess.ProcessState.Running:
            self._send("stop", "quit")
            self._process.closeWriteChannel()
            self._process.waitForFinished(grace_ms)
        if self._process.state() != QProcess.ProcessState.NotRunning:
            self._process.kill()
            self._process.waitForFinished()

    def _fail(self, sentence: str, **fields: object) -> None:
        if not self.closed:
            self._end(0)
            what = sentence.format(engine=self._setup.command, **fields)
            said = _("It said: “{words}”.").format(words=self._last_words)
            self.failed.emit(f"{what} {said}" if self._last_words else what)

    def _send(self, *commands: str) -> None:
        self._process.write("".join(f"{command}\n" for command in commands).encode())

    def _set(self, option: str, value: str) -> None:
        if (values := self._offered.get(option)) and value.isdecimal():  # Stockfish ignores a value out of range.
            value = str(min(max(int(value), values[0]), values[-1]))
        if option in self._offered and self._options.get(option) != value:
            self._options[option] = value
            self._send(f"setoption name {option} value {value}")

    def _on_launched(self) -> None:
        if self._setup.low_priority and (pid := self._process.processId()):
            lower_priority(pid)
        self._send("uci")

    def _read(self) -> None:
        *lines, rest = (self._unread + self._process.readAllStandardOutput().data()).split(b"\n")
        self._unread = rest[-_LONGEST_LINE:]
        for line in lines:
            if not self.closed and (words := line.decode(errors="replace").split()):
                self._on_line(words)

    def _read_errors(self) -> None:
        lines = bytes(self._process.readAllStandardError().data()).decode(errors="replace").strip().splitlines()
        if lines:
            self._last_words = lines[-1][:200]

    def _on_line(self, words: list[str]) -> None:
        match words:
            case ["info", "string", *text]:
                if "ERROR" in " ".join(text):
                    self._last_words = " ".join(text)[:200]
            case ["info", *_] if self._output is not None and not self._stopping:
                self._heard_news()
                self._note_progress(self._output.search, words)
                if self._output.add(words):
                    self.improved.emit(self._output)
            case ["bestmove", *move] if self._output is not None:
                self._finish(self._output, move)
            case ["id", "name", *name] if name:
                self._announced = " ".join(name)[:100]
            case ["option", "name", *rest] if "type" in rest:
                self._offer(rest)
            case ["uciok"] if not self._greeted:
                self._greeted = True
                self._set("Threads", "1")
                self._set("Hash", str(self._setup.hash_mb))
                self._send("isready")
            case ["readyok"] if self._greeted and self.name is None:
                self._watchdog.stop()
                self.name = self._announced
                self.started.emit(self.name)
            case ["readyok"] if self._asked and not self._stopping:
                self._heard_news()

    def _heard_news(self) -> None:
        self._asked = False
        self._watchdog.start(self._setup.timeouts.quiet)

    def _note_progress(self, search: Search, words: list[str]) -> None:
        """Only steps towards the search's limit count, so an engine that talks for ever is found out."""
        measure, limit = ("nodes", search.nodes) if counts_nodes(self._announced) else ("depth", search.depth)
        reached = min(number_after(measure, words), limit)
        if reached > self._reached:
            self._reached = reached
            self._expect_progress(reached if measure == "depth" else 0)

    def _expect_progress(self, depth: int) -> None:
        if (stall := self._setup.timeouts.stall) is not None:
            self._stall.start(int(min(_DAY_MS, stall * _GROWTH_PER_PLY ** max(0, depth - _QUICK_DEPTH))))

    def _offer(self, words: list[str]) -> None:
        name = " ".join(words[: words.index("type")])
        values = range(number_after("min", words), number_after("max", words) + 1) if "spin" in words else None
        self._offered[name] = values
        if name in ("Threads", "Hash"):  # Stockfish builds these anew when they are set, even to the same value.
            self._options[name] = str(number_after("default", words))

    def _finish(self, output: SearchOutput, best_move: list[str]) -> None:
        stopping = self._stopping
        self._output, self._stopping, self._asked = None, False, False
        self._watchdog.stop()
        self._stall.stop()
        if stopping:
            self.stopped.emit()
        elif evaluation := output.chosen(best_move):
            self.found.emit(output.search, evaluation)
        elif output.ignored_choice:
            self._fail(
                _(
                    "The engine {engine} cannot look for a second-best move (it ignores “searchmoves”). Choose another "
                    "engine."
                )
            )
        else:
            self._fail(_("The engine {engine} gave no usable evaluation."))

    def _on_silence(self) -> None:
        if self.name is None:
            self._fail(_("The engine {engine} does not answer as a UCI chess engine."))
        elif self._asked or self._stopping:
            self._fail(_("The engine {engine} stopped answering."))
        else:
            self._asked = True
            self._send("isready")
            self._watchdog.start(self._setup.timeouts.answer)

    def _on_stall(self) -> None:
        self._fail(_("The engine {engine} never finished its search."))

    def _on_error(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._fail(_("The engine {engine} could not be started: {cause}."), cause=self._process.errorString())

    def _on_exit(self, code: int, status: QProcess.ExitStatus) -> None:
        crashed = status == QProcess.ExitStatus.CrashExit
        if self.name is not None:
            text = _("The engine {engine} crashed.") if crashed else _("The engine {engine} exited with code {code}.")
            self._fail(text, code=code)
        elif crashed:
            self._fail(_("The engine {engine} crashed as it started, so it may be built for another processor."))
        else:
            self._fail(_("The engine {engine} exited without answering as a UCI chess engine."))
