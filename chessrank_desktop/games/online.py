"""Games from Lichess and chess.com, each as PGN text and as soon as it has arrived."""

import json
import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import islice
from typing import Any
from urllib.parse import quote

from chessrank_desktop.base import web
from chessrank_desktop.base.progress import Progress
from chessrank_desktop.base.services import Service
from chessrank_desktop.games.game import GameError
from chessrank_desktop.games.reader import Warn

_NAME = re.compile(r"[A-Za-z0-9_-]{2,50}")
_PROFILE = re.compile(r"(?:https?://)?(?:www\.)?(?:(lichess)\.org/@|chess\.com/member)/([^/?#]+).*", re.IGNORECASE)
_LICHESS_GAME = re.compile(r"(?:https?://)?(?:www\.)?lichess\.org/([A-Za-z0-9]{8})(?:[A-Za-z0-9]{4})?(?:[/#?]\S*)?")
_MONTH = re.compile(r"/(\d{4}/\d\d)/?$")
_GONE = (404, 410)


class Site(StrEnum):
    LICHESS = "lichess"
    CHESSCOM = "chesscom"


def is_game_link(text: str) -> bool:
    return bool(_LICHESS_GAME.fullmatch(text.strip()))


def user_name(text: str) -> str:
    """The name in what was typed, which may be the link to a profile."""
    profile = _PROFILE.fullmatch(text.strip())
    return profile[2] if profile else text.strip().removeprefix("@")


def fetch_games(who: str, site: Site, count: int, progress: Progress, warn: Warn, contact: str = "") -> Iterator[str]:
    """A player's latest games, newest first, or the game behind a Lichess link. `progress` counts games."""
    received = 0

    def tick(_done: int, _total: int | None) -> None:
        progress(received, count)

    if link := _LICHESS_GAME.fullmatch(who.strip()):
        yield _lichess_game(link[1], tick)
        return
    if profile := _PROFILE.fullmatch(who.strip()):
        site = Site.LICHESS if profile[1] else Site.CHESSCOM
    elif "chess.com/" in who.lower():
        raise GameError("chess.com does not give out single games by link. Import by user name, or paste the PGN.")
    name = user_name(who)
    if not _NAME.fullmatch(name):
        raise GameError(f"“{who.strip()[:60]}” is not a user name or the link to a Lichess game.")
    title = "Lichess" if site is Site.LICHESS else "chess.com"
    games = _lichess(name, count, tick) if site is Site.LICHESS else _chesscom(name, contact, tick, warn)
    try:
        for game in islice(games, count):
            if isinstance(game.get("pgn"), str):
                received += 1
                yield game["pgn"]
                progress(received, count)
            else:
                warn(f"{title} has no PGN for the game {game.get('url') or game.get('id')}, so it was left out.")
    except web.WebError as error:
        if error.status in _GONE:
            fate = "has no player named" if error.status == 404 else "no longer has the account of"
            raise web.WebError(f"{title} {fate} {name}.", error.status) from error
        if error.status == 403 and site is Site.CHESSCOM:
            advice = "It asks for an e-mail address or user name: set one in Settings, or with --contact."
            raise web.WebError(f"{error} {advice}", error.status) from error
        raise
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise web.WebError(f"The answer from {title} is not in the expected form.") from error
    if not received:
        raise GameError(f"{name} has no games on {title}.")


def _lichess_game(game_id: str, tick: Progress) -> str:
    url = f"{Service.LICHESS.url}/game/export/{game_id}?evals=false"
    try:
        return web.fetch(url, tick, {"Accept": "application/x-chess-pgn"}).decode(errors="replace")
    except web.WebError as error:
        if error.status in _GONE:
            raise web.WebError(f"Lichess has no game {game_id}.", error.status) from error
        raise


def _lichess(name: str, count: int, tick: Progress) -> Iterator[dict[str, Any]]:
    """In JSON, because there a line is a whole game, and a cut connection cannot leave half of one."""
    url = f"{Service.LICHESS.url}/api/games/user/{name}?max={count}&pgnInJson=true&clocks=true&opening=true"
    for lines in web.lines(web.stream(url, tick, {"Accept": "application/x-ndjson"})):
        yield from (json.loads(line) for line in lines if line.strip())


def _chesscom(name: str, contact: str, tick: Progress, warn: Warn) -> Iterator[dict[str, Any]]:
    details = f"contact: {quote(contact, safe='@ +')}" if contact else "a desktop program, run by one of your players"
    headers = {"User-Agent": f"{web.USER_AGENT} ({details})"}
    base = f"{Service.CHESSCOM.url}/pub/player/{name.lower()}/games"
    archives = json.loads(web.fetch(f"{base}/archives", tick, headers))["archives"]
    for month in (found[1] for url in reversed(archives) if (found := _MONTH.search(url))):
        try:
            games = json.loads(web.fetch(f"{base}/{month}", tick, headers))["games"]
        except web.WebError as error:
            if error.status not in _GONE:
                raise
            warn(f"chess.com no longer has the games of {month}.")
        else:
            yield from sorted(games, key=lambda game: -game.get("end_time", 0))
