"""All that a mode wants shown, as one value. The same board, card and move list draw it for every mode."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import chess
from chess.engine import PovScore
from chess.pgn import GameNode

from chessrank_desktop.app.board.move_rows import Row, rows_of
from chessrank_desktop.app.board.scene import Scene
from chessrank_desktop.app.review.open_game import OpenGame
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.sentence import MoveLink, Sentence
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.win import WinCurve

Keys = Mapping[str, Callable[[], object]]
"""By a key's name, as in "Shift+N". Spaces separate keys that do the same."""


@dataclass(frozen=True)
class Action:
    text: str
    run: Callable[[], object] = field(compare=False)
    key: str = ""
    primary: bool = False
    checked: bool = False
    group: str = ""
    """In a menu, the name of the submenu that holds it."""


@dataclass(frozen=True)
class Speech:
    """What the coach says."""

    headline: str
    text: tuple[Sentence | str, ...] = ()
    """Paragraphs."""
    remarks: tuple[Sentence | str, ...] = ()
    """Said more softly."""
    badge: Label | None = None
    caption: str = ""
    origin: MoveList = field(default_factory=MoveList)
    """The moves to which the links in the sentences refer."""
    proof: MoveLink | None = None
    """A line to play through."""
    note: str = ""
    """The player's own, on this move."""


@dataclass(frozen=True)
class AgendaItem:
    """A key moment, or a stop of a walk-through."""

    text: str
    note: str
    badge: Label | None
    current: bool
    go: Callable[[], object] = field(compare=False)


@dataclass(frozen=True)
class Mark:
    """What stands beside a move in the list."""

    label: Label | None = None
    seconds: float | None = None
    holds: bool | None = None
    """Whether a deeper search confirmed the label. None: it was not checked."""
    trap: bool = False
    """The move set one, or walked into one."""
    suspected: bool = False
    """The player thinks that this move was wrong."""


@dataclass(frozen=True)
class Moves:
    rows: tuple[Row, ...] = ()
    current: GameNode | None = None
    marks: Mapping[GameNode, Mark] = field(default_factory=dict)
    writing: GameNode | None = None
    """The node whose note is being typed."""
    title: str = ""


@dataclass(frozen=True)
class Player:
    name: str = ""
    clock: float | None = None
    rating: str = ""


@dataclass(frozen=True)
class View:
    scene: Scene
    speech: Speech
    moves: Moves = Moves()
    actions: tuple[Action, ...] = ()
    keys: Keys = field(default_factory=dict)
    """Those that have no button."""
    players: Mapping[chess.Color, Player] = field(default_factory=dict)
    movable: bool = False
    score: PovScore | None = None
    curve: WinCurve | None = None
    """What the score is worth, where a review knows its engine."""
    position: int | None = None
    """Where the graph's cursor is. None hides the graph, which could give an answer away."""
    agenda: tuple[AgendaItem, ...] = ()
    shows_review: bool = False
    """The summary, the key moments and the engine's lines are on offer."""
    shows_engine: bool = False
    """The player has asked the engine something, so its lines come to the front."""
    wait_ms: int | None = None
    """The mode wants its `tick()` this long after the view is shown."""


def players_of(game: Game, position: int) -> dict[chess.Color, Player]:
    players = {}
    for color in chess.COLORS:
        rating = game.tags.get("WhiteElo" if color else "BlackElo", "").strip("?- ")
        clocks = [clock for clock in game.clocks[:position][game.plies_of(color)] if clock is not None]
        clock = clocks[-1] if clocks else game.start_clock(color)
        players[color] = Player(terms.player_name(game, color), clock, "" if rating == "0" else rating)
    return players


def captures(start: chess.Board, board: chess.Board, color: chess.Color) -> list[chess.Piece]:
    """What the opponent has lost since `start`. A pawn that has become an extra piece was not taken."""
    lacking = {
        kind: len(start.pieces(kind, not color)) - len(board.pieces(kind, not color)) for kind in chess.PIECE_TYPES
    }
    lacking[chess.PAWN] += sum(count for count in lacking.values() if count < 0)
    return [chess.Piece(kind, not color) for kind, count in lacking.items() for _ in range(count)]


def line_moves(line: MoveList, title: str = "") -> Moves:
    """With its last move marked."""
    game = OpenGame.of_line(line)
    return Moves(rows_of(game), game.cursor, title=title)
