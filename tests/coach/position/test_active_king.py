from chessrank_desktop.coach.position.activity import (
    centralises_king,
    king_approaches_pawn,
    takes_opposition,
)
from tests.support.features import check, table


@table(
    (centralises_king, "Kg1 Ra1 g2 | Kg8 Rb8 g7", "Kf2", "f2"),
    (centralises_king, "Kg1 Ra1 g2 | Kg8 Qb8 g7", "Kf2", ""),
    (king_approaches_pawn, "Kd4 g2 | Kg8 a6", "Kc5", "a6 c5"),
    (king_approaches_pawn, "Kd4 g2 | Kg8 a6", "Ke5", ""),
    (takes_opposition, "Kd4 e3 | Ke7", "Ke5", "e5 e7"),
    (takes_opposition, "Kd4 e3 | Ke7", "Kd5", ""),
    (takes_opposition, "Kd4 e3 | Ke7 Ra8", "Ke5", ""),
    (takes_opposition, "Kd4 | Ke7 e6", "Ke5", ""),
)
def test_active_king(row, mirror):
    check(row, mirror)
