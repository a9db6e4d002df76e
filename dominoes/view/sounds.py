"""The game's sounds. Each plays on a thread that ends with it, so silence costs nothing."""

import logging
import threading
import time
from enum import StrEnum, auto
from math import inf
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from dominoes.assets import resource_path

_log = logging.getLogger(__name__)

SHORTEST_REPEAT = 0.05  # Seconds. Closer repeats would only be louder.
LONGEST_WAIT = 0.6  # Seconds. A sound that cannot start by then is dropped.
_PERIOD_MS = 30
_TAIL = 0.2  # Seconds, for what the system has buffered to be heard.


class Sound(StrEnum):
    PLACE = auto()
    DRAW = auto()
    SHUFFLE = auto()
    PASS = auto()
    SCORE = auto()
    WIN = auto()
    LOSE = auto()
    REFUSE = auto()

    @property
    def path(self) -> Path:
        return resource_path("sounds", f"{self}.wav")


class SoundPlayer(QObject):
    """Plays the sounds. Without an audio device or a screen, as in a test run, it is silent."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.muted = False
        self._closed = threading.Event()
        self._devices = threading.Lock()  # miniaudio opens or closes one device at a time.
        self._latest: dict[Sound, float] = {}
        self._threads: list[threading.Thread] = []
        if QGuiApplication.platformName() == "offscreen":
            self._closed.set()

    def play(self, sound: Sound) -> None:
        """Start the sound, and return at once."""
        now = time.monotonic()
        is_repeat = now - self._latest.get(sound, -inf) < SHORTEST_REPEAT
        if self.muted or is_repeat or self._closed.is_set():
            return
        self._latest[sound] = now
        # A daemon, so that a stuck audio server cannot keep the program from quitting.
        thread = threading.Thread(target=self._sound, args=(sound,), name="sound", daemon=True)
        thread.start()
        self._threads = [each for each in (*self._threads, thread) if each.is_alive()]

    def close(self) -> None:
        """Stops every sound for good: a device must not call into Python while it shuts down."""
        self._closed.set()
        deadline = time.monotonic() + LONGEST_WAIT
        for thread in self._threads:
            thread.join(deadline - time.monotonic())

    def _sound(self, sound: Sound) -> None:
        import miniaudio  # Here, so that it costs neither the start nor a frame.

        # JACK would start a server, and ALSA prints pages of complaints where there is no card.
        unwanted = {"JACK", "NULL"} | (set() if any(Path("/dev/snd").glob("pcm*p")) else {"ALSA"})
        backends = [each for each in miniaudio.Backend if each.name not in unwanted]
        if not self._devices.acquire(timeout=LONGEST_WAIT):
            return
        # Made in two steps, so that one that fails to open is closed on this thread too. Left to
        # the collector, it would shut down the interface thread's COM, and so Windows' clipboard.
        device = object.__new__(miniaudio.PlaybackDevice)
        try:
            try:
                device.__init__(buffersize_msec=_PERIOD_MS, backends=backends, app_name="Dominoes")
            finally:
                self._devices.release()
            wav = sound.path.read_bytes()
            device.start(miniaudio.stream_memory(wav))
            self._closed.wait(miniaudio.wav_get_info(wav).duration + _TAIL)
            device.stop()
        except (OSError, miniaudio.MiniaudioError) as error:
            _log.debug("No sound: %s", error)
        finally:
            with self._devices:
                device.close()
