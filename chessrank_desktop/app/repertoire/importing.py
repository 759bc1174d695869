"""Adding lines from files or a study: first its chapters are listed, and then the chosen ones are read."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import chess

from chessrank_desktop.app.model import Model
from chessrank_desktop.app.repertoire.editing import edit
from chessrank_desktop.app.repertoire.sources import find_chapters
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.repertoire.chapters import Chapter, ChapterKind, read_lines
from chessrank_desktop.repertoire.lines import Repertoire
from chessrank_desktop.repertoire.words import added_text


class LinesImport(Model):
    chapters: Sequence[Chapter] = ()
    faults: Sequence[str] = ()
    added = False

    def __init__(self, services: Services, color: chess.Color) -> None:
        super().__init__(services)
        self.color = color

    def read(self, sources: Sequence[Path | str]) -> None:
        contact, faults = self.services.settings.contact, list[str]()

        def work(task: Task) -> list[Chapter]:
            return find_chapters(sources, self.color, faults.append, task.progress, contact)

        def done(found: list[Chapter]) -> None:
            self.chapters = sorted(found, key=lambda chapter: chapter.content is not ChapterKind.LINES)
            self.faults = faults

        self.chapters = self.faults = ()
        self.start("work", work, done, self._fail)

    def add(self, chapters: Sequence[Chapter], *, as_main: bool) -> None:
        def done(read: tuple[Repertoire, list[str]]) -> None:
            lines, faults = read
            if lines.size:
                edit(self.services, self.color, lambda old: old.joined([lines], as_main=as_main), added_text)
                self.services.notice("repertoire", faults)
            self.faults, self.added = faults, bool(lines.size)

        self.faults = ()
        self.start("work", lambda task: compute(task, partial(read_lines, chapters, self.color)), done, self._fail)

    def _fail(self, error: ChessRankError) -> None:
        self.faults = [str(error)]
