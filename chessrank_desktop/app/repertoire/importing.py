"""Adding lines from files or a study: first its chapters are listed, and then the chosen ones are read."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import chess

from chessrank_desktop.app.model import Model
from chessrank_desktop.app.repertoire.editing import edit
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.progress import Progress
from chessrank_desktop.pgn.reader import Warn, scan_files, scan_text
from chessrank_desktop.repertoire.chapters import Chapter, ChapterKind, chapters_of, no_line_text, read_lines
from chessrank_desktop.repertoire.lines import Repertoire
from chessrank_desktop.repertoire.words import added_text
from chessrank_desktop.sources.links import Site
from chessrank_desktop.sources.online import fetch_games, is_game_link
from chessrank_desktop.system.language import _


class LinesImport(Model):
    found: Sequence[Chapter] = ()
    """In the order of their sources."""
    chapters: Sequence[Chapter] = ()
    """The same, with those that hold lines first."""
    faults: Sequence[str] = ()
    added = False

    def __init__(self, services: Services, color: chess.Color) -> None:
        super().__init__(services)
        self.color = color

    def read(self, sources: Sequence[Path | str], encoding: str = "") -> None:
        contact, faults = self.settings.contact, list[str]()

        def work(task: Task) -> list[Chapter]:
            return _find_chapters(sources, self.color, faults.append, task.progress, contact, encoding)

        def done(found: list[Chapter]) -> None:
            self.chapters = sorted(found, key=lambda chapter: chapter.content is not ChapterKind.LINES)
            self.found, self.faults = found, faults

        self.found = self.chapters = self.faults = ()
        self.start("work", work, done, self._fail)

    def add(self, chapters: Sequence[Chapter], *, as_main: bool) -> None:
        def done(read: tuple[Repertoire, list[str]]) -> None:
            lines, faults = read
            if lines.size:
                self.services.notice("repertoire", faults)
                edit(self.services, self.color, lambda old: old.joined([lines], as_main=as_main), added_text)
            self.faults, self.added = faults, bool(lines.size)

        self.faults = ()
        self.start("work", lambda task: compute(task, partial(read_lines, chapters, self.color)), done, self._fail)

    def _fail(self, error: ChessRankError) -> None:
        self.faults = [str(error)]


def _find_chapters(
    sources: Sequence[Path | str], color: chess.Color, warn: Warn, progress: Progress, contact: str, encoding: str
) -> list[Chapter]:
    """A string is a link. A source that cannot be read is named, and costs no other."""
    chapters = []
    for source in sources:
        try:
            if isinstance(source, Path):
                raws = scan_files([source], warn, encoding)
            elif is_game_link(source):
                raws = scan_text("\n\n".join(fetch_games(source, Site.LICHESS, 0, progress, warn, contact)), warn)
            else:
                raise ChessRankError(_("That is not a link to a Lichess study, such as lichess.org/study/AbCd1234."))
            found = chapters_of(source.name if isinstance(source, Path) else source, raws, color)
        except ChessRankError as error:
            warn(str(error))
            continue
        if not found:
            warn(no_line_text(str(source), color))
        chapters += found
        progress(len(chapters), None)
    return chapters
