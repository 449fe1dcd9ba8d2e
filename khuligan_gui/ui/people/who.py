"""“Who is playing”: a button with the lone player's portrait, and the card that it opens."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from khuligan_gui.control.lone_player import LonePlayer
from khuligan_gui.core.people import Person
from khuligan_gui.core.players import MAX_NAME, tidy
from khuligan_gui.i18n import _
from khuligan_gui.scene.portraits import paint_portrait
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.fields import Field
from khuligan_gui.ui.widgets.glyphs import DOWN, stroke_glyph
from khuligan_gui.ui.widgets.measures import LEFT, draw_line, em, sized, width_of
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.scrolling import Scroller
from khuligan_gui.ui.widgets.text import Paragraph, heading

_COLUMNS, _ROWS_IN_VIEW = 3, 4
_HEIGHT, _GAP = 3.2, 0.4


class _PersonButton(Button):
    def __init__(self, person: Person) -> None:
        super().__init__(person.shown_name, height=_HEIGHT)
        self.person = person

    def sizeHint(self) -> QSize:
        words = int(width_of(self.title, sized(self, 1.05, bold=True)))
        return QSize(min(em(self, 19), words + em(self, 6)), em(self, _HEIGHT))

    def paint_content(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        side = em(self, 2.5)
        square = QRectF(area.x(), area.center().y() - side / 2, side, side)
        paint_portrait(painter, square, self.person.portrait, self.person.colour)
        words = area.adjusted(side + em(self, 0.5), 0, 0, 0)
        draw_line(painter, words, self.title, sized(self, 1.05, bold=True), ink, LEFT)


class WhoButton(_PersonButton):
    """For a page's header. The page itself listens to `LonePlayer.changed`."""

    def __init__(self, lone: LonePlayer) -> None:
        super().__init__(lone.person)
        self._lone = lone
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._open)
        lone.changed.connect(self._follow)
        self._follow()

    def paint_content(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        super().paint_content(painter, area.adjusted(0, 0, -em(self, 1.6), 0), ink)
        centre = QPointF(area.right() - em(self, 0.8), area.center().y())
        stroke_glyph(painter, DOWN, centre, em(self, 0.45), ink)

    def _open(self) -> None:
        WhoCard(self, self._lone)

    def _follow(self) -> None:
        self.person = self._lone.person
        name = self.person.shown_name
        self.label(name, spoken=_("Who is playing: {name}").format(name=name))
        self.update()


class WhoCard(Overlay):
    def __init__(self, over: QWidget, lone: LonePlayer) -> None:
        super().__init__(over, ems=46)
        self._lone, now = lone, lone.person
        everyone = lone.everyone()
        faces = QWidget()
        grid = QGridLayout(faces)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(em(over, _GAP))
        self.buttons: dict[str, Button] = {}
        for number, person in enumerate(everyone if now in everyone else [now, *everyone]):
            button = self.buttons[person.id] = _PersonButton(person)
            button.setCheckable(True)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.setChecked(person == now)
            button.clicked.connect(partial(self._choose, person))
            grid.addWidget(button, *divmod(number, _COLUMNS))
        for place in range(_COLUMNS):
            grid.setColumnStretch(place, 1)
        scroller = Scroller(faces)
        rows = min(_ROWS_IN_VIEW, grid.rowCount())
        scroller.setFixedHeight(rows * (em(over, _HEIGHT) + grid.spacing()))
        self.name = Field(_("Someone new"), placeholder=_("Someone new"))
        self.name.setMaxLength(MAX_NAME)
        self.name.returnPressed.connect(self._add)
        self.card.add(
            heading(_("Who is playing?"), 1.6),
            Paragraph(_("Each person has their own stars, streaks and lessons."), colour="muted"),
            scroller,
            row((self.name, 1), Button(_("Add"), self._add), Button(_("Cancel"), self.dismiss)),
        )
        self.open(self.buttons[now.id])

    def _choose(self, person: Person, _checked: bool = False) -> None:
        self.dismiss()
        self._lone.choose(person)

    def _add(self) -> None:
        if name := tidy(self.name.text()):
            self.dismiss()
            self._lone.choose_by_name(name)
        else:
            self.name.setFocus()
