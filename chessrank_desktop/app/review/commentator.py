"""The board, the words and the move list's marks while a review is read."""

from dataclasses import replace
from functools import partial

import chess
from chess.pgn import ChildNode, GameNode

from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.app.board.view import Action, Mark, Speech
from chessrank_desktop.app.model import Memo, State
from chessrank_desktop.app.review.commentary import against_the_game, judged_scene, verdict_speech
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.findings import Findings
from chessrank_desktop.app.review.reviewed_game import ReviewedGame
from chessrank_desktop.base.sentence import joined
from chessrank_desktop.coach.words import reasons
from chessrank_desktop.deeper import words as deeper
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.pgn.identity import is_known
from chessrank_desktop.pgn.tree import prose_of
from chessrank_desktop.pgn.words import SPEEDS, against, date_text
from chessrank_desktop.review import terms
from chessrank_desktop.review import words as verdicts
from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.scoring.review import Verdict
from chessrank_desktop.system.language import _, ngettext, pgettext

_LONGEST_NAME = 60


class Commentator(State):
    def __init__(self, current: CurrentGame, findings: Findings) -> None:
        self._services, self._current, self._findings, self._shown = current.services, current, findings, findings.shown
        self._marks = Memo[dict[GameNode, Mark]]()
        self.follow(findings)

    @property
    def arrows_action(self) -> Action:
        shown = self._services.settings.arrows
        toggle = partial(self._services.change, arrows=not shown)
        return Action(_("Show the coach's arrows"), toggle, "A", checked=shown)

    def scene(self, speech: Speech) -> Scene:
        shown, game = self._shown, self._current.game
        scene, analyst, reviewed, verdict = game.scene, shown.analyst, shown.reviewed, shown.verdict
        if reviewed and verdict:
            scene = judged_scene(scene.board, reviewed, verdict, speech.text[0], self._current.side)
        arrows, squares = scene.arrows, scene.squares
        best = shown.evaluation.best.move if shown.evaluation else None
        engine = (Arrow.of(best, Ink.ENGINE),) if best else ()
        deeper = analyst.answer and analyst.answer.question.judge and not analyst.recalled
        if analyst.threat and analyst.threat.move:
            arrows, squares = (Arrow.of(analyst.threat.move, Ink.THREAT),), ()
        elif not self._services.settings.arrows:
            arrows, squares = (), ()
        elif deeper or not (arrows or shown.is_played or game.entering):
            arrows = engine
        return replace(scene, arrows=arrows + own_arrows(game.cursor), squares=squares)

    def speech(self, *, writing: bool) -> Speech:
        """While a note is being typed, its editor alone shows it."""
        return replace(self._coach_words(), note="" if writing else prose_of(self._current.game.cursor))

    def _coach_words(self) -> Speech:
        findings, shown, game = self._findings, self._shown, self._current.game
        node, reviewed, verdict = game.cursor, shown.reviewed, shown.verdict
        if not isinstance(node, ChildNode):
            return self._opening_words()
        board = game.board(node.parent)
        if not node.move:
            return Speech(_("White passes") if board.turn else _("Black passes"), (_("A pass is not judged."),))
        if not (reviewed and verdict):
            waiting = findings.review.running or not (shown.is_played or shown.withheld)
            text = _("The engine is looking at it…") if waiting else _("Not reviewed yet.")
            return Speech(terms.numbered(board, node.move), (text,))
        speech = verdict_speech(reviewed, verdict, self._services.familiar, self._current.side)
        if not shown.is_played:
            return replace(speech, text=(*speech.text, against_the_game(reviewed, verdict, findings.review.latest)))
        if (side := self._current.side) is not None:
            own = pgettext("whose move it was", "Your move")
            speech = replace(speech, caption=own if verdict.color == side else _("Your opponent's move"))
        human = findings.human.remarks(verdict.ply)
        prepared = findings.preparation.sentence(verdict.ply + 1)
        remarks = joined([human, *self._remarks(reviewed, verdict)])
        return replace(speech, text=(*speech.text, prepared), remarks=(remarks,))

    def marks(self) -> dict[GameNode, Mark]:
        findings, game = self._findings, self._current.game
        found = findings.review.latest, findings.tries.labels, findings.checks.found, findings.human.traps
        return self._marks.get((game.main_nodes, game.entering, self._current.times, *found), self._list_marks)

    def _list_marks(self) -> dict[GameNode, Mark]:
        findings, current = self._findings, self._current
        marks = {node: Mark(label) for node, label in findings.tries.labels.items()}
        judged = findings.review.scored.verdicts if findings.review.scored else ()
        for ply, node in enumerate(() if current.game.entering else current.game.main_nodes[1:]):
            verdict, time = judged[ply] if judged else None, current.times[ply]
            label, seconds = verdict.label if verdict else None, time.spent if time else None
            marks[node] = Mark(label, seconds, findings.checks.holds(ply), ply in findings.human.traps)
        return marks

    def _opening_words(self) -> Speech:
        findings, current = self._findings, self._current
        if current.game.entering:
            text = _("Play or type the moves of your game. They are saved as you go.")
            return Speech(_("Enter a game"), (text,))
        heading, occasion = _heading(current.record, current.side), _occasion(current.record)
        if not (story := findings.review.story):
            hint = _("Step with the arrow keys, or press N for the key moments. Move a piece to try a line.")
            busy = _("The coach is looking at this game. It will take a moment.") if findings.review.running else ""
            return Speech(heading, (busy or hint,), (hint,) * bool(busy), caption=occasion)
        praise, lead = joined(story.strengths), tuple(filter(None, [story.turning_point, story.lesson]))
        small = (story.result,) if lead else ()
        remarks = (*small, findings.preparation.sentence(0), self._checked())
        return Speech(heading, lead or (story.result, praise), remarks, caption=occasion, origin=current.game.main)

    def _checked(self) -> str:
        checks = self._findings.checks
        if not (checks.found and checks.complete):
            return ""
        text = ngettext(
            "After a longer think, the engine stands by {held} of its {count} verdict.",
            "After a longer think, the engine stands by {held} of its {count} verdicts.",
            len(checks.found),
        )
        return text.format(held=len(checks.found) - len(checks.doubtful), count=len(checks.found))

    def _remarks(self, reviewed: ReviewedGame, verdict: Verdict) -> list[str]:
        findings, current = self._findings, self._current
        ply, time = verdict.ply, current.times[verdict.ply]
        remarks = [verdicts.LAST_MOVE] if verdict.label is None else []
        if ply in findings.checks.found:
            remarks.append(deeper.second_opinion(verdict.merit, findings.checks.found[ply], self._services.familiar))
        if verdict.merit in ERRORS and time:
            remarks.append(reasons.pressure_text(time) or "")
        remarks += [
            reasons.slide_text(reviewed.review, each) for each in reviewed.moments if each.last_ply and each.ply == ply
        ]
        return [remark for remark in (*remarks, findings.visits.sentences.get(current.game.cursor, "")) if remark]


def own_arrows(node: GameNode) -> tuple[Arrow, ...]:
    return tuple(Arrow(each.tail, each.head, Ink(each.color)) for each in node.arrows())


def _heading(game: Game, side: chess.Color | None) -> str:
    if side is not None and is_known(game.player(not side)):
        return against(game.result, side, game.player(not side)[:_LONGEST_NAME])
    if any(is_known(game.player(color)) for color in chess.COLORS):
        return " – ".join(terms.player_name(game, color)[:_LONGEST_NAME] for color in chess.COLORS)
    return _("The game")


def _occasion(game: Game) -> str:
    """chess.com calls every game "Live Chess"."""
    event = game.tags.get("Event", "").strip("?. ")[:_LONGEST_NAME]
    parts = (SPEEDS.get(game.speed) if event == "Live Chess" else event, date_text(game.tags))
    return ", ".join(part for part in parts if part)
