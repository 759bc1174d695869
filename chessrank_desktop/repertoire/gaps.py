"""How often the player will meet each position, and so which missing answers matter."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import chess

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.repertoire.lines import START, Repertoire, epd_of
from chessrank_desktop.repertoire.played import PlayedGames
from chessrank_desktop.scoring.exchange import played

Chances = Mapping[chess.Move, float]
AskModel = Callable[[Sequence[MoveList]], Sequence[Chances]]
"""What people play at the end of each line. Without the human model, each answer is empty."""

COVERED_MOVES = 8
_LAST_MOVE = 15
_LEAST_GAP = 0.01
_LEAST_FOLLOWED = 0.001
_MODEL_GAMES = 5
"""The model counts as this many games, so the player's own take over as they come in."""


class Gap(NamedTuple):
    line: MoveList
    """To a position in which the player has no move."""
    chance: float
    """Of getting there, in any one game with this colour."""
    games: int


class Survey(NamedTuple):
    coverage: float
    """Of the player's first `COVERED_MOVES` moves, the share that will be prepared ones."""
    gaps: Sequence[Gap]
    """The likeliest first."""
    replies: Mapping[str, Chances]
    """By EPD, what opponents play in the positions that are likely enough to be looked at."""


def reply_chances(repertoire: Repertoire, games: PlayedGames, board: chess.Board, model: Chances) -> Chances:
    """The likeliest first. Without a model, the order of the prepared replies stands in for it."""
    prior = model or {move: 1 / rank for rank, move in enumerate(repertoire.at(board), 1)}
    scale = (_MODEL_GAMES if model else 1) / (sum(prior.values()) or 1)
    met = games.moves_at(board)
    weights = {move: met.get(move, 0) + scale * prior.get(move, 0) for move in (*met, *prior)}
    total = sum(weights.values())
    return {move: weights[move] / total for move in sorted(weights, key=lambda move: -weights[move])}


def survey(repertoire: Repertoire, games: PlayedGames, ask: AskModel) -> Survey:
    """It follows all games at once, ply by ply. The player makes the main moves, and opponents their usual ones."""
    places, prepared_moves = repertoire.places, 0.0
    reached = {START: 1.0} if places else {}
    missing: dict[str, float] = defaultdict(float)
    lines: dict[str, MoveList] = {}
    replies: dict[str, Chances] = {}
    for ply in range(2 * _LAST_MOVE):
        coming: dict[str, float] = defaultdict(float)
        if (ply % 2 == 0) == repertoire.color:
            for epd, chance in reached.items():
                if epd in places and places[epd].next:
                    coming[next(iter(places[epd].next.values()))] += chance
                    prepared_moves += chance * (ply < 2 * COVERED_MOVES)
                else:
                    missing[epd] += chance
        else:
            likely = [epd for epd, chance in reached.items() if chance >= _LEAST_FOLLOWED]
            for epd, model in zip(likely, ask([places[epd].line for epd in likely]), strict=True):
                board = places[epd].board
                replies[epd] = reply_chances(repertoire, games, board, model)
                for move, share in replies[epd].items():
                    if reached[epd] * share >= _LEAST_FOLLOWED or move in places[epd].next:
                        coming[to := epd_of(played(board, move))] += reached[epd] * share
                        lines.setdefault(to, places[epd].line.then(move))
        reached = coming
    ends = {lines.get(epd, MoveList()): chance for epd, chance in missing.items() if chance >= _LEAST_GAP}
    gaps = [Gap(line, chance, len(games.reaching(line.boards[-1]))) for line, chance in ends.items()]
    gaps = [gap for gap in gaps if not gap.line.boards[-1].is_game_over()]
    return Survey(prepared_moves / COVERED_MOVES, sorted(gaps, key=lambda gap: -gap.chance), replies)
