"""Writing a file so that a crash or a full disk leaves the old one whole."""

import contextlib
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.inputs import is_stdin


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace `path` with `content` in one step. Text is written as UTF-8, and missing folders are made."""
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file() and not path.is_dir():
            path.write_bytes(data)  # A device or a pipe, such as /dev/stdout, must not be replaced.
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise ChessRankError(f"Cannot write {path}: {error.strerror or error}.") from error


def is_input(target: Path, inputs: Iterable[Path]) -> bool:
    """Whether writing `target` would replace one of the files being read. "-" is standard input."""
    for source in inputs:
        with contextlib.suppress(OSError):
            if target.is_file() and os.path.samestat(target.stat(), os.fstat(0) if is_stdin(source) else source.stat()):
                return True
    return False


def _replace(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
