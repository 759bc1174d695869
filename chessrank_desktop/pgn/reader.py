"""Files and pasted text to games."""

import io
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import IO

from chessrank_desktop.pgn.decode import is_encoding, text_blocks
from chessrank_desktop.pgn.file_language import with_language_notes
from chessrank_desktop.pgn.game import Game, GameError
from chessrank_desktop.pgn.parse import parse_game
from chessrank_desktop.pgn.split import RawGame, SourceFile, split_games
from chessrank_desktop.pgn.unpack import members
from chessrank_desktop.pgn.unwrap import unwrapped
from chessrank_desktop.system.inputs import is_stdin, open_input, unreadable
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import load_settings

Warn = Callable[[str], None]


def ignore_warning(_warning: str) -> None:
    """For a second reading of a file, whose faults have been named already."""


class NotUnicode(str):
    """The warning that a file is not Unicode, for which the window offers the choice of another encoding."""

    path: Path | None = None


def scan_file(path: Path, warn: Warn, encoding: str = "") -> Iterator[RawGame]:
    """Each game's text, as soon as it is found. "-" is standard input. Raises `GameError` if there is none.

    `encoding` is for a file that is not UTF-8. Without it, the one that the player chose for this file before holds.
    """
    try:
        with open_input(path) as file:
            yield from _scan(file, warn, path, encoding)
    except OSError as error:
        raise GameError(unreadable(path, error)) from error


def scan_files(paths: Sequence[Path], warn: Warn, encoding: str = "") -> Iterator[RawGame]:
    """The games of several files, numbered straight through. An error names its file."""
    count = 0
    for path in paths:
        try:
            for raw in scan_file(path, warn, encoding):
                count += 1
                yield RawGame(count, raw.text, raw.source)
        except GameError as error:
            raise GameError(str(error) if isinstance(error.__cause__, OSError) else f"{path}: {error}") from error


def scan_bytes(data: bytes, warn: Warn) -> Iterator[RawGame]:
    return _scan(io.BytesIO(data), warn)


def scan_text(text: str, warn: Warn) -> Iterator[RawGame]:
    return scan_bytes(text.encode("utf-8", "replace"), warn)


def _chosen_encoding(path: Path) -> str:
    name = load_settings()[0].encodings.get(os.path.realpath(path), "")
    return name if is_encoding(name) else ""


def _scan(file: IO[bytes], warn: Warn, path: Path | None = None, encoding: str = "") -> Iterator[RawGame]:
    """The games of an archive are numbered straight through."""
    notes: list[str] = []
    said = {encoding}
    count = 0

    def not_unicode(used: str) -> None:
        if used not in said:
            said.add(used)
            text = _(
                "{file} stores its letters in an old way, and was read as {encoding}. If names look wrong, "
                "choose another encoding."
            )
            warning = NotUnicode(text.format(file=path.name if path else "-", encoding=used))
            warning.path = None if path and is_stdin(path) else path
            warn(warning)

    encoding = encoding or (_chosen_encoding(path) if path else "")
    source = SourceFile(path.resolve(), encoding) if path and not is_stdin(path) and path.is_file() else None
    for blocks in members(file, notes):
        texts = unwrapped(text_blocks(blocks, encoding, not_unicode))
        for text in with_language_notes(split_games(texts, notes, count + 1)):
            count += 1
            yield RawGame(count, text, source)
    if not count:
        raise GameError(" ".join([*notes[:3], _("There are no games in this file or text: it is not PGN.")]))
    for note in notes:
        warn(note)


def read_games(raws: Iterable[RawGame], warn: Warn) -> Iterator[Game]:
    """A game that cannot be read costs no other. Raises `GameError` if none of them has a move."""
    faults: list[str] = []
    held: list[Game] = []
    playable = False
    for raw in raws:
        try:
            held.append(parse_game(raw))
            faults += held[-1].warnings
            playable |= bool(held[-1].moves.moves)
        except GameError as error:
            faults.append(str(error))
        if playable:
            for fault in faults:
                warn(fault)
            yield from held
            faults, held = [], []
    if not playable:
        raise GameError(" ".join(faults[:3]) or _("There are no games with moves to review."))
