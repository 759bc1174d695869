"""Moves, pieces, material and mates, as the fields of a sentence."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, groupby

import chess

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.sentence import MoveLink, Sentence, joined
from chessrank_desktop.coach.playout import Gain
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.exchange import VALUES, played
from chessrank_desktop.system.language import _, ngettext, pgettext

_MOST_KINDS = 3
"""A longer list of what is won and given is only "material"."""

_PIECES = {
    # Translators: this whole context fills {piece}, {gain}, {mate} and the like. Each phrase has one form, that of a
    # direct object (the accusative, or the form before a postposition), so word the sentences to suit it.
    chess.PAWN: pgettext("object of a verb", "the pawn on {square}"),
    chess.KNIGHT: pgettext("object of a verb", "the knight on {square}"),
    chess.BISHOP: pgettext("object of a verb", "the bishop on {square}"),
    chess.ROOK: pgettext("object of a verb", "the rook on {square}"),
    chess.QUEEN: pgettext("object of a verb", "the queen on {square}"),
    chess.KING: pgettext("object of a verb", "the king"),
}
_YOURS = {
    chess.PAWN: pgettext("object of a verb", "your pawn on {square}"),
    chess.KNIGHT: pgettext("object of a verb", "your knight on {square}"),
    chess.BISHOP: pgettext("object of a verb", "your bishop on {square}"),
    chess.ROOK: pgettext("object of a verb", "your rook on {square}"),
    chess.QUEEN: pgettext("object of a verb", "your queen on {square}"),
    chess.KING: pgettext("object of a verb", "your king"),
}
_SUBJECTS = {
    # Translators: these start a sentence, as its subject.
    chess.PAWN: (_("The pawn on {square}"), _("Your pawn on {square}")),
    chess.KNIGHT: (_("The knight on {square}"), _("Your knight on {square}")),
    chess.BISHOP: (_("The bishop on {square}"), _("Your bishop on {square}")),
    chess.ROOK: (_("The rook on {square}"), _("Your rook on {square}")),
    chess.QUEEN: (_("The queen on {square}"), _("Your queen on {square}")),
    chess.KING: (_("The king on {square}"), _("Your king on {square}")),
}
_MATERIAL = {
    chess.PAWN: (pgettext("object of a verb", "a pawn"), pgettext("object of a verb", "{count} pawns")),
    chess.KNIGHT: (pgettext("object of a verb", "a knight"), pgettext("object of a verb", "{count} knights")),
    chess.BISHOP: (pgettext("object of a verb", "a bishop"), pgettext("object of a verb", "{count} bishops")),
    chess.ROOK: (pgettext("object of a verb", "a rook"), pgettext("object of a verb", "{count} rooks")),
    chess.QUEEN: (pgettext("object of a verb", "the queen"), pgettext("object of a verb", "{count} queens")),
}
_COUNTS = {2: pgettext("count of pieces", "two"), 3: pgettext("count of pieces", "three")}
_MATES: dict[str, str] = {
    Theme.BACK_RANK_MATE: pgettext("object of a verb", "a back-rank mate"),
    Theme.SMOTHERED_MATE: pgettext("object of a verb", "a smothered mate"),
    Theme.ARABIAN_MATE: pgettext("object of a verb", "an Arabian mate"),
    Theme.ANASTASIA_MATE: pgettext("object of a verb", "Anastasia's mate"),
    Theme.BODEN_MATE: pgettext("object of a verb", "Boden's mate"),
    Theme.HOOK_MATE: pgettext("object of a verb", "a hook mate"),
    Theme.DOVETAIL_MATE: pgettext("object of a verb", "a dovetail mate"),
}


class LineText:
    """The moves of a line that starts on `board`, which is position `position` of the game."""

    def __init__(self, board: chess.Board, position: int, moves: Sequence[chess.Move]) -> None:
        self.position = position
        self.moves = tuple(moves)
        self.boards = list(accumulate(moves, played, initial=board))
        """Board `i` comes before move `i`."""

    def move(self, index: int, *, numbered: bool = False) -> MoveLink:
        """A reply that reads like the move before it (6...Nxe4 7.Nxe4) always has its number."""
        echoes = index > 0 and self._san(index).rstrip("+#") == self._san(index - 1).rstrip("+#")
        return self._link(index, numbered=numbered or echoes)

    def branch(self, plies: int, moves: Sequence[chess.Move]) -> "LineText":
        """The line that follows this one for so many plies, and then goes on with `moves`."""
        return LineText(self.boards[0], self.position, (*self.moves[:plies], *moves))

    def span(self, start: int, end: int | None = None) -> Sentence:
        """Several moves are numbered, so that a reader can tell the sides apart."""
        indices = range(len(self.moves))[start:end]
        if len(indices) == 1:
            return joined([self.move(indices[0])])
        return joined([self._link(index, numbered=index == start or self.boards[index].turn) for index in indices])

    def _link(self, index: int, *, numbered: bool) -> MoveLink:
        board = self.boards[index]
        number = terms.move_number(board.fullmove_number, board.turn) if numbered else ""
        return MoveLink(number + self._san(index), self.position, self.moves[: index + 1])

    def _san(self, index: int) -> str:
        return terms.san(self.boards[index], self.moves[index])


def game_move(game: MoveList, ply: int) -> MoveLink:
    """A move of the game, with its number."""
    return LineText(game.boards[ply], ply, game.moves[ply : ply + 1]).move(0, numbered=True)


def piece_on(piece: chess.PieceType | None, square: chess.Square, yours: bool = False) -> str:
    """Empty for no piece."""
    return (_YOURS if yours else _PIECES)[piece].format(square=chess.square_name(square)) if piece else ""


def piece_at(board: chess.Board, square: chess.Square, yours: bool = False) -> str:
    return piece_on(board.piece_type_at(square), square, yours)


def pieces_at(board: chess.Board, squares: Sequence[chess.Square]) -> str:
    return terms.listed([piece_at(board, square) for square in squares])


def subject_at(board: chess.Board, square: chess.Square, yours: bool) -> str:
    return _SUBJECTS[board.piece_type_at(square) or 0][yours].format(square=chess.square_name(square))


def material(gain: Gain) -> str:
    """As in "a rook for a knight"."""
    pieces = tuple(piece for piece in gain.won if piece != chess.PAWN)
    if sum(VALUES[piece] for piece in pieces) >= sum(VALUES[piece] for piece in gain.given) + 2:
        gain = replace(gain, won=pieces)  # A stray pawn besides is not worth a word.
    if not (gain.won and gain.exact) or len(set(gain.won)) + len(set(gain.given)) > _MOST_KINDS:
        return pgettext("object of a verb", "material")
    if gain.won == (chess.ROOK,) and gain.given in ((chess.KNIGHT,), (chess.BISHOP,)):
        return pgettext("object of a verb", "the exchange")
    won = counted(gain.won)
    return _("{won} for {given}").format(won=won, given=counted(gain.given)) if gain.given else won


def counted(pieces: Sequence[chess.PieceType]) -> str:
    """As in "a rook and two pawns"."""
    groups = [(piece, len(list(same))) for piece, same in groupby(pieces)]
    return terms.listed([_MATERIAL[piece][n > 1].format(count=_COUNTS.get(n, n)) for piece, n in groups])


def mate(moves: int, theme: str = Theme.MATE) -> str:
    """As in "mate in 2" or "a smothered mate". `moves` is 0 where the distance is not known."""
    if theme in _MATES:
        return _MATES[theme]
    if not moves:
        return pgettext("object of a verb", "a forced mate")
    return ngettext("mate in {moves}", "mate in {moves}", moves).format(moves=moves)
