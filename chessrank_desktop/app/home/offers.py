"""Answers to an engine that fails, and downloads that would serve the player. Each of those is mentioned once."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from chessrank_desktop.app.model import Model
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.engine.install import Drawback, inspect
from chessrank_desktop.engine.locate import EngineError, EngineMissing, locate_engine
from chessrank_desktop.human.files import find_weights
from chessrank_desktop.library.state import first_time
from chessrank_desktop.system.language import _


class DownloadOffer(NamedTuple):
    topic: Literal["engine", "maia"]
    name: str
    text: str


class Offers(Model):
    """They are notices. A sitting has at most one offer."""

    _advised = False

    def __init__(
        self, services: Services, download: Callable[[str], object], choose_engine: Callable[[], object]
    ) -> None:
        """`download` gets the topic of a `DownloadOffer`."""
        super().__init__(services)
        self._get_engine = {_("Download Stockfish…"): partial(download, "engine")}
        self._get_maia = {_("Download Maia…"): partial(download, "maia")}
        self._choose_engine = {_("Choose an engine…"): choose_engine}
        if chosen := services.options.engine:  # Otherwise a missing engine is mentioned when it is first needed.
            self.start("offer", lambda _task: locate_engine(chosen), failed=self._mend)
        services.failed.connect(self._mend)
        services.method_changed.connect(partial(services.notice, "engine"))
        services.human_changed.connect(partial(services.notice, "maia"))

    def advise(self) -> None:
        """On leaving a review: the player can tell what it is about, and no button moves from under the mouse."""
        if not self._advised:
            self._advised = True
            self.start("offer", lambda task: next(useful_downloads(task, self.services), None), self._offer)

    def _offer(self, advice: DownloadOffer | None) -> None:
        if advice:
            way = self._get_maia if advice.topic == "maia" else self._get_engine
            self.services.notice(advice.topic, [advice.text], way)

    def _mend(self, error: ChessRankError) -> None:
        self.services.notice("engine", [str(error)], self._get_engine | self._choose_engine)


def useful_downloads(task: Task, services: Services) -> Iterator[DownloadOffer]:
    """It blocks. What it has given once it never gives again, but for a Stockfish that is missing."""
    from chessrank_desktop.human.words import OFFER

    if why := _engine_advice(task, services):
        yield DownloadOffer("engine", "Stockfish", " ".join([why, _("The download is about 80 MB.")]))
    if not find_weights(services.settings.maia_folder) and first_time(services.database, "offered maia"):
        yield DownloadOffer("maia", "Maia", OFFER)


def _engine_advice(task: Task, services: Services) -> str:
    try:
        command = locate_engine(services.options.engine)
        if not first_time(services.database, f"inspected {command.fingerprint()}"):
            return ""
        drawback = compute(task, partial(inspect, command))
    except EngineError as error:
        missing = isinstance(error, EngineMissing) and not services.options.engine
        return _("Stockfish is the chess program that checks your moves. A review needs it.") if missing else ""
    if not drawback:
        return ""
    if drawback is Drawback.GENERIC:
        return _("The official Stockfish checks your moves about twice as fast as the one on this computer.")
    return _("The Stockfish on this computer is old. The newest one judges your moves better.")
