"""The cause: what the move changed or overlooked, so that the key move works."""

from collections.abc import Iterator
from dataclasses import replace

import chess

from chessrank_desktop.coach.fact import Certainty, Fact, Flaw, Lapse, Stance
from chessrank_desktop.coach.geometry import Strike, at_stake, is_between, takers, worth
from chessrank_desktop.coach.motifs import motifs_on_board
from chessrank_desktop.coach.situation import Situation
from chessrank_desktop.coach.theme import Theme
from chessrank_desktop.coach.threats import PASS, threat_against
from chessrank_desktop.scoring.exchange import VALUES, exchange, played, takings

_SHORT_MATE = 2
"""Of a longer one, only the first move is explained by a guard."""


def flaw_of(situation: Situation, fact: Fact) -> Flaw | None:
    if len(fact.line) <= fact.key:
        return None
    if fact.stance is not Stance.ALLOWS:
        takes_back = any(taken.square == fact.line[0].to_square for taken in situation.exchange[-1:])
        return _pinned_guard(situation.before, fact) or (None if takes_back else _loose(situation.before, fact))
    if fact.theme == Theme.MATERIAL and fact.gain and not fact.pieces:
        # With no motif to connect them, a piece that falls late says nothing about the move.
        soon = {move.to_square for move in fact.line[1:4:2]}
        fact = replace(fact, prey=tuple(square for square in fact.prey if square in soon))
    after, moved = situation.after, situation.move.to_square
    if pinned := _pinned_guard(after, fact):
        return pinned
    if fact.line[1].to_square == moved and fact.prey[:1] == (moved,):
        loses = at_stake(after, moved) > takings(situation.before, situation.move)
        return _counted(Lapse.MISCOUNTED if situation.own_capture else Lapse.EXPOSED, after, moved) if loses else None
    found = _left_attacked(situation, fact) or _ignored(situation, fact)
    return found or next(_changes(situation, fact), None) or _loose(after, fact)


def _pinned_guard(board: chess.Board, fact: Fact) -> Flaw | None:
    """The piece that is taken only seems to be guarded. The motif of a pin says so itself."""
    square, loser = fact.line[fact.key].to_square, not board.turn
    if fact.prey[:1] != (square,) or fact.squares[0] != square:
        return None
    pinned = (each for each in board.attackers(loser, square) if square not in board.pin(loser, each))
    return next((Flaw(Lapse.PINNED, square, guards=(guard,)) for guard in pinned), None)


def _left_attacked(situation: Situation, fact: Fact) -> Flaw | None:
    before, after, square = situation.before, situation.after, fact.line[1].to_square
    if square not in fact.prey and fact.theme == Theme.MATERIAL:
        square = next(iter(fact.prey), square)  # The capture can wait for a move.
    if square not in fact.prey or not (before.piece_at(square) and after.piece_at(square) == before.piece_at(square)):
        return None
    if not 0 < at_stake(after, square) <= at_stake(before, square):
        return None
    own = [] if situation.own_capture else Strike(before, situation.move).targets
    counter = next((each for each in own if 1 < worth(after, each) <= VALUES[chess.QUEEN]), None)
    return _counted(Lapse.LEFT_ATTACKED, after, square)._replace(counter=counter)


def _ignored(situation: Situation, fact: Fact) -> Flaw | None:
    """The key move would have done the same after a pass: by the oracle, or plainly on the board."""
    before, key, moved = situation.before, fact.line[1], situation.move.to_square
    walked_in = moved == key.to_square or (fact.mate is None and moved in (*fact.squares, *fact.prey))
    if walked_in or (fact.mate is None and fact.weight < 1) or before.is_check():
        return None
    passed, flaw = played(before, PASS), Flaw(Lapse.IGNORED, key.to_square, (key.from_square,))
    if not passed.is_legal(key):
        return None
    threat = threat_against(before, situation.outcome.before, situation.oracle, captures=False)
    if threat and threat.move == key and (threat.mate or (fact.mate is None and threat.size + 2 >= fact.weight)):
        return flaw
    if fact.gain and fact.certainty is Certainty.FORCED and exchange(passed, key) >= 0:
        same = motifs_on_board(Strike(passed, key))
        if any(each.stake and each.squares == fact.squares for each in same) and not any(_changes(situation, fact)):
            return flaw
    return None


