"""The text of a comment: how it is written between braces, and the commands in it."""

import re
from collections.abc import Iterable

_COMMAND = re.compile(r"\[%\w+(?:\s[^\[\]]*)?\]")
_TIME = r"\s+(\d{1,6}(?::\d{1,4}){0,2}(?:\.\d{1,9})?)\s*\]"
_CLOCK, _ELAPSED = re.compile(rf"\[%clk{_TIME}"), re.compile(rf"\[%emt{_TIME}")
_ENGINE_TIME = re.compile(r"^[-+]?M?\d[\d.]*/\d+ (\d{1,6}(?:\.\d{1,9})?)s\b")
"""Engine matches write "+0.35/18 1.2s": the score, the depth and the time."""
_TIMESTAMP = re.compile(r"\[%timestamp\s+(\d{1,9})\s*\]")
_CHESSCOM_DRAWING = re.compile(r"\[%c_(arrow|highlight)\s+([^\[\]]*)\]")
_CHESSCOM_MARK = re.compile(r"(?:^|,)\s*((?:[a-h][1-8]){1,2});")
_WIDTH = 200
"""The standard allows 255 characters in a line. Shorter comments are left in one piece."""
_BREAKABLE = re.compile(r"(?<![^ ])(?:\[%[^\]]*\]|\S|\s(?=[%\[]))+")
"""No line may begin within a command, or look like a tag or an escaped line."""
_LINE_BREAK = "  \n"
"""Files wrap their comments, so a line break that is meant has two spaces before it, as in Markdown."""
# PGN cannot escape a brace, so one in a comment is written as its look-alike.
_HIDE_BRACES, _SHOW_BRACES = str.maketrans("{}", "❴❵"), str.maketrans("❴❵", "{}")
_NO_COMMAND = "[\u2060%"
"""A "[%" that the player typed, with a word joiner in it."""


def written_comment(comment: str) -> str:
    return _LINE_BREAK.join(map(_wrapped, comment.strip().translate(_HIDE_BRACES).splitlines()))


def _wrapped(text: str) -> str:
    """Wrapped text is read back with single spaces, so text with other spacing stays on its line."""
    if len(text) <= _WIDTH or text != " ".join(text.split()):
        return text
    return in_lines(_BREAKABLE.findall(text), _WIDTH)


def in_lines(words: Iterable[str], width: int) -> str:
    """Unlike `textwrap`, it never breaks at a space within one of the `words`."""
    lines: list[str] = []
    for word in words:
        if lines and len(lines[-1]) + len(word) < width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return "\n".join(lines)


def read_comment(written: str) -> str:
    lines = written.strip().split(_LINE_BREAK)
    text = "\n".join(" ".join(line.split()) if "\n" in line else line for line in lines)
    if "[%c_" in text:
        text = _CHESSCOM_DRAWING.sub(_usual_drawing, text)
    return text if text.isascii() else text.translate(_SHOW_BRACES)


def _usual_drawing(found: re.Match[str]) -> str:
    """chess.com's arrows and marked squares as all other programs write them, in that site's usual colours."""
    command, color = ("cal", "Y") if found[1] == "arrow" else ("csl", "R")
    marks = [color + squares for squares in _CHESSCOM_MARK.findall(found[2])]
    return f"[%{command} {','.join(marks)}]" if marks else found[0]


def prose(comments: list[str]) -> str:
    """Comments as a reader wants them, without commands such as `[%clk 0:03:00]`."""
    parts = (part.strip() for comment in comments for part in _COMMAND.split(comment))
    return " ".join(filter(None, parts)).replace(_NO_COMMAND, "[%")


def with_prose(comments: list[str], text: str) -> list[str]:
    """The commands of `comments`, and `text` in place of their words."""
    commands = " ".join(command for comment in comments for command in _COMMAND.findall(comment))
    words = "\n".join(re.sub("[\x00\x1a\ufeff\ud800-\udfff]", "", text).strip().splitlines())
    return [comment for comment in (words.replace("[%", _NO_COMMAND), commands) if comment]


def clock_in(comment: str) -> float | None:
    """Seconds left after the move."""
    return _seconds(_CLOCK.search(comment))


def elapsed_in(comment: str) -> float | None:
    """Seconds spent on the move."""
    return _seconds(_ELAPSED.search(comment) or _ENGINE_TIME.match(comment))


def timestamp_in(comment: str) -> float | None:
    """Seconds spent on the move, which chess.com counts in tenths."""
    return int(found[1]) / 10 if (found := _TIMESTAMP.search(comment)) else None


def _seconds(found: re.Match[str] | None) -> float | None:
    if not found:
        return None
    return sum(float(part) * unit for part, unit in zip(reversed(found[1].split(":")), (1, 60, 3600), strict=False))
