"""Downloads, and finding out what is installed already. Each starts only when the player asks for it."""

from collections.abc import Callable

from chessrank_desktop.app.model import Announcement, Model
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.deeper.syzygy import count_tables, download_folder, download_tables
from chessrank_desktop.engine.install import install_stockfish, this_asset
from chessrank_desktop.engine.locate import REMEDY, locate_engine
from chessrank_desktop.human.files import download_weights, find_weights, weights_folder
from chessrank_desktop.openings.dump import import_dump
from chessrank_desktop.openings.stored import imported_path, load_stored
from chessrank_desktop.openings.words import import_text, store_text
from chessrank_desktop.sources.links import Site
from chessrank_desktop.sources.online import fetch_games, is_game_link, user_name
from chessrank_desktop.system.language import _, ngettext


class Download(Model):
    finished = Announcement()

    progress: tuple[int, int | None] | None = None
    fault = ""
    outcome = ""
    """What there is to tell once it has finished."""

    def run(self, get: Callable[..., str | None], *arguments: object) -> None:
        """`get` is one of the `get_` functions. It blocks, tells what it has changed, and may return the outcome."""

        def progressed(done: int, total: int | None) -> None:
            self.progress, self.fault = (done, total), ""

        progressed(0, None)
        self.start("download", lambda task: get(task, self.services, *arguments), self._finish, self._fail, progressed)

    def _finish(self, outcome: str | None = None) -> None:
        self.progress, self.outcome = None, outcome or ""
        self.finished.emit()

    def _fail(self, error: ChessRankError) -> None:
        self.progress, self.fault = None, str(error)


def get_stockfish(task: Task, services: Services) -> None:
    def use() -> None:
        services.remember(engine="")
        services.flags.pop("engine", None)
        services.restart_engines()

    install_stockfish(this_asset(), task.progress)
    task.post(use)


def get_maia(task: Task, services: Services) -> None:
    download_weights(weights_folder(services.settings.maia_folder), task.progress)
    task.post(services.human_changed.emit)


def get_tables(task: Task, services: Services, pieces: int) -> str:
    download_tables(pieces, download_folder(), task.progress)
    task.post(services.tables_changed.emit)
    return _("Done. Go deeper now plays these endings perfectly.")


def get_openings(task: Task, services: Services, source: str) -> str:
    result = import_dump(source, imported_path(), task.progress)
    task.post(services.restart_engines)
    return import_text(result)


class GamesDownload(Download):
    """What has arrived is kept, even if the rest is cancelled or cut off."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._games: list[str] = []
        self._warnings: list[str] = []
        self._who = self._site = ""

    def games(self, who: str, site: str, count: int) -> None:
        self._who, self._site = who, site
        if not who.strip():
            self.fault = _("Type a user name first.")
            return

        def get(task: Task, services: Services) -> None:
            warn, contact = self._warnings.append, services.settings.contact
            for game in fetch_games(who, Site(site), count, task.progress, warn, contact):
                self._games.append(game)

        self.run(get)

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
            self._finish()
        else:
            super()._fail(error)


class SettingLookup(Model):
    """What a setting's text leads to on this computer, or why it leads nowhere."""

    found, fault = " ", ""
    """The space keeps the room for the first answer."""

    def look(self, find: Callable[[], str]) -> None:
        def done(found: str) -> None:
            self.found, self.fault = found, ""

        def failed(error: ChessRankError) -> None:
            self.found, self.fault = "", str(error).removesuffix(REMEDY)

        self.start("look", lambda _task: find(), done, failed)


def openings_found() -> str:
    return store_text(load_stored()[0])


def engine_found(setting: str) -> str:
    return _("Found: {program}").format(program=locate_engine(setting))


def tables_found(folders: str) -> str:
    count = count_tables(folders)
    return ngettext("Found: {count} table", "Found: {count} tables", count).format(count=count)


def maia_found(named: str) -> str:
    text = _("Found in {folder}") if find_weights(named) else _("Not found in {folder}")
    return text.format(folder=weights_folder(named))
