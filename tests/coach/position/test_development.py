from chessrank_desktop.coach.position.development import (
    blocks_bishop,
    blocks_centre_pawn,
    brings_queen_early,
    castles,
    develops,
    frees_bishop,
    helps_develop,
    loses_castling,
    prepares_castling,
)
from tests.support.features import check, table


@table(
    (develops, "e4 e5", "Nf3", "f3"),
    (develops, "e4 e5 Nf3 Nc6 Ng1 Nf6", "Nf3", ""),
    (develops, "e4 e5", "Nh3 d5", "h3"),
    (develops, "e4 e5 Nf3 Nc6", "Bc4", "c4"),
    (develops, "e4 e5", "Ba6 Nxa6", ""),
    (frees_bishop, "d4 d5", "e3", "f1"),
    (frees_bishop, "Nf3 d5", "g3", "f1"),
    (frees_bishop, "e4 e5", "g3", ""),
    (blocks_centre_pawn, "e4 e5", "Bd3", "d2 d3"),
    (blocks_centre_pawn, "e4 e6 d4 d5", "Bd3", ""),
    (helps_develop, "d4 d5 c4 e6 e3", "dxc4 Bxc4", "c4 f1"),
    (helps_develop, "d4 d5 c4 e6", "cxd5 exd5", ""),
    (castles, "e4 e5 Nf3 Nc6 Bc4 Bc5", "O-O", "g1"),
    (castles, "Ke1 Rh1 a2 b2 h2 | Kb8 Qa7 a6", "Kf1", ""),
    (castles, "Ke1 Rh1 a2 b2 h2 | Kb8 Qa8 b7", "O-O", ""),
    (prepares_castling, "e4 e5 Nf3 Nc6", "Bc4", "e1 h1"),
    (prepares_castling, "e4 e5", "Bc4", ""),
    (loses_castling, "e4 e5", "Ke2", "e2"),
    (loses_castling, "e4 e5 Nf3 Nc6 Bc4 Bc5", "O-O", ""),
    (loses_castling, "d4 d6 c4 e5 dxe5 dxe5 Qxd8+", "Kxd8", ""),
    (blocks_bishop, "e4 e6 Nf3", "Qe7", "f8"),
    (blocks_bishop, "e4 e6 Nf3", "Qf6", ""),
    (brings_queen_early, "e4 e5", "Qf3", "f3"),
    (brings_queen_early, "e4 e5 Nc3 Nc6 Bc4 Bc5", "Qf3", ""),
)
def test_development(row, mirror):
    check(row, mirror)
