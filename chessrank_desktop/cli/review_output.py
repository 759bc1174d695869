"""What `chessrank review` prints, writes and keeps of each game that the engines have searched."""

import argparse
import contextlib
from collections.abc import Iterable
from functools import partial

import chess

from chessrank_desktop.app.library.deriving import GameToReview
from chessrank_desktop.app.library.reviewing import keep_review
from chessrank_desktop.app.players import own_names, side_of
from chessrank_desktop.app.repertoire.saved import load_repertoire
from chessrank_desktop.app.review.findability import check_likely_moves
from chessrank_desktop.app.review.reviewed_game import with_answers
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.players import split_names
from chessrank_desktop.cli.console import say, say_json, warn
from chessrank_desktop.cli.games import heading
from chessrank_desktop.cli.human import HumanModel
from chessrank_desktop.coach.export.annotated import annotated_pgn
from chessrank_desktop.coach.export.review_json import Json, review_json, with_human
from chessrank_desktop.coach.export.review_text import review_text
from chessrank_desktop.coach.ranking import all_facts
from chessrank_desktop.coach.words.story import story
from chessrank_desktop.human.findability import Checked
from chessrank_desktop.human.view import HumanView
from chessrank_desktop.human.words import NO_CHESS960, level_note, refined_sentence, remarks
from chessrank_desktop.library.games import add_game, saved_game
from chessrank_desktop.pgn.game import Game, text_digest
from chessrank_desktop.pgn.marks import ExportMark, with_mark
from chessrank_desktop.pgn.output import Output
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.pgn.tree import read_game
from chessrank_desktop.repertoire.lines import Departure
from chessrank_desktop.repertoire.words import departure_sentence
from chessrank_desktop.review import terms
from chessrank_desktop.review.analysis import Analysis
from chessrank_desktop.review.verdicts import review_of
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.language import _


def write_reviews(
    searched: Iterable[tuple[Game, Analysis]],
    options: argparse.Namespace,
    services: Services,
    human: HumanModel | None,
    page: Output | None,
    output: Output | None,
) -> None:
    """`page` and `output` are the files of `--html` and `--pgn`."""
    annotated: list[str] = []
    for game, analysis in searched:
        written = _Writer(game, analysis, options, services)
        if page:
            page.write(written.page())
        if output:
            annotated.append(written.pgn())
        if options.pgn and not output:
            say(written.pgn())
        elif options.html and not page:
            say(written.page())
        else:
            # The file is still wanted when nobody reads the output any more.
            with contextlib.suppress(*[BrokenPipeError] if output else []):
                say_json(written.json(human)) if options.json else say(written.text(human))
        keep_review(Task(), services, GameToReview(RawGame(game.number, game.text, game.source)), analysis)
    if output:
        output.write("\n".join(annotated))


class _Writer:
    """One game's review, in each form."""

    def __init__(self, game: Game, analysis: Analysis, options: argparse.Namespace, services: Services) -> None:
        self._services, settings = services, services.settings
        self._game, self._review, self._engine = game, review_of(analysis), analysis.engine
        self._answers = with_answers(Task(), services, analysis, self._review).answers
        self._familiar, self._every_move = settings.familiar_names, options.all_moves or settings.comment_every_move
        asked = split_names(options.player)
        self._side = side_of(game.tags, asked or own_names(settings))
        if asked and self._side is None:
            text = _("Game {number} is {white} against {black}, so --player picks no side.")
            warn(text.format(number=game.number, white=game.player(chess.WHITE), black=game.player(chess.BLACK)))

    def json(self, human: HumanModel | None) -> Json:
        game, review = self._game, self._review
        about = {"number": game.number, "tags": dict(game.tags), "result": game.result}
        plain = review_json(review, self._engine, self._answers, game, self._side) | about
        plain["repertoire"] = (left := self._departure()) and {
            "ply": left.ply,
            "left_by": ("player" if left.by_player else "opponent") if left.expected else None,
            "expected": [move.uci() for move in left.expected],
        }
        return with_human(plain, review, *self._opinion(human), self._side) if human else plain

    def text(self, human: HumanModel | None) -> str:
        game, review, side, familiar = self._game, self._review, self._side, self._familiar
        lines: list[object] = [heading(game), review_text(review, familiar, self._answers, game.tags, side)]
        if side is not None:
            lines += story(game, review, all_facts(review, self._answers), side, familiar)
        if left := self._departure():
            lines.append(departure_sentence(game.moves, left))
        if human:
            lines.append(_human_text(review, *self._opinion(human)))
        return "".join(f"{line}\n" for line in lines)

    def pgn(self) -> str:
        annotate = partial(annotated_pgn, every_move=self._every_move, answers=self._answers, player=self._side)
        text = annotate(self._game, self._review, self._engine, self._familiar)
        return with_mark(text, ExportMark(text_digest(self._game.text)))

    def page(self) -> str:
        """With the notes that the library has on this game."""
        from chessrank_desktop.coach.export.game_html import game_html  # Jinja is slow to load.

        game, database = self._game, self._services.database
        if database.path and (game_id := add_game(database, game)) and (stored := saved_game(database, game_id)):
            kept = read_game(stored.text)
            game = kept if kept.moves == game.moves else game
        return game_html(game, self._review, all_facts(self._review, self._answers), self._side, self._familiar)

    def _departure(self) -> Departure | None:
        database, side = self._services.database, self._side
        if side is None or not database.path:
            return None
        return load_repertoire(database, side).departure(self._game.moves)

    def _opinion(self, human: HumanModel) -> tuple[HumanView, Checked]:
        view = human.view(self._review, self._game.tags, {})
        return view, check_likely_moves(Task(), self._services.engines, self._review, view)


def _human_text(review: Review, view: HumanView, checked: Checked) -> str:
    """Each side is addressed in turn."""
    if review.game.chess960:
        return NO_CHESS960
    lines = []
    for color in (chess.WHITE, chess.BLACK):
        lines.append(f"{terms.side(color)}: {level_note(view.levels[color])}")
        if ratings := view.refined_rating[color]:
            lines.append(f"  {refined_sentence(ratings)}")
        for verdict in review.moves_of(color):
            if said := remarks(review, view, verdict.ply, checked):
                lines.append(f"  {terms.numbered(verdict.outcome.board, verdict.outcome.move)}: {said}")
    return "\n".join(lines)
