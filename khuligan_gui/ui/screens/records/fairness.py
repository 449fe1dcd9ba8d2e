"""The tab of fairness: the faces thrown, against what fair dice would give."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from khuligan_gui.core.dice import FACES
from khuligan_gui.core.fairness import FEWEST_DICE, chance_of_spread
from khuligan_gui.i18n import _, ngettext
from khuligan_gui.storage import statistics
from khuligan_gui.storage.statistics import Thrower
from khuligan_gui.ui.screens.records.season import Season
from khuligan_gui.ui.screens.records.tab import Tab
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.widgets.glyphs import paint_flat_die
from khuligan_gui.ui.widgets.measures import draw_line, em, fill_round, shaded, sized
from khuligan_gui.ui.widgets.panels import Panel, row
from khuligan_gui.ui.widgets.text import Paragraph, Text, heading
from khuligan_gui.ui.widgets.theme import colours, mixed, person_text
from khuligan_gui.wording.numbers import decimal, percent

_RARE = 0.01


class Fairness(Tab):
    def __init__(self, book: Book) -> None:
        super().__init__(book, _("Fairness"))
        titles = (_("People"), _("Bots"), _("Real dice"))
        self.charts = dict(zip(Thrower, map(Chart, titles, range(3)), strict=True))
        one_cup = _(
            "People and bots throw from one cup. The dashed line is what fair dice average."
        )
        charts = row(*((chart, 1) for chart in self.charts.values()), gap=3)
        self.content.add(Paragraph(one_cup, colour="muted"), (charts, 1))

    def read(self, season: Season) -> None:
        read = partial(statistics.faces, period=season.period)
        counts = self.book.recording.read(read, dict[Thrower, tuple[int, ...]]())
        for thrower, chart in self.charts.items():
            chart.show_counts(counts.get(thrower, (0,) * len(FACES)))
            chart.setVisible(any(chart.bars.counts))
        advice = _("Every die that is thrown is counted here, so you can see that they are fair.")
        self.show_if_empty(not any(map(any, counts.values())), season, _("No dice yet"), advice)


class Chart(Panel):
    def __init__(self, title: str, colour: int) -> None:
        super().__init__(QVBoxLayout())
        self.bars, self.verdict = Bars(colour), Text(scale=0.95, colour="muted", lines=4)
        self.add(heading(title), self.bars, self.verdict)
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
        self.verdict.setText(f"{thrown} {verdict}")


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
        ink = person_text(self._colour)
        with QPainter(self) as painter:
            for face, count in zip(FACES, self.counts, strict=True):
                left = step * (face - 1)
                bar = QRectF(left + step * 0.17, floor - count * scale, step * 0.66, count * scale)
                fill_round(
                    painter, bar, unit / 4, shaded(bar, ink, mixed(ink, colours().card, 0.45))
                )
                die = QRectF(left + (step - side) / 2, floor + unit / 2, side, side)
                paint_flat_die(painter, die.center(), side, face, colours().muted)
                figure = QRectF(left, die.bottom(), step, 1.6 * unit)
                draw_line(painter, figure, str(count), sized(self, 0.95), colours().text)
            expected = floor - scale * sum(self.counts) / len(FACES)
            painter.setPen(QPen(colours().text, 1.5, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(0, expected), QPointF(self.width(), expected))
