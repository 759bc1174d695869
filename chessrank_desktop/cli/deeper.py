"""chessrank deeper"""

import argparse
import contextlib

from chessrank_desktop.app.work.engines import Engines
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.progress import ignore_progress
from chessrank_desktop.cli.console import say, say_json, status, user_settings, warn
from chessrank_desktop.cli.flags import add_json, add_searching, whole
from chessrank_desktop.coach.export.review_json import deeper_json
from chessrank_desktop.deeper.lookup import look_up
from chessrank_desktop.deeper.search import DEPTH, LINES, Question
from chessrank_desktop.deeper.words import move_progress, move_result, table_verdict
from chessrank_desktop.pgn.fen import read_fen
from chessrank_desktop.review import terms
from chessrank_desktop.review.reviewer import ReviewOptions
from chessrank_desktop.system.language import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("fen", nargs="+", metavar="FEN", help=_("the position"))
    parser.add_argument("--lines", type=whole(1, 10), metavar="N", help=_("how many lines (3)"))
    parser.add_argument("--syzygy", metavar="FOLDER", help=_("where the endgame tables (Syzygy) are"))
    parser.add_argument("--online", action="store_true", help=_("ask Lichess about endings that your tables lack"))
    add_json(parser)
    add_searching(parser)


def run(options: argparse.Namespace) -> None:
    settings = user_settings()
    board = read_fen(" ".join(options.fen))
    position = MoveList((), board.fen(), board.chess960)
    online = options.online or settings.online_tablebase
    lookup = look_up(position, options.syzygy or settings.syzygy_folder, online, ignore_progress)
    if lookup.fault:
        warn(str(lookup.fault))
    question = Question(position, options.depth or DEPTH, options.lines or LINES)
    evaluation = _search(question, options.engine or settings.engine_command, options.workers or 1)
    if options.json:
        say_json(deeper_json(board, evaluation, lookup.answer))
        return
    say(_("Depth {depth}").format(depth=evaluation.depth))
    for line in evaluation.lines:
        say(f"{terms.score_text(line.score):>7}  {' '.join(terms.line_words(board, line.pv[:14]))}")
    if lookup.answer:
        say("\n" + _("With perfect play: {verdict}").format(verdict=table_verdict(lookup.answer)))
        for entry in lookup.answer.moves:
            say(f"{terms.san(board, entry.move):>7}  {move_result(entry):4}  {move_progress(entry)}".rstrip())


def _search(question: Question, engine: str, threads: int) -> Evaluation:
    with contextlib.closing(Engines(ReviewOptions(engine), None, warn, deep_threads=threads)) as engines:
        for answer in engines.search(Task(), question):
            assert answer.evaluation is not None
            evaluation = answer.evaluation
            status(_("Depth {reached} of {depth}").format(reached=evaluation.depth, depth=question.depth))
    return evaluation
