"""Downloads, and finding out what is installed already. Each starts only when the player asks for it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from chessrank_desktop.app.model import Model
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.deeper.syzygy import count_tables, download_folder, download_tables
from chessrank_desktop.engine.install import install_stockfish, this_asset
from chessrank_desktop.engine.locate import REMEDY, locate_engine
from chessrank_desktop.human.files import download_weights, find_weights
from chessrank_desktop.openings.dump import ImportResult, import_dump
from chessrank_desktop.openings.stored import imported_path, load_stored
from chessrank_desktop.openings.words import import_text, store_text
from chessrank_desktop.sources.online import Site, fetch_games, is_game_link, user_name
from chessrank_desktop.system.language import _, ngettext

T = TypeVar("T")


@dataclass(frozen=True)
class DownloadState:
    progress: tuple[int, int | None] | None = None
    fault: str = ""
    outcome: str | None = None
    """None until it is done. Empty where there is nothing to tell."""


class Download(Model[DownloadState]):
    def __init__(self, services: Services) -> None:
        super().__init__(services, DownloadState())

    def stockfish(self) -> None:
        def use(_program: object) -> None:
            self.services.remember(engine="")
            self.services.flags.pop("engine", None)
            self.services.restart_engines()

        self._run(lambda task: install_stockfish(this_asset(), task.progress), use)

    def maia(self) -> None:
        folder = find_weights(self.services.settings.maia_folder).folder
        self._run(lambda task: download_weights(folder, task.progress), lambda _n: self.services.human_changed.emit())

    def tables(self, pieces: int) -> None:
        def use(_files: int) -> str:
            self.services.tables_changed.emit()
            return _("Done. Go deeper now plays these endings perfectly.")

        self._run(lambda task: download_tables(pieces, download_folder(), task.progress), use)

    def openings(self, source: str) -> None:
        def use(result: ImportResult) -> str:
            self.services.restart_engines()
            return import_text(result)

        self._run(lambda task: import_dump(source, imported_path(), task.progress), use)

    def cancel(self) -> None:
        self.stop("download")

    def _run(self, work: Callable[[Task], T], use: Callable[[T], str | None]) -> None:
        def done(result: T) -> None:
            self.show(DownloadState(outcome=use(result) or ""))

        self.show(DownloadState((0, None)))
        self.start("download", work, done, self._fail, lambda *progress: self.show(DownloadState(progress)))

    def _fail(self, error: ChessRankError) -> None:
        self.show(DownloadState(fault=str(error)))


class GamesDownload(Download):
    """What has arrived is kept, even if the rest is cancelled or cut off."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._games: list[str] = []
        self._warnings: list[str] = []
        self._who = self._site = ""

    def games(self, who: str, site: str, count: int) -> None:
        self._who, self._site, contact = who, site, self.services.settings.contact
        if not who.strip():
            self.show(DownloadState(fault=_("Type a user name first.")))
            return

        def work(task: Task) -> None:
            for game in fetch_games(who, Site(site), count, task.progress, self._warnings.append, contact):
                self._games.append(game)

        self._run(work, lambda _done: None)

    def take(self) -> tuple[str, str, list[str]] | None:
        """The PGN, the user name, which is remembered for the next time, and the warnings. None if no game came."""
        if not self._games:
            return None
        if name := "" if is_game_link(self._who) else user_name(self._who):
            self.services.remember(account=self._who.strip(), site=self._site)
        return "\n\n".join(self._games), name, list(self._warnings)

    def _fail(self, error: ChessRankError) -> None:
        if count := len(self._games):
            kept = ngettext("The {count} game received was kept.", "The {count} games received were kept.", count)
            self._warnings.insert(0, f"{error} {kept.format(count=count)}")
            self.show(DownloadState(outcome=""))
        else:
            super()._fail(error)


class Whereabouts(NamedTuple):
    found: str = ""
    fault: str = ""


class SettingLookup(Model[Whereabouts]):
    """What a setting's text leads to on this computer, or why it leads nowhere."""

    def look(self, find: Callable[[], str]) -> None:
        def failed(error: ChessRankError) -> None:
            self.show(Whereabouts(fault=str(error).removesuffix(REMEDY)))

        self.start("look", lambda _task: Whereabouts(find()), self.show, failed)

    def cancel(self) -> None:
        self.stop("look")


def openings_found() -> str:
    return store_text(load_stored()[0])


def engine_found(setting: str) -> str:
    return _("Found: {program}").format(program=locate_engine(setting))


def tables_found(folders: str) -> str:
    count = count_tables(folders)
    return ngettext("Found: {count} table", "Found: {count} tables", count).format(count=count)


def maia_found(named: str) -> str:
    folder, present = find_weights(named)
    return (_("Found in {folder}") if present else _("Not found in {folder}")).format(folder=folder)
