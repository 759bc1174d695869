"""Exits with 0 if the player has chosen no engine, and the Stockfish on this machine is missing, old or generic."""

import sys

from chessrank_desktop.engine.install import inspect
from chessrank_desktop.engine.locate import EngineError, locate_engine
from chessrank_desktop.system.settings import load_settings


def wants_stockfish() -> bool:
    try:
        return not load_settings()[0].engine and inspect(locate_engine("")) is not None
    except EngineError:
        return True


sys.exit(not wants_stockfish())
