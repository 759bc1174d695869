"""chessrank fetch"""

import argparse
from pathlib import Path

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.cli.console import say, status, user_settings, warn
from chessrank_desktop.cli.flags import add_force, add_online
from chessrank_desktop.pgn.output import GAMES, Output
from chessrank_desktop.sources.links import Site
from chessrank_desktop.sources.online import fetch_games
from chessrank_desktop.system.atomic import guard_outputs
from chessrank_desktop.system.language import _, ngettext
from chessrank_desktop.system.settings import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("who", metavar="NAME|LINK", help=_("a user name (on Lichess unless --site says otherwise)"))
    parser.add_argument("--out", "-o", type=Path, metavar="OUT", help=_("write the PGN here, not to standard output"))
    add_force(parser)
    add_online(parser)


def run(options: argparse.Namespace) -> None:
    guard_outputs([options.out])
    text, error = fetched(options.who, options, user_settings(options.profile))
    if options.out:
        Output(options.out, GAMES, force=options.force).write(text)
        warn(_("The games are in {path}.").format(path=options.out))
    else:
        say(text)
    if error:
        raise error


def fetched(who: str, options: argparse.Namespace, settings: Settings) -> tuple[str, ChessRankError | None]:
    """The games that arrived, and what stopped the rest. Raises that error if none arrived."""
    games: list[str] = []
    fault = None

    def progress(done: int, _total: int | None) -> None:
        status(ngettext("{count} game received", "{count} games received", done).format(count=done))

    site, contact = Site(options.site or Site.LICHESS), options.contact or settings.contact
    try:
        games.extend(f"{game.strip()}\n" for game in fetch_games(who, site, options.max, progress, warn, contact))
    except (ChessRankError, KeyboardInterrupt) as error:
        if not games:
            raise
        kept = ngettext("The game received was kept.", "The {count} games received were kept.", len(games))
        fault = ChessRankError(" ".join([str(error) or _("Stopped."), kept.format(count=len(games))]))
    return "\n".join(games), fault
