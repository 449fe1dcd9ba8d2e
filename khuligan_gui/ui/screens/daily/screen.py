"""The daily game's screen: a day's card, the streak, the calendar, and any deal by its text."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtGui import QGuiApplication

from khuligan_gui.control.daily import Daily
from khuligan_gui.control.lone_player import LonePlayer
from khuligan_gui.control.solving import Solving
from khuligan_gui.control.worker import Topic
from khuligan_gui.core.daily import best_streak, day_of, streak
from khuligan_gui.core.deal import MAX_DEAL, deal_text
from khuligan_gui.core.game import Game, Setup
from khuligan_gui.core.modes import DAILY
from khuligan_gui.core.sheet import Sheet
from khuligan_gui.i18n import _
from khuligan_gui.ui.people.who import WhoButton
from khuligan_gui.ui.screens.daily.calendar import Calendar, spelled_day
from khuligan_gui.ui.screens.daily.day_card import DayCard
from khuligan_gui.ui.shell.navigator import Navigator
from khuligan_gui.ui.shell.page import Page
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.fields import Field
from khuligan_gui.ui.widgets.panels import Card, column, row
from khuligan_gui.ui.widgets.speech import Speech
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.wording import turn
from khuligan_gui.wording.daily import for_a_friend, streak_line
from khuligan_gui.wording.names import isolated

Use = Callable[[Game], object]
# How often it looks whether the date has changed.
_WATCH_MS = 20_000


class DailyScreen(Page):
    def __init__(
        self,
        navigator: Navigator,
        daily: Daily,
        lone: LonePlayer,
        solving: Solving,
        play: Use,
        review: Use,
        ended: Game | None = None,
    ) -> None:
        """`ended` is a deal that has just been played, to show first."""
        super().__init__(navigator, _("The daily game"), ems=78)
        self._daily, self._lone, self._solving = daily, lone, solving
        self._play, self._review, self._ended = play, review, ended
        self.today = daily.now().date()
        self.chosen = (
            ended and ended.setup.kind == DAILY and day_of(ended.setup.deal)
        ) or self.today
        self._game: Game | None = None
        self._perfect: Sheet | None = None
        self.who, self.card, self.calendar = WhoButton(lone), DayCard(), Calendar()
        self.streak, self.history = heading(scale=1.7), Text(colour="muted")
        self.deal = Field(_("Same word, same dice"), placeholder=_("Agree on a word with a friend"))
        self.deal.setMaxLength(MAX_DEAL)
        self.speech = Speech(self)
        any_deal = row((self.deal, 1), Button(_("Play"), self._play_typed, height=2.3))
        side = column(
            Card(self.streak, self.history, gap=0),
            (self.calendar, 1),
            Card(heading(_("Same word, same dice"), 1.1), any_deal, gap=0.3),
            gap=0.7,
        )
        self.header.add(self.who)
        self.body.add((row((self.card, 4), (side, 3), gap=0.9), 1))
        self._connect()

    def arrive(self) -> None:
        self._refresh()
        self.card.main.setFocus()

    def depart(self) -> None:
        self._solving.withdraw(self)

    def state(self) -> object:
        return self.chosen, self._ended

    def restore(self, state: object) -> None:
        assert isinstance(state, tuple)
        self.chosen, self._ended = state

    def _connect(self) -> None:
        self.calendar.picked.connect(self._choose)
        self._lone.changed.connect(self._meet)
        self.deal.returnPressed.connect(self._play_typed)
        self.card.play.clicked.connect(self._play_chosen)
        self.card.again.clicked.connect(self._play_again)
        self.card.review.clicked.connect(self._look_back)
        self.card.copy.clicked.connect(self._copy)
        self.watch = QTimer(self, interval=_WATCH_MS)
        self.watch.timeout.connect(self._follow_clock)
        self.watch.start()

    def _choose(self, day: date) -> None:
        self.chosen, self._ended = day, None
        self._refresh()

    def _meet(self) -> None:
        self._choose(self.today)

    def _follow_clock(self) -> None:
        was, self.today = self.today, self._daily.now().date()
        if was != self.today:
            self.chosen = self.today if self.chosen == was else self.chosen
            self._refresh()

    def _refresh(self) -> None:
        person, day = self._lone.person, self.chosen
        days = self._daily.days(person.id)
        count = streak(days.values(), self._daily.now())
        self.streak.setText(streak_line(count) if count else _("No streak yet"))
        history = _("Longest streak: {best} · days played: {days}")
        self.history.setText(history.format(best=best_streak(days.values()), days=len(days)))
        self.calendar.show_days(days, self.today, day)
        keys = _("The arrows choose a day.")
        self.calendar.cell_of(day).setAccessibleDescription(f"{self.streak.text()}. {keys}")
        self._game = game = self._ended or self._daily.counted_try(person.id, day)
        self._perfect = None
        self._solving.withdraw(self)
        if game and game.setup.kind != DAILY:
            deal = isolated(" ".join(game.setup.deal.split()))
            self.card.title.setText(_("Deal “{deal}”").format(deal=deal))
        else:
            self.card.title.setText(_("Today’s deal") if day == self.today else spelled_day(day))
        if game and game.position.finished:
            self.card.report(person, game, None)
            self._solving.ask(self, Topic.PERFECT, game.setup.start, self._hear)
        else:
            self._invite(game)

    def _invite(self, begun: Game | None) -> None:
        day, names = self.chosen, QLocale()
        month = names.standaloneMonthName(day.month).upper()
        self.card.leaf.letter(month, str(day.day), names.standaloneDayName(day.isoweekday()))
        terms = _(
            "The same dice for all who play today. One try counts, with no hints and no take-backs."
        )
        if begun:
            self.card.invite(
                _("This try has begun, and still counts."),
                _("Continue"),
                turn.stage(begun.position),
            )
        elif day >= self.today:
            self.card.invite(terms, _("Play"), _("seven turns"))
        else:
            gone = _("This day has passed. Its deal can still be played, for practice.")
            self.card.invite(gone, _("Play"), _("it will not count"))

    def _hear(self, perfect: Sheet | None) -> None:
        if self._game and perfect:
            self._perfect = perfect
            self.card.report(self._lone.person, self._game, perfect)

    def _copy(self) -> None:
        if self._game and self._perfect:
            count = streak(self._daily.days(self._lone.person.id).values(), self._daily.now())
            QGuiApplication.clipboard().setText(for_a_friend(self._game, self._perfect, count))
            self.card.copy.label(_("Copied"))
            self.speech.say(_("Copied"))

    def _look_back(self) -> None:
        if self._game:
            self._review(self._game)

    def _play_again(self) -> None:
        if self._game:
            self._play_deal(self._game.setup.deal)

    def _play_chosen(self) -> None:
        self._play_deal(self.chosen.isoformat())

    def _play_typed(self) -> None:
        if deal := deal_text(self.deal.text())[:MAX_DEAL]:
            self._play_deal(deal)
        else:
            self.deal.setFocus()

    def _play_deal(self, deal: str) -> None:
        self._play(Game.new(Setup((self._lone.person.seated(),), deal=deal)))
