"""Who has come: the regulars to tick, and a line for a name or a pasted list."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QSizePolicy, QVBoxLayout

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.control.recording import Recording
from khuligan_gui.core.name_list import is_list, names_in
from khuligan_gui.core.people import Person
from khuligan_gui.core.players import MAX_NAME, MAX_PLAYERS, Player, person, tidy
from khuligan_gui.i18n import _
from khuligan_gui.storage import people
from khuligan_gui.ui.people.editing import edit_person
from khuligan_gui.ui.people.grid import PortraitGrid, Tile
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.fields import Field
from khuligan_gui.ui.widgets.measures import CENTRE
from khuligan_gui.ui.widgets.panels import Panel, Stack, row
from khuligan_gui.ui.widgets.speech import Speech
from khuligan_gui.ui.widgets.text import Paragraph, Text
from khuligan_gui.wording.names import isolated

_LONGEST_LIST = 4 * MAX_PLAYERS * MAX_NAME


class PeoplePicker(Panel):
    """It only offers: its owner keeps the list, and answers each signal with `show_chosen`.

    A new name becomes a person in the records at once, so that a cancelled question loses none.
    People can be renamed and merged here, which the owner hears of through `Recording.edited`.
    """

    # A list of Person, none of whom was chosen already.
    picked = Signal(list)
    # The Person whose tick was taken away.
    unpicked = Signal(object)
    # Enter, with no name typed.
    finished = Signal()

    def __init__(
        self, recording: Recording, limit: int = MAX_PLAYERS, offers_chosen: bool = True
    ) -> None:
        super().__init__(QVBoxLayout())
        self._recording, self._limit, self._room = recording, limit, limit
        self._chosen: Collection[str] = ()
        self._everyone: list[Person] = []
        self._offered: list[Person] = []
        self._newcomers: set[str] = set()
        self._typed, self._offers_chosen = "", offers_chosen
        self.field = Field(_("Name"), placeholder=_("Type a name, or paste a list"))
        self.field.setMaxLength(_LONGEST_LIST)
        self._names = QStringListModel(self)
        completer = QCompleter(self._names, self)
        completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.field.setCompleter(completer)
        self.add_typed = Button(_("Add"), self.take_typed, height=2.3)
        self.refusal = Paragraph(scale=0.95, colour="alarm")
        self.grid = PortraitGrid(_("Regulars"), 5.6, 6.6, 1.13)
        self.grid.wanted = (40, 15)
        self._nobody = Text(colour="muted", lines=3, align=CENTRE)
        self._nobody.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._stack, self._speech = Stack(), Speech(self)
        for page in (self.grid, self._nobody):
            self._stack.pages.addWidget(page)
        self.add(row((self.field, 1), self.add_typed), self.refusal, (self._stack, 1))
        self._advice = Text(
            _("To change a name or a portrait, right-click it or press F2."),
            0.85,
            colour="muted",
            align=CENTRE,
        )
        self.add(self._advice)
        self.refusal.hide()
        self.grid.opened_at.connect(self._edit)
        self.field.textEdited.connect(self._follow_typing)
        self.field.returnPressed.connect(self._enter)
        self.grid.pressed_at.connect(self._tick)
        recording.edited.connect(self.reload)
        self.reload()

    def show_chosen(self, ids: Collection[str], room: int | None = None) -> None:
        """`room` is how many more may come, where others than these people take up places."""
        self._chosen = set(ids)
        self._room = self._limit - len(ids) if room is None else room
        self._show()

    def reload(self) -> None:
        found = self._recording.read(people.everyone, self._everyone)
        # Those in view keep their places, so that nobody moves from under the pointer.
        places = {someone.id: n for n, someone in enumerate(self._everyone)}
        self._everyone = sorted(found, key=lambda someone: places.get(someone.id, len(places)))
        self._show()

    def forget_if_new(self, someone: Person) -> None:
        """A name that was typed here and then taken away was a slip, and is not kept."""
        if someone.id in self._newcomers:
            self._remove(someone)

    def take_typed(self) -> bool:
        """Pick whoever is named in the line. False if that was refused."""
        text = self.field.text()
        # A name that is known may have a comma in it.
        is_known = person(text) in (person(each.name) for each in self._everyone)
        names = [tidy(text)] if is_known else names_in(text)
        seated = {person(each.name) for each in self._everyone if each.id in self._chosen}
        fresh = [name for name in names if person(name) not in seated]
        if long := next((name for name in names if len(name) > MAX_NAME), ""):
            text = _("“{name}…” is too long: a name has at most {limit} characters.")
            return self._refuse(text.format(name=isolated(long[:20]), limit=MAX_NAME))
        if len(fresh) > self._room:
            return self._refuse_for_room()
        self.field.clear()
        self._follow_typing("")
        if fresh:
            self._pick_by_name(fresh)
        elif names:
            text = _("Already here: {name}. For a namesake, add a letter of the surname.")
            self._refuse(text.format(name=isolated(names[0])))
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape empties the line before it leaves the screen."""
        if event.key() == Qt.Key.Key_Escape and self.field.text():
            self.field.clear()
            self._follow_typing("")
        else:
            event.ignore()

    def _pick_by_name(self, names: list[str]) -> None:
        known = {someone.id for someone in self._everyone}
        # With those who are here already, so that a newcomer's colour differs from theirs.
        here = [someone.seated() for someone in self._everyone if someone.id in self._chosen]
        players = [*here, *map(Player, names)]
        found = self._recording.read(lambda records: people.identify(records, players), None) or []
        come = [someone for someone in found[len(here) :] if someone]
        if not found:
            come = [Person.new(name, self._everyone) for name in names]
        self._newcomers |= {someone.id for someone in come} - known
        self.reload()
        if come := [someone for someone in come if someone.id not in self._chosen]:
            self._speech.say(_("Added: {names}.").format(names=", ".join(s.name for s in come)))
            self.picked.emit(come)

    def _enter(self) -> None:
        if self.field.text().strip():
            self.take_typed()
        else:
            self.finished.emit()

    def _follow_typing(self, text: str) -> None:
        is_pasted = len(text) > len(self._typed) + 1
        self._typed = text
        self.refusal.hide()
        if is_pasted and is_list(text):
            self.take_typed()
        self._show()

    def _tick(self, number: int) -> None:
        someone = self._offered[number]
        if self._typed:
            self.field.clear()
        self._follow_typing("")
        if someone.id in self._chosen:
            # Orca 43 says nothing when an item of a list is ticked.
            self._speech.say(_("Removed: {name}.").format(name=someone.name))
            self.unpicked.emit(someone)
        elif self._room > 0:
            self._speech.say(_("Added: {names}.").format(names=someone.name))
            self.picked.emit([someone])
        else:
            self._refuse_for_room()

    def _edit(self, number: int) -> None:
        someone = self._offered[number]
        card = edit_person(self, self._recording, someone)
        if self._recording.read(lambda records: people.is_unused(records, someone.id), False):
            card.offer_removal(partial(self._remove, someone))

    def _remove(self, someone: Person) -> None:
        if someone.id in self._chosen:
            self.unpicked.emit(someone)
        self._recording.read(lambda records: people.forget(records, someone.id), False)
        self.reload()

    def _refuse_for_room(self) -> bool:
        text = _("There is no room for so many: the limit is {limit}.")
        return self._refuse(text.format(limit=self._limit))

    def _refuse(self, why: str) -> bool:
        self.refusal.setText(why)
        self.refusal.show()
        self._speech.say(why)
        return False

    def _show(self) -> None:
        typed = person(self._typed)
        self._offered = [
            each
            for each in self._everyone
            if (self._offers_chosen or each.id not in self._chosen)
            and (not typed or typed in person(each.name))
        ]
        self.grid.show_tiles(
            [Tile(each.name, Likeness.of(each), each.id in self._chosen) for each in self._offered]
        )
        # A whole name comes before a longer one that begins with it.
        names = sorted((each.name for each in self._everyone), key=str.casefold)
        if names != self._names.stringList():
            self._names.setStringList(names)
        self._advice.setVisible(bool(self._offered))
        self._nobody.setText(
            _("Someone new. Press Enter to add them.")
            if typed
            else _("Everyone you name is remembered here: next time, just tick who has come.")
        )
        self._stack.pages.setCurrentWidget(self.grid if self._offered else self._nobody)
