"""A piece is attacked that protects something else: lift it off the board, and see what hangs."""

from collections.abc import Iterator

import chess

from chessrank_desktop.coach.combination import Motif
from chessrank_desktop.coach.geometry import Strike, at_stake, attacks, is_between, mate_in_one, safe_moves, worth
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.scoring.exchange import played

FROM_MATE, SHIELDS = "from mate", "shields"
_MATE_STAKE = 5


def chasing_defender(strike: Strike) -> Iterator[Motif]:
    board = strike.after
    for guard in strike.targets:
        if board.is_check() or worth(board, guard) == 1 or guard not in strike.hit:
            continue
        attackers = board.attackers(strike.color, guard)
        for ward in chess.scan_forward(board.occupied_co[board.turn] & ~board.kings):
            if ward in strike.stakes or is_between(guard, strike.square, ward):
                continue  # That is a double attack, a skewer or a pin.
            guards, behind = attacks(board, guard, ward), any(is_between(guard, each, ward) for each in attackers)
            shields = behind and worth(board, ward) <= worth(board, guard)
            if (guards or shields) and (stake := at_stake(board, ward, without=guard)):
                copes = any(not at_stake(after, ward) for after in _retreats(board, guard))
                detail = None if guards else SHIELDS
                yield _motif(strike, guard, ward)._replace(detail=detail, prey=(ward,), stake=0 if copes else stake)
        if (mate := _mate_without(board, guard)) and all(map(mate_in_one, _retreats(board, guard))):
            yield _motif(strike, guard, mate.to_square)._replace(detail=FROM_MATE, prey=(guard,), stake=_MATE_STAKE)


def _motif(strike: Strike, guard: chess.Square, ward: chess.Square) -> Motif:
    return strike.motif(Theme.CHASING_DEFENDER, guard, ward, arrows=((strike.square, guard), (guard, ward)))


def _retreats(board: chess.Board, guard: chess.Square) -> Iterator[chess.Board]:
    return (played(board, move) for move in safe_moves(board, guard))


def _mate_without(board: chess.Board, guard: chess.Square) -> chess.Move | None:
    """The mate in one that only this piece prevents."""
    if not board.attacks_mask(guard) & chess.BB_KING_ATTACKS[board.king(board.turn) or 0]:
        return None
    lifted = played(board, chess.Move.null())
    lifted.remove_piece_at(guard)
    if lifted.was_into_check() or not (mate := mate_in_one(lifted)):
        return None
    return None if mate_in_one(played(board, chess.Move.null())) else mate
