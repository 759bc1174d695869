from chessrank_desktop.coach.position.shelter import (
    avoids_checks,
    breaks_shelter,
    castles_into_attack,
    leaves_back_rank,
    loosens_kingside,
    loses_shelter,
    makes_luft,
    steps_aside,
    tucks_king,
)
from tests.support.features import check, table


@table(
    (leaves_back_rank, "e4 e5 Nf3 Nc6 g3 d5 exd5 Qxd5 Bg2 a6 O-O a5 Bh1 a4", "Kg2", "g2"),
    (leaves_back_rank, "e4 e5 Nf3 Nc6 g3 d6 Bg2 a6 O-O a5 Bh1 a4", "Kg2", ""),
    (castles_into_attack, "Ke1 Rh1 f2 g2 h3 | Kb8 Qd8 Rh8 g7", "O-O", "h8"),
    (castles_into_attack, "Ke1 Rh1 f2 g2 h3 | Kb8 Qd8 Rh8 h7", "O-O", ""),
    (loses_shelter, "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6 d3 Bg4", "Qe1 Bxf3 gxf3", "g1 g2"),
    (loses_shelter, "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6 d3 Bg4", "h3 Bxf3 Qxf3", ""),
    (loses_shelter, "d4 d5 c4 dxc4", "f3 e5", "e1 f2"),
    (breaks_shelter, "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6 d3 Bg4 Qe1", "Bxf3 gxf3", "g1 g2"),
    (breaks_shelter, "Kg1 Bg5 f2 g2 | Kg8 Nf6 f7 g7 h7", "Bxf6 gxf6", ""),
    (breaks_shelter, "Kg1 Qd1 Nh4 | Kg8 Bg6 f7 g7 h7", "Nxg6 hxg6", ""),
    (makes_luft, "Kg1 Ra1 f2 g2 h2 | Kg8 Rd8 f7 g7 h7", "h3", "h2 g1"),
    (makes_luft, "Kg1 Ra1 f2 g2 h3 | Kg8 Rd8 f7 g7 h7", "g3", ""),
    (makes_luft, "Kg1 Ra1 f2 g2 h2 | Kg8 Rd8 Bd6 f7 g7 h7", "h3", ""),
    (steps_aside, "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6", "Kh1", "c5 h1"),
    (steps_aside, "e4 e5 Nf3 Nc6 Bc4 Be7 O-O d6", "Kh1", ""),
    (tucks_king, "d4 d5 Nc3 Nf6 Bf4 e6 Qd2 Be7 O-O-O O-O", "Kb1", "b1"),
    (tucks_king, "e4 e5 Nf3 Nc6 Bc4 Be7 O-O d6", "Kh1", ""),
    (avoids_checks, "Kg1 f2 g2 h3 | Kg8 Rd8", "Kh2", "d1"),
    (avoids_checks, "Kg1 f2 g2 h3 | Kg8 Rd8 Be7", "Kh2", ""),
    (loosens_kingside, "e4 e5", "g4", "g4"),
    (loosens_kingside, "e4 e5", "g3", ""),
)
def test_shelter(row, mirror):
    check(row, mirror)
