import os
import sys

import chess
import miniaudio
import pytest

from chessrank_desktop.app.board import sounds
from chessrank_desktop.app.board.scene import Scene
from chessrank_desktop.app.board.sounds import play
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.system.paths import resource
from tests.support.sitting import after


@pytest.mark.parametrize(
    ("before", "now", "sound"),
    [
        ("e4", "e4 d5", "move"),
        ("e4 d5", "e4 d5 exd5", "capture"),
        ("e4 d5", "e4 d5 Bb5+", "check"),
        ("e4 d5", "e4", None),
        ("", "e4 d5 Nf3", None),
    ],
)
def test_a_step_forwards_has_its_own_quiet_sound(before, now, sound):
    assert sounds.sound_of(after(before), Scene(after(now), after(now).peek())) == sound
    if sound:
        assert 2000 < max(miniaudio.decode_file(str(resource("sounds", f"{sound}.wav"))).samples) < 12_000


def test_no_audio_device_is_no_error(monkeypatch):
    def missing(**_options):
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", missing)
    assert play("move", Task()) is False


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has ALSA")
def test_looking_for_a_device_prints_nothing(capfd, monkeypatch, tmp_path):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'none'}")
    monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)
    assert (play("move", Task()), capfd.readouterr().err) == (False, "")


def test_the_switch_silences_them(sit, monkeypatch):
    heard, sitting = [], sit()
    monkeypatch.setattr(sounds, "play", lambda name, _task: heard.append(name))
    player, scene = sounds.Sounds(sitting.services), Scene(after("e4"), chess.Move.from_uci("e2e4"))
    for wanted in (False, True):
        sitting.services.change(sounds=wanted)
        player.accompany(chess.Board(), scene)
    sitting.stored()
    assert sitting.until(lambda: sitting.stored() is not None and heard) == ["move"]
