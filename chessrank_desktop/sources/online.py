"""Games from Lichess and chess.com: a player's latest, those that are new since the last time, or those of a link."""

import contextlib
import threading
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import msgspec

from chessrank_desktop.base.progress import Progress
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.reader import Warn, scan_bytes
from chessrank_desktop.sources import links
from chessrank_desktop.sources.links import Site as Site
from chessrank_desktop.sources.sites import GONE, Cursor, SiteAccount, chesscom_games, lichess_games
from chessrank_desktop.system import web
from chessrank_desktop.system.language import _
from chessrank_desktop.system.web import Service

_TURNS = {site: threading.Lock() for site in Site}
"""Both sites ask for one request at a time."""


class NewGames(NamedTuple):
    games: list[str]
    """Newest first."""
    cursor: str


def is_game_link(text: str) -> bool:
    """A link to a game, a study or a broadcast on Lichess."""
    return links.export_path(text) is not None


def user_name(text: str) -> str:
    """The name in what was typed, which may be the link to a profile."""
    profile = links.profile(text)
    return profile[1] if profile else text.strip().removeprefix("@")


def fetch_games(who: str, site: Site, count: int, progress: Progress, warn: Warn, contact: str = "") -> Iterator[str]:
    """A player's latest games, newest first, or all the games behind a Lichess link. `progress` counts games."""
    if path := links.export_path(who):
        yield from _linked_games(who.strip(), path, progress, warn, contact)
        return
    site, found = links.linked_site(who) or site, False
    for game in _account_games(who, site, count, None, progress, warn, contact):
        found = True
        yield game
    if not found:
        raise GameError(_("{name} has no games on {site}.").format(name=user_name(who), site=site.label))


def fetch_new_games(
    who: str, site: Site, cursor: str, first_count: int, progress: Progress, warn: Warn, contact: str = ""
) -> NewGames:
    """The games that have ended since `cursor` was returned, or without one the latest `first_count`.

    Raises `web.Offline` without a connection. After any error the old cursor still holds.
    """
    try:
        place = msgspec.json.decode(cursor, type=Cursor)
    except msgspec.DecodeError:
        place = Cursor()
    games = list(_account_games(who, site, None if place.time else first_count, place, progress, warn, contact))
    return NewGames(games, msgspec.json.encode(place).decode())


def _account_games(
    who: str, site: Site, count: int | None, cursor: Cursor | None, progress: Progress, warn: Warn, contact: str
) -> Iterator[str]:
    received = 0

    def tick(_done: int, _total: int | None) -> None:
        progress(received, count)

    account = SiteAccount(_checked_name(who), web.user_agent(contact), tick, warn)
    on_lichess = site is Site.LICHESS
    games = lichess_games(account, count, cursor) if on_lichess else chesscom_games(account, cursor or Cursor())
    with _turn(site, tick), contextlib.closing(games):
        try:
            for game in islice(games, count):
                received += 1
                yield game
                tick(0, None)
        except web.WebError as error:
            if error.status in GONE:
                raise web.WebError(_why_not_found(account, site, error.status), error.status) from error
            if error.status == 403:
                advice = _("It may want an e-mail address or user name: set one in Settings, or with --contact.")
                raise web.WebError(f"{error} {advice}", error.status) from error
            raise
        except (msgspec.DecodeError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            text = _("{site} sent an answer that cannot be read. Try again later.")
            raise web.WebError(text.format(site=site.label)) from error


def _checked_name(who: str) -> str:
    if links.USER_NAME.fullmatch(name := user_name(who)):
        return name
    text = {
        Site.CHESSCOM: _(
            "chess.com does not give out single games by link. Type your user name instead, or paste the game's PGN."
        ),
        Site.LICHESS: _("“{text}” is not a game, study, broadcast or player. Copy the page's PGN or FEN and paste it."),
        None: _("“{text}” is not a user name or the link to a Lichess game."),
    }[links.linked_site(who)]
    raise GameError(text.format(text=who.strip()[:60]))


def _why_not_found(account: SiteAccount, site: Site, status: int) -> str:
    """Both sites also answer 404 for a closed account, for a fault of their own, and to a program they turn away."""
    base = f"{Service.LICHESS.url}/api/user" if site is Site.LICHESS else f"{Service.CHESSCOM.url}/pub/player"
    closed = _("{site} no longer has the account of {name}.")
    text = _("{site} did not give out the games of {name}. Check the name, or try again later.")
    try:
        player = account.get(f"{base}/{account.name.lower()}")
        if player.get("disabled") or str(player.get("status")).startswith("closed"):
            text = closed
        else:
            text = _("{site} has the player {name}, but did not give out the games. Try again later.")
    except web.WebError as error:
        if error.status in GONE:
            text = closed if 410 in (status, error.status) else _("{site} has no player named {name}.")
    except (msgspec.DecodeError, AttributeError):
        pass
    return text.format(site=site.label, name=account.name)


def _linked_games(link: str, path: str, progress: Progress, warn: Warn, contact: str) -> list[str]:
    def tick(_done: int, _total: int | None) -> None:
        progress(0, None)

    headers = {**web.user_agent(contact), "Accept": "application/x-chess-pgn"}
    try:
        with _turn(Site.LICHESS, tick):
            answer = web.fetch(Service.LICHESS.url + path, tick, headers)
    except web.WebError as error:
        if error.status in (401, 403, *GONE):
            text = _("Lichess has no game at {link}, or it is private.")
            raise web.WebError(text.format(link=link[:200]), error.status) from error
        raise
    return [f"{raw.text}\n" for raw in scan_bytes(answer, warn)]


@contextlib.contextmanager
def _turn(site: Site, tick: Progress) -> Iterator[None]:
    while not _TURNS[site].acquire(timeout=0.1):
        tick(0, None)
    try:
        yield
    finally:
        _TURNS[site].release()
