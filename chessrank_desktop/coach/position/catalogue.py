"""Every feature, by the use that is made of it."""

from chessrank_desktop.coach.position import (
    active_king,
    activity,
    development,
    king_attack,
    open_files,
    outposts,
    passed_pawns,
    pawn_play,
    pressure,
    shelter,
    tempo,
    trades,
    weak_pawns,
)
from chessrank_desktop.coach.position.feature import Feature, Use

_MODULES = (
    active_king,
    activity,
    development,
    king_attack,
    open_files,
    outposts,
    passed_pawns,
    pawn_play,
    pressure,
    shelter,
    tempo,
    trades,
    weak_pawns,
)
FEATURES = {each.name: each for module in _MODULES for each in vars(module).values() if isinstance(each, Feature)}
PURPOSES, PLANS, _FAULTS, URGENT = (tuple(each for each in FEATURES.values() if each.use is use) for use in Use)
FAULTS = _FAULTS + URGENT
