"""Naming and writing a file so that nothing is lost: not by a crash or a full disk, and not by a wrong name."""

import contextlib
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from chessrank_desktop.base.errors import ChessRankError, cause_text
from chessrank_desktop.system.inputs import is_stdin
from chessrank_desktop.system.language import _
from chessrank_desktop.system.paths import data_dir

_LONGEST_STEM = 200
"""In bytes of UTF-8. File systems allow 255 for the whole name."""


def guard_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path] = ()) -> None:
    """Call before the work. Refuses an output that is an input or the library, and two outputs on one path."""
    inputs, seen = list(inputs), list[Path]()
    for path in filter(None, outputs):
        if _is_device(path):
            continue
        if _is_input(path, inputs):
            raise ChessRankError(
                _("{path} is being read, so it was not replaced. Choose another name.").format(path=path)
            )
        if _is_input(path, data_dir().glob("library.sqlite3*")):
            raise ChessRankError(_("{path} is your library, so it was not replaced.").format(path=path))
        if _is_input(path, seen) or _spelling(path) in map(_spelling, seen):
            raise ChessRankError(_("{path} is named for two outputs. Give each its own file.").format(path=path))
        seen.append(path)


def write_atomically(path: Path, content: str | bytes | Iterable[str]) -> None:
    """Replace `path` with `content` in one step. Text is written as UTF-8, and missing folders are made.

    Long text may come in parts. If making one raises, the old file stays.
    """
    parts = [content] if isinstance(content, str | bytes) else content
    data = (part.encode("utf-8", "replace") if isinstance(part, str) else part for part in parts)
    try:
        if _is_device(path):
            with path.open("wb") as file:
                file.writelines(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise unwritable(path, cause_text(error)) from error


def unwritable(path: Path, cause: str) -> ChessRankError:
    return ChessRankError(_("Cannot write {path}: {cause}.").format(path=path, cause=cause))


def _is_input(target: Path, inputs: Iterable[Path]) -> bool:
    """Whether writing `target` would replace one of the files being read. "-" is standard input."""
    for source in inputs:
        with contextlib.suppress(OSError):
            if target.is_file() and os.path.samestat(target.stat(), os.fstat(0) if is_stdin(source) else source.stat()):
                return True
    return False


def _is_device(path: Path) -> bool:
    """A device or a pipe, such as /dev/stdout, is written to and never replaced."""
    with contextlib.suppress(OSError):
        return path.exists() and not path.is_file() and not path.is_dir()
    return False


def _spelling(path: Path) -> str:
    return os.path.normcase(os.path.realpath(path))


def _replace(target: Path, data: Iterable[bytes]) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.writelines(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def safe_file_name(stem: str, suffix: str) -> str:
    """`stem` in any script, less what Windows, macOS or Linux forbid, and then `suffix`, such as ".pgn"."""
    from pathvalidate import sanitize_filename

    words = " ".join(stem.split()).lstrip(". ")
    safe = sanitize_filename(words, replacement_text="_", max_len=_LONGEST_STEM, fs_encoding="utf-8")
    return f"{safe or 'game'}{suffix}"
