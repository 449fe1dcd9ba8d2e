"""The buttons of a turn: the large one, and a tile for each sector, face or score."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from khuligan_gui.control.turn import Offer
from khuligan_gui.core.dice import SECTORS, THROWS
from khuligan_gui.scene.previews import paint_die
from khuligan_gui.scene.skin import DiceStyle
from khuligan_gui.scene.typefaces import Typeface, font
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.measures import draw_line, em, give_tip, sized, width_of
from khuligan_gui.ui.widgets.panels import Panel


class OfferButton(Button):
    offer = Offer(None, "")

    def show_offer(self, offer: Offer) -> None:
        self.offer = offer
        self.label(offer.title, offer.note, offer.spoken)
        self.mark(Tone.MAIN if offer.is_urged else Tone.PLAIN, offer.is_hinted)
        self.setEnabled(offer.intent is not None)


class MainButton(OfferButton):
    def __init__(self) -> None:
        super().__init__(scale=1.55, height=5)
        # How many of the frame's throws are used, if that is to be shown.
        self.thrown: int | None = None

    def paint_content(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        if self.thrown is None:
            super().paint_content(painter, area, ink)
            return
        unit = min(em(self), area.height() / 4.2)
        title = QRectF(area.x(), area.center().y() - 1.65 * unit, area.width(), 2 * unit)
        draw_line(painter, title, self.title, font(Typeface.TEXT, unit * 1.55, 600), ink)
        y, small = title.bottom() + 0.7 * unit, sized(self, 0.85)
        noted = min(width_of(self.note, small) + 0.5 * unit, area.width() - 4 * unit)
        dots = area.center().x() - (noted / 2 if self.note else 0)
        if self.note:
            left = dots + 2.1 * unit
            words = QRectF(left, y - unit, area.right() - left, 2 * unit)
            draw_line(painter, words, self.note, small, ink, Qt.AlignmentFlag.AlignVCenter)
        painter.setPen(QPen(ink, unit / 8))
        for number in range(THROWS):
            painter.setBrush(ink if number < self.thrown else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(
                QPointF(dots + (number - 1) * 1.25 * unit, y), unit * 0.34, unit * 0.34
            )


class _Tile(OfferButton):
    dice: DiceStyle

    def paint_content(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        height, area = area.height(), area.adjusted(-em(self, 0.2), 0, em(self, 0.2), 0)
        side = min(area.width() * 0.8, height * (0.5 if self.note else 0.66))
        middle = QPointF(area.center().x(), area.y() + height * (0.37 if self.note else 0.5))
        square = QRectF(middle.x() - side / 2, middle.y() - side / 2, side, side)
        if self.offer.face:
            painter.setOpacity(1 if self.isEnabled() else 0.3)
            paint_die(painter, square, self.offer.face, self.dice)
            painter.setOpacity(1)
        else:
            is_word = len(self.title) > 3
            lettering = sized(self, 1) if is_word else font(Typeface.TITLE, side * 0.85, 800)
            draw_line(
                painter,
                QRectF(area.x(), square.y(), area.width(), side),
                self.title,
                lettering,
                ink,
            )
        under = QRectF(area.x(), area.y() + height * 0.64, area.width(), height * 0.3)
        under.adjust(area.width() / 25, 0, -area.width() / 25, 0)
        small = font(
            Typeface.TEXT, min(em(self, 1.05), height * 0.23), 560 if self.isEnabled() else 400
        )
        draw_line(painter, under, self.note, small, ink)


class Tiles(Panel):
    intended = Signal(object)

    def __init__(self) -> None:
        super().__init__(QHBoxLayout(), gap=0.4)
        self.buttons = [_Tile() for _sector in SECTORS]
        for button in self.buttons:
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            button.clicked.connect(partial(self._press, button))
            self.add((button, 1))

    def show_offers(self, offers: tuple[Offer, ...], dice: DiceStyle) -> None:
        self.setVisible(bool(offers))
        for button, offer in zip(self.buttons, offers, strict=False):
            button.dice = dice
            button.show_offer(offer)
            # X has more to say than a number has, and so has a word.
            is_wordy = not offer.face and (offer.note or len(offer.title) > 3)
            self.box.setStretchFactor(button, 16 if is_wordy else 10)
            give_tip(button, offer.spoken)
        for number, button in enumerate(self.buttons if offers else ()):
            button.setVisible(number < len(offers))
            button.update()

    def _press(self, button: _Tile, _checked: bool = False) -> None:
        self.intended.emit(button.offer.intent)
