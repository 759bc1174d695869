"""A large library: importing games, and the queries behind each page. The reviews are synthetic."""

import contextlib
import datetime
import itertools
import json
import random
import resource
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import chess

from chessrank_desktop.app.library.jobs import add_files
from chessrank_desktop.app.repertoire.saved import played_games, tree_position, trouble_spots
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library import puzzles
from chessrank_desktop.library.database import Database, library_path
from chessrank_desktop.library.export import exported_games
from chessrank_desktop.library.games import save_edits
from chessrank_desktop.library.listing import Filter, PlayerResult, find_games, frequent_players, listed_games
from chessrank_desktop.library.positions import saved_moves
from chessrank_desktop.library.practice import save_attempt
from chessrank_desktop.library.reviews import OPENING_PLIES, ErrorRow, Reviewed, mark_reviewed, unreviewed_games
from chessrank_desktop.openings.stored import load_stored
from chessrank_desktop.pgn.tags import Speed
from chessrank_desktop.repertoire.lines import Repertoire
from chessrank_desktop.scoring.label import ERRORS
from chessrank_desktop.system.atomic import write_atomically
from chessrank_desktop.system.paths import data_dir
from tools.fit.collect import moves_of, rows

_PLAYERS = ("Player",)
_IMPORTED, _LARGE, _REVIEWED = 10_000, 100_000, 5_000
_ERRORS_A_GAME = 12


def library(data: Path) -> None:
    games = itertools.islice(itertools.cycle(rows(data, "lichess-rated")), _IMPORTED)
    texts = [site_pgn(number, moves_of(row).sans) for number, row in enumerate(games)]
    with contextlib.closing(Database(library_path(), print)) as database:
        path = data_dir() / "games.pgn"
        write_atomically(path, texts)
        for what in ("Importing", "Importing again"):
            _time(
                f"{what} {_IMPORTED:,} games (the CPU time leaves out the workers)",
                lambda: add_files(Task(), database, [path], print),
                1,
            )
        every = find_games(database, Filter())
        _time(f"Exporting {_IMPORTED:,} games", lambda: sum(map(len, exported_games(database, every))), 1)
        review_synthetically(database)
        _queries(database)
        grow(database)
        _queries(database)
        _time("Saving an edit", lambda: save_edits(database, 2, texts[1].replace("1. ", "{Note} 1. ", 1)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"File {library_path().stat().st_size / 1e6:.0f} MB, peak memory {peak:.0f} MB")


def _queries(database: Database) -> None:
    print(f"At {len(find_games(database, Filter())):,} games:")
    stored, white = load_stored()[0], Filter(_PLAYERS, chess.WHITE)
    sicilian = MoveList(tuple(map(chess.Move.from_uci, ("e2e4", "c7c5"))))
    unreached = MoveList(tuple(map(chess.Move.from_uci, ("a2a4", "h7h5", "a1a3", "h8h6"))))
    filters = {
        "All games": Filter(),
        "A filter": Filter(_PLAYERS, result=PlayerResult.WIN, speeds=frozenset({Speed.RAPID}), opening="sicilian"),
        "A search of the notes": Filter(notes="plan 7"),
        "A common position": Filter(position=sicilian.boards[-1]),
        "A position in no game": Filter(position=unreached.boards[-1]),
    }
    for name, wanted in filters.items():
        _time(name, partial(_first_page, database, wanted))
    for name, line in {"the start": MoveList(), "1.e4 c5": sicilian}.items():
        _time(f"The tree at {name}", partial(tree_position, database, white, line, stored))
    _time(
        "Trouble spots", lambda: trouble_spots(database, white, played_games(database, white), Repertoire(True), stored)
    )
    _time("Frequent players", lambda: frequent_players(database))
    _time("The next games to review", lambda: unreviewed_games(database))
    _time("Practice", lambda: _practice(database))


def _first_page(database: Database, wanted: Filter) -> object:
    return listed_games(database, find_games(database, wanted)[:50])


def _practice(database: Database) -> None:
    puzzles.due_puzzles(database, _PLAYERS, time.time())
    puzzles.new_puzzles(database, _PLAYERS, 20)
    puzzles.cause_counts(database, _PLAYERS)


def _time(name: str, work: Callable[[], object], runs: int = 3) -> None:
    """The median."""
    times = []
    for _ in range(runs):
        cpu, wall = time.process_time(), time.perf_counter()
        work()
        times.append((time.process_time() - cpu, time.perf_counter() - wall))
    print("  {}: {:.3f} s of CPU, {:.3f} s in all".format(name, *sorted(times)[runs // 2]), flush=True)


def site_pgn(number: int, sans: tuple[str, ...]) -> str:
    """As a site exports it, with clocks. One game in twenty has a note."""
    white, black = (*_PLAYERS, f"Opponent{number}")[:: -1 if number % 2 else 1]
    date = datetime.date(2020, 1, 1) + datetime.timedelta(days=number * 37 % 2000)
    result = ("1-0", "0-1", "1/2-1/2")[number % 3]
    tags = {"Event": "Rated rapid game", "Date": f"{date:%Y.%m.%d}", "White": white, "Black": black, "Result": result}
    words = [
        f"{ply // 2 + 1}{'...' if ply % 2 else '.'} {san} {{ [%clk {datetime.timedelta(seconds=max(1, 600 - ply))}] }}"
        for ply, san in enumerate(sans)
    ]
    note = "" if number % 20 else f"{{ I had no plan {number}. }} "
    head = "".join(f'[{name} "{value}"]\n' for name, value in (tags | {"TimeControl": "600+0"}).items())
    return f"{head}\n{note}{' '.join(words)} {result}\n\n"


def review_synthetically(database: Database) -> None:
    """One game in five leaves a card in Practice."""
    rng, reviews = random.Random(1), []
    for game_id, digest in database.read("SELECT id, moves_digest FROM games ORDER BY id LIMIT ?", _REVIEWED):
        game, errors = saved_moves(database, game_id) or MoveList(), []
        for ply in rng.sample(range(len(game.moves)), min(_ERRORS_A_GAME, len(game.moves))):
            verdict = rng.choice(ERRORS), rng.uniform(5, 50), rng.uniform(10, 90), f"theme {rng.randrange(20)}"
            errors.append(ErrorRow(ply, ply % 2 == 0, game.boards[ply].epd(), game.moves[ply].uci(), *verdict))
        opening = [("25", "good")] * OPENING_PLIES
        reviews.append((game_id, Reviewed(digest, "", 80, 70, "", opening, errors)))
        if errors and game_id % 5 == 0:
            due = datetime.datetime.now(datetime.UTC) + datetime.timedelta(days=rng.randrange(-5, 30))
            save_attempt(database, errors[0].epd, 0, 3, json.dumps({"due": due.isoformat()}))
    for game_id, reviewed in reviews:
        mark_reviewed(database, game_id, reviewed)


def grow(database: Database) -> None:
    """Copies of the rows, which spares reading each game ten times."""
    size = len(find_games(database, Filter()))
    for offset in range(size, _LARGE, size):
        for table in ("games", "all_listings", "paths", "notes", "unread"):
            number, *rest = (name for (name,) in database.read("SELECT name FROM pragma_table_info(?)", table))
            copy = f"INSERT INTO {table} SELECT {', '.join([f'{number} + ?', *rest])} FROM {table} WHERE {number} <= ?"
            database.transact((copy, (offset, size)))
