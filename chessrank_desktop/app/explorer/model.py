"""The explorer's model: it follows the position on a board, and asks each source in the background."""

import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import NamedTuple

import chess

from chessrank_desktop.app.model import Model
from chessrank_desktop.app.players import likely_names, own_level
from chessrank_desktop.app.review.current_game import CurrentGame
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.opening import Opening
from chessrank_desktop.human.files import WeightsError, find_weights
from chessrank_desktop.human.level import USUAL, Level, given_levels
from chessrank_desktop.human.predictor import human_chances
from chessrank_desktop.library.listing import Filter
from chessrank_desktop.library.positions import Tally, continuations
from chessrank_desktop.library.references import reference_moves
from chessrank_desktop.library.repertoire import prepared_moves
from chessrank_desktop.openings.names import load_book
from chessrank_desktop.pgn.identity import is_known
from chessrank_desktop.pgn.letters import spelled
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.theory import opening_name
from chessrank_desktop.system.language import numeral

_LEAST_CHANCE = 0.02
"""For a move that only the model names."""


class ExplorerRow(NamedTuple):
    move: chess.Move
    san: str
    prepared: bool
    mine: Tally | None
    chance: float | None
    reference: Tally | None

    def cells(self) -> tuple[str, ...]:
        chance = "" if self.chance is None else terms.chance_text(self.chance)
        return spelled(self.san) + " ★" * self.prepared, _games(self.mine), chance, _games(self.reference)


@dataclass(frozen=True)
class Explored:
    """Each tally is from the side of `side`, and each source has its most frequent move first."""

    line: MoveList = field(default_factory=MoveList)
    side: chess.Color = chess.WHITE
    level: Level = USUAL
    opening: Opening | None = None
    prepared: Sequence[chess.Move] = ()
    """The repertoire's moves, the main one first."""
    mine: Mapping[chess.Move, Tally] = field(default_factory=dict)
    reference: Mapping[chess.Move, Tally] = field(default_factory=dict)
    has_model: bool = True
    chances: Mapping[chess.Move, float] = field(default_factory=dict)
    awaits_model: bool = False

    def rows(self) -> list[ExplorerRow]:
        """The player's own come first, so that nothing moves under the mouse when the model answers."""
        likely = (move for move, chance in self.chances.items() if chance >= _LEAST_CHANCE)
        board = self.line.boards[-1].copy(stack=False)
        return [
            ExplorerRow(
                move,
                board.san(move),
                move in self.prepared,
                self.mine.get(move),
                self.chances.get(move),
                self.reference.get(move),
            )
            for move in dict.fromkeys(chain(self.prepared, self.mine, self.reference, likely))
        ]


def _games(tally: Tally | None) -> str:
    if tally is None:
        return ""
    return numeral(tally.games) + ("" if tally.score is None else f" · {tally.score:.0%}")


class ExplorerModel(Model):
    def __init__(self, current: CurrentGame) -> None:
        super().__init__(services := current.services)
        self._current, self.found = current, Explored()
        self._asked: Explored | None = None
        self._one_at_a_time = threading.Lock()
        """Or a held arrow key would queue a scan of the library for each position that it passes."""
        stored = services.library_changed, services.repertoire_changed
        self.sources = *stored, services.settings_changed, services.human_changed
        """After any of these, `refresh` asks again."""
        for changed in self.sources:
            changed.connect(self._forget)

    @property
    def is_current(self) -> bool:
        """False between a step and its answer."""
        game = self._current.game
        return self.found.line == game.line(game.cursor)

    def refresh(self) -> None:
        """For the player's side, or where that is unknown, the one at the bottom of the board."""
        current, game = self._current, self._current.game
        side = current.bottom if current.side is None else current.side
        own_tags = {} if current.side is None else current.record.tags
        level = given_levels(own_tags, self.settings.level)[side] or USUAL
        if (asked := Explored(game.line(game.cursor), side, level)) != self._asked:
            self._asked, name = asked, current.record.player(side)
            names = (name,) if current.side is not None and is_known(name) else ()
            self.load("found", partial(self._ask, asked, names, self.found))

    def _forget(self) -> None:
        self._asked = None

    def _ask(self, asked: Explored, names: tuple[str, ...], before: Explored, task: Task) -> Explored:
        line, database, settings = asked.line, self.database, self.settings
        board = line.boards[-1].copy(stack=False)
        with self._one_at_a_time:
            task.check()
            names += likely_names(database, settings)
            mine = continuations(database, Filter(names, asked.side), board) if names else []
            level = own_level(database, settings, names) if asked.level is USUAL else asked.level
            reference = reference_moves(database, board, asked.side)
        folder = find_weights(settings.maia_folder)
        found = replace(
            asked,
            level=level,
            opening=opening_name(line, load_book()),
            prepared=prepared_moves(database, asked.side, board),
            mine=_legal(board, ((each.move, each.tally) for each in mine)),
            reference=_legal(board, reference),
            has_model=folder is not None,
            chances=before.chances if (before.line, before.level) == (line, level) else {},
        )
        if found.chances or not folder or line.chess960 or board.is_game_over():
            return found
        task.post(partial(setattr, self, "found", replace(found, awaits_model=True)))
        try:
            return replace(found, chances=compute(task, partial(human_chances, line, folder, level.network)))
        except WeightsError:
            return replace(found, has_model=False)  # The offer to download it mends damage too.


def _legal(board: chess.Board, tallies: Iterable[tuple[chess.Move | None, Tally]]) -> dict[chess.Move, Tally]:
    """A Chess960 game writes castling in another way."""
    return {board.parse_uci(move.uci()): tally for move, tally in tallies if move and board.is_legal(move)}
