"""The one door to the network. Everything here blocks, so the window calls it from a worker thread."""

import hashlib
import http.client
import time
import urllib.error
import urllib.request
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from urllib.parse import urlsplit

from chessrank_desktop import __version__
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.progress import Progress, ignore_progress

USER_AGENT = f"ChessRankDesktop/{__version__}"

_TIMEOUT = 30
_BLOCK = 1 << 18
_RATE_LIMIT_PAUSE = 60
_RATE_LIMIT_TRIES = 3
_LONGEST_ANSWER = 256 << 20


class WebError(ChessRankError):
    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class ConnectionCut(WebError):
    """An answer began and did not finish."""


def stream(
    url: str,
    progress: Progress = ignore_progress,
    headers: Mapping[str, str] | None = None,
    *,
    start: int = 0,
    resume: bool = False,
) -> Iterator[bytes]:
    """The answer's bytes from `start` on. With `resume`, a cut connection is taken up for as long as each try gains."""
    done = start
    while True:
        began = done
        wanted = {**(headers or {}), **({"Range": f"bytes={done}-"} if done else {})}
        with _open(url, wanted, progress) as response:
            # A server that knows no ranges starts from the beginning.
            skip = 0 if response.status == http.HTTPStatus.PARTIAL_CONTENT else done
            total = None if response.length is None else done - skip + response.length
            try:
                while block := response.read1(_BLOCK):
                    block, skip = block[skip:], max(0, skip - len(block))
                    done += len(block)
                    progress(done, total)
                    yield block
                if not response.length:
                    return
            except (OSError, http.client.HTTPException):
                pass
        if not resume or done == began:
            raise ConnectionCut(f"The connection to {urlsplit(url).hostname} was cut before the answer was complete.")


def fetch(url: str, progress: Progress = ignore_progress, headers: Mapping[str, str] | None = None) -> bytes:
    answer = bytearray()
    for block in stream(url, progress, headers):
        answer += block
        if len(answer) > _LONGEST_ANSWER:
            raise WebError(f"The answer from {urlsplit(url).hostname} is far too long.")
    return bytes(answer)


def lines(blocks: Iterable[bytes]) -> Iterator[list[bytes]]:
    """Whole lines, as many at a time as each block completes."""
    rest = b""
    for block in blocks:
        *whole, rest = (rest + block).split(b"\n")
        if len(rest) > _LONGEST_ANSWER // 16:
            raise ChessRankError("The data is not in lines of text.")
        yield whole
    yield [rest] if rest else []


def download(url: str, target: Path, sha256: str, size: int, progress: Progress) -> None:
    """Go on from any earlier attempt. `target` appears only once its checksum is right."""
    part = target.with_name(f"{target.name}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with part.open("ab") as file:
            for block in stream(url, progress, start=file.tell(), resume=True) if file.tell() < size else ():
                file.write(block)
                if file.tell() > size:
                    break
        if file_sha256(part) != sha256:
            part.unlink()
            raise WebError(f"{target.name} arrived damaged: its checksum is wrong. It was thrown away; try again.")
        part.replace(target)
    except OSError as error:
        raise ChessRankError(f"Cannot write {target}: {error.strerror or error}.") from error


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _open(url: str, headers: Mapping[str, str], progress: Progress) -> http.client.HTTPResponse:
    host = url
    for tries_left in reversed(range(_RATE_LIMIT_TRIES)):
        progress(0, None)
        try:
            host = urlsplit(url).hostname or url
            if urlsplit(url).scheme not in ("http", "https"):
                raise ValueError("it does not begin with http:// or https://")
            request = urllib.request.Request(url, headers={"User-Agent": USER_AGENT, **headers})
            response: http.client.HTTPResponse = urllib.request.urlopen(request, timeout=_TIMEOUT)
        except urllib.error.HTTPError as error:
            error.close()
            if error.code != http.HTTPStatus.TOO_MANY_REQUESTS:
                raise WebError(f"{host} answered with error {error.code} ({error.reason}).", error.code) from error
            if tries_left:
                _pause(error.headers.get("Retry-After", ""), progress)
        except (ValueError, http.client.InvalidURL) as error:
            raise WebError(f"{url} is not a web address: {error}.") from error
        except (OSError, http.client.HTTPException) as error:
            cause = getattr(error, "reason", error)
            cause = getattr(cause, "strerror", None) or cause
            raise WebError(f"Cannot reach {host} ({cause}). Check that you are online.") from error
        else:
            return response
    raise WebError(f"{host} says that it has had too many requests. Try again in a few minutes.", 429)


def _pause(retry_after: str, progress: Progress) -> None:
    until = time.monotonic() + (min(int(retry_after), 600) if retry_after.isdecimal() else _RATE_LIMIT_PAUSE)
    while time.monotonic() < until:
        progress(0, None)
        time.sleep(0.1)
