"""The shape of the Report's page. `report.words.page` fills it; the window, the HTML and the text only draw it."""

from dataclasses import dataclass
from typing import NamedTuple

import chess

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.report.entry import ReportGame, Spot


@dataclass(frozen=True)
class PlayOut:
    text: str
    """Each action has the text of its button."""
    entry: ReportGame
    position: int
    """The number of plies played. The player is to move there."""


@dataclass(frozen=True)
class Drill:
    text: str
    title: str
    spots: tuple[Spot, ...]
    """Each has an error. Costliest first."""
    cause: Cause | None = None
    """Where these are all the errors of one cause."""


@dataclass(frozen=True)
class ListSpots:
    """Show what stands behind a figure. `report.words.page.spot_row` gives each spot's row."""

    text: str
    title: str
    spots: tuple[Spot, ...]


ReportAction = PlayOut | Drill | ListSpots
Actions = tuple[ReportAction, ...]
"""The first is what a click on the thing itself does."""


class Figure(NamedTuple):
    value: str
    caption: str
    help: str = ""
    actions: Actions = ()


class Diagram(NamedTuple):
    epd: str
    bottom: chess.Color
    last_move: chess.Move | None
    bad: tuple[chess.Move, ...]
    good: tuple[chess.Move, ...] = ()
    """These two are arrows: what the opponent could do, and what the player could have done."""


class HabitCard(NamedTuple):
    title: str
    cost: str
    diagram: Diagram
    caption: str
    advice: str
    actions: Actions


class NoteCard(NamedTuple):
    title: str
    text: str
    actions: Actions = ()


class ChartMark(NamedTuple):
    """A bar, or a point of a line."""

    name: str
    value: str
    note: str
    share: float
    """Its length or height, from 0 to 1."""
    actions: Actions = ()


class Column(NamedTuple):
    name: str
    numeric: bool = False


class TableRow(NamedTuple):
    cells: tuple[str, ...]
    actions: Actions = ()


@dataclass(frozen=True)
class Cards:
    """Side by side where there is room."""

    cards: tuple[NoteCard, ...]


@dataclass(frozen=True)
class Bars:
    marks: tuple[ChartMark, ...]


@dataclass(frozen=True)
class LineChart:
    marks: tuple[ChartMark, ...]
    """Two or more, evenly spaced."""
    axis: tuple[str, ...]
    """Evenly spaced from the bottom to the top."""


@dataclass(frozen=True)
class Table:
    columns: tuple[Column, ...]
    rows: tuple[TableRow, ...]


@dataclass(frozen=True)
class Section:
    key: str
    """The same from one Report to the next."""
    heading: str
    text: str
    """It stands above the body."""
    body: Cards | Bars | Table
    footnote: str = ""

    @property
    def narrow(self) -> bool:
        """Whether it may stand beside another."""
        return not isinstance(self.body, Cards)


@dataclass(frozen=True)
class ProgressCard:
    heading: str
    figures: tuple[Figure, ...]
    verdict: str = ""
    text: str = ""
    line: LineChart | None = None
    """It and the verdict need games enough for a trend."""


@dataclass(frozen=True)
class Page:
    """All text is plain, and in the user's language."""

    title: str
    subtitle: str
    notice: str
    """Empty unless some figures are out of date."""
    heading: str
    """Of the habits."""
    habits: tuple[HabitCard, ...]
    progress: ProgressCard | None
    """None until a game has been counted."""
    sections: tuple[Section, ...]
    details: tuple[Section, ...]
    """What few want. It waits behind one control."""
