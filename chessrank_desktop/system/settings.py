"""The user's settings, and the JSON file that keeps them."""

import contextlib
import json
import os
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, get_type_hints

import msgspec

from chessrank_desktop.base.errors import ChessRankError, cause_text
from chessrank_desktop.system.atomic import write_atomically
from chessrank_desktop.system.language import _
from chessrank_desktop.system.paths import settings_path

FORMAT = 1
REVIEW_DEPTH = 14
MAX_DEPTH = 60
MAX_WORKERS = 64
MAX_RATING = 3500
FIRST_PROFILE = 1
PERSONAL = frozenset(
    {"level", "guess_first", "rating_scale", "recent_files"}
    | {"accounts", "folders", "sync_at_launch", "player", "account", "site"}
)
"""What each profile has of its own. The first has it at the top of the file, and the others under `profiles`."""

_saving = threading.Lock()

_SiteName = Literal["lichess", "chesscom"]


@dataclass(frozen=True)
class Account:
    site: _SiteName
    name: str


@dataclass(frozen=True)
class Settings:
    engine: str = ""
    """A command with its arguments. Empty: look for Stockfish."""
    depth: Annotated[int, msgspec.Meta(ge=1, le=MAX_DEPTH)] = REVIEW_DEPTH
    workers: Annotated[int, msgspec.Meta(ge=0, le=MAX_WORKERS)] = 0
    """0: one for each core."""
    syzygy: str = ""
    online_tablebase: bool = False
    maia: str = ""
    """A folder of Maia's weights. Empty: the downloaded ones."""
    level: Annotated[int, msgspec.Meta(ge=0, le=MAX_RATING)] = 0
    """The player's rating on Lichess's scale. 0: go by each game."""
    familiar_names: bool = False
    guess_first: bool = False
    """Hide the verdicts until the player has marked the moves that they think were wrong."""
    analysis_lines: Annotated[int, msgspec.Meta(ge=1, le=5)] = 3
    comment_every_move: bool = False
    rating_scale: Literal["auto", "lichess", "chesscom"] = "auto"
    """`auto` goes by the site on which the game was played."""

    language: str = ""
    """Empty: the system's."""
    notation: Literal["english", "local", "figurines"] = "english"
    theme: Literal["system", "light", "dark"] = "system"
    board: Literal["blue", "brown", "green", "grey", "colorblind"] = "blue"
    pieces: str = ""
    """A folder of SVG pieces. Empty: the built-in ones."""
    text_size: Annotated[int, msgspec.Meta(ge=80, le=160)] = 100
    """In percent of the system's."""
    arrows: bool = True
    animation: bool = True
    sounds: bool = True

    accounts: tuple[Account, ...] = ()
    folders: tuple[str, ...] = ()
    """Folders of PGN files that are watched like an account."""
    sync_at_launch: bool = False
    contact: str = ""
    """An e-mail address or user name, which chess.com asks of programs that use its API."""
    player: str = ""
    """The name last reported on or imported. That side goes at the bottom of the board."""
    account: str = ""
    site: _SiteName = "lichess"
    """Whose games were imported last, and from where."""
    recent_files: tuple[str, ...] = ()
    encodings: dict[str, str] = field(default_factory=dict, hash=False)
    """By a file's real path, the encoding that the player chose for it."""
    geometry: str = ""
    """The window's last size and place, as Qt encodes them, in base64."""
    last_profile: Annotated[int, msgspec.Meta(ge=FIRST_PROFILE, le=1 << 62)] = FIRST_PROFILE
    """The one that the window opens on."""

    @property
    def engine_command(self) -> str:
        return os.environ.get("CHESSRANK_ENGINE") or self.engine

    @property
    def syzygy_folder(self) -> str:
        return os.environ.get("CHESSRANK_SYZYGY") or self.syzygy

    @property
    def maia_folder(self) -> str:
        return os.environ.get("CHESSRANK_MAIA") or self.maia


def load_settings(profile: int = FIRST_PROFILE) -> tuple[Settings, list[str]]:
    """The settings, with a warning for whatever could not be used and took its default."""
    try:
        stored = _read()
        if profile != FIRST_PROFILE:
            stored = {name: value for name, value in stored.items() if name not in PERSONAL} | _own(stored, profile)
    except (OSError, ValueError, RecursionError) as error:
        warning = _("{path} cannot be read ({cause}), so the default settings apply.")
        return Settings(), [warning.format(path=settings_path(), cause=error)]
    settings, warnings = Settings(), []
    for name, kind in get_type_hints(Settings, include_extras=True).items():
        try:
            if name in stored:
                settings = replace(settings, **{name: msgspec.convert(stored[name], kind)})
        except msgspec.ValidationError as error:
            warning = _("The setting “{name}” cannot be used ({cause}), so its default applies.")
            warnings.append(warning.format(name=name, cause=error))
    return settings, warnings


def save_settings(profile: int = FIRST_PROFILE, /, **changes: object) -> None:
    """Only these keys are written, so that another window's changes and a later release's keys stay."""
    with _rewritten() as stored:
        for name, value in msgspec.to_builtins(changes).items():
            (_own(stored, profile) if name in PERSONAL and profile != FIRST_PROFILE else stored)[name] = value


def forget_profile(profile: int) -> None:
    with _rewritten() as stored:
        stored.get("profiles", {}).pop(str(profile), None)


def _own(stored: dict[str, Any], profile: int) -> dict[str, Any]:
    own: dict[str, Any] = stored.setdefault("profiles", {}).setdefault(str(profile), {})
    return own


@contextlib.contextmanager
def _rewritten() -> Iterator[dict[str, Any]]:
    """What the file holds, to be changed in place. A file that cannot be read is set aside."""
    path = settings_path()
    with _saving:
        try:
            stored = _read()
        except (ValueError, RecursionError):
            stored = {}
            write_atomically(path.with_suffix(".damaged.json"), path.read_bytes())
        except OSError as error:
            message = _("Cannot save the settings in {path}: {cause}.")
            raise ChessRankError(message.format(path=path, cause=cause_text(error))) from error
        yield stored
        write_atomically(path, json.dumps({"format": FORMAT} | stored, indent=2) + "\n")


def _read() -> dict[str, Any]:
    try:
        # msgspec's own parser refuses a file name that is not valid Unicode.
        stored = msgspec.convert(json.loads(settings_path().read_bytes()), dict[str, Any])
    except FileNotFoundError:
        return {}
    msgspec.convert(stored.get("profiles", {}), dict[str, dict[str, Any]])
    return stored
