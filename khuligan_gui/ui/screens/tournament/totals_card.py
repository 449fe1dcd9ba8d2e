"""Typing in a round's totals, table after table, with the keyboard alone."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.core.tournament import course
from khuligan_gui.core.tournament.draw import LARGEST_TABLE
from khuligan_gui.core.tournament.state import Spot, Totals, points_for
from khuligan_gui.i18n import _
from khuligan_gui.ui.screens.tournament.desk import Desk
from khuligan_gui.ui.shell.prompts import Answer, ask
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.fields import Field, Stepper
from khuligan_gui.ui.widgets.keyboard import ENTER, digit, is_pad_digit
from khuligan_gui.ui.widgets.measures import CENTRE, RIGHT
from khuligan_gui.ui.widgets.medallion import Medallion
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.wording import tournament as said

_DASHES = ("-", "−", "–", said.NONE)


class _Total(Field):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_pad_digit(event):
            self.insert(digit(event))
        elif event.key() not in ENTER or not event.isAutoRepeat():
            super().keyPressEvent(event)


class _Seat:
    def __init__(self) -> None:
        self.face, self.name = Medallion(ems=2.8), Text(scale=1.2)
        self.field = _Total("")
        self.field.setMaxLength(4)
        self.field.setAlignment(CENTRE)
        self.earned = Text(scale=1.2, bold=True, colour="gold", align=RIGHT)
        for part in (self.name, self.field, self.earned):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.row = row(self.face, (self.name, 12), (self.field, 4), (self.earned, 3), gap=0.7)


class TotalsCard(Overlay):
    """Enter goes to the next seat; after the last it stores the table, and turns to the next one
    that has no result. A correction closes the card instead."""

    def __init__(self, over: QWidget, desk: Desk, spot: Spot) -> None:
        super().__init__(over, ems=38)
        self._desk, self.spot = desk, spot
        # What was typed for a table before turning to another.
        self._drafts: dict[Spot, list[str]] = {}
        count = len(desk.now.rounds[spot.round])
        self.title = heading(scale=1.5)
        self.number = Stepper(_("Table"), range(1, count + 1), spot.table + 1)
        self._seats = [_Seat() for _seat in range(LARGEST_TABLE)]
        self.told = Text(scale=0.95, lines=2)
        self.store = Button(_("Write it down"), self._store, Tone.MAIN)
        self.erase = Button(_("Erase the result"), self._ask_to_erase)
        self.card.add(row((self.title, 1), self.number), *(seat.row for seat in self._seats))
        self.card.add(
            self.told, row(self.erase, None, self.store, Button(_("Close"), self.dismiss))
        )
        self.number.setVisible(count > 1)
        desk.outdated.connect(self.dismiss)
        self.number.changed.connect(self._turn)
        self.number.number.editingFinished.connect(self._leave_number)
        for number, seat in enumerate(self._seats):
            seat.field.returnPressed.connect(partial(self._go_on, number))
            seat.field.textChanged.connect(self._reckon)
        self._show(spot)
        self.open(self.fields[0])
        self._focus(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        at = next((n for n, field in enumerate(self.fields) if field.hasFocus()), None)
        if step and at is not None:
            self._focus((at + step) % len(self.fields))
        else:
            super().keyPressEvent(event)

    def _show(self, spot: Spot) -> None:
        now = self._desk.now
        self.spot, table = spot, now.at(spot)
        people = now.people_at(table)
        self.fields: list[Field] = [seat.field for seat in self._seats[: len(people)]]
        texts = self._drafts.get(spot) or list(map(said.total, table.totals)) or [""] * len(people)
        self.title.setText(said.spot_name(now, spot))
        self.number.number.setValue(spot.table + 1)
        for number, seat in enumerate(self._seats):
            seat.row.setVisible(number < len(people))
        for seat, someone, text in zip(self._seats, people, texts, strict=False):
            seat.face.portray(Likeness.of(someone))
            seat.name.setText(someone.name)
            seat.field.setAccessibleName(f"{someone.name}, {self.title.text()}")
            seat.field.setText(text)
        self.erase.setVisible(table.has_begun)
        self._reckon()

    def _turn(self, number: int) -> None:
        if number - 1 != self.spot.table:
            self._drafts[self.spot] = [field.text() for field in self.fields]
            self._show(self.spot._replace(table=number - 1))

    def _leave_number(self) -> None:
        if self.number.number.hasFocus():
            self._focus(0)

    def _focus(self, seat: int) -> None:
        self.fields[seat].setFocus()
        self.fields[seat].selectAll()

    def _is_sound(self, field: Field) -> bool:
        text = field.text().strip()
        is_number = text.isascii() and text.isdigit()
        return int(text) <= self._desk.now.terms.highest_total if is_number else text in _DASHES

    def _totals(self) -> Totals:
        """Empty while any is missing or wrong."""
        if not all(map(self._is_sound, self.fields)):
            return ()
        texts = (field.text().strip() for field in self.fields)
        return tuple(None if text in _DASHES else int(text) for text in texts)

    def _reckon(self) -> None:
        points = [] if self._desk.now.is_final(self.spot.round) else points_for(self._totals())
        for number, seat in enumerate(self._seats):
            seat.earned.setText(said.gain(points[number]) if points[number:] else "")
        advice = _("Type a total and press Enter. A dash is for someone who did not finish.")
        self._tell(advice, "muted")

    def _tell(self, text: str, colour: str) -> None:
        self.told.colour = colour
        self.told.setText(text)
        self.told.update()

    def _refuse(self, seat: int) -> None:
        text = _("A total is a whole number from 0 to {most}, or a dash.")
        self._tell(text.format(most=self._desk.now.terms.highest_total), "alarm")
        self.fields[seat].setAccessibleDescription(self.told.text())
        self._focus(seat)

    def _go_on(self, seat: int) -> None:
        if not self._is_sound(self.fields[seat]):
            self._refuse(seat)
        elif seat + 1 < len(self.fields):
            self._focus(seat + 1)
        else:
            self._store()

    def _store(self) -> None:
        if not (totals := self._totals()):
            self._refuse([self._is_sound(field) for field in self.fields].index(False))
            return
        spot = self.spot
        is_correction = bool(self._desk.now.at(spot).totals)
        if not self._desk.change(lambda old: course.with_totals(old, spot, totals)):
            return
        self._drafts.pop(spot, None)
        now = self._desk.now
        waiting = [s for s in now.awaited if s.round == spot.round and not now.at(s).unfinished]
        if is_correction or not waiting:
            self.dismiss()
            return
        self._show(min(waiting, key=lambda each: (each < spot, each)))
        self._focus(0)
        stored = _("{table} is written down. On to the next.")
        self._tell(stored.format(table=said.table_name(now, spot)), "gold")

    def _ask_to_erase(self) -> None:
        text = _("Erase what this table has played? It can then play again, or be typed in.")
        ask(self, text, Answer(_("Erase the result"), self._erase, loses_something=True))

    def _erase(self) -> None:
        if self._desk.change(lambda old: course.with_totals(old, self.spot, ())):
            self.dismiss()
