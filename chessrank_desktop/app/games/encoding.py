"""The player's choice of the encoding of a file that is not Unicode."""

import contextlib
import itertools
import os
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from chessrank_desktop.app.model import Model
from chessrank_desktop.app.services import Services
from chessrank_desktop.library.database import Database
from chessrank_desktop.library.games import find_game
from chessrank_desktop.library.importing import import_games
from chessrank_desktop.pgn.game import GameError
from chessrank_desktop.pgn.reader import ignore_warning, scan_file
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import load_settings, save_settings

ENCODINGS = {
    "Windows-1252": _("Western European"),
    "MacRoman": _("Western European"),
    "CP850": _("Western European"),
    "Windows-1250": _("Central European"),
    "ISO-8859-2": _("Central European"),
    "Windows-1251": _("Cyrillic"),
    "KOI8-R": _("Cyrillic"),
    "CP866": _("Cyrillic"),
    "Windows-1253": _("Greek"),
    "Windows-1254": _("Turkish"),
    "Windows-1255": _("Hebrew"),
    "Windows-1256": _("Arabic"),
    "Windows-1257": _("Baltic"),
    "Windows-1258": _("Vietnamese"),
    "CP874": _("Thai"),
    "GB18030": _("Simplified Chinese"),
    "Big5": _("Traditional Chinese"),
    "CP932": _("Japanese"),
    "CP949": _("Korean"),
    "UTF-8": "Unicode",
}
_SAMPLED_GAMES = 200
_SAMPLE_WORDS = 6


class EncodingChoice(Model):
    lines: tuple[str, ...] = ()
    """For each of `ENCODINGS`, its name and how the file's words look in it. Empty while work is under way."""
    chosen = False

    def __init__(self, services: Services, path: Path) -> None:
        super().__init__(services)
        self._path = path
        lines = (f"{script} ({name}):  {_sample_words(path, name)}" for name, script in ENCODINGS.items())
        self.load("lines", lambda _task: tuple(lines))

    def choose(self, index: int) -> None:
        def done(_result: None) -> None:
            self.services.library_changed.emit()
            self.chosen = True

        choose = partial(choose_encoding, self.database, [self._path], list(ENCODINGS)[index])
        self.lines = ()
        self.start("choose", lambda _task: choose(), done)


def _sample_words(path: Path, encoding: str) -> str:
    """The file's first few words that depend on the encoding."""
    with contextlib.suppress(GameError):
        games = itertools.islice(scan_file(path, ignore_warning, encoding), _SAMPLED_GAMES)
        words = (word[:20] for raw in games for word in re.findall(r'[^\s"{}\[\]]+', raw.text) if not word.isascii())
        return " ".join(dict.fromkeys(itertools.islice(words, _SAMPLE_WORDS)))
    return ""


def choose_encoding(database: Database, paths: Sequence[Path], encoding: str) -> None:
    """Mend the games that the library took from these files, and read the files that way from now on. It blocks."""
    if not (database.path and encoding):
        return
    for path in filter(os.path.isfile, paths):
        try:
            changed = _mend(database, path, encoding)
        except GameError:
            changed = True  # In the wrong encoding it may hold no game at all.
        if changed:
            save_settings(encodings=load_settings()[0].encodings | {os.path.realpath(path): encoding})


def _mend(database: Database, path: Path, encoding: str) -> bool:
    """Whether any game reads differently. The player's own edits stay."""
    pairs = zip(scan_file(path, ignore_warning), scan_file(path, ignore_warning, encoding), strict=False)
    differing = [(old, new) for old, new in pairs if old.text != new.text]
    for pair in differing:
        if find_game(database, pair[0].text):
            for raw in pair:  # The first may have come from elsewhere. Now it is the base of the second.
                import_games(database, [raw], ignore_warning, restore=False)
    return bool(differing)
