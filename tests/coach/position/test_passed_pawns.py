from chessrank_desktop.coach.position.pawn_structure import (
    blockades,
    concedes_passed_pawn,
    escorts_passed_pawn,
    lets_pawn_run,
    makes_passed_pawn,
    pushes_passed_pawn,
    restrains_passed_pawn,
    rook_behind_pawn,
)
from tests.support.features import check, table


@table(
    (makes_passed_pawn, "Kg1 c5 d5 | Kg8 d6", "c6", "c6"),
    (makes_passed_pawn, "Kg1 c5 d5 | Kg8 b7 d6", "c6", ""),
    (pushes_passed_pawn, "Kg1 b5 | Kg8 g7", "b6", "b6"),
    (pushes_passed_pawn, "Kg1 b4 | Kg8 a7", "b5", ""),
    (blockades, "Kg1 Ne1 | Kg8 d4", "Nd3", "d4 d3"),
    (blockades, "Kg1 Ne1 c2 | Kg8 d4", "Nd3", ""),
    (rook_behind_pawn, "Kg1 Rd1 a5 | Kg8", "Ra1", "a5 a1"),
    (rook_behind_pawn, "Kg1 Rd7 | Kg8 a4", "Ra7", "a4 a7"),
    (rook_behind_pawn, "Kg1 Rd1 | Kg8 a4", "Ra1", ""),
    (restrains_passed_pawn, "Kg1 Bh3 | Kg8 d4", "Bf1", "d4 d3"),
    (restrains_passed_pawn, "Ke2 Bh3 | Kg8 d4", "Bf5", ""),
    (escorts_passed_pawn, "Kg1 Bh3 b6 | Kg8", "Bg2 Kf7 b7", "b6 b7"),
    (escorts_passed_pawn, "Kg1 Bh3 b6 | Kg8", "Bg2 Kf7 Kf2", ""),
    (concedes_passed_pawn, "Kg1 c3 | Kg8 c5 d4", "c4", "d4"),
    (concedes_passed_pawn, "Kg1 c3 e2 | Kg8 c5 d4", "c4", ""),
    (lets_pawn_run, "Kg1 Rh1 | Kg8 a5", "Kg2 a4 Kg3 a3", "a3"),
    (lets_pawn_run, "Kg1 Rh1 | Kg8 a5", "Kg2 a4 Ra1 Kf7", ""),
)
def test_passed_pawns(row, mirror):
    check(row, mirror)
