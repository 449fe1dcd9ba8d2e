"""Wood, felt and leather, worked out point by point from noise. Colours are linear light."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.floating]


def linear(colour: str) -> Field:
    return (np.frombuffer(bytes.fromhex(colour[1:]), np.uint8).astype(np.float32) / 255) ** 2.2


def step(start: float, end: float, value: Field) -> Field:
    share: Field = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def mixed(under: Field, over: Field, share: Field) -> Field:
    return under + (over - under) * share[..., None]


def grid(width: int, height: int) -> tuple[Field, Field]:
    """Each pixel's place, from 0 to 1 across and down."""
    across, down = ((np.arange(count, dtype=np.float32) + 0.5) / count for count in (width, height))
    x, y = np.meshgrid(across, down)
    return x, y


@cache
def _lattice(seed: int) -> Field:
    return np.random.default_rng(seed).uniform(-1, 1, 1 << 18).astype(np.float32)


def noise(u: Field, v: Field, seed: int) -> Field:
    """Smooth, from -1 to 1, with one bump to a unit."""
    left, top = np.floor(u), np.floor(v)
    across, down = step(0, 1, u - left), step(0, 1, v - top)
    cell = left.astype(np.int32) + top.astype(np.int32) * 2029
    a, b, c, d = (_lattice(seed)[(cell + at) & 0x3FFFF] for at in (0, 1, 2029, 2030))
    found: Field = (a + (b - a) * across) * (1 - down) + (c + (d - c) * across) * down
    return found


def clouds(u: Field, v: Field, seed: int, octaves: int = 3) -> Field:
    found = noise(u, v, seed)
    for octave in range(1, octaves):
        found += noise(u * 2.1**octave, v * 2.1**octave, seed + octave) * 0.55**octave
    return found


def wood(colour: str, along: Field, across: Field, board: Field, figure: float = 1) -> Field:
    """Boards sawn from a trunk, each about a unit wide; `across` is 0 down a board's middle."""
    u = along + 17.3 * board
    v = across + 0.05 * clouds(u * 0.45, across * 1.5 + 5 * board, 1, 2)
    # The saw cuts the year rings at a slant, which draws the arches.
    heart = 0.42 + 0.4 * noise(u * 0.17, board * 3, 3)
    rings = 17 * np.hypot(v + 0.3 * noise(board * 7, board, 4), heart)
    rings += 1.1 * noise(rings * 0.45, board * 5, 5) + 0.16 * noise(u * 2.5, v * 60, 6)
    year = rings % 1
    late = step(0.3, 0.88, year) * step(1, 0.88, year)
    fibres = clouds(u * 0.7, v * 42 + 9 * board, 7)
    pores = step(0.45, 0.95, noise(u * 11, v * 170, 10))
    streaks = clouds(u * 0.22, v * 4 + 11 * board, 11, 2) + 0.7 * noise(board * 9, board, 13)
    dark = 0.52 * (late - 0.35) + 0.17 * fibres + 0.36 * pores * (0.4 + late) + 0.24 * streaks
    # Dark wood is redder as well as darker.
    found: Field = linear(colour) * np.exp(
        -figure * dark[..., None] * np.array([0.9, 1.05, 1.15], np.float32)
    )
    return found


def felt(colour: str, x: Field, y: Field) -> Field:
    nap = 0.085 * noise(x * 58, y * 58, 20) + 0.05 * noise((x + y) * 30, (x - y) * 11, 21)
    nap += 0.05 * noise((x + y) * 10, (x - y) * 33, 22) + 0.03 * clouds(x * 1.3, y * 1.3, 23, 4)
    found: Field = linear(colour) * np.exp(1.25 * nap)[..., None]
    return found


def leather(u: Field, v: Field) -> Field:
    """How light the hide is, about 1."""
    pebbles = np.abs(noise(u * 17 + v * 5, v * 17 - u * 5, 30)) + np.abs(noise(u * 23, v * 23, 31))
    found: Field = np.exp(0.2 * (pebbles - 0.8) + 0.13 * clouds(u * 1.1, v * 1.1, 32, 4))
    return found
