"""chessrank review"""

import argparse
from contextlib import nullcontext
from pathlib import Path

import chessrank_desktop.app.work.plain_imports  # noqa: F401 - ahead of the others, which it speeds up
from chessrank_desktop.cli.flags import (
    UsageError,
    add_file,
    add_force,
    add_human,
    add_json,
    add_player,
    add_searching,
    whole,
)
from chessrank_desktop.cli.main import leaving_on_interrupt
from chessrank_desktop.engine.launch import head_start, is_new
from chessrank_desktop.system.language import _
from chessrank_desktop.system.machine import loading
from chessrank_desktop.system.settings import load_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    add_json(parser)
    add_searching(parser)
    parser.add_argument("--game", type=whole(1, 10**9), metavar="N", help=_("only game N, from 1"))
    add_player(parser, _("take this player's side"))
    parser.add_argument(
        "--lines", type=int, choices=(1, 2), default=2, help=_("1 is twice as fast, and gives no Great")
    )
    parser.add_argument("--pgn", type=Path, metavar="OUT", help=_("write the annotated games to OUT; - prints them"))
    parser.add_argument("--html", type=Path, metavar="OUT", help=_("write one game to OUT, as a page to share"))
    parser.add_argument("--all-moves", action="store_true", help=_("comment on every move, not only the notable ones"))
    add_force(parser)
    add_human(parser)


def run(options: argparse.Namespace) -> None:
    if options.json and str(options.pgn) == "-":
        raise UsageError(_("--json and --pgn - would both be printed. Choose one."))
    settings = load_settings(options.profile)[0]
    engines = head_start(options.engine or settings.engine_command, options.workers or settings.workers)
    with engines if options.no_cache or is_new(options.file) else nullcontext():
        with leaving_on_interrupt(), loading():
            from chessrank_desktop.cli.review_input import review_file
        review_file(options)
