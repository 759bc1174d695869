"""The few sentences that a review opens on. Once the player's side is known, the player is "you"."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import chess
import msgspec

from chessrank_desktop.base.evaluation import Line, format_line, parse_line
from chessrank_desktop.base.sentence import MoveLink, Sentence, fill, joined
from chessrank_desktop.coach import story as told
from chessrank_desktop.coach.fact import Fact, Stance
from chessrank_desktop.coach.moments import highlights, key_moments
from chessrank_desktop.coach.ranking import first, is_decisive
from chessrank_desktop.coach.runs import run_at
from chessrank_desktop.coach.story import How
from chessrank_desktop.coach.theme import TACTICAL
from chessrank_desktop.coach.words import naming
from chessrank_desktop.coach.words.causes import cause_advice
from chessrank_desktop.coach.words.facts import fact_sentence
from chessrank_desktop.coach.words.naming import LineText, game_move
from chessrank_desktop.coach.words.reasons import fault_sentence, slide_text
from chessrank_desktop.coach.words.themes import advice
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.label import PRAISED, SERIOUS_ERRORS
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.scoring.standing import Standing, standing
from chessrank_desktop.system.language import _

_MOST_MOVES_NAMED = 3


class _Voices(NamedTuple):
    side: str
    you: str
    opponent: str = ""
    """Unless given, the player's opponent is named by colour."""

    def of(self, color: chess.Color, player: chess.Color | None, **fields: object) -> Sentence:
        template = self.side if player is None else self.you if color == player else self.opponent or self.side
        return fill(template, side=terms.side_in_sentence(color), **fields)


# Said of two sides, of a player who won, and of one who lost.
_WINS = {
    How.MATE: (
        _("{winner} won by checkmate with {move}."),
        _("You won by checkmate with {move}."),
        _("{winner} checkmated you with {move}."),
    ),
    How.RESIGNATION: (
        _("{winner} won: {loser} resigned after {move}."),
        _("You won: {loser} resigned after {move}."),
        _("You resigned after {move}."),
    ),
    How.TIME: (
        _("{winner} won on time after {move}."),
        _("You won on time after {move}."),
        _("You lost on time after {move}."),
    ),
    How.ABANDONED: (
        _("{winner} won: {loser} left the game after {move}."),
        _("You won: {loser} left the game after {move}."),
        _("You left the game after {move}, and lost."),
    ),
    How.UNKNOWN: (_("{winner} won after {move}."), _("You won after {move}."), _("You lost after {move}.")),
    How.CUT_SHORT: (
        _("{winner} won, but the moves after {move} could not be read."),
        _("You won, but the moves after {move} could not be read."),
        _("You lost, but the moves after {move} could not be read."),
    ),
}
_NO_WINNER = {
    How.TIME: _("The game was drawn after {move}: one side ran out of time, and the other could not mate."),
    How.AGREEMENT: _("The players agreed a draw after {move}."),
    How.UNKNOWN: _("The game was drawn after {move}."),
    How.UNFINISHED: _("The game stops after {move}, with no result."),
    How.CUT_SHORT: _("The moves after {move} could not be read."),
}
_WAS_WINNING = _Voices(_("{side} had a winning position."), _("You had a winning position."))
_NOT_LOST = _Voices(
    _("{side} could have played on, with fair chances."), _("You could have played on, with fair chances.")
)
_TURNED = _Voices(
    _("The game turned on {side}'s {move}."),
    _("The game turned on your {move}."),
    _("The game turned on your opponent's {move}."),
)
_LOST_WIN = _Voices(_("{side} was winning until {move}."), _("You were winning until {move}."))
_COSTLIEST = _Voices(_("{side}'s costliest move was {move}."), _("Your costliest move was {move}."))
_FINEST = _Voices(_("{side}'s finest move was {move} ({label})."), _("Your finest move was {move} ({label})."))
_WON = _Voices(
    _("{side} took the chance to win {gain} with {move}."), _("You took the chance to win {gain} with {move}.")
)
_SAW_MATE = _Voices(_("{side} saw {mate}, and played {move}."), _("You saw {mate}, and played {move}."))
_LESSON = _Voices(_("The lesson for {side}, from {moves}: {advice}"), _("Your lesson, from {moves}: {advice}"))
_CLEAN_PHASES = {
    Phase.OPENING: _Voices(
        _("{side} played the opening without an error."), _("You played the opening without an error.")
    ),
    Phase.MIDDLEGAME: _Voices(
        _("{side} played the middlegame without an error."), _("You played the middlegame without an error.")
    ),
    Phase.ENDGAME: _Voices(
        _("{side} played the endgame without an error."), _("You played the endgame without an error.")
    ),
}
_LEFT_THEORY = _Voices(_("{side} left theory with {move}."), _("You left theory with {move}."))


