from chessrank_desktop.coach.position.piece_play import (
    contests_file,
    doubles_rooks,
    takes_half_open_file,
    takes_open_file,
)
from tests.support.features import check, table


@table(
    (takes_open_file, "Kg1 Ra1 a2 b2 f2 g2 | Kg8 Ra8 a7 b7 f7 g7", "Rd1", "d1"),
    (takes_open_file, "Kg1 Ra1 a2 b2 f2 g2 | Kg8 Ra8 a7 d6 f7 g7", "Rd1", ""),
    (takes_open_file, "Kg1 Ra1 g2 | Kg8 Ra8 a7", "Rd1", ""),
    (contests_file, "Kg1 Ra1 Rf1 a2 b2 f2 g2 | Kg8 Rd8 a7 b7 f7 g7", "Rad1", "d1 d8"),
    (contests_file, "Kg1 Ra1 a2 b2 f2 g2 | Kg8 Rd8 a7 b7 f7 g7", "Rd1", ""),
    (takes_half_open_file, "Kg1 Ra1 a2 b2 f2 g2 | Kg8 Ra8 a7 d6 f7 g7", "Rd1", "d6"),
    (takes_half_open_file, "Kg1 Ra1 a2 d4 f2 g2 | Kg8 Ra8 a7 b7 f7 g7", "Rd1", ""),
    (doubles_rooks, "Kg1 Ra1 Rd3 a2 f2 | Kg8 Ra8 a7 f7", "Rad1", "d1 d3"),
    (doubles_rooks, "Kg1 Ra1 Rd3 a2 f2 | Kg8 Ra8 a7 f7", "Re1", ""),
)
def test_open_files(row, mirror):
    check(row, mirror)
