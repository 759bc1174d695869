"""How a move or a combination works. Each motif has a file, and knows nothing of the others."""

from chessrank_desktop.coach.combination import Combination, Motif
from chessrank_desktop.coach.geometry import Strike
from chessrank_desktop.coach.motifs.attraction import attraction
from chessrank_desktop.coach.motifs.capture import capture
from chessrank_desktop.coach.motifs.capturing_defender import capturing_defender
from chessrank_desktop.coach.motifs.chasing_defender import chasing_defender
from chessrank_desktop.coach.motifs.deflection import deflection
from chessrank_desktop.coach.motifs.discovered import discovered_attack
from chessrank_desktop.coach.motifs.double_check import double_check
from chessrank_desktop.coach.motifs.fork import fork
from chessrank_desktop.coach.motifs.interference import interference
from chessrank_desktop.coach.motifs.intermezzo import intermezzo
from chessrank_desktop.coach.motifs.mates import named_mate
from chessrank_desktop.coach.motifs.pin import pin
from chessrank_desktop.coach.motifs.promotion import promotion
from chessrank_desktop.coach.motifs.skewer import skewer
from chessrank_desktop.coach.motifs.trapped import trapped
from chessrank_desktop.coach.theme import MATES, Theme

_ON_THE_BOARD = (fork, skewer, double_check, discovered_attack, pin, trapped, chasing_defender)
"""Each reads one move, and yields what that move sets out to win."""
_IN_A_LINE = (capturing_defender, intermezzo, deflection, attraction, interference, promotion, named_mate)
"""Each needs the defender's answer too, and so reads a line that wins something."""
_OWN_MOVES = 2
"""A motif that comes later in a line cannot be told in three plies."""


def motifs_on_board(strike: Strike) -> list[Motif]:
    return [motif for find in _ON_THE_BOARD for motif in find(strike)]


def motifs_of(line: Combination, first: Strike | None = None) -> list[Motif]:
    """Those that the line cashes in. `first` is the winner's first move, where the caller has it already."""
    found, early = [], line.own[:_OWN_MOVES]
    for at in early:
        strike = first if first and at == line.key else Strike.of(line, at)
        wins_there = any(line.moves[prize].to_square == strike.square for prize in line.prizes)
        if at == line.key and (wins_there or (not line.gain and (strike.taken or 0) > 1)):
            found += capture(strike, line.taken)
        found += filter(line.cashes, motifs_on_board(strike))
    later = [motif for find in _IN_A_LINE if early and (motif := find(line))]
    return found + [each for each in later if each.at in early or each.theme in (*MATES, Theme.PROMOTION)]
