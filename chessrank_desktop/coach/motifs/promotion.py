"""A pawn promotes: it stays on the board, mates, or costs the loser a piece."""

from chessrank_desktop.coach.combination import Combination, Motif
from chessrank_desktop.coach.theme import Theme


def promotion(line: Combination) -> Motif | None:
    at = next((at for at in line.own if line.moves[at].promotion), None)
    if at is None:
        return None
    # A pawn that only sets out once something else has won the game is not the point.
    pawn = line.origin(line.moves[at].from_square, at, line.key)
    under_way = line.moves[line.key].from_square == pawn or at in line.own[:2]
    return line.motif(Theme.PROMOTION, at, line.moves[at].to_square) if under_way else None