def _changes(situation: Situation, fact: Fact) -> Iterator[Flaw]:
    """The guards that the move took from the squares that matter, and the lines that it opened to them."""
    before, after, move, key = situation.before, situation.after, situation.move, fact.line[1]
    if is_between(move.from_square, key.from_square, key.to_square):
        yield Flaw(Lapse.OPENED, key.to_square, (key.from_square,))
    king = after.king(situation.color) or 0
    aimed = king in (*fact.squares, *(fact.aim.pin if fact.aim else ())) and fact.at == 1
    slides = after.piece_type_at(key.from_square) in (chess.BISHOP, chess.ROOK, chess.QUEEN)
    if aimed and slides and king != move.to_square and is_between(move.from_square, key.to_square, king):
        yield Flaw(Lapse.OPENED, king)
    for square in _squares_that_matter(situation, fact):
        if before.piece_at(square) != after.piece_at(square) or after.piece_type_at(square) == chess.KING:
            continue
        had, has = (takers(board, situation.color, square) for board in (before, after))
        if len(has) < len(had) and (lost := [each for each in had if each not in has]):
            if move.from_square in lost or before.is_castling(move):
                guard = move.from_square if move.from_square in lost else lost[0]
                yield Flaw(Lapse.UNGUARDED, square, guards=(guard,))
            elif is_between(move.to_square, lost[0], square):
                yield Flaw(Lapse.BLOCKED, square, guards=(lost[0],))
        for attacker in takers(after, not situation.color, square):
            if is_between(move.from_square, attacker, square):
                yield Flaw(Lapse.OPENED, square, (attacker,))


def _squares_that_matter(situation: Situation, fact: Fact) -> list[chess.Square]:
    """Where the winner's moves go, if they were worse before the move, and where the prey stands."""
    after, passed, key = situation.after, played(situation.before, PASS), fact.line[1]
    if 0 < (fact.mate or 0) <= _SHORT_MATE:
        return [key.to_square, fact.line[-1].to_square]
    squares, moved = [], situation.move.from_square
    point = fact.line[fact.at] if fact.mate is None else key
    for move in (key, point, *([fact.aim.threat.move] if fact.aim and fact.aim.threat else [])):
        now = exchange(after, move) if after.is_legal(move) else 0
        traded = move == key and not after.is_capture(key) and 1 < worth(passed, moved) <= worth(after, key.from_square)
        if traded or situation.before.is_check() or not passed.is_legal(move) or exchange(passed, move) < now:
            squares.append(move.to_square)
    # A guard is no help against a cheaper attacker.
    squares += (each for each in fact.prey[:1] if fact.gain or worth(after, each) <= worth(after, key.from_square))
    return list(dict.fromkeys(squares))


def _loose(board: chess.Board, fact: Fact) -> Flaw | None:
    """The prey has no guard at all or, where it is taken at once, too few."""
    key = fact.line[fact.key]
    for square in fact.prey[:1]:
        flaw, bare = _counted(Lapse.LOOSE, board, square), not board.is_attacked_by(not board.turn, square)
        needs_guard = worth(board, square) <= worth(board, key.from_square)
        if square == key.to_square:
            outnumbered = needs_guard and 0 < len(flaw.guards) < len(flaw.attackers)
            return flaw if (bare or outnumbered) and at_stake(board, square) else None
        aimed = square in fact.squares and square in Strike(board, key).targets
        if bare and aimed and needs_guard and 1 < worth(board, square) < VALUES[chess.QUEEN]:
            return flaw
    return None


def _counted(lapse: Lapse, board: chess.Board, square: chess.Square) -> Flaw:
    return Flaw(lapse, square, takers(board, board.turn, square), takers(board, not board.turn, square))
