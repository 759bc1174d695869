"""chessrank deeper"""

import argparse

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.evaluation import Evaluation
from chessrank_desktop.base.fen import read_fen
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.progress import ignore_progress
from chessrank_desktop.cli.console import say, say_json, status, user_settings, warn
from chessrank_desktop.deeper.lookup import look_up
from chessrank_desktop.deeper.search import DEPTH, LINES, Answer, DeepSearcher, Question
from chessrank_desktop.output.review_json import deeper_json
from chessrank_desktop.review.blocking import application, wait_until
from chessrank_desktop.wording import terms
from chessrank_desktop.wording.deeper import move_result, table_verdict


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
    say(f"Depth {evaluation.depth}")
    for line in evaluation.lines:
        say(f"{terms.score_text(line.score):>7}  {' '.join(terms.line_words(board, line.pv[:14]))}")
    if lookup.answer:
        say(f"\nTablebase: {table_verdict(lookup.answer)}")
        for entry in lookup.answer.moves:
            say(f"{terms.san(board, entry.move):>7}  {move_result(entry)}")


def _search(question: Question, engine: str, threads: int) -> Evaluation:
    application()
    searcher = DeepSearcher(engine, threads)
    ends: list[Evaluation | ChessRankError] = []

    def on_answer(answer: Answer) -> None:
        assert answer.evaluation is not None
        status(f"Depth {answer.evaluation.depth} of {question.depth}")
        ends.extend([answer.evaluation] if answer.done else [])

    searcher.answered.connect(on_answer)
    searcher.failed.connect(lambda _, error: ends.append(error))
    try:
        searcher.ask(question)
        wait_until(lambda: bool(ends))
    finally:
        searcher.close()
    if isinstance(ends[0], ChessRankError):
        raise ends[0]
    return ends[0]
