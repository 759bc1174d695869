"""chessrank install"""

import argparse

from chessrank_desktop.cli.console import byte_progress, say, user_settings
from chessrank_desktop.deeper.syzygy import download_folder, download_tables
from chessrank_desktop.engine.install import install_stockfish, this_asset
from chessrank_desktop.engine.launch import application
from chessrank_desktop.human.files import download_weights, weights_folder
from chessrank_desktop.system.language import _, ngettext


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", choices=("stockfish", "syzygy", "maia"))
    about = _("Syzygy tables for up to 4 pieces (4 MB) or 5 (1 GB)")
    parser.add_argument("--pieces", type=int, choices=(4, 5), default=4, help=about)


def run(options: argparse.Namespace) -> None:
    if options.what == "syzygy":
        count = download_tables(options.pieces, download_folder(), byte_progress(_("Tables")))
        where = _("The tables for up to {pieces} pieces are in {folder}.")
        _report(count, where.format(pieces=options.pieces, folder=download_folder()))
    elif options.what == "maia":
        folder = weights_folder(user_settings().maia_folder)
        count = download_weights(folder, byte_progress("Maia"))
        _report(count, _("Maia is in {folder}.").format(folder=folder))
    else:
        application()
        program = install_stockfish(this_asset(), byte_progress("Stockfish"))
        say(_("Stockfish is installed as {program}.").format(program=program))


def _report(count: int, where: str) -> None:
    downloaded = ngettext("Downloaded {count} file.", "Downloaded {count} files.", count).format(count=count)
    say(f"{downloaded} {where}")
