"""A file's bytes, block by block, out of any archive. The content decides, never the name."""

import bz2
import gzip
import io
import itertools
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO

from chessrank_desktop.base.zstd import ZstdError, zstd_blocks
from chessrank_desktop.games import limits
from chessrank_desktop.games.game import GameError

Blocks = Iterator[bytes]

_BLOCK = 1 << 16
_NESTING = 3
_GAME_FILES = (".pgn", ".txt", ".gz", ".bz2", ".zst", ".xz", ".zip")
_OTHER_FORMATS = {b"7z\xbc\xaf": "a 7-Zip archive", b"Rar!": "a RAR archive", b"%PDF": "a PDF", b"\x89PNG": "an image"}
_FAULTS = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, ZstdError)
# What zipfile raises for a password, an unknown method and damaged headers.
_ZIP_FAULTS = (RuntimeError, NotImplementedError, ValueError, OverflowError)


class _Reader(io.RawIOBase):
    """Blocks as a file again, for an archive inside another."""

    def __init__(self, blocks: Blocks, first: bytes) -> None:
        self._blocks = blocks
        self._rest = memoryview(first)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        self._rest = self._rest or memoryview(next(self._blocks, b""))
        count = min(len(buffer), len(self._rest))
        buffer[:count], self._rest = self._rest[:count], self._rest[count:]
        return count


def members(file: IO[bytes], notes: list[str]) -> Iterator[Blocks]:
    """The text files in `file`. A damaged one gives what it can, and a line in `notes`."""
    budget = [limits.UNPACKED_BYTES]
    for blocks in _members(file, notes, _NESTING):
        yield _limited(blocks, budget, notes)


def _members(file: IO[bytes], notes: list[str], nesting: int) -> Iterator[Blocks]:
    first = file.read(_BLOCK)
    rest = io.BufferedReader(_Reader(_read(file), first), _BLOCK)
    if kind := next((kind for magic, kind in _OTHER_FORMATS.items() if first.startswith(magic)), None):
        raise GameError(f"This is {kind}, so there are no games to read. PGN may be plain, or in zip, gz, bz2 or zst.")
    if first.startswith((b"PK\x03\x04", b"PK\x05\x06")) and nesting:
        yield from _zip_members(file if nesting == _NESTING and file.seekable() else _in_memory(rest), notes, nesting)
    elif nesting and (blocks := _decompressed(first, rest)):
        blocks = _guarded(blocks, notes)
        yield from _members(io.BufferedReader(_Reader(blocks, b""), _BLOCK), notes, nesting - 1)
    else:
        yield _read(rest)


def _decompressed(first: bytes, file: IO[bytes]) -> Blocks | None:
    if first.startswith(b"\x1f\x8b"):
        return _read_some(gzip.GzipFile(fileobj=file))
    if first.startswith(b"BZh") and first[4:10] in (b"1AY&SY", b"\x17rE8P\x90"):
        return _read_some(bz2.BZ2File(file))
    if first.startswith(b"\xfd7zXZ"):
        return _read_some(lzma.LZMAFile(file))
    skippable = first[1:4] == b"\x2a\x4d\x18"  # Lichess's dumps begin with such a frame.
    return zstd_blocks(_read(file)) if first.startswith(b"\x28\xb5\x2f\xfd") or skippable else None


def _zip_members(file: IO[bytes], notes: list[str], nesting: int) -> Iterator[Blocks]:
    try:
        archive = zipfile.ZipFile(file)
    except _FAULTS + _ZIP_FAULTS as error:
        raise GameError(f"The zip archive is damaged or incomplete ({error}).") from error
    with archive:
        # macOS adds a hidden "._name" of file attributes beside each file.
        files = [info for info in archive.infolist() if info.file_size and "/._" not in f"/{info.filename}"]
        chosen = [info for info in files if info.filename.lower().endswith(_GAME_FILES)] or files
        if sum(info.file_size for info in chosen) > limits.UNPACKED_BYTES:
            raise GameError(_too_large())
        for info in chosen:
            try:
                with archive.open(info) as member:
                    yield from _members(member, notes, nesting - 1)
            except (GameError, *_FAULTS, *_ZIP_FAULTS) as error:
                cause = "it needs a password" if info.flag_bits & 1 else str(error).rstrip(".")
                notes.append(f"{info.filename} in the archive cannot be read: {cause}.")


def _in_memory(file: IO[bytes]) -> IO[bytes]:
    """A zip's index is at its end, so one that cannot be searched is read whole."""
    limit = limits.UNPACKED_BYTES // 16
    data = b"".join(itertools.islice(_read(file), limit // _BLOCK + 1))
    if len(data) > limit:
        raise GameError("A zip archive this large inside another archive must be unpacked first.")
    return io.BytesIO(data)


def _read(file: IO[bytes]) -> Blocks:
    return iter(lambda: file.read(_BLOCK), b"")


def _read_some(file: io.BufferedIOBase) -> Blocks:
    """`read` would throw away what it had unpacked when it meets damage."""
    return iter(lambda: file.read1(_BLOCK), b"")


def _guarded(blocks: Blocks, notes: list[str]) -> Blocks:
    try:
        yield from blocks
    except _FAULTS as error:
        notes.append(f"The file is damaged or cut off ({error}). Only the games before that point were read.")


def _limited(blocks: Blocks, budget: list[int], notes: list[str]) -> Blocks:
    for block in _guarded(blocks, notes):
        budget[0] -= len(block)
        if budget[0] < 0:
            raise GameError(_too_large())
        yield block


def _too_large() -> str:
    return f"The file is over the limit of {limits.UNPACKED_BYTES // 1024**2:,} MB unpacked. Split it first."
