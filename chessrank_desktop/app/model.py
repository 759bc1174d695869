"""State that announces its own changes, so that nobody has to remember to redraw, and the long work behind it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Generic, TypeVar
from weakref import ref

from chessrank_desktop.app.work.runner import Failed, Handle, Runner, Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.progress import Progress, ignore_progress
from chessrank_desktop.system.settings import Settings

if TYPE_CHECKING:
    from chessrank_desktop.app.services import Services

T = TypeVar("T")


class Listeners:
    def __init__(self) -> None:
        self._calls: list[Callable[..., object]] = []

    def connect(self, call: Callable[..., object]) -> None:
        self._calls.append(call)

    def emit(self, *values: object) -> None:
        for call in self._calls:
            call(*values)


class Announcement:
    """It is declared and used as a Qt signal is. Without Qt, its owner can be made, and freed, in any thread."""

    def __set_name__(self, _class: type, name: str) -> None:
        self._name = name

    def __get__(self, owner: object, _class: type) -> Listeners:
        listeners = vars(owner)[self._name] = Listeners()  # From now on that is found first.
        return listeners


class State:
    """Setting any attribute emits `changed`, so a list or a dict that is shown is replaced and not altered."""

    changed = Announcement()
    """It comes in the middle of a change too: a listener only notes that it has something to draw."""

    @cached_property
    def _followers(self) -> "list[ref[State]]":
        return []

    def follow(self, *others: "State") -> None:
        """Their changes count as ours. They do not keep us alive."""
        for other in others:
            kept = (each for each in other._followers if each() not in (None, self))
            other._followers[:] = [*kept, ref(self)]

    def _announce(self) -> None:
        self.changed.emit()
        for reference in self._followers[:]:
            if (follower := reference()) is not None:
                follower._announce()

    if not TYPE_CHECKING:  # Or mypy would let any attribute be set.

        def __setattr__(self, name: str, value: object) -> None:
            super().__setattr__(name, value)
            self._announce()


@dataclass(frozen=True)
class Status:
    """One line on how long work is getting on."""

    text: str = ""
    verb: str = ""
    """The text of its button, if it has one."""
    action: Callable[[], object] = lambda: None
    progress: tuple[int, int | None] | None = None
    """Done, and of how many. None while nothing runs."""


class Working(State):
    """A state with long work, which it keeps by name. It needs no widget and no event loop."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self._work: dict[Hashable, Handle] = {}

    def start(
        self,
        name: Hashable,
        work: Callable[[Task], T],
        done: Callable[[T], object] = lambda _result: None,
        failed: Failed | None = None,
        progressed: Progress = ignore_progress,
    ) -> None:
        """It cancels earlier work of that name, so no answer is stale. Without `failed`, a fault is shown."""

        def finish(result: T) -> None:
            self.cancel(name)
            done(result)

        def fail(error: ChessRankError) -> None:
            self.cancel(name)
            (failed or self.runner.failed)(error)

        handle = self.runner.start(work, finish, fail, progressed)
        if not handle.cancelled:  # A command's work is over already.
            self._work |= {name: handle}

    def load(self, attribute: str, work: Callable[[Task], object], failed: Failed | None = None) -> None:
        """The result becomes that attribute."""
        self.start(attribute, work, partial(setattr, self, attribute), failed)

    def busy(self, *names: Hashable) -> bool:
        return any(name in self._work for name in names)

    def cancel(self, *names: Hashable) -> None:
        if self.busy(*names):
            self._work = {name: handle for name, handle in self._work.items() if name not in names}

    def cancel_all(self) -> None:
        self.cancel(*self._work)


class Model(Working):
    """The state of a page or a dialog, which may use all that the window shares."""

    status = Status()

    def __init__(self, services: "Services") -> None:
        super().__init__(services.runner)
        self.services, self.database = services, services.database

    @property
    def settings(self) -> Settings:
        return self.services.settings


class Memo(Generic[T]):
    """A value that is worked out again only when what it depends on is different."""

    def __init__(self) -> None:
        self._last: tuple[object, T] | None = None

    def get(self, inputs: object, work_out: Callable[[], T]) -> T:
        if self._last is None or self._last[0] != inputs:
            self._last = inputs, work_out()
        return self._last[1]
