"""chessrank score"""

import argparse
from typing import IO

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.inputs import is_stdin, open_input
from chessrank_desktop.cli.console import say_json
from chessrank_desktop.cli.score_input import read_scored
from chessrank_desktop.games.decode import text_blocks
from chessrank_desktop.output.review_json import review_json
from chessrank_desktop.review.verdicts import score_game


def run(options: argparse.Namespace) -> None:
    source = options.file or "-"
    try:
        opened = open_input(source)
    except OSError as error:
        if is_stdin(source):
            raise ChessRankError("Standard input is closed. Name a file to score.") from error
        raise ChessRankError(f"Cannot read {source}: {error.strerror or error}.") from error
    with opened as file:
        _score(file)


def _score(file: IO[bytes]) -> None:
    """Each game is answered as soon as its line is complete. Windows shells save pipes as UTF-16."""
    number, rest = 0, ""
    for block in text_blocks(file):
        *lines, rest = (rest + block).split("\n")
        for line in lines:
            number += 1
            _answer(number, line)
    _answer(number + 1, rest)


def _answer(number: int, line: str) -> None:
    if line.strip():
        try:
            game, positions, lines, engine = read_scored(line)
        except ChessRankError as error:
            raise ChessRankError(f"Line {number}: {error}") from error
        say_json(review_json(score_game(game, positions, lines), engine))