class Story(NamedTuple):
    """Any of its sentences but the first may be empty."""

    result: Sentence
    opening: Sentence
    turning_point: Sentence
    strengths: tuple[Sentence, ...]
    lesson: Sentence


def story(
    game: Game,
    review: Review,
    facts_by_ply: Sequence[Sequence[Fact]],
    player: chess.Color | None = None,
    familiar: bool = False,
) -> list[Sentence]:
    """The sentences of `story_parts`, in the order in which they are read."""
    if not review.game.moves:
        return []
    result, opening, turning_point, strengths, lesson = story_parts(game, review, facts_by_ply, player, familiar)
    return [sentence for sentence in (result, opening, turning_point, *strengths, lesson) if sentence]


def story_parts(
    game: Game, review: Review, facts_by_ply: Sequence[Sequence[Fact]], player: chess.Color | None, familiar: bool
) -> Story:
    """The praise is for `player`. Without one, both sides are praised. The game must have a move."""
    end = told.ending(game, review)
    teller, pupil = _Teller(review, facts_by_ply, end, player), pupil_of(review, end, player)
    strengths = tuple(teller.strength(color, familiar) for color in (pupil, not pupil) if player in (None, color))
    result = _result(_finish(review, end), _last_move(review, end), player)
    return Story(result, teller.opening(), teller.turning_point(pupil), strengths, teller.lesson(pupil))


def pupil_of(review: Review, end: told.Ending, player: chess.Color | None) -> chess.Color:
    """Who gets the lesson: the player, or else the loser, or else the side that gave more away."""
    if player is not None:
        return player
    if end.winner is not None:
        return not end.winner
    return max(chess.COLORS, key=lambda color: sum(verdict.loss for verdict in review.moves_of(color)))


class _Finish(NamedTuple):
    """All that the story's first sentence is made of."""

    winner: chess.Color | None
    how: str
    """The name of a `How`."""
    move: str
    fen: str
    """The last position."""
    score: str


def _finish(review: Review, end: told.Ending) -> _Finish:
    score, move, fen = review.scores[end.plies], _last_move(review, end).text, review.game.boards[-1].fen()
    return _Finish(end.winner, end.how.name, move, fen, format_line(Line(score)) if score else "")


def _last_move(review: Review, end: told.Ending) -> MoveLink:
    return game_move(review.game, max(end.plies - 1, 0))


def lesson_advice(lesson: told.Lesson) -> str:
    return advice(*lesson.kind) if isinstance(lesson.kind, tuple) else cause_advice(lesson.kind)


def stored_result(game: Game, review: Review) -> str:
    """How the game ended, as values for the library to keep."""
    if not review.game.moves:
        return ""
    return msgspec.json.encode(_finish(review, told.ending(game, review))).decode()


def result_line(stored: str) -> str:
    """How the story begins, for either side, from `stored_result`. Empty for text that is damaged."""
    try:
        finish = msgspec.json.decode(stored, type=_Finish)
        return str(_result(finish, finish.move, None))
    except (msgspec.DecodeError, KeyError, ValueError):
        return ""


def _result(finish: _Finish, move: MoveLink | str, player: chess.Color | None) -> Sentence:
    winner, how, score = finish.winner, How[finish.how], finish.score and parse_line(finish.score).score
    if winner is not None:
        sides = {"winner": terms.side_in_sentence(winner), "loser": terms.side_in_sentence(not winner)}
        result = fill(_WINS[how][(None, winner, not winner).index(player)], move=move, **sides)
    else:
        result = fill(_draw_by_rule(chess.Board(finish.fen)) if how is How.RULES else _NO_WINNER[how], move=move)
    if not score or how in (How.MATE, How.CUT_SHORT):
        return result
    if how is How.UNFINISHED:
        return joined([result, terms.standing_sentence(score)])
    for color in chess.COLORS:
        if color != winner and standing(score.pov(color)) is Standing.WINNING:
            return joined([result, _WAS_WINNING.of(color, player)])
    held = winner is not None and standing(score.pov(not winner)) >= Standing.SLIGHTLY_WORSE
    return joined([result, _NOT_LOST.of(not winner, player) if held else ""])


