"""The cause of an error, or of a chance."""

import chess

from chessrank_desktop.base.sentence import Sentence, fill
from chessrank_desktop.coach.fact import Fact, Flaw, Lapse
from chessrank_desktop.coach.geometry import attacks, worth
from chessrank_desktop.coach.words import naming
from chessrank_desktop.coach.words.naming import LineText
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _, pgettext

_TIMES = {
    1: pgettext("attacked or guarded", "once"),
    2: pgettext("attacked or guarded", "twice"),
    3: pgettext("attacked or guarded", "three times"),
    4: pgettext("attacked or guarded", "four times"),
}


def flaw_sentence(fact: Fact, text: LineText, player: chess.Color | None = None) -> Sentence:
    """`player` is "you"."""
    if not (flaw := fact.flaw):
        return Sentence()
    before, board = text.boards[0], text.boards[fact.key]
    own = before.turn == player and bool(fact.key)
    there = board.color_at(flaw.square) is (not board.turn)
    guard = flaw.guards[0] if flaw.lapse in (Lapse.UNGUARDED, Lapse.PINNED) else None
    attacked_on = before if flaw.lapse is Lapse.LEFT_ATTACKED else board
    attackers = [each for each in flaw.attackers if attacks(attacked_on, each, flaw.square)]
    taker = (text.moves[fact.key].from_square,)
    return fill(
        _template(fact, flaw, board, player),
        piece=naming.piece_at(board, flaw.square, own) if there else chess.square_name(flaw.square),
        square=chess.square_name(flaw.square),
        attackers=naming.pieces_at(board, attackers[:2]),
        attacker=naming.pieces_at(board, taker if flaw.lapse is Lapse.EXPOSED else flaw.attackers[:1]),
        guards=guard is None and naming.pieces_at(board, flaw.guards[:3]),
        guard=guard is not None and naming.subject_at(before if flaw.lapse is Lapse.UNGUARDED else board, guard, own),
        subject=there and naming.subject_at(board, flaw.square, own),
        mover=naming.piece_at(before, text.moves[0].from_square, own),
        counter=flaw.counter is not None and naming.piece_at(board, flaw.counter),
        attacked=_times(len(flaw.attackers)),
        guarded=_times(len(flaw.guards)),
        move=text.move(0),
        key=text.move(fact.key),
        side=terms.side_in_sentence(board.turn),
    )


def _times(count: int) -> str:
    return _TIMES.get(count) or pgettext("attacked or guarded", "{count} times").format(count=count)


def _template(fact: Fact, flaw: Flaw, board: chess.Board, player: chess.Color | None) -> str:
    # Against a cheaper attacker, the count is beside the point.
    cheaper = any(worth(board, each) < worth(board, flaw.square) for each in flaw.attackers[:1])
    outnumbered = 0 < len(flaw.guards) < len(flaw.attackers) and (flaw.lapse is Lapse.LOOSE or not cheaper)
    match flaw.lapse:
        case Lapse.EXPOSED | Lapse.LOOSE if outnumbered:
            return _("{subject} is attacked {attacked} and guarded only {guarded}.")
        case Lapse.EXPOSED if flaw.guards:
            return _("{subject} has moved into the reach of {attacker}.")
        case Lapse.EXPOSED:
            return _("{subject} has moved into the reach of {attacker}, with no guard.")
        case Lapse.MISCOUNTED:
            return _("The square {square} was guarded by {attackers}.")
        case Lapse.UNGUARDED:
            return _("{guard} was guarding {piece}, and after {move} it no longer does.")
        case Lapse.BLOCKED:
            return _("{move} cuts {guards} off from guarding {piece}.")
        case Lapse.OPENED if flaw.attackers:
            return _("Moving {mover} opens the line from {attacker} to {piece}.")
        case Lapse.OPENED:
            return _("Moving {mover} opens a line to the king.")
        case Lapse.LEFT_ATTACKED if flaw.counter is not None:
            return _("{subject} was attacked by {attackers}, and going after {counter} does not save it.")
        case Lapse.LEFT_ATTACKED if outnumbered:
            return _("{move} leaves {piece} attacked {attacked} and guarded only {guarded}.")
        case Lapse.LEFT_ATTACKED:
            return _("{subject} was attacked by {attackers}, and {move} leaves it there.")
        case Lapse.IGNORED if board.turn == player and fact.mate is not None:
            return _("You were threatening mate, and {move} does not stop it.")
        case Lapse.IGNORED if board.turn == player:
            return _("You were already threatening {key}, and {move} does not stop it.")
        case Lapse.IGNORED if fact.mate is not None:
            return _("{side} was threatening mate, and {move} does not stop it.")
        case Lapse.IGNORED:
            return _("{side} was already threatening {key}, and {move} does not stop it.")
        case Lapse.PINNED:
            return _("{guard} is pinned to the king, and so cannot guard {piece}.")
        case Lapse.LOOSE:
            return _("Nothing guards {piece}.")
