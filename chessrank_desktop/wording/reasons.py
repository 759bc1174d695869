"""Reasons, key moments and the clock, in a sentence or two."""

import chess
from chess.engine import PovScore

from chessrank_desktop.coach.explain import explain
from chessrank_desktop.coach.material import Gain
from chessrank_desktop.coach.moments import Moment
from chessrank_desktop.coach.motif import Motif, Pattern
from chessrank_desktop.coach.reason import Kind, Proof, Reason
from chessrank_desktop.coach.timing import MoveTime, Pressure
from chessrank_desktop.scoring.exchange import played, victim
from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.wording import terms
from chessrank_desktop.wording.language import translate as _

_QUOTED_PLIES = 5


def reason_text(review: Review, ply: int) -> str | None:
    reason = explain(review, ply)
    return say(reason) if reason else None


def answer_text(review: Review, ply: int) -> str:
    """For a puzzle: where the engine's move leads."""
    verdict, evaluation = review.verdicts[ply], review.positions[ply]
    assert verdict is not None
    assert evaluation is not None
    board, score = verdict.outcome.board, verdict.outcome.before
    values = {
        "line": " ".join(terms.line_words(board, evaluation.best.pv[:_QUOTED_PLIES])),
        "side": terms.side(board.turn),
        "standing": terms.standing(score),
        "score": terms.score_text(PovScore(score, board.turn)),
    }
    return _("After {line}, {side} is {standing} ({score}).").format(**values)


def against_try(verdict: Verdict, reason: Reason | None) -> str:
    """Only what is wrong with it: the better move is still to be found."""
    if reason and reason.kind is Kind.ALLOWS:
        return _refutation(reason)
    if reason and reason.kind is Kind.DRAWS:
        return _drawn(reason)
    return _("It lets a forced mate go.") if reason and reason.proof.mates else _chances(verdict)


def fault_text(review: Review, ply: int) -> str:
    """For a puzzle that is over: what was wrong with the game's move. The better one is known by then."""
    move, reason = review.game.sans[ply], explain(review, ply)
    fault = say(reason).removesuffix(f" {_better(reason)}") if reason and reason.other else ""
    return _("The game's {move}: {fault}").format(move=move, fault=fault) if fault else ""


def say(reason: Reason) -> str:
    return _SPEAKERS[reason.kind](reason)


def _chances(verdict: Verdict, reply: str = "") -> str:
    """What the move cost, in the words and the scores that a player knows."""
    scores = verdict.outcome.before, verdict.outcome.after
    was, now = map(terms.standing, scores)
    before, after = (terms.score_text(PovScore(score, verdict.color)) for score in scores)
    change = (_("is still {now}") if was == now else _("goes from {was} to {now}")).format(was=was, now=now)
    change = _("{change} after {reply}").format(change=change, reply=reply) if reply else change
    cost = terms.counted(max(1, round(verdict.loss)), _("point"))
    text = _("{side} {change} ({before} to {after}), and gives up {cost} of winning chances.")
    return text.format(side=terms.side(verdict.color), change=change, before=before, after=after, cost=cost)


def _allows(reason: Reason) -> str:
    lead = "" if reason.verdict.merit in ERRORS else _("The label is mild only because the game is decided. ")
    return f"{lead}{_refutation(reason)} {_better(reason)}"


def _refutation(reason: Reason) -> str:
    """What the move allows, without naming a better one."""
    proof, motif = reason.proof, reason.proof.motif
    sans = _sans(reason.verdict.outcome.board, proof)
    if proof.gain is None:
        text = _("It allows {mate}, starting with {move}.") if len(sans) > 1 else _("It allows {mate}.")
        text = _("It allows mate with {move}.") if proof.mate_in == 1 else text
        text = text.format(mate=_mate(proof), move="".join(sans[1:2]))
    elif motif is None:
        text = _("After {line}, {side} {wins}.").format(
            line=_quote(sans, 1), side=terms.side(not reason.verdict.color), wins=_wins(proof.gain)
        )
    elif motif.pattern is Pattern.HANGS:
        man = motif.targets[0]
        if proof.gain.won != (man.piece,) or proof.gain.promotes:
            text = _("It hangs the {man} to {move}, and in all {side} {wins}.")
        elif proof.gain.given:
            text = _("It loses the {man} to {move}, for only {given}.")
        else:
            text = _("It hangs the {man} to {move}.")
        values = {"side": terms.side(not reason.verdict.color), "given": terms.pieces(proof.gain.given)}
        text = text.format(man=_man(motif, 0), move=sans[motif.ply], wins=_wins(proof.gain), **values)
    else:
        lead = _("It allows {move}, which {does} and {wins}.")
        lead = lead if motif.ply == 1 else _("After {line}, {move} {does} and {wins}.")
        line = " ".join(sans[1 : motif.ply])
        text = lead.format(line=line, move=sans[motif.ply], does=_does(motif), wins=_wins(proof.gain))
    return text


