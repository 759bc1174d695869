"""A piece comes between a defender and what it defends: the winner's, or one that has to block a check."""

from chessrank_desktop.coach.combination import Combination, Motif
from chessrank_desktop.coach.geometry import attacks, is_between, needs_a_guard, sliders
from chessrank_desktop.coach.theme import Theme


def interference(line: Combination) -> Motif | None:
    for blow in line.blows:
        square, last = line.moves[blow].to_square, line.boards[blow]
        if blow < 2 or last.is_attacked_by(not line.winner, square) or not needs_a_guard(last, line.moves[blow]):
            continue
        if line.moves[blow - 1].to_square == square or not line.victim(blow):
            continue
        for at in (blow - 2, blow - 1) if line.boards[blow - 1].is_check() else (blow - 2,):
            board, block = line.boards[at], line.moves[at].to_square
            for guard in sliders(board, not line.winner):
                cut = attacks(board, guard, square) and is_between(block, guard, square)
                if cut and last.piece_at(guard) == board.piece_at(guard) and line.moves[blow].from_square != block:
                    return line.motif(Theme.INTERFERENCE, at, guard, square, block, arrows=((guard, square),))
    return None
