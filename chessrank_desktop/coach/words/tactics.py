"""Mates, material, threats and draws: the key move, and what it wins. The verb follows the fact's certainty."""

import chess

from chessrank_desktop.base.sentence import Sentence, fill, joined
from chessrank_desktop.coach.detectors.praise import NextBest
from chessrank_desktop.coach.fact import QUOTED_MATE, Certainty, Fact, Stance
from chessrank_desktop.coach.motifs.capture import TAKES
from chessrank_desktop.coach.playout import Gain
from chessrank_desktop.coach.theme import CAPTURES, MATES, Theme
from chessrank_desktop.coach.threats import Aim
from chessrank_desktop.coach.words import naming
from chessrank_desktop.coach.words.motifs import HOW, IT, aimed, how, is_named
from chessrank_desktop.coach.words.naming import LineText
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.exchange import balance
from chessrank_desktop.scoring.standing import Standing
from chessrank_desktop.system.language import _, pgettext

_TOLD_PLIES = 3

# Translators: the subject of "forks the king and the queen" and the like, once the move has been named.
_IT = pgettext("the move", "It")
# Translators: {point} is a whole clause, such as "Nc7+ forks the king and the rook on a8, and wins the exchange".
_FRAMES = {
    Stance.ALLOWS: _("After {move}, {point}."),
    Stance.MISSES: _("{move} was best. {point}."),
    Stance.DOES: _("{point}."),
}
# After what the move does, and where there is nothing to say of that.
_WINS = {
    Certainty.FORCED: (_("{how}, and wins {gain}"), _("{move} wins {gain}")),
    Certainty.LIKELY: (_("{how}, and should win {gain}"), _("{move} should win {gain}")),
}
_PROMOTES = (_("{how}, and a pawn gets through to promote"), _("{move} gets a pawn through to promote"))
_GOES_ON = {
    Stance.ALLOWS: (_("{side} should go on to win {gain}."), _("{side} should go on to promote.")),
    Stance.MISSES: (_("That should win {gain}."), _("That should get a pawn through to promote.")),
}
# With its moves, and too long to quote.
_MATE = {
    Stance.ALLOWS: (_("It allows {mate}: {line}."), _("It allows {mate}, starting with {move}.")),
    Stance.MISSES: (_("It misses {mate}: {line}."), _("It misses {mate}, starting with {move}.")),
    Stance.DOES: (_("It forces {mate}: {line}."), _("It leads to {mate}.")),
}
# When the move itself ends the game, and then by stance.
_DRAWS: dict[str, tuple[str, str, str, str]] = {
    Theme.STALEMATE: (
        _("It is stalemate, and the game is drawn."),
        _("It allows a draw by stalemate: {line}."),
        _("It misses a draw by stalemate: {line}."),
        _("It plays for a draw by stalemate: {line}."),
    ),
    Theme.PERPETUAL_CHECK: (
        _("It keeps checking, and repeats the position."),
        _("It allows a draw by perpetual check: {line}."),
        _("It misses a draw by perpetual check: {line}."),
        _("It holds the draw by perpetual check: {line}."),
    ),
    Theme.REPETITION: (
        _("It repeats the position, which allows a draw."),
        _("It allows a draw by repetition: {line}."),
        _("It misses a draw by repetition: {line}."),
        _("It heads for a draw by repetition: {line}."),
    ),
    Theme.INSUFFICIENT_MATERIAL: (
        _("It leaves too little material to mate, and the game is drawn."),
        _("It allows a draw: after {line}, too little material is left to mate."),
        _("It misses a draw: after {line}, too little material is left to mate."),
        _("It holds the draw: after {line}, too little material is left to mate."),
    ),
    Theme.FIFTY_MOVES: (
        _("It lets the fifty-move rule draw the game."),
        _("It allows a draw by the fifty-move rule: {line}."),
        _("It misses a draw by the fifty-move rule: {line}."),
        _("It holds the draw by the fifty-move rule: {line}."),
    ),
}


def key_move(fact: Fact, text: LineText) -> Sentence:
    """For a motif, a gain, a threat or a defence."""
    if fact.theme in MATES:
        return _mate(fact, text)
    plain = fact.theme in CAPTURES and fact.certainty is Certainty.FORCED and not any(fact.aim or ())
    if plain and is_named(fact) and not fact.key and fact.gain and fact.gain.won == fact.pieces and not fact.gain.given:
        return fill(_("{move} was best, and simply wins it."), move=text.move(0))
    if fact.at > fact.key + 2 and fact.weight < 1 and fact.mate is None:
        start = _("{side} can answer {move}.") if fact.key else _("{move} was best.")
        side = terms.side_in_sentence(text.boards[fact.key].turn)
        return joined([fill(start, side=side, move=text.move(fact.key)), sequel(fact, text)])
    point, first = _three_plies(fact, text)
    named = int(bool(fact.flaw and fact.key))  # After a cause, the move has just been named.
    if first > fact.key and fact.key:
        return fill(_FRAMES[Stance.ALLOWS], move=text.span(named, first), point=point)
    if first > fact.key:
        point = fill(_("After {reply}, {point}"), reply=text.span(1, first), point=point)
    return fill(_("Now {point}.") if named else _FRAMES[fact.stance], point=point, move=text.move(0))


