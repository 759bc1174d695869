"""The games that `chessrank review` reads, and their searches."""

import argparse
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing

from chessrank_desktop.app.games.encoding import choose_encoding
from chessrank_desktop.app.work.engines import Engines
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.cli.console import status, warn
from chessrank_desktop.cli.human import open_human
from chessrank_desktop.cli.main import leaving_on_interrupt
from chessrank_desktop.cli.services import CommandServices
from chessrank_desktop.pgn.game import Game, GameError
from chessrank_desktop.pgn.output import GAMES, Output
from chessrank_desktop.pgn.reader import read_games, scan_file
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.review.analysis import Analysis, Request, ThreatSearch
from chessrank_desktop.system.atomic import guard_outputs
from chessrank_desktop.system.inputs import is_stdin
from chessrank_desktop.system.language import _
from chessrank_desktop.system.machine import loading


def review_file(options: argparse.Namespace) -> None:
    with closing(CommandServices(options, stored=not options.no_cache)) as services:
        engines, human = services.engines, open_human(options, services.settings)
        pgn_path, html_path = (None if is_stdin(path) else path for path in (options.pgn, options.html))
        guard_outputs([html_path], [options.file])
        guard_outputs([html_path, pgn_path])
        page = html_path and Output(html_path, ".html", force=options.force)
        engines.start()
        choose_encoding(services.database, [options.file], options.encoding)
        games: Iterable[Game] = read_games(_chosen(options), warn)
        output = pgn_path and Output(pgn_path, GAMES, force=options.force)
        if output and output.guarded:  # A refusal should come before the searches.
            games = list(games)
            output.check_games(game.text for game in games)
        searched = _searched(engines, games, options.lines)
        engines.method(Task())  # The coach loads while the engines search, and would hold up their first orders.
        with leaving_on_interrupt(), loading():
            from chessrank_desktop.cli.review_output import write_reviews
        engines.warm_up()
        write_reviews(searched, options, services, human, page, output)


def _searched(engines: Engines, games: Iterable[Game], lines: int) -> Iterator[tuple[Game, Analysis]]:
    """The first games' searches begin at once."""
    under_way: deque[Game] = deque()

    def requests() -> Iterator[Request]:
        for game in games:
            under_way.append(game)
            yield Request(game.moves, lines, watched=False, threats=ThreatSearch.YES)

    def show_progress(analysis: Analysis) -> None:
        text = _("Game {number}: {done} of {total} searches")
        status(text.format(number=under_way[0].number, done=analysis.done, total=analysis.total))

    return ((under_way.popleft(), analysis) for analysis in engines.review_each(Task(), requests(), show_progress))


def _chosen(options: argparse.Namespace) -> Iterator[RawGame]:
    count = 0
    for count, raw in enumerate(scan_file(options.file, warn, options.encoding), 1):
        if options.html and not options.game and count > 1:
            raise GameError(_("A page holds one game, and the file has several. Choose one with --game."))
        if options.game in (None, count):
            yield raw
        if options.game == count:
            return
    if options.game:
        raise GameError(_("There is no game {number}: the file has {count}.").format(number=options.game, count=count))
