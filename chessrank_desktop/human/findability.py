"""What the chances mean for the player: what was within reach, what was natural, and what was a trap.

The networks say what people play, never what is good. Whether a move that was not played is sound is asked of the
engine: `candidates` names such moves, and their verdicts come back as `Checked`.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

import chess

from chessrank_desktop.human.view import Choice, HumanView, MoveView
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.scoring.exchange import exchange, played, takings
from chessrank_desktop.scoring.label import ERRORS, SERIOUS_ERRORS, Label
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.scoring.standing import Standing, standing

OUT_OF_REACH = 0.075
"""Below this, a chance reads as 1 in 20 or fewer."""
LIKELY = 0.25
"""From here up it reads as 3 in 10 or more."""

PLAIN_GAIN = 2
"""A capture that wins this many pawns on the spot takes no engine to see."""

_LEAST_NATURAL = 0.05
_MOST_CANDIDATES = 3


class CandidateMove(NamedTuple):
    """A move that could have been played in place of move `ply`."""

    ply: int
    move: chess.Move


Checked = Mapping[CandidateMove, Verdict]
UNCHECKED: Checked = MappingProxyType({})


class Trap(NamedTuple):
    """A position in which a likely move loses."""

    ply: int
    """The move of the side that faced it."""
    bait: Choice
    sprung: bool
    """The bait was played."""
    set_at: int | None
    """The opponent's move before, unless that was forced or an error itself."""


def candidates(review: Review, view: HumanView) -> list[CandidateMove]:
    """The moves for the engine to judge: natural ones where the best was out of reach, and possible baits."""
    found = []
    for ply, seen in enumerate(view.plies):
        if seen and (verdict := review.verdicts[ply]):
            choices = _natural_choices(verdict, seen)
            if _may_be_bait(verdict, seen, seen.likeliest) and seen.likeliest not in (*choices, seen.played):
                choices.append(seen.likeliest)
            found += [CandidateMove(ply, choice.move) for choice in choices]
    return found


def is_sound(verdict: Verdict) -> bool:
    return verdict.merit not in ERRORS


def only_move(verdict: Verdict) -> bool:
    """Whether the engine's second line shows that every move but the best is an error."""
    second = verdict.outcome.win_second
    return second is not None and verdict.outcome.win_before - second >= load_constants().bands.inaccuracy


def natural_move(review: Review, view: HumanView, ply: int, checked: Checked) -> Choice | None:
    """The likeliest sound move, where the best was out of reach."""
    verdict, seen = review.verdicts[ply], view.plies[ply]
    for choice in _natural_choices(verdict, seen) if verdict and seen else ():
        tried = checked.get(CandidateMove(ply, choice.move))
        if tried is None or is_sound(tried):
            return choice if tried else None
    return None


def trap_at(review: Review, view: HumanView, ply: int, checked: Checked = UNCHECKED) -> Trap | None:
    """The trap that move `ply` faced. One that was avoided shows only once its bait is checked."""
    if ply >= len(view.plies) or not (verdict := review.verdicts[ply]) or not (seen := view.plies[ply]):
        return None
    for bait, tried in ((seen.played, verdict), (seen.likeliest, checked.get(CandidateMove(ply, seen.likeliest.move)))):
        if tried and _may_be_bait(verdict, seen, bait) and _loses(tried):
            before = review.verdicts[ply - 1] if ply else None
            meant = before is not None and before.merit is not Label.FORCED and is_sound(before)
            return Trap(ply, bait, bait == seen.played, ply - 1 if meant else None)
    return None


def traps(review: Review, view: HumanView, checked: Checked = UNCHECKED) -> list[Trap]:
    return [trap for ply in range(len(view.plies)) if (trap := trap_at(review, view, ply, checked))]


def is_plain_blunder(review: Review, verdict: Verdict) -> bool:
    """Whether the error allows mate in one, or leaves a piece to be taken."""
    after = review.positions[verdict.ply + 1]
    taken = after and after.best.move and review.game.boards[verdict.ply + 1].is_capture(after.best.move)
    punished = taken or verdict.merit in SERIOUS_ERRORS or verdict.outcome.after.mate() == -1
    return not is_sound(verdict) and bool(punished) and _gives_away(verdict.outcome.board, verdict.outcome.move)


def known_to_avoid(review: Review, view: HumanView, ply: int, checked: Checked = UNCHECKED) -> float:
    """The share of players whose move is known not to be this error.

    The board shows which moves steer clear of a plain blunder. For any other error, only the engine's word counts.
    """
    verdict, seen = review.verdicts[ply], view.plies[ply]
    if not verdict or not seen:
        return 0.0
    sound, plain = _soundness(verdict, seen, checked), is_plain_blunder(review, verdict)
    board = verdict.outcome.board
    return sum(
        chance for move, chance in seen.chances.items() if sound.get(move) or (plain and not _gives_away(board, move))
    )


def avoidable(review: Review, view: HumanView, ply: int) -> float:
    """Roughly, the share of players who would have played a sound move. It is a half where nothing is known."""
    verdict, seen = review.verdicts[ply], view.plies[ply]
    if not verdict or not seen:
        return 0.5
    sound = _soundness(verdict, seen, UNCHECKED)
    # A missed win usually had one answer. After another error, half of the unchecked moves are taken as sound.
    unknown = 0.0 if seen.best and (only_move(verdict) or verdict.merit is Label.MISS) else 0.5
    return sum(chance * sound.get(move, unknown) for move, chance in seen.chances.items())


def _soundness(verdict: Verdict, seen: MoveView, checked: Checked) -> dict[chess.Move, bool]:
    """Of the moves that the engine has judged."""
    sound = {each.move: is_sound(tried) for each, tried in checked.items() if each.ply == verdict.ply}
    return sound | {seen.played.move: is_sound(verdict)} | ({seen.best.move: True} if seen.best else {})


def _gives_away(board: chess.Board, move: chess.Move) -> bool:
    after, taken = played(board, move), takings(board, move)
    for reply in after.generate_legal_captures():
        if exchange(after, reply) - (taken if reply.to_square == move.to_square else 0) >= PLAIN_GAIN:
            return True
    return any(after.gives_check(reply) and played(after, reply).is_checkmate() for reply in list(after.legal_moves))


def _natural_choices(verdict: Verdict, seen: MoveView) -> list[Choice]:
    """For an error where few would have found the best move, and another may be sound too."""
    if is_sound(verdict) or not seen.best or seen.best.chance >= OUT_OF_REACH or only_move(verdict):
        return []
    least = max(_LEAST_NATURAL, seen.best.chance)
    likely = (Choice(move, chance) for move, chance in seen.chances.items() if chance > least)
    return [choice for choice in likely if choice != seen.played][:_MOST_CANDIDATES]


def _may_be_bait(verdict: Verdict, seen: MoveView, choice: Choice) -> bool:
    alive = standing(verdict.outcome.before) > Standing.LOSING
    return alive and choice.chance >= LIKELY and choice != seen.best


def _loses(verdict: Verdict) -> bool:
    before, after = standing(verdict.outcome.before), standing(verdict.outcome.after)
    return verdict.merit in SERIOUS_ERRORS and after <= Standing.WORSE and after < before
