"""chessrank [FILE]"""

import argparse
import ctypes
import os
import sys
from contextlib import nullcontext
from pathlib import Path

from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.cli.flags import add_engine, engine_flags
from chessrank_desktop.cli.main import leaving_on_interrupt
from chessrank_desktop.system.language import _
from chessrank_desktop.system.machine import loading
from chessrank_desktop.system.settings import load_settings

# Each system library with its Debian package. Qt aborts without one, and an abort cannot be caught.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
}
_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
_WITHOUT_DISPLAY = _("Without one, `chessrank review FILE` reviews games on the command line; see `chessrank --help`.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path)
    add_engine(parser)


@leaving_on_interrupt()  # Until the window takes the signal over.
def run(options: argparse.Namespace) -> None:
    if sys.platform == "linux":
        _check_system()
    with loading():
        from chessrank_desktop.engine.launch import head_start, is_new
        from chessrank_desktop.ui.qt_application import create_application

    app, settings = create_application(), load_settings()[0]
    profile = options.profile if "profile_name" in options else settings.last_profile
    engine, workers = options.engine or settings.engine_command, options.workers or settings.workers
    with head_start(engine, workers, low_priority=True) if options.file and is_new(options.file) else nullcontext():
        with loading():
            from chessrank_desktop.ui.app import launch
        launch(app, options.file, engine_flags(options), profile)


def _check_system() -> None:
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    x11 = platform.startswith("xcb")
    if x11 and not os.environ.get("DISPLAY"):
        raise ChessRankError(" ".join([_("The window needs a display, and DISPLAY is not set."), _WITHOUT_DISPLAY]))
    if missing := missing_libraries(_ALWAYS | _X11 if x11 else _ALWAYS):
        message = _(
            "The window needs these system libraries: {libraries}.\n"
            "On Debian or Ubuntu: sudo apt install {packages}\n"
            "In a checkout, `sh packaging/run.sh` installs them on other systems too."
        )
        raise ChessRankError(message.format(libraries=", ".join(missing), packages=" ".join(missing.values())))
    if x11 and not _display_answers():
        message = _("The display {display} does not answer.").format(display=os.environ["DISPLAY"])
        raise ChessRankError(f"{message} {_WITHOUT_DISPLAY}")


def missing_libraries(wanted: dict[str, str]) -> dict[str, str]:
    missing = {}
    for library, package in wanted.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing[library] = package
    return missing


def _display_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # It stays open: an X server whose last client leaves resets itself, and refuses Qt meanwhile.
    return not xcb.xcb_connection_has_error(connection)
