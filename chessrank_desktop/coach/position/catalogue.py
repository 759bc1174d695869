"""Every feature, by the use that is made of it."""

from chessrank_desktop.coach.position import (
    activity,
    development,
    king_attack,
    pawn_play,
    pawn_structure,
    piece_play,
    shelter,
    trades,
)
from chessrank_desktop.coach.position.feature import Feature, Use

_MODULES = (activity, development, king_attack, piece_play, pawn_structure, pawn_play, shelter, trades)
"""Of two features with the same weight, the one that is found first is told."""
FEATURES = {each.name: each for module in _MODULES for each in vars(module).values() if isinstance(each, Feature)}
PURPOSES, PLANS, _FAULTS, URGENT = (tuple(each for each in FEATURES.values() if each.use is use) for use in Use)
FAULTS = _FAULTS + URGENT