def _misses(reason: Reason) -> str:
    proof = reason.proof
    sans = _sans(reason.verdict.outcome.board, proof)
    if proof.gain and proof.gain.promotes and proof.moves[0].promotion:
        return _("It misses the promotion {move}.").format(move=sans[0])
    if proof.gain:
        return _("It misses {move}, which {achieves}.").format(
            move=sans[0], achieves=achieves(reason.verdict.outcome.board, proof)
        )
    text = _("It misses mate with {move}.") if proof.mate_in == 1 else _("It misses {mate}, starting with {move}.")
    return text.format(mate=_mate(proof), move=sans[0])


def _no_recapture(reason: Reason) -> str:
    board, move = reason.verdict.outcome.board, reason.proof.moves[0]
    piece = terms.piece_name(victim(board, move) or chess.PAWN)
    text = _("It does not take back the {piece} on {square}. Best was {move}.")
    return text.format(piece=piece, square=chess.square_name(move.to_square), move=terms.san(board, move))


def _draws(reason: Reason) -> str:
    return f"{_drawn(reason)} {_better(reason)}"


def _drawn(reason: Reason) -> str:
    after = played(reason.verdict.outcome.board, reason.verdict.outcome.move)
    if after.is_stalemate():
        text = _("It is stalemate, and the game is drawn.")
    elif after.is_insufficient_material():
        text = _("It leaves too little material to mate.")
    elif after.halfmove_clock >= 100:
        text = _("It lets the fifty-move rule draw the game.")
    elif len(reason.proof.moves) == 1:
        text = _("It repeats the position, which allows a draw.")
    else:
        text = _("It allows a draw by repetition: {line}.").format(
            line=_quote(_sans(reason.verdict.outcome.board, reason.proof), 1)
        )
    return text


def _worse(reason: Reason) -> str:
    reply = _sans(reason.verdict.outcome.board, reason.other_proof)[1:] if reason.other_proof else []
    return f"{_chances(reason.verdict, *reply)} {_better(reason)}"


def _only_move(reason: Reason) -> str:
    outcome, proof, against = reason.verdict.outcome, reason.proof, reason.other_proof
    if proof.concrete:
        first = _("It {achieves}.").format(achieves=achieves(outcome.board, proof))
    elif outcome.win_before >= 55:
        first = _("It is the only move that keeps the full advantage.")
    else:
        first = _("It is the only move that holds the position.")
    if reason.other is None or outcome.second is None:
        return first
    if against is None:
        score = terms.score_text(PovScore(outcome.second, reason.verdict.color))
        fate = _("leaves the evaluation at {score}").format(score=score)
    elif against.gain:
        fate = _("lets {side} {win}").format(
            side=terms.side(not reason.verdict.color), win=_wins(against.gain, bare=True)
        )
    else:
        fate = _("allows {mate}").format(mate=_mate(against))
    return _("{first} The next best, {move}, {fate}.").format(
        first=first, move=terms.san(outcome.board, reason.other), fate=fate
    )


def _sacrifice(reason: Reason) -> str:
    assert reason.offer is not None
    outcome, proof, square = reason.verdict.outcome, reason.proof, reason.offer.capture.to_square
    sans = _sans(outcome.board, proof)
    values = {
        "side": terms.side(reason.verdict.color),
        "line": _quote(sans, 1),
        "standing": terms.standing(outcome.after),
        "score": terms.score_text(PovScore(outcome.after, reason.verdict.color)),
        "reply": "".join(sans[1:2]),
    }
    accepted = len(proof.moves) > 1 and proof.moves[1].to_square == square
    replies = played(outcome.board, outcome.move).legal_moves
    if proof.mates and all(reply.to_square == square for reply in replies):
        second = _("It has to be taken, and this is {mate}: {line}.").format(mate=_mate(proof), **values)
    elif proof.mates:
        second = _("Whether or not it is taken, this is {mate}.").format(mate=_mate(proof))
    elif not accepted and len(sans) > 1:
        second = _("The engine declines it with {reply}, and {side} is {standing} ({score}).")
    elif proof.gain:
        second = _("After {line}, {side} {wins}.").format(wins=_wins(proof.gain), **values)
    elif accepted:
        second = _("After {line}, {side} is {standing} all the same ({score}).")
    else:
        second = _("{side} is {standing} all the same ({score}).")
    first = _("It offers the {0} on {1}.").format(terms.piece_name(reason.offer.piece), chess.square_name(square))
    return f"{first} {second.format(**values)}"


