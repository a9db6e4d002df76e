"""The game's sounds. Each plays on a thread that ends with it, so silence costs nothing."""

import logging
import threading
import time
from enum import StrEnum, auto
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from dominoes.assets import resource_path

if TYPE_CHECKING:
    from dominoes.view.speakers import Speaker

_log = logging.getLogger(__name__)

SHORTEST_REPEAT = 0.05  # Seconds. Closer repeats would only be louder.
LONGEST_WAIT = 0.6  # Seconds. A sound that finds no free voice by then is dropped.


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
    """Without an audio device, or without a screen as in a test run, it is simply silent."""

    def __init__(self, parent: QObject | None = None, speaker: "Speaker | None" = None) -> None:
        super().__init__(parent)
        self.muted = False
        self._speaker = speaker
        self._closed = speaker is None and QGuiApplication.platformName() == "offscreen"
        self._voices: threading.Semaphore | None = None
        self._loading = threading.Lock()
        self._last_started: dict[Sound, float] = {}

    def play(self, sound: Sound) -> None:
        """Returns at once."""
        now = time.monotonic()
        if (
            self.muted
            or self._closed
            or now - self._last_started.get(sound, -inf) < SHORTEST_REPEAT
        ):
            return
        self._last_started[sound] = now
        # A daemon, so that a stuck audio server cannot keep the program from quitting.
        threading.Thread(target=self._sound, args=(sound,), name="sound", daemon=True).start()

    def close(self) -> None:
        """No further sound starts."""
        self._closed = True

    def _sound(self, sound: Sound) -> None:
        speaker, voices = self._loaded()
        if not voices.acquire(timeout=LONGEST_WAIT):
            return
        try:
            if not (self.muted or self._closed):
                speaker.play(sound.path)
        except OSError as error:
            _log.debug("No sound: %s", error)
        finally:
            voices.release()

    def _loaded(self) -> "tuple[Speaker, threading.Semaphore]":
        from dominoes.view.speakers import system_speaker  # Late: the start does not need ctypes.

        with self._loading:
            self._speaker = self._speaker or system_speaker()
            self._voices = self._voices or threading.Semaphore(self._speaker.voices)
            return self._speaker, self._voices
