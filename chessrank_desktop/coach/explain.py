"""Finding the reason for a verdict in the engine's lines."""

from collections.abc import Sequence
from dataclasses import replace

import chess
from chess.engine import Score

from chessrank_desktop.base.evaluation import Evaluation, Line
from chessrank_desktop.coach.material import PlayedLine
from chessrank_desktop.coach.mating import mate_by_checks
from chessrank_desktop.coach.motif import find_motif
from chessrank_desktop.coach.reason import Kind, Proof, Reason
from chessrank_desktop.scoring.exchange import played, takes_back, victim
from chessrank_desktop.scoring.label import ERRORS, Label
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.scoring.win import mates

_SHOWN_PLIES = 8
_FORCING_PLIES = 6
_TRAP_CHECKS = 2
_CLEARLY_WORSE = 100
_DECIDED = 500
"""Centipawns beyond which a lost piece hardly moves the winning chances, and so earns no label."""


def explain(review: Review, ply: int) -> Reason | None:
    """None for a move that needs no reason, and where the evaluations came without lines."""
    verdict, before, after = review.verdicts[ply], review.positions[ply], review.positions[ply + 1]
    if not (verdict and before and after and before.best.pv):
        return None
    if verdict.merit in ERRORS:
        return _error(review, verdict, before, after)
    if verdict.merit is Label.BRILLIANT:
        return _sacrifice(verdict, after)
    if verdict.merit is Label.GREAT:
        return _only_move(verdict, before)
    if verdict.merit in (Label.EXCELLENT, Label.GOOD) and abs(_centipawns(verdict.outcome.before)) >= _DECIDED:
        # The label stands, but a queen dropped in a decided game deserves a remark.
        loss, size = _margin(*_lines(verdict, before, after))
        if loss.gain and size >= 3 and loss.gain.plies <= 4 and not verdict.outcome.after.is_mate():
            return Reason(Kind.ALLOWS, verdict, loss, before.best.move)
    return None


class Explainer:
    """Explains the moves of one game as its review grows, and finds each reason only once."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, Reason | None]] = {}

    def reasons(self, review: Review) -> list[Reason | None]:
        for ply, verdict in enumerate(review.verdicts):
            basis = (verdict and verdict.merit, review.positions[ply : ply + 2], review.scores[ply : ply + 2])
            if ply not in self._known or self._known[ply][0] != basis:
                self._known[ply] = basis, explain(review, ply)
        return [self._known[ply][1] for ply in range(len(review.verdicts))]


def better_move(review: Review, verdict: Verdict) -> chess.Move | None:
    """The engine's first choice, where the move that was played fell short of it."""
    evaluation = review.positions[verdict.ply]
    short = verdict.merit in (*ERRORS, Label.GOOD, Label.EXCELLENT) and verdict.outcome.after.mate() != 0
    return evaluation.best.move if evaluation and short else None


def _error(review: Review, verdict: Verdict, before: Evaluation, after: Evaluation) -> Reason:
    board, move, better = verdict.outcome.board, verdict.outcome.move, before.best.move
    color = verdict.color
    refutation = _refutation(move, after)
    if mates(after.score.pov(not color)):
        return Reason(Kind.ALLOWS, verdict, _mate(board, refutation, not color), better)
    if review.game.decided(verdict.ply + 1):
        return Reason(Kind.DRAWS, verdict, Proof((move,)), better)
    refuted, best = _lines(verdict, before, after)
    lost, lost_size = _margin(refuted, best)
    if mates(before.score.pov(color)) and (verdict.merit is Label.MISS or lost_size < 3):
        return Reason(Kind.MISSES, verdict, _mate(board, before.best.pv, color), better)
    missed, missed_size = _margin(best, refuted)
    drop = _centipawns(verdict.outcome.before) - _centipawns(verdict.outcome.after)
    sizes = {Kind.ALLOWS: lost_size, Kind.MISSES: missed_size + (0.5 if verdict.merit is Label.MISS else 0)}
    # A lost position is explained by the piece that goes, not by the one that could have been won.
    lost_by_it = lost_size >= 2 and _centipawns(verdict.outcome.after) <= -_CLEARLY_WORSE
    for kind in sizes if lost_by_it else sorted(sizes, key=lambda kind: -sizes[kind]):
        if _accounts_for(int(sizes[kind]), drop):
            proof = lost if kind is Kind.ALLOWS else missed
            if kind is Kind.MISSES and _recaptures(review, verdict.ply, better):
                if move.to_square == proof.moves[0].to_square:
                    continue
                return Reason(Kind.NO_RECAPTURE, verdict, proof, better)
            return Reason(kind, verdict, proof, better)
    if repetition := _repetition(review, verdict, refuted.moves):
        return Reason(Kind.DRAWS, verdict, Proof(repetition), better)
    return Reason(Kind.WORSE, verdict, Proof(before.best.pv[:_SHOWN_PLIES]), better, Proof(_forcing_start(refuted)))


