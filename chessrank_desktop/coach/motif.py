"""How a line wins its material. A motif is named only if the piece that it aims at is really taken in the line."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import chess

from chessrank_desktop.coach.material import Gain, PlayedLine
from chessrank_desktop.scoring.exchange import VALUES, exchange, played, victim


class Pattern(StrEnum):
    HANGS = "hangs"
    FORK = "fork"
    PIN = "pin"
    SKEWER = "skewer"
    DISCOVERED = "discovered"
    TRAPPED = "trapped"


class Man(NamedTuple):
    piece: chess.PieceType
    square: chess.Square


@dataclass(frozen=True)
class Motif:
    pattern: Pattern
    ply: int
    """Which move of the line does it."""
    attacker: chess.Square
    targets: tuple[Man, ...]
    """For a pin or a skewer, the front one first."""


@dataclass(frozen=True)
class _Scene:
    """The board just after one of the winner's moves, with the men of the later capture traced back to it."""

    before: chess.Board
    move: chess.Move
    board: chess.Board
    prey: chess.Square
    captor: chess.Square
    prey_stays: bool


_Found = tuple[chess.Square, tuple[chess.Square, ...]] | None


def find_motif(line: PlayedLine, gain: Gain) -> Motif | None:
    if not gain.won:
        return None
    own = [ply for ply in range(gain.plies) if line.boards[ply].turn == line.winner]
    for capture in (ply for ply in own if victim(line.boards[ply], line.moves[ply]) == gain.won[0]):
        board, move = line.boards[capture], line.moves[capture]
        if capture == own[0] and exchange(board, move) > 0 and not board.is_en_passant(move):
            return Motif(Pattern.HANGS, capture, move.from_square, (Man(gain.won[0], move.to_square),))
        for ply in (ply for ply in own if capture - 4 <= ply < capture):
            scene = _scene(line, ply, capture)
            for pattern, test in _TESTS:
                if scene.board.piece_type_at(scene.prey) == gain.won[0] and (found := test(scene)):
                    men = tuple(Man(scene.board.piece_type_at(square) or 0, square) for square in found[1])
                    return Motif(pattern, ply, found[0], men)
    return None


def _scene(line: PlayedLine, ply: int, capture: int) -> _Scene:
    prey, captor = line.moves[capture].to_square, line.moves[capture].from_square
    for index in range(capture - 1, ply, -1):
        move = line.moves[index]
        if line.boards[index].turn == line.winner:
            captor = move.from_square if move.to_square == captor else captor
        elif move.to_square == prey:
            prey = move.from_square
    stays = prey == line.moves[capture].to_square
    return _Scene(line.boards[ply], line.moves[ply], line.boards[ply + 1], prey, captor, stays)


def _worth(board: chess.Board, square: chess.Square) -> int:
    piece = board.piece_type_at(square)
    return 100 if piece == chess.KING else VALUES[piece] if piece else 0


def _threatened(board: chess.Board, attacker: chess.Square) -> list[chess.Square]:
    """The men of the side to move that `attacker` would gladly take, dearest first."""
    attacked = chess.scan_forward(board.attacks_mask(attacker) & board.occupied_co[board.turn])
    threatened = (
        square
        for square in attacked
        if _worth(board, square) > _worth(board, attacker) or not board.is_attacked_by(board.turn, square)
    )
    return sorted(threatened, key=lambda square: -_worth(board, square))


def _lined_up(board: chess.Board) -> Iterator[tuple[chess.Square, chess.Square, chess.Square]]:
    """Each of the winner's long-range pieces that attacks a man with another behind it."""
    theirs = board.occupied_co[board.turn]
    for slider in chess.scan_forward((board.bishops | board.rooks | board.queens) & ~theirs):
        for front in chess.scan_forward(board.attacks_mask(slider) & theirs):
            for back in chess.scan_forward(chess.ray(slider, front) & theirs):
                if chess.between(slider, back) & board.occupied == chess.BB_SQUARES[front]:
                    yield slider, front, back


def _fork(scene: _Scene) -> _Found:
    forker = scene.move.to_square
    targets = [
        square
        for square in _threatened(scene.board, forker)
        if square == scene.prey or _worth(scene.board, square) > VALUES[chess.PAWN]
    ]
    if scene.prey not in targets or len(targets) < 2:
        return None
    # A fork of the king also works where the prey has to give itself up for the forker.
    if (scene.captor == forker and scene.prey_stays) or _worth(scene.board, scene.prey) > _worth(scene.board, forker):
        other = next(square for square in targets if square != scene.prey)
        return forker, tuple(square for square in targets if square in (other, scene.prey))
    return None


def _skewer(scene: _Scene) -> _Found:
    for slider, front, back in _lined_up(scene.board):
        aimed = slider == scene.move.to_square == scene.captor and back == scene.prey and scene.prey_stays
        if aimed and _worth(scene.board, front) >= _worth(scene.board, back):
            return slider, (front, back)
    return None


def _pin(scene: _Scene) -> _Found:
    """The move makes the pin, or attacks a piece that is pinned already."""
    board, moved = scene.board, scene.move.to_square
    for slider, front, back in _lined_up(board):
        binding = _worth(board, back) > max(_worth(board, front), _worth(board, slider))
        involved = slider == moved or board.attacks_mask(moved) & chess.BB_SQUARES[front]
        if front == scene.prey and binding and involved and board.piece_type_at(front) != chess.PAWN:
            return slider, (front, back)
    return None


def _discovered(scene: _Scene) -> _Found:
    board, moved = scene.board, scene.move.to_square
    for slider in chess.scan_forward((board.bishops | board.rooks | board.queens) & board.occupied_co[not board.turn]):
        for target in _threatened(board, slider) if slider != moved else ():
            if chess.between(slider, target) & chess.BB_SQUARES[scene.move.from_square]:
                check = board.piece_type_at(target) == chess.KING
                if (slider, target) == (scene.captor, scene.prey) or (check and scene.captor == moved):
                    return slider, (target,)
    return None


def _trapped(scene: _Scene) -> _Found:
    board, prey = scene.board, scene.prey
    if board.is_check() or board.piece_type_at(prey) == chess.PAWN or board.is_pinned(board.turn, prey):
        return None
    waiting = played(board, chess.Move.null())
    captures = waiting.generate_legal_captures(to_mask=chess.BB_SQUARES[prey])
    hunter = next((move.from_square for move in captures if exchange(waiting, move) > 0), None)
    escapes = (exchange(board, move) >= 0 for move in board.generate_legal_moves(chess.BB_SQUARES[prey]))
    return (hunter, (prey,)) if hunter is not None and not any(escapes) else None


_TESTS: tuple[tuple[Pattern, Callable[[_Scene], _Found]], ...] = (
    (Pattern.FORK, _fork),
    (Pattern.SKEWER, _skewer),
    (Pattern.DISCOVERED, _discovered),
    (Pattern.PIN, _pin),
    (Pattern.TRAPPED, _trapped),
)
