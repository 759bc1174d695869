"""chessrank sync"""

import argparse
import os
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from chessrank_desktop.app.home.model import SyncModel
from chessrank_desktop.app.home.sources import distinct, typed_account
from chessrank_desktop.app.services import Services
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.cli.console import say, say_json, user_settings, warn
from chessrank_desktop.cli.flags import add_engine, add_json, whole
from chessrank_desktop.cli.services import CommandServices, show_status
from chessrank_desktop.sources.links import Site
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import Settings, save_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-review", action="store_true", help=_("only fetch; the next sync reviews the games"))
    parser.add_argument(
        "--max", type=whole(1, 100_000), metavar="N", help=_("the latest N games of an account that is new (100)")
    )
    sources = parser.add_argument_group(_("accounts and folders"), _("These flags change the list, and fetch nothing."))
    for flag, kind, metavar, about in (
        ("--add-lichess", str, "NAME", _("add a Lichess account")),
        ("--add-chesscom", str, "NAME", _("add a chess.com account")),
        ("--add-folder", Path, "FOLDER", _("add a folder of PGN files")),
        ("--remove", str, "NAME", _("remove an account or a folder; its games stay in the library")),
    ):
        sources.add_argument(flag, type=kind, metavar=metavar, action="append", default=[], help=about)
    sources.add_argument("--list", action="store_true", help=_("list them"))
    add_json(parser)
    add_engine(parser)


def run(options: argparse.Namespace) -> None:
    if options.list or options.add_lichess or options.add_chesscom or options.add_folder or options.remove:
        _change_sources(options, user_settings(options.profile))
    else:
        with closing(CommandServices(options)) as services:
            _sync(options, services)


def _sync(options: argparse.Namespace, services: Services) -> None:
    if not (services.settings.accounts or services.settings.folders):
        raise ChessRankError(
            _("No account or folder is saved. Add one with --add-lichess, --add-chesscom or --add-folder.")
        )
    services.database.require_file()
    show_status(model := SyncModel(services))
    model.first_games = options.max
    model.run("fetch")
    fetched = model.fetched
    assert fetched is not None
    for site in fetched.offline:
        warn(_("{site} cannot be reached. Its new games will come with the next sync.").format(site=site))
    if not options.no_review:
        model.run("review", "update")
    reviewed = model.reviewed
    if options.json:
        say_json({"new": fetched.new, "reviewed": reviewed, "offline": fetched.offline, "errors": fetched.faults})
    else:
        say(_("New games: {new:,}. Reviewed: {reviewed:,}.").format(new=fetched.new, reviewed=reviewed))
    if fetched.faults:
        raise ChessRankError(_("Some of your games could not be fetched."))


def _change_sources(options: argparse.Namespace, settings: Settings) -> None:
    added = [typed_account(name, Site.LICHESS) for name in options.add_lichess]
    added += [typed_account(name, Site.CHESSCOM) for name in options.add_chesscom]
    for folder in options.add_folder:
        if not os.path.isdir(folder):  # noqa: PTH112 (pathlib raises for a name that is too long)
            raise ChessRankError(_("{path} is not a folder.").format(path=folder))
    accounts = distinct([*settings.accounts, *added])
    folders = tuple(dict.fromkeys([*settings.folders, *(str(folder.resolve()) for folder in options.add_folder)]))
    for name in options.remove:
        before = len(accounts) + len(folders)
        accounts = tuple(account for account in accounts if account.name.lower() != name.lower())
        folders = tuple(folder for folder in folders if Path(folder).resolve() != Path(name).resolve())
        if len(accounts) + len(folders) == before:
            raise ChessRankError(_("{name} is not among your accounts and folders.").format(name=name))
    if (accounts, folders) != (settings.accounts, settings.folders):
        save_settings(options.profile, accounts=accounts, folders=folders)
    if options.json:
        say_json({"accounts": list(map(asdict, accounts)), "folders": folders})
    else:
        for line in (*(f"{Site(account.site).label}: {account.name}" for account in accounts), *folders):
            say(line)
