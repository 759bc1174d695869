"""Two copies of a game as one tree. A copy brings what has changed in it since its base, not all that it holds."""

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import chess
from chess.pgn import ChildNode, Game, GameNode, Headers

from chessrank_desktop.pgn.corrections import follow_correction
from chessrank_desktop.pgn.identity import is_known, known_tags
from chessrank_desktop.pgn.marks import MOVE_VERDICTS

_K = TypeVar("_K")
_V = TypeVar("_V")

_COMMAND = re.compile(r"\[%(\w+)\s+([^\]]*)\]")
_DRAWINGS = ("csl", "cal")
_GLYPH_GROUPS = dict.fromkeys(MOVE_VERDICTS, "move") | dict.fromkeys(range(10, 22), "position")
"""A move has one glyph for its quality, and one for the position."""
_DISTINCT_WORDS = 3
"""A note this long is recognised anywhere within another. "Bad" is not the same note as "Not bad"."""


def merge_copy(
    kept: Game, copy: Game, base: Game | None, seen: Sequence[Game] = (), edited_tags: Collection[str] = ()
) -> bool:
    """Change `kept` as `copy` has changed since `base`. Where both changed one thing, `kept` stays as it is.

    What one of the `seen` trees held is not new, so it does not come back. Without a `base` nothing is removed, and
    any tag may be replaced but the `edited_tags`. Returns whether `kept` changed. All start from one position.
    """
    merge = _Merge(keeps_both=False)
    replaceable = {name: value for name, value in _tags(kept).items() if name in _tags(copy).keys() - edited_tags}
    if base:
        merge.changed = follow_correction(kept, copy, base)
    merge.run(kept, copy, base, seen, _tags(base) if base else replaceable)
    return merge.changed


def merge_edits(edited: Game, stored: Game, base: Game) -> bool:
    """Add to `edited` what another window has `stored` since `base`. Both are the player's word, so notes of both stay.

    Returns whether something of `stored` had to give way, as where each gave a move another glyph.
    """
    merge = _Merge(keeps_both=True)
    merge.run(edited, stored, base, (), _tags(base))
    return merge.overruled


@dataclass
class _Merge:
    """Throughout, `ours` is changed in place, and `theirs` is the copy."""

    keeps_both: bool
    changed: bool = False
    overruled: bool = False

    def run(self, ours: Game, theirs: Game, base: Game | None, seen: Sequence[Game], base_tags: dict[str, str]) -> None:
        tags = self._values(_tags(ours), _tags(theirs), base_tags, [*map(_tags, seen)])
        if tags != _tags(ours):
            unknown = {name: value for name, value in ours.headers.items() if not is_known(value)}
            ours.headers = Headers({**Headers(), **unknown, **tags})
        waiting: list[tuple[GameNode, GameNode, GameNode | None, Sequence[GameNode]]] = [(ours, theirs, base, seen)]
        while waiting:
            nodes = waiting.pop()
            self._remarks(*nodes)
            waiting += self._moves(*nodes)

    def _values(
        self, ours: dict[_K, _V], theirs: dict[_K, _V], base: dict[_K, _V], seen: Sequence[Mapping[_K, _V]]
    ) -> dict[_K, _V]:
        """For things of which only one can stand, such as a tag or a clock."""
        merged = dict(ours)
        for key in base | theirs:
            new = theirs.get(key)
            if new in (base.get(key), ours.get(key)) or (new and any(new == each.get(key) for each in seen)):
                continue
            if ours.get(key) != base.get(key):
                self.overruled = True
                continue
            self.changed = True
            if new is None:
                del merged[key]
            else:
                merged[key] = new
        return merged

    def _remarks(self, ours: GameNode, theirs: GameNode, base: GameNode | None, seen: Sequence[GameNode]) -> None:
        glyphs = self._values(_glyphs(ours), _glyphs(theirs), _glyphs(base), [*map(_glyphs, seen)])
        ours.nags = set().union(*glyphs.values())
        for place in ("comments", "starting_comments"):
            own, their, old, *earlier = (getattr(node, place, []) for node in (ours, theirs, base, *seen))
            if their != old:
                setattr(ours, place, self._comments(own, their, old, earlier, has_base=base is not None))

    def _comments(
        self, ours: list[str], theirs: list[str], base: list[str], seen: Sequence[list[str]], *, has_base: bool
    ) -> list[str]:
        commands = self._values(_commands(ours), _commands(theirs), _commands(base), [*map(_commands, seen)])
        notes = self._notes(_notes(ours), _notes(theirs), _notes(base), [*map(_notes, seen)], has_base=has_base)
        if (notes, commands) == (_notes(ours), _commands(ours)):
            return ours
        self.changed = True
        drawn = {name: [value for (each, _), value in commands.items() if each == name] for name in _DRAWINGS}
        written = [f"[%{name} {','.join(values)}]" for name, values in drawn.items() if values]
        written += [f"[%{name} {value}]" for (name, _), value in commands.items() if name not in _DRAWINGS]
        return [*notes, " ".join(written)] if written else notes

    def _notes(
        self, ours: list[str], theirs: list[str], base: list[str], seen: Sequence[list[str]], *, has_base: bool
    ) -> list[str]:
        """Programs wrap, join and split a move's comments, which changes no note."""
        if _words(*theirs) == _words(*base):
            return ours
        gone, new = _without(base, theirs), _without(theirs, base)
        if self.keeps_both:
            return _without(ours, gone) + new  # Even two equal notes stay two: each window may go on typing its own.
        if _without(gone, ours) or _words(*theirs) == _words(*ours):
            return ours
        new = [note for note in new if not any(_holds(notes, note) for notes in (_without(ours, gone), *seen))]
        if not has_base:  # A note that the copy has only added to need not stand twice.
            gone = [note for note in ours if any(_words(each).startswith(f"{_words(note)} ") for each in new)]
        return _without(ours, gone) + new

    def _moves(
        self, ours: GameNode, theirs: GameNode, base: GameNode | None, seen: Sequence[GameNode]
    ) -> Iterator[tuple[GameNode, GameNode, GameNode | None, Sequence[GameNode]]]:
        """Gives the moves to merge next. Of a line that one window deleted, only what the other added to it stays."""
        own, their, old, *earlier = map(_children, (ours, theirs, base, *seen))
        first, their_first, old_first = (next(iter(children), None) for children in (own, their, old))
        for key, child in old.items():
            if key in own and key not in their and not _adds_to(own[key], child):
                ours.variations.remove(own.pop(key))
                self.changed = True
            elif key in own and key not in their and self.keeps_both:
                yield own[key], Game(), child, []
        for key, child in their.items():
            before = [children[key] for children in earlier if key in children]
            if key in own:
                yield own[key], child, old.get(key), before
            elif (key not in old and not before) or (self.keeps_both and _adds_to(child, old[key])):
                own[key], self.changed = ours.add_variation(child.move), True
                yield own[key], child, old.get(key), []
        if base and first == old_first != their_first and their_first in own:
            ours.promote_to_main(own[their_first])
            self.changed = True


