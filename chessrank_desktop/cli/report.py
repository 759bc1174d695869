"""chessrank report"""

import argparse
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from chessrank_desktop.app.games.encoding import choose_encoding
from chessrank_desktop.app.players import names_among, own_names
from chessrank_desktop.app.report.batch import GivenGames, gather
from chessrank_desktop.app.report.model import ReportModel, ReportOrder
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.players import split_names
from chessrank_desktop.cli.console import say, say_json, warn
from chessrank_desktop.cli.fetch import fetched
from chessrank_desktop.cli.flags import (
    UsageError,
    add_encoding,
    add_force,
    add_json,
    add_online,
    add_player,
    add_searching,
    date,
)
from chessrank_desktop.cli.services import CommandServices, show_status
from chessrank_desktop.library.games import saved_games
from chessrank_desktop.pgn.output import Output
from chessrank_desktop.pgn.reader import scan_files, scan_text
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.pgn.tags import Speed
from chessrank_desktop.report.export.data import report_csv, report_json
from chessrank_desktop.report.export.text import report_text
from chessrank_desktop.report.export.web_page import report_html
from chessrank_desktop.report.selection import Selection
from chessrank_desktop.system.atomic import guard_outputs
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE", help=_("a PGN file, zipped or not"))
    add_player(parser, _("several spellings as 'A; B'; without it, the most frequent name"))
    parser.add_argument("--library", action="store_true", help=_("take the games in the library too"))
    parser.add_argument("--color", choices=("white", "black"), help=_("only the games with this colour"))
    parser.add_argument("--since", type=date, metavar="DATE", help=_("such as 2026-03-31, 2026-03 or 2026"))
    parser.add_argument("--until", type=partial(date, last=True), metavar="DATE", help=_("up to and including it"))
    parser.add_argument(
        "--time-control", action="append", choices=[speed.value for speed in Speed], help=_("may be repeated")
    )
    parser.add_argument("--html", type=Path, metavar="OUT", help=_("write a web page to share"))
    parser.add_argument("--csv", type=Path, metavar="OUT", help=_("write a row for each game"))
    add_force(parser)
    add_encoding(parser)
    add_json(parser)
    add_searching(parser)
    add_online(parser)


def run(options: argparse.Namespace) -> None:
    if not (options.files or options.library or options.site):
        raise UsageError(_("give a FILE, --library or --site"))
    if options.library and options.no_cache:
        raise UsageError(_("--library and --no-cache cannot go together"))
    if options.site and not split_names(options.player):
        raise UsageError(_("--site needs --player, the user name on that site"))
    guard_outputs((options.html, options.csv), options.files)
    page = options.html and Output(options.html, ".html", force=options.force)
    table = options.csv and Output(options.csv, ".csv", force=options.force)
    with closing(CommandServices(options, stored=not options.no_cache)) as services:
        services.engines.start()
        show_status(model := ReportModel(services))
        model.games, selection = gather(Task(), lambda _warn: _games(options, services)), _selection(options)
        if not selection.names:
            _say_whose(model.games, services.settings)
        model.make(ReportOrder(selection, search=True))
    report = model.report
    assert report is not None
    if page:
        page.write(report_html(report, services.familiar))
    if table:
        table.write(report_csv(report))
    if options.json:
        say_json(report_json(report))
    else:
        say(report_text(report))


def _games(options: argparse.Namespace, services: Services) -> Iterator[RawGame]:
    choose_encoding(services.database, options.files, options.encoding)
    if options.files:
        yield from scan_files(options.files, warn, options.encoding)
    if options.library:
        yield from saved_games(services.database)
    if options.site:
        text, error = fetched(split_names(options.player)[0], options, services.settings)
        if error:
            warn(str(error))
        yield from scan_text(text, warn)


def _selection(options: argparse.Namespace) -> Selection:
    color = options.color == "white" if options.color else None
    speeds = frozenset(map(Speed, options.time_control or ()))
    return Selection(tuple(split_names(options.player)), color, options.since, options.until, speeds)


def _say_whose(games: GivenGames, settings: Settings) -> None:
    """The page shows this name in its form."""
    names = names_among(games.players, settings)
    if not names:
        raise ChessRankError(_("The games name no player.") if games.games else _("The library has no games yet."))
    if names[0] not in own_names(settings):
        warn(_("Reporting on {name}, the most frequent name. Choose another with --player.").format(name=names[0]))
