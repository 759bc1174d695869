"""Reading the JSON that `chessrank score` takes."""

import json
import math
from typing import Any, NamedTuple

import chess
from chess.engine import Cp, Mate, PovScore

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.evaluation import Evaluation, Line, Source
from chessrank_desktop.base.fen import read_fen
from chessrank_desktop.base.line_text import parse_move
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.output.review_json import FORMAT
from chessrank_desktop.scoring import lichess

_LARGEST_SCORE = 1_000_000


class Scored(NamedTuple):
    game: MoveList
    positions: list[Evaluation | None]
    lines: int
    engine: str | None


def read_scored(text: str) -> Scored:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ChessRankError(f"it is not JSON ({error}). Each game must be one object on one line.") from error
    _require(isinstance(data, dict), "it is not a JSON object.")
    _require(data.get("format", FORMAT) == FORMAT, f"“format” is {data.get('format')!r}, and only {FORMAT} is known.")
    lines = _field(data, "lines", int, 2)
    _require(lines >= 1, "“lines” must be 1 or 2.")
    game = _moves(data)
    given = _field(data, "positions", list)
    wanted = len(game.boards)
    _require(len(given) == wanted, f"“positions” has {len(given)} entries, and {wanted - 1} moves need {wanted}.")
    positions = [_position(game, index, entry) for index, entry in enumerate(given)]
    return Scored(game, positions, min(lines, 2), data["engine"] if isinstance(data.get("engine"), str) else None)


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise ChessRankError(fault)


def _field(data: dict[str, Any], name: str, kind: type, default: object = None) -> Any:
    value = default if data.get(name) is None else data[name]
    kinds = {str: "a string", int: "a whole number", list: "a list", bool: "true or false"}
    _require(type(value) is kind, f"“{name}” is missing." if value is None else f"“{name}” must be {kinds[kind]}.")
    return value


def _moves(data: dict[str, Any]) -> MoveList:
    chess960 = None if data.get("chess960") is None else _field(data, "chess960", bool)
    board = read_fen(_field(data, "start_fen", str, chess.STARTING_FEN), chess960=chess960)
    start = board.fen()
    for number, word in enumerate(_field(data, "moves", str).split(), 1):
        try:
            _require(word != "0000" or not board.is_check(), f"ply {number}, 0000, passes while in check.")
            board.push_uci(word)
        except ValueError as error:
            raise ChessRankError(f"ply {number}, {word[:20]}, is not a legal move in UCI.") from error
    return MoveList(tuple(board.move_stack), start, board.chess960)


def _position(game: MoveList, index: int, entry: Any) -> Evaluation | None:
    try:
        decided = game.decided(index)
        if entry is None or (decided and not any(game.boards[index].legal_moves)):
            _require(decided or index == 0, "it is null, but the rules do not decide it.")
            return decided or Evaluation((Line(lichess.START),), None, None)
        _require(isinstance(entry, dict), "it must be an object or null.")
        lines = tuple(_line(game.boards[index], line) for line in _field(entry, "lines", list))
        _require(lines, "it has no lines.")
        source, depth = entry.get("source"), None if entry.get("depth") is None else _field(entry, "depth", int)
        _require(source is None or source in list(Source), "“source” must be engine, stored or rules.")
        return Evaluation(lines, depth, source and Source(source))
    except ChessRankError as error:
        raise ChessRankError(f"position {index}: {error}") from error


def _line(board: chess.Board, data: Any) -> Line:
    _require(isinstance(data, dict), "a line must be an object.")
    cp, mate = data.get("cp"), data.get("mate")
    _require((cp is None) != (mate is None), "a line needs either “cp” or “mate”.")
    value = mate if cp is None else cp
    sound = type(value) in (int, float) and abs(value) <= _LARGEST_SCORE and math.isfinite(value)
    _require(sound, f"{str(value)[:20]} is not a score.")
    _require(mate is None or round(mate) != 0, "“mate” is 0, but the position is not checkmate.")
    score = Mate(round(mate)) if cp is None else Cp(round(cp))
    return Line(PovScore(score, chess.WHITE), _pv(board, _field(data, "pv", str, "").split()))


def _pv(board: chess.Board, words: list[str]) -> tuple[chess.Move, ...]:
    """Only the first move decides a label. Whatever plays out the others stops at an illegal one."""
    try:
        first = [board.parse_uci(word) for word in words[:1]]
        return (*first, *map(parse_move, words[1:]))
    except ValueError as error:
        raise ChessRankError(f"the line “{' '.join(words)[:40]}” is not legal UCI here.") from error
