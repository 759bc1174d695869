"""Table-driven tests of positional features."""

import chess
import pytest
from chess.engine import Cp

from chessrank_desktop.coach.position.play import Play
from chessrank_desktop.coach.situation import Course
from chessrank_desktop.coach.words.position import TEMPLATES
from chessrank_desktop.scoring.exchange import balance
from tests.support.chess_data import mirrored, moves


def fen_of(placement):
    """From "Kg1 Rf1 g2 | Ke8 f7": White's pieces, then Black's. White is to move, and all who could castle may."""
    board = chess.Board(None)
    for color, words in zip((chess.WHITE, chess.BLACK), placement.split("|"), strict=True):
        for word in words.split():
            piece = chess.Piece.from_symbol(word[:-2] or "P").piece_type
            board.set_piece_at(chess.parse_square(word[-2:]), chess.Piece(piece, color))
    board.castling_rights = chess.BB_CORNERS
    assert not board.was_into_check()
    return board.fen()


def table(*rows):
    """Runs a test on each row for both colours.

    A row has a feature, a position, a line and the squares that the feature gives. The position is an opening or a
    list of pieces. Either side may be to move: for the other colour, all of it is mirrored.
    """
    ids = [f"{feature.name} {line}" for feature, _position, line, _squares in rows]
    both = pytest.mark.parametrize("mirror", [False, True], ids=["as written", "mirrored"])
    return lambda test: both(pytest.mark.parametrize("row", rows, ids=ids)(test))


def check(row, mirror):
    feature, position, line, expected = row
    opening, fen = ("", fen_of(position)) if "|" in position else (position, chess.STARTING_FEN)
    game, ply = moves(f"{opening} {line}", fen), len(opening.split())
    squares = [chess.parse_square(name) for name in expected.split()]
    if mirror:
        game, squares = mirrored(game, [])[0], list(map(chess.square_mirror, squares))
    board = game.boards[ply]
    score = Cp(100 * balance(board, board.turn))
    play = Play(Course(board, game.moves[ply:], score), game.until(ply), score)
    found = [play.real(square) for square in feature.find(play)]
    assert found == squares, [chess.square_name(square) for square in found]
    if squares:
        _check_fields(TEMPLATES[feature.name], squares, board, game.boards[ply + feature.length(play)])


def _check_fields(text, squares, start, end):
    """The feature's sentence names nothing that it doesn't give."""
    assert len(squares) >= 2 or not ("{other}" in text or "{behind}" in text)
    assert "{piece}" not in text or end.piece_at(squares[0])
    assert "{taken}" not in text or start.piece_at(squares[0])
