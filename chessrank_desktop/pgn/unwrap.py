"""PGN out of what it was saved in: a web page, rich text, or a quoted e-mail."""

import html
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

_PLAIN_START = re.compile(r'\s*\[\w+ ".*"\]\n')
_PAGE = re.compile(r'\A\s*<(?:!doctype|html)|^\[\w+ "[^"\n]*"\] ?<br|\[Event &quot;', re.IGNORECASE | re.MULTILINE)
_MARKUP = re.compile(r"</?(?:br|p|div|pre|span|body|html|code|textarea|td|tr)\b[^<>]*>\n?", re.IGNORECASE)
_QUOTED_TAG = re.compile(r'^>[> ]*\[\w+ ["“]', re.MULTILINE)
_QUOTING = re.compile(r"^>[> ]*", re.MULTILINE)
_RICH_TEXT = re.compile(
    r"""\{\\(?:\*|fonttbl|colortbl|stylesheet|info)(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}
      | \\(?P<line>\n|(?:par|line)\b[ ]?) | \\(?P<sign>[{}\\]) | \\'(?P<byte>[0-9a-f]{2})
      | \\u(?P<code>-?\d{1,5})[ ]?(?:\?|\\'..)? | (?P<space>\\tab\b|\\~) | \\[a-z]+-?\d*[ ]? | [{}\n]""",
    re.VERBOSE,
)
_LONGEST_LINE = 1 << 20


def unwrapped(blocks: Iterable[str]) -> Iterator[str]:
    """The file's beginning decides."""
    blocks = iter(blocks)
    first = next(blocks, "")
    whole = itertools.chain([first], blocks)
    if first.startswith("{\\rtf"):
        page = f"cp{found[1]}" if (found := re.search(r"\\ansicpg(125[0-8])", first)) else "cp1252"
        return _by_lines(whole, partial(_RICH_TEXT.sub, partial(_from_rich_text, page)))
    if _PLAIN_START.match(first):  # Whatever its comments quote.
        return whole
    if _PAGE.search(first):
        return _by_lines(whole, lambda text: html.unescape(_MARKUP.sub("\n", text)))
    if _QUOTED_TAG.search(first):
        return _by_lines(whole, lambda text: _QUOTING.sub("", text))
    return whole


def _by_lines(blocks: Iterator[str], change: Callable[[str], str]) -> Iterator[str]:
    held = ""
    for block in blocks:
        held += block
        end = _safe_end(held)
        yield change(held[:end])
        held = held[end:]
    yield change(held)


def _safe_end(text: str) -> int:
    """How much can be changed without cutting markup in two: whole lines, or whole tags of an endless line."""
    if "\n" in text:
        return text.rindex("\n") + 1
    if len(text) <= _LONGEST_LINE:
        return 0
    return text.rindex(">") + 1 if ">" in text else len(text)


def _from_rich_text(page: str, found: re.Match[str]) -> str:
    if found["byte"]:
        return bytes.fromhex(found["byte"]).decode(page, "replace")
    if found["code"]:  # A signed unit of UTF-16.
        return (int(found["code"]) & 0xFFFF).to_bytes(2).decode("utf-16-be", "replace")
    if found["line"]:
        return "\n"
    if found["space"]:
        return " "
    return found["sign"] or ""
