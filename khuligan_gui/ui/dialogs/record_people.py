"""The records' tab of people: their figures, and their luck and skill over time."""

from collections.abc import Sequence
from statistics import fmean

from PySide6.QtWidgets import QInputDialog, QLineEdit

from khuligan_gui.core.players import MAX_NAME, person, tidy
from khuligan_gui.i18n import _
from khuligan_gui.storage import statistics
from khuligan_gui.storage.records import Records
from khuligan_gui.ui import prompts
from khuligan_gui.ui.dialogs.dialog import button
from khuligan_gui.ui.dialogs.forms import line
from khuligan_gui.ui.dialogs.record_tab import Attempt, Tab
from khuligan_gui.ui.parts.card import Card
from khuligan_gui.ui.parts.plot import Figure, Line, Plot
from khuligan_gui.ui.parts.rows_view import RowsView
from khuligan_gui.ui.parts.text import Text
from khuligan_gui.wording.numbers import decimal, signed

# Beyond this, neighbouring games are averaged, or the plot would be a smear.
_POINTS = 60


class People(Tab):
    def __init__(self, records: Records, attempt: Attempt) -> None:
        super().__init__(records, attempt)
        self._people: list[statistics.Person] = []
        self.table, self.title, self.plot = RowsView(), Text(0.95, muted=True), Plot()
        self.rename = button(_("Rename…"), self._ask_name)
        self.rename.setShortcut("F2")
        self.table.setAccessibleName(_("Players"))
        self.box.addWidget(Card(self.table), 1)
        self.box.addLayout(line(self.rename))
        self.box.addWidget(Card(self.title, self.plot), 1)
        self.table.selectionModel().currentRowChanged.connect(lambda: attempt(self.plot_person))

    def load(self, chosen: str = "") -> None:
        self._people = people = statistics.people(self.records)
        headings = [_("Player"), _("Games"), _("Wins"), _("Mean"), _("Best"), _("Hooligans")]
        rows = (
            [p.name, str(p.games), str(p.wins), decimal(p.mean), str(p.best), str(p.hooligans)]
            for p in people
        )
        self.table.rows.set_rows([headings, *rows])
        self.empty.setVisible(not people)
        self.rename.setEnabled(bool(people))
        rows_of = (n for n, each in enumerate(people) if person(each.name) == person(chosen))
        self.table.selectRow(next(rows_of, 0))
        if not people:
            self.plot_person()

    @property
    def _name(self) -> str:
        row = self.table.currentIndex().row()
        return self._people[row].name if 0 <= row < len(self._people) else ""

    def plot_person(self) -> None:
        results = statistics.results_of(self.records, self._name) if self._name else []
        judged = [(r.luck, -r.lost) for r in results if r.luck is not None and r.lost is not None]
        title = _("{name}: luck and skill, in points per game").format(name=self._name)
        self.title.setText(title if self._name else "")
        labels = (_("Luck, mean {mean}"), _("Skill, mean {mean}"))
        lines = [
            Line(label.format(mean=signed(fmean(values), 1)), seat, _points(values))
            for seat, (label, values) in enumerate(
                zip(labels, zip(*judged, strict=True), strict=False)
            )
        ]
        ends = sorted({0, len(judged) - 1}) if judged else []
        marks = [(number / max(1, len(judged) - 1), str(number + 1)) for number in ends]
        self.plot.draw(title, Figure(lines, marks, _("games"), signed, (-5, 5)))

    def _ask_name(self) -> None:
        old, dialog = self._name, QInputDialog(self)
        dialog.setWindowTitle(_("Rename"))
        dialog.setLabelText(_("The new name:"))
        dialog.setTextValue(old)
        for field in dialog.findChildren(QLineEdit):
            field.setMaxLength(MAX_NAME)
        dialog.textValueSelected.connect(lambda new: self._confirm(old, tidy(new)))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _confirm(self, old: str, new: str) -> None:
        def rename() -> None:
            self.attempt(lambda: self.records.rename(old, new))
            self.attempt(lambda: self.load(new))

        others = {person(each.name) for each in self._people} - {person(old)}
        if person(new) in others:
            text = _("“{new}” is in the records already. Make the two one person, for good?")
            prompts.ask(self, text.format(new=new), prompts.Answer(_("Make them one"), rename))
        elif new:
            rename()


def _points(values: Sequence[float]) -> list[tuple[float, float]]:
    count = min(len(values), _POINTS)
    groups = (
        values[n * len(values) // count : (n + 1) * len(values) // count] for n in range(count)
    )
    return [(number / max(1, count - 1), fmean(group)) for number, group in enumerate(groups)]