def rebuttal(fact: Fact, text: LineText) -> Sentence:
    """`fact` is another fact's `rebuttal`."""
    defence, answer = text.move(fact.at - 1), text.move(fact.at)
    if fact.mate is not None:
        template = _("{defence} runs into {answer}.") if fact.mate == 1 else _("{defence} runs into {mate}.")
        return fill(template, defence=defence, answer=answer, mate=naming.mate(fact.mate))
    point = how(fact, text, answer) or _with_gain(fact, text, text.span(fact.at, fact.at + _TOLD_PLIES), Sentence())
    return fill(_("If {defence}, then {point}."), defence=defence, point=point)


def sequel(fact: Fact, text: LineText) -> Sentence:
    """`fact` is another fact's `sequel`."""
    if fact.gain and not fact.pieces:
        says = _GOES_ON[fact.stance][fact.gain.promotes]
        return fill(says, side=terms.side_in_sentence(text.boards[fact.key].turn), gain=_prize(fact, fact.gain, text))
    move = text.move(fact.at)
    point = _with_gain(fact, text, move, how(fact, text, move))
    says = _("Then, after {move}, {point}.") if fact.at == fact.key + 2 else _("Later, after {move}, {point}.")
    return fill(says, move=text.move(fact.at - 1), point=point)


def _three_plies(fact: Fact, text: LineText) -> tuple[Sentence, int]:
    """The key move and, where the point comes only then, what follows. With it, the first move that is told."""
    key, third = fact.key, fact.key + 2
    subject = text.move(key) if key else _IT
    if fact.at > third and fact.theme == Theme.PROMOTION:
        return _with_gain(fact, text, subject, aimed(fact, text, subject, key)), key
    if fact.at == key and (does := how(fact, text, subject)):
        return _with_gain(fact, text, subject, does), key
    forcing = (text.boards[at + 1].is_check() or text.boards[at].is_capture(text.moves[at]) for at in (key, third))
    if fact.at == key and (fact.sequel or not (third < len(text.moves) and any(forcing))):
        return _with_gain(fact, text, subject, Sentence()) or fill(_("{move} is possible"), move=subject), key
    lead_in = aimed(fact, text, subject, key) if fact.at == third else Sentence()
    last = max(fact.at, third)
    move = text.move(last)
    does = how(fact, text, move) if fact.at > key else Sentence()
    if lead_in and fact.detail == TAKES and fact.aim and fact.aim.targets == fact.squares:
        does = fill(HOW[fact.theme, TAKES], move=move, first=IT)
    point = _with_gain(fact, text, move, does)
    if not lead_in:
        return point, last
    return fill(_("{how}, and after {reply}, {point}"), how=lead_in, reply=text.move(key + 1), point=point), key


def _with_gain(fact: Fact, text: LineText, move: object, does: Sentence) -> Sentence:
    """What `move` does, and then what it wins, unless the former has said it all."""
    gain, aim = fact.gain, fact.aim if fact.aim and fact.at == fact.key else Aim()
    if not gain or (aim.threat and aim.threat.gain):
        return does
    if fact.theme in CAPTURES:
        return does if any(aim) else _capture(fact, gain, text, does, move)
    far = fact.theme == Theme.PROMOTION and fact.at > fact.key + 2
    if far or (gain.promotes and (set(gain.won) <= {chess.PAWN} or gain.given)):
        said = does and fact.theme == Theme.PROMOTION and not far
        return does if said else fill(_PROMOTES[not does], how=does, move=move)
    prize = _prize(fact, gain, text)
    if does and not fact.pieces and fact.prey == (text.moves[fact.key].to_square,) and prize != naming.material(gain):
        return does
    return fill(_WINS[fact.certainty][not does], how=does, move=move, gain=prize)


def _prize(fact: Fact, gain: Gain, text: LineText) -> str:
    """The very piece, where nothing has named it and it is won where it stands."""
    if len(fact.prey) != 1:
        return naming.material(gain)
    board, (square,) = text.boards[fact.key], fact.prey
    aimed_at = fact.aim and fact.at == fact.key and square in fact.aim.targets
    named = aimed_at or (fact.pieces and square in fact.squares)
    alone = gain.exact and not gain.given and gain.won == (board.piece_type_at(square),)
    stays = all(move.from_square != square for move in fact.line[fact.key :])
    return naming.piece_at(board, square) if alone and stays and not named else naming.material(gain)


