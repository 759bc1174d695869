from chessrank_desktop.coach.position.activity import (
    activates,
    centralises,
    gives_up_square,
    invades,
    makes_way,
    reaches_seventh,
    reroutes,
    takes_long_diagonal,
    takes_post,
)
from tests.support.features import check, table


@table(
    (reroutes, "Kg1 Nc3 | Kg8", "Nb1 Kh8 Nd2 Kg8 Nc4", "c4"),
    (activates, "Kg1 Nb2 | Kg8", "Nc4", "c4 b2"),
    (activates, "Kg1 Nd5 c3 e3 b4 c7 | Kg8", "Nf4", ""),
    (centralises, "Kg1 Qd1 | Kg8 a7 h7", "Qd4", "d4"),
    (centralises, "Kg1 Qd1 | Kg8 c7 h7", "Qd4", ""),
    (invades, "Kg1 Rd1 | Kg8 b6 h7", "Rd6", "b6"),
    (invades, "Kg1 Rd1 | Kg8 a7 b6 h7", "Rd6", ""),
    (reaches_seventh, "Kg1 Rd1 g2 | Kg8 Ra8 b7 g7", "Rd7", "d7"),
    (reaches_seventh, "Kg1 Rd1 g2 | Kg6 Ra8 b6", "Rd7", ""),
    (reaches_seventh, "Kg1 Rd1 g2 | Kg8 Nf6 b7 g7", "Rd7", ""),
    (takes_long_diagonal, "g3 e5", "Bg2", "g2 h1 a8"),
    (takes_long_diagonal, "g3 e5 e4 d6", "Bg2", ""),
    (reroutes, "Kg1 Nf1 | Kg8", "Ng3 Kh8 Nf5", "f5"),
    (reroutes, "Kg1 Nf1 | Kg8", "Ng3 Kh8 Nf1", ""),
    (makes_way, "e4 e5", "b3 Nc6 Bb2", "b2"),
    (makes_way, "e4 e5", "b3 Nc6 Nf3", ""),
    (gives_up_square, "Kg1 Nf3 | Kg8 Qd8", "Nh2 Qd4+", "d4"),
    (gives_up_square, "Kg1 Nf3 | Kg8 Qd8", "Nh4 Qd4+", ""),
    (gives_up_square, "Kf2 | Kg8 Re8", "Kg3 Re1", "e1"),
    (gives_up_square, "Kg1 Nf3 | Kg8 Qd8", "Nh4 Qd5", ""),
    (takes_post, "Kg1 Re1 | Kg8 a7", "Re5", "e5"),
    (takes_post, "Kg1 Re1 | Kg8 f7", "Re5", ""),
    (gives_up_square, "Kg1 Nf3 d4 | Kg8 Nd7 Bc7 e6", "Nd2 e5", "e5"),
)
def test_activity(row, mirror):
    check(row, mirror)
