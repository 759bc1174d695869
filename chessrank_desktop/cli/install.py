"""chessrank install"""

import argparse

from chessrank_desktop.cli.console import byte_progress, say
from chessrank_desktop.deeper.download import download_tables
from chessrank_desktop.deeper.syzygy import download_folder
from chessrank_desktop.engine.install import install_stockfish, this_asset
from chessrank_desktop.review.blocking import application


def run(options: argparse.Namespace) -> None:
    if options.what == "syzygy":
        count = download_tables(options.pieces, download_folder(), byte_progress("Tables"))
        say(f"Downloaded {count} files. The tables for up to {options.pieces} pieces are in {download_folder()}.")
    else:
        application()
        say(f"Stockfish is installed as {install_stockfish(this_asset(), byte_progress('Stockfish'))}.")
