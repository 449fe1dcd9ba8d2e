"""A match in the yard: one person against one opponent, first to two wins."""

from typing import NamedTuple

from khuligan_gui.core.game import Game, Setup, new_id
from khuligan_gui.core.modes import MATCH
from khuligan_gui.core.players import Player
from khuligan_gui.core.standings import winners
from khuligan_gui.core.yard import ACCURACY, Star

WINS = 2
# The seats.
OWN, THEIRS = 0, 1


class Match(NamedTuple):
    # Only the last may be unfinished.
    games: tuple[Game, ...]
    # The person's stars from the whole yard when it began, to tell what it has unlocked.
    stars_before: int = 0
    # The mean of its games', once it is over and the solver has judged them.
    accuracy: int | None = None

    @staticmethod
    def new(person: Player, opponent: Player, stars_before: int = 0) -> "Match":
        first = Game.new(Setup((person, opponent), kind=MATCH))._replace(series=new_id())
        return Match((first,), stars_before)

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def person_id(self) -> str:
        return self.game.setup.players[OWN].person

    @property
    def character(self) -> str:
        return self.game.setup.players[THEIRS].character

    @property
    def score(self) -> tuple[int, int]:
        """The person's wins and the opponent's. A tie is nobody's."""
        won = [winners(game.position) for game in self.games]
        return won.count((OWN,)), won.count((THEIRS,))

    @property
    def is_over(self) -> bool:
        return max(self.score) >= WINS

    @property
    def is_hinted(self) -> bool:
        return any(game.hints for game in self.games)

    @property
    def is_judged(self) -> bool:
        return self.accuracy is not None

    @property
    def stars(self) -> frozenset[Star]:
        """A win counts with hints too; accuracy only without."""
        if not self.is_over:
            return frozenset()
        accuracy = 0 if self.is_hinted else self.accuracy or 0
        earned = {star for star, least in ACCURACY.items() if accuracy >= least}
        return frozenset(earned | {Star.WIN} if self.score[OWN] >= WINS else earned)

    def with_game(self, game: Game) -> "Match":
        """With its latest game as it stands now."""
        accuracy = self.accuracy if game.history.moves == self.game.history.moves else None
        return self._replace(games=(*self.games[:-1], game), accuracy=accuracy)

    def with_next_game(self) -> "Match":
        return self._replace(games=(*self.games, self.game.rematch()))
