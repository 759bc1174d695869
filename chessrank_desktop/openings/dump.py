"""Taking deeper evaluations of our opening positions from Lichess's evaluation dump."""

import itertools
import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import chess
from chess.engine import Cp, Mate, PovScore

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.base.moves import legal_prefix
from chessrank_desktop.base.progress import Progress
from chessrank_desktop.openings.names import load_book
from chessrank_desktop.openings.stored import MAX_PLIES, StoredOpenings, StoredPosition, shipped_path, worth
from chessrank_desktop.system import web
from chessrank_desktop.system.inputs import Damaged, blocks_of, open_input, unpacked, unreadable
from chessrank_desktop.system.language import _

SOURCE = "Lichess evaluation database"

_PLACEMENT = re.compile(rb'"fen": ?"([^ "]+)')
_USUAL_START = b'{"fen":"'
_BLOCK = 1 << 20


@dataclass
class ImportResult:
    lines: int = 0
    deepened: int = 0
    unreadable: int = 0
    """Lines about our positions that made no sense."""


def import_dump(source: str, target: Path, progress: Progress) -> ImportResult:
    """What was found is added to `target`, even if the reading stops early. `progress` counts bytes of the source."""
    kept = StoredOpenings.read(target) if os.path.lexists(target) else StoredOpenings()
    shipped = StoredOpenings.read(shipped_path())
    wanted = {*load_book(), *shipped, *kept}
    starts = {_USUAL_START + epd.split()[0].encode() for epd in wanted}
    result = ImportResult()
    deepened: set[str] = set()
    recognised = False
    try:
        for lines in web.lines(unpacked(_blocks(source, progress), _BLOCK)):
            result.lines += len(lines)
            recognised = recognised or any(map(_PLACEMENT.search, lines))
            for line in _likely(lines, starts):
                try:
                    entry = _best_search(json.loads(line))
                except (ValueError, KeyError, TypeError, AttributeError):
                    result.unreadable += 1
                    continue
                if entry.epd in wanted and shipped.add_row(entry.row()) and kept.add_row(entry.row()):
                    deepened.add(entry.epd)
    except (Damaged, web.WebError) as error:
        if isinstance(error, web.WebError) and not result.lines:
            raise
        text = _("The dump is cut off or damaged: {cause}. What was found before that point was kept.")
        raise ChessRankError(text.format(cause=str(error).rstrip("."))) from error
    finally:
        if deepened:
            kept.write(target)
    if not recognised:
        text = _("{source} is not Lichess's evaluation dump: it holds no positions.")
        raise ChessRankError(text.format(source=source))
    result.deepened = len(deepened)
    return result


def _likely(lines: list[bytes], starts: set[bytes]) -> list[bytes]:
    """Parsing JSON is far too slow for every line, and all but one in 30,000 are about other positions."""
    if all(map(bytes.startswith, lines, itertools.repeat(_USUAL_START))):
        return [line for line in lines if line[: line.find(b" ")] in starts]
    return [line for line in lines if (found := _PLACEMENT.search(line)) and _USUAL_START + found[1] in starts]


def _blocks(source: str, progress: Progress) -> Iterator[bytes]:
    if re.match("https?://", source, re.IGNORECASE):
        yield from web.stream(source, progress, resume=True)
        return
    try:
        with open_input(source) as file:
            size, done = os.fstat(file.fileno()).st_size, 0
            for block in blocks_of(file, _BLOCK):
                done += len(block)
                progress(done, size or None)
                yield block
    except OSError as error:
        raise ChessRankError(unreadable(source, error)) from error


def _best_search(record: dict[str, Any]) -> StoredPosition:
    board = chess.Board(" ".join(record["fen"].split()[:4]) + " 0 1")
    search = max(record["evals"], key=lambda search: (worth(search["depth"], len(search["pvs"])), len(search["pvs"])))
    lines = {line.move: line for line in (_line(board, pv) for pv in search["pvs"])}
    if not lines:
        raise ValueError("no lines")
    ordered = sorted(lines.values(), key=lambda line: line.score.pov(board.turn), reverse=True)
    return StoredPosition(board.epd(), SOURCE, Evaluation(tuple(ordered), int(search["depth"])))


def _line(board: chess.Board, pv: dict[str, Any]) -> Line:
    """Playing the moves turns the dump's king-takes-rook castling into ours, and leaves a rook's e1h1 alone."""
    if not (moves := legal_prefix(board, pv["line"].split()[:MAX_PLIES])):
        raise ValueError("no legal move")
    score = Cp(int(pv["cp"])) if "cp" in pv else Mate(int(pv["mate"]))
    return Line(PovScore(score, chess.WHITE), moves)
