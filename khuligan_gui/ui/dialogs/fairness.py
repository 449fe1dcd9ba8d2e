"""The records' tab of fairness: the faces thrown, against what fair dice would give."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from khuligan_gui.core.dice import FACES
from khuligan_gui.core.fairness import FEWEST_DICE, chance_of_spread
from khuligan_gui.i18n import _, ngettext
from khuligan_gui.scene.pips import paint_flat_die
from khuligan_gui.storage import statistics
from khuligan_gui.storage.records import Records
from khuligan_gui.storage.statistics import Thrower
from khuligan_gui.ui.dialogs.record_tab import Attempt, Tab
from khuligan_gui.ui.parts.card import Card
from khuligan_gui.ui.parts.measures import draw_line, em, fill_round, sized
from khuligan_gui.ui.parts.text import Text, paragraph
from khuligan_gui.ui.theme import colours, seat_colour_on_felt
from khuligan_gui.wording.numbers import decimal, percent

_RARE = 0.01


class Fairness(Tab):
    def __init__(self, records: Records, attempt: Attempt) -> None:
        super().__init__(records, attempt)
        titles = (_("People"), _("Bots"), _("Real dice"))
        self.charts = dict(zip(Thrower, map(Chart, titles, range(3)), strict=True))
        charts = QHBoxLayout()
        for chart in self.charts.values():
            charts.addWidget(chart, 1)
        one_cup = _(
            "People and bots throw from one cup. The dashed line is what fair dice average."
        )
        self.box.addWidget(paragraph(one_cup))
        self.box.addLayout(charts, 1)

    def load(self) -> None:
        counts = statistics.faces(self.records)
        self.empty.setVisible(not counts)
        for thrower, chart in self.charts.items():
            chart.show_counts(counts.get(thrower, (0,) * len(FACES)))
            chart.setVisible(thrower in counts or thrower is not Thrower.REAL_DICE)


class Chart(Card):
    def __init__(self, title: str, colour: int) -> None:
        self.title, self.bars = Text(1.1, bold=True), Bars(colour)
        self.verdict = Text(0.95, muted=True, lines=4)
        super().__init__(self.title, self.bars, self.verdict, margin=0.9)
        self.title.setText(title)
        self.bars.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_counts(self, counts: tuple[int, ...]) -> None:
        self.bars.counts, dice = counts, sum(counts)
        self.bars.update()
        pairs = zip(FACES, counts, strict=True)
        self.bars.setAccessibleDescription(", ".join(f"{face}: {count}" for face, count in pairs))
        thrown = ngettext(
            "{count} die thrown; {each} of each face expected.",
            "{count} dice thrown; {each} of each face expected.",
            dice,
        ).format(count=dice, each=decimal(dice / len(FACES), 0))
        if dice < FEWEST_DICE:
            verdict = _("Too few to judge.")
        elif (chance := chance_of_spread(counts)) < _RARE:
            verdict = _("Unusual: fair dice stray this far less than once in a hundred.")
        else:
            verdict = _("Nothing unusual: fair dice stray this far {share} of the time.")
            verdict = verdict.format(share=percent(chance))
        self.verdict.setText(f"{thrown} {verdict}" if dice else _("No dice thrown yet."))


class Bars(QWidget):
    def __init__(self, colour: int) -> None:
        super().__init__()
        self.counts: tuple[int, ...] = (0,) * len(FACES)
        self._colour = colour
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 10), em(self, 6))

    def paintEvent(self, event: QPaintEvent) -> None:
        step, unit = self.width() / len(FACES), em(self)
        side = min(2 * unit, step * 0.7)
        floor = self.height() - side - 2.1 * unit
        scale = (floor - unit) / max(1, *self.counts)
        with QPainter(self) as painter:
            for face, count in zip(FACES, self.counts, strict=True):
                left = step * (face - 1)
                bar = QRectF(left + step * 0.17, floor - count * scale, step * 0.66, count * scale)
                fill_round(painter, bar, unit / 4, seat_colour_on_felt(self._colour))
                die = QRectF(left + (step - side) / 2, floor + unit / 2, side, side)
                paint_flat_die(painter, die, face, colours().muted)
                figure = QRectF(left, die.bottom(), step, 1.6 * unit)
                draw_line(painter, figure, str(count), sized(self, 0.95), colours().text)
            expected = floor - scale * sum(self.counts) / len(FACES)
            painter.setPen(QPen(colours().text, 1.5, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(0, expected), QPointF(self.width(), expected))
