"""A large repertoire: adding it, finding its gaps, and stepping through it."""

import itertools
import time
from functools import partial
from pathlib import Path

import chess

from chessrank_desktop.app.repertoire.importing import LinesImport
from chessrank_desktop.app.work.processes import compute_each
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.library.importing import import_games
from chessrank_desktop.pgn.reader import scan_file
from chessrank_desktop.repertoire.export import repertoire_pgn
from chessrank_desktop.repertoire.lines import Repertoire, epd_of
from chessrank_desktop.system.paths import data_dir
from chessrank_desktop.ui.top_bar import Tab
from tools.bench.rig import PLAYER, StallWatch, movetext, open_window, seconds_until, write_pgn
from tools.fit.collect import moves_of, rows
from tools.waiting import wait_until

_MOVES = 10_000
_PLIES = 24
_GAMES = 1000


def large(data: Path) -> None:
    """The lines are the openings of real games."""
    games = list(rows(data, "chesscom-accuracy"))
    path = data_dir() / "repertoire.pgn"
    moves: dict[str, tuple[chess.Move, ...]] = {}
    for line in (moves_of(game).until(_PLIES) for game in games):
        if sum(map(len, moves.values())) < _MOVES:
            for epd, move in zip(map(epd_of, line.boards), line.moves, strict=False):
                moves[epd] = tuple(dict.fromkeys((*moves.get(epd, ()), move)))
    played = write_pgn("games.pgn", map(movetext, itertools.islice(games, _GAMES)))
    path.write_text(repertoire_pgn(Repertoire(chess.WHITE, moves)), encoding="utf-8")
    with open_window() as window:
        services = window.services
        import_games(services.database, scan_file(played, print), print, run_each=partial(compute_each, Task()))
        services.change(player=PLAYER, maia=str(data / "maia"))
        adding, saved = LinesImport(services, chess.WHITE), list[str]()
        services.mentioned.connect(saved.append)
        start = time.perf_counter()
        adding.read([path])
        wait_until(lambda: bool(adding.chapters))
        adding.add(adding.chapters, as_main=False)
        print(f"Adding {sum(map(len, moves.values()))} moves: {seconds_until(lambda: bool(saved), start):.1f} s")
        start, cpu, stalls = time.perf_counter(), time.process_time(), StallWatch()
        window.top.tabs.choose(Tab.OPENINGS)
        model = window.openings.model
        seconds = seconds_until(lambda: model.state.survey is not None, start)
        print(
            f"The gaps: {seconds:.1f} s, of the window's processor {time.process_time() - cpu:.1f} s; {stalls.stop()}"
        )
        for ply in range(1, 6):
            wait_until(lambda: model.state.position is not None)
            start = time.perf_counter()
            model.forward()
            print(f"Step {ply}: {1000 * seconds_until(lambda: model.state.position is not None, start):.0f} ms")
