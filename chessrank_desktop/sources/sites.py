"""An account's games on Lichess and chess.com, newest first, each as PGN text and as soon as it has arrived."""

import re
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import msgspec

from chessrank_desktop.base.progress import Progress
from chessrank_desktop.system import web
from chessrank_desktop.system.language import _
from chessrank_desktop.system.web import Service

GONE = (404, 410)

_MONTH = re.compile(r"/(\d{4}/\d\d)/?$")
_DAY = 86_400
_ROOM_FOR_UNFINISHED = 100
_LICHESS_DETAILS = "pgnInJson=true&clocks=true&opening=true&evals=false"


class LastMonth(msgspec.Struct):
    """The month before a cursor's. chess.com's lists may be 12 hours old, so its last games can still appear."""

    month: str
    time: int
    etag: str
    until: float
    """It is asked for until a sync after this time."""


class Cursor(msgspec.Struct, omit_defaults=True):
    """How far an account has been fetched. The generators below move it on, so it holds once they have ended."""

    time: int = 0
    """Of the newest game: on Lichess its start in milliseconds, on chess.com its end in seconds."""
    unfinished: list[str] = []
    """Lichess's games that had begun by then and were still being played."""
    month: str = ""
    etag: str = ""
    """Of chess.com's list for `month`."""
    last_month: LastMonth | None = None


@dataclass(frozen=True)
class SiteAccount:
    name: str
    headers: web.Headers
    tick: Progress
    warn: Callable[[str], None]

    def get(self, url: str) -> Any:
        return msgspec.json.decode(web.fetch(url, self.tick, {**self.headers, "Accept": "application/json"}))


def lichess_games(account: SiteAccount, count: int | None, cursor: Cursor | None) -> Generator[str]:
    """Lichess selects games by their start, so one that is still being played is remembered until it has ended."""
    if cursor is None:
        yield from _with_pgn(account, _lichess_list(account, f"max={count}"))
        return
    since, waiting = cursor.time, set(cursor.unfinished)
    if not since:  # A correspondence game may have begun long before the latest games.
        cursor.unfinished = sorted(waiting | _lichess_running(account))
    wanted = f"since={since + 1}" if since else f"max={(count or 0) + _ROOM_FOR_UNFINISHED}"
    for game in _lichess_list(account, f"{wanted}&ongoing=true"):
        if game.get("createdAt", since + 1) > since:
            cursor.time = max(cursor.time, game.get("createdAt", 0))
            if _is_unfinished(game):
                cursor.unfinished = sorted({*cursor.unfinished, game["id"]})
            elif game.get("status") not in ("aborted", "noStart"):
                yield from _with_pgn(account, [game])
    if waiting:
        waiting -= _lichess_running(account)
    for game_id in sorted(waiting):
        try:
            game = account.get(f"{Service.LICHESS.url}/game/export/{quote(game_id)}?{_LICHESS_DETAILS}")
        except web.WebError as error:
            if error.status not in GONE:
                raise
            cursor.unfinished.remove(game_id)
        else:
            if not _is_unfinished(game):
                cursor.unfinished.remove(game_id)
                yield from _with_pgn(account, [game])


def _lichess_list(account: SiteAccount, query: str) -> Iterator[dict[str, Any]]:
    """In JSON, because there a line is a whole game, and a cut connection cannot leave half of one."""
    url = f"{Service.LICHESS.url}/api/games/user/{account.name}?{query}&{_LICHESS_DETAILS}"
    for lines in web.lines(web.stream(url, account.tick, {**account.headers, "Accept": "application/x-ndjson"})):
        yield from (msgspec.json.decode(line) for line in lines if line.strip())


def _lichess_running(account: SiteAccount) -> set[str]:
    return {game["id"] for game in _lichess_list(account, "ongoing=true&finished=false") if _is_unfinished(game)}


def _is_unfinished(game: dict[str, Any]) -> bool:
    return game.get("status") in ("created", "started")


def chesscom_games(account: SiteAccount, cursor: Cursor) -> Generator[str]:
    """chess.com files a game under the month in which it ended."""
    base = f"{Service.CHESSCOM.url}/pub/player/{account.name.lower()}/games"
    old = msgspec.structs.replace(cursor)
    months = [found[1] for url in account.get(f"{base}/archives")["archives"] if (found := _MONTH.search(url))]
    first = old.last_month or old
    months = sorted((month for month in months if month >= first.month), reverse=True)
    complete = True
    for month in months:
        seen = first if month == first.month else old
        try:
            etag = seen.etag if month == seen.month else ""
            answer, etag = web.fetch_tagged(f"{base}/{month}", account.tick, account.headers, etag)
        except web.WebError as error:
            if error.status not in GONE:
                raise
            account.warn(_("chess.com did not give out the games of {month}.").format(month=month))
            if error.status == 404 and old.month:  # It may do so the next time.
                cursor.time, cursor.month, cursor.etag = old.time, old.month, old.etag
                cursor.last_month, complete = old.last_month, False
            continue
        listed = msgspec.json.decode(answer)["games"] if answer else []
        games = [game for game in listed if game.get("end_time", seen.time + 1) > seen.time]
        games.sort(key=lambda game: -game.get("end_time", 0))
        latest = max([seen.time, *(game.get("end_time", 0) for game in games)])
        if complete and month >= cursor.month:
            cursor.month, cursor.etag, cursor.last_month = month, etag, None
        elif complete and month in months[1:2]:
            until = seen.until if isinstance(seen, LastMonth) else time.time() + _DAY
            cursor.last_month = LastMonth(month, latest, etag, until) if time.time() < until else None
        if complete:
            cursor.time = max(cursor.time, latest)
        yield from _with_pgn(account, games)


def _with_pgn(account: SiteAccount, games: Iterable[dict[str, Any]]) -> Iterator[str]:
    for game in games:
        if isinstance(game.get("pgn"), str):
            yield game["pgn"]
        else:
            text = _("The site has no PGN for the game {game}, so it was left out.")
            account.warn(text.format(game=game.get("url") or game.get("id")))
