"""The user's settings, and the JSON file that keeps them."""

import json
import os
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

from chessrank_desktop.base.atomic import write_atomically
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.base.paths import config_dir

FORMAT = 1
REVIEW_DEPTH = 14
MAX_DEPTH = 60
MAX_WORKERS = 64


@dataclass(frozen=True)
class Settings:
    engine: str = ""
    """A command with its arguments. Empty: look for Stockfish."""
    depth: int = REVIEW_DEPTH
    workers: int = 0
    """0: one for each core."""
    syzygy: str = ""
    online_tablebase: bool = False
    familiar_names: bool = False
    theme: str = "system"
    rating_scale: str = "auto"
    """`auto` goes by the site on which the game was played."""
    contact: str = ""
    """An e-mail address or user name, which chess.com asks of programs that use its API."""
    recent_files: tuple[str, ...] = ()
    player: str = ""
    """The name last reported on or imported. That side goes at the bottom of the board."""
    account: str = ""
    site: str = "lichess"
    """Whose games were imported last, and from where."""
    geometry: str = ""
    """The window's last size and place, as Qt encodes them, in base64."""

    @property
    def engine_command(self) -> str:
        return os.environ.get("CHESSRANK_ENGINE") or self.engine

    @property
    def syzygy_folder(self) -> str:
        return os.environ.get("CHESSRANK_SYZYGY") or self.syzygy


_ALLOWED: dict[str, range | tuple[str, ...]] = {
    "depth": range(1, MAX_DEPTH + 1),
    "workers": range(MAX_WORKERS + 1),
    "theme": ("system", "light", "dark"),
    "rating_scale": ("auto", "lichess", "chesscom"),
    "site": ("lichess", "chesscom"),
}


def settings_path() -> Path:
    return config_dir() / "settings.json"


def load_settings() -> tuple[Settings, list[str]]:
    """The settings, with a warning for whatever could not be used and took its default."""
    try:
        stored = _read()
    except (OSError, ValueError) as error:
        return Settings(), [f"{settings_path()} cannot be read ({error}), so the default settings apply."]
    settings, warnings = Settings(), []
    for name in (field.name for field in fields(Settings) if field.name in stored):
        value = stored[name]
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            value = tuple(value)
        if type(value) is type(getattr(settings, name)) and value in _ALLOWED.get(name, (value,)):
            settings = replace(settings, **{name: value})
        else:
            warnings.append(f"The setting “{name}” cannot be {value!r}, so its default applies.")
    return settings, warnings


def save_settings(settings: Settings) -> None:
    """Keys that this release does not know are kept, and a file that cannot be read is set aside."""
    path = settings_path()
    try:
        stored = _read()
    except ValueError:
        stored = {}
        write_atomically(path.with_suffix(".damaged.json"), path.read_bytes())
    except OSError as error:
        raise ChessRankError(f"Cannot save the settings in {path}: {error.strerror or error}.") from error
    write_atomically(path, json.dumps({"format": FORMAT} | stored | asdict(settings), indent=2) + "\n")


def _read() -> dict[str, Any]:
    try:
        stored = json.loads(settings_path().read_bytes())
    except FileNotFoundError:
        return {}
    if not isinstance(stored, dict):
        raise ValueError("it does not hold a JSON object")
    return stored
