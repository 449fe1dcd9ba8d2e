"""The cards that ask who: a latecomer, another person for a seat, or a bot to finish."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from khuligan_gui.control.hosting import Hosting
from khuligan_gui.core.people import Person
from khuligan_gui.core.players import MAX_PLAYERS, Player
from khuligan_gui.core.sheet import HEAD_STARTS
from khuligan_gui.i18n import _
from khuligan_gui.ui.people.opponent_picker import OpponentPicker
from khuligan_gui.ui.people.picker import PeoplePicker
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.fields import Stepper
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import Pages, row
from khuligan_gui.ui.widgets.text import Paragraph, Text, heading
from khuligan_gui.wording.names import named
from khuligan_gui.wording.opponents import levels

Then = Callable[[], object]


class _Question(Overlay):
    def __init__(self, over: QWidget, title: str, told: str, then: Then) -> None:
        super().__init__(over, heading(title, 1.5), Paragraph(told, colour="muted"), ems=48)
        self.card.setAccessibleName(f"{title}. {told}")
        self._then = then
        self._cancel = Button(_("Cancel"), self.dismiss)

    def _finish(self) -> None:
        self.dismiss()
        self._then()


class LatecomerCard(_Question):
    def __init__(self, over: QWidget, hosting: Hosting, then: Then) -> None:
        told = _("A latecomer pays in like anyone, and plays the missed frames in a row.")
        super().__init__(over, _("Who has come?"), told, then)
        self._hosting = hosting
        self.picker = PeoplePicker(hosting.recording, offers_chosen=False)
        self.picker.show_chosen(hosting.seated, MAX_PLAYERS - hosting.game.position.seats)
        self.opponents = OpponentPicker()
        self.pages = Pages(self.picker, self.opponents)
        self.pages.tabs[self.picker].label(_("People"))
        self.pages.tabs[self.opponents].label(_("Bots"))
        self.head_start = Stepper(_("Head start"), range(HEAD_STARTS.stop), 0)
        guest = Button(_("A guest with no name"), lambda: self._seat([Player("")]))
        last = row(Text(_("Head start")), self.head_start, None, guest, self._cancel)
        self.card.add((self.pages, 1), last)
        self.picker.picked.connect(lambda come: self._seat([each.seated() for each in come]))
        self.opponents.picked.connect(lambda bot: self._seat([bot]))
        self.open(self.picker.field)

    def _seat(self, players: list[Player]) -> None:
        for player in players:
            self._hosting.join(player._replace(head_start=self.head_start.value))
        self._finish()


class ReseatCard(_Question):
    def __init__(self, over: QWidget, hosting: Hosting, seat: int, then: Then) -> None:
        told = _("This seat’s scores, result and chips in this game become theirs.")
        title = _("{name}: who sits here instead?").format(name=named(hosting.game, seat))
        super().__init__(over, title, told, then)
        self._hosting, self._seat = hosting, seat
        self.picker = PeoplePicker(hosting.recording, 1, offers_chosen=False)
        self.picker.show_chosen(hosting.seated, 1)
        self.card.add((self.picker, 1), row(None, self._cancel))
        self.picker.picked.connect(self._reseat)
        self.open(self.picker.field)

    def _reseat(self, come: list[Person]) -> None:
        self._hosting.reseat(self._seat, come[0])
        self._finish()


class StandInCard(_Question):
    def __init__(self, over: QWidget, hosting: Hosting, seat: int, then: Then) -> None:
        told = _("The result and the chips stay this player’s. The seat can be taken back.")
        told += " " + _("In the records, the game will count as played with hints.")
        title = _("{name}: which bot is to finish?").format(name=named(hosting.game, seat))
        super().__init__(over, title, told, then)
        self._hosting, self._seat = hosting, seat
        self.opponents = OpponentPicker(levels())
        self.card.add((self.opponents, 1), row(None, self._cancel))
        self.opponents.picked.connect(self._stand_in)
        self.opponents.grid.move_to(1)
        self.open(self.opponents.grid)

    def _stand_in(self, bot: Player) -> None:
        self._hosting.stand_in(self._seat, bot.bot)
        self._finish()
