"""The PGN files that the player has added to the explorer. Both boards share this model."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from chessrank_desktop.app.model import Model, Status
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.processes import compute_each
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.library import references
from chessrank_desktop.library.references import Reference
from chessrank_desktop.pgn.reader import scan_file
from chessrank_desktop.system.language import _, ngettext


class ReferencesModel(Model):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.files: Sequence[Reference] = ()
        self._waiting: list[Path] = []
        self._tried: set[Path] = set()

    def refresh(self) -> None:
        """A file whose counts were lost with the cache is read again, once."""

        def show(files: Sequence[Reference]) -> None:
            self.files = files
            for each in files:
                if each.games is None and each.source not in self._tried:
                    self.add([each.source])

        self.start("files", lambda _task: references.saved_references(self.database), show)

    def add(self, paths: Sequence[Path]) -> None:
        """A file that is there already is read again."""
        self._tried.update(paths)
        self._waiting += paths
        if not self.busy("reading"):
            self._read_next()

    def remove(self, reference: Reference) -> None:
        remove = partial(references.remove_reference, self.database, reference.source)
        self.runner.save(remove, lambda _done: self._on_changed())

    def _read_next(self) -> None:
        self.cancel("reading")
        if not self._waiting:
            self.status = Status()
            return
        path = self._waiting.pop(0)

        def read(task: Task) -> list[str]:
            warnings: list[str] = []
            games, run_each = scan_file(path, warnings.append), partial(compute_each, task)
            references.add_reference(self.database, path, games, warnings.append, task.progress, run_each)
            return warnings

        def progressed(done: int, _total: int | None) -> None:
            text = ngettext("Read {count:,} game", "Read {count:,} games", done).format(count=done)
            self.status = Status(text, _("Stop"), self._read_next, (done, None))

        def ended(messages: Sequence[object]) -> None:
            self.services.notice("reference", [f"{path.name}: {message}" for message in messages])
            self._read_next()
            self._on_changed()

        progressed(0, None)
        self.start("reading", read, ended, lambda error: ended([error]), progressed)

    def _on_changed(self) -> None:
        self.refresh()
        self.services.library_changed.emit()
