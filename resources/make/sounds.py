"""Synthesises every sound: python resources/make/sounds.py"""

import wave
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from synthesis import (
    RATE,
    Chance,
    Samples,
    bar,
    bell,
    filtered,
    hiss,
    knock,
    mix,
    string,
    times,
)

FOLDER = Path(__file__).parents[1] / "sounds"
# The major pentatonic, in semitones from middle C: no two of its notes clash as they ring on.
SCALE = [12 * octave + note for octave in range(3) for note in (0, 2, 4, 7, 9)]
ROOM_SECONDS = 6


def clack(chance: Chance) -> Samples:
    """A die on a die."""
    modes = ((1900, 0.004, 0.4), (3100, 0.005, 0.9), (4700, 0.004, 0.7), (7200, 0.002, 0.4))
    return knock(chance, modes, hiss(chance, 1500, 9000, 0.0015))


def felt(chance: Chance) -> Samples:
    """A die on felt over wood. Its upper modes are what a laptop's speaker can give."""
    modes = ((165, 0.013, 0.7), (340, 0.011, 0.8), (610, 0.007, 0.6), (1300, 0.004, 0.3))
    return knock(chance, modes, 0.7 * hiss(chance, 300, 2200, 0.004))


def rim(chance: Chance) -> Samples:
    modes = ((420, 0.012, 0.6), (890, 0.011, 0.9), (1480, 0.007, 0.7), (2700, 0.004, 0.45))
    return knock(chance, modes, hiss(chance, 800, 6000, 0.002))


def rattle(chance: Chance) -> Samples:
    """The dice meet the leather, which booms a little, and a moment later each other."""
    modes = ((270, 0.012, 0.7), (540, 0.009, 0.7), (1150, 0.005, 0.5))
    leather = knock(chance, modes, hiss(chance, 300, 2500, 0.004))
    dice = [(chance.uniform(0.003, 0.035), 0.55 * clack(chance)) for _die in range(3)]
    return filtered(mix((0, leather), *dice), 100, 3800)


def scoop(chance: Chance) -> Samples:
    """The cup brushes the felt, and the dice drop in."""
    brush = hiss(chance, 500, 3000, 9, 0.16) * np.hanning(len(times(0.16)))
    drops = [(at, level * rattle(chance)) for at, level in ((0.09, 0.6), (0.14, 1), (0.2, 0.5))]
    return mix((0, 0.15 * brush), *drops)


def set_down(chance: Chance) -> Samples:
    return mix((0, felt(chance)), (0.002, 0.3 * clack(chance)))


def pen(chance: Chance) -> Samples:
    """Three strokes of a pencil: the grain of the paper, louder as the hand goes faster."""
    strokes, at = [], 0.0
    for _stroke in range(3):
        seconds = chance.uniform(0.05, 0.1)
        scratch = hiss(chance, chance.uniform(1400, 2400), 5200, 9, seconds)
        grain = 1 + 0.45 * hiss(chance, 60, 320, 9, seconds)
        strokes.append((at, scratch * grain * np.hanning(len(scratch)) ** 0.7))
        at += seconds + chance.uniform(0.005, 0.025)
    return mix((0, 0.6 * rim(chance)), *strokes)


def chips(chance: Chance) -> Samples:
    """Clay falls on clay, quicker and quicker."""
    modes = ((2300, 0.004, 0.5), (3900, 0.007, 0.9), (5600, 0.006, 0.7), (8300, 0.003, 0.3))
    falls = np.cumsum(chance.uniform(0.7, 1.3, 6) * (0, 0.05, 0.04, 0.03, 0.022, 0.015))
    clinks = [knock(chance, modes, hiss(chance, 2000, 9000, 0.001)) for _fall in falls]
    return mix(*((at, clink * (1 - 3 * at)) for at, clink in zip(falls, clinks, strict=True)))


def tune(
    voice: Callable[[float, float], Samples], seconds: float, *notes: tuple[float, ...]
) -> Samples:
    """Each entry is a start and its chord, which is strummed. All of it ends within the time."""
    return mix(
        *(
            (start + 0.012 * n, voice(note, seconds - start - 0.012 * n) / len(chord) ** 0.4)
            for start, *chord in notes
            for n, note in enumerate(chord)
        )
    )


