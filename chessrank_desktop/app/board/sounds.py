"""The sound of a move."""

import contextlib
import ctypes
import sys
from functools import cache, partial

import chess

from chessrank_desktop.app.board.scene import Scene
from chessrank_desktop.app.model import Model
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.scoring.exchange import played
from chessrank_desktop.system.paths import resource

_BUFFER_MS = 20
_PLAYING_SECONDS = 0.3


class Sounds(Model):
    has_device = True

    def accompany(self, before: chess.Board, scene: Scene) -> None:
        """One sounds at a time, so a held key does not rattle."""
        wanted = self.settings.sounds and self.has_device and not self.busy("has_device")
        if wanted and (name := sound_of(before, scene)):
            self.load("has_device", partial(play, name))


def sound_of(before: chess.Board, scene: Scene) -> str | None:
    """Only a step of one move forwards has a sound."""
    move = scene.last_move
    if not (move and before.is_legal(move) and played(before, move) == scene.board):
        return None
    return "check" if scene.board.is_check() else "capture" if before.is_capture(move) else "move"


def play(name: str, task: Task) -> bool:
    """It blocks. False if there is no audio device."""
    import miniaudio

    backends = None
    if sys.platform == "linux":
        _hush_alsa()
        # Without JACK, which prints a complaint if it is not running.
        backends = [miniaudio.Backend.PULSEAUDIO, miniaudio.Backend.ALSA]
    try:
        with miniaudio.PlaybackDevice(buffersize_msec=_BUFFER_MS, backends=backends) as device:
            device.start(miniaudio.stream_memory(resource("sounds", f"{name}.wav").read_bytes()))
            task.pause(_PLAYING_SECONDS)
            return str(device.backend) != "Null"
    except miniaudio.MiniaudioError:
        return False


@cache
def _hush_alsa() -> object:
    """Without a handler, ALSA prints an error for each device that is tried. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with contextlib.suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
