"""Which code page the lines of a file are in, where they are not UTF-8."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

_CYRILLIC_PAGES = ("cp1251", "koi8-r", "cp866")
_WORD = re.compile(r"[^\W\d_]+")
_HIGH_RUN = re.compile(rb"(?<![A-Za-z])[\x80-\xff]{2,}(?![A-Za-z])")
_LATIN_WORD = re.compile(rb"[A-Za-z][\xc0-\xff]+[A-Za-z]|[\xc0-\xff][a-z]{2}|[A-Za-z]{2}[\xc0-\xff]")
_BESIDE_LATIN = re.compile(rb"[\x80-\xff][a-z]{2}|[A-Za-z]{2}[\x80-\xff]")
_RUSSIAN_MOVE = re.compile(rb"(?:\xca\xf0?|K\xf0|[\xd4\xcb\xd1])[a-h1-8]?[x:]?[a-h][1-8]")
_PUNCTUATION = "½–—“”„…«»‘’†‡±×¿¡\xa0".encode("cp1252")
_COMMON_RUSSIAN = "оеаинтсрвл"
# For each Latin page, letters whose bytes are signs in the others, or letters that are rare in such a place.
_TELLTALES = {
    "cp1252": re.compile(
        rb"[A-Za-z][\xe0\xe5]|\xc5[a-z]|\xf1[aeiou\xe1\xe9\xed\xf3]|\xe3o|\xe6r|j\xf8|\xf8(?:[dglr]|n[dns])"
        rb"|\xe8(?:v?re|s(?![a-z]))"
    ),
    "cp1250": re.compile(
        rb"[A-Za-z][\xa3\xa5\xb3\xb9\xbe\xbf\x9d\x9f]|[\xa3\xaf\x8c\x8d\xb3][a-z]{2}|[ai]\xe8(?![a-z])|i\xe6(?![a-z])"
        rb"|\xf8[\xe1\xed]|\xc8[a-z]|[A-Za-z](?:\xf1(?:sk|(?![a-z\xe1\xe9\xed\xf3]))|\xec[a-z]|\xf5s)|\x8a\x9d"
    ),
    "cp850": re.compile(rb"[A-Za-z][\x81\x82\x84\x87\x89\x94\xa4][a-z]"),
}
_PLAYER = re.compile(rb'\[(?:White|Black) +"([^"]*[\x80-\xff][^"]*)"')
_SAMPLE_WORDS = 2_000
_LONGEST_WORD = 40
_CLEARLY_BETTER = 1.5
"""In the wrong page a word in capitals scores nearly as well as in the right one, and other words far worse."""


class CodePages:
    """What one file shows. It settles what a game leaves open, but not more: files get joined."""

    def __init__(self) -> None:
        self._sample: set[bytes] = set()
        self._telltales = Counter[str]()
        self._cyrillic_page: str | None = None
        self._mostly_cyrillic = False
        self._players: dict[bytes, str] = {}

    @property
    def has_seen_enough(self) -> bool:
        return len(self._sample) >= _SAMPLE_WORDS

    def study(self, lines: Iterable[bytes]) -> None:
        """Each word counts once, however many games repeat it."""
        known = len(self._sample)
        for line in lines:
            self._sample.update(word[:_LONGEST_WORD] for word in line.split() if not word.isascii())
            if self.has_seen_enough:
                break
        if len(self._sample) == known:
            return
        data = b" ".join(self._sample)
        words, latin = _cyrillic_words(data), _latin_count(data)
        self._mostly_cyrillic = len(words) > latin
        self._cyrillic_page = _most_russian(words) if words else None
        self._telltales = _telltales(data)
        if self._telltales["cp850"] <= latin:  # Those Latin words have their accents where Windows puts them.
            del self._telltales["cp850"]

    def of_game(self, lines: Sequence[bytes]) -> list[str]:
        """The page of each line. A player's name stays in the page in which it was first read."""
        cyrillic = self._cyrillic(b"\n".join(lines))
        pages = [cyrillic] * len(lines) if cyrillic else self._latin(lines)
        for index, line in enumerate(lines):
            for name in _PLAYER.findall(line):
                pages[index] = self._players.setdefault(name, pages[index])
        return pages

    def _cyrillic(self, data: bytes) -> str | None:
        """Cyrillic comes in whole words of high bytes; Western languages have one here and there."""
        latin = _latin_count(data)
        if len(_RUSSIAN_MOVE.findall(data)) > latin:
            return "cp1251"
        words, usual = _cyrillic_words(data), self._cyrillic_page
        if len(words) <= latin:
            like_the_file = self._mostly_cyrillic and len(words) >= max(latin, len(_BESIDE_LATIN.findall(data)))
            return usual if like_the_file else None
        own = _most_russian(words)
        if usual is None or usual == own:
            return own
        return own if _russianness(words, own) > _CLEARLY_BETTER * _russianness(words, usual) else usual

    def _latin(self, lines: Sequence[bytes]) -> list[str]:
        """A line's own letters come first. One telltale may be chance, so it takes two for a game to defy its file."""
        of_lines = [_telltales(line) for line in lines]
        game = {page: sum(line[page] for line in of_lines) for page in _TELLTALES}

        def support(page: str) -> tuple[int, int, int]:
            return game[page] if game[page] > 1 else 0, self._telltales[page], game[page]

        likeliest_first = sorted(_TELLTALES, key=support, reverse=True)
        return [max(likeliest_first, key=line.__getitem__) for line in of_lines]


def _telltales(data: bytes) -> Counter[str]:
    return Counter({page: len(pattern.findall(data)) for page, pattern in _TELLTALES.items()})


def _latin_count(data: bytes) -> int:
    return len(_LATIN_WORD.findall(_RUSSIAN_MOVE.sub(b" ", data)))


def _cyrillic_words(data: bytes) -> list[bytes]:
    return [run for run in _HIGH_RUN.findall(data) if _is_word(run)]


def _is_word(run: bytes) -> bool:
    """A run of two bytes must be all letters. A longer one needs only one, since DOS has letters among these signs."""
    letters = len(run.strip(_PUNCTUATION))
    return letters == 2 if len(run) == 2 else letters > 0


def _most_russian(words: Sequence[bytes]) -> str:
    return max(_CYRILLIC_PAGES, key=lambda page: _russianness(words, page))


def _russianness(runs: Sequence[bytes], page: str) -> int:
    """Read in the wrong page, words lose their shape: capitals turn up inside them."""
    words = [word for word in _WORD.findall(b" ".join(runs).decode(page, "replace")) if not word.isascii()]
    shaped = [word for word in words if len(word) < 2 or word[1:].islower() or word.isupper()]
    return sum(2 if letter in _COMMON_RUSSIAN else 1 for word in shaped for letter in word.lower())
