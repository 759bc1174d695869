"""The commands and their flags. Released ones never change."""

import argparse
import datetime
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from chessrank_desktop import __version__
from chessrank_desktop.base.dates import typed_date
from chessrank_desktop.base.settings import MAX_DEPTH, MAX_WORKERS

_PACES = ("bullet", "blitz", "rapid", "classical", "daily", "unknown")


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most:,}")
        return int(text)

    return read


def _date(text: str, *, last: bool = False) -> datetime.date:
    try:
        return typed_date(text, last=last)
    except ValueError:
        raise argparse.ArgumentTypeError("must be a date such as 2026-03-31") from None


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="chessrank",
        usage="chessrank [FILE]\n       chessrank COMMAND ...",
        description="Reviews chess games. Without a command it opens the window, and reviews FILE at once.",
    )
    parser.add_argument("--version", action="version", version=f"ChessRank Desktop {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="chessrank")

    def command(name: str, about: str, *groups: Callable[[argparse.ArgumentParser], None]) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about)
        sub.set_defaults(module=name)
        for add in groups:
            add(sub)
        return sub

    command("games", "list the games in a file", _file, _json)
    command("review", "review every game in a file", _file, _json, _searching, _review)
    command("score", "score moves with evaluations made elsewhere", _score)
    command("deeper", "search one position deeply, and consult the tablebases", _deeper, _json, _searching)
    command("report", "report on one player's games", _report, _json, _searching, _online)
    command("fetch", "download a player's games, or one Lichess game", _fetch, _online)
    command("openings", "say what the stored opening evaluations hold, or import deeper ones", _openings, _json)
    command("install", "download Stockfish or Syzygy tables", _install)
    if argv and (argv[0] in commands.choices or argv[0] in ("-h", "--help", "--version")):
        options = parser.parse_args(argv)
        if options.module == "report":
            _check_report(commands.choices["report"], options)
        if options.module == "openings" and options.source and not options.action:
            commands.choices["openings"].error("a source goes with import")
        return options
    window = argparse.ArgumentParser(prog="chessrank", usage=parser.usage)
    window.add_argument("file", nargs="?", type=Path)
    _engine(window)
    window.set_defaults(module="window")
    if argv and argv[0].isalpha() and not Path(argv[0]).exists():
        parser.error(f"{argv[0]} is neither a file nor one of the commands: {', '.join(commands.choices)}")
    return window.parse_args(argv)


def _check_report(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    if not (options.files or options.library or options.site):
        parser.error("give a FILE, --library or --site")
    if options.library and options.no_cache:
        parser.error("--library and --no-cache cannot go together")
    if options.site and not options.player:
        parser.error("--site needs --player, the user name on that site")


def _file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="PGN, plain or packed; - is standard input")


def _json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, one object a line")


def _engine(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--engine", metavar="COMMAND", help="a UCI engine, with any arguments")
    parser.add_argument("--depth", type=_whole(1, MAX_DEPTH), metavar="N", help="the depth of each search")
    parser.add_argument("--workers", type=_whole(1, MAX_WORKERS), metavar="N", help="how many cores to use")


def _searching(parser: argparse.ArgumentParser) -> None:
    _engine(parser)
    parser.add_argument("--no-cache", action="store_true", help="neither read nor write the library")


def _online(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--site", choices=("lichess", "chesscom"), help="where to download the games from")
    parser.add_argument("--max", type=_whole(1, 100_000), default=50, metavar="N", help="the latest N games (50)")
    parser.add_argument("--contact", help="your e-mail address or user name, which chess.com asks for")


def _review(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", type=_whole(1, 10**9), metavar="N", help="only game N, from 1")
    parser.add_argument("--lines", type=int, choices=(1, 2), default=2, help="1 is twice as fast, and gives no Great")
    parser.add_argument("--pgn", type=Path, metavar="OUT", help="write the annotated games to OUT")


def _score(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE", help="JSON Lines; standard input without it")
    parser.add_argument("--json", action="store_true", help=argparse.SUPPRESS)


def _deeper(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("fen", nargs="+", metavar="FEN", help="the position")
    parser.add_argument("--lines", type=_whole(1, 10), metavar="N", help="how many lines (3)")
    parser.add_argument("--syzygy", metavar="FOLDER", help="where the Syzygy tables are")
    parser.add_argument("--online", action="store_true", help="ask Lichess's tablebase where no table is on disk")


def _report(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE", help="PGN, plain or packed")
    parser.add_argument("--player", action="append", metavar="NAME", help="may be repeated; else the most frequent")
    parser.add_argument("--library", action="store_true", help="take the games in the library too")
    parser.add_argument("--color", choices=("white", "black"), help="only the games with this colour")
    parser.add_argument("--since", type=_date, metavar="DATE", help="such as 2026-03-31, 2026-03 or 2026")
    parser.add_argument("--until", type=partial(_date, last=True), metavar="DATE", help="up to and including it")
    parser.add_argument("--time-control", action="append", choices=_PACES, help="may be repeated")
    parser.add_argument("--html", type=Path, metavar="OUT", help="write one self-contained page")
    parser.add_argument("--csv", type=Path, metavar="OUT", help="write a row for each game")


def _fetch(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("who", metavar="NAME|LINK", help="a user name (on Lichess unless --site says otherwise)")
    parser.add_argument("--out", "-o", type=Path, metavar="OUT", help="write the PGN here, not to standard output")


def _openings(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=("import",))
    parser.add_argument("source", nargs="?", metavar="FILE|URL", help="Lichess's evaluation dump; its site without it")
    parser.add_argument("--into", type=Path, metavar="FILE", help="deepen this file, not your own copy")


def _install(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", choices=("stockfish", "syzygy"))
    parser.add_argument("--pieces", type=int, choices=(4, 5), default=4, help="tables for up to 4 (4 MB) or 5 (1 GB)")