def _forcing_start(line: PlayedLine) -> tuple[chess.Move, ...]:
    """The move and the reply, and more for as long as each of the opponent's moves checks or takes."""
    end = 2
    for ply in range(1, min(len(line.moves), _FORCING_PLIES), 2):
        if not (line.boards[ply + 1].is_check() or victim(line.boards[ply], line.moves[ply])):
            break
        end = ply + 1
    # A line that stopped just before a recapture would seem to win something.
    while end < len(line.moves) and end > 2 and line.moves[end].to_square == line.moves[end - 1].to_square:
        end += 1
    return tuple(line.moves[:end])


def _lines(verdict: Verdict, before: Evaluation, after: Evaluation) -> tuple[PlayedLine, PlayedLine]:
    """The refutation from the opponent's side, and the best line from the mover's."""
    board, move, color = verdict.outcome.board, verdict.outcome.move, verdict.color
    return PlayedLine(board, _refutation(move, after), not color), PlayedLine(board, before.best.pv, color)


def _margin(line: PlayedLine, other: PlayedLine) -> tuple[Proof, int]:
    """What `line` wins, and how many pawns of that its side would not get in the opponent's line as well.

    A piece that is won in both counts as nothing, even where the two lines differ by a pawn.
    """
    proof = _material(line)
    net = proof.gain.net if proof.gain else 0
    margin = min(net, net + other.net) if net else 0
    return proof, 0 if net > 2 and margin < 2 else margin


def _accounts_for(pawns: int, drop: int) -> bool:
    """A pawn does not explain a collapse, and a piece that the engine hardly misses was given for something."""
    return pawns > 0 and (pawns > 1 or drop <= 350) and drop >= 35 * pawns


def _recaptures(review: Review, ply: int, move: chess.Move | None) -> bool:
    if not ply or not move:
        return False
    return takes_back(review.game.boards[ply - 1], review.game.moves[ply - 1], move)


def _repetition(review: Review, verdict: Verdict, moves: Sequence[chess.Move]) -> tuple[chess.Move, ...]:
    """The line up to where it repeats a position, if the engine calls it dead level for that."""
    if verdict.outcome.after.score() not in (-1, 0, 1):
        return ()
    counts = review.game.until(verdict.ply).then(*moves).occurrences[verdict.ply + 1 :]
    return next((tuple(moves[: index + 1]) for index, count in enumerate(counts) if count > 1), ())


def _only_move(verdict: Verdict, before: Evaluation) -> Reason:
    board, color = verdict.outcome.board, verdict.color
    second = before.lines[1]
    own, against = achievement(board, before.best, color), achievement(board, second, not color)
    # Material that both lines win, or both lose, is not what tells them apart.
    margin = PlayedLine(board, before.best.pv, color).net - PlayedLine(board, second.pv, color).net
    if own.gain and (margin < min(2, own.gain.net) or (own.gain.net == 1 and against.concrete)):
        own = Proof(before.best.pv[:_SHOWN_PLIES])
    telling = against.mates or (against.gain is not None and margin >= min(2, against.gain.net))
    return Reason(Kind.ONLY_MOVE, verdict, own, second.move, against if telling else None)


def _sacrifice(verdict: Verdict, after: Evaluation) -> Reason:
    board, move = verdict.outcome.board, verdict.outcome.move
    line = _refutation(move, after)
    proof = achievement(board, Line(after.score, line), verdict.color)
    if proof.gain and proof.gain.plies == 1:  # The offer is declined, which says more than what the move took.
        proof = Proof(tuple(PlayedLine(board, line[:_SHOWN_PLIES], verdict.color).moves))
    if_taken = None if proof.mates else _if_taken(verdict)
    return Reason(Kind.SACRIFICE, verdict, proof, other_proof=if_taken, offer=verdict.outcome.offer)


def _if_taken(verdict: Verdict) -> Proof | None:
    board, move, offer = verdict.outcome.board, verdict.outcome.move, verdict.outcome.offer
    if offer and (mate := mate_by_checks(played(played(board, move), offer.capture), _TRAP_CHECKS)):
        return Proof((move, offer.capture, *mate), mates=True, mate_in=(len(mate) + 1) // 2)
    return None


def _refutation(move: chess.Move, after: Evaluation) -> tuple[chess.Move, ...]:
    return (move, *after.best.pv)


def achievement(board: chess.Board, line: Line, winner: chess.Color) -> Proof:
    """What `line` does for `winner`."""
    if mates(line.score.pov(winner)):
        return _mate(board, line.pv, winner)
    return _material(PlayedLine(board, line.pv, winner))


def _mate(board: chess.Board, moves: Sequence[chess.Move], winner: chess.Color) -> Proof:
    board = board.copy(stack=False)
    count = 0
    for move in moves:
        if not board.is_legal(move):
            break
        count += board.turn == winner
        board.push(move)
    return Proof(tuple(board.move_stack), mates=True, mate_in=count if board.is_checkmate() else None)


def _material(line: PlayedLine) -> Proof:
    proof = Proof(tuple(line.moves[:_SHOWN_PLIES]))
    if gain := line.gain():
        return replace(proof, moves=tuple(line.moves[: gain.plies]), gain=gain, motif=find_motif(line, gain))
    return proof


def _centipawns(score: Score) -> int:
    return score.score(mate_score=3000)
