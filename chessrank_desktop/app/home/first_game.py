"""The way from a user name to the first walk-through. Its work imports what it needs in its thread."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from chessrank_desktop.app.games.picks import Pick
from chessrank_desktop.app.home.offers import DownloadOffer, useful_downloads
from chessrank_desktop.app.model import Announcement, Model, Status
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.library.listing import Filter, PlayerResult, find_games, listed_games
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import Account

_LOOKED_AT = 10
"""The newest games. They come at once, and the sync brings the rest."""
_SHORTEST = 6
"""In plies. A game that was given up sooner has nothing to teach."""


class _Found(NamedTuple):
    account: Account
    game_id: int
    offers: tuple[DownloadOffer, ...]


class FirstGameModel(Model):
    ready = Announcement()
    """With the game's `Pick`."""
    fault = ""
    offers: tuple[DownloadOffer, ...] = ()
    """The games have come, and these downloads wait for an answer."""
    _game_id = 0

    @property
    def under_way(self) -> bool:
        return bool(self.status.text or self.offers)

    def find(self, name: str, site: str) -> None:
        """`name` may be the link to a profile, which tells the site too."""
        if not (site or "/" in name):
            self._rest(_("First choose where you play: Lichess or chess.com."))
        elif not name.strip():
            self._rest(_("Type the name that you play under."))
        else:
            self.status, self.fault = Status(_("Looking for your games…"), progress=(0, None)), ""
            work = partial(_find, services=self.services, name=name, site=site)
            self.start("work", work, self._on_found, self._rest)

    def download(self, topics: Collection[str]) -> None:
        """These of the offers, one after the other. Then the game opens."""
        from chessrank_desktop.app.downloads import get_maia, get_stockfish

        if not (offer := next((each for each in self.offers if each.topic in topics), None)):
            self.offers, self.fault = (), ""
            self.ready.emit(Pick(self._game_id))
            return

        def progressed(done: int, total: int | None) -> None:
            text = _("Downloading {name}…").format(name=offer.name)
            self.status, self.fault = Status(text, progress=(done, total)), ""

        def go_on(_result: None) -> None:
            self._rest()
            self.offers = tuple(each for each in self.offers if each != offer)
            self.download(topics)

        progressed(0, None)
        get = get_stockfish if offer.topic == "engine" else get_maia
        self.start("work", partial(get, services=self.services), go_on, self._rest, progressed)

    def stop(self) -> None:
        self.cancel("work")
        self._rest()

    def _on_found(self, found: _Found) -> None:
        self._rest()
        self._game_id, self.offers = found.game_id, found.offers
        self.services.remember(accounts=(found.account,), sync_at_launch=True)
        if not found.offers:
            self.download(())

    def _rest(self, fault: str | ChessRankError = "") -> None:
        self.status, self.fault = Status(), str(fault)


def _find(task: Task, services: Services, name: str, site: str) -> _Found:
    """The game is the latest loss, since that is the one that a player wants explained."""
    from chessrank_desktop.app.home.sources import typed_account
    from chessrank_desktop.app.home.sync import fetch_latest
    from chessrank_desktop.sources.links import Site

    database, account = services.database, typed_account(name, Site(site or Site.LICHESS))
    ids = fetch_latest(task, database, account, _LOOKED_AT, services.settings.contact)
    if not ids:
        raise ChessRankError(_("None of the games of {name} could be opened.").format(name=account.name))
    lost = find_games(database, Filter((account.name,), result=PlayerResult.LOSS))
    best = max(listed_games(database, ids), key=lambda game: (game.plies >= _SHORTEST, game.id in lost))
    return _Found(account, best.id, tuple(useful_downloads(task, services)))
