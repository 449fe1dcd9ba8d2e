"""The yard's screen: the house, and the card of the opponent who is chosen in it."""

from collections.abc import Callable

from khuligan_gui.control.lone_player import LonePlayer
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.yard import Yard
from khuligan_gui.core.game import Game
from khuligan_gui.core.match import Match
from khuligan_gui.core.yard import Prize
from khuligan_gui.i18n import _
from khuligan_gui.ui.people.who import WhoButton
from khuligan_gui.ui.screens.yard.dossier import Dossier
from khuligan_gui.ui.screens.yard.house import House
from khuligan_gui.ui.screens.yard.prizes import Purse
from khuligan_gui.ui.screens.yard.reward import Reward
from khuligan_gui.ui.shell.navigator import Navigator
from khuligan_gui.ui.shell.page import Page
from khuligan_gui.ui.widgets.panels import column, row


class YardScreen(Page):
    def __init__(
        self,
        navigator: Navigator,
        yard: Yard,
        lone: LonePlayer,
        preferences: Preferences,
        play: Callable[[Game], object],
    ) -> None:
        super().__init__(navigator, _("The yard"), ems=84)
        self._yard, self._lone, self._preferences, self._play = yard, lone, preferences, play
        self.who, self.house, self.dossier, self.purse = (
            WhoButton(lone),
            House(),
            Dossier(),
            Purse(),
        )
        self.chosen = ""
        self.reward: Reward | None = None
        self._rewarded = ""
        self.header.add(self.who)
        side = column((self.dossier, 1), self.purse, gap=0.7)
        self.body.add((row((self.house, 8), (side, 5), gap=0.9), 1))
        self.house.picked.connect(self._choose)
        self.house.knocked.connect(self.dossier.play.click)
        self.dossier.play.clicked.connect(self._begin)
        lone.changed.connect(self._meet)
        yard.judged.connect(self._hear)
        self._meet()

    def arrive(self) -> None:
        self._choose(self.chosen)
        self.house.windows[self.chosen].setFocus()

    def state(self) -> object:
        return self.chosen

    def restore(self, state: object) -> None:
        self.chosen = str(state)

    def celebrate(self, match: Match) -> None:
        self.reward, self._rewarded = Reward(self, match, self._use), match.game.series
        self.reward.dismissed.connect(self._move_on)
        self._hear(match)
        self.reward.open(self.reward.onward)

    def _meet(self) -> None:
        person_id = self._lone.person.id
        self._yard.judge_waiting(person_id)
        self._choose(self._yard.climb(person_id).next_opponent)

    def _choose(self, character: str) -> None:
        self.chosen, person = character, self._lone.person
        climb = self._yard.climb(person.id)
        self.house.show_climb(person, climb, character)
        self.dossier.present(character, climb, self._yard.match(person.id, character))
        keys = _("The arrows choose a neighbour.")
        self.house.windows[character].setAccessibleDescription(f"{self.dossier.spoken}. {keys}")
        self.purse.fill(climb.star_count, self._yard.most_stars())

    def _hear(self, match: Match) -> None:
        if self.reward and match.game.series == self._rewarded:
            self.reward.tell(match, self._yard.climb(match.person_id).star_count)
        self._choose(self.chosen)

    def _move_on(self) -> None:
        self.reward = None
        self.chosen = self._yard.climb(self._lone.person.id).next_opponent
        self.arrive()

    def _use(self, prize: Prize) -> None:
        self._preferences.set(**{"tabletop" if prize.is_table else "dice_set": prize.key})

    def _begin(self) -> None:
        self._play(self._yard.game_against(self._lone.person, self.chosen))
