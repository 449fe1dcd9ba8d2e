"""A game as it is saved: who plays, by what rules, and all that has happened."""

import os
from typing import NamedTuple

from khuligan_gui.core.evening import Tally, summed
from khuligan_gui.core.history import History
from khuligan_gui.core.moves import Move
from khuligan_gui.core.players import Bot, Player, distinct_names, seat_name
from khuligan_gui.core.position import Position
from khuligan_gui.core.rules import CLASSIC, Rules
from khuligan_gui.core.stakes import Stakes
from khuligan_gui.core.standings import winners


class Setup(NamedTuple):
    """What is agreed before the first throw."""

    players: tuple[Player, ...]
    rules: Rules = CLASSIC
    stakes: Stakes | None = None
    real_dice: bool = False


class Game(NamedTuple):
    setup: Setup
    history: History
    id: str
    # The time of the latest move, in ISO 8601, where it is known.
    played: str = ""
    seeded: bool = False
    hints: int = 0
    take_backs: int = 0
    # The evening's table before this game, and whether this game's result is settled already.
    earlier: tuple[Tally, ...] = ()
    settled: bool = False
    # Keys that other programs put in a saved game, as JSON, to be written back.
    foreign: str = ""

    @staticmethod
    def new(setup: Setup, earlier: tuple[Tally, ...] = ()) -> "Game":
        start = Position.start(len(setup.players), setup.rules)
        return Game(setup, History.starting_at(start), new_id(), earlier=earlier)

    @property
    def position(self) -> Position:
        return self.history.position

    def name(self, seat: int) -> str:
        return seat_name(self.setup.players[seat].name, seat)

    @property
    def people(self) -> list[str]:
        """The names to keep accounts under: a file may give two seats one name."""
        return distinct_names(player.name for player in self.setup.players)

    def bot_at(self, position: Position) -> Bot | None:
        """The bot whose move it is in that position, if it is a bot's."""
        return None if position.finished else self.setup.players[position.seat].bot

    @property
    def bot_to_move(self) -> Bot | None:
        return self.bot_at(self.position)

    @property
    def human_to_move(self) -> bool:
        return not self.position.finished and self.bot_to_move is None

    @property
    def is_under_way(self) -> bool:
        return self.history.cursor > 0 and not self.position.finished

    @property
    def bots_only(self) -> bool:
        return all(player.bot for player in self.setup.players)

    @property
    def coaching_allowed(self) -> bool:
        return self.setup.stakes is None or self.position.finished

    def play(self, move: Move) -> "Game":
        return self._replace(history=self.history.play(move))

    def at(self, cursor: int) -> "Game":
        return self._replace(history=self.history.at(cursor))

    def branch(self) -> "Game":
        """A copy to play on from the cursor: a game of its own, for no stakes."""
        line, positions, cursor = self.history
        return Game(
            self.setup._replace(stakes=None),
            History(line[:cursor], positions[: cursor + 1], cursor),
            new_id(),
            seeded=self.seeded,
            hints=self.hints,
            take_backs=self.take_backs + 1,
        )

    @property
    def payouts(self) -> tuple[int, ...] | None:
        """Chips by seat, once a game for stakes has ended."""
        position = self.position
        if self.setup.stakes is None or not position.finished or position.order is None:
            return None
        return self.setup.stakes.payouts(position.totals, position.order)

    @property
    def evening(self) -> tuple[Tally, ...]:
        """The evening's table, with this game in it once it is finished."""
        position = self.position
        if self.settled or not position.finished:
            return self.earlier
        won, people = set(winners(position)), self.people
        chips = self.payouts or (0,) * position.seats
        results = (
            Tally(people[seat], 1, int(seat in won), total, chips[seat])
            for seat, total in enumerate(position.totals)
        )
        return summed((*self.earlier, *results))

    def settle_up(self) -> "Game":
        return self._replace(earlier=(), settled=self.position.finished)


def new_id() -> str:
    return os.urandom(16).hex()
