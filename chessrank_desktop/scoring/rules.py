"""The judge: which label a move gets. Reviews, side lines and puzzles all ask it."""

import chess

from chessrank_desktop.scoring.constants import Bands, BrilliantRule, Constants
from chessrank_desktop.scoring.division import piece_count
from chessrank_desktop.scoring.exchange import balance, exchange, takes_back, victim
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.outcome import Outcome
from chessrank_desktop.scoring.standing import Standing, standing
from chessrank_desktop.scoring.theory import Theory
from chessrank_desktop.scoring.win import mates


def label(move: Outcome, previous: Outcome | None, theory: Theory, constants: Constants) -> Label:
    """The first label that fits. `previous` is the opponent's move just before."""
    if move.forced:
        return Label.FORCED
    if theory is Theory.LISTED and move.loss < constants.bands.mistake:  # A named trap is not theory.
        return Label.BOOK
    if theory is Theory.TRANSPOSING and move.loss < constants.bands.inaccuracy:
        return Label.BOOK
    if is_brilliant(move, constants):
        return Label.BRILLIANT
    if is_great(move, previous, constants):
        return Label.GREAT
    if move.first_choice:
        return Label.BEST
    if is_miss(move, constants):
        return Label.MISS
    return band(move.loss, constants.bands)


def band(loss: float, bands: Bands) -> Label:
    if loss >= bands.blunder:
        return Label.BLUNDER
    if loss >= bands.mistake:
        return Label.MISTAKE
    if loss >= bands.inaccuracy:
        return Label.INACCURACY
    return Label.GOOD if loss >= bands.good else Label.EXCELLENT


def is_brilliant(move: Outcome, constants: Constants) -> bool:
    """A sacrifice that the engine justifies, and that the win did not make needless."""
    rule = constants.brilliant
    # Depth 14 underrates sacrifices, so one that keeps a clear advantage gets the benefit of the doubt.
    least = rule.worse if move.loss < constants.bands.inaccuracy else rule.better
    if move.loss > rule.loss or move.win_after < least:
        return False
    if standing(move.before) is Standing.LOSING:  # The two searches disagree, and neither can be trusted.
        return False
    # An unknown second line counts as equal to the first. So one line gives no Brilliant that two would withdraw.
    without = move.second if move.first_choice and move.second is not None else move.before
    win_without = constants.win.percent(without)
    only_way_to_mate = move.first_choice and mates(move.after) and not mates(without)
    if win_without > rule.won and not only_way_to_mate:
        return False
    needed = move.win_after - win_without >= constants.bands.inaccuracy and standing(without) is not Standing.WINNING
    if _can_spare_a_piece(move.board, rule) and not needed:
        return False
    if move.win_after < rule.better and _stops_a_queen(move):
        return False
    return move.offer is not None


def _can_spare_a_piece(board: chess.Board, rule: BrilliantRule) -> bool:
    """Far ahead, or in a bare ending, the result often survives the loss of a piece for nothing.

    Elsewhere a score that holds up is itself the proof that the sacrifice achieves something.
    """
    return balance(board, board.turn) >= rule.ahead or piece_count(board) <= rule.ending


def _stops_a_queen(move: Outcome) -> bool:
    """A piece given for a pawn on its seventh rank. Any player does that to hold a draw."""
    seventh = chess.BB_RANK_2 if move.board.turn == chess.WHITE else chess.BB_RANK_7
    return bool(move.board.pawns & seventh & chess.BB_SQUARES[move.move.to_square])


def is_great(move: Outcome, previous: Outcome | None, constants: Constants) -> bool:
    """The best move where the second line is much worse, unless anyone would have played it."""
    if not move.first_choice or move.win_second is None:
        return False
    rule, second = constants.great, move.win_second
    if move.win_before - second < rule.gap or move.win_before < rule.lost or second > rule.won:
        return False
    return not _obvious(move, previous)


def _obvious(move: Outcome, previous: Outcome | None) -> bool:
    """A mate in one, a recapture, or taking what stands free."""
    if move.after.mate() == 0:
        return True
    if not victim(move.board, move.move):
        return False
    recapture = previous is not None and takes_back(previous.board, previous.move, move.move)
    return recapture or exchange(move.board, move.move) > 0


def is_miss(move: Outcome, constants: Constants) -> bool:
    """A winning position or a forced mate let go, without the game being lost."""
    left = standing(move.after)
    if left <= Standing.WORSE:  # The move did more harm than to miss something.
        return False
    if mates(move.after) or move.settled:  # A slower mate is no error.
        return False
    # A small loss that happens to cross the edge of winning, or of the search's sight of a mate, lets nothing go.
    costly = move.loss >= constants.bands.mistake
    if mates(move.before):
        return costly or (move.before.mate() or 0) <= constants.miss.mate
    return costly and standing(move.before) is Standing.WINNING and left is not Standing.WINNING
