"""Pulling up chairs for the next game."""

from functools import partial
from typing import cast

from PySide6.QtGui import QResizeEvent

from khuligan_gui.control.chairs import Chair, Chairs, bot_chair
from khuligan_gui.control.next_game import NextGame, Plan
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.recording import Recording
from khuligan_gui.core.game import Game
from khuligan_gui.core.modes import DiceFrom
from khuligan_gui.core.people import Person
from khuligan_gui.core.players import MAX_PLAYERS, Bot, Player
from khuligan_gui.i18n import _, ngettext
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.ui.people.opponent_picker import OpponentPicker
from khuligan_gui.ui.people.picker import PeoplePicker
from khuligan_gui.ui.screens.setup.chair_card import open_chair
from khuligan_gui.ui.screens.setup.felt import ChairsView, Felt
from khuligan_gui.ui.screens.setup.terms import Terms
from khuligan_gui.ui.shell.appearance import Appearance
from khuligan_gui.ui.shell.game_files import GameFiles
from khuligan_gui.ui.shell.navigator import Navigator
from khuligan_gui.ui.shell.page import Page
from khuligan_gui.ui.shell.prompts import tell
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.fields import Stepper
from khuligan_gui.ui.widgets.measures import em
from khuligan_gui.ui.widgets.panels import Pages, column, row
from khuligan_gui.ui.widgets.text import Text


class SetupScreen(Page):
    """`door` is the way in from the home screen; with none, it offers the last table again."""

    def __init__(
        self,
        navigator: Navigator,
        next_game: NextGame,
        files: GameFiles,
        recording: Recording,
        preferences: Preferences,
        appearance: Appearance,
        door: str = "",
    ) -> None:
        titles = {
            "friends": _("With friends"),
            "computer": _("Against the computer"),
            "scorepad": _("Scorepad"),
        }
        super().__init__(navigator, titles.get(door, _("New game")), 80)
        self._next, self._files = next_game, files
        self._recording, self._preferences = recording, preferences
        plan = next_game.first_plan(door)
        self.chairs = Chairs(plan.chairs)
        self.chairs.setParent(self)
        self.count = Stepper(_("Players"), range(1, MAX_PLAYERS + 1), len(plan.chairs))
        self.header.add(Text(_("Players")), self.count)
        self.seats = ChairsView(self.chairs)
        self.picker, self.opponents = PeoplePicker(recording), OpponentPicker()
        self.pages = Pages(self.picker, self.opponents, margin=1)
        self.pages.tabs[self.picker].label(_("People"))
        self.pages.tabs[self.opponents].label(_("Bots"))
        self.another_bot = Button(_("One more bot"), self._add_bot, scale=0.95, height=2.1)
        self.pages.tab_row.add(self.another_bot)
        self.terms = Terms(plan, next_game, preferences)
        self.start = Button(act=self._start, tone=Tone.MAIN, scale=1.6, height=4.6)
        self._side = column((self.terms, 1), self.start, gap=0.8)
        table = column((Felt(self.seats, appearance), 10), (self.pages, 11), gap=0.8)
        self.body.add(row((table, 1), self._side, gap=0.9))
        self._connect()
        self.pages.turn_to(self.opponents if door == "computer" else self.picker)

    @property
    def plan(self) -> Plan:
        return self.terms.plan

    def arrive(self) -> None:
        self.picker.reload()
        self._follow_people()
        if self.pages.page is self.picker:
            self.picker.field.setFocus()
        else:
            self.start.setFocus()

    def state(self) -> object:
        return self.plan, self.picker.field.text(), self.pages.page is self.picker

    def restore(self, state: object) -> None:
        plan, typed, is_at_people = cast(tuple[Plan, str, bool], state)
        self.chairs.put(plan.chairs)
        self.terms.show_plan(plan)
        self.picker.field.setText(typed)
        self.pages.turn_to(self.picker if is_at_people else self.opponents)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._side.setFixedWidth(min(em(self, 23), round(self.width() * 0.34)))

    def _connect(self) -> None:
        self.chairs.changed.connect(self._refresh)
        self.count.changed.connect(self._set_count)
        self.seats.opened.connect(self._open)
        self.seats.removed.connect(self._remove)
        self.picker.picked.connect(self._seat)
        self.picker.unpicked.connect(self._unseat)
        self.picker.finished.connect(self._start)
        self.terms.deal.returnPressed.connect(self._start)
        self.opponents.picked.connect(self._choose_bot)
        self.pages.turned.connect(self._refresh)
        self._recording.edited.connect(self._follow_people)

    def _follow_people(self) -> None:
        self.chairs.put(self._next.as_known_now(self.chairs.all))

    def _refresh(self) -> None:
        chairs, seat = self.chairs, self._bots_seat
        count = len(chairs.all)
        self.count.number.setValue(count)
        self.picker.show_chosen([someone.id for someone in chairs.people], chairs.room)
        bot = None if seat is None else chairs.all[seat].bot
        self.opponents.show_chosen(bot, 1 if seat is None else chairs.likenesses[seat].colour)
        self.another_bot.setVisible(self.pages.page is self.opponents and seat is not None)
        self.another_bot.setEnabled(count < MAX_PLAYERS)
        self.terms.follow_chairs(chairs.all)
        note = ngettext("{count} player", "{count} players", count).format(count=count)
        self.start.label(_("Start"), note)

    @property
    def _bots_seat(self) -> int | None:
        """The chair that a choice of bot is for: the one last touched, or else the last bot's."""
        bots = [seat for seat, chair in enumerate(self.chairs.all) if chair.bot]
        current = self.seats.currentIndex().row()
        return current if current in bots else max(bots, default=None)

    def _set_count(self, count: int) -> None:
        if count != len(self.chairs.all):
            self.chairs.set_count(count)

    def _seat(self, come: list[Person]) -> None:
        self.chairs.seat(*map(Chair, come))

    def _unseat(self, someone: Person) -> None:
        if (seat := self.chairs.seat_of(someone)) is not None:
            self.chairs.remove(seat)

    def _remove(self, seat: int) -> None:
        someone = self.chairs.all[seat].person
        self.chairs.remove(seat)
        if someone:
            self.picker.forget_if_new(someone)

    def _open(self, seat: int) -> None:
        if self.chairs.all[seat].bot:
            self.seats.move_to(seat)
            self.pages.turn_to(self.opponents)
            self.opponents.grid.setFocus()
        else:
            open_chair(self, self.chairs, seat, self._recording)

    def _choose_bot(self, bot: Player) -> None:
        if (seat := self._bots_seat) is None:
            self.chairs.seat(bot_chair(bot))
        else:
            self.chairs.change(seat, bot_chair(bot))

    def _add_bot(self) -> None:
        self.chairs.seat(bot_chair(Player("", Bot.REGULAR)))
        self.seats.move_to(len(self.chairs.all) - 1)
        self._refresh()

    def _start(self) -> None:
        self._set_count(self.count.value)
        if not self.picker.take_typed():
            self.pages.turn_to(self.picker)
            return
        plan = self.plan
        if plan.dice is DiceFrom.DEAL and not plan.deal:
            self.terms.deal.setFocus()
            tell(self, _("Give the deal a text: any word or date."))
            return
        game = self._next.game(plan.setup(self.chairs.players), plan)
        self._files.begin(game, partial(self._begun, game, plan))

    def _begun(self, game: Game, plan: Plan) -> None:
        self._preferences.set(table=game.setup)
        try:
            self._next.book(game, plan)
        except StorageError as error:
            text = _("The debts stay in the last evening: {cause}.")
            tell(self.navigator, text.format(cause=error))
