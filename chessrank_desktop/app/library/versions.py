"""A game's earlier versions, to look at and to bring back."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from chessrank_desktop.app.model import Model
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.library.copies import own_tree
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.versions import Origin, Version, game_versions, restore_version
from chessrank_desktop.pgn.comments import prose
from chessrank_desktop.pgn.tree import every_node, write_tree
from chessrank_desktop.system.language import _

_ORIGINS = {
    Origin.ADDED.value: _("As it first came"),
    Origin.EDITED.value: _("After your edits"),
    Origin.MERGED.value: _("With changes from a file"),
    Origin.COPY.value: _("As it was in a file that you opened"),
    Origin.EXPORTED.value: _("As it was exported"),
    Origin.RESTORED.value: _("Brought back"),
}


class VersionRow(NamedTuple):
    version: Version
    title: str
    text: str
    """Its tags, moves and notes, without clocks and other commands."""


class VersionsModel(Model):
    rows: Sequence[VersionRow] | None = None
    """The present version comes first. None until they have been read."""
    fault = ""

    def __init__(self, services: Services, game_id: int) -> None:
        super().__init__(services)
        self._game_id = game_id
        self.load("rows", lambda _task: _rows(services.database, game_id))

    def bring_back(self, index: int, then: Callable[[], object]) -> None:
        version = (self.rows or ())[index].version

        def work(_task: Task) -> None:
            if not restore_version(self.database, self._game_id, version):
                raise ChessRankError(_("That version could not be saved."))

        def done(_result: None) -> None:
            self.services.library_changed.emit()
            self.services.mentioned.emit(_("That version is back. The one that it replaced is kept too."))
            then()

        self.start("restore", work, done, lambda error: setattr(self, "fault", str(error)))


def _rows(database: Database, game_id: int) -> list[VersionRow]:
    rows: list[VersionRow] = []
    for version in game_versions(database, game_id):
        when = f"{version.time:%Y-%m-%d %H:%M}" if rows else _("Now")
        rows.append(VersionRow(version, f"{when} · {_ORIGINS.get(version.origin, '')}", _readable(version.text)))
    return rows


def _readable(text: str) -> str:
    if (tree := own_tree(text)) is None:
        return text
    for node in every_node(tree):
        node.comments = [prose(node.comments)]
    tags, _gap, moves = write_tree(tree).partition("\n\n")
    return f"{' '.join(moves.split())}\n\n{tags}"
