"""One colour's repertoire: the moves prepared in each position, and the ways to change them."""

from collections import deque
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import chess

from chessrank_desktop.base.moves import MoveList, position_key
from chessrank_desktop.library.path import position_hash
from chessrank_desktop.repertoire.notes import joined_notes
from chessrank_desktop.scoring.exchange import played

START = chess.Board().epd()

_MOST_REMEMBERED = 50_000
_epds: dict[Hashable, str] = {}


def epd_of(board: chess.Board) -> str:
    """Remembered, since writing EPDs is most of the time that a walk through a repertoire takes."""
    if (epd := _epds.get(key := position_key(board))) is None:
        if len(_epds) > _MOST_REMEMBERED:
            _epds.clear()
        epd = _epds[key] = board.epd()
    return epd


class Place(NamedTuple):
    """A position that the repertoire holds or leads to."""

    board: chess.Board
    line: MoveList
    """The shortest way there."""
    next: dict[chess.Move, str]
    """By each prepared move, the EPD that it leads to."""


class Departure(NamedTuple):
    ply: int
    """The move after which the game never returns to the repertoire."""
    by_player: bool
    expected: tuple[chess.Move, ...]
    """Empty where the prepared line had ended."""


@dataclass(frozen=True)
class Repertoire:
    """Positions are EPDs, so transpositions meet."""

    color: chess.Color
    moves: Mapping[str, tuple[chess.Move, ...]] = field(default_factory=dict)
    """Both sides', the main one first."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """As PGN comments, with their arrows."""

    def __reduce__(self) -> tuple[type["Repertoire"], tuple[object, ...]]:
        """A pickle leaves out what is cached."""
        return Repertoire, (self.color, self.moves, self.notes)

    def at(self, board: chess.Board) -> tuple[chess.Move, ...]:
        return () if board.chess960 else tuple(filter(board.is_legal, self.moves.get(epd_of(board), ())))

    def is_own_turn(self, epd: str) -> bool:
        return (" w " in epd) == self.color

    @property
    def size(self) -> int:
        """The positions in which the player has a move."""
        return sum(map(self.is_own_turn, self.moves))

    @cached_property
    def places(self) -> dict[str, Place]:
        """From the start outwards, and then the lines that begin at a position which no prepared move leads to."""
        places: dict[str, Place] = {}
        self._walk([START] if self.moves else [], places)
        apart = {epd: chess.Board(epd) for epd in self.moves if epd not in places}
        led_to = {epd_of(played(board, move)) for board in apart.values() for move in self.at(board)}
        self._walk(sorted(apart, key=led_to.__contains__), places)
        return places

    @cached_property
    def by_hash(self) -> dict[bytes, str]:
        """The places, as the library's games name them."""
        return {position_hash(place.board): epd for epd, place in self.places.items()}

    def departure(self, game: MoveList) -> Departure | None:
        """None for a game that ends inside the repertoire, or never is in it."""
        inside = [ply for ply, board in enumerate(game.boards) if position_hash(board) in self.by_hash]
        if game.chess960 or not inside or inside[-1] == len(game.moves):
            return None
        board = game.boards[inside[-1]]
        return Departure(inside[-1], board.turn == self.color, self.at(board))

    def joined(self, others: Iterable["Repertoire"], *, as_main: bool = False) -> "Repertoire":
        """Nothing is lost: the others' moves come behind these, or with `as_main` before them."""
        moves: dict[str, tuple[chess.Move, ...]] = {}
        notes = dict(self.notes)
        for other in (*others, self) if as_main else (self, *others):
            for epd, found in other.moves.items():
                moves[epd] = tuple(dict.fromkeys(moves[epd] + found)) if epd in moves else found
            for epd, note in other.notes.items() if other is not self else ():
                notes[epd] = joined_notes(notes.get(epd, ""), note)
        return replace(self, moves=moves, notes=notes)

    def with_line(self, line: MoveList) -> "Repertoire":
        """Its last move becomes the main one. The moves before it are added from where the repertoire has it last."""
        moves = dict(self.moves)
        for ply in reversed(range(len(line.moves))):
            epd, move = epd_of(line.boards[ply]), line.moves[ply]
            known = moves.get(epd, ())
            moves[epd] = tuple(dict.fromkeys((move, *known) if ply == len(line.moves) - 1 else (*known, move)))
            if epd in self.moves:
                break
        return replace(self, moves=moves)

    def keeping(self, kept: Mapping[str, tuple[chess.Move, ...]]) -> "Repertoire":
        """With only these moves in these positions. What no other way leads to goes too, but its notes stay."""
        moves, reached = {**self.moves, **kept}, set()
        waiting = [epd for epd, place in self.places.items() if not place.line.moves]
        while waiting:
            if (epd := waiting.pop()) not in reached:
                reached.add(epd)
                waiting += [to for move, to in self.places[epd].next.items() if move in moves[epd]]
        return replace(self, moves={epd: each for epd, each in moves.items() if each and epd in reached})

    def without(self, epd: str, move: chess.Move) -> "Repertoire":
        return self.keeping({epd: tuple(each for each in self.moves.get(epd, ()) if each != move)})

    def with_main_moves_only(self) -> "Repertoire":
        return self.keeping({epd: moves[:1] for epd, moves in self.moves.items() if self.is_own_turn(epd)})

    def with_note(self, epd: str, comment: str) -> "Repertoire":
        return replace(self, notes={at: note for at, note in {**self.notes, epd: comment}.items() if note})

    def _walk(self, roots: Iterable[str], places: dict[str, Place]) -> None:
        for root in (root for root in roots if root not in places):
            board = chess.Board(root)
            places[root] = Place(board, MoveList((), board.fen()), {})
            waiting = deque([places[root]])
            while waiting:
                place = waiting.popleft()
                for move in self.at(place.board):
                    board = played(place.board, move)
                    epd = place.next[move] = epd_of(board)
                    if epd not in places:
                        places[epd] = Place(board, place.line.then(move), {})
                        waiting.append(places[epd])
