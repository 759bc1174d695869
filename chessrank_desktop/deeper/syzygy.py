"""Syzygy tables on disk: fetching them, and probing them true to the fifty-move counter. All of it blocks."""

import os
import struct
import traceback
from pathlib import Path

import chess
import chess.syzygy

from chessrank_desktop.base.errors import cause_text
from chessrank_desktop.base.progress import Progress
from chessrank_desktop.deeper.table import (
    TableAnswer,
    TableError,
    TableMissing,
    TableMove,
    TableResult,
    best_first,
    has_table,
)
from chessrank_desktop.system import web
from chessrank_desktop.system.language import _
from chessrank_desktop.system.paths import data_dir
from chessrank_desktop.system.web import Service

_FIFTY_MOVES = 100
# A damaged table fails wherever its bytes stop making sense.
_DAMAGE = (OSError, ValueError, IndexError, struct.error, AssertionError, ArithmeticError, RecursionError, MemoryError)


def download_folder() -> Path:
    return data_dir() / "syzygy"


def download_tables(pieces: int, folder: Path, progress: Progress) -> int:
    """Fetch what `folder` lacks, smallest endings first, and return how many files that was. `progress` is in bytes."""
    base = Service.SYZYGY_FILES.url
    checksums, sizes = (_listing(f"{base}/{name}", progress) for name in ("sha256", "bytes.tsv"))
    endings = sorted(chess.syzygy.tablenames(piece_count=pieces), key=len)
    files = {f"{name}.{suffix}": kind for name in endings for suffix, kind in (("rtbw", "wdl"), ("rtbz", "dtz"))}
    if unlisted := [name for name in files if name not in checksums or not sizes.get(name, "").isdecimal()]:
        text = _("The site gives no way to check that {file} arrives undamaged, so nothing was downloaded.")
        raise web.WebError(text.format(file=unlisted[0]))
    remote = [web.RemoteFile(f"{base}/3-4-5-{files[name]}/{name}", int(sizes[name]), checksums[name]) for name in files]
    return web.download_missing(remote, folder, progress)


def _listing(url: str, progress: Progress) -> dict[str, str]:
    """Rows of a value and a file's name."""
    rows = map(str.split, web.fetch(url, lambda *_bytes: progress(0, None)).decode(errors="replace").splitlines())
    return {row[1].rpartition("/")[2]: row[0] for row in rows if len(row) == 2}


def probe(board: chess.Board, folders: str) -> TableAnswer | None:
    """None where no table can apply. `folders` are separated as in PATH; downloaded tables count too."""
    if not has_table(board):
        return None
    board = board.copy(stack=False)
    with chess.syzygy.Tablebase() as tables:
        try:
            for folder in _table_folders(folders):
                tables.add_directory(folder)
            outcome, dtz = _probe_one(tables, board)
            moves = []
            for move in board.legal_moves:
                board.push(move)
                theirs, their_dtz = _probe_one(tables, board)
                board.pop()
                moves.append(TableMove(move, theirs.opposite, -their_dtz))
        except chess.syzygy.MissingTableError as error:
            kind, _word, key = error.args[0].split()[-3:]
            name = f"{chess.syzygy.normalize_tablename(key)}.{'rtbw' if kind == 'wdl' else 'rtbz'}"
            pieces = board.root().occupied.bit_count()
            raise TableMissing(_("The endgame table {file} is missing.").format(file=name), pieces) from error
        except _DAMAGE as error:
            file = _table_in(error)
            named = _("The endgame table {file} is damaged. Download it again.").format(file=file)
            raise TableError(named if file else _("One of the endgame tables for this position is damaged.")) from error
    borderline = outcome.points != 0 and abs(dtz) > 1 and abs(dtz) + board.halfmove_clock == _FIFTY_MOVES
    return TableAnswer(board, outcome, dtz, best_first(board, moves), borderline)


def count_tables(folders: str) -> int:
    """How many endings have a table there or among the downloads."""
    return len({file.stem for folder in _table_folders(folders) for file in folder.glob("*.rtbw")})


def _table_folders(folders: str) -> list[Path]:
    found = []
    downloads = [download_folder()] if download_folder().is_dir() else []
    named = [os.path.expanduser(name) for name in folders.split(os.pathsep) if name]  # noqa: PTH111 - Path's raises
    for folder in [*map(Path, named), *downloads]:
        try:
            # Collections are often kept as 3-4-5-wdl and 3-4-5-dtz side by side.
            found += [folder, *(child for child in folder.iterdir() if child.is_dir() and os.access(child, os.R_OK))]
        except OSError as error:
            text = _("The endgame tables in {folder} cannot be read: {cause}.")
            raise TableError(text.format(folder=folder, cause=cause_text(error))) from error
    return found


def _probe_one(tables: chess.syzygy.Tablebase, board: chess.Board) -> tuple[TableResult, int]:
    if board.is_checkmate():
        return TableResult.LOSS, 0
    if board.is_stalemate() or board.is_insufficient_material():
        return TableResult.DRAW, 0
    wdl = tables.probe_wdl(board)
    if wdl == 0:
        return TableResult.DRAW, 0
    dtz = tables.probe_dtz(board)
    # The tables assume a counter of zero.
    in_time = abs(wdl) == 2 and abs(dtz) + board.halfmove_clock <= _FIFTY_MOVES
    outcome = TableResult.WIN if in_time else TableResult.CURSED_WIN
    return outcome if wdl > 0 else outcome.opposite, dtz


def _table_in(error: Exception) -> str:
    """A probe reads the tables of later captures too. The innermost one on the stack is the one that failed."""
    readers = (frame.f_locals.get("self") for frame, _line in traceback.walk_tb(error.__traceback__))
    paths = [path for reader in readers if (path := getattr(reader, "path", None))]
    return Path(paths[-1]).name if paths else ""
