import chess
import pytest

from chessrank_desktop.app.repertoire.saved import tree_position
from chessrank_desktop.library.listing import Filter
from chessrank_desktop.library.positions import continuations
from chessrank_desktop.library.reviews import opening_verdicts
from chessrank_desktop.openings.stored import StoredOpenings, load_stored
from chessrank_desktop.repertoire.tree import total
from chessrank_desktop.scoring.label import Label
from tests.support.chess_data import judged, moves
from tests.support.library import fill, opened, pgn, review

WHITE, BLACK = (Filter(("Ann",), color) for color in chess.COLORS)
NONE_STORED = StoredOpenings()


@pytest.fixture
def database():
    with opened() as database:
        yield database


def rows(position):
    return [(branch.san, branch.tally.games, branch.tally.score) for branch in position.branches]


def test_transpositions_meet_and_each_game_counts_once(database):
    first, *_ = fill(
        database,
        pgn("1. e4 c5 2. Nf3 d6 3. d4"),
        pgn("1. Nf3 c5 2. e4 d6 3. d4", result="1/2-1/2"),
        pgn("1. e4 c5 2. Nf3 d6 3. Nc3 Nf6 4. Nb1 Ng8 5. c3", result="0-1"),
        pgn("1. e4 d6 2. Nf3 c5", result="*"),
        pgn("1. e4 c5 2. Nf3 d6 3. c3", "Bob", "Ann", "0-1"),
    )
    line = moves("e4 c5 Nf3 d6")
    position = tree_position(database, WHITE, line, NONE_STORED)
    assert (position.tally.games, position.tally.score, position.opening.family) == (4, 0.5, "Sicilian Defense")
    assert rows(position) == [("d4", 2, 0.75), ("Nc3", 1, 0)]
    assert rows(tree_position(database, BLACK, line, NONE_STORED)) == [("c3", 1, 1)]
    others = total(continuations(database, WHITE, line.boards[-1], without=first))
    assert (others.games, others.points) == (3, 0.5)
    assert tree_position(database, WHITE, moves("h4"), NONE_STORED).tally.score is None


def test_a_move_has_the_reviews_figures_and_a_stored_evaluation_where_there_is_one(database):
    ids = fill(database, *(pgn("1. e4 f5", Round=number) for number in (1, 2, 3)))
    verdicts = opening_verdicts(judged(chess.STARTING_FEN, "e4 f5", "30 e4", "30 e5", "777 exf5"))
    for game_id, accuracy in zip(ids, (70, 90), strict=False):
        review(database, game_id, white=accuracy, opening=verdicts)
    [f5] = tree_position(database, WHITE, moves("e4"), NONE_STORED).branches
    assert (f5.tally.accuracy, f5.evaluation.white().score(), f5.label) == (80, 777, Label.BLUNDER)
    start = tree_position(database, WHITE, moves(""), load_stored()[0])
    assert start.stored.depth > 14 and start.branches[0].opening.name == "King's Pawn Game"
