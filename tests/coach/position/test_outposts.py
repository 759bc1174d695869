from chessrank_desktop.coach.position.piece_play import (
    eyes_outpost,
    leaves_hole,
    takes_outpost,
    weakens_centre,
)
from tests.support.features import check, table


@table(
    (eyes_outpost, "Kg1 Nd2 e5 | Kg8 a7 e6 f7 g7", "Ne4", "d6"),
    (eyes_outpost, "Kg1 Nd2 e5 | Kg8 c7 e6 f7 g7", "Ne4", ""),
    (weakens_centre, "e4 e5 Nf3 Nc6", "c4", "d4"),
    (weakens_centre, "Nf3 Nc6", "c4", ""),
    (takes_outpost, "Kg1 Nc3 e4 | Kg8 a7 d6 e5 f7", "Nd5", "d5"),
    (takes_outpost, "Kg1 Nc3 e4 | Kg8 c7 d6 e5 f7", "Nd5", ""),
    (takes_outpost, "Kg1 Nc3 e3 | Kg8 a7 d6 e5 f7", "Nd5", ""),
    (leaves_hole, "Kg1 Bg2 c4 e2 | Kg8 Nc6 e5", "e4 Nd4", "d4"),
    (leaves_hole, "Kg1 Bg2 c2 e2 | Kg8 Nc6 e5", "e4 Nd4", ""),
    (leaves_hole, "Kg1 Bg2 c4 e2 | Kg8 Nc6 e5", "e4 Kg7", ""),
)
def test_outposts(row, mirror):
    check(row, mirror)
