"""chessrank repertoire"""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import chess

from chessrank_desktop.app.players import likely_names
from chessrank_desktop.app.repertoire.editing import edit, undo_edit
from chessrank_desktop.app.repertoire.importing import LinesImport
from chessrank_desktop.app.repertoire.saved import load_repertoire, played_games
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.players import split_names
from chessrank_desktop.cli.console import say, say_json, warn
from chessrank_desktop.cli.flags import add_encoding, add_force, add_json, add_player, whole
from chessrank_desktop.cli.services import CommandServices
from chessrank_desktop.library.listing import Filter
from chessrank_desktop.pgn.output import GAMES, Output
from chessrank_desktop.repertoire import words
from chessrank_desktop.repertoire.chapters import Chapter, ChapterKind, no_line_text
from chessrank_desktop.repertoire.export import repertoire_pgn
from chessrank_desktop.repertoire.lines import Repertoire, epd_of
from chessrank_desktop.repertoire.notes import words_in
from chessrank_desktop.repertoire.played import Deviation
from chessrank_desktop.sources.online import is_game_link
from chessrank_desktop.system.inputs import is_stdin
from chessrank_desktop.system.language import _, ngettext

_LAPSES_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help=_("lines to add: PGN, or the link to a Lichess study"))
    add_position(parser)
    add_player(parser, _("repeat it for each spelling or account"))
    parser.add_argument("--chapters", action="store_true", help=_("list the files' chapters, and add nothing"))
    parser.add_argument(
        "--chapter", action="append", type=whole(1, 10**9), metavar="N", help=_("add only chapter N; may be repeated")
    )
    parser.add_argument("--draft", action="store_true", help=_("add what you usually play in the library's games"))
    parser.add_argument("--undo", action="store_true", help=_("take back the last change"))
    parser.add_argument("--pgn", type=Path, metavar="OUT", help=_("export the repertoire; - prints it"))
    add_force(parser)
    add_encoding(parser)
    add_json(parser)


def add_position(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--color", required=True, choices=("white", "black"), help=_("the side that the player has"))
    parser.add_argument("--moves", default="", metavar="UCI", help=_("the moves to the position, as in “e2e4 c7c5”"))


def run(options: argparse.Namespace) -> None:
    color, board = options.color == "white", typed_line(options.moves).boards[-1]
    with closing(CommandServices(options)) as services:
        database, importing = services.database, LinesImport(services, color)
        importing.read([name if is_game_link(name) else Path(name) for name in options.files], options.encoding)
        warn(*importing.faults)
        if options.chapters:
            for number, chapter in enumerate(importing.found, 1):
                say(f"{number:4}  {chapter.title}  {words.CONTENTS[chapter.content]}".rstrip())
            return
        database.require_file()
        if options.undo:
            undo_edit(services, color)
        if options.files:
            importing.add(_chosen(importing.found, options.chapter, color), as_main=False)
            if not importing.added:
                raise ChessRankError("\n".join([*importing.faults, _("Nothing was added to your repertoire.")]))
        names = split_names(options.player) or likely_names(database, services.settings)
        played = played_games(database, Filter(names, color))
        if options.player and not played.games:
            warn(_("The library has no game of {name} with this colour.").format(name=" / ".join(names)))
        if options.draft:
            edit(services, color, played.draft, words.added_text)
        repertoire = load_repertoire(database, color)
    if options.pgn:
        _export(repertoire, options.pgn, force=options.force)
        if is_stdin(options.pgn) or not options.json:
            return
    lapses, note = played.lapses(repertoire), words_in(repertoire.notes.get(epd_of(board), ""))
    if options.json:
        here = {"fen": board.fen(), "moves": [move.uci() for move in repertoire.at(board)], "note": note}
        say_json({"positions": repertoire.size, **here, "departures": [_json(repertoire, each) for each in lapses]})
    else:
        say("\n".join(filter(None, _text(repertoire, board, note, lapses[:_LAPSES_SHOWN]))))


def typed_line(text: str) -> MoveList:
    board = chess.Board()
    for word in text.replace(",", " ").split():
        try:
            board.push_uci(word)
        except ValueError:
            fault = _("--moves: {move} is not a legal move at that point. Write moves as in “e2e4 c7c5”.")
            raise ChessRankError(fault.format(move=word[:20])) from None
    return MoveList(tuple(board.move_stack))


def _chosen(chapters: Sequence[Chapter], numbers: Sequence[int] | None, color: chess.Color) -> list[Chapter]:
    if numbers and max(numbers) > len(chapters):
        text = _("There is no chapter {number}: the files have {count}.")
        raise ChessRankError(text.format(number=max(numbers), count=len(chapters)))
    if numbers:
        return [chapters[number - 1] for number in numbers]
    chosen = [chapter for chapter in chapters if chapter.content is ChapterKind.LINES]
    for source in sorted({each.source for each in chapters} - {each.source for each in chosen}):
        warn(no_line_text(source, color))
    if count := len(chapters) - len(chosen):
        text = ngettext(
            "Left out {count} chapter that is a whole game, an exercise or for the other colour.",
            "Left out {count} chapters that are whole games, exercises or for the other colour.",
            count,
        )
        warn(" ".join([text.format(count=count), _("--chapters lists them all, and --chapter N adds one.")]))
    return chosen


def _export(repertoire: Repertoire, path: Path, *, force: bool) -> None:
    if not repertoire.moves:
        raise ChessRankError(_("This repertoire is empty, so there is nothing to export."))
    text = repertoire_pgn(repertoire)
    say(text) if is_stdin(path) else Output(path, GAMES, force=force).write(text)


def _json(repertoire: Repertoire, lapse: Deviation) -> dict[str, object]:
    place = repertoire.places[lapse.epd]
    expected = [move.uci() for move in place.next]
    return {"fen": place.board.fen(), "played": lapse.played.uci(), "expected": expected, "games": len(lapse.games)}


def _text(repertoire: Repertoire, board: chess.Board, note: str, lapses: Sequence[Deviation]) -> Iterator[str]:
    yield words.size_text(repertoire.size)
    moves = words.moves_text(board, repertoire.at(board))
    yield _("Prepared here: {moves}").format(moves=moves) if moves else _("Nothing is prepared here.")
    yield note
    for lapse in lapses:
        place, count = repertoire.places[lapse.epd], len(lapse.games)
        text = ngettext(
            "{line} in {count} game, where you prepared {moves}.",
            "{line} in {count} games, where you prepared {moves}.",
            count,
        )
        line = words.line_text(place.line.then(lapse.played))
        yield text.format(line=line, count=count, moves=words.moves_text(place.board, list(place.next)))
