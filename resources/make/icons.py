"""Paints the icons: python -m resources.make.icons"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QQuaternion, QRadialGradient

from khuligan_gui.scene.die import paint_cube
from khuligan_gui.scene.geometry import Spot
from khuligan_gui.scene.light import paint_shadow
from khuligan_gui.scene.pose import resting

FOLDER = Path(__file__).parents[1] / "icons"
SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
# One grey for the arrows, which shows in both themes.
SIGNS = {
    "check": ("#1b1608", (-34, 2), (-10, 28), (36, -28)),
    "down": ("#858c96", (-38, -16), (0, 22), (38, -16)),
    "up": ("#858c96", (-38, 16), (0, -22), (38, 16)),
}


@contextmanager
def picture(name: str, size: int) -> Iterator[QPainter]:
    """128 units across, with the origin in the middle."""
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(size / 2, size / 2)
        painter.scale(size / 128, size / 128)
        yield painter
    image.save(str(FOLDER / f"{name}.png"))


def main() -> None:
    for size in SIZES:
        with picture(f"khuligan-{size}", size) as painter:
            felt = QRadialGradient(-10, -20, 100)
            felt.setStops([(0, QColor("#27935f")), (1, QColor("#0d422e"))])
            painter.setPen(QPen(QColor("#7d4f2b"), 6))
            painter.setBrush(felt)
            painter.drawRoundedRect(QRectF(-59, -59, 118, 118), 26, 26)
            paint_shadow(painter, QPointF(5, 9), 50, 46, 1)
            painter.scale(0.88, 0.88)
            tipped = QQuaternion.fromAxisAndAngle(1, 0, 0, 10)
            paint_cube(painter, tipped * resting(5, Spot(0, 0, -24)).turn)
    for name, (colour, *corners) in SIGNS.items():
        with picture(name, 48) as painter:
            cap, join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
            painter.setPen(QPen(QColor(colour), 20, Qt.PenStyle.SolidLine, cap, join))
            painter.drawPolyline([QPointF(x, y) for x, y in corners])


if __name__ == "__main__":
    main()
