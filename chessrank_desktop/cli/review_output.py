"""What `chessrank review` prints, writes and keeps of each game that the engines have searched."""

import argparse
import contextlib
from collections.abc import Iterable

import chess

from chessrank_desktop.app.library.reviewing import keep_review
from chessrank_desktop.app.players import own_names, side_of
from chessrank_desktop.app.repertoire.saved import load_repertoire
from chessrank_desktop.app.review.questions import with_answers
from chessrank_desktop.app.work.engines import Engines
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.players import split_names
from chessrank_desktop.cli.console import say, say_json, warn
from chessrank_desktop.cli.games import heading
from chessrank_desktop.cli.human import HumanModel
from chessrank_desktop.cli.human_review import human_opinion, human_text
from chessrank_desktop.coach.export.annotated import annotated_pgn
from chessrank_desktop.coach.export.review_json import Json, review_json, with_human
from chessrank_desktop.coach.export.review_text import review_text
from chessrank_desktop.coach.ranking import all_facts
from chessrank_desktop.coach.words.story import story
from chessrank_desktop.library.games import add_game, saved_game
from chessrank_desktop.pgn.game import Game, text_digest
from chessrank_desktop.pgn.marks import ExportMark, with_mark
from chessrank_desktop.pgn.output import Output
from chessrank_desktop.pgn.tree import read_game
from chessrank_desktop.repertoire.lines import Departure
from chessrank_desktop.repertoire.words import departure_sentence
from chessrank_desktop.review.analysis import Analysis
from chessrank_desktop.review.verdicts import review_of
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import Settings


def write_reviews(
    searched: Iterable[tuple[Game, Analysis]],
    options: argparse.Namespace,
    settings: Settings,
    engines: Engines,
    human: HumanModel | None,
    page: Output | None,
    output: Output | None,
) -> None:
    """`page` and `output` are the files of `--html` and `--pgn`."""
    task, maia = Task(), settings.maia_folder
    annotated: list[str] = []
    for game, plain in searched:
        analysis = with_answers(task, engines, plain, review_of(plain), maia, here=True)
        side = _side(game, options, settings)
        if page:
            page.write(_page(game, analysis, side, settings, engines))
        if output:
            annotated.append(_annotated(game, analysis, side, options, settings))
        if options.pgn and not output:
            say(_annotated(game, analysis, side, options, settings))
        elif options.html and not page:
            say(_page(game, analysis, side, settings, engines))
        else:
            # The file is still wanted when nobody reads the output any more.
            with contextlib.suppress(*[BrokenPipeError] if output else []):
                if options.json:
                    say_json(_json(game, analysis, side, human, engines))
                else:
                    say(_text(game, analysis, side, human, engines, settings.familiar_names))
        keep_review(task, engines, game, plain, maia=maia, here=True)
    if output:
        output.write("\n".join(annotated))


def _side(game: Game, options: argparse.Namespace, settings: Settings) -> chess.Color | None:
    asked = split_names(options.player or ())
    side = side_of(game.tags, asked or own_names(settings))
    if asked and side is None:
        text = _("Game {number} is {white} against {black}, so --player picks no side.")
        warn(text.format(number=game.number, white=game.player(chess.WHITE), black=game.player(chess.BLACK)))
    return side


def _departure(game: Game, side: chess.Color | None, engines: Engines) -> Departure | None:
    database = engines.database
    return load_repertoire(database, side).departure(game.moves) if database and side is not None else None


def _json(game: Game, analysis: Analysis, side: chess.Color | None, human: HumanModel | None, engines: Engines) -> Json:
    review, about = review_of(analysis), {"number": game.number, "tags": dict(game.tags), "result": game.result}
    plain = review_json(review, analysis.engine, analysis.answers, game, side) | about
    plain["repertoire"] = (left := _departure(game, side, engines)) and {
        "ply": left.ply,
        "left_by": ("player" if left.by_player else "opponent") if left.expected else None,
        "expected": [move.uci() for move in left.expected],
    }
    return with_human(plain, review, *human_opinion(human, game, review, engines), side) if human else plain


def _text(
    game: Game,
    analysis: Analysis,
    side: chess.Color | None,
    human: HumanModel | None,
    engines: Engines,
    familiar: bool,
) -> str:
    review = review_of(analysis)
    told = () if side is None else story(game, review, all_facts(review, analysis.answers), side, familiar)
    if left := _departure(game, side, engines):
        told = [*told, departure_sentence(game.moves, left)]
    text = "\n".join([heading(game), review_text(review, familiar, analysis.answers, game.tags, side), *map(str, told)])
    return f"{text}\n{human_text(review, *human_opinion(human, game, review, engines))}\n" if human else f"{text}\n"


def _annotated(
    game: Game, analysis: Analysis, side: chess.Color | None, options: argparse.Namespace, settings: Settings
) -> str:
    review, every_move = review_of(analysis), options.all_moves or settings.comment_every_move
    text = annotated_pgn(
        game,
        review,
        analysis.engine,
        settings.familiar_names,
        every_move=every_move,
        answers=analysis.answers,
        player=side,
    )
    return with_mark(text, ExportMark(text_digest(game.text)))


def _page(game: Game, analysis: Analysis, side: chess.Color | None, settings: Settings, engines: Engines) -> str:
    """With the notes that the library has on this game."""
    from chessrank_desktop.coach.export.game_html import game_html  # Jinja is slow to load.

    database, review = engines.database, review_of(analysis)
    if database and (game_id := add_game(database, game)) and (stored := saved_game(database, game_id)):
        game = read_game(stored.text) if read_game(stored.text).moves == game.moves else game
    return game_html(game, review, all_facts(review, analysis.answers), side, settings.familiar_names)