_SPEAKERS = {
    Kind.ALLOWS: _allows,
    Kind.MISSES: _misses,
    Kind.NO_RECAPTURE: _no_recapture,
    Kind.DRAWS: _draws,
    Kind.WORSE: _worse,
    Kind.ONLY_MOVE: _only_move,
    Kind.SACRIFICE: _sacrifice,
}


def _sans(board: chess.Board, proof: Proof) -> list[str]:
    board = board.copy(stack=False)
    return [board.san_and_push(move) for move in proof.moves]


def _quote(sans: list[str], start: int) -> str:
    return " ".join(sans[start : start + _QUOTED_PLIES]) + ("…" if len(sans) > start + _QUOTED_PLIES else "")


def _better(reason: Reason) -> str:
    assert reason.other is not None
    return _("Best was {move}.").format(move=terms.san(reason.verdict.outcome.board, reason.other))


def _mate(proof: Proof) -> str:
    return _("mate in {moves}").format(moves=proof.mate_in) if proof.mate_in else _("a forced mate")


def achieves(board: chess.Board, proof: Proof) -> str:
    """What the line's first move does."""
    motif, sans = proof.motif, _sans(board, proof)
    if proof.gain is None:
        return _("leads to {mate}").format(mate=_mate(proof))
    wins = _wins(proof.gain)
    if motif and motif.pattern is not Pattern.HANGS:
        text = _("{does} and {wins}") if motif.ply == 0 else _("{wins}: after {line}, {move} {does}")
        return text.format(does=_does(motif), wins=wins, line=" ".join(sans[1 : motif.ply]), move=sans[motif.ply])
    return wins if motif or len(sans) < 2 else _("{wins} after {line}").format(wins=wins, line=_quote(sans, 1))


def _wins(gain: Gain, *, bare: bool = False) -> str:
    """As in "wins a rook for a knight"; `bare` gives "win"."""
    win, promote = (_("win"), _("promote a pawn")) if bare else (_("wins"), _("promotes a pawn"))
    parts = [f"{win} {terms.pieces(gain.won)}"] if gain.won else []
    text = terms.listed([promote, *parts] if gain.promotes else parts) or _("{win} material").format(win=win)
    price = _("{won}, at the cost of {given}") if gain.promotes else _("{won} for {given}")
    return price.format(won=text, given=terms.pieces(gain.given)) if gain.given else text


def _man(motif: Motif, index: int) -> str:
    piece, square = motif.targets[index]
    name = terms.piece_name(piece)
    return name if piece in (chess.KING, chess.QUEEN) else _("{0} on {1}").format(name, chess.square_name(square))


def _does(motif: Motif) -> str:
    if motif.pattern is Pattern.DISCOVERED and motif.targets[0].piece == chess.KING:
        return _("gives a discovered check")
    text = {
        Pattern.FORK: _("forks the {0} and the {1}"),
        Pattern.PIN: _("uses the pin of the {0} to the {1}"),
        Pattern.SKEWER: _("skewers the {0} and the {1}"),
        Pattern.DISCOVERED: _("uncovers an attack on the {0}"),
        Pattern.TRAPPED: _("traps the {0}"),
    }[motif.pattern]
    return text.format(*(_man(motif, index) for index in range(len(motif.targets))))


def slide_text(review: Review, slide: Moment) -> str:
    first, last = (review.game.boards[ply] for ply in (slide.ply, slide.last_ply or slide.ply))
    text = _("{side}'s moves {first} to {last} gave away {points:.0f} points with no single mistake.")
    side = terms.side(first.turn)
    return text.format(side=side, first=first.fullmove_number, last=last.fullmove_number, points=slide.points)


def pressure_text(time: MoveTime) -> str | None:
    if time.pressure is None:
        return None
    haste = _("Played in haste: {spent}, with {left} on the clock.")
    text = haste if time.pressure is Pressure.HASTE else _("Played in time trouble, with {left} on the clock.")
    return text.format(spent=terms.duration(time.spent), left=terms.clock_text(time.left))
