"""The detectors of tactics and threats. Each takes a `Situation`, and yields the facts that it can prove."""

from chessrank_desktop.coach.detectors.defence import defence
from chessrank_desktop.coach.detectors.draws import draws
from chessrank_desktop.coach.detectors.exchanges import move_order, recapture, wrong_piece
from chessrank_desktop.coach.detectors.praise import only_move, sacrifice
from chessrank_desktop.coach.detectors.tactics import tactics

DETECTORS = (tactics, recapture, wrong_piece, move_order, draws, defence, sacrifice, only_move)
