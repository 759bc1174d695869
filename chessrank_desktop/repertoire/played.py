"""What the player's games say of their openings: the usual moves, and where a prepared move was not played."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import chess

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library.path import coded_move, first_steps, position_hash, steps_backwards
from chessrank_desktop.library.positions import GamePath
from chessrank_desktop.library.reviews import OPENING_PLIES
from chessrank_desktop.repertoire.lines import Repertoire, epd_of
from chessrank_desktop.scoring.exchange import played

LEAST_GAMES = 2
"""What has happened once is no habit."""
_DRAFT_MOVES = 12


class Deviation(NamedTuple):
    """The player left the repertoire for good, in a position where it has a move."""

    epd: str
    played: chess.Move
    games: list[GamePath]


class PlayedGames:
    def __init__(self, games: Sequence[GamePath]) -> None:
        """One player's games with one colour, the newest first."""
        self.games = games

    @cached_property
    def _steps(self) -> dict[bytes, list[tuple[bytes, GamePath]]]:
        """By position, each game that gets there, once, with its move."""
        steps = defaultdict(list)
        for game in self.games:
            for key, code in first_steps(game.path, OPENING_PLIES).items():
                steps[key].append((code, game))
        return steps

    def reaching(self, board: chess.Board) -> list[GamePath]:
        return [game for _code, game in self._steps.get(position_hash(board), ())]

    def moves_at(self, board: chess.Board) -> dict[chess.Move, int]:
        """With how many games. The most frequent is first, and of two as frequent the one played last."""
        counts = Counter(code for code, _game in self._steps.get(position_hash(board), ())).most_common()
        return {move: count for code, count in counts if (move := coded_move(code)) and board.is_legal(move)}

    def common_lines(self, least: int) -> Iterator[tuple[MoveList, list[GamePath]]]:
        """The shortest way to each position that this many games reach, with those games."""
        seen, waiting = set(), deque([MoveList()])
        while waiting:
            line = waiting.popleft()
            for onward in map(line.then, self.moves_at(line.boards[-1])):
                board = played(line.boards[-1], onward.moves[-1])
                if len(games := self.reaching(board)) >= least and epd_of(board) not in seen:
                    seen.add(epd_of(board))
                    waiting.append(onward)
                    yield onward, games

    def lapses(self, repertoire: Repertoire) -> list[Deviation]:
        """The most frequent first."""
        found = defaultdict(list)
        for game in self.games if repertoire.moves else ():
            inside, steps = repertoire.by_hash, steps_backwards(game.path)
            epd, code = next(((inside[key], code) for key, code in steps if key in inside), ("", b""))
            if epd in repertoire.moves and repertoire.is_own_turn(epd) and (move := coded_move(code)):
                found[epd, move].append(game)
        return sorted((Deviation(*key, games) for key, games in found.items()), key=lambda each: -len(each.games))

    def draft(self, repertoire: Repertoire) -> Repertoire:
        """Adds the move that the player usually makes wherever none is prepared, and the replies that lead there."""
        moves: dict[str, tuple[chess.Move, ...]] = {}
        waiting = deque([chess.Board()])
        while waiting:
            board = waiting.popleft()
            if (epd := epd_of(board)) not in moves and board.fullmove_number <= _DRAFT_MOVES:
                if board.turn == repertoire.color:
                    moves[epd] = self._choice(repertoire, board)
                else:
                    met = self.moves_at(board)
                    moves[epd] = tuple(move for move in met if self._choice(repertoire, played(board, move)))
                waiting += [played(board, move) for move in moves[epd]]
        return repertoire.joined([Repertoire(repertoire.color, {epd: each for epd, each in moves.items() if each})])

    def _choice(self, repertoire: Repertoire, board: chess.Board) -> tuple[chess.Move, ...]:
        usual = (move for move, count in self.moves_at(board).items() if count >= LEAST_GAMES)
        return (*repertoire.at(board), *usual)[:1]
