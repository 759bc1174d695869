from chessrank_desktop.coach.position.development import grabs_pawn, is_chased
from tests.support.features import check, table


@table(
    (is_chased, "e4 e5 Nf3 Nc6", "Bb5 a6 Ba4", "b5"),
    (is_chased, "e4 e5 Nf3 Nc6", "Bb5 a6 Bxc6", ""),
    (is_chased, "e4 e5 Nf3 Nc6", "Bc4 a6 Bb3", ""),
    (grabs_pawn, "Kg1 Qb3 g2 | Kg8 Re8 b7 g7 f7", "Qxb7 Re1+", "b7"),
    (grabs_pawn, "Kg1 Qb3 g2 | Kg8 Rb8 b7 g7 f7", "Qxb7 Rxb7", ""),
    (grabs_pawn, "e4 d5 exd5", "Qxd5 Nc3", ""),
    (is_chased, "e4 d5", "Qf3 dxe4 Qxe4 Nf6 Qd3", "e4"),
)
def test_tempo(row, mirror):
    check(row, mirror)
