"""A few words in a bubble, by the plaque of whoever says them."""

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.turn import Phase
from khuligan_gui.ui.board.board import Board
from khuligan_gui.ui.widgets.measures import draw_lines, em, sized
from khuligan_gui.ui.widgets.theme import colours

_MILLISECONDS = 5_500
# In ems.
_NARROWEST, _WIDEST, _MARGIN, _TAIL, _SCALE = 15, 24, 0.7, 0.8, 1.1


class Bubble(QWidget):
    """It takes no click and no key, and goes by itself."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.text, self._board, self._seat = "", board, 0
        # Where its tail is along the top; None if that is at the left side.
        self._tip: int | None = 0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._stay = QTimer(self, singleShot=True, interval=_MILLISECONDS)
        self._stay.timeout.connect(self.hide)
        board.shown.jumped.connect(self.hide)
        board.plaques.moved.connect(self._point)
        board.installEventFilter(self)
        self.hide()

    def say(self, seat: int, text: str) -> None:
        board = self._board
        if board.plaques.of(seat) is None or not board.isVisible():
            return
        signed, self._seat = f"{board.shown.game.name(seat)}: {text}", seat
        # Among many plaques, the tail hardly tells who speaks.
        is_plain = board.shown.position.seats <= 2 and (seat or board.turn.phase is not Phase.OVER)
        self.text = text if is_plain else signed
        self.show()
        self.raise_()
        self._point()
        self._stay.start()
        board.announcer.speech.say(signed)

    def _point(self) -> None:
        """Again whenever the turn passes, since the plaques then change their places."""
        board, plaque = self._board, self._board.plaques.of(self._seat)
        if plaque is None or self.isHidden():
            self.hide()
            return
        margin, room = em(self, _MARGIN), QRectF(0, 0, em(self, _WIDEST), 0)
        words = QFontMetricsF(sized(self, _SCALE)).boundingRect(
            room, Qt.TextFlag.TextWordWrap, self.text
        )
        if board.turn.phase is Phase.OVER:
            self._stand_aside(round(words.width()) + 3 * margin + em(self, _TAIL))
            return
        tip = plaque.mapTo(board, QPoint(plaque.height() // 2, plaque.height() - em(self, 0.3)))
        place = QRect(tip - QPoint(em(self, 2), 0), words.size().toSize())
        place.adjust(0, 0, 3 * margin, 2 * margin + em(self, _TAIL))
        place.moveLeft(max(0, min(place.x(), board.width() - place.width())))
        self._tip = tip.x() - place.x()
        self.setGeometry(place)
        self.update()

    def _stand_aside(self, width: int) -> None:
        """Under a plaque it would hide who has won. With no room beside them, it is only heard."""
        plaques = self._board.plaques
        place = plaques.geometry().adjusted(0, em(self, 0.4), 0, -em(self, 0.4))
        place.setLeft(plaques.x() + plaques.childrenRect().right() + em(self, 0.3))
        self.setVisible(place.width() >= min(width, em(self, _NARROWEST)))
        place.setWidth(min(width, place.width()))
        self._tip = None
        self.setGeometry(place)
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Hide):
            self.hide()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        c, tail, margin = colours(), em(self, _TAIL), em(self, _MARGIN)
        corners = ((0, 1), (-tail * 0.3, tail + 2), (tail * 1.2, tail + 2), (0, 1))
        if self._tip is None:
            body = QRectF(self.rect()).adjusted(tail, 1, -1, -1)
            outline = [QPointF(out, body.center().y() - along) for along, out in corners]
        else:
            body = QRectF(self.rect()).adjusted(1, tail, -1, -1)
            outline = [QPointF(self._tip + along, out) for along, out in corners]
        shape, point = QPainterPath(), QPainterPath()
        shape.addRoundedRect(body, em(self), em(self))
        point.addPolygon(QPolygonF(outline))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(c.printed, max(1, em(self) / 12)))
            painter.setBrush(c.paper)
            painter.drawPath(shape.united(point))
            words = body.adjusted(margin, 0, -margin, 0)
            draw_lines(painter, words, self.text, sized(self, _SCALE), c.ink)