def _tags(game: Game) -> dict[str, str]:
    return known_tags(game.headers)


def _glyphs(node: GameNode | None) -> dict[Hashable, set[int]]:
    groups: dict[Hashable, set[int]] = {}
    for nag in node.nags if node else ():
        groups.setdefault(_GLYPH_GROUPS.get(nag, nag), set()).add(nag)
    return groups


def _commands(comments: list[str]) -> dict[tuple[str, str], str]:
    """Such as {("clk", ""): "0:03:00", ("cal", "e2e4"): "Ge2e4"}."""
    commands = {}
    for name, value in _COMMAND.findall(" ".join(comments)):
        for part in map(str.strip, value.split(",") if name in _DRAWINGS else [value]):
            commands[name, part[1:] if name in _DRAWINGS else ""] = part
    return commands


def _notes(comments: list[str]) -> list[str]:
    return [note for comment in comments if (note := _COMMAND.sub("", comment).strip())]


def _words(*notes: str) -> str:
    return " ".join(" ".join(notes).split())


def _without(notes: list[str], others: list[str]) -> list[str]:
    """Each of `others` takes one of `notes` away, at most."""
    left, kept = Counter(map(_words, others)), []
    for note in notes:
        left[_words(note)] -= 1
        if left[_words(note)] < 0:
            kept.append(note)
    return kept


def _holds(notes: list[str], note: str) -> bool:
    note = _words(note)
    if note in map(_words, notes) or note == _words(*notes):
        return True
    return len(note.split()) >= _DISTINCT_WORDS and f" {note} " in f" {_words(*notes)} "


def _children(node: GameNode | None) -> dict[tuple[chess.Move, int], ChildNode]:
    """By move, and how often it came before: a variation that repeats the main move is a line of its own."""
    seen: Counter[chess.Move] = Counter()
    children = {}
    for child in node.variations if node else ():
        children[child.move, seen[child.move]] = child
        seen[child.move] += 1
    return children


def _adds_to(line: ChildNode, base: ChildNode) -> bool:
    """Whether the line has a move, a glyph or a remark that its base lacks."""
    waiting = [(line, base)]
    while waiting:
        node, old = waiting.pop()
        children, old_children = _children(node), _children(old)
        if children.keys() - old_children.keys() or _remarks_of(node) - _remarks_of(old):
            return True
        waiting += [(child, old_children[key]) for key, child in children.items()]
    return False


def _remarks_of(node: ChildNode) -> set[Any]:
    comments = node.starting_comments + node.comments
    return {*node.nags, *map(_words, _notes(comments)), *_commands(comments).items()}
