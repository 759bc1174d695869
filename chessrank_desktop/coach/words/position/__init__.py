"""Positional facts as sentences.

The fields that a sentence may use:

- `whole` is the fact's line, `replies` is that without its first move, and `last` is its last move.
- `square` and `other` are the fact's first two squares, and `file` is the file of the first.
- `piece` stands on `square` once the line is played, and `taken` stood there before it. `behind` stands on `other`.
- `own` and `enemy` are the pieces that the line leaves each side. `own_minors` and `enemy_minors` are those of them
  that are knights and bishops.
- `side` made the move, and `opponent` did not.
"""

import chess

from chessrank_desktop.base.sentence import Sentence, fill, joined
from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.position import pieces
from chessrank_desktop.coach.words.naming import LineText, counted, piece_at
from chessrank_desktop.coach.words.position.faults import FAULTS
from chessrank_desktop.coach.words.position.ideas import IDEAS
from chessrank_desktop.coach.words.position.themes import ADVICE, THEME_NAMES
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.language import _

__all__ = ["ADVICE", "TEMPLATES", "THEME_NAMES", "sentence"]

TEMPLATES = IDEAS | FAULTS


def sentence(fact: Fact, review: Review, ply: int) -> Sentence:
    text = LineText(review.game.boards[ply], ply, fact.line)
    own = int(fact.stance is Stance.ALLOWS and fact.detail in IDEAS)  # The idea may be the reply's.
    start, end = text.boards[own], text.boards[-1]
    square, other = fact.squares[0], fact.squares[:2][-1]
    said = fill(
        TEMPLATES[str(fact.detail)],
        whole=text.span(own),
        replies=text.span(own + 1),
        last=text.move(len(fact.line) - 1),
        square=chess.square_name(square),
        other=chess.square_name(other),
        file=chess.FILE_NAMES[chess.square_file(square)],
        piece=piece_at(end, square),
        taken=piece_at(start, square),
        behind=piece_at(end, other),
        own=_men(end, pieces.of(end, start.turn)),
        enemy=_men(end, pieces.of(end, not start.turn)),
        own_minors=_men(end, pieces.minors(end, start.turn)),
        enemy_minors=_men(end, pieces.minors(end, not start.turn)),
        side=terms.side_in_sentence(start.turn),
        opponent=terms.side_in_sentence(not start.turn),
    )
    if own and "{whole}" not in TEMPLATES[str(fact.detail)]:
        side = terms.side_in_sentence(start.turn)
        return joined([fill(_("{side} can answer {move}."), side=side, move=text.move(1)), said])
    return joined([fill(_("{move} was best."), move=text.move(0)), said]) if fact.stance is Stance.MISSES else said


def _men(board: chess.Board, squares: chess.Bitboard) -> str:
    return counted(sorted(filter(None, map(board.piece_type_at, chess.scan_forward(squares))), reverse=True))
