"""The chapters of a PGN file or a study, and the lines that they hold."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

import chess
import chess.pgn

from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.identity import is_known
from chessrank_desktop.pgn.parse import parse_with_tree
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.pgn.tags import TITLE_TAG, Tags
from chessrank_desktop.pgn.tokens import Kind, standard_result, tokenize
from chessrank_desktop.pgn.tree import all_comments
from chessrank_desktop.repertoire.lines import Repertoire, epd_of
from chessrank_desktop.repertoire.notes import joined_notes, note_from
from chessrank_desktop.scoring.exchange import played
from chessrank_desktop.system.language import _

_WARNED_AGAINST = {chess.pgn.NAG_MISTAKE, chess.pgn.NAG_BLUNDER}


class ChapterKind(Enum):
    LINES = auto()
    GAME = auto()
    EXERCISE = auto()
    OTHER_COLOR = auto()


class Chapter(NamedTuple):
    source: str
    """The name of its file, or its link."""
    raw: RawGame
    title: str
    content: ChapterKind


def chapters_of(source: str, raws: Iterable[RawGame], color: chess.Color) -> list[Chapter]:
    """Those that have a move. Only their tags are read."""
    heads = [(raw, *raw.head()) for raw in raws]
    # Chess Forge names the side once for the file. Lichess says "white" of any chapter that was never turned round.
    sides = [tags["TrainingSide"] for _raw, tags, _start in heads if "TrainingSide" in tags]
    turned = any(tags.get("Orientation") == "black" for _raw, tags, _start in heads)
    chapters = []
    for raw, tags, start in heads:
        side = tags.get("Orientation", "") if turned else next(iter(sides), "")
        if any(token.kind is Kind.MOVE for token in tokenize(raw.text, start)):
            other = side.lower() == chess.COLOR_NAMES[not color]
            chapters.append(Chapter(source, raw, _title(raw.number, tags), _content(tags, other_color=other)))
    return chapters


def read_lines(chapters: Sequence[Chapter], color: chess.Color) -> tuple[Repertoire, list[str]]:
    """With a warning for each fault, and for each source that gives this colour no move. The rest is kept."""
    warnings: list[str] = []
    found = []
    for source in dict.fromkeys(chapter.source for chapter in chapters):
        faults: list[str] = []
        read = [_lines(chapter.raw, color, faults.append) for chapter in chapters if chapter.source == source]
        warnings += [f"{source}: {fault}" for fault in faults]
        if any(lines.size for lines in read):
            found += read
        else:
            warnings.append(no_line_text(source, color))
    return Repertoire(color).joined(found), warnings


def no_line_text(source: str, color: chess.Color) -> str:
    text = _("{source} holds no line for White.") if color else _("{source} holds no line for Black.")
    return text.format(source=source)


def _title(number: int, tags: Tags) -> str:
    players = " – ".join(name for side in ("White", "Black") if is_known(name := tags.get(side, "")))
    titles = (tags.get(TITLE_TAG, ""), tags.get("ChapterTitle", ""), players, tags.get("Event", ""))
    return next(filter(is_known, titles), _("Chapter {number}").format(number=number))


def _content(tags: Tags, *, other_color: bool) -> ChapterKind:
    stated = tags.get("ContentType")
    finished = standard_result(tags.get("Result", "")) not in (None, "", "*")
    if stated == "Model Game" or (finished and all(is_known(tags.get(side, "")) for side in ("White", "Black"))):
        return ChapterKind.GAME
    if stated == "Exercise":
        return ChapterKind.EXERCISE
    return ChapterKind.OTHER_COLOR if other_color else ChapterKind.LINES


def _lines(raw: RawGame, color: chess.Color, warn: Callable[[str], object]) -> Repertoire:
    try:
        game, tree = parse_with_tree(raw, limited=True)
    except GameError as error:
        warn(str(error))
        return Repertoire(color)
    if game.moves.chess960:
        warn(_("Game {game} is Chess960, which a repertoire cannot hold.").format(game=raw.number))
        return Repertoire(color)
    for warning in game.warnings:
        warn(warning)
    moves: dict[str, tuple[chess.Move, ...]] = {}
    notes: dict[str, str] = {}
    waiting: list[tuple[chess.pgn.GameNode, chess.Board]] = [(tree, chess.Board(game.moves.start_fen))]
    while waiting:
        node, board = waiting.pop()
        epd, children = epd_of(board), [child for child in node.variations if child.move]
        if board.turn == color:  # A move marked "?" beside another shows what not to play.
            children = [child for child in children if not child.nags & _WARNED_AGAINST] or children
        if note := note_from(all_comments(node)):
            notes[epd] = joined_notes(notes.get(epd, ""), note)
        if children:
            moves[epd] = tuple(dict.fromkeys((*moves.get(epd, ()), *(child.move for child in children))))
        waiting += [(child, played(board, child.move)) for child in reversed(children)]
    return Repertoire(color, moves, notes)
