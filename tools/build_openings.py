"""Search the opening positions and write resources/openings/evaluations.tsv.

    python -m tools.build_openings DATA_FOLDER

The positions are all those along the named openings, and then the most played others in the folder's games. The most
played go first. Results are journalled as they come, so the builder can be killed and run again; `--merge` writes the
file from the journal without searching. Each position keeps its deepest result.
"""

import argparse
import json
import signal
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import chess

from chessrank_desktop.base.evaluation import Evaluation, parse_move
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.engine.launch import application
from chessrank_desktop.engine.locate import locate_engine
from chessrank_desktop.engine.pool import Chunk, EnginePool
from chessrank_desktop.engine.process import EngineSetup, Timeouts
from chessrank_desktop.engine.uci import Search
from chessrank_desktop.openings.stored import MAX_LINES, StoredOpenings, StoredPosition, shipped_path
from chessrank_desktop.system.machine import default_workers
from tools.index_openings import named_positions
from tools.waiting import wait_until

Way = tuple[str, ...]
"""Moves from the start, in UCI."""

_PLIES = 20
_TIER = 1500
_RUN = 40
_HASH_MB = 32


def games_in(folder: Path) -> Iterator[Way]:
    for path in sorted(folder.glob("*.jsonl")):
        with path.open(encoding="utf-8") as file:
            rows = map(json.loads, file)
            yield from (tuple(row["moves"].split()[:_PLIES]) for row in rows if isinstance(row.get("moves"), str))


def choose_positions(games: Iterable[Way], count: int) -> dict[str, Way]:
    """By EPD, a way to each position, most played first."""
    ways = {epd: way for epd, (way, _) in named_positions().items()}
    named = list(ways)
    played: Counter[str] = Counter()
    epds: dict[Way, str] = {}
    for game in games:
        board = chess.Board()
        seen = {chess.Board().epd(): None}
        for length, move in enumerate(game, 1):
            board.push(parse_move(move))
            epd = epds.get(game[:length]) or epds.setdefault(game[:length], board.epd())
            ways.setdefault(epd, game[:length])
            seen[epd] = None
        played.update(seen.keys())
    chosen: list[str] = []
    for index, epd in enumerate(dict.fromkeys([*named, *(epd for epd, _ in played.most_common())])):
        if index >= len(named) and len(chosen) >= count:
            break
        chosen += [epd] if any(chess.Board(f"{epd} 0 1").legal_moves) else []
    return {epd: ways[epd] for epd in sorted(chosen, key=lambda epd: (-played[epd], ways[epd]))}


def plan(ways: dict[str, Way], stored: StoredOpenings, top: int, top_depth: int, depth: int) -> list[Chunk]:
    """Within a tier a position follows those that it leads to, whose searches it then finds in the hash."""
    ranked = list(ways)
    tiers = [(ranked[:top], top_depth), *((ranked[at : at + _TIER], depth) for at in range(top, len(ranked), _TIER))]
    chunks: list[Chunk] = []
    for tier, wanted in tiers:
        todo = sorted((epd for epd in tier if stored.depth(epd) < wanted), key=ways.__getitem__, reverse=True)
        searches = [Search(MoveList((), f"{epd} 0 1"), 0, wanted, MAX_LINES) for epd in todo]
        chunks += [Chunk(tuple(searches[at : at + _RUN])) for at in range(0, len(searches), _RUN)]
    return chunks


def recover(target: Path, journal: Path) -> StoredOpenings:
    """A last row that a kill cut short has no line end, and is left out."""
    stored = StoredOpenings.read(target) if target.exists() else StoredOpenings()
    for row in journal.read_text(encoding="utf-8").split("\n")[:-1] if journal.exists() else ():
        stored.add_row(row)
    stored.write(target)
    journal.unlink(missing_ok=True)
    return stored


def search(chunks: list[Chunk], journal: Path, engine: str, workers: int) -> None:
    application()
    setup = EngineSetup(locate_engine(engine), hash_mb=_HASH_MB, low_priority=True, timeouts=Timeouts(stall=None))
    pool = EnginePool(setup, workers)
    names: list[str] = []
    left, faults = set(chunks), list[str]()
    journal.parent.mkdir(parents=True, exist_ok=True)
    with journal.open("a", encoding="utf-8", newline="\n") as file:

        def record(_chunk: Chunk, done: Search, evaluation: Evaluation) -> None:
            print(StoredPosition(done.board.epd(), names[-1], evaluation).row(), file=file, flush=True)

        pool.identified.connect(names.append)
        pool.searched.connect(record)
        pool.finished.connect(lambda chunk, _: left.remove(chunk))
        pool.failed.connect(lambda _, message: faults.append(message))
        pool.broken.connect(faults.append)
        try:
            pool.submit(chunks)
            wait_until(lambda: not left or bool(faults))
        finally:
            pool.close()
    if faults:
        raise SystemExit(faults[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="a folder of JSON Lines games, each with its `moves` in UCI")
    parser.add_argument("--positions", type=int, default=10_000)
    parser.add_argument("--depth", type=int, default=16)
    parser.add_argument("--top", type=int, default=500, help="how many of the most played get --top-depth")
    parser.add_argument("--top-depth", type=int, default=20)
    parser.add_argument("--engine", default="")
    parser.add_argument("--workers", type=int, default=default_workers())
    parser.add_argument("--out", type=Path, default=shipped_path())
    parser.add_argument("--journal", type=Path, default=Path(".work", "openings.journal"))
    parser.add_argument("--merge", action="store_true", help="only write what a killed run has left in the journal")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    stored = recover(options.out, options.journal)
    try:
        if not options.merge:
            ways = choose_positions(games_in(options.data), options.positions)
            chunks = plan(ways, stored, options.top, options.top_depth, options.depth)
            print(f"{sum(len(chunk.searches) for chunk in chunks):,} positions to search", flush=True)
            search(chunks, options.journal, options.engine, options.workers)
    except KeyboardInterrupt:
        print("Stopped. Run it again to go on.")
    finally:
        print(f"By depth: {dict(recover(options.out, options.journal).by_depth())}")


if __name__ == "__main__":
    main()
