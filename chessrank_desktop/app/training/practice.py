"""What there is for a player to practise on a day, the most urgent first. It blocks on the library."""

import datetime
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

import chess

from chessrank_desktop.app.repertoire.due import due_lines
from chessrank_desktop.app.training.schedule import PLAYED_OUT, SOUND_MOVES
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.library import puzzles
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.listing import Filter, PlayerResult, find_games, listed_games
from chessrank_desktop.library.positions import saved_moves
from chessrank_desktop.library.practice import count_tries, due_times, first_drilled
from chessrank_desktop.library.puzzles import own_landmarks
from chessrank_desktop.library.reviews import Landmark, LandmarkKind
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.pgn.tree import read_game
from chessrank_desktop.training.endings import ENDINGS
from chessrank_desktop.training.goal import Goal
from chessrank_desktop.training.plan import PlanItem, StepKind, Supply, puzzle_set
from chessrank_desktop.training.schedule import end_of
from chessrank_desktop.training.words.endings import ending_rule

PUZZLES_AT_ONCE = 20
_CANDIDATES = 200
"""The costliest new errors, among which the most findable are chosen. As many positions of other kinds are read."""
_USUAL_FINDABILITY = 0.5
_RECENT_GAMES = 20
"""Those that show the present weakness."""
_PLAYED_OUT = {LandmarkKind.WIN: StepKind.CONVERT, LandmarkKind.DRAW: StepKind.ENDGAME}


@dataclass(frozen=True)
class Challenge:
    item: PlanItem
    start: MoveList
    """It has no moves, and the player is to move."""
    goal: Goal
    rule: str = ""


def supply(database: Database, names: Sequence[str], day: datetime.date, cause: str = "") -> Supply:
    """New puzzles of that `cause` come before the others."""
    losses, new = _losses(database, names), [*(_new(database, names, cause) if cause else ()), *_new(database, names)]

    def of_other_games(items: Iterable[PlanItem]) -> list[PlanItem]:
        """Going through the loss asks about its errors already."""
        return [item for item in items if not (item.new and any(item.game == loss.game for loss in losses))]

    return Supply(
        losses=losses,
        due=_due(database, names, end_of(day)),
        new=of_other_games(dict.fromkeys(new)),
        sound=of_other_games(_sound(database, names)),
        lines=[PlanItem(StepKind.REPERTOIRE, min(line.asked)) for line in due_lines(database, names, end_of(day))],
        positions=_in_turns(
            database, of_other_games(own_positions(database, names)), basic_endings(database, names), day
        ),
    )


def weakness(database: Database, names: Sequence[str]) -> Cause | None:
    """What has cost most in the latest games. An error counts until it has been practised, so this moves on."""
    recent = find_games(database, Filter(tuple(names), reviewed=True), _RECENT_GAMES)
    causes = (Cause(each) for each in puzzles.unpractised_causes(database, names, recent) if each in tuple(Cause))
    return next((cause for cause in causes if cause is not Cause.OTHER), None)


def drill(database: Database, names: Sequence[str], day: datetime.date, cause: str = "") -> list[PlanItem]:
    """One session, of any cause or of one. Where none is due or new, it has those that are due soonest."""
    due, new = _due(database, names, end_of(day), cause), _new(database, names, cause)
    due = due if due or new else _due(database, names, math.inf, cause)
    return puzzle_set(due, new, _sound(database, names), PUZZLES_AT_ONCE)


def own_positions(database: Database, names: Sequence[str]) -> list[PlanItem]:
    """The wins that were not converted and the endings that were not held, the newest first."""
    found = own_landmarks(database, names, list(_PLAYED_OUT), _CANDIDATES)
    opponents, tried = _opponents(database, found), due_times(database, PLAYED_OUT)
    return [
        PlanItem(_PLAYED_OUT[each.kind], each.epd, game, each.ply, opponents.get(game, ""), each.epd not in tried)
        for game, each in found
    ]


def basic_endings(database: Database, names: Sequence[str]) -> list[PlanItem]:
    """Those that match an ending that the player has spoiled come first, with the newest such game."""
    found = own_landmarks(database, names, [LandmarkKind.SPOILED_ENDING], _CANDIDATES)
    opponents, tried = _opponents(database, found), due_times(database, PLAYED_OUT)
    games: dict[str, int] = {}
    for key, game in chain(((each.detail, game) for game, each in found), ((key, 0) for key in ENDINGS)):
        games.setdefault(key, game)
    return [
        PlanItem(StepKind.ENDGAME, key, game, 0, opponents.get(game, ""), key not in tried)
        for key, game in games.items()
        if key in ENDINGS
    ]


