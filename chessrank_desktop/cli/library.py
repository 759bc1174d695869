"""chessrank library"""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from chessrank_desktop.app.games.encoding import choose_encoding
from chessrank_desktop.app.library.model import LibraryModel
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.players import split_names
from chessrank_desktop.cli.console import say, say_json, status, warn
from chessrank_desktop.cli.flags import add_encoding, add_force, add_json, add_player
from chessrank_desktop.cli.services import CommandServices, show_status
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.listing import Filter, Listed, find_games, listed_games
from chessrank_desktop.library.positions import saved_moves
from chessrank_desktop.pgn.output import GAMES, Output
from chessrank_desktop.pgn.tags import title
from chessrank_desktop.review import terms
from chessrank_desktop.system.atomic import guard_outputs
from chessrank_desktop.system.inputs import is_stdin
from chessrank_desktop.system.language import _, ngettext

_PAGE = 500


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help=_("games to add; - is standard input"))
    parser.add_argument("--pgn", type=Path, metavar="OUT", help=_("export the games with your notes"))
    parser.add_argument("--backup", type=Path, metavar="OUT", help=_("copy all that you made to one file"))
    parser.add_argument("--restore", type=Path, metavar="FILE", help=_("bring such a copy back"))
    add_force(parser)
    add_encoding(parser)
    add_player(parser, _("only this player's games; may be repeated"))
    parser.add_argument("--notes", default="", metavar="WORDS", help=_("only games with these words in your notes"))
    add_json(parser)


def run(options: argparse.Namespace) -> None:
    outputs = [None if options.pgn and is_stdin(options.pgn) else options.pgn, options.backup]
    guard_outputs(outputs, [*options.files, *filter(None, [options.restore])])
    with closing(CommandServices(options)) as services:
        model, database = LibraryModel(services), services.database
        if options.restore:
            model.restore(options.restore)
        if options.files:
            database.require_file()
            choose_encoding(database, options.files, options.encoding)
            show_status(model.adding)
            model.adding.add(options.files, options.encoding)
        if options.backup:
            model.back_up(Task(), options.backup, options.force)
            warn(_("Saved {path}.").format(path=options.backup))
        if (options.backup or options.restore) and not (options.pgn or options.json):
            return
        ids = find_games(database, Filter(split_names(options.player), notes=options.notes))
        if not ids:
            database.require_file()
        if options.pgn and is_stdin(options.pgn):
            for text in model.exported(ids, Task()):
                say(f"{text.strip()}\n")
            return
        if options.pgn:
            _export(model, ids, options.pgn, force=options.force)
        if options.json:
            say_json({"games": [_game_json(database, game) for game in _listed(database, ids)]})
        elif not options.pgn:
            for game in _listed(database, ids):
                say(_game_text(game))
            if not ids:
                warn(_("The library has no such games. Add some with “chessrank library FILE”."))


def _export(model: LibraryModel, ids: Sequence[int], path: Path, *, force: bool) -> None:
    def progress(done: int, total: int | None) -> None:
        if done % _PAGE == 0:
            status(_("Games written: {done:,} of {total:,}").format(done=done, total=total))

    Output(path, GAMES, force=force).write(model.exported(ids, Task(progress)))
    done = ngettext("Wrote {count} game to {path}.", "Wrote {count} games to {path}.", len(ids))
    warn(done.format(count=len(ids), path=path))


def _listed(database: Database, ids: Sequence[int]) -> Iterator[Listed]:
    for start in range(0, len(ids), _PAGE):
        yield from listed_games(database, ids[start : start + _PAGE])


def _game_json(database: Database, game: Listed) -> dict[str, object]:
    moves = saved_moves(database, game.id)
    return {
        "id": game.id,
        "tags": dict(game.tags),
        "start_fen": moves and moves.start_fen,
        "chess960": bool(moves and moves.chess960),
        "moves": moves.uci if moves else "",
        "result": game.result,
        "date": game.date and game.date.isoformat(),
        "opening": game.opening and game.opening._asdict(),
        "reviewed": game.reviewed,
        "accuracy": {"white": game.white_accuracy, "black": game.black_accuracy},
        "has_notes": game.has_notes,
        "unread": game.unread,
    }


def _game_text(game: Listed) -> str:
    players = title(game.tags) or " – ".join(game.tags.get(side, "").strip() or "?" for side in ("White", "Black"))
    figures = " / ".join(map(terms.figure, (game.white_accuracy, game.black_accuracy))) if game.reviewed else ""
    parts = [f"{game.date or '?'!s:10}", players, game.result, figures, game.opening.name if game.opening else ""]
    return "  ".join(filter(None, parts))
