"""Bytes to text with plain line ends, whatever the encoding, and even where it changes within a file."""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Iterator

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OTHER_LINE_ENDS = "\r\x0b\x0c\x85\u2028\u2029"
_LINE_END = re.compile(f"\r{{1,3}}\n|[{_OTHER_LINE_ENDS}]")
_INVISIBLE = (*"\x00\x1a\xad\ufeff\u200b\u200e\u200f\u2060", "\udcff\udcfe")
_UNDECODED = re.compile("[\udc80-\udcff]+")
_NARROW_GAME = b'[Event "'
_WORD = re.compile(r"[^\W\d_]+")
_HIGH_RUN = re.compile(rb"(?<![A-Za-z])[\x80-\xff]{2,}(?![A-Za-z])")
_LATIN_WORD = re.compile(rb"[A-Za-z][\xc0-\xff]+[A-Za-z]|[\xc0-\xff][a-z]{2}|[A-Za-z]{2}[\xc0-\xff]")
_RUSSIAN_MOVE = re.compile(rb"(?:\xca\xf0?|K\xf0|[\xd4\xcb\xd1])[a-h1-8]?[x:]?[a-h][1-8]")
_PUNCTUATION = "½–—“”„…«»‘’†‡±×¿¡\xa0".encode("cp1252")
_COMMON_RUSSIAN = "оеаинтсрвл"
# Letters of Windows-1250 whose bytes are signs in Windows-1252, or letters that are rare in such a place.
_CENTRAL = re.compile(
    rb"[A-Za-z][\xa3\xa5\xb3\xb9\xbe\xbf\x9d\x9f]|[\xa3\xaf\x8c\x8d\xb3][a-z]{2}|i[\xe6\xe8](?![a-z])|\xf8[\xe1\xed]|\xc8[a-z]"
    rb"|[A-Za-z](?:\xf1(?:sk|(?![a-z]))|\xec[a-z]|\xf5s)|a\xe8(?![a-z])|\x8a\x9d"
)
_DOS_LETTER = re.compile(rb"[A-Za-z][\x81\x82\x84\x87\x89\x94\xa4][a-z]")


def text_blocks(blocks: Iterable[bytes]) -> Iterator[str]:
    """Bytes that are not UTF-8 stay escaped, for `repair` to decode with a whole game as evidence."""
    decoder, held = None, ""
    for block in blocks:
        decoder = decoder or _decoder(block)
        if decoder.errors == "replace" and (narrow := block.find(_NARROW_GAME)) >= 0:  # Appended to a UTF-16 file.
            held += decoder.decode(block[:narrow], final=True) + "\n"
            block, decoder = block[narrow:], _decoder(_NARROW_GAME)
        text = held + decoder.decode(block)
        whole = text.rstrip("\r")  # A "\n" in the next block would belong to it.
        held = text[len(whole) :][:4]
        yield _tidy(whole)
    if decoder:
        yield _tidy(held + decoder.decode(b"", final=True))


def _decoder(start: bytes) -> codecs.IncrementalDecoder:
    encoding = next((name for mark, name in _MARKS if start.startswith(mark)), None)
    even, odd = start[:80:2].count(0), start[1:80:2].count(0)
    if encoding is None and max(even, odd) > len(start[:80]) // 4 > min(even, odd) * 4:
        encoding = "utf-16-le" if odd > even else "utf-16-be"
    return codecs.getincrementaldecoder(encoding or "utf-8")("replace" if encoding else "surrogateescape")


def _tidy(text: str) -> str:
    text = text.replace("\r\n", "\n") if "\r" in text and "\r\r" not in text else text
    # Looking for one character is many times quicker than a regular expression.
    if any(sign in text for sign in _OTHER_LINE_ENDS):
        text = _LINE_END.sub("\n", text)
    for sign in _INVISIBLE:
        text = text.replace(sign, "")
    return text


def outline(text: str) -> str:
    """Text of the same length in which to look for games. The Windows code pages agree on quotes, dashes and spaces."""
    if text.isascii():
        return text
    return _UNDECODED.sub(lambda found: found[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace"), text)


def repair(text: str) -> str:
    """Decode the lines that were not UTF-8 in the code page that makes most sense of them."""
    if text.isascii() or not _UNDECODED.search(text):
        return text
    lines = [line.encode("utf-8", "surrogateescape") if _UNDECODED.search(line) else line for line in text.split("\n")]
    encoding = _code_page(b"\n".join(line for line in lines if isinstance(line, bytes)))
    return "\n".join(line if isinstance(line, str) else _decode_line(line, encoding) for line in lines)


def _decode_line(line: bytes, encoding: str) -> str:
    return unicodedata.normalize("NFC", line.decode(encoding, "replace"))


def _code_page(data: bytes) -> str:
    """Cyrillic comes in whole words of high bytes; Western languages have one here and there."""
    latin = len(_LATIN_WORD.findall(_RUSSIAN_MOVE.sub(b" ", data)))
    if len(_RUSSIAN_MOVE.findall(data)) > latin:
        return "cp1251"
    words = [word for word in _HIGH_RUN.findall(data) if len(word.strip(_PUNCTUATION)) > (len(word) < 3)]
    if len(words) > latin:
        return max(
            ("cp1251", "koi8-r", "cp866"), key=lambda page: _russianness(b" ".join(words).decode(page, "replace"))
        )
    if _CENTRAL.search(data):
        return "cp1250"
    return "cp850" if _DOS_LETTER.search(data) else "cp1252"


def _russianness(text: str) -> int:
    """Read in the wrong page, words lose their shape: capitals turn up inside them."""
    words = [word for word in _WORD.findall(text) if not word.isascii()]
    shaped = [word for word in words if len(word) < 2 or word[1:].islower() or word.isupper()]
    return sum(1 + (letter in _COMMON_RUSSIAN) for word in shaped for letter in word.lower())