def _capture(fact: Fact, gain: Gain, text: LineText, takes: Sentence, move: object) -> Sentence:
    if fact.line[fact.at].promotion:
        return fill(_("{how} and promotes"), how=takes)
    if fact.certainty is not Certainty.FORCED:
        return takes
    alone = gain.won == fact.pieces and not gain.given
    answers_capture = fact.key and text.boards[0].is_capture(fact.line[0])
    if alone and fact.theme in (Theme.HANGING_PIECE, Theme.HANGING_PAWN) and not answers_capture:
        return fill(_("{how} for free"), how=takes)
    prize = naming.piece_on(fact.pieces[0], fact.squares[0]) if alone and not is_named(fact) else naming.material(gain)
    return fill(_WINS[Certainty.FORCED][1], move=move, gain=prize)


def _mate(fact: Fact, text: LineText) -> Sentence:
    mate = naming.mate(fact.mate or 0, fact.theme)
    if len(fact.line) == 1 and fact.mate and fact.stance is Stance.DOES:
        return fill(_("Checkmate.") if fact.theme == Theme.MATE else _("It delivers {mate}."), mate=mate)
    if len(fact.line) <= fact.key:
        return fill(_("It allows a forced mate."))
    far = not 0 < (fact.mate or 0) <= QUOTED_MATE
    said = fill(_MATE[fact.stance][far], mate=mate, move=text.move(fact.key), line=text.span(fact.key))
    point = aimed(fact, text, text.move(fact.key), fact.key) if far and fact.aim else None
    return joined([said, fill(_FRAMES[Stance.DOES], point=point)]) if point else said


def only_move(fact: Fact, text: LineText) -> Sentence:
    other = fact.detail
    assert isinstance(other, NextBest)
    if other.mate is not None:
        template = _("Nothing else will do: the next best, {move}, allows {mate}.")
    elif other.gain and not other.gain.promotes:
        template = _("Nothing else will do: the next best, {move}, loses {gain}.")
    elif other.keeps is Standing.WINNING:
        template = _("It is the only move that wins.")
    elif other.keeps > Standing.EQUAL:
        template = _("It is the only move that keeps the full advantage.")
    else:
        template = _("It is the only move that holds the position.")
    gain = other.gain and naming.material(other.gain)
    return fill(template, move=text.branch(0, other.moves).move(0), mate=naming.mate(other.mate or 0), gain=gain)


def draw(fact: Fact, text: LineText) -> Sentence:
    at_once, *by_stance = _DRAWS[fact.theme]
    if len(fact.line) == 1 and fact.stance is not Stance.MISSES:
        return fill(at_once)
    return fill(by_stance[list(Stance).index(fact.stance)], line=text.span(fact.key))


def recapture(fact: Fact, text: LineText) -> Sentence:
    if fact.stance is Stance.DOES:
        return fill(_("It takes back on {square}."), square=chess.square_name(fact.squares[0]))
    template = _("{move} was best. It takes back {piece}, before the chance is gone.")
    return fill(template, move=text.move(0), piece=naming.piece_on(fact.pieces[0], fact.squares[0]))


def wrong_piece(fact: Fact, _text: LineText) -> Sentence:
    pawns = fact.pieces == (chess.PAWN, chess.PAWN)
    piece = _("It takes on {square} with the wrong piece.")
    template = _("It takes on {square} with the wrong pawn.") if pawns else piece
    return fill(template, square=chess.square_name(fact.squares[0]))


def move_order(fact: Fact, text: LineText) -> Sentence:
    template = _("The order is wrong: first {move}, and {played} only after {reply}.")
    return fill(template, move=text.move(0), reply=text.move(1), played=text.move(2))


def sacrifice(fact: Fact, text: LineText) -> Sentence:
    piece, board = naming.piece_on(fact.pieces[0], fact.squares[0]), text.boards[0]
    taken = any(reply.to_square == fact.squares[0] for reply in fact.line[1:2])
    if fact.rebuttal and fact.mate is None:
        offer = fill(_("It offers {piece}."), piece=piece)
        return joined([offer, rebuttal(fact.rebuttal, text.branch(0, fact.rebuttal.line))])
    if fact.mate is not None and taken:
        template = _("It offers {piece}, and taking runs into {mate}: {line}.")
    elif fact.mate is not None and len(fact.line) > 1:
        template = _("It offers {piece}, and forces mate whether or not {opponent} takes: {line}.")
    elif fact.gain and fact.gain.promotes:
        template = _("It offers {piece} to get a pawn through: {line}.")
    elif fact.gain:
        template = _("It offers {piece}, and should win {gain} if it is taken: {line}.")
    elif taken and balance(text.boards[-1], board.turn) >= balance(board, board.turn):
        template = _("It offers {piece}, and takes as much in return: {line}.")
    elif taken:
        template = _("It gives up {piece}, and the engine finds full value for it after {line}.")
    elif len(fact.line) > 1:
        template = _("It offers {piece}, but {opponent} does best to decline with {reply}.")
    else:
        template = _("It offers {piece}.")
    return fill(
        template,
        piece=piece,
        mate=naming.mate(fact.mate or 0),
        gain=fact.gain and naming.material(fact.gain),
        opponent=terms.side_in_sentence(not board.turn),
        line=text.span(1, None if 0 < (fact.mate or 0) <= QUOTED_MATE else 2 + _TOLD_PLIES),
        reply=text.span(1, 2),
    )
