from chessrank_desktop.coach.position.king_attack import (
    hunts_king,
    invites_attack,
    joins_attack,
    sacrifices,
    storms,
)
from tests.support.features import check, table


@table(
    (joins_attack, "Kg1 Qd1 Bd3 g2 | Kg8 Rf8 f7 g7 h7", "Qc2", ""),
    (joins_attack, "Kg1 Qd1 Ng5 g2 | Kg8 Rf8 f7 g7 h7", "Qd3", "h7 d3"),
    (joins_attack, "Kd5 Qg8 a3 | Kc3 a4", "Qb8", ""),
    (joins_attack, "Kg1 Qd1 g2 | Kg8 Rf8 f7 g7 h7", "Qd3", ""),
    (storms, "e4 c5 Nc3 d6 d4 cxd4 Qxd4 Nf6 Be3 g6 f3 Bg7 O-O-O O-O", "h4", "g8 h4"),
    (storms, "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3 O-O", "h4", ""),
    (invites_attack, "e4 e5 f4 exf4", "Bc4 Qh4+ Kf1 d6", "f1"),
    (invites_attack, "d4 e6", "c4 Bb4+ Bd2 a5", ""),
    (invites_attack, "d4 d6 c4 e5 dxe5 dxe5", "a3 Qxd1+ Kxd1 Nc6", ""),
    (hunts_king, "e4 e5 Nf3 f6 Nxe5 fxe5", "Qh5+ Ke7 Qxe5+ Kf7", "e7"),
    (hunts_king, "e4 e5 f4 exf4 Bc4", "Qh4+ Kf1 d6", "f1"),
    (hunts_king, "d4 e6 c4", "Bb4+ Bd2 a5", ""),
    (sacrifices, "Kg1 Qd1 Bd3 Nf3 | Kg8 Rf8 f7 g7 h7", "Bxh7+ Kxh7 Ng5+", "h7"),
    (sacrifices, "Kg1 Qd1 Bd3 Nf3 | Kg8 Rf8 Nh7 f7 g7", "Bxh7+ Kxh7 Ng5+", ""),
    (sacrifices, "Kg1 Qd1 Bd3 Nf3 | Kg8 Rf8 f7 g7 h7", "Bxh7+ Kh8 Ng5", ""),
    (sacrifices, "Kg1 Ne2 h2 | Kg8 Nf5 Qg6", "Ng3 Nxg3 hxg3", ""),
)
def test_king_attack(row, mirror):
    check(row, mirror)
