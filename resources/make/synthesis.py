"""What the sounds are made of: noise, struck bodies and three instruments."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
_MIDDLE_C = 261.63

Samples: TypeAlias = NDArray[np.float64]
Chance: TypeAlias = np.random.Generator
# One way in which a body rings: its hertz, the seconds in which it falls by e, and its level.
Mode: TypeAlias = tuple[float, float, float]


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part with the second at which it starts."""
    mixed = np.zeros(max(int(start * RATE) + len(samples) for start, samples in parts))
    for start, samples in parts:
        mixed[int(start * RATE) :][: len(samples)] += samples
    return mixed


def filtered(samples: Samples, low: float, high: float, *, is_loop: bool = False) -> Samples:
    """Falls by 12 dB an octave outside the band."""
    length = len(samples) * (1 if is_loop else 2)
    turn = 1j * np.fft.rfftfreq(length, 1 / RATE)
    below, above = turn / low, turn / high
    response = below**2 / (below**2 + 1.41 * below + 1) / (above**2 + 1.41 * above + 1)
    return np.fft.irfft(np.fft.rfft(samples, length) * response, length)[: len(samples)]


def hiss(chance: Chance, low: float, high: float, decay: float, seconds: float = 0.03) -> Samples:
    clock = times(seconds)
    band = filtered(chance.normal(size=len(clock)), low, high)
    return np.asarray(band / band.std() * np.exp(-clock / decay))


def ring(modes: Iterable[Mode], seconds: float) -> Samples:
    clock = times(seconds)
    samples = np.zeros(len(clock))
    for hertz, decay, level in modes:
        if hertz < RATE * 0.45:
            samples += level * np.sin(2 * np.pi * hertz * clock) * np.exp(-clock / decay)
    return samples


def knock(chance: Chance, modes: tuple[Mode, ...], contact: Samples) -> Samples:
    """A body struck at a spot of chance, which favours some of its modes."""
    struck = [
        (hertz * chance.uniform(0.88, 1.12), decay, level * chance.uniform(0.7, 1.2))
        for hertz, decay, level in modes
    ]
    return mix((0, 0.6 * contact), (0, ring(struck, 5.5 * max(mode[1] for mode in modes))))


def _note(semitones: float, seconds: float, partials: Iterable[Mode]) -> Samples:
    """Partials are in multiples of the note's pitch and length."""
    hertz = _MIDDLE_C * 2 ** (semitones / 12)
    samples = ring(((hertz * k, seconds * d, level) for k, d, level in partials), seconds)
    clock = times(seconds)
    return samples * np.minimum(1, np.minimum(clock / 0.002, (1 - clock / seconds) * 4))


def bar(semitones: float, seconds: float) -> Samples:
    """A marimba."""
    return _note(
        semitones, seconds, ((1, 0.3, 1), (2, 0.15, 0.12), (4, 0.08, 0.3), (9.2, 0.02, 0.1))
    )


def bell(semitones: float, seconds: float) -> Samples:
    """A celesta."""
    partials = ((1, 0.26, 1), (1.003, 0.3, 0.3), (2, 0.14, 0.3), (3, 0.07, 0.1), (5.4, 0.02, 0.1))
    return _note(semitones, seconds, partials)


def string(semitones: float, seconds: float) -> Samples:
    """Plucked a fifth of the way along."""
    partials = ((k, 0.27 / k**0.6, np.sin(np.pi * k / 5.3) / k) for k in range(1, 15))
    return _note(semitones, seconds, partials)
