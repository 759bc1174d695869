"""The tablebase's view of a position and of the move that led to it."""

import contextlib
import json
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlencode

import chess

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.progress import Progress
from chessrank_desktop.deeper.syzygy import probe
from chessrank_desktop.deeper.table import TableAnswer, TableError, TableMissing, TableMove, TableResult
from chessrank_desktop.system import web
from chessrank_desktop.system.language import _
from chessrank_desktop.system.web import Service


@dataclass(frozen=True)
class Lookup:
    answer: TableAnswer | None = None
    fault: TableError | None = None
    """Beside an answer from the service, it is a folder or a table on disk that the user should mend."""
    previous: TableAnswer | None = None
    """For the position before `move`."""
    move: chess.Move | None = None


def look_up(line: MoveList, folders: str, online: bool, progress: Progress) -> Lookup:
    """For the position at the end of `line`. The service is asked only for what the disk cannot answer."""

    def ask(board: chess.Board) -> Lookup:
        try:
            return Lookup(probe(board, folders))
        except TableError as error:
            if online and (found := ask_lichess(board, progress)):
                return Lookup(found, None if isinstance(error, TableMissing) else error)
            raise

    try:
        now = ask(line.boards[-1])
    except TableError as error:
        return Lookup(fault=error)
    if now.answer and line.moves and line.moves[-1]:
        with contextlib.suppress(TableError):
            return replace(now, previous=ask(line.boards[-2]).answer, move=line.moves[-1])
    return now


def ask_lichess(board: chess.Board, progress: Progress) -> TableAnswer | None:
    """None for a position that the service does not know."""
    try:
        answer = json.loads(web.fetch(f"{Service.TABLEBASE.url}/standard?{urlencode({'fen': board.fen()})}", progress))
        if any(entry["category"] == "unknown" for entry in [answer, *answer["moves"]]):
            return None
        # Each move is described from the opponent's view.
        moves = tuple(
            TableMove(board.parse_uci(entry["uci"]), _result(entry["category"]).opposite, _dtz(entry, -1))
            for entry in answer["moves"]
        )
        borderline = answer["category"].startswith(("syzygy-", "maybe-"))
        return TableAnswer(board, _result(answer["category"]), _dtz(answer, 1), moves, borderline)
    except web.WebError as error:
        raise TableError(" ".join([_("Lichess's endgame tables cannot be reached."), str(error)])) from error
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise TableError(_("Lichess's endgame tables sent an answer that cannot be read.")) from error


def _result(category: str) -> TableResult:
    return TableResult(category.removeprefix("syzygy-").removeprefix("maybe-"))


def _dtz(entry: dict[str, Any], sign: int) -> int | None:
    """The service gives -1 for a position that is already mate."""
    if entry.get("checkmate"):
        return 0
    return None if entry.get("dtz") is None else sign * int(entry["dtz"])
