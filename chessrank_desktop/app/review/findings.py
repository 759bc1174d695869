"""All that the engines and the models find out about the current game, and when each is asked."""

from functools import partial

from chess.pgn import GameNode

from chessrank_desktop.app.board.state import State
from chessrank_desktop.app.repertoire.preparation import Preparation
from chessrank_desktop.app.review.analyst import Analyst
from chessrank_desktop.app.review.checks import Checks
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.review.findability import Findability
from chessrank_desktop.app.review.game_review import GameReview
from chessrank_desktop.app.review.reviewed_game import ReviewedGame
from chessrank_desktop.app.review.tries import Tries
from chessrank_desktop.app.review.visits import Visits
from chessrank_desktop.app.services import Services
from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.scoring.review import Review, Verdict
from chessrank_desktop.system.language import _


class Findings(State):
    def __init__(self, services: Services, current: CurrentGame) -> None:
        self._services, self._current = services, current
        self._watched = False
        self.review = GameReview(services, current)
        self.checks = Checks(services)
        self.human = Findability(services)
        self.tries = Tries(services, current, self.review)
        self.analyst = Analyst(services)
        self.visits = Visits(services, current)
        self.preparation = Preparation(services, current)
        self.follow(self.review, self.checks, self.human, self.tries, self.analyst, self.visits, self.preparation)
        current.opened.connect(self._on_opened)
        current.line_changed.connect(self._review_afresh)
        current.moved.connect(self._look_at_cursor)
        current.players_changed.connect(self._ask_human_model)
        self.review.finished.connect(self._on_reviewed)
        self.checks.finished.connect(lambda: self.review.keep(self.checks.doubtful))
        services.method_changed.connect(self._search_again)
        services.human_changed.connect(self._ask_human_model)

    @property
    def withheld(self) -> bool:
        """Whether a scoresheet is being entered by a player who wants to guess first."""
        return self._current.is_scoresheet and not self.analyst.own and self._services.settings.guess_first

    @property
    def shown(self) -> ReviewedGame | None:
        """The one that judges the move shown."""
        node = self._current.game.cursor
        return self.review.latest if self.is_played(node) else self.tries.judged.get(node)

    @property
    def shown_review(self) -> Review | None:
        return self.shown.review if self.shown else None

    @property
    def verdict(self) -> Verdict | None:
        review, plies = self.shown_review, len(self.analyst.line.moves)
        return review.verdicts[plies - 1] if review and plies else None

    @property
    def evaluation(self) -> Evaluation | None:
        """The deepest that is known of the position shown."""
        review = self.shown_review
        return self.analyst.deepest(review.positions[len(self.analyst.line.moves)] if review else None)

    def is_played(self, node: GameNode) -> bool:
        return not self._current.game.entering and self._current.game.position(node) is not None

    def watch(self, watched: bool) -> None:
        """While the player sees the engine, what the review does not cover is searched as it is shown."""
        self._watched = watched
        self._look_at_cursor()

    def _look_at_cursor(self) -> None:
        game, shown = self._current.game, self._watched and not self.withheld
        self.analyst.move_to(game.line(game.cursor), live=shown and not self.is_played(game.cursor))
        if shown:
            self.tries.want(game.cursor, alone=self.analyst.own is not None)
            self.visits.want(game.cursor)

    def _on_opened(self) -> None:
        self._watched = False  # Until the game has its mode.
        self.analyst.forget()
        self.tries.load()
        self.visits.sentences = {}
        self._review_afresh(use_ahead=True)

    def _review_afresh(self, *, any_engine: bool = True, use_ahead: bool = False) -> None:
        self._services.notice("earlier engine")
        self.checks.load(None)
        self.human.load(None, {}, None)
        self.review.restart(any_engine=any_engine, use_ahead=use_ahead)
        self._look_at_cursor()

    def _search_again(self, *, any_engine: bool = True) -> None:
        self.tries.forget()  # They were measured against the review that this replaces.
        self._review_afresh(any_engine=any_engine)

    def _on_reviewed(self) -> None:
        assert self.review.latest is not None
        self.checks.load(self.review.scored)
        self._ask_human_model()
        if self.review.by_earlier_engine:
            text = _("This review was made with {engine}.").format(engine=self.review.latest.analysis.engine)
            again = partial(self._search_again, any_engine=False)
            self._services.notice("earlier engine", [text], {_("Review again with the engine you have now"): again})
        else:
            self.review.keep()

    def _ask_human_model(self) -> None:
        review = self.review.scored if self.review.complete else None
        self.human.load(review, self._current.record.tags, self._current.side)
