"""A defender is taken, and then what it defended."""

from chessrank_desktop.coach.combination import Combination, Motif
from chessrank_desktop.coach.geometry import attacks, needs_a_guard
from chessrank_desktop.coach.theme import Theme


def capturing_defender(line: Combination) -> Motif | None:
    for blow in line.prizes:
        at, square = blow - 2, line.moves[blow].to_square
        if at < 0 or not (piece := line.victim(at)) or not needs_a_guard(line.boards[blow], line.moves[blow]):
            continue
        guard = line.moves[at].to_square
        stays = square not in (guard, line.moves[blow - 1].to_square)
        unguarded = not line.boards[blow].attackers_mask(not line.winner, square) & ~line.boards[blow].kings
        # Taking one free piece after another removes no defender.
        traded = line.moves[at + 1].to_square == guard
        if stays and unguarded and traded and attacks(line.boards[at], guard, square):
            return Motif(Theme.CAPTURING_DEFENDER, at, (guard, square), (piece,), ((guard, square),))
    return None
