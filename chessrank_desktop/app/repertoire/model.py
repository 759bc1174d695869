"""The Openings page: one colour's repertoire beside the player's games, one position at a time."""

import contextlib
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import chess

from chessrank_desktop.app.board.view import Action
from chessrank_desktop.app.forms import Inputs, chosen_speeds, suggested_names, typed_names
from chessrank_desktop.app.model import Model
from chessrank_desktop.app.players import default_names, own_level
from chessrank_desktop.app.repertoire.drill import DrillMode
from chessrank_desktop.app.repertoire.due import lines_to_drill
from chessrank_desktop.app.repertoire.editing import edit, make_my_move, undo_edit
from chessrank_desktop.app.repertoire.saved import (
    RepertoireChange,
    load_repertoire,
    played_games,
    tree_position,
    trouble_spots,
)
from chessrank_desktop.app.repertoire.state import OpeningsState, choices_in
from chessrank_desktop.app.review.tries import Judge
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.training.schedule import record_later
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.human.files import WeightsError, find_weights
from chessrank_desktop.human.predictor import human_chances
from chessrank_desktop.library.listing import Filter
from chessrank_desktop.openings.stored import StoredOpenings, load_stored
from chessrank_desktop.pgn.identity import name_key
from chessrank_desktop.repertoire import words
from chessrank_desktop.repertoire.drills import DECK, DrillLine
from chessrank_desktop.repertoire.export import repertoire_pgn
from chessrank_desktop.repertoire.gaps import Chances, Survey, survey
from chessrank_desktop.repertoire.lines import Repertoire, epd_of
from chessrank_desktop.repertoire.notes import Drawn, arrows_in, note_of, with_arrow
from chessrank_desktop.repertoire.played import PlayedGames
from chessrank_desktop.repertoire.tree import Position
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _

_LEAST_SHOWN = 0.02
"""For a reply that only the human model names."""
_EXTRA_LINES = 5
"""In a drill that the player asks for although nothing is due."""


class _Sources(NamedTuple):
    games: Filter
    played: PlayedGames
    stored: StoredOpenings


