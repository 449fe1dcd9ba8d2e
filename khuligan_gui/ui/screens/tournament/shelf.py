"""Every tournament, under way or over."""

from functools import partial
from typing import NamedTuple

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.control.tournaments import Tournaments
from khuligan_gui.core.tournament.standings import standings
from khuligan_gui.core.tournament.state import Tournament
from khuligan_gui.i18n import _
from khuligan_gui.models import dates
from khuligan_gui.models.listing import Column, figures, words
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.tournaments import Spoilt
from khuligan_gui.ui.shell.navigator import Navigator, Place
from khuligan_gui.ui.shell.page import Page
from khuligan_gui.ui.shell.prompts import Answer, ask, tell
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.panels import Card, row
from khuligan_gui.wording import tournament as said
from khuligan_gui.wording.names import isolated


class _Line(NamedTuple):
    id: str
    started: int
    title: str
    stage: str
    is_under_way: bool = False
    people: int | None = None
    first: str = said.NONE
    likeness: Likeness | None = None


class ShelfScreen(Page):
    def __init__(self, navigator: Navigator, tournaments: Tournaments) -> None:
        super().__init__(navigator, _("Tournaments"))
        self._tournaments = tournaments
        self.table: ListView[_Line] = ListView(_("Tournaments"), lambda line: line.id, 1.15)
        self.open = Button(act=self._open, scale=1.3, height=3.8)
        self.new = Button(
            _("New tournament"), lambda: navigator.open(Place.NEW_TOURNAMENT), scale=1.3, height=3.8
        )
        self.delete = Button(_("Delete…"), self._ask_to_delete)
        self.header.add(self.delete)
        self.body.add((Card(self.table), 1), row((self.open, 1), (self.new, 1), gap=0.9))
        self.table.activated.connect(self._open)
        self.table.moved.connect(self._offer)

    def arrive(self) -> None:
        date: Column[_Line] = figures(_("Date"), lambda line: line.started, dates.day)
        stage: Column[_Line] = words(_("Stage"), lambda line: line.stage)
        first: Column[_Line] = words(_("First place"), lambda line: line.first)
        columns: list[Column[_Line]] = [
            date._replace(is_text=True),
            words(_("Title"), lambda line: line.title),
            stage._replace(ink=lambda line: "gold" if line.is_under_way else "muted"),
            first._replace(likeness=lambda line: line.likeness),
            figures(_("Entrants"), lambda line: line.people),
        ]
        self.table.show_items(columns, map(_line, self._tournaments.listed()))
        (self.table if self.table.items else self.new).setFocus()

    def _offer(self) -> None:
        line = self.table.chosen
        goes_on = bool(line and line.is_under_way)
        note = f"{line.title} · {line.stage}" if line else ""
        self.open.label(_("Continue") if goes_on else _("Open"), note)
        for button in (self.open, self.delete):
            button.setEnabled(line is not None)
        self.open.mark(Tone.MAIN if goes_on else Tone.PLAIN)
        self.new.mark(Tone.PLAIN if goes_on else Tone.MAIN)

    def _open(self) -> None:
        if line := self.table.chosen:
            self.navigator.open(Place.TOURNAMENT, line.id)

    def _ask_to_delete(self) -> None:
        if line := self.table.chosen:
            text = _(
                "Delete “{title}” with its standings, for good? Its people, and the games that "
                "were finished on the screen, stay in the records."
            ).format(title=isolated(line.title))
            ask(self, text, Answer(_("Delete"), partial(self._delete, line.id), True))

    def _delete(self, tournament_id: str) -> None:
        try:
            self._tournaments.delete(tournament_id)
        except StorageError as error:
            tell(self, _("Nothing was changed: {cause}.").format(cause=error))
        else:
            self.arrive()


def _line(found: Tournament | Spoilt) -> _Line:
    if isinstance(found, Spoilt):
        return _Line(found.id, found.started, said.title(found.title), _("Cannot be read"))
    lines, title = standings(found), said.title(found.terms.title)
    line = _Line(found.id, found.started, title, said.stage(found), not found.is_over, len(lines))
    if not found.is_over or not lines:
        return line
    return line._replace(first=said.first_place(found), likeness=Likeness.of(lines[0].person))
