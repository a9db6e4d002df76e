import array
import ctypes.util
import os
import subprocess
import sys
import threading
import wave

import pytest

from dominoes.view import sounds
from dominoes.view.sounds import Sound, SoundPlayer
from dominoes.view.speakers import Speaker

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="PulseAudio and ALSA")

PLAY_A_CLACK = """
import threading
from dominoes.view.sounds import Sound, SoundPlayer
from dominoes.view.speakers import system_speaker
SoundPlayer(speaker=system_speaker()).play(Sound.PLACE)
[thread.join() for thread in threading.enumerate() if thread.name == "sound"]
"""


def frames_of(sound):
    with wave.open(str(sound.path)) as file:
        assert file.getparams()[:3] == (1, 2, 44_100)
        return file.readframes(file.getnframes())


def finish():
    for thread in threading.enumerate():
        if thread.name == "sound":
            thread.join()


def play_without_pulse(folder, alsa_configuration):
    (folder / "alsa.conf").write_text(alsa_configuration, encoding="utf-8")
    private = {
        "PULSE_SERVER": f"unix:{folder}/nothing",
        "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
        "HOME": str(folder),
    }
    command = [sys.executable, "-c", PLAY_A_CLACK]
    return subprocess.run(command, env=os.environ | private, capture_output=True, check=True)


@pytest.mark.parametrize("sound", Sound)
def test_every_sound_is_short_and_quiet_and_does_not_click(sound):
    levels = array.array("h", frames_of(sound))
    assert 0.05 < len(levels) / 44_100 < 1.5
    assert 0.1 < max(map(abs, levels)) / 32768 < 0.4
    assert levels[0] == levels[-1] == 0


def test_a_burst_of_one_sound_plays_once_and_mute_and_close_stop_the_rest(monkeypatch):
    monkeypatch.setattr(sounds, "SHORTEST_REPEAT", 60)
    heard = []
    player = SoundPlayer(speaker=Speaker(heard.append, 4))
    for _ in range(14):
        player.play(Sound.DRAW)
    finish()
    player.muted = True
    player.play(Sound.WIN)
    player.muted = False
    player.close()
    player.play(Sound.LOSE)
    finish()
    assert heard == [Sound.DRAW.path]


def test_a_stuck_device_holds_up_nobody_and_sounds_do_not_pile_up(monkeypatch):
    monkeypatch.setattr(sounds, "LONGEST_WAIT", 0)
    started, release, heard = threading.Event(), threading.Event(), []

    def stick(path):
        heard.append(path)
        started.set()
        release.wait(10)

    player = SoundPlayer(speaker=Speaker(stick, 1))
    player.play(Sound.PLACE)
    assert started.wait(10)
    stuck = set(threading.enumerate())
    player.play(Sound.SCORE)
    for thread in set(threading.enumerate()) - stuck:
        thread.join()
    release.set()
    finish()
    assert heard == [Sound.PLACE.path]


def test_a_failing_device_is_tried_again():
    tried = []

    def fail(path):
        tried.append(path)
        raise OSError("unplugged")

    player = SoundPlayer(speaker=Speaker(fail, 1))
    for sound in (Sound.PLACE, Sound.PASS):
        player.play(sound)
        finish()
    assert tried == [Sound.PLACE.path, Sound.PASS.path]


@linux_only
def test_without_a_device_nothing_is_printed(tmp_path):
    run = play_without_pulse(tmp_path, "")
    assert run.stdout + run.stderr == b""


@linux_only
def test_alsa_gets_the_samples_when_there_is_no_pulse_server(tmp_path):
    if not ctypes.util.find_library("asound"):
        pytest.skip("ALSA is not installed")
    recording = tmp_path / "heard.raw"
    device = f'pcm.default {{ type file; file "{recording}"; slave.pcm {{ type null }} }}'
    play_without_pulse(tmp_path, device)
    assert recording.read_bytes().startswith(frames_of(Sound.PLACE))
