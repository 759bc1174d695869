"""Why a move got its label, as a value. `wording.reasons` says it."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

import chess

from chessrank_desktop.coach.material import Gain
from chessrank_desktop.coach.motif import Motif, Pattern
from chessrank_desktop.scoring.review import Verdict
from chessrank_desktop.scoring.sacrifice import Offer


class Kind(Enum):
    ALLOWS = auto()
    """The line is the move and its refutation."""
    MISSES = auto()
    """The line is what the best move would have achieved."""
    NO_RECAPTURE = auto()
    DRAWS = auto()
    """The move ends the game in a draw, or lets the opponent repeat."""
    WORSE = auto()
    """Nothing is proved but that another move was better."""
    ONLY_MOVE = auto()
    SACRIFICE = auto()


class Cause(StrEnum):
    """The kinds of error that the Report counts."""

    HUNG_PIECE = "hung-piece"
    ALLOWED_TACTIC = "allowed-tactic"
    LOST_MATERIAL = "lost-material"
    ALLOWED_MATE = "allowed-mate"
    MISSED_MATE = "missed-mate"
    MISSED_MATERIAL = "missed-material"
    OTHER = "other"


@dataclass(frozen=True)
class Proof:
    """A line from the position before the move, and what it was seen to achieve on the board."""

    moves: tuple[chess.Move, ...]
    gain: Gain | None = None
    motif: Motif | None = None
    mates: bool = False
    mate_in: int | None = None
    """Known only where the line goes all the way to the mate."""

    @property
    def concrete(self) -> bool:
        return self.mates or self.gain is not None


@dataclass(frozen=True)
class Reason:
    kind: Kind
    verdict: Verdict
    proof: Proof
    other: chess.Move | None = None
    """The better move; for the only good move, the next best."""
    other_proof: Proof | None = None
    """What the opponent does to the next best move; where nothing is proved, the move and the engine's reply; for a
    sacrifice, the mate that follows if it is taken."""
    offer: Offer | None = None

    @property
    def concrete(self) -> bool:
        return self.proof.concrete or self.kind in (Kind.NO_RECAPTURE, Kind.DRAWS)

    @property
    def cause(self) -> Cause:
        proof = self.proof
        if self.kind is Kind.ALLOWS:
            if proof.motif:
                return Cause.HUNG_PIECE if proof.motif.pattern is Pattern.HANGS else Cause.ALLOWED_TACTIC
            return Cause.ALLOWED_MATE if proof.mates else Cause.LOST_MATERIAL
        if self.kind in (Kind.MISSES, Kind.NO_RECAPTURE):
            return Cause.MISSED_MATE if proof.mates else Cause.MISSED_MATERIAL
        return Cause.OTHER

    def arrows(self) -> list[tuple[chess.Square, chess.Square]]:
        """What to draw on the board as it stands after the move: the threat that it allows, makes or invites."""
        proof, motif = self.proof, self.proof.motif
        if self.offer:
            return [(self.offer.capture.from_square, self.offer.capture.to_square)]
        answer = proof.moves[1:2] if self.kind is Kind.ALLOWS else ()
        arrows = [(move.from_square, move.to_square) for move in answer]
        here = {Kind.ALLOWS: 1, Kind.ONLY_MOVE: 0}.get(self.kind)
        if motif and motif.ply == here and motif.pattern is not Pattern.HANGS:
            targets = motif.targets if motif.pattern is Pattern.FORK else motif.targets[-1:]
            arrows += [(motif.attacker, man.square) for man in targets]
        return arrows
