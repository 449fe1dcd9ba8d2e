"""The table in a window: it grows with it, and has real buttons that stand for the dice."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractButton, QFrame, QGraphicsView, QWidget

from khuligan_gui.core.dice import DICE, spelled
from khuligan_gui.i18n import _
from khuligan_gui.scene.die import Die, Lies
from khuligan_gui.scene.felt import paint_table
from khuligan_gui.scene.geometry import CUP, FELT, RIM
from khuligan_gui.scene.table import Table


class _StandIn(QAbstractButton):
    """Items of a scene are invisible to the keyboard and to screen readers; this is not."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor("white"), 3))
                radius = self.width() / 4
                painter.drawRoundedRect(self.rect().adjusted(2, 2, -2, -2), radius, radius)


class TableView(QGraphicsView):
    # The face, and whether that die lies aside.
    die_clicked = Signal(int, bool)
    cup_clicked = Signal()
    felt_clicked = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        # Given a widget that Qt made, PySide would load every widget class to learn its type.
        self.setViewport(QWidget())
        self.table = Table(self)
        self.setScene(self.table)
        self.setInteractive(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.setMinimumSize(300, 210)
        self._background: QPixmap | None = None
        self._reachable: list[Die] = []
        self.die_buttons = [_StandIn(self) for _die in range(DICE)]
        self.cup_button = _StandIn(self)
        self.cup_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.cup_button.clicked.connect(self.cup_clicked)
        for number, button in enumerate(self.die_buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._click_die, number))

    def offer(self, *, dice: bool, cup: bool) -> None:
        """Bring the buttons to where the dice lie, and say which of them a click would use."""
        table, focused = self.table, self._focused_die()
        lying = [die for die in table.dice if die.lies is not Lies.BANKED]
        lying.sort(key=lambda die: (die.lies is Lies.ASIDE, die.spot.x))
        self._reachable = [] if table.throwing.is_running else lying
        hand, arrow = Qt.CursorShape.PointingHandCursor, Qt.CursorShape.ArrowCursor
        if focused:
            stays = dice and focused in self._reachable
            (self.die_buttons[self._reachable.index(focused)] if stays else self).setFocus()
        for number, button in enumerate(self.die_buttons):
            button.setVisible(number < len(self._reachable))
            button.setCursor(hand if dice else arrow)
        for die, button in zip(self._reachable, self.die_buttons, strict=False):
            name = _("Die {face}, set aside") if die.lies is Lies.ASIDE else _("Die {face}")
            button.setAccessibleName(name.format(face=die.face))
        self.cup_button.setCursor(hand if cup else arrow)
        self.cup_button.setAccessibleName(_("Cup"))
        for part in (self, self.viewport()):
            part.setAccessibleName(_("Dice table"))
        faces = spelled(tuple(die.face for die in self._reachable))
        self.setAccessibleDescription(_("On the table: {dice}").format(dice=faces) if faces else "")
        self._place_buttons()

    def _focused_die(self) -> Die | None:
        pairs = zip(self._reachable, self.die_buttons, strict=False)
        return next((die for die, button in pairs if button.hasFocus()), None)

    def _click_die(self, number: int) -> None:
        die = self._reachable[number]
        # Of two dice with one face, it is this one that moves: the first ones keep their places.
        self.table.dice.sort(key=lambda other: other is die)
        self.die_clicked.emit(die.face, die.lies is Lies.ASIDE)

    def _place_buttons(self) -> None:
        for die, button in zip(self._reachable, self.die_buttons, strict=False):
            half = 52 * die.spot.size**2
            button.setGeometry(self._around(QPointF(die.spot.x, die.spot.y), half, half))
        self.cup_button.setGeometry(self._around(CUP, 72, 108))

    def _around(self, centre: QPointF, rx: float, ry: float) -> QRect:
        area = QRectF(centre - QPointF(rx, ry), centre + QPointF(rx, ry))
        return self.mapFromScene(area).boundingRect()

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = self.viewport().size()
        rim = 2 * RIM
        scale = min(size.width() / (FELT.width() + rim), size.height() / (FELT.height() + rim))
        self.setTransform(QTransform.fromScale(scale, scale))
        super().resizeEvent(event)
        self._background = None
        self._place_buttons()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange:
            self._background = None
        super().changeEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        ratio = self.devicePixelRatioF()
        if self._background is None or self._background.devicePixelRatio() != ratio:
            self._background = self._painted_table(ratio)
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(0, 0, self._background)
        painter.restore()

    def _painted_table(self, ratio: float) -> QPixmap:
        area = self.viewport().rect()
        # A pixel to spare, since the size rounds at scales such as 125%.
        pixmap = QPixmap(area.adjusted(0, 0, 1, 1).size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(self.palette().window().color())
        with QPainter(pixmap) as painter:
            painter.setTransform(self.viewportTransform())
            paint_table(painter, self.viewportTransform().inverted()[0].mapRect(QRectF(area)))
        return pixmap

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.felt_clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
