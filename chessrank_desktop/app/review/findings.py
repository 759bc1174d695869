"""All that the engines and the models find out about the current game, and when each is asked."""

from functools import partial

from chessrank_desktop.app.model import State
from chessrank_desktop.app.repertoire.preparation import Preparation
from chessrank_desktop.app.review.analyst import Analyst
from chessrank_desktop.app.review.checks import Checks
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.findability import Findability
from chessrank_desktop.app.review.game_review import GameReview
from chessrank_desktop.app.review.reviewed_game import ReviewedGame
from chessrank_desktop.app.review.tries import Tries
from chessrank_desktop.app.review.visits import Visits
from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.system.language import _


class ShownPosition(State):
    """What the review, the tried moves and the longer searches say of the position on the board."""

    def __init__(self, current: CurrentGame, review: GameReview, tries: Tries, visits: Visits) -> None:
        self._current, self._review, self._tries, self._visits = current, review, tries, visits
        self.watched = False
        self.analyst = Analyst(current.services)
        self.follow(review, tries, self.analyst)
        current.moved.connect(self.look)

    @property
    def withheld(self) -> bool:
        """Whether a scoresheet is being entered by a player who wants to guess first."""
        return self._current.is_scoresheet and not self.analyst.own and self._current.services.settings.guess_first

    @property
    def is_played(self) -> bool:
        game = self._current.game
        return not game.entering and game.position(game.cursor) is not None

    @property
    def reviewed(self) -> ReviewedGame | None:
        """The one that judges the move shown."""
        return self._review.latest if self.is_played else self._tries.judged.get(self._current.game.cursor)

    @property
    def review(self) -> Review | None:
        return self.reviewed.review if self.reviewed else None

    @property
    def verdict(self) -> Verdict | None:
        review, plies = self.review, len(self.analyst.line.moves)
        return review.verdicts[plies - 1] if review and plies else None

    @property
    def evaluation(self) -> Evaluation | None:
        """The deepest that is known."""
        review = self.review
        return self.analyst.deepest(review.positions[len(self.analyst.line.moves)] if review else None)

    def watch(self, watched: bool) -> None:
        """While the player sees the engine, what the review does not cover is searched as it is shown."""
        self.watched = watched
        self.look()

    def look(self) -> None:
        game, shown = self._current.game, self.watched and not self.withheld
        self.analyst.move_to(game.line(game.cursor), live=shown and not self.is_played)
        if shown:
            self._tries.want(game.cursor, alone=self.analyst.own is not None)
            self._visits.want(game.cursor)


class Findings(State):
    def __init__(self, current: CurrentGame) -> None:
        services = self._services = current.services
        self._current = current
        self.review = GameReview(current)
        self.checks = Checks(services)
        self.human = Findability(services)
        self.tries = Tries(current, self.review)
        self.visits = Visits(current)
        self.preparation = Preparation(current)
        self.shown = ShownPosition(current, self.review, self.tries, self.visits)
        self.follow(self.shown, self.checks, self.human, self.visits, self.preparation)
        current.opened.connect(self._on_opened)
        current.line_changed.connect(self._review_afresh)
        current.players_changed.connect(self._ask_human_model)
        self.review.finished.connect(self._on_reviewed)
        self.checks.finished.connect(lambda: self.review.keep(self.checks.doubtful))
        services.method_changed.connect(self._search_again)
        services.human_changed.connect(self._ask_human_model)

    def _on_opened(self) -> None:
        self.shown.watched = False  # Until the game has its mode.
        self.shown.analyst.forget()
        self.tries.restore()
        self.visits.sentences = {}
        self._review_afresh(use_ahead=True)

    def _review_afresh(self, *, any_engine: bool = True, use_ahead: bool = False) -> None:
        self._services.notice("earlier engine")
        self.checks.restore(None)
        self.human.look_at(None, {}, None)
        self.review.restart(any_engine=any_engine, use_ahead=use_ahead)
        self.shown.look()

    def _search_again(self, *, any_engine: bool = True) -> None:
        self.tries.forget()  # They were measured against the review that this replaces.
        self._review_afresh(any_engine=any_engine)

    def _on_reviewed(self) -> None:
        assert self.review.latest is not None
        self.checks.restore(self.review.scored)
        self._ask_human_model()
        if self.review.by_earlier_engine:
            text = _("This review was made with {engine}.").format(engine=self.review.latest.analysis.engine)
            again = partial(self._search_again, any_engine=False)
            self._services.notice("earlier engine", [text], {_("Review again with the engine you have now"): again})
        else:
            self.review.keep()

    def _ask_human_model(self) -> None:
        review = self.review.scored if self.review.complete else None
        self.human.look_at(review, self._current.record.tags, self._current.side)
