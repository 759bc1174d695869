"""The flags that several commands share."""

import argparse
import datetime
from collections.abc import Callable
from pathlib import Path
from typing import Any

from chessrank_desktop.base.dates import typed_date
from chessrank_desktop.pgn.decode import is_encoding
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import MAX_DEPTH, MAX_RATING, MAX_WORKERS


class UsageError(Exception):
    """Flags that do not go together. It ends the command as a wrong flag does."""


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or len(text) > len(str(most)) + 9 or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(
                _("must be a whole number from {least} to {most:,}").format(least=least, most=most)
            )
        return int(text)

    return read


def date(text: str, *, last: bool = False) -> datetime.date:
    try:
        return typed_date(text, last=last)
    except ValueError:
        raise argparse.ArgumentTypeError(_("must be a date such as 2026-03-31")) from None


def add_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=_("a PGN file, zipped or not; - is standard input"))
    add_encoding(parser)


def add_encoding(parser: argparse.ArgumentParser) -> None:
    def known(name: str) -> str:
        if name and not is_encoding(name):
            raise argparse.ArgumentTypeError(_("must name an encoding, such as windows-1250"))
        return name

    about = _("for a file that is not UTF-8, such as windows-1250")
    parser.add_argument("--encoding", type=known, default="", metavar="NAME", help=about)


def add_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help=_("replace OUT even if what it holds would be lost"))


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print JSON, one object a line"))


def add_engine(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--engine", metavar="COMMAND", help=_("a UCI engine, with any arguments"))
    parser.add_argument("--depth", type=whole(1, MAX_DEPTH), metavar="N", help=_("how far ahead the engine looks"))
    parser.add_argument("--workers", type=whole(1, MAX_WORKERS), metavar="N", help=_("how many cores to use"))


def engine_flags(options: argparse.Namespace) -> dict[str, Any]:
    """Those of `add_engine` that were given."""
    return {name: value for name in ("engine", "depth", "workers") if (value := vars(options).get(name))}


def add_searching(parser: argparse.ArgumentParser) -> None:
    add_engine(parser)
    parser.add_argument("--no-cache", action="store_true", help=_("neither read nor write the library"))


def add_human(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--human", action="store_true", help=_("add how often people play each move, by Maia"))
    about = _("both players' Lichess rating; turns on --human")
    parser.add_argument("--rating", type=whole(1, MAX_RATING), metavar="N", help=about)


def add_online(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--site", choices=("lichess", "chesscom"), help=_("where to download the games from"))
    parser.add_argument("--max", type=whole(1, 100_000), default=50, metavar="N", help=_("the latest N games (50)"))
    parser.add_argument("--contact", help=_("your e-mail address or user name, which the sites ask for"))


def add_player(parser: argparse.ArgumentParser, about: str, *, required: bool = False) -> None:
    parser.add_argument("--player", action="append", default=[], required=required, metavar="NAME", help=about)
