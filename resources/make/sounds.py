"""Synthesises every sound: python -m resources.make.sounds"""

import math
import random
import wave
from array import array
from pathlib import Path

RATE = 32_000
FOLDER = Path(__file__).parents[1] / "sounds"

Samples = list[float]


def ring(hertz: float, decay: float, level: float = 1) -> Samples:
    """One mode of a struck body: a sine that dies away."""
    times = (n / RATE for n in range(int(decay * 6 * RATE)))
    return [level * math.sin(math.tau * hertz * t) * math.exp(-t / decay) for t in times]


def noise(chance: random.Random, decay: float, smoothing: float, level: float) -> Samples:
    """The contact itself. More smoothing makes it duller."""
    samples, value = [], 0.0
    for n in range(int(decay * 6 * RATE)):
        value += (chance.uniform(-1, 1) - value) * (1 - smoothing)
        samples.append(level * value * math.exp(-n / RATE / decay))
    return samples


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part with the second at which it starts."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for n, sample in enumerate(samples, int(start * RATE)):
            mixed[n] += sample
    return mixed


def knock(
    chance: random.Random, modes: tuple[tuple[float, float, float], ...], smoothing: float
) -> Samples:
    pitch = chance.uniform(0.88, 1.14)
    rings = (ring(hertz * pitch, decay, level) for hertz, decay, level in modes)
    return mix((0, noise(chance, 0.003, smoothing, 1.6)), *((0, each) for each in rings))


def clack(chance: random.Random) -> Samples:
    """A die on a die, or on the rim."""
    modes = ((1150, 0.007, 0.35), (2600, 0.006, 0.8), (4100, 0.004, 0.6), (6300, 0.003, 0.35))
    return knock(chance, modes, 0.25)


def thud(chance: random.Random) -> Samples:
    """A die on felt over wood."""
    modes = ((170, 0.018, 0.8), (390, 0.012, 0.7), (880, 0.006, 0.5), (2100, 0.003, 0.3))
    return knock(chance, modes, 0.75)


def rattle(chance: random.Random) -> Samples:
    """One shake: the dice strike the leather and each other."""
    modes = ((310, 0.016, 0.6), (720, 0.008, 0.6), (1900, 0.005, 0.7), (3000, 0.003, 0.4))
    return mix(*((chance.uniform(0, 0.04), knock(chance, modes, 0.55)) for _die in range(5)))


def tune(gap: float, *notes: tuple[int, ...], decay: float = 0.11) -> Samples:
    """Chords on a soft bell, in semitones from the C above middle C. The last rings longest."""
    parts = []
    for number, chord in enumerate(notes):
        length = decay * (1.8 if number == len(notes) - 1 else 1)
        for note in chord:
            hertz = 523.25 * 2 ** (note / 12)
            partials = ((1, 1, 1), (2, 0.5, 0.3), (4, 0.2, 0.12))
            parts += [(number * gap, ring(hertz * k, length * d, a)) for k, d, a in partials]
    return mix(*parts)


def write(name: str, samples: Samples, peak: float) -> None:
    gain = 32_767 * peak / max(map(abs, samples))
    # A short fade, so that no sound ends in a click.
    faded = (sample * min(1, (len(samples) - n) / 200) for n, sample in enumerate(samples))
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", (round(sample * gain) for sample in faded)).tobytes())


def main() -> None:
    chance = random.Random(1)
    for take in range(1, 5):
        write(f"clack-{take}", clack(chance), 0.55)
        write(f"thud-{take}", thud(chance), 0.5)
        write(f"rattle-{take}", rattle(chance), 0.5)
    write("set-1", mix((0, thud(chance)), (0.002, [0.4 * s for s in clack(chance)])), 0.35)
    write("score-1", tune(0.07, (7,), (12,), decay=0.05), 0.3)
    write("miss-1", tune(0.11, (-8,), (-12,), decay=0.05), 0.25)
    write("five-1", tune(0.06, (0,), (4,), (7,), (12,), (16,), decay=0.08), 0.42)
    write("hooligan-1", tune(0.065, (0,), (2,), (4,), (5,), (7,), (7, 12, 16), decay=0.09), 0.45)
    write("win-1", tune(0.13, (-5,), (0,), (4,), (7,), (4,), (0, 7, 12, 16), decay=0.14), 0.5)


if __name__ == "__main__":
    main()
