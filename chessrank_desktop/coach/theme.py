"""The themes of facts, as they are named in JSON. Those that Lichess's puzzles know have their names."""

from enum import StrEnum
from itertools import takewhile


class Theme(StrEnum):
    MATE = "mate"
    BACK_RANK_MATE = "backRankMate"
    SMOTHERED_MATE = "smotheredMate"
    ARABIAN_MATE = "arabianMate"
    ANASTASIA_MATE = "anastasiaMate"
    BODEN_MATE = "bodenMate"
    HOOK_MATE = "hookMate"
    DOVETAIL_MATE = "dovetailMate"

    HANGING_PIECE = "hangingPiece"
    HANGING_PAWN = "hangingPawn"
    UNDERDEFENDED = "underdefended"
    BAD_TRADE = "badTrade"
    TRAPPED_PIECE = "trappedPiece"
    FORK = "fork"
    DOUBLE_ATTACK = "doubleAttack"
    PIN = "pin"
    SKEWER = "skewer"
    DISCOVERED_ATTACK = "discoveredAttack"
    DOUBLE_CHECK = "doubleCheck"
    CAPTURING_DEFENDER = "capturingDefender"
    CHASING_DEFENDER = "chasingDefender"
    MATE_THREAT = "mateThreat"
    LESSER_LOSS = "lesserLoss"
    DEFLECTION = "deflection"
    ATTRACTION = "attraction"
    INTERFERENCE = "interference"
    INTERMEZZO = "intermezzo"
    PROMOTION = "promotion"
    MATERIAL = "material"
    """Material is won by no motif that has a name."""
    RECAPTURE = "recapture"
    WRONG_PIECE = "wrongPiece"
    MOVE_ORDER = "moveOrder"

    STALEMATE = "stalemate"
    PERPETUAL_CHECK = "perpetualCheck"
    REPETITION = "repetition"
    INSUFFICIENT_MATERIAL = "insufficientMaterial"
    FIFTY_MOVES = "fiftyMoves"

    IGNORED_THREAT = "ignoredThreat"
    THREAT = "threat"
    DEFENCE = "defence"
    SACRIFICE = "sacrifice"
    ONLY_MOVE = "onlyMove"

    # All from here on are positional.
    DEVELOPMENT = "development"
    TEMPO = "tempo"
    PAWN_GRAB = "pawnGrab"
    INITIATIVE = "initiative"
    CENTRE = "centre"
    CASTLING = "castling"
    KING_SAFETY = "kingSafety"
    KING_ATTACK = "kingAttack"
    OPEN_FILE = "openFile"
    SEVENTH_RANK = "seventhRank"
    OUTPOST = "outpost"
    BISHOP_PAIR = "bishopPair"
    BAD_BISHOP = "badBishop"
    WEAK_PAWN = "weakPawn"
    PASSED_PAWN = "passedPawn"
    PAWN_BREAK = "pawnBreak"
    ACTIVITY = "activity"
    PRESSURE = "pressure"
    PINNING = "pinning"
    PROPHYLAXIS = "prophylaxis"
    SPACE = "space"
    TRADE = "trade"
    ACTIVE_KING = "activeKing"
    OPPOSITION = "opposition"


TACTICAL = frozenset(takewhile(lambda theme: theme is not Theme.DEVELOPMENT, Theme))
CAPTURES = frozenset({Theme.HANGING_PIECE, Theme.HANGING_PAWN, Theme.UNDERDEFENDED, Theme.BAD_TRADE})
DRAWS = frozenset(
    {Theme.STALEMATE, Theme.PERPETUAL_CHECK, Theme.REPETITION, Theme.INSUFFICIENT_MATERIAL, Theme.FIFTY_MOVES}
)
MATES = frozenset(theme for theme in Theme if theme is Theme.MATE or theme.name.endswith("_MATE"))
WRONG_WAYS = frozenset({Theme.WRONG_PIECE, Theme.MOVE_ORDER})
