"""chessrank tree"""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from chess.engine import PovScore

from chessrank_desktop.app.library.jobs import add_files
from chessrank_desktop.app.repertoire.saved import played_games, tree_position, trouble_spots
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.players import split_names
from chessrank_desktop.cli.console import say, say_json, status, warn
from chessrank_desktop.cli.flags import add_encoding, add_json, add_player
from chessrank_desktop.cli.repertoire import add_position, typed_line
from chessrank_desktop.cli.services import CommandServices
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.listing import Filter, count_games, frequent_players
from chessrank_desktop.library.positions import Tally
from chessrank_desktop.openings.stored import load_stored
from chessrank_desktop.repertoire.lines import Repertoire
from chessrank_desktop.repertoire.tree import Branch, Position, branch_figures
from chessrank_desktop.repertoire.trouble import Trouble
from chessrank_desktop.repertoire.words import line_text, tally_text, trouble_text
from chessrank_desktop.system.language import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help=_("the games; without one, the library"))
    add_player(parser, _("repeat it for each spelling or account"), required=True)
    add_position(parser)
    add_encoding(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> None:
    line = typed_line(options.moves)
    games = Filter(split_names(options.player), options.color == "white")
    stored, warnings = load_stored()
    warn(*warnings)
    with closing(CommandServices(options, stored=not options.files)) as services:
        database = services.database
        if options.files:
            task = Task(lambda done, _total: status(_("Games read: {count:,}").format(count=done)))
            add_files(task, database, options.files, warn, options.encoding)
        if not count_games(database, Filter(games.players)):
            _warn_of_stranger(database, games.players)
        position = tree_position(database, games, line, stored)
        played, nothing = played_games(database, games), Repertoire(bool(games.color))
        spots = [] if line.moves else trouble_spots(database, games, played, nothing, stored)
    if options.json:
        moves = list(map(_branch_json, position.branches))
        about = {"opening": position.opening and position.opening._asdict(), "trouble": list(map(_spot_json, spots))}
        say_json({"fen": position.fen} | _tally_json(position.tally) | {"moves": moves} | about)
    else:
        say("\n".join([*_position_text(position), *map(_spot_text, spots)]))


def _warn_of_stranger(database: Database, names: Sequence[str]) -> None:
    warn(_("There is no game of {name}.").format(name=" / ".join(names)))
    if known := frequent_players(database, 5):
        warn(_("The most frequent players are: {names}.").format(names="; ".join(name for name, count in known)))


def _tally_json(tally: Tally) -> dict[str, object]:
    results = {"wins": tally.wins, "draws": tally.draws, "losses": tally.losses}
    return {"games": tally.games, "score": tally.score, **results, "accuracy": tally.accuracy}


def _branch_json(branch: Branch) -> dict[str, object]:
    return {
        "uci": branch.move.uci(),
        "san": branch.san,
        **_tally_json(branch.tally),
        "evaluation": branch.evaluation and _score_json(branch.evaluation),
        "label": branch.label,
        "opening": branch.opening and branch.opening._asdict(),
        "theory": branch.is_theory,
    }


def _score_json(score: PovScore) -> dict[str, int | None]:
    return {"mate": score.white().mate()} if score.is_mate() else {"cp": score.white().score()}


def _spot_json(spot: Trouble) -> dict[str, object]:
    moves = {"moves": spot.line.uci, "played": spot.played.uci(), "instead": spot.instead and spot.instead.uci()}
    return {"kind": spot.kind, "fen": spot.line.boards[-1].fen(), **moves, "loss": spot.loss, **_tally_json(spot.tally)}


def _position_text(position: Position) -> Iterator[str]:
    if position.opening:
        yield " ".join(position.opening)
    yield tally_text(position.tally)
    rows: list[tuple[str, ...]] = (
        [(_("Move"), _("Games"), _("Score"), _("Accuracy"), _("Evaluation"), "")] if position.branches else []
    )
    rows += [(each.san, str(each.tally.games), *branch_figures(each)) for each in position.branches]
    yield from ("{:8}{:>8}{:>8}{:>12}{:>12}  {}".format(*row).rstrip() for row in rows)


def _spot_text(spot: Trouble) -> str:
    return f"{line_text(spot.line.then(spot.played))}: {trouble_text(spot)}"
