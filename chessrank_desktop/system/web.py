"""The one door to the network. Everything here blocks, so the window calls it from a worker thread."""

import contextlib
import hashlib
import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from chessrank_desktop import __version__
from chessrank_desktop.base.errors import ChessRankError, cause_text
from chessrank_desktop.base.progress import Progress, ignore_progress
from chessrank_desktop.system.atomic import unwritable
from chessrank_desktop.system.language import _

if TYPE_CHECKING:
    import httpx

Headers = Mapping[str, str]

_TIMEOUT = 30
_RATE_LIMIT_PAUSE = 60
"""What Lichess asks for after HTTP 429."""
_RATE_LIMIT_TRIES = 3
RETRY_PAUSES = (0, 1, 2, 4, 8, 15, 30, 60, 60)
"""Seconds before each try to take up a download that has stopped. They begin again once it gains."""
_LONGEST_ANSWER = 256 << 20


class WebError(ChessRankError):
    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class Offline(WebError):
    """The server cannot be reached, or its answer began and did not finish."""


class RemoteFile(NamedTuple):
    url: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]


def user_agent(contact: str = "") -> Headers:
    """Lichess and chess.com turn away programs that do not say what they are."""
    details = f"; contact: {quote(contact, safe='@ +:/', errors='replace')}" if contact else ""
    return {"User-Agent": f"ChessRankDesktop/{__version__} (ChessRank Desktop, a free chess game reviewer{details})"}


def stream(
    url: str,
    progress: Progress = ignore_progress,
    headers: Headers | None = None,
    *,
    start: int = 0,
    resume: bool = False,
) -> Iterator[bytes]:
    """The answer's bytes from `start` on. With `resume`, a download that has begun outlasts a short outage."""
    done, total, pauses = start, None, list[int]()
    while True:
        began = done
        wanted = {**(headers or {}), "Accept-Encoding": "identity"} | ({"Range": f"bytes={done}-"} if done else {})
        try:
            with _open(url, wanted, progress) as response:
                # A server that knows no ranges starts from the beginning.
                skip = 0 if response.status_code == HTTPStatus.PARTIAL_CONTENT else done
                length = response.headers.get("Content-Length")
                total = done - skip + int(length) if length else None
                for block in response.iter_bytes():
                    block, skip = block[skip:], max(0, skip - len(block))
                    done += len(block)
                    progress(done, total)
                    yield block
                return
        except WebError as error:
            pauses = list(RETRY_PAUSES) if resume and done > began else pauses
            may_pass = isinstance(error, Offline) or (error.status or 0) >= HTTPStatus.INTERNAL_SERVER_ERROR
            if not (pauses and may_pass):
                raise
            _pause(pauses.pop(0), partial(progress, done, total))


def fetch(url: str, progress: Progress = ignore_progress, headers: Headers | None = None) -> bytes:
    return fetch_tagged(url, progress, headers or {})[0]


def fetch_tagged(url: str, progress: Progress, headers: Headers, etag: str = "") -> tuple[bytes, str]:
    """The answer and its ETag. The answer is empty if `etag` is still current."""
    answer = bytearray()
    with _open(url, {**headers, "If-None-Match": etag} if etag else headers, progress) as response:
        for block in response.iter_bytes():
            answer += block
            progress(len(answer), None)
            if len(answer) > _LONGEST_ANSWER:
                raise WebError(_("The answer from {host} is far too long.").format(host=response.url.host))
        return bytes(answer), response.headers.get("ETag", "" if answer else etag)


def lines(blocks: Iterable[bytes]) -> Iterator[list[bytes]]:
    """Whole lines, as many at a time as each block completes."""
    rest = b""
    for block in blocks:
        *whole, rest = (rest + block).split(b"\n")
        if len(rest) > _LONGEST_ANSWER // 16:
            raise ChessRankError(_("The data is not in lines of text."))
        yield whole
    yield [rest] if rest else []


