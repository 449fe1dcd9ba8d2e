"""The bots, by their faces."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from khuligan_gui.control.likeness import likenesses
from khuligan_gui.core.players import Player
from khuligan_gui.scene.portraits import Mood, paint_portrait
from khuligan_gui.ui.people.grid import paint_tick
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.measures import draw_line, draw_lines, em, sized
from khuligan_gui.wording.opponents import Opponent, opponents

_ACROSS = 3
_UNDER = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class OpponentPicker(QWidget):
    # The bot's Player.
    picked = Signal(object)

    def __init__(self, offered: Sequence[Opponent] = ()) -> None:
        super().__init__()
        self.buttons = [_OpponentButton(each) for each in offered or opponents()]
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for n, button in enumerate(self.buttons):
            layout.addWidget(button, *divmod(n, _ACROSS))
            button.clicked.connect(partial(self._pick, button.opponent))

    def show_chosen(self, player: Player | None, colour: int) -> None:
        """`colour` is the one that a bot has, or would have, at the table."""
        for button in self.buttons:
            button.setChecked(bool(player and button.opponent.is_playing_as(player)))
            button.mark(Tone.QUIET if button.isChecked() else Tone.PLAIN)
            button.colour = colour
            button.update()

    def _pick(self, opponent: Opponent, _checked: bool = False) -> None:
        self.picked.emit(opponent.player)


class _OpponentButton(Button):
    def __init__(self, opponent: Opponent) -> None:
        super().__init__()
        self.opponent, self.colour = opponent, 1
        self.label(opponent.player.name, opponent.manner)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 12), em(self, 12))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 8), em(self, 8))

    def paint_content(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        unit = em(self)
        side = min(area.height() - 5.8 * unit, 8 * unit)
        top = area.center().y() - (side + 4.5 * unit) / 2
        (likeness,) = likenesses([self.opponent.player])
        mood = Mood.GLAD if self.isChecked() else Mood.CALM
        disc = QRectF(area.center().x() - side / 2, top, side, side)
        paint_portrait(painter, disc, likeness.portrait, self.colour, mood)
        if self.isChecked():
            paint_tick(painter, disc)
        name = QRectF(area.x(), disc.bottom() + 0.5 * unit, area.width(), 1.6 * unit)
        draw_line(painter, name, self.title, sized(self, 1.2, bold=True), ink)
        manner = QRectF(area.x(), name.bottom(), area.width(), 2.6 * unit)
        draw_lines(painter, manner, self.note, sized(self, 0.88), ink, _UNDER)
