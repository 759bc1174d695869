"""chessrank score"""

import argparse
from pathlib import Path
from typing import IO

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.cli.console import say_json, user_settings
from chessrank_desktop.cli.flags import add_human
from chessrank_desktop.cli.human import HumanModel, open_human
from chessrank_desktop.cli.score_input import read_scored
from chessrank_desktop.coach.export.review_json import review_json, with_human
from chessrank_desktop.human.findability import UNCHECKED
from chessrank_desktop.pgn.decode import text_blocks
from chessrank_desktop.review.verdicts import score_game
from chessrank_desktop.system.inputs import open_input, unreadable
from chessrank_desktop.system.language import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE", help=_("JSON Lines; standard input without it"))
    parser.add_argument("--json", action="store_true", help=argparse.SUPPRESS)
    add_human(parser)


def run(options: argparse.Namespace) -> None:
    human = open_human(options, user_settings(options.profile))
    source = options.file or "-"
    try:
        opened = open_input(source)
    except OSError as error:
        raise ChessRankError(unreadable(source, error)) from error
    with opened as file:
        _score(file, human)


def _score(file: IO[bytes], human: HumanModel | None) -> None:
    """Each game is answered as soon as its line is complete. Windows shells save pipes as UTF-16."""
    number, rest = 0, ""
    for block in text_blocks(file):
        *lines, rest = (rest + block).split("\n")
        for line in lines:
            number += 1
            _answer(number, line, human)
    _answer(number + 1, rest, human)


def _answer(number: int, line: str, human: HumanModel | None) -> None:
    if line.strip():
        try:
            given = read_scored(line, with_ratings=human is not None)
        except ChessRankError as error:
            raise ChessRankError(_("Line {number}: {fault}").format(number=number, fault=error)) from error
        review = score_game(given.game, given.positions, given.lines, engine=given.engine)
        plain = review_json(review, given.engine, given.answers)
        say_json(with_human(plain, review, human.view(review, {}, given.ratings), UNCHECKED) if human else plain)
