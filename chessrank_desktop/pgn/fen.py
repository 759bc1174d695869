"""Reading a FEN into a position that is safe to give to an engine."""

import re

import chess

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.system.language import _

DASHES = "-–—−‑‐‒―"
"""The hyphen, first so that it is literal in a character class, and what word processors turn it into."""


class PositionError(ChessRankError):
    """A FEN that cannot be read, or a position that no game can reach."""


_FAULTS = {
    chess.Status.TOO_MANY_KINGS: _("A side has more than one king."),
    chess.Status.PAWNS_ON_BACKRANK: _("A pawn stands on the first or last rank."),
    chess.Status.TOO_MUCH_MATERIAL: _("A side has more pawns or pieces than promotions could give it."),
    chess.Status.OPPOSITE_CHECK: _("The side that is not to move is in check."),
    chess.Status.IMPOSSIBLE_CHECK: _("No move could have given this check."),
}
_NO_KING = {chess.WHITE: _("White has no king."), chess.BLACK: _("Black has no king.")}


def read_fen(text: str, *, chess960: bool | None = None) -> chess.Board:
    """The position, with castling and en passant rights that it cannot have dropped.

    Where `chess960` is None, the castling rights decide.
    """
    fields = re.sub(f"[{DASHES}]", "-", text).split()
    if len(fields) > 4 and fields[-1].endswith(";"):
        fields = fields[:4]  # An EPD, with its operations.
    fen = " ".join([*fields[:1], *(turn.lower() for turn in fields[1:2]), *fields[2:]])
    try:
        board = chess.Board(fen, chess960=bool(chess960))
    except ValueError as error:
        cause = str(error).split(":")[0]
        raise PositionError(
            _("“{text}” cannot be read as a position (FEN): {cause}.").format(text=fen[:100], cause=cause)
        ) from error
    if chess960 is None:
        board.chess960 = _needs_chess960(board, fen)
    return checked(board)


def checked(board: chess.Board) -> chess.Board:
    """A copy without impossible rights. Raises `PositionError` naming every fault that remains."""
    board = board.copy(stack=False)
    board.castling_rights = board.clean_castling_rights()
    if board.status() & chess.Status.INVALID_EP_SQUARE:
        board.ep_square = None
    status = board.status()
    faults = [text for color, text in _NO_KING.items() if not board.pieces_mask(chess.KING, color)]
    faults += [text for flag, text in _FAULTS.items() if status & flag]
    if status:
        raise PositionError(" ".join([_("The position is impossible."), *(faults or [_("No game can reach it.")])]))
    return board


def _needs_chess960(board: chess.Board, fen: str) -> bool:
    """Stale `KQkq` on an ordinary diagram is common, so those letters count only on matching shuffled back ranks."""
    shuffled = board.copy(stack=False)
    shuffled.chess960 = True
    if not shuffled.has_chess960_castling_rights():
        return False
    fields = fen.split()
    castling = fields[2] if len(fields) > 2 else ""
    if set(castling.lower()) & set("abcdefgh"):
        return True
    white, black = board.king(chess.WHITE), board.king(chess.BLACK)
    rights = shuffled.clean_castling_rights()
    mirrored = white is not None and black == chess.square_mirror(white) and rights == chess.flip_vertical(rights)
    return mirrored and rights.bit_count() == 4
