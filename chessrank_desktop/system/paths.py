"""Where the shipped resources and the user's own files live."""

import os
from pathlib import Path

import platformdirs

_APP = "chessrank-desktop"
_PACKAGE = Path(__file__).resolve().parent.parent


def resource(*parts: str) -> Path:
    """A shipped file. A wheel holds them inside the package, and a checkout beside it."""
    installed = _PACKAGE / "resources"
    return (installed if installed.is_dir() else _PACKAGE.parent / "resources").joinpath(*parts)


def data_dir() -> Path:
    """The folder of the library, imported openings and downloads. It may not exist yet."""
    return _home() or platformdirs.user_data_path(_APP, appauthor=False)


def settings_path() -> Path:
    """Its folder may not exist yet."""
    return (_home() or platformdirs.user_config_path(_APP, appauthor=False)) / "settings.json"


def _home() -> Path | None:
    home = os.environ.get("CHESSRANK_HOME")
    return Path(home).expanduser() if home else None
