"""What kinds of move a side plays, which says much of its rating that the scores do not.

A beginner attacks with the queen early, takes whatever can be taken and plays on a queen down. Each move is of several
kinds at once, and the fit gives each kind its points. Nothing here looks at a score, so no engine can change it.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Mapping

import chess

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.scoring.exchange import VALUES, balance, takes_back, victim

_STAGES = ("early", "middle", "late")
_STAGE_PLIES = (20, 50)
_MATERIAL = ("far-behind", "behind", "level", "ahead", "far-ahead")
_MATERIAL_PAWNS = (-8, -2, 3, 9)
_FIRST_PLIES = 4
_IMAGINED_MOVES = 15
"""Of no kind, added to the real ones so that a short game stays near zero."""


def shares(game: MoveList, color: chess.Color) -> dict[str, float]:
    """The share of the side's moves that is of each kind."""
    plies = [ply for ply, move in enumerate(game.moves) if move and game.boards[ply].turn == color]
    counts = Counter(kind for ply in plies for kind in kinds(game, ply))
    return {kind: count / (len(plies) + _IMAGINED_MOVES) for kind, count in counts.items()}


def points(game: MoveList, color: chess.Color, worth: Mapping[str, int]) -> float:
    """A kind that was too rare to fit is worth nothing."""
    return sum(share * worth.get(kind, 0) for kind, share in shares(game, color).items())


def kinds(game: MoveList, ply: int) -> Iterator[str]:
    """Squares are named as White sees them, except in a game's first moves."""
    board, move, after = game.boards[ply], game.moves[ply], game.boards[ply + 1]
    color, piece = board.turn, board.piece_type_at(move.from_square) or chess.PAWN
    name, stage, taking = chess.piece_name(piece), _STAGES[bisect(_STAGE_PLIES, ply)], _taking(game, ply, piece)
    again = ply > 1 and game.moves[ply - 2].to_square == move.from_square
    material = _MATERIAL[bisect(_MATERIAL_PAWNS, balance(board, color))]
    yield f"{name} to {chess.square_name(move.to_square if color else chess.square_mirror(move.to_square))}"
    yield f"{stage} {name} {taking} to {_safety(after, move.to_square, piece, color)}"
    yield f"{stage} {name} {'again ' if again else ''}from {_safety(board, move.from_square, piece, color)}"
    yield f"{stage} {material} {'takes' if victim(board, move) else 'moves'}"
    if ply < _FIRST_PLIES and game.start_fen == chess.STARTING_FEN:
        yield f"opens {move.uci()}"


def _taking(game: MoveList, ply: int, piece: chess.PieceType) -> str:
    taken = victim(game.boards[ply], game.moves[ply])
    if not taken:
        return "moves"
    if ply and takes_back(game.boards[ply - 1], game.moves[ply - 1], game.moves[ply]):
        return "takes-back"
    if VALUES[taken] == VALUES[piece]:
        return "takes-equal"
    return "takes-more" if VALUES[taken] > VALUES[piece] else "takes-less"


def _safety(board: chess.Board, square: chess.Square, piece: chess.PieceType, color: chess.Color) -> str:
    """Of `color`'s piece on the square."""
    attackers = board.attackers_mask(not color, square)
    if not attackers:
        return "safe"
    takers = (board.piece_type_at(each) or chess.PAWN for each in chess.scan_forward(attackers & ~board.kings))
    if any(VALUES[taker] < VALUES[piece] for taker in takers):
        return "attacked-by-less"
    return "guarded" if board.attackers_mask(color, square) else "unguarded"
