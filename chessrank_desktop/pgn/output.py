"""The one rule for every output: unless the player agrees, nothing is replaced that would be lost."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import chess.pgn

from chessrank_desktop.base.errors import WouldLose
from chessrank_desktop.pgn.decode import text_blocks
from chessrank_desktop.pgn.file_language import read_note
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.identity import is_known
from chessrank_desktop.pgn.marks import remove_chesscom_verdict, remove_ours
from chessrank_desktop.pgn.reader import ignore_warning, scan_file, scan_text
from chessrank_desktop.pgn.tree import all_comments, read_game, tree_of
from chessrank_desktop.system.atomic import write_atomically
from chessrank_desktop.system.inputs import blocks_of
from chessrank_desktop.system.language import _

GAMES = ".pgn"
_MADE_BY_US = {
    ".html": re.compile(rb"\s*<!(?i:doctype) html>.*ChessRank Desktop", re.DOTALL),
    ".csv": re.compile(rb"\xef\xbb\xbfplayer,number,date,[\w,]*,blunder\r?\n"),
    ".png": re.compile(rb"\x89PNG"),  # Only the window saves pictures, and its file dialog has asked already.
}
"""An earlier output of these kinds holds nothing that cannot be made again."""
_LARGEST_OUTPUT = 32 << 20


class Output:
    """Make it before the work, so that a refusal comes early. Each step may raise `WouldLose`, unless it is forced."""

    def __init__(self, path: Path, kind: str, *, force: bool = False) -> None:
        """`kind` is the suffix that the content usually has, whatever `path` ends in."""
        self.path, self._kind, self._force = path, kind, force
        if kind != GAMES and self.guarded and not self._is_earlier_output():
            raise WouldLose(_("{path} holds something else, so it was not replaced.").format(path=path))

    @property
    def guarded(self) -> bool:
        """Whether there is anything to lose."""
        try:
            return not self._force and self.path.is_file() and self.path.stat().st_size > 0
        except OSError:
            return False  # Writing will fail too, and name the cause.

    def check_games(self, texts: Iterable[str]) -> None:
        """These games must have every move, tag and note that the file has."""
        if not self.guarded:
            return
        faults: list[str] = []
        try:
            old = [raw.text for raw in scan_file(self.path, faults.append)]
            lost = bool(faults) or not _holds_only(self.path, old) or _lacks(texts, old)
        except GameError:
            lost = True
        if lost:
            text = _("{path} holds games or notes that would be lost, so it was not replaced.")
            raise WouldLose(text.format(path=self.path))

    def write(self, content: str | bytes | Iterable[str]) -> None:
        """Games may come in parts, each of whole games."""
        if self._kind == GAMES and self.guarded and not isinstance(content, bytes):
            content = [content] if isinstance(content, str) else list(content)
            self.check_games(raw.text for part in content for raw in scan_text(part, ignore_warning))
        write_atomically(self.path, content)

    def _is_earlier_output(self) -> bool:
        try:
            with self.path.open("rb") as file:
                return self._kind in _MADE_BY_US and bool(_MADE_BY_US[self._kind].match(file.read(_LARGEST_OUTPUT)))
        except OSError:
            return False


def _holds_only(path: Path, texts: Iterable[str]) -> bool:
    """Whether these games are all that is in the file, so that nothing is lost if they replace it."""
    as_found = (text[read_note(text)[1] :] for text in texts)
    wanted = sum(len("".join(text.split())) for text in as_found)
    try:
        with path.open("rb") as file:
            for block in text_blocks(blocks_of(file)):
                wanted -= len("".join(block.split()))
                if wanted < 0:
                    break
    except OSError:
        return False
    return wanted == 0


def _lacks(new: Iterable[str], old: list[str]) -> bool:
    """Games that are the same word for word, as most are from one export to the next, need not be read."""
    differing, others = set(old), []
    for text in new:
        if text in differing:
            differing.remove(text)
        else:
            others.append(text)
    missing = {part for text in differing for part in _parts(text)}
    for text in others:
        if missing:
            missing.difference_update(_parts(text))
    return bool(missing)


def _parts(text: str) -> Iterator[int]:
    """A hash for each tag, move, glyph and word of a game, less what a review added."""
    try:
        game = read_game(text)
    except GameError:
        yield hash(text)
        return
    if game.warnings:  # Not all of it was understood, so only the same text is as good.
        yield hash(text)
    tree = tree_of(game)
    remove_ours(tree)
    root = hash((game.player(chess.WHITE), game.player(chess.BLACK), game.date, game.moves.start_fen))
    yield from (hash((root, tag)) for tag in tree.headers.items() if is_known(tag[1]))
    waiting: list[tuple[int, chess.pgn.GameNode]] = [(root, tree)]
    while waiting:
        place, node = waiting.pop()
        remove_chesscom_verdict(node)
        words = re.findall(r"\w+|\S", " ".join(all_comments(node)))
        yield from (hash((place, part)) for part in ("", *node.nags, *words))
        waiting += [(hash((place, child.move.uci())), child) for child in node.variations]
