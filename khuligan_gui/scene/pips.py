"""The faces of a die, and the flat die that stands for a sector."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

INK = QColor("#1d1a17")
RED = QColor("#c4271f")

_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_PLACES = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


@cache
def pips(face: int, shrunk: float = 1, shift: float = 0) -> QPainterPath:
    """On a face that runs from -1 to 1."""
    path = QPainterPath()
    radius = 0.26 if face == 1 else 0.165
    across, down = (0.41, 0.48) if face == 6 else (0.44, 0.44)
    for x, y in _PLACES[face]:
        centre = QPointF(x * across + shift * radius, y * down + shift * radius)
        path.addEllipse(centre, radius * shrunk, radius * shrunk)
    return path


def paint_flat_die(
    painter: QPainter, square: QRectF, face: int, edge: QColor | None = None
) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(square.center())
    painter.scale(square.width() / 2, square.height() / 2)
    painter.setPen(QPen(edge, 0.08) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#f6f1e2"))
    painter.drawRoundedRect(QRectF(-1, -1, 2, 2), 0.36, 0.36)
    painter.fillPath(pips(face, 1.08), RED if face == 1 else INK)
    painter.restore()
