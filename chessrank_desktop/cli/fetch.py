"""chessrank fetch"""

import argparse

from chessrank_desktop.base.atomic import write_atomically
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.settings import Settings
from chessrank_desktop.cli.console import say, status, user_settings, warn
from chessrank_desktop.games.online import Site, fetch_games


def run(options: argparse.Namespace) -> None:
    text, error = fetched(options.who, options, user_settings())
    if options.out:
        write_atomically(options.out, text)
        warn(f"The games are in {options.out}.")
    else:
        say(text)
    if error:
        raise error


def fetched(who: str, options: argparse.Namespace, settings: Settings) -> tuple[str, ChessRankError | None]:
    """The games that arrived, and what stopped the rest. Raises that error if none arrived."""
    games: list[str] = []
    fault = None

    def progress(done: int, _total: int | None) -> None:
        status(f"{done} games received")

    site, contact = Site(options.site or Site.LICHESS), options.contact or settings.contact
    try:
        games.extend(f"{game.strip()}\n" for game in fetch_games(who, site, options.max, progress, warn, contact))
    except (ChessRankError, KeyboardInterrupt) as error:
        if not games:
            raise
        fault = ChessRankError(f"{str(error) or 'Stopped.'} The {len(games)} games received were kept.")
    return "\n".join(games), fault
