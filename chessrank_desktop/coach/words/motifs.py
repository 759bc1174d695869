"""What a key move does, as a sentence without its full stop. `tactics` adds who plays it and what it wins."""

import chess

from chessrank_desktop.base.evaluation import Line
from chessrank_desktop.base.sentence import Sentence, fill
from chessrank_desktop.coach.combination import achieved
from chessrank_desktop.coach.detectors.defence import Defence, Way
from chessrank_desktop.coach.fact import Fact, Lapse
from chessrank_desktop.coach.geometry import attacks
from chessrank_desktop.coach.motifs.capture import ATTACKS, TAKES
from chessrank_desktop.coach.motifs.chasing_defender import FROM_MATE, SHIELDS
from chessrank_desktop.coach.motifs.discovered import CHECK, CHECK_WITH_ATTACK, WITH_ATTACK
from chessrank_desktop.coach.motifs.pin import CANNOT_TAKE, PILES_ON, PINS
from chessrank_desktop.coach.playout import Playout
from chessrank_desktop.coach.theme import CAPTURES, Theme
from chessrank_desktop.coach.threats import PASS, Aim, Threat, as_threat
from chessrank_desktop.coach.words import naming
from chessrank_desktop.coach.words.naming import LineText, piece_on
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.exchange import exchange, played
from chessrank_desktop.system.language import _, pgettext

IT = pgettext("the piece just named, as the object of a verb", "it")
# Translators: in all of these {move} is the subject: a move, a few moves, or "it". {first}, {second} and {third} are
# pieces, {square} and {other} are squares, and {next} is the move that follows.
HOW: dict[tuple[str, object], str] = {
    (Theme.MATERIAL, TAKES): _("{move} takes {first}"),
    (Theme.MATERIAL, ATTACKS): _("{move} attacks {targets}"),
    (Theme.FORK, None): _("{move} forks {first} and {second}"),
    (Theme.DOUBLE_ATTACK, None): _("{move} attacks both {first} and {second}"),
    (Theme.SKEWER, None): _("{move} skewers {first} and {second}"),
    (Theme.PIN, PINS): _("{move} pins {first} to {second}"),
    (Theme.PIN, PILES_ON): _("{move} attacks {first}, which is pinned to {second}"),
    (Theme.PIN, CANNOT_TAKE): _("{move} works because the guard on {square} is pinned to {second}"),
    (Theme.DISCOVERED_ATTACK, None): _("{move} uncovers an attack on {first} by {second}"),
    (Theme.DISCOVERED_ATTACK, WITH_ATTACK): _("{move} attacks {third} and uncovers an attack on {first}"),
    (Theme.DISCOVERED_ATTACK, CHECK): _("{move} uncovers a check by {second}"),
    (Theme.DISCOVERED_ATTACK, CHECK_WITH_ATTACK): _("{move} attacks {third} and uncovers a check by {second}"),
    (Theme.DOUBLE_CHECK, None): _("{move} gives a double check"),
    (Theme.TRAPPED_PIECE, None): _("{move} traps {first}"),
    (Theme.CAPTURING_DEFENDER, None): _("{move} removes the guard of {other}, ready for {next}"),
    (Theme.CHASING_DEFENDER, None): _("{move} attacks {first}, which guards {second}"),
    (Theme.CHASING_DEFENDER, SHIELDS): _("{move} attacks {first}, which shields {second}"),
    (Theme.CHASING_DEFENDER, FROM_MATE): _("{move} attacks {first}, which is needed to stop mate on {other}"),
    (Theme.DEFLECTION, None): _("{move} draws {first} away from guarding {other}, ready for {next}"),
    (Theme.ATTRACTION, None): _("{move} lures {lured} to {square}, ready for {next}"),
    (Theme.INTERFERENCE, None): _("{move} cuts {first} off from {other}, ready for {next}"),
    (Theme.INTERMEZZO, None): _("{move} comes first, with the capture on {square} still to follow"),
    (Theme.PROMOTION, None): _("{move} promotes the pawn"),
}
_WAYS = {
    Way.TAKES_ATTACKER: _("{move} takes {piece} before {threat} can be played"),
    Way.MOVES_AWAY: _("{move} moves {piece} to safety"),
    Way.TRADES: _("{move} trades off {piece} in time"),
    Way.SELLS: _("{move} at least gets something for {piece}"),
    Way.TAKES_BACK: _("{move} is ready to take back on {square} after {threat}"),
    Way.DEFENDS: _("{move} defends {piece}"),
    Way.KEEPS_GUARD: _("{move} keeps {square} guarded"),
    Way.STOPS: _("{move} stops the threat of {threat}"),
    Way.GUARDS: _("{move} guards {square}, so that {threat} no longer works"),
    Way.BLOCKS: _("{move} gets in the way of {piece}"),
    Way.SIDESTEPS: _("{move} gets {piece} out of the way of {threat}"),
    Way.MAKES_ROOM: _("{move} frees {square} for the king to escape to"),
}
# By whether the move takes, whether it attacks, and whether it threatens more.
_AIMS = {
    (False, True, False): _("{move} attacks {targets}"),
    (False, False, True): _("{move} threatens {threat}"),
    (False, True, True): _("{move} attacks {targets} and threatens {threat}"),
    (True, False, False): _("{move} takes {taken}"),
    (True, True, False): _("{move} takes {taken} and attacks {targets}"),
    (True, False, True): _("{move} takes {taken} and threatens {threat}"),
    (True, True, True): _("{move} takes {taken} and threatens {threat}"),
}
_UNNAMED = {(theme, None) for theme in (*CAPTURES, Theme.MATERIAL, Theme.MATE_THREAT, Theme.THREAT)}


