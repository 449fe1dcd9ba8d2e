"""Makes resources/tables: for each table its top, its tray and the hide of its cup.

Run `python resources/make/tables.py [TABLE...]`.
"""

import sys
from pathlib import Path

import numpy as np
from materials import Field, clouds, grid, leather, linear, mixed, noise, step, wood
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QImageWriter
from tray_picture import tray

from khuligan_gui.scene.measures import CUP_HEIGHT
from khuligan_gui.scene.pictures import SIZES
from khuligan_gui.scene.skin import TABLES, TableStyle

FOLDER = Path(__file__).parents[1] / "tables"
# How many boards the window shows, and how strong their grain is.
BOARDS = {"tavern": (5.3, 1), "veranda": (6.4, 0.3), "club": (3.3, 0.8), "yard": (6.4, 0.34)}


def tabletop(style: TableStyle) -> Field:
    x, y = grid(*SIZES["top"][-1])
    pool = np.exp(-(((x - 0.4) / 0.52) ** 2) - ((y - 0.44) / 0.56) ** 2)
    if style.key not in BOARDS:
        return linear(style.ground) * (0.5 + pool)[..., None]
    count, figure = BOARDS[style.key]
    # Nearer boards look wider.
    far = 1.14 - 0.28 * y
    rows = count * y * (1.14 - 0.14 * y) + 0.28
    board, across = np.floor(rows), rows % 1 - 0.5
    along = (x - 0.5) * far * count * 1.15
    colour = wood(style.ground, along, across, board, figure)
    gap = (0.5 - np.abs(across)) / count + 0.0004 * noise(along * 3, board, 40)
    if style.key == "yard":
        wear = clouds(along * 2.2, rows * 17, 41, 5) + 0.6 * noise(along * 0.7, rows * 1.5, 47)
        bare = step(1.08, 1.14, wear + 0.8 * np.exp(-gap * 110))
        colour = mixed(colour, wood("#41382e", along, across, board), bare)
    seam = step(0.0026, 0.0008, gap) + 0.3 * np.exp(-np.abs(gap) * 130)
    lip = step(0.0022, 0.0004, np.abs(gap - 0.0034)) * (across < 0)
    if style.is_light:
        # The sun comes through leaves.
        leaves = step(-0.1, 0.7, clouds(x * 13 + y * 4, y * 9 - x * 3, 50, 2)) * (1 - pool)
        light = (0.88 + 0.24 * pool) * (1 - 0.2 * leaves) * (1 - 0.27 * seam + 0.08 * lip)
    else:
        light = (0.2 + 1.7 * pool**1.3) * (1 - 0.72 * seam + 0.45 * lip)
    colour *= light[..., None]
    found: Field = colour * (linear(style.ground) / (colour ** (1 / 2.2)).mean((0, 1)) ** 2.2)
    return found


def hide(style: TableStyle) -> Field:
    """The cup's side, unrolled: its mouth is at the top."""
    x, y = grid(1536, 576)
    u, v = x * 8.4, y * CUP_HEIGHT
    # The same at both ends, where they are sewn together.
    light = leather(np.abs(u - 4.2), v)
    cuffs = step(0.47, 0.45, v) + step(CUP_HEIGHT - 0.47, CUP_HEIGHT - 0.45, v)
    from_end = np.minimum(v, CUP_HEIGHT - v)
    light *= (1 - 0.45 * cuffs) * (1 - 0.75 * step(0.035, 0.0, np.abs(from_end - 0.47)))
    light *= 1 + 0.5 * step(0.025, 0.0, np.abs(from_end - 0.425))
    light *= 0.62 + 0.38 * step(0.45, 1.1, from_end) + 0.3 * cuffs
    # A tooled band of diamonds, each with a pip.
    tooth, middle = np.abs(u / 0.84 % 1 - 0.5) * 0.84, v - CUP_HEIGHT / 2

    def tooling(down: Field) -> Field:
        diamond = np.abs(tooth + np.abs(down) - 0.42) * 0.7
        rule = np.abs(np.abs(down) - 0.52)
        return step(
            0.026, 0.008, np.minimum(np.minimum(diamond, rule), np.hypot(tooth, down) - 0.06)
        )

    light *= (
        1 - 0.62 * tooling(middle) + 0.45 * np.maximum(tooling(middle - 0.025) - tooling(middle), 0)
    )
    along = (u / 0.2 % 1 - 0.5) * 0.2
    stitch = np.hypot(np.maximum(np.abs(along) - 0.05, 0), from_end - 0.27 + along * 0.22)
    light *= 1 - 0.6 * step(0.055, 0.02, stitch)
    return mixed(
        linear(style.cup) * light[..., None], linear(style.thread), step(0.027, 0.014, stitch)
    )


def save(picture: Field, name: str, size: tuple[int, int], quality: int) -> None:
    height, width = picture.shape[:2]
    pixels = (np.clip(picture, 0, 1) ** (1 / 2.2) * 255 + 0.5).astype(np.uint8).tobytes()
    image = QImage(pixels, width, height, width * 3, QImage.Format.Format_RGB888)
    smoothly = Qt.TransformationMode.SmoothTransformation
    writer = QImageWriter(str(FOLDER / f"{name}-{size[0]}.jpg"))
    writer.setQuality(quality)
    writer.setOptimizedWrite(True)
    if not writer.write(image.scaled(*size, Qt.AspectRatioMode.IgnoreAspectRatio, smoothly)):
        raise OSError(writer.errorString())


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for key in sys.argv[1:] or TABLES:
        style = TABLES[key]
        parts = {"top": tabletop(style), "tray": tray(style, 3000, 1710), "cup": hide(style)}
        for part, picture in parts.items():
            for size in SIZES[part]:
                save(picture, f"{key}-{part}", size, 78 if size[0] > 1500 else 88)


if __name__ == "__main__":
    main()