def run(gap: float, *notes: float) -> list[tuple[float, float]]:
    return [(gap * n, note) for n, note in enumerate(notes)]


def suspense() -> Samples:
    """A balalaika's tremolo on an open chord, swelling."""
    plucks = [(n * 0.062, string((-5, 2)[n % 2], 0.22) * (3 + n)) for n in range(17)]
    return filtered(mix(*plucks), 80, 2400)


def room(chance: Chance) -> Samples:
    """Still air, and a clock in the next room. Filtered as a circle, so it has no seam."""
    clock = times(ROOM_SECONDS)
    air = filtered(chance.normal(size=len(clock)), 70, 260, is_loop=True)
    air *= (1 + 0.1 * np.sin(2 * np.pi * clock / ROOM_SECONDS)) / air.std()
    for second in range(ROOM_SECONDS):
        tick = bar(17 if second % 2 else 21, 0.05)
        start = round((second + 0.5) * RATE)
        air[start : start + len(tick)] += 2.4 * tick
    return air


def recordings() -> Iterator[tuple[str, list[Samples], float]]:
    """Each cue's name, its takes and their peak."""
    chance = np.random.default_rng(1)
    for name, make, count, peak in (
        ("rattle", rattle, 6, 0.45),
        ("felt", felt, 5, 0.5),
        ("rim", rim, 4, 0.5),
        ("clack", clack, 5, 0.5),
        ("scoop", scoop, 2, 0.35),
        ("set", set_down, 3, 0.32),
        ("pen", pen, 3, 0.13),
        ("chips", chips, 3, 0.4),
    ):
        yield name, [make(chance) for _take in range(count)], peak
    yield "room", [room(chance)], 0.016
    yield "hit", [bar(note, 0.22) for note in SCALE], 0.27
    yield "turn", [tune(bar, 0.3, *run(0.07, 7, 12))], 0.07
    yield "miss", [tune(string, 0.4, *run(0.11, -5, -8))], 0.2
    yield "right", [tune(bell, 0.45, *run(0.08, 19, 24))], 0.26
    yield "wrong", [tune(bar, 0.36, *run(0.12, 3, -1))], 0.22
    yield "suspense", [suspense()], 0.2
    yield "five", [tune(bell, 0.95, *run(0.06, 12, 16, 19), (0.2, 12, 19, 24, 28))], 0.32
    swagger = tune(string, 1.2, *run(0.055, 0, 2, 4, 5, 7), (0.33, -5, 2, 11), (0.48, 0, 7, 12, 16))
    yield "hooligan", [mix((0, swagger), (0.49, 0.7 * bell(24, 0.7)))], 0.48
    strums = (
        (0, 0, 4, 7),
        (0.16, 0, 4, 7),
        (0.32, 0, 5, 9),
        (0.56, 2, 7, 11),
        (0.8, -12, 0, 7, 16),
    )
    melody = ((0, 12), (0.16, 16), (0.32, 21), (0.56, 23), (0.8, 24, 28))
    yield "win", [mix((0, tune(string, 1.8, *strums)), (0, tune(bell, 1.8, *melody)))], 0.5
    yield "lose", [tune(string, 1.35, *run(0.2, 7, 5, 2), (0.62, -12, -5, 0, 3))], 0.3
    yield "record", [tune(bell, 1.1, *run(0.05, 19, 21, 24, 26, 28, 31), (0.34, 24, 31, 36))], 0.38


def write(name: str, samples: Samples, peak: float) -> None:
    scaled = samples * 32_767 * peak / np.abs(samples).max()
    if not name.startswith("room"):
        # No sound begins or ends with a click.
        place = np.arange(len(scaled))
        scaled *= np.minimum(1, np.minimum(place / 6, place[::-1] / 200))
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(scaled.round().astype("<i2").tobytes())


def main() -> None:
    for old in FOLDER.glob("*.wav"):
        old.unlink()
    for name, takes, peak in recordings():
        for number, take in enumerate(takes, 1):
            write(f"{name}-{number}", take, peak)


if __name__ == "__main__":
    main()
