"""The tables and the sets of dice, chosen from their pictures."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QPixmap, QPixmapCache
from PySide6.QtWidgets import QSizePolicy

from khuligan_gui.control.preferences import Preferences
from khuligan_gui.core.yard import PRIZES
from khuligan_gui.i18n import _
from khuligan_gui.scene.previews import dice_preview, table_preview
from khuligan_gui.scene.skin import DICE_SETS, TABLES, Skin, dice_name, table_name
from khuligan_gui.storage.settings import Theme
from khuligan_gui.ui.shell.appearance import Appearance
from khuligan_gui.ui.shell.prompts import tell
from khuligan_gui.ui.widgets.awards import paint_lock, paint_star
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.fields import Toggle
from khuligan_gui.ui.widgets.glyphs import TICK, stroke_glyph
from khuligan_gui.ui.widgets.measures import draw_line, em, fill_round, outline_round, sized
from khuligan_gui.ui.widgets.panels import Card, row
from khuligan_gui.ui.widgets.text import heading
from khuligan_gui.ui.widgets.theme import colours, faded
from khuligan_gui.wording.yard import star_count

Preview = Callable[[Skin, QSize, float], QPixmap]


class Looks(Card):
    def __init__(self, preferences: Preferences, appearance: Appearance, stars: int) -> None:
        """`stars` is the most that anyone has earned in the yard."""
        super().__init__()
        self._preferences, self._appearance = preferences, appearance
        self.tables = {k: Sample(table_name(k), table_preview, 9.8) for k in _by_price(TABLES)}
        self.dice = {k: Sample(dice_name(k), dice_preview, 6.8) for k in _by_price(DICE_SETS)}
        for is_table, key, price in PRIZES:
            # What is chosen already is never taken away.
            chosen = preferences.now.tabletop if is_table else preferences.now.dice_set
            if stars < price and key != chosen:
                (self.tables if is_table else self.dice)[key].lock(price)
        self.by_system = Toggle(_("Light or dark, as the system is"))
        self.add(
            row((heading(_("Table")), 1), self.by_system),
            row(*self.tables.values()),
            heading(_("Dice")),
            row(*self.dice.values()),
        )
        for setting, samples in (("tabletop", self.tables), ("dice_set", self.dice)):
            for key, sample in samples.items():
                sample.clicked.connect(partial(self._choose, setting, key))
        self.by_system.clicked.connect(self._follow_system)
        for changed in (preferences.changed, appearance.changed):
            changed.connect(self._refresh)
        self._refresh()

    def _choose(self, setting: str, key: str, _checked: bool = False) -> None:
        sample = (self.tables if setting == "tabletop" else self.dice)[key]
        if sample.price:
            self._refresh()
            text = _("“{name}” is a prize in the yard. It is unlocked by earning {stars} there.")
            tell(self, text.format(name=sample.title, stars=star_count(sample.price)))
        else:
            self._preferences.set(**{setting: key})

    def _follow_system(self, is_on: bool) -> None:
        tabletop = "" if is_on else self._appearance.skin.table.key
        self._preferences.set(tabletop=tabletop, theme=Theme.SYSTEM)

    def _refresh(self) -> None:
        skin, now = self._appearance.skin, self._preferences.now
        self.by_system.setChecked(now.tabletop not in TABLES and now.theme is Theme.SYSTEM)
        for key, sample in self.tables.items():
            sample.show_skin(skin._replace(table=TABLES[key]), key == skin.table.key)
        for key, sample in self.dice.items():
            sample.show_skin(skin._replace(dice=DICE_SETS[key]), key == skin.dice.key)


def _by_price(keys: Iterable[str]) -> list[str]:
    prices = {key: price for _is_table, key, price in PRIZES}
    return sorted(keys, key=lambda key: prices.get(key, 0))


class Sample(Button):
    """A picture with its name under it, and a tick if it is the one in use."""

    def __init__(self, name: str, preview: Preview, height: float) -> None:
        super().__init__(name, height=height)
        self._preview = preview
        # The stars that it takes, while it is locked.
        self.price = 0
        self._skin: Skin | None = None
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def lock(self, price: int) -> None:
        self.price = price
        self.label(self.title, _("locked: {stars} in the yard").format(stars=star_count(price)))
        self.setToolTip(self.accessibleName())

    def show_skin(self, skin: Skin, is_in_use: bool) -> None:
        self._skin = skin
        self.setChecked(is_in_use)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, unit, whole = colours(), em(self), QRectF(self.rect())
        frame = whole.adjusted(0.25 * unit, 0.25 * unit, -0.25 * unit, -1.8 * unit)
        rounded = QPainterPath()
        rounded.addRoundedRect(frame, 0.6 * unit, 0.6 * unit)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(rounded)
            painter.drawPixmap(frame.topLeft(), self._picture(frame.size().toSize()))
            if self.price:
                self._paint_price(painter, frame)
            painter.setClipping(False)
            is_lit = self.isChecked() or self.underMouse()
            edge = QPen(c.gold, unit * 0.2) if is_lit else QPen(c.line, 1.5)
            outline_round(painter, frame.adjusted(-1, -1, 1, 1), 0.6 * unit, edge)
            name = QRectF(frame.x(), frame.bottom(), frame.width(), 1.7 * unit)
            draw_line(painter, name, self.title, sized(self, 0.95, self.isChecked()), c.text)
            if self.isChecked():
                badge = QRectF(
                    frame.right() - 2 * unit, frame.y() + unit / 2, 1.5 * unit, 1.5 * unit
                )
                fill_round(painter, badge, unit, c.accent)
                stroke_glyph(painter, TICK, badge.center(), 0.42 * unit, c.on_accent)
            if self.hasFocus():
                outline_round(painter, whole, 0.8 * unit, QPen(c.text, 2))

    def _paint_price(self, painter: QPainter, frame: QRectF) -> None:
        c, unit = colours(), em(self)
        painter.fillRect(frame, faded(c.card, 0.4))
        tag = QRectF(frame.right() - 5.1 * unit, frame.bottom() - 2 * unit, 4.8 * unit, 1.7 * unit)
        fill_round(painter, tag, 0.85 * unit, c.card)
        paint_lock(painter, tag.center() - QPointF(1.5 * unit, 0), 0.95 * unit, c.text)
        draw_line(painter, tag, str(self.price), sized(self, 1, bold=True), c.text)
        paint_star(painter, tag.center() + QPointF(1.4 * unit, 0), 0.58 * unit, is_earned=True)

    def _picture(self, size: QSize) -> QPixmap:
        ratio, picture = self.devicePixelRatioF(), QPixmap()
        if skin := self._skin:
            label = str(
                (self._preview.__name__, skin.table.key, skin.dice.key, size.toTuple(), ratio)
            )
            if not QPixmapCache.find(label, picture):
                picture = self._preview(skin, size, ratio)
                QPixmapCache.insert(label, picture)
        return picture
