"""One player's accuracy as a ring round their portrait, with their slips counted by grade."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.control.reviewing import Showing
from khuligan_gui.i18n import _
from khuligan_gui.scene.portraits import Mood, paint_portrait
from khuligan_gui.scene.typefaces import Typeface, font
from khuligan_gui.solver.grades import Grade
from khuligan_gui.ui.board.slips import BADGES
from khuligan_gui.ui.widgets.badge import paint_badge
from khuligan_gui.ui.widgets.measures import LEFT, draw_line, em, plain_tip
from khuligan_gui.ui.widgets.theme import colours, person_text

# The least accuracy for each.
_MOODS = ((100, Mood.TRIUMPHANT), (85, Mood.GLAD), (50, Mood.CALM), (0, Mood.SOUR))
# Qt measures an arc in sixteenths of a degree.
_CIRCLE = 360 * 16
# Its width, in widths of the ring.
_WIDTH = 2.5


class Dial(QWidget):
    def __init__(self, likeness: Likeness) -> None:
        super().__init__()
        self.showing: Showing | None = None
        self._likeness = likeness
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def turn_to(self, showing: Showing | None) -> None:
        """None for one who has yet to sit down."""
        self.showing, slips = showing, showing.slips if showing else ()
        told = _("Inaccuracies: {few}. Mistakes: {more}. Blunders: {worst}.").format(
            few=slips.count(Grade.INACCURACY),
            more=slips.count(Grade.MISTAKE),
            worst=slips.count(Grade.BLUNDER),
        )
        self.setToolTip(plain_tip(told))
        self.setAccessibleName(told)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.height() * 0.94, self.width() / _WIDTH, em(self, 7))
        if self.showing is None or side < em(self, 2.6):
            return
        ring = QRectF((self.width() - side * _WIDTH) / 2, (self.height() - side) / 2, side, side)
        accuracy, left, c = self.showing.accuracy, ring.right() + side * 0.12, colours()
        with QPainter(self) as painter:
            self._paint_ring(painter, ring, accuracy)
            figure = QRectF(left, ring.y(), side * 1.3, side * 0.62)
            text = "–" if accuracy is None else str(accuracy)
            draw_line(painter, figure, text, font(Typeface.TITLE, side * 0.5, 700), c.text, LEFT)
            radius = max(em(self, 0.45), side * 0.115)
            for number, (grade, badge) in enumerate(BADGES.items()):
                centre = QPointF(left + radius * (1 + 3.8 * number), ring.y() + side * 0.77)
                count = QRectF(centre + QPointF(1.25, -1) * radius, centre + QPointF(3, 1) * radius)
                paint_badge(painter, centre, radius, badge)
                text = str(self.showing.slips.count(grade))
                draw_line(painter, count, text, font(Typeface.TEXT, radius * 1.7), c.text, LEFT)

    def _paint_ring(self, painter: QPainter, ring: QRectF, accuracy: int | None) -> None:
        thick, likeness = ring.width() * 0.085, self._likeness
        line, face = (ring.adjusted(n, n, -n, -n) for n in (thick / 2, thick * 1.6))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colours().button, thick))
        painter.drawEllipse(line)
        mood = Mood.CALM
        if accuracy is not None:
            mood = next(mood for least, mood in _MOODS if accuracy >= least)
            ink = person_text(likeness.colour)
            painter.setPen(QPen(ink, thick, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
            painter.drawArc(line, _CIRCLE // 4, -_CIRCLE * accuracy // 100)
        paint_portrait(painter, face, likeness.portrait, likeness.colour, mood)
