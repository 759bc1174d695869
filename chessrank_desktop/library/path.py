"""A game's main line as bytes, in which SQLite can look for a position.

Each position takes one step of eight bytes: a six-byte hash of it, and the move played from it. Scanning these for
100,000 games takes about a tenth of a second, which spares an index with a row for every position of every game.
"""

import functools
import hashlib
import struct
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import chess

from chessrank_desktop.base.moves import NAMED_PLIES, position_key
from chessrank_desktop.base.opening import Opening
from chessrank_desktop.openings.names import load_book

KEY_BYTES = 6
STEP_BYTES = 8

_POSITION = struct.Struct("<8Q?b")
_END = b"\xff\xff"
_PASS = b"\x00\x00"
_PIECES_AS_ONES = str.maketrans(dict.fromkeys("PNBRQKpnbrqk", "1") | {"/": None})

_epds: dict[bytes, str] = {}
"""By hash, the listed positions that have come up."""


class Walk(NamedTuple):
    path: bytes
    end: chess.Board
    opening: Opening | None


def walk(board: chess.Board, moves: Iterable[chess.Move]) -> Walk:
    """Play the moves on `board`. Each is asked for only when the board is ready for it."""
    steps: list[bytes] = []
    opening = None
    coming = iter(moves)
    while True:
        key, move = position_hash(board), next(coming, None)
        steps.append(key + _move_code(move))
        if len(steps) <= NAMED_PLIES + 1 and (epd := _listed_epd(key, board)):
            opening = load_book()[epd] or opening
        if move is None:
            return Walk(b"".join(steps), board, opening)
        board.push(move)


def position_hash(board: chess.Board) -> bytes:
    return hashlib.blake2s(_POSITION.pack(*position_key(board)), digest_size=KEY_BYTES).digest()


def _move_code(move: chess.Move | None) -> bytes:
    """It is stored, so it never changes. `Move.pack` has another code for a null move than our caches hold."""
    if move is None:
        return _END
    return move.pack() if move else _PASS


def coded_move(code: bytes) -> chess.Move | None:
    """None where the game ends, and for a code that damage has cut."""
    return chess.Move.from_packed(code) if len(code) == len(_END) and code != _END else None


def steps_backwards(path: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each position's hash, and the code of the move played from it."""
    for at in reversed(range(0, len(path), STEP_BYTES)):
        yield path[at : at + KEY_BYTES], path[at + KEY_BYTES : at + STEP_BYTES]


def first_steps(path: bytes, plies: int) -> dict[bytes, bytes]:
    """Those of the first `plies`. A game counts in a position once, where it first gets there."""
    return dict(steps_backwards(path[: plies * STEP_BYTES]))


def path_moves(path: bytes) -> list[chess.Move]:
    return [move for _key, code in steps_backwards(path) if (move := coded_move(code)) is not None][::-1]


def _listed_epd(key: bytes, board: chess.Board) -> str | None:
    """Writing an EPD takes as long as reading several moves, so it is done only where the same squares are occupied."""
    if board.chess960 or chess.flip_horizontal(board.occupied) not in _listed_occupancies():
        return None
    if key not in _epds and (epd := board.epd()) in load_book():
        _epds[key] = epd
    return _epds.get(key)


@functools.cache
def _listed_occupancies() -> frozenset[chess.Bitboard]:
    """With the a-file's bit the highest of each rank, as a FEN has it. The first game to open waits for this."""
    placements = " ".join(epd.partition(" ")[0] for epd in load_book())
    for empty in range(1, 9):
        placements = placements.replace(str(empty), "0" * empty)
    return frozenset(int(bits, 2) for bits in placements.translate(_PIECES_AS_ONES).split())
