"""What the Openings page shows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import chess

from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.app.games.picks import Exercise
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.repertoire import words
from chessrank_desktop.repertoire.drills import DrillLine
from chessrank_desktop.repertoire.gaps import COVERED_MOVES, Chances, Survey
from chessrank_desktop.repertoire.lines import Repertoire, epd_of
from chessrank_desktop.repertoire.notes import arrows_in
from chessrank_desktop.repertoire.tree import Branch, Position
from chessrank_desktop.repertoire.trouble import Trouble
from chessrank_desktop.review import terms
from chessrank_desktop.scoring.exchange import played
from chessrank_desktop.system.language import _


class SpotKind(Enum):
    TROUBLE = auto()
    GAPS = auto()
    CHOICES = auto()


class OpeningSpot(NamedTuple):
    """A row of a list of places to look at."""

    line: MoveList
    ply: int
    """Where on `line` the board should go."""
    text: str


@dataclass(frozen=True)
class OpeningsState:
    side: chess.Color = chess.WHITE
    names: tuple[str, ...] = ()
    scouting: bool = False
    """The games are somebody else's, so the repertoire is left out."""
    games: int | None = None
    """How many there are, once they have been read."""
    repertoire: Repertoire = field(default_factory=lambda: Repertoire(chess.WHITE))
    whole: MoveList = field(default_factory=MoveList)
    """Going back keeps the rest of the line, until another move is played."""
    line: MoveList = field(default_factory=MoveList)
    """As far as the board."""
    position: Position | None = None
    """That of the board, once it has been read."""
    selected: chess.Move | None = None
    """What Forward plays. Until the position has been read, it follows the line."""
    trouble: Sequence[Trouble] = ()
    choices: Sequence[OpeningSpot] = ()
    """The positions in which the player has more than one move."""
    survey: Survey | None = None
    has_model: bool = True
    due: Sequence[DrillLine] = ()

    @property
    def board(self) -> chess.Board:
        return self.line.boards[-1]

    @property
    def epd(self) -> str:
        return epd_of(self.board)

    @property
    def own_turn(self) -> bool:
        return self.board.turn == self.side

    @property
    def inside(self) -> bool:
        return bool(self.repertoire.moves) and self.epd in self.repertoire.places

    @property
    def note(self) -> str:
        return self.repertoire.notes.get(self.epd, "")

    @property
    def replies(self) -> Chances:
        return self.survey.replies.get(self.epd, {}) if self.survey else {}

    @property
    def scene(self) -> Scene:
        """The selected move is blue. Where the player goes wrong, their move is red and the better one green."""
        arrows, epd = {self.selected: Ink.ENGINE} if self.position and self.position.branches else {}, self.epd
        for spot in (spot for spot in self.trouble if spot.epd == epd and spot.instead):
            arrows |= {spot.played: Ink.THREAT, spot.instead: Ink.BETTER}
        drawn = [Arrow.of(move, ink) for move, ink in arrows.items() if move]
        drawn += [Arrow(tail, head, Ink(color)) for tail, head, color in arrows_in(self.note)]
        return Scene.after(self.line, drawn)

    @property
    def headline(self) -> str:
        prepared = self.repertoire.at(self.board)
        if self.scouting:
            return _("What this player plays here") if self.own_turn else _("What this player meets here")
        if not self.own_turn:
            return _("What you meet here")
        if prepared:
            return _("You play {move}").format(move=terms.numbered(self.board, prepared[0]))
        return _("You have no move here yet")

    @property
    def warning(self) -> str:
        epd = self.epd
        here = [(terms.numbered(self.board, spot.played), spot) for spot in self.trouble if spot.epd == epd]
        return "\n".join(f"{move}: {words.trouble_text(spot)}" for move, spot in here[:2])

    @property
    def summary(self) -> str:
        if self.scouting or self.games is None:
            return ""
        if not self.repertoire.moves:
            return _("You have no repertoire yet.")
        if self.coverage is None:
            return words.size_text(self.repertoire.size)
        # Translators: the share of those moves, in the games to come, that will be prepared ones.
        return _("{share:.0%} of your first {count} moves are prepared").format(
            share=self.coverage, count=COVERED_MOVES
        )

    @property
    def coverage(self) -> float | None:
        """None while nothing says what the player meets."""
        known = self.repertoire.moves and (self.games or self.has_model)
        return self.survey.coverage if self.survey and known else None

    @property
    def exercises(self) -> list[Exercise]:
        """The errors that recur."""
        return list(
            {spot.epd: Exercise(spot.game, len(spot.line.moves)) for spot in self.trouble if spot.game}.values()
        )

    def spots(self, topic: SpotKind) -> Sequence[OpeningSpot]:
        if topic is SpotKind.TROUBLE:
            return [
                OpeningSpot(each.line.then(each.played), len(each.line.moves), words.trouble_text(each))
                for each in self.trouble
            ]
        if topic is SpotKind.GAPS:
            gaps = self.survey.gaps if self.survey else ()
            return [OpeningSpot(gap.line, len(gap.line.moves), words.gap_text(gap)) for gap in gaps]
        return self.choices

    def standing(self, branch: Branch) -> str:
        """What the repertoire says of a move: whether it is the player's, or else what their answer is."""
        prepared = self.repertoire.at(self.board)
        if self.own_turn:
            best = self.position and self.position.stored and self.position.stored.best.move
            if branch.move in prepared:
                return _("★ Your move") if branch.move == prepared[0] else _("Also yours")
            return _("Engine's choice") if branch.move == best else ""
        board = played(self.board, branch.move)
        if answers := self.repertoire.at(board):
            return _("You play {move}").format(move=terms.san(board, answers[0]))
        return _("No answer yet") if self.repertoire.moves else ""


def choices_in(repertoire: Repertoire) -> list[OpeningSpot]:
    spots = []
    for epd, place in repertoire.places.items():
        if len(place.next) > 1 and repertoire.is_own_turn(epd):
            text = _("You have {moves}.").format(moves=words.moves_text(place.board, list(place.next)))
            spots.append(OpeningSpot(place.line, len(place.line.moves), text))
    return spots
