"""Longer searches of the position shown, its threat, and the tablebase. None of it touches the game's scores."""

from dataclasses import dataclass, replace
from functools import partial

from chessrank_desktop.app.model import Model
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.deeper.lookup import Lookup, look_up
from chessrank_desktop.deeper.search import DEPTH, ENDLESS, FURTHER, Answer, Question
from chessrank_desktop.deeper.table import has_table
from chessrank_desktop.review.analysis import find_threat
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.settings import MAX_DEPTH

_LIVE_DEPTH = 20
_SETTLE_SECONDS = 0.12
"""A held arrow key passes through a variation without starting a search at each move."""
_ONLINE_SECONDS = 0.3
"""Likewise, without asking Lichess."""


@dataclass(frozen=True)
class BoardEngine:
    """How the player has set the engine of the analysis board."""

    lines: int
    endless: bool = False


class Analyst(Model):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.tables_changed.connect(self._look_up_again)
        self.own: BoardEngine | None = None
        """None in a review."""
        self.line = MoveList()
        """It ends at the position shown."""
        self.answer: Answer | None = None
        self.recalled = False
        """`answer` is from an earlier visit to this position."""
        self.lookup: Lookup | None = None
        self.threat: Line | None = None
        self._question: Question | None = None
        self._found: dict[MoveList, tuple[Answer, Lookup | None]] = {}
        """What Go deeper has found in this game, for when the user comes back."""

    @property
    def searching(self) -> bool:
        return self._question is not None

    @property
    def going_deeper(self) -> bool:
        return self._question is not None and self._question.judge

    @property
    def went_deeper(self) -> bool:
        """Whether Go deeper has run to its end here."""
        return self.answer is not None and self.answer.question.judge and self.answer.done

    def deepest(self, reviewed: Evaluation | None) -> Evaluation | None:
        deeper = self.answer.evaluation if self.answer else None
        if self.own and (found := deeper or reviewed):
            return replace(found, lines=found.lines[: self.own.lines])
        return deeper if deeper and (not reviewed or (deeper.depth or 0) >= (reviewed.depth or 0)) else reviewed

    def move_to(self, line: MoveList, *, live: bool) -> None:
        """With `live`, the position is searched unasked."""
        self.stop()
        self.cancel("look up", "threat")
        self.line, self.threat = line, None
        self.answer, self.lookup = self._found.get(line, (None, None)) if self._found else (None, None)
        self.recalled = self.answer is not None
        if live and self.own:
            depth = ENDLESS if self.own.endless else _LIVE_DEPTH
            self._ask(Question(line, depth, self.own.lines, all_cores=True), _SETTLE_SECONDS)
            self._look_up(online=self.settings.online_tablebase)
        elif live and not self.went_deeper:
            self._ask(Question(line, _LIVE_DEPTH), _SETTLE_SECONDS)
            self._look_up(online=False)

    def go_deeper(self, review: Review | None) -> None:
        """Stops a search that is running, and goes further after one that is done."""
        if self.going_deeper:
            self.stop()
        else:
            known = self.deepest(review.positions[len(self.line.moves)] if review else None)
            depth = min(MAX_DEPTH, max(DEPTH, ((known.depth or 0) if known else 0) + FURTHER))
            self._ask(Question(self.line, depth, judge=True, earlier=review.positions if review else ()))
            self._look_up(online=self.settings.online_tablebase)

    def forget(self) -> None:
        """Another game is open."""
        self._found = {}

    def set_own(self, engine: BoardEngine) -> None:
        self.own = engine
        self.services.remember(analysis_lines=engine.lines)

    def stop(self) -> None:
        self.cancel("search")
        self._question = None

    def stop_endless(self) -> None:
        """What it has found stays."""
        if self.own and self.own.endless:
            self.own = replace(self.own, endless=False)
            self.stop()

    def toggle_threat(self) -> None:
        request = None if self.threat or self.busy("threat") else find_threat(self.line)
        self.cancel("threat")
        self.threat = None
        if request:
            work = partial(self.services.engines.finished, request=request)
            self.start("threat", work, lambda found: self._on_threat(found.positions[-1]), self._on_failed)

    def _look_up_again(self) -> None:
        if self.lookup:
            asked = bool(self.own or (self.answer and self.answer.question.judge))
            self._look_up(online=asked and self.settings.online_tablebase)

    def _ask(self, question: Question, wait: float = 0) -> None:
        def work(task: Task) -> None:
            task.pause(wait)
            for answer in self.services.engines.search(task, question):
                task.post(partial(self._on_answer, answer))

        self._question = question
        self.start("search", work, failed=self._on_failed)

    def _look_up(self, *, online: bool) -> None:
        line, folders = self.line, self.settings.syzygy_folder

        def work(task: Task) -> Lookup:
            found = look_up(line, folders, False, task.progress)
            if online and not (found.answer and (found.previous or not line.moves)):
                task.pause(_ONLINE_SECONDS)
                return look_up(line, folders, True, task.progress)
            return found

        if has_table(line.boards[-1]):
            self.start("look up", work, self._on_lookup)

    def _on_answer(self, answer: Answer) -> None:
        self.answer, self.recalled = answer, False
        self._question = None if answer.done else self._question
        self._remember()

    def _on_lookup(self, lookup: Lookup) -> None:
        self.lookup = lookup
        self._remember()

    def _remember(self) -> None:
        if self.answer and (self.went_deeper or self.answer.verdict):
            self._found[self.line] = self.answer, self.lookup if self.lookup and self.lookup.answer else None

    def _on_threat(self, evaluation: Evaluation | None) -> None:
        self.threat = evaluation.best if evaluation else None

    def _on_failed(self, error: ChessRankError) -> None:
        self.stop()
        self.cancel("threat")
        self.runner.failed(error)