def how(fact: Fact, text: LineText, subject: object) -> Sentence:
    """What move `at` does. Empty where that is nothing to speak of."""
    if (fact.theme, fact.detail) in _UNNAMED:
        return aimed(fact, text, subject, fact.at)
    named, squares = list(map(piece_on, fact.pieces, fact.squares)), list(map(chess.square_name, fact.squares))
    if isinstance(fact.detail, Defence):
        threat = text.branch(0, fact.detail.against).move(1)
        return fill(_WAYS[fact.detail.way], move=subject, threat=threat, piece=named[0], square=squares[0])
    return fill(
        HOW[fact.theme, fact.detail],
        move=subject,
        targets=named[0],
        next=text.span(fact.at + 2, fact.at + 3),
        lured=piece_on(fact.pieces[0], fact.squares[-1]),
        **dict(zip(("first", "second", "third"), named, strict=False)),
        **dict(zip(("square", "other"), squares, strict=False)),
    )


def is_named(fact: Fact) -> bool:
    """Whether the piece that the key move takes is the one that the cause has just named."""
    if not fact.flaw or fact.flaw.lapse is Lapse.MISCOUNTED:
        return False
    return fact.at == fact.key and fact.flaw.square == fact.line[fact.key].to_square


def aimed(fact: Fact, text: LineText, subject: object, at: int) -> Sentence:
    """What move `at` takes, and the fact's aim."""
    aim, before, move, after = fact.aim or Aim(), text.boards[at], text.moves[at], text.boards[at + 1]
    captures = before.color_at(move.to_square) is (not before.turn)
    takes = captures and (move.to_square in fact.prey or exchange(before, move) > 0)
    if at and text.moves[at - 1].to_square == move.to_square and text.boards[at - 1].is_capture(text.moves[at - 1]):
        takes = takes and fact.theme in CAPTURES  # Otherwise it only takes back.
    hit = tuple(square for square in aim.targets if not (aim.threat and aim.threat.move.to_square == square))
    targets = naming.pieces_at(after, hit)
    others = [square for square in aim.targets if square not in aim.pin]
    if aim.pin and not (aim.threat or takes or any(attacks(after, move.to_square, square) for square in others)):
        first, second = (naming.piece_at(after, square) for square in aim.pin[:2])
        pin = HOW[Theme.PIN, PINS if aim.pin[2] == move.to_square else PILES_ON]
        pins = fill(pin, move=subject, first=first, second=second)
        exposed = naming.pieces_at(after, others)
        return fill(_("{how}, and so threatens {targets}"), how=pins, targets=exposed) if others else pins
    flees = fact.theme == Theme.THREAT and len(text.moves) > at + 1
    if fact.theme == Theme.THREAT and not any(aim):
        template = _("{move} gives check, and drives the king to {square}") if flees else _("{move} gives check")
        return fill(template, move=subject, square=chess.square_name(text.moves[-1].to_square))
    if flees:
        return fill(_("{move} drives off {targets}, and so gains time"), move=subject, targets=targets)
    loose = fact.flaw.square if fact.key and fact.flaw and fact.flaw.lapse is Lapse.LOOSE else None
    if not (says := _AIMS.get((takes, bool(hit), bool(aim.threat)))):
        return Sentence()
    return fill(
        says,
        move=subject,
        taken=takes and (IT if fact.key and is_named(fact) else naming.piece_at(before, move.to_square)),
        targets=IT if hit == (loose,) and not takes else targets,
        threat=aim.threat and threatened(aim.threat, text.branch(at + 1, (PASS, *aim.threat.moves))),
    )


def threatened(threat: Threat, text: LineText) -> Sentence:
    """What follows "threatens". `text` ends with the threat's moves."""
    move = text.move(len(text.moves) - len(threat.moves))
    if not threat.gain:
        # Translators: this and the next few follow "threatens".
        return fill("{move}" if threat.mate == 1 else _("mate, starting with {move}"), move=move)
    if threat.motif:
        first, *rest = map(piece_on, threat.motif.pieces[:2], threat.motif.squares)
        template = _("{move}, forking {first} and {second}") if rest else _("{move}, trapping {first}")
        return fill(template, move=move, first=first, second=rest and rest[0])
    if threat.gain.promotes or not threat.piece:
        return fill(_("{move}, to get a pawn through"), move=move)
    if len(threat.moves) <= 2:
        return fill(_("{move}, winning {gain}"), move=move, gain=naming.material(threat.gain))
    then = text.move(len(text.moves) - len(threat.moves) + 2)
    return fill(_("{move} and then {next}"), move=move, next=then)


def threat_sentence(board: chess.Board, line: Line, position: int = 0) -> Sentence:
    """For the analysis board. `line` is the opponent's best after a pass, and links start from `position`."""
    passed, side = played(board, PASS), terms.side_in_sentence(not board.turn)
    if won := achieved(Playout(passed, line.pv), passed.turn, line.score.pov(passed.turn)):
        threat = threatened(as_threat(won), LineText(board, position, (PASS, *won.moves)))
        return fill(_("{side} threatens {threat}."), side=side, threat=threat)
    template = _("No material is threatened. Given the move, {side} would play {move}.")
    return fill(template, side=side, move=LineText(board, position, (PASS, line.pv[0])).move(1))
