"""A tournament: the tables of one round, the standings, and the next thing to do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent

from khuligan_gui.core.game import Game
from khuligan_gui.core.tournament import course
from khuligan_gui.core.tournament.draw import SMALLEST_TABLE
from khuligan_gui.core.tournament.state import ROUND_COUNTS, Spot
from khuligan_gui.i18n import _, pgettext
from khuligan_gui.models import dates
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.ui.people.editing import edit_person
from khuligan_gui.ui.screens.tournament.cards import Offer, PaperCard, PeopleCard, TermsCard
from khuligan_gui.ui.screens.tournament.desk import Desk
from khuligan_gui.ui.screens.tournament.leaders import Leaders
from khuligan_gui.ui.screens.tournament.tables import Tables
from khuligan_gui.ui.screens.tournament.totals_card import TotalsCard
from khuligan_gui.ui.shell.appearance import Appearance
from khuligan_gui.ui.shell.navigator import Navigator, Place
from khuligan_gui.ui.shell.page import Page
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.measures import em
from khuligan_gui.ui.widgets.nothing import Nothing
from khuligan_gui.ui.widgets.panels import Card, column, row
from khuligan_gui.wording import tournament as said
from khuligan_gui.wording.tournament_paper import results

# With more rounds than this, their tabs have room only for numbers.
_NAMED_TABS = 5


class TournamentScreen(Page):
    """The main button always does the next thing, so Enter alone leads from start to end."""

    def __init__(
        self,
        navigator: Navigator,
        desk: Desk,
        appearance: Appearance,
        play: Callable[[Game], object],
        offer: Offer,
    ) -> None:
        super().__init__(navigator, _("Tournament"), 92)
        self.desk, self._play_game, self._offer = desk, play, offer
        desk.setParent(self)
        self.round: int | None = None
        self.people = Button(_("Entrants"), lambda: PeopleCard(self, desk))
        self.terms = Button(
            pgettext("tournament", "Terms"), lambda: TermsCard(self, desk, navigator.back)
        )
        self.paper = Button(_("Print…"), self._print)
        self.big = Button(_("Big screen"), self._show_big)
        self._tools = row(self.people, self.terms, self.paper, self.big)
        self.header.add(self._tools)
        self.tabs = [
            Button(act=partial(self._turn, n), height=2.3) for n in range(ROUND_COUNTS.stop)
        ]
        for tab in self.tabs:
            tab.setCheckable(True)
        self.tables, self.leaders = Tables(appearance), Leaders()
        self.main = Button(act=lambda: self._next()[2](), tone=Tone.MAIN, scale=1.45, height=4.6)
        self._side = column((self.leaders, 1), self.main, gap=0.8)
        hall = column(row(*self.tabs, None, gap=0.3), (self.tables, 1), gap=0.6)
        self._content = row((hall, 1), self._side, gap=0.9)
        self.trouble = Nothing()
        self._of_trouble = Card(self.trouble)
        self.body.add((self._content, 1), (self._of_trouble, 1))
        self.tables.play_asked.connect(self._play)
        self.tables.totals_asked.connect(self._type)
        self.leaders.table.activated.connect(self._edit_person)
        desk.changed.connect(self._refresh)

    def arrive(self) -> None:
        cause = ""
        try:
            self.desk.read()
        except StorageError as error:
            cause = str(error)
        self._of_trouble.setVisible(bool(cause))
        for part in (self._content, self._tools):
            part.setVisible(not cause)
        if cause:
            advice = _(
                "Cause: {cause}. Nothing has been changed, and its games are still in the records."
            ).format(cause=cause)
            self.trouble.say(_("This tournament cannot be read"), advice)
            self.back.setAccessibleDescription(advice)
            self.back.setFocus()
        else:
            self._refresh()
            self.main.setFocus()

    def state(self) -> object:
        return self.round

    def restore(self, state: object) -> None:
        self.round = state if isinstance(state, int) else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._side.setFixedWidth(min(em(self, 29), round(self.width() * 0.4)))

    def _refresh(self) -> None:
        now = self.desk.now
        if self.round is None or self.round >= len(now.rounds):
            self.round = now.awaited[0].round if now.awaited else len(now.rounds) - 1
        self.title.setText(said.title(now.terms.title))
        for number, tab in enumerate(self.tabs):
            name = said.round_name(now, number)
            is_short = now.terms.rounds > _NAMED_TABS and not now.is_final(number)
            tab.label(str(number + 1) if is_short else name, spoken=name)
            tab.setVisible(number < now.terms.rounds + now.terms.has_final)
            tab.setEnabled(number < len(now.rounds))
            tab.setChecked(number == self.round)
        self.tables.show_round(now, self.round)
        self.tables.come_after(self.tabs[-1])
        self.leaders.show_standings(now)
        self.people.setVisible(not now.is_over and not course.has_final_begun(now))
        self.main.label(*self._next()[:2])

    def _next(self) -> tuple[str, str, Callable[[], object]]:
        """The main button's title and note, and what it does."""
        now = self.desk.now
        if now.is_over:
            return _("Print the results"), said.outcome(now), self._print_results
        if awaited := now.awaited:
            spot = next((each for each in awaited if now.at(each).unfinished), awaited[0])
            name = said.spot_name(now, spot)
            if now.at(spot).unfinished:
                return _("Continue"), name, partial(self._play, spot)
            if now.terms.dice:
                return _("Play"), name, partial(self._play, spot)
            return _("Enter totals"), name, partial(self._type, spot)
        if len(now.present) < SMALLEST_TABLE:
            cut_short = partial(self.desk.change, lambda old: old._replace(is_cut_short=True))
            return _("End it"), _("a table needs at least three people"), cut_short
        if now.is_final(number := len(now.rounds)):
            return _("Seat the final"), _("the best four at one table"), self._seat
        title = _("Seat round {number}").format(number=number + 1)
        return title, said.tables_for(len(now.present)), self._seat

    def _turn(self, number: int | None) -> None:
        self.round = number
        self._refresh()

    def _seat(self) -> None:
        if self.desk.change(course.with_next_round):
            self._turn(None)

    def _play(self, spot: Spot) -> None:
        if game := self.desk.game_at(spot):
            self._play_game(game)

    def _type(self, spot: Spot) -> None:
        self._turn(spot.round)
        TotalsCard(self, self.desk, spot)

    def _edit_person(self) -> None:
        if line := self.leaders.table.chosen:
            edit_person(self, self.desk.recording, line.person)

    def _print(self) -> None:
        PaperCard(self, self.desk.now, self.round or 0, self._offer)

    def _print_results(self) -> None:
        now = self.desk.now
        self._offer(results(now, dates.day(now.started)), _("Results"))

    def _show_big(self) -> None:
        self.navigator.open(Place.BIG_SCREEN, self.desk.now)
