"""A board with a mode behind it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from itertools import chain

import chess

from chessrank_desktop.app.board.mode import Mode
from chessrank_desktop.app.board.scene import Scene
from chessrank_desktop.app.board.view import View
from chessrank_desktop.app.model import Model
from chessrank_desktop.app.review.open_game import line_to
from chessrank_desktop.app.services import Services
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.sentence import MoveLink


class BoardSession(Model):
    def __init__(self, services: Services) -> None:
        """It has nothing to show until it is given a mode."""
        super().__init__(services)
        self._mode: Mode | None = None
        self._preview: Scene | None = None
        self.changed.connect(lambda: vars(self).pop("view", None))
        services.settings_changed.connect(self._announce)

    @property
    def ready(self) -> bool:
        return self._mode is not None

    @property
    def mode(self) -> Mode:
        assert self._mode is not None
        return self._mode

    @property
    def bottom(self) -> chess.Color:
        return self.mode.bottom

    @cached_property
    def view(self) -> View:
        """With the keys of the mode's menu. It is kept until the next change."""
        view, menu = self.mode.view(), chain(*self.mode.menu())
        return replace(view, keys={**{action.key: action.run for action in menu}, **view.keys})

    @property
    def scene(self) -> Scene:
        return self._preview or self.view.scene

    @property
    def line(self) -> MoveList:
        """To the move that the list marks."""
        node = self.view.moves.current
        return line_to(node) if node else MoveList()

    @property
    def previewing(self) -> bool:
        return self._preview is not None

    @property
    def keys(self) -> dict[str, Callable[[], object]]:
        named = {**self.view.keys, **{action.key: action.run for action in self.view.actions}}
        return {key: run for names, run in named.items() for key in names.split()}

    def switch(self, mode: Mode) -> None:
        if self._mode:
            self._mode.leave()
        self._mode, self._preview = mode, None
        self.follow(mode)

    def press(self, key: str) -> None:
        self.preview(None)
        if run := self.keys.get(key):
            run()

    def flip(self) -> None:
        self.mode.bottom = not self.mode.bottom

    def preview(self, link: MoveLink | None) -> None:
        """Show where a move in the coach's words leads, without going there."""
        scene = Scene(self._linked(link).boards[-1], link.line[-1]) if link else None
        if scene != self._preview:
            self._preview = scene

    def go_to_link(self, link: MoveLink) -> None:
        line = self._linked(link)
        self.preview(None)
        self.mode.explore(line, len(line.moves))

    def _linked(self, link: MoveLink) -> MoveList:
        return self.view.speech.origin.until(link.position).then(*link.line)
