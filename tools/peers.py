"""Build resources/peers.json: how players of each rating play, by our own search and rules.

    python -m tools.fit.collect DATA_FOLDER chesscom-rated
    python -m tools.peers

Nothing is searched here: it reads whichever of chess.com's reference games have been searched, for the fit or for
this. Run it again after a change to the scoring constants or to the coach's detectors.
"""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

import chess
import numpy as np

from chessrank_desktop.pgn.game import Game
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.pgn.tags import Speed
from chessrank_desktop.report.entry import ReportGame
from chessrank_desktop.report.peers import PEERS_FILE, Peers, RatingCurve, profile
from chessrank_desktop.report.summary import summarise
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.system.settings import REVIEW_DEPTH
from tools.fit.accuracy import Array
from tools.fit.collect import SEARCHES
from tools.fit.samples import Sample, read_samples, write_constants

SEARCHED = [SEARCHES / "chesscom-accuracy.jsonl", SEARCHES / "chesscom-rated.jsonl"]
_LEAST_Z = 2.5
"""Standard errors by which a figure must improve with rating. There are dozens of themes, so 2 would let chance in."""
_LEAST_GAMES = 20
"""In which a figure must be above zero."""
_HIGHEST = 2400
"""Above this, most of the games involve one grandmaster."""


def searched_games(files: Sequence[Path] = ()) -> list[Sample]:
    """Each once, from `files` or else from the usual ones."""
    files = files or [file for file in SEARCHED if file.exists()]
    samples = list({sample.row["id"]: sample for file in files for sample in read_samples(file)}.values())
    if len({sample.row["engine"] for sample in samples}) != 1:
        raise SystemExit("This needs games that tools.fit.collect has searched, all with one engine.")
    return samples


def sides(samples: Sequence[Sample]) -> dict[ReportGame, int]:
    """Each game twice, once for each player, with that player's rating."""
    rated = {}
    for number, sample in enumerate(samples, 1):
        row, raw = sample.row, RawGame(number, "")
        summary = summarise(Game(number, {}, sample.game, result=row["result"]), sample.review(load_constants()))
        for color in chess.COLORS:
            if summary.side(color).moves:
                entry = ReportGame(number, raw, color, "", None, Speed(row["time_class"]), True, summary)
                rated[entry] = row[chess.COLOR_NAMES[color]]["rating"]
    return rated


def fit_curve(ratings: Array, percents: Array, weights: Array) -> tuple[RatingCurve, float]:
    """A logistic regression, and its slope in standard errors. Those come from the scatter of the games themselves."""
    design, shares, line = np.c_[np.ones(len(ratings)), ratings / 1000], percents / 100, np.zeros(2)
    for _ in range(25):
        fitted = 1 / (1 + np.exp(-design @ line))
        inverse = np.linalg.pinv(design.T @ (design * (weights * fitted * (1 - fitted))[:, None]))
        pulls = design * (weights * (shares - fitted))[:, None]
        line += inverse @ pulls.sum(axis=0)
    error = float(np.sqrt((inverse @ pulls.T @ pulls @ inverse)[1, 1]))
    return RatingCurve(round(line[0].item(), 3), round(line[1].item(), 3), len(ratings)), line[1] / max(error, 1e-9)


def fit_peers(rated: Mapping[ReportGame, int], engine: str) -> Peers:
    usual = [entry for entry in rated if entry.speed in (Speed.BLITZ, Speed.RAPID) and rated[entry] <= _HIGHEST]
    profiles = {entry: profile([entry], rated[entry]) for entry in usual}

    def curve(values: Mapping[ReportGame, float], *, errors: bool) -> RatingCurve | None:
        """`errors` are counted by the move, and should fall with rating."""
        if sum(value > 0 for value in values.values()) < _LEAST_GAMES:
            return None
        found = [(rated[entry], value, entry.own.moves if errors else 1) for entry, value in values.items()]
        fitted, z = fit_curve(*np.array(found, float).T)
        return fitted if (-z if errors else z) >= _LEAST_Z else None

    def of_figure(name: str) -> RatingCurve | None:
        values = {entry: own.figures[name].value for entry, own in profiles.items() if name in own.figures}
        return curve(values, errors=name == "serious_errors")

    def of_theme(theme: str) -> RatingCurve | None:
        return curve({entry: own.themes.get(theme, 0) for entry, own in profiles.items()}, errors=True)

    names = {name for own in profiles.values() for name in own.figures}
    figures = {name: found for name in sorted(names) if (found := of_figure(name))}
    if not ("accuracy" in figures and "serious_errors" in figures):
        raise SystemExit("These games are too few to show that stronger players play better.")
    ratings, themes = [rated[entry] for entry in usual], {theme for own in profiles.values() for theme in own.themes}
    return Peers(
        engine,
        REVIEW_DEPTH,
        len({entry.order for entry in usual}),
        round(min(ratings), -2),
        round(max(ratings), -2),
        figures,
        {theme: found for theme in sorted(themes) if (found := of_theme(theme))},
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("searched", type=Path, nargs="*", help="files that tools.fit.collect wrote")
    parser.add_argument("--out", type=Path, default=PEERS_FILE)
    options = parser.parse_args()
    samples = searched_games(options.searched)
    peers = fit_peers(sides(samples), samples[0].row["engine"])
    write_constants(options.out, peers)
    print(f"{peers.games} games. Themes that fall with rating: {', '.join(peers.themes)}")


if __name__ == "__main__":
    main()