def download_missing(files: Sequence[RemoteFile], folder: Path, progress: Progress) -> int:
    """Fetch those that `folder` lacks or has damaged, and return how many that was. `progress` is in bytes."""
    total, done, fetched = sum(file.size for file in files), 0, 0

    def tick(within: int, _size: int | None) -> None:
        progress(done + within, total)

    for file in files:
        tick(0, None)
        if _sha256(target := folder / file.name) != file.sha256:
            _download(file, target, tick)
            fetched += 1
        done += file.size
    tick(0, None)
    return fetched


def _download(remote: RemoteFile, target: Path, progress: Progress) -> None:
    """Go on from any earlier attempt. `target` appears only once its checksum is right."""
    url, size, sha256 = remote
    part = target.with_name(f"{target.name}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with part.open("ab") as file:
            for block in stream(url, progress, start=file.tell(), resume=True) if file.tell() < size else ():
                file.write(block)
                if file.tell() > size:
                    break
        if _sha256(part) != sha256:
            part.unlink()
            raise WebError(_("{file} arrived damaged, and was thrown away. Try again.").format(file=target.name))
        part.replace(target)
    except OSError as error:
        raise unwritable(target, cause_text(error)) from error


def _sha256(path: Path) -> str | None:
    with contextlib.suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
    return None


@contextlib.contextmanager
def _open(url: str, headers: Headers, progress: Progress) -> Iterator["httpx.Response"]:
    """The answer, unless it is an error. After HTTP 429 it waits, and asks again."""
    for tries_left in reversed(range(_RATE_LIMIT_TRIES)):
        progress(0, None)
        with _get(url, headers) as response:
            host, status = response.url.host, response.status_code
            if not response.is_error:
                yield response
                return
        if status != HTTPStatus.TOO_MANY_REQUESTS:
            text = _("{host} answered with error {status} ({reason}).")
            raise WebError(text.format(host=host, status=status, reason=response.reason_phrase), status)
        if tries_left:
            asked = response.headers.get("Retry-After", "")
            _pause(min(int(asked[:9]), 600) if asked.isdecimal() else _RATE_LIMIT_PAUSE, partial(progress, 0, None))
    text = _("{host} says that it has had too many requests. Try again in a few minutes.")
    raise WebError(text.format(host=host), status)


@contextlib.contextmanager
def _get(url: str, headers: Headers) -> Iterator["httpx.Response"]:
    """One request, with httpx's errors in our words. httpx takes long to load, and most runs need no network."""
    import httpx

    from chessrank_desktop.system.proxy import SystemTransport, UnusableProxy

    client = httpx.Client(transport=SystemTransport(), headers=user_agent(), timeout=_TIMEOUT, follow_redirects=True)
    with client:
        try:
            response = client.send(client.build_request("GET", url, headers=headers), stream=True)
        except UnusableProxy as error:
            raise WebError(_("The proxy that is set cannot be used: {cause}.").format(cause=error)) from error
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, ValueError) as error:
            raise WebError(_("{url} is not a web address.").format(url=url[:200])) from error
        except httpx.RequestError as error:
            text = _("Cannot reach {host} ({cause}). Check that you are online.")
            raise Offline(text.format(host=error.request.url.host, cause=error)) from error
        try:
            yield response
        except httpx.RequestError as error:
            text = _("The connection to {host} was cut before the answer was complete.")
            raise Offline(text.format(host=response.url.host)) from error
        finally:
            response.close()


def _pause(seconds: float, tick: Callable[[], object]) -> None:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        tick()
        time.sleep(0.1)


class Service(Enum):
    """What the program can be asked to use. An environment variable points each at a mirror."""

    LICHESS = "https://lichess.org"
    CHESSCOM = "https://api.chess.com"
    TABLEBASE = "https://tablebase.lichess.org"
    SYZYGY_FILES = "https://tablebase.lichess.ovh/tables/standard"
    STOCKFISH = "https://github.com/official-stockfish/Stockfish/releases/download"
    EVALUATIONS = "https://database.lichess.org/lichess_db_eval.jsonl.zst"
    MAIA = "https://raw.githubusercontent.com/CSSLab/maia-chess/e464f161c295f4246c2082f7b36d646d9bd14e7c/maia_weights"

    @property
    def url(self) -> str:
        return os.environ.get(f"CHESSRANK_{self.name}_URL", self.value).rstrip("/")