def board_of(item: PlanItem) -> chess.Board:
    """Of a puzzle, or of a position to play out."""
    return basic.board if (basic := ENDINGS.get(item.key)) else chess.Board(item.key)


def drill_dates(database: Database) -> dict[str, datetime.date]:
    """By theme, the day on which the player first practised it."""
    return {theme: datetime.date.fromtimestamp(at) for theme, at in first_drilled(database).items() if theme}


def _losses(database: Database, names: Sequence[str]) -> list[PlanItem]:
    ids = find_games(database, Filter(tuple(names), result=PlayerResult.LOSS, unread=True, reviewed=True), 1)
    return [
        PlanItem(StepKind.REVIEW, f"game {game.id}", game.id, about=game.tags.get(_winner(game.result), ""))
        for game in listed_games(database, ids if names else [])
    ]


def _winner(result: str) -> str:
    return "White" if result == "1-0" else "Black"


def _due(database: Database, names: Sequence[str], until: float, cause: str = "") -> list[PlanItem]:
    return [_puzzle(each, new=False) for each in puzzles.due_puzzles(database, names, until, cause)]


def _new(database: Database, names: Sequence[str], cause: str = "") -> list[PlanItem]:
    # A chance that was missed on several moves of one game is asked once.
    chances: dict[object, PlanItem] = {}
    for each in sorted(puzzles.new_puzzles(database, names, _CANDIDATES, cause), key=_worth, reverse=True):
        chances.setdefault((each.game, each.error.best or each.error.ply), _puzzle(each, new=True))
    return list(chances.values())


def _puzzle(row: puzzles.PuzzleRow, *, new: bool) -> PlanItem:
    return PlanItem(StepKind.PUZZLES, row.error.epd, row.game, row.error.ply, row.error.cause, new)


def _worth(puzzle: puzzles.PuzzleRow) -> float:
    """The Win% that a player of this level could expect to have saved."""
    findability = puzzle.error.findability
    return puzzle.error.loss * (_USUAL_FINDABILITY if findability is None else findability)


def _sound(database: Database, names: Sequence[str]) -> list[PlanItem]:
    """Each is asked once: one that came back would be known for what it is."""
    found = own_landmarks(database, names, [LandmarkKind.QUIET, LandmarkKind.THREAT], _CANDIDATES)
    tried = due_times(database, SOUND_MOVES)
    return [
        PlanItem(StepKind.PUZZLES, each.epd, game, each.ply, new=True, sound=True)
        for game, each in found
        if each.epd not in tried
    ]


def _in_turns(
    database: Database, own: Sequence[PlanItem], basics: Sequence[PlanItem], day: datetime.date
) -> list[PlanItem]:
    """The player's own, those that are due and the basic endings take turns, so that a hard one blocks no other."""
    by_key = {item.key: item for item in (*own, *basics)}
    due = [by_key[key] for key, at in due_times(database, PLAYED_OUT).items() if key in by_key and at <= end_of(day)]
    turns = [[item for item in own if item.new], [item for item in basics if item.new], due]
    first = count_tries(database, PLAYED_OUT) % len(turns)
    turns = turns[first:] + turns[:first]
    return [turn[index] for index in range(max(map(len, turns))) for turn in turns if index < len(turn)]


def _opponents(database: Database, found: Sequence[tuple[int, Landmark]]) -> dict[int, str]:
    sides = {game: "Black" if each.color else "White" for game, each in found}
    return {game.id: game.tags.get(sides[game.id], "") for game in listed_games(database, list(sides))}


def challenge_of(database: Database, item: PlanItem) -> Challenge | None:
    """None if its game is gone, or has other moves by now. It blocks."""
    if ending := ENDINGS.get(item.key):
        return Challenge(item, MoveList((), ending.board.fen()), ending.goal, ending_rule(item.key))
    moves = saved_moves(database, item.game)
    if not moves or item.ply >= len(moves.boards) or moves.boards[item.ply].epd() != item.key:
        return None
    return _from_game(item, moves)


def win_to_convert(raw: RawGame, ply: int, opponent: str) -> Challenge:
    """Of a game that need not be in the library. It blocks."""
    moves = read_game(raw.text).moves
    return _from_game(PlanItem(StepKind.CONVERT, moves.boards[ply].epd(), ply=ply, about=opponent), moves)


def _from_game(item: PlanItem, moves: MoveList) -> Challenge:
    board = moves.boards[item.ply].copy()
    board.halfmove_clock = 0
    goal = Goal.WIN if item.kind is StepKind.CONVERT else Goal.DRAW
    return Challenge(item, MoveList((), board.fen(), moves.chess960), goal)
