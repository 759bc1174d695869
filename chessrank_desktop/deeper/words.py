"""What a deeper search and the tablebase have to say."""

from collections.abc import Sequence

import chess

from chessrank_desktop.deeper.table import TableAnswer, TableMove, TableResult
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.holds import holds
from chessrank_desktop.scoring.label import ERRORS, Label
from chessrank_desktop.system.language import _, ngettext

_MOST_MOVES_NAMED = 3
_RESULTS = {
    TableResult.WIN: _("Win"),
    TableResult.CURSED_WIN: _("Draw by the fifty-move rule"),
    TableResult.DRAW: _("Draw"),
    TableResult.BLESSED_LOSS: _("Saved by the fifty-move rule"),
    TableResult.LOSS: _("Loss"),
}
# By the points before the move and after it.
_SPOILED = {
    (1, 0): _("This turned a win into a draw."),
    (1, -1): _("This turned a win into a loss."),
    (0, -1): _("This turned a draw into a loss."),
}


def second_opinion(was: Label | None, now: Label, familiar: bool) -> str:
    """What a deeper search makes of a verdict. It agrees where `scoring.holds` says that the verdict holds."""
    if was is None:
        text = _("After a longer think, the engine calls this move “{now}”.")
    elif was in ERRORS and was is not now and holds(was, now):
        text = _("After a longer think, the engine still finds this move bad.")
    elif holds(was, now):
        text = _("After a longer think, the engine still says “{was}”.")
    elif was in ERRORS:
        text = _("After a longer think, this move is not so bad: the engine now says “{now}”.")
    else:
        text = _("After a longer think, the engine changes its mind and says “{now}”.")
    return text.format(now=terms.label_name(now, familiar), was=was and terms.label_name(was, familiar))


def awaited_opinion(move: str, *, stopped: bool) -> str:
    if stopped:
        return _("Stopped before {move} could be judged again.").format(move=move)
    return _("The engine is thinking longer about {move}…").format(move=move)


def move_result(entry: TableMove) -> str:
    return _RESULTS[entry.outcome]


def move_progress(entry: TableMove) -> str:
    """The tables' DTZ, in whole moves. Empty in a draw."""
    moves = (abs(entry.dtz or 0) + 1) // 2
    text = ngettext(
        "A capture, a pawn move or mate follows within {count} move.",
        "A capture, a pawn move or mate follows within {count} moves.",
        moves,
    )
    return text.format(count=moves) if moves else ""


def table_verdict(answer: TableAnswer) -> str:
    if not answer.moves:
        return _("Checkmate.") if answer.outcome is TableResult.LOSS else _("Stalemate.")
    if answer.outcome is TableResult.DRAW:
        return _("The position is a draw.")
    better = terms.side_in_sentence(answer.board.turn == (answer.outcome in (TableResult.WIN, TableResult.CURSED_WIN)))
    text = (
        _("{side} wins.") if answer.outcome.points else _("{side} would win, but the fifty-move rule makes it a draw.")
    )
    sentences = [text.format(side=better)]
    if answer.borderline:
        sentences.append(_("It is so close to the fifty-move limit that the result may be a draw."))
    return " ".join(sentences)


def move_verdict(before: TableAnswer, move: chess.Move) -> str | None:
    """What the move did to the result, from the table's answer for the position before it."""
    after = next((entry.outcome.points for entry in before.moves if entry.move == move), None)
    points = before.outcome.points
    if after is None or points < 0:
        return None
    if after >= points:
        return _("This move keeps the win.") if points else _("This move holds the draw.")
    good = [terms.san(before.board, entry.move) for entry in before.moves if entry.outcome.points == points]
    return " ".join([_SPOILED[points, after], _right_moves(good, wins=bool(points))])


def _right_moves(sans: Sequence[str], *, wins: bool) -> str:
    count = len(sans)
    if count > _MOST_MOVES_NAMED:
        many = _("{count} moves win, such as {move}.") if wins else _("{count} moves draw, such as {move}.")
        return many.format(count=count, move=sans[0])
    if wins:
        return ngettext("Only {moves} wins.", "Only {moves} win.", count).format(moves=terms.listed(sans))
    return ngettext("Only {moves} draws.", "Only {moves} draw.", count).format(moves=terms.listed(sans))
