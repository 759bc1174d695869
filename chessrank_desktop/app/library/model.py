"""The Library page. It holds the ids of all the games that fit, and reads the rows that come into view."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import chess

from chessrank_desktop.app.forms import Inputs, suggested_names
from chessrank_desktop.app.games.picks import Pick, pick_among
from chessrank_desktop.app.library.columns import BY_DATE, COLUMNS
from chessrank_desktop.app.library.filters import for_player, typed_filter
from chessrank_desktop.app.library.jobs import Adding, Reviewing
from chessrank_desktop.app.model import Model
from chessrank_desktop.app.players import likely_names, side_of
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.coach.words.story import result_line
from chessrank_desktop.library.backup import backup_folder
from chessrank_desktop.library.database import Database, library_path
from chessrank_desktop.library.export import exported_games
from chessrank_desktop.library.games import delete_games, mark_read, restore_games
from chessrank_desktop.library.listing import Filter, Order, count_games, find_games, frequent_openings, listed_games
from chessrank_desktop.library.positions import saved_moves
from chessrank_desktop.library.restore import restore_backup, restored_text, write_backup
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.system.language import _, ngettext

_PAGE = 100
_MOST_HELD = 3000


class GameRow(NamedTuple):
    cells: list[str]
    tip: str
    side: chess.Color | None


@dataclass(frozen=True)
class FoundGames:
    wanted: Filter = field(default_factory=Filter)
    sorting: tuple[int, bool] = (BY_DATE, True)
    """The column, and whether it descends."""
    names: tuple[str, ...] = ()
    """Of the player whose side goes at the bottom of the board."""
    ids: Sequence[int] = ()
    total: int | None = None
    """Of the whole library, once it has been read."""


class LibraryModel(Model):
    found = FoundGames()
    hint = ""
    """It shows in place of the list."""
    deleted: tuple[Sequence[int], ...] = ()
    """What Undo would bring back, the latest last."""
    players: Sequence[str] = ()
    openings: Sequence[str] = ()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.rows: Mapping[int, GameRow] = {}
        """By id. Those from before stay until they have been read again, so nothing flickers."""
        self.adding, self.reviewing = Adding(services), Reviewing(services)
        self.backup_folder = str(backup_folder(library_path()))
        """It has the daily ones."""
        self._pages: list[int] = []
        """Those that are read or being read, in the order in which they were asked for."""

    def refresh(
        self, inputs: Inputs, sorting: tuple[int, bool] = (BY_DATE, True), position: chess.Board | None = None
    ) -> None:
        try:
            wanted = replace(typed_filter(inputs), position=position)
        except ChessRankError as error:
            self.cancel("ids")
            self.hint = str(error)
            return
        database, settings = self.database, self.settings

        def work(_task: Task) -> tuple[FoundGames, Mapping[int, GameRow]]:
            names, order = wanted.players or likely_names(database, settings), COLUMNS[sorting[0]].order or Order.DATE
            ids = find_games(database, for_player(wanted, names), order=order, descending=sorting[1])
            total = len(ids) if wanted == Filter() else count_games(database, Filter())
            return FoundGames(wanted, sorting, names, ids, total), _rows(database, ids[:_PAGE], names)

        self.start("ids", work, lambda result: self._show_found(*result))

    def row_at(self, index: int) -> GameRow | None:
        """None until it has been read."""
        found, page = self.found, index // _PAGE
        if index >= len(found.ids):  # The page has yet to draw a list that is shorter now.
            return None
        if page not in self._pages:
            # A drag of the scroll bar asks for many pages, and only the last ones are still wanted.
            for passed in [each for each in self._pages if self.busy(each)][:-2]:
                self.cancel(passed)
                self._pages.remove(passed)
            self._pages.append(page)
            read = partial(_rows, self.database, found.ids[page * _PAGE : (page + 1) * _PAGE], found.names)
            self.start(page, lambda _task: read(), partial(self._take, page))
        return self.rows.get(found.ids[index])

    def open(self, index: int, open_game: Callable[[Pick], object], shown: Callable[[int], object]) -> None:
        """At the position that is sought, if one is. `shown` gets the id of each game of this list as it opens."""
        database, ids, position = self.database, self.found.ids, self.found.wanted.position

        def work(_task: Task) -> int:
            moves = saved_moves(database, ids[index]) if position else None
            epds = [board.epd() for board in moves.boards] if moves else []
            return epds.index(position.epd()) if position and position.epd() in epds else 0

        def make(at: int) -> Pick:
            row = self.rows.get(ids[at])
            return Pick(ids[at], side=row.side if row else None, shown=partial(shown, ids[at]))

        if pick := pick_among(len(ids), make, index):
            self.start("open", work, lambda ply: open_game(replace(pick, position=ply)))

    def mark(self, ids: Sequence[int], *, read: bool) -> None:
        self._write(partial(mark_read, self.database, *ids, read=read))

    def delete(self, ids: Sequence[int]) -> None:
        self._write(partial(delete_games, self.database, ids))
        self.deleted = (*self.deleted, ids)
        text = ngettext(
            "Deleted {count:,} game from your library. Your files are not changed.",
            "Deleted {count:,} games from your library. Your files are not changed.",
            len(ids),
        )
        self.services.mentioned.emit(text.format(count=len(ids)))

    def undo(self) -> None:
        if self.deleted:
            ids = self.deleted[-1]
            self._write(partial(restore_games, self.database, ids))
            self.deleted = self.deleted[:-1]
            text = ngettext("Restored {count:,} game.", "Restored {count:,} games.", len(ids))
            self.services.mentioned.emit(text.format(count=len(ids)))

    def find_all(self, then: Callable[[Sequence[int]], object]) -> None:
        self.start("all", lambda _task: find_games(self.database, Filter()), then)

    def exported(self, ids: Sequence[int], task: Task) -> Iterable[str]:
        """The games' PGN. It blocks."""
        return exported_games(self.database, ids, task.progress)

    def back_up(self, _task: Task, target: Path, force: bool) -> None:
        """It blocks."""
        write_backup(self.database, target, force=force)

    def restore(self, backup: Path) -> None:
        def done(aside: Path) -> None:
            self.deleted, self.rows = (), {}
            self.services.notice("restore", [restored_text(aside)], {_("Undo"): partial(self.restore, aside)})
            self.services.repertoire_changed.emit()
            self.services.library_changed.emit()

        self.runner.save(partial(restore_backup, self.database, backup), done)

    def _write(self, change: Callable[[], object]) -> None:
        self.runner.save(change, lambda _done: self.services.library_changed.emit())

    def _show_found(self, found: FoundGames, rows: Mapping[int, GameRow]) -> None:
        if found.total != self.found.total:
            self.load("players", lambda _task: suggested_names(self.database))
            self.load("openings", lambda _task: list(dict(frequent_openings(self.database, Filter()))))
        self.cancel(*self._pages)
        self._pages = [0]
        self.found, self.rows = found, {**self.rows, **rows}
        self.hint = "" if found.ids else _why_empty(found)

    def _take(self, page: int, rows: Mapping[int, GameRow]) -> None:
        if len(self.rows) > _MOST_HELD:
            self.cancel(*self._pages)
            self._pages, self.rows = [page], rows
        else:
            self.rows = {**self.rows, **rows}


def _rows(database: Database, ids: Sequence[int], names: Sequence[str]) -> dict[int, GameRow]:
    rows = {}
    for game in listed_games(database, ids):
        ending = spelled(result_line(game.story))
        tip = filter(None, (game.tags.get("Event", "").strip("? "), " ".join(game.opening or ()), ending))
        side = side_of(game.tags, names)
        cells = [column.cell(game, side) for column in COLUMNS]
        rows[game.id] = GameRow(cells, "\n".join(tip), side)
    return rows


def _why_empty(found: FoundGames) -> str:
    if not found.total:
        return _("The games that you open or add are kept here.")
    if found.wanted.players:
        return _("No game fits. Type the player's full name here, or part of it in the search field.")
    return _("No game fits. Try fewer words or fewer filters.")
