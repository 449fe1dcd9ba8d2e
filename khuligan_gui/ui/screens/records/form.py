"""A person's form over time: plots of their totals, rating, chips, luck and mistakes."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from statistics import fmean

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QVBoxLayout

from khuligan_gui.control.judging import Judging
from khuligan_gui.control.rating import Rating
from khuligan_gui.core.rating import FIRST_RATING
from khuligan_gui.i18n import _, pgettext
from khuligan_gui.models import dates
from khuligan_gui.storage import club
from khuligan_gui.storage.club import EVER, Outing, Period
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.widgets.measures import CENTRE
from khuligan_gui.ui.widgets.meter import Meter
from khuligan_gui.ui.widgets.panels import Pages, Panel, row
from khuligan_gui.ui.widgets.plot import Figure, Line, Plot
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.wording.evening import unjudged
from khuligan_gui.wording.numbers import chips, decimal, signed

# Beyond this, neighbouring games are averaged, or the plot would be a smear.
_POINTS = 60
# Milliseconds between two looks at the records, while games are being judged.
_REPLOT_AFTER = 400
_whole = partial(decimal, places=0)


class Graph(Panel):
    def __init__(self, title: str) -> None:
        super().__init__(QVBoxLayout(), gap=0.3)
        self.title, self.plot = title, Plot()
        self.caption = Text(scale=0.9, colour="muted")
        self.nothing = Text(colour="muted", lines=2, align=CENTRE)
        self.add(self.caption, (self.plot, 1), (self.nothing, 1))

    def draw(
        self,
        caption: str,
        times: Sequence[int],
        lines: Sequence[tuple[str, int, Sequence[float]]],
        written: Callable[[float], str],
        spans: tuple[float, float],
    ) -> None:
        """Each line is a label, a colour, and a value for each of the times."""
        first, last = dates.short_day(times[0]), dates.short_day(times[-1])
        ends = {1.0: last} if first == last else {0.0: first, 1.0: last}
        drawn = [Line(label, colour, _points(values)) for label, colour, values in lines]
        self.plot.draw(caption, Figure(drawn, list(ends.items()), "", written, spans))
        self.caption.setText(caption)
        self._show_plot(True)

    def explain(self, why_empty: str) -> None:
        self.nothing.setText(why_empty)
        self._show_plot(False)

    def _show_plot(self, is_shown: bool) -> None:
        self.nothing.setVisible(not is_shown)
        for part in (self.caption, self.plot):
            part.setVisible(is_shown)


class Form(Pages):
    def __init__(self, book: Book, rating: Rating, judging: Judging) -> None:
        titles = (_("Totals"), _("Rating"), _("Chips"), _("Luck and mistakes"))
        graphs = self.totals, self.rating, self.chips, self.luck = list(map(Graph, titles))
        super().__init__(*graphs)
        for graph in graphs:
            self.tabs[graph].label(graph.title)
        self._book, self._rating, self._judging = book, rating, judging
        self._person_id, self._period = "", EVER
        self.outings: list[Outing] = []
        self.left, self.meter = Text(scale=0.9, colour="hint"), Meter(_("Judging the games"))
        self.work = row(self.left, (self.meter, 1), gap=1)
        self.luck.add(self.work)
        self._later = QTimer(self, singleShot=True, interval=_REPLOT_AFTER)
        self._later.timeout.connect(self._read_luck)
        rating.finished.connect(self._plot_rating)
        judging.progressed.connect(self._follow_judging)
        judging.finished.connect(self._read_luck)

    def read(self, person_id: str, period: Period) -> None:
        self._person_id, self._period = person_id, period
        self._read_luck()
        self._plot_totals()
        self._plot_rating()
        self._plot_chips()

    @property
    def _colour(self) -> int:
        return self._book.person(self._person_id).colour

    def _plot_totals(self) -> None:
        played = [(o.played, o.total) for o in self.outings if o.total is not None]
        if not played:
            self.totals.explain(_("No finished games on these dates."))
            return
        times, totals = zip(*played, strict=True)
        mean = fmean(totals)
        caption = _("Points in each game. The mean is {mean}.").format(mean=decimal(mean))
        spans = (max(0, mean - 10), mean + 10)
        self.totals.draw(caption, times, [("", self._colour, totals)], _whole, spans)

    def _plot_rating(self) -> None:
        if (ladder := self._rating.ladder) is None:
            self.rating.explain(_("Working out the rating…"))
        elif career := ladder.careers.get(self._person_id):
            times, ratings = zip(*career, strict=True)
            line = (str(ratings[-1]), self._colour, (FIRST_RATING, *ratings))
            caption = _("Everyone starts at 1000. Finishing above strong players counts most.")
            self.rating.draw(caption, times, [line], _whole, (FIRST_RATING, FIRST_RATING + 10))
        else:
            self.rating.explain(_("A rating comes with the first game against somebody."))

    def _plot_chips(self) -> None:
        if not (staked := [outing for outing in self.outings if outing.chips]):
            self.chips.explain(_("No chips won or lost."))
            return
        sums = list(accumulate((outing.chips for outing in staked), initial=0))
        times, line = [outing.played for outing in staked], (chips(sums[-1]), self._colour, sums)
        self.chips.draw(_("Chips won and lost, added up"), times, [line], signed, (-2, 2))

    def _follow_judging(self) -> None:
        self._show_work()
        if not self._later.isActive():
            self._later.start()

    def _read_luck(self) -> None:
        read = partial(club.outings, person=self._person_id, period=self._period)
        self.outings = self._book.recording.read(read, list[Outing]())
        judged = [o for o in self.outings if o.luck is not None and o.lost is not None]
        self._show_work()
        if not judged:
            if self._judging.is_at_work:
                self.luck.explain(_("The games are being compared with perfect play."))
            else:
                self.luck.explain(_("Only games in which the dice were seen can be judged."))
            return
        luck, lost = [o.luck or 0 for o in judged], [-(o.lost or 0) for o in judged]
        lines = [(_("Luck"), 0, luck), (pgettext("plot", "Mistakes"), 1, lost)]
        caption = _("Points a game, on average: luck {luck}, lost by mistakes {lost}.").format(
            luck=signed(fmean(luck), 1), lost=decimal(-fmean(lost))
        )
        self.luck.draw(caption, [outing.played for outing in judged], lines, signed, (-5, 5))

    def _show_work(self) -> None:
        judging = self._judging
        self.left.setText(unjudged(judging.total - judging.done))
        self.meter.show_progress(judging.done, judging.total)
        self.work.setVisible(judging.is_at_work)


def _points(values: Sequence[float]) -> list[tuple[float, float]]:
    count = min(len(values), _POINTS)
    groups = (
        values[n * len(values) // count : (n + 1) * len(values) // count] for n in range(count)
    )
    return [(n / (count - 1) if count > 1 else 1, fmean(group)) for n, group in enumerate(groups)]