class OpeningsModel(Model):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.state = OpeningsState()
        self.players: Sequence[str] = ()
        self._sources: _Sources | None = None
        self._stored: StoredOpenings | None = None
        self._model_answers: dict[tuple[int, MoveList], Chances] = {}
        services.method_changed.connect(self._forget_stored)

    def refresh(self, inputs: Inputs) -> None:
        database, settings, known = self.database, self.settings, self._stored
        side = bool(inputs["color"])

        def work(task: Task) -> None:
            own, stored = default_names(database, settings), known or load_stored()[0]
            games = Filter(typed_names(inputs) or own, side, speeds=chosen_speeds(inputs))
            scouting = bool(games.players) and set(map(name_key, games.players)).isdisjoint(map(name_key, own))
            repertoire = Repertoire(side) if scouting else load_repertoire(database, side)
            played, choices = played_games(database, games), choices_in(repertoire)
            read = partial(self._use, _Sources(games, played, stored), repertoire=repertoire, choices=choices)
            task.post(partial(read, scouting=scouting, names=games.players, games=len(played.games)))
            task.check()
            task.post(partial(self._update, trouble=trouble_spots(database, games, played, repertoire, stored)))
            found, has_model = self._survey(task, repertoire, played, games.players)
            task.check()
            due = lines_to_drill(database, repertoire, played, found.replies, MoveList(), time.time())
            task.post(partial(self._update, survey=found, has_model=has_model, due=due))

        if side != self.state.side:
            self._sources = None
            self.cancel("position")
            self.state = OpeningsState(side, self.state.names, repertoire=Repertoire(side))
        self.start("all", work, lambda _nothing: self._read_position())
        self.load("players", lambda _task: suggested_names(database))

    def show_line(self, whole: MoveList, ply: int) -> None:
        """The board moves at once, and the table follows."""
        line, state = whole.until(max(0, ply)), self.state
        if state.position and state.position.fen == line.boards[-1].fen():
            self._update(whole=whole, line=line)
        else:
            self._update(whole=whole, line=line, position=None, selected=_next_move(whole, line))
        self._read_position()

    def select(self, move: chess.Move) -> None:
        if self.state.position and move != self.state.selected:
            self._update(selected=move)

    def play(self, move: chess.Move) -> None:
        whole, line = self.state.whole, self.state.line
        self.show_line(whole if move == _next_move(whole, line) else line.then(move), len(line.moves) + 1)

    def go_to(self, ply: int) -> None:
        self.show_line(self.state.whole, ply)

    def forward(self) -> None:
        if move := self.state.selected:
            self.play(move)

    def back(self) -> None:
        self.go_to(len(self.state.line.moves) - 1)

    def to_start(self) -> None:
        """A line may have come from a set-up position, and the tree begins at the usual one."""
        state = self.state
        self.show_line(state.whole if state.line.moves or state.board == chess.Board() else MoveList(), 0)

    def to_end(self) -> None:
        self.go_to(len(self.state.whole.moves))

    def actions(self) -> list[Action]:
        """What can be done to the repertoire here: with the selected move, or else with the one just played."""
        state, actions = self.state, []
        if state.scouting or not self._sources:
            return []
        line = state.line.then(state.selected) if state.own_turn and state.selected else state.line
        if line.moves:
            board, move = line.boards[-2], line.moves[-1]
            prepared, name = state.repertoire.at(board), terms.numbered(board, move)
            if board.turn == state.side and prepared[:1] != (move,):
                text = _("Make {move} my move").format(move=name)
                actions.append(Action(text, partial(make_my_move, self.services, line), "Y"))
            if board.turn == state.side and move in prepared and prepared[1:]:
                keep = partial(self._remove, lambda old: old.keeping({epd_of(board): (move,)}))
                actions.append(Action(_("Keep only {move}").format(move=name), keep, "K"))
            if move in prepared:
                remove = partial(self._remove, lambda old: old.without(epd_of(board), move))
                actions.append(Action(_("Remove {move}").format(move=name), remove, "Del"))
        return actions

    def write_note(self, color: chess.Color, epd: str, text: str) -> None:
        edit(self.services, color, lambda old: old.with_note(epd, note_of(text, arrows_in(old.notes.get(epd, "")))))

    def draw(self, arrow: Drawn) -> None:
        side, epd = self.state.side, self.state.epd
        if self.state.inside:
            edit(self.services, side, lambda old: old.with_note(epd, with_arrow(old.notes.get(epd, ""), arrow)))

    def draft(self) -> None:
        def said(gained: int) -> str:
            return words.added_text(gained) if gained else _("You have not played any other move in two games yet.")

        if self._sources and not self.state.scouting:
            edit(self.services, self.state.side, self._sources.played.draft, said)

    def keep_main_moves(self) -> None:
        self._remove(Repertoire.with_main_moves_only)

    def undo(self, *, redo: bool = False) -> None:
        undo_edit(self.services, self.state.side, redo=redo)

    def drill(self, begin: Callable[[Sequence[DrillLine]], object], start: MoveList | None = None) -> None:
        """What is due or new, from `start` on. Where nothing is, the likeliest lines."""
        state, sources = self.state, self._sources
        if not sources:
            return
        known = state.survey.replies if state.survey else {}
        find = partial(lines_to_drill, self.database, state.repertoire, sources.played, known, start or MoveList())

        def found(lines: Sequence[DrillLine]) -> None:
            begin(lines) if lines else self.services.mentioned.emit(_("You have no move to drill from here on."))

        self.start("drill", lambda _task: find(time.time()) or find(math.inf)[:_EXTRA_LINES], found)

    def exported(self, _task: Task) -> str:
        return repertoire_pgn(load_repertoire(self.database, self.state.side))

    def _remove(self, change: RepertoireChange) -> None:
        edit(self.services, self.state.side, change, lambda gained: words.removed_text(-gained))

    def _update(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def _use(self, sources: _Sources, **read: object) -> None:
        self._sources, self._stored = sources, sources.stored
        self._update(**read)
        self._read_position()

    def _survey(
        self, task: Task, repertoire: Repertoire, played: PlayedGames, names: Sequence[str]
    ) -> tuple[Survey, bool]:
        """And whether the human model had a part in it."""
        settings, answers = self.settings, self._model_answers
        network = own_level(self.database, settings, names).network

        def ask(folder: Path, lines: Sequence[MoveList]) -> list[Chances]:
            if new := [line for line in lines if (network, line) not in answers]:
                found = compute(task, partial(_ask_model, new, folder, network))
                answers.update(zip(((network, line) for line in new), found, strict=True))
            return [answers[network, line] for line in lines]

        if folder := find_weights(settings.maia_folder):
            with contextlib.suppress(WeightsError):  # The offer to download it mends damage too.
                return survey(repertoire, played, partial(ask, folder)), True
        return survey(repertoire, played, lambda lines: [{}] * len(lines)), False

    def _forget_stored(self) -> None:
        self._stored = None

    def _read_position(self) -> None:
        if sources := self._sources:
            state = self.state
            prepared = state.repertoire.at(state.board)
            likely = [move for move, chance in state.replies.items() if chance >= _LEAST_SHOWN or move in prepared]
            read = partial(tree_position, self.database, sources.games, state.line, sources.stored)
            self.start("position", lambda _task: read([*likely, *prepared]), self._show_position)

    def _show_position(self, position: Position) -> None:
        state, moves = self.state, [branch.move for branch in position.branches]
        usual = moves[0] if moves else _next_move(state.whole, state.line)
        self._update(position=position, selected=state.selected if state.selected in moves else usual)


def _next_move(whole: MoveList, line: MoveList) -> chess.Move | None:
    return next(iter(whole.moves[len(line.moves) :]), None)


def _ask_model(lines: Sequence[MoveList], folder: Path, network: int) -> list[Chances]:
    """It runs in a worker process."""
    return [{} if line.boards[-1].is_game_over() else human_chances(line, folder, network) for line in lines]


def drill_mode(services: Services, lines: Sequence[DrillLine], done: Callable[[bool], object]) -> DrillMode:
    """Its grades go into the practice schedule."""
    return DrillMode(Judge(services), lines, partial(record_later, services, DECK), done)
