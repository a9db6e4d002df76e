"""Playing a WAV file with what the system already has, so that sound adds nothing to a bundle."""

import ctypes
import subprocess
import sys
import wave
from collections.abc import Callable
from contextlib import suppress
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_uint8, c_uint32, c_ulong, c_void_p
from functools import cache
from pathlib import Path
from typing import NamedTuple

_BUFFER_SECONDS = 0.06
_SAMPLE_BYTES = 2  # Every sound is mono, in 16 bits.


class Speaker(NamedTuple):
    play: Callable[[Path], None]  # Returns when the sound is over; raises OSError if it cannot.
    voices: int  # How many sounds it can play at once.


def system_speaker() -> Speaker:
    if sys.platform == "win32":
        return Speaker(_play_on_windows, 1)
    return Speaker(_play_on_macos if sys.platform == "darwin" else _play_on_linux, 4)


def _play_on_windows(path: Path) -> None:
    if sys.platform == "win32":
        import winsound

        try:
            winsound.PlaySound(path.read_bytes(), winsound.SND_MEMORY | winsound.SND_NODEFAULT)
        except RuntimeError as error:
            raise OSError(error) from error


def _play_on_macos(path: Path) -> None:
    subprocess.run(["/usr/bin/afplay", path], stdin=subprocess.DEVNULL, capture_output=True)


def _play_on_linux(path: Path) -> None:
    try:
        with wave.open(str(path)) as file:
            rate, samples = file.getframerate(), file.readframes(file.getnframes())
    except (wave.Error, EOFError) as error:
        raise OSError(f"{path.name} is damaged") from error
    with suppress(OSError):
        return _play_through_pulse(samples, rate)
    return _play_through_alsa(samples, rate)


class _PulseFormat(ctypes.Structure):
    _fields_ = (("format", c_int), ("rate", c_uint32), ("channels", c_uint8))


@cache
def _pulse() -> ctypes.CDLL:
    pulse = ctypes.CDLL("libpulse-simple.so.0")
    pulse.pa_simple_new.restype = c_void_p
    pulse.pa_simple_write.argtypes = (c_void_p, c_char_p, c_size_t, POINTER(c_int))
    pulse.pa_simple_drain.argtypes = (c_void_p, POINTER(c_int))
    pulse.pa_simple_free.argtypes = (c_void_p,)
    return pulse


def _play_through_pulse(samples: bytes, rate: int) -> None:
    """PipeWire answers to the same library."""
    pulse = _pulse()
    playback, signed_16_little_endian, default = 1, 3, 0xFFFFFFFF
    layout = _PulseFormat(signed_16_little_endian, rate, 1)
    target_length = int(_BUFFER_SECONDS * rate) * _SAMPLE_BYTES
    buffering = (c_uint32 * 5)(default, target_length, default, default, default)
    stream = pulse.pa_simple_new(
        None, b"Dominoes", playback, None, b"Table", byref(layout), None, buffering, None
    )
    if not stream:
        raise OSError("no PulseAudio server")
    try:
        pulse.pa_simple_write(stream, samples, len(samples), None)
        pulse.pa_simple_drain(stream, None)
    finally:
        pulse.pa_simple_free(stream)


# ALSA prints its complaints unless it is given a handler, which must outlive every call.
_IGNORE_ALSA_ERROR = ctypes.CFUNCTYPE(None)(lambda: None)


@cache
def _alsa() -> ctypes.CDLL:
    alsa = ctypes.CDLL("libasound.so.2")
    alsa.snd_lib_error_set_handler(_IGNORE_ALSA_ERROR)
    alsa.snd_pcm_writei.argtypes = (c_void_p, c_char_p, c_ulong)
    return alsa


def _play_through_alsa(samples: bytes, rate: int) -> None:
    alsa = _alsa()
    playback, signed_16_little_endian, interleaved, channels, resample = 0, 2, 3, 1, 1
    device = c_void_p()
    if alsa.snd_pcm_open(byref(device), b"default", playback, 0) < 0:
        raise OSError("no ALSA device")
    try:
        microseconds = int(_BUFFER_SECONDS * 1e6)
        settings = signed_16_little_endian, interleaved, channels, rate, resample, microseconds
        if alsa.snd_pcm_set_params(device, *settings) < 0:
            raise OSError("the ALSA device refuses the format")
        alsa.snd_pcm_writei(device, samples, len(samples) // _SAMPLE_BYTES)
        alsa.snd_pcm_drain(device)
    finally:
        alsa.snd_pcm_close(device)
