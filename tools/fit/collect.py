"""Search the reference games for the fit.

    python -m tools.fit.collect DATA_FOLDER chesscom-accuracy --limit 400

Results are saved as they arrive, so a second run goes on where the first was stopped. The games are searched
without the stored openings, which keeps them valid as that store grows; the fit lays it over them.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from chessrank_desktop.base.line_text import parse_move
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library.database import Database
from chessrank_desktop.openings.stored import StoredOpenings
from chessrank_desktop.review.analysis import Request
from chessrank_desktop.review.blocking import application, review_in_order
from chessrank_desktop.review.reviewer import Reviewer, ReviewOptions

Row = dict[str, Any]
SEARCHES = Path(".work", "fit.sqlite3")


def rows(data: Path, name: str) -> Iterator[Row]:
    with (data / f"{name}.jsonl").open(encoding="utf-8") as file:
        yield from map(json.loads, file)


def moves_of(row: Row) -> MoveList:
    return MoveList(tuple(map(parse_move, row["moves"].split())))


def fit_reviewer(workers: int = 0) -> Reviewer:
    application()
    return Reviewer(ReviewOptions(workers=workers), Database(SEARCHES, sys.exit), StoredOpenings())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of reference games")
    parser.add_argument("name", help="a file in it, without .jsonl")
    parser.add_argument("--limit", type=int)
    parser.add_argument("--lines", type=int, choices=(1, 2), default=1)
    parser.add_argument("--workers", type=int, default=0)
    options = parser.parse_args()
    games = list(rows(options.data, options.name))[: options.limit]
    reviewer = fit_reviewer(options.workers)
    try:
        requests = (Request(moves_of(row), options.lines) for row in games)
        for count, _ in enumerate(review_in_order(reviewer, requests), 1):
            print(f"{options.name}: {count} of {len(games)}", flush=True)
    finally:
        reviewer.close()


if __name__ == "__main__":
    main()
