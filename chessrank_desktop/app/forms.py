"""What the player has typed and chosen on a page: keeping it between starts, and reading it."""

import datetime
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from chessrank_desktop.app.model import Model
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.dates import typed_date
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.players import split_names
from chessrank_desktop.library import state
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.listing import frequent_players
from chessrank_desktop.pgn.tags import Speed
from chessrank_desktop.system.language import _

Inputs = Mapping[str, Any]
"""By the name of each field, what it holds. One that is left out is blank."""


class SavedInputs(Model):
    def __init__(self, services: Services, page: str, restore: Callable[[Inputs], object]) -> None:
        """`restore` gets them once they have been read."""
        super().__init__(services)
        self._key = f"form {page}"
        self.start("read", self._read, restore)

    def save(self, inputs: Inputs) -> None:
        self.cancel("read")
        self.runner.save(partial(state.remember, self.database, self._key, inputs))

    def _read(self, _task: Task) -> Inputs:
        saved = state.recall(self.database, self._key)
        return saved if isinstance(saved, dict) else {}


def typed_names(inputs: Inputs) -> tuple[str, ...]:
    return split_names(inputs.get("player", ""))


def suggested_names(database: Database) -> list[str]:
    """It blocks."""
    return list(dict(frequent_players(database)))


def chosen_speeds(inputs: Inputs) -> frozenset[Speed]:
    return frozenset([Speed(inputs["speed"])] if inputs.get("speed") else [])


def date_range(inputs: Inputs) -> tuple[datetime.date | None, datetime.date | None]:
    """Raises `ChessRankError`."""
    first, last = _date(inputs.get("since", "").strip(), last=False), _date(inputs.get("until", "").strip(), last=True)
    if first and last and first > last:
        raise ChessRankError(_("The From date is after the To date."))
    return first, last


def _date(text: str, *, last: bool) -> datetime.date | None:
    try:
        return typed_date(text, last=last) if text else None
    except ValueError:
        fault = _("“{text}” is not a date. Write year, month and day, as in 2026-03-31.")
        raise ChessRankError(fault.format(text=text)) from None
