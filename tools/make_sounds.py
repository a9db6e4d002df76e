"""Synthesise the game's sounds into resources/sounds. The same run always gives the same files.

Usage: python tools/make_sounds.py
"""

import random
import struct
import wave
from collections.abc import Iterable
from math import exp, pi, sin
from pathlib import Path

RATE = 44_100
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"

Samples = list[float]
Mode = tuple[float, float, float]  # Hertz, loudness, and the seconds in which it falls to 1/e.

BONE: list[Mode] = [(1180, 0.7, 0.009), (1930, 1.0, 0.007), (2870, 0.6, 0.005), (4310, 0.25, 0.003)]
TABLE: list[Mode] = [(170, 1.0, 0.026), (310, 0.7, 0.018), (540, 0.45, 0.011), (920, 0.2, 0.006)]
G3, C4, E4, G4, C5, E5, G5, C6 = 196.0, 261.6, 329.6, 392.0, 523.3, 659.3, 784.0, 1046.5


def struck(modes: list[Mode], pitch: float = 1, attack: float = 0.0004) -> Samples:
    """An object that rings in several modes at once."""
    length = 6 * max(decay for _, _, decay in modes)
    return [
        min(1, t / attack)
        * sum(level * exp(-t / decay) * sin(2 * pi * hz * pitch * t) for hz, level, decay in modes)
        for t in (n / RATE for n in range(int(length * RATE)))
    ]


def bar(hertz: float, decay: float) -> Samples:
    """A wooden bar under a soft mallet."""
    modes = [(hertz, 1, decay), (2 * hertz, 0.12, decay / 2), (4 * hertz, 0.1, decay / 5)]
    return struck(modes, attack=0.004)


def slide(chance: random.Random, seconds: float) -> Samples:
    """A tile pushed over felt: a swell of noise without its lows and highs."""
    count = int(seconds * RATE)
    samples, fast, smooth, slow = [], 0.0, 0.0, 0.0
    for n in range(count):
        fast += 0.3 * (chance.uniform(-1, 1) - fast)
        smooth += 0.3 * (fast - smooth)
        slow += 0.06 * (smooth - slow)
        samples.append((smooth - slow) * sin(pi * n / count) ** 2)
    return samples


def mix(parts: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Each part is its start in seconds, its loudness and its samples."""
    mixed: Samples = []
    for start, level, samples in parts:
        first = int(start * RATE)
        mixed += [0.0] * (first + len(samples) - len(mixed))
        for n, sample in enumerate(samples, first):
            mixed[n] += level * sample
    return mixed


def shuffle(chance: random.Random) -> Samples:
    moments = (0.02 * n + chance.uniform(0, 0.02) for n in range(28))
    clicks = [
        (at, chance.uniform(0.3, 1) * sin(pi * at / 0.6), struck(BONE, chance.uniform(0.8, 1.3)))
        for at in moments
    ]
    return mix([(0, 1.2, slide(chance, 0.6)), *clicks])


def tune(notes: list[float], step: float, decay: float) -> Samples:
    """The last note rings longer."""
    return mix(
        (n * step, 1, bar(hertz, decay * (1.4 if n == len(notes) - 1 else 1)))
        for n, hertz in enumerate(notes)
    )


def sounds() -> dict[str, tuple[float, Samples]]:
    """Each sound's peak, as a share of full scale, and its samples."""
    chance = random.Random(28)
    place = [(0, 1, struck(BONE)), (0, 0.5, struck(TABLE, 1.2)), (0.028, 0.3, struck(BONE, 1.13))]
    return {
        "place": (0.35, mix(place)),
        "draw": (0.16, mix([(0, 1, slide(chance, 0.12)), (0.085, 0.3, struck(BONE, 1.25))])),
        "shuffle": (0.18, shuffle(chance)),
        "pass": (0.35, mix([(0, 1, struck(TABLE)), (0.14, 0.85, struck(TABLE, 0.96))])),
        "score": (0.16, tune([G5, C6], 0.08, 0.05)),
        "win": (0.2, tune([C5, E5, G5, C6], 0.11, 0.11)),
        "lose": (0.16, tune([G4, E4, C4], 0.17, 0.11)),
        "refuse": (0.16, bar(G3, 0.035)),
    }


def write(path: Path, peak: float, samples: Samples) -> None:
    gain = peak * 32767 / max(map(abs, samples))
    fade = RATE // 200  # So that the end does not click.
    levels = [
        round(sample * gain * min(1, (len(samples) - 1 - n) / fade))
        for n, sample in enumerate(samples)
    ]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(levels)}h", *levels))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, (peak, samples) in sounds().items():
        write(FOLDER / f"{name}.wav", peak, samples)