def run_text(review: Review, ply: int) -> Sentence:
    """Empty unless move `ply` is one of several errors running about one chance."""
    run = run_at(review, ply)
    if not (run and (evaluation := review.positions[ply if run.missed else ply + 1])):
        return Sentence()
    if run.missed:
        template, line = _("The chance of {move} was there from move {first} to move {last}."), evaluation.best.pv[:1]
    else:
        template = _("The danger of {move} was there from move {first} to move {last}.")
        line = (review.game.moves[ply], *evaluation.best.pv[:1])
    start, end = (error.outcome.board.fullmove_number for error in (run.errors[0], run.errors[-1]))
    return fill(template, move=LineText(review.game.boards[ply], ply, line).move(len(line) - 1), first=start, last=end)


@dataclass(frozen=True)
class _Teller:
    review: Review
    facts: Sequence[Sequence[Fact]]
    end: told.Ending
    player: chess.Color | None

    def opening(self) -> Sentence:
        if not self.review.opening:
            return Sentence()
        name = _("The opening was “{name}” ({eco}).").format(**self.review.opening._asdict())
        left = told.left_theory(self.review)
        return joined([name, self._of_move(left, _LEFT_THEORY) if left else ""])

    def turning_point(self, pupil: chess.Color) -> Sentence:
        """What lost the game, or the last win that a draw threw away. The pupil's own lost win is told too."""
        review, end = self.review, self.end
        own = told.lost_win(review, pupil, end) if pupil != end.winner else None
        before = self._of_move(own, _LOST_WIN) if own else ""
        if end.winner is not None and end.how is not How.CUT_SHORT:
            if error := told.losing_move(review, not end.winner, end):
                return joined([before if error is not own else "", self._error(error, _TURNED)])
            slides = [m for m in key_moments(review) if m.last_ply and review.game.boards[m.ply].turn != end.winner]
            if slides:
                return joined([before, slide_text(review, max(slides, key=lambda slide: slide.points))])
        elif (other := told.lost_win(review, not pupil, end)) and not (own and own.ply > other.ply):
            return joined([before, self._error(other, _LOST_WIN)])
        if own:
            return self._error(own, _LOST_WIN)
        errors = (error for error in told.errors_of(review, pupil, end) if error.merit in SERIOUS_ERRORS)
        error = max(errors, key=lambda error: error.loss, default=None)
        return self._error(error, _COSTLIEST) if error else Sentence()

    def strength(self, color: chess.Color, familiar: bool) -> Sentence:
        for verdict in highlights(self.review, self.facts, color):
            point = first(self.facts[verdict.ply], Stance.DOES)
            if verdict.merit in PRAISED:
                found = self._of_move(verdict, _FINEST, label=terms.label_name(verdict.merit, familiar))
                why = fact_sentence(point, self.review, verdict.ply) if point and point.theme in TACTICAL else ""
                return joined([found, why])
            if point and is_decisive(point) and point.gain and not point.gain.promotes:
                return self._of_move(verdict, _WON, gain=naming.material(point.gain))
            if point and point.mate and point.mate > 1:
                return self._of_move(verdict, _SAW_MATE, mate=naming.mate(point.mate, point.theme))
        phase = told.clean_phase(self.review, color)
        return _CLEAN_PHASES[phase].of(color, self.player) if phase else Sentence()

    def lesson(self, color: chess.Color) -> Sentence:
        if not (lesson := told.lesson(self.review, self.facts, color, self.end)):
            return Sentence()
        links = (game_move(self.review.game, ply) for ply in sorted(lesson.plies[:_MOST_MOVES_NAMED]))
        moves = Sentence(tuple(part for link in links for part in (", ", link))[1:])
        return _LESSON.of(color, self.player, moves=moves, advice=lesson_advice(lesson))

    def _error(self, error: Verdict, voices: _Voices) -> Sentence:
        fault = fault_sentence(self.review, error.ply, self.facts[error.ply], self.player)
        run = run_text(self.review, error.ply) if self.player in (None, error.color) else ""
        return joined([self._of_move(error, voices), fault, run])

    def _of_move(self, verdict: Verdict, voices: _Voices, **fields: object) -> Sentence:
        return voices.of(verdict.color, self.player, move=game_move(self.review.game, verdict.ply), **fields)


def _draw_by_rule(board: chess.Board) -> str:
    if board.is_stalemate():
        return _("The game was drawn by stalemate after {move}.")
    if board.is_insufficient_material():
        return _("The game was drawn after {move}, with too little material left to mate.")
    if board.halfmove_clock >= 100:
        return _("The game was drawn by the fifty-move rule after {move}.")
    return _("The game was drawn by repetition after {move}.")
