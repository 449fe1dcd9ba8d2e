"""The tables and dice that stars unlock, as pictures."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from khuligan_gui.core.yard import ALL_STARS, PRIZES, Prize
from khuligan_gui.i18n import _
from khuligan_gui.scene.previews import dice_preview, table_preview
from khuligan_gui.scene.skin import dice_name, skin_of, table_name
from khuligan_gui.ui.widgets.awards import StarSign
from khuligan_gui.ui.widgets.measures import em, outline_round
from khuligan_gui.ui.widgets.panels import Card, column, row
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.ui.widgets.theme import colours
from khuligan_gui.wording.yard import star_count


def prize_name(prize: Prize) -> str:
    if prize.is_table:
        return _("the table “{name}”").format(name=table_name(prize.key))
    return _("the dice “{name}”").format(name=dice_name(prize.key))


class PrizePicture(QWidget):
    def __init__(self, prize: Prize) -> None:
        super().__init__()
        self.prize = prize
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 5.6), em(self, 3.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        is_table, key, _stars = self.prize
        skin = skin_of(key, "") if is_table else skin_of("", key)
        preview = table_preview if is_table else dice_preview
        rounded, radius = QPainterPath(), em(self, 0.5)
        rounded.addRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), radius, radius)
        with QPainter(self) as painter:
            painter.setClipPath(rounded)
            painter.drawPixmap(0, 0, preview(skin, self.size(), self.devicePixelRatioF()))
            painter.setClipping(False)
            outline_round(painter, self.rect(), radius, QPen(colours().line, 2))


class Purse(Card):
    """A person's stars, and the next thing that they will unlock."""

    def __init__(self) -> None:
        self.count, self.coming = (
            Text(scale=1.25, bold=True),
            Text(scale=0.92, colour="muted", lines=2),
        )
        self.picture = PrizePicture(PRIZES[0])
        words = column(row(StarSign(1.6, is_earned=True), (self.count, 1)), self.coming, gap=0)
        super().__init__(row((words, 1), self.picture), margin=1)

    def fill(self, own: int, most: int) -> None:
        """Prizes go by the `most` stars that anyone has."""
        self.count.setText(_("{count} of {total}").format(count=own, total=ALL_STARS))
        prize = next((prize for prize in PRIZES if prize.stars > most), None)
        self.picture.setVisible(prize is not None)
        if prize:
            text = _("Next prize, for {stars}: {prize}")
            self.coming.setText(text.format(stars=star_count(prize.stars), prize=prize_name(prize)))
            self.picture.prize = prize
            self.picture.update()
        else:
            self.coming.setText(_("Every table and every set of dice is unlocked."))
