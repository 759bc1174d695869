"""Files to read. "-" names standard input, and the content, never the name, says whether one is compressed."""

import errno
import io
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, cast

from chessrank_desktop.base.errors import Cancelled, ChessRankError, cause_text
from chessrank_desktop.system.language import _

_LONGEST_NAME = 300

BLOCK = 1 << 16

_TAG_START = re.compile(rb"\[[A-Z]")
_SKIPPABLE_FRAME = b"\x2a\x4d\x18"
"""Lichess's dumps begin with one, and xopen does not know it for Zstandard."""


def is_stdin(source: Path | str) -> bool:
    return str(source) == "-"


def open_input(source: Path | str) -> IO[bytes]:
    """Raises OSError. Standard input gets a file object of its own: a thread that waits on Python's aborts the exit."""
    if not is_stdin(source):
        return Path(source).open("rb")
    if sys.stdin is None:
        raise OSError(errno.EBADF, _("standard input is closed"))
    return open(sys.stdin.fileno(), "rb", closefd=False)


def unreadable(source: Path | str, error: OSError) -> str:
    name = str(source)
    shown = name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
    return _("Cannot read {path}: {cause}.").format(path=shown, cause=cause_text(error))


class Damaged(Exception):
    """The data is cut off or unsound. What came before the damage has been given out."""


class _Blocks(io.RawIOBase):
    def __init__(self, blocks: Iterable[bytes]) -> None:
        self._blocks = filter(None, blocks)
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        self._rest = self._rest or memoryview(next(self._blocks, b""))
        count = min(len(buffer), len(self._rest))
        buffer[:count], self._rest = self._rest[:count], self._rest[count:]
        return count


def as_file(blocks: Iterable[bytes]) -> io.BufferedReader:
    return io.BufferedReader(_Blocks(blocks), BLOCK)


def blocks_of(file: IO[bytes], size: int = BLOCK) -> Iterator[bytes]:
    return iter(lambda: file.read(size), b"")


def unpacked(blocks: Iterable[bytes], size: int = BLOCK) -> Iterator[bytes]:
    """Plain data passes through. Raises `Damaged`."""
    file = as_file(blocks)
    if _TAG_START.match(file.peek(4)):  # The usual PGN file need not wait for xopen's back ends to load.
        yield from iter(lambda: file.read1(size), b"")
        return
    from xopen import xopen

    try:
        with xopen(file, "rb", threads=0, format="zst" if file.peek(4)[1:4] == _SKIPPABLE_FRAME else None) as opened:
            # `read` would throw away what it had unpacked when it meets damage.
            yield from iter(lambda: cast("io.BufferedIOBase", opened).read1(size), b"")
    except (ChessRankError, Cancelled, Damaged):
        raise
    except Exception as error:  # Each of xopen's back ends has an error class of its own.
        raise Damaged(str(error)) from error
