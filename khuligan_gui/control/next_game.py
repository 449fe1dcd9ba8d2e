"""What the setup begins with, and the game that it ends in."""

import time
from functools import partial
from typing import NamedTuple

from khuligan_gui.control.chairs import Chair, bot_chair, with_guests
from khuligan_gui.control.recording import Recording
from khuligan_gui.core.game import Game, Setup, new_id
from khuligan_gui.core.modes import DiceFrom
from khuligan_gui.core.people import Person
from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.rules import Rules
from khuligan_gui.core.series import Evening, Series, SeriesKind
from khuligan_gui.core.stakes import Stakes
from khuligan_gui.storage import people, series
from khuligan_gui.storage.records import Records

# After a longer break than this, a new evening is offered first.
_BREAK_SECONDS = 10 * 3600


class Plan(NamedTuple):
    """All that has been chosen in the setup."""

    chairs: tuple[Chair, ...]
    rules: Rules
    stakes: Stakes | None
    dice: DiceFrom
    deal: str = ""
    carries_on: bool = True
    carries_debts: bool = False

    def setup(self, players: tuple[Player, ...]) -> Setup:
        is_written = self.dice is DiceFrom.SCOREPAD
        return Setup(
            players,
            self.rules._replace(opening="seated") if is_written else self.rules,
            self.stakes if players[1:] else None,
            real_dice=self.dice is DiceFrom.REAL,
            scorepad=is_written,
            deal=self.deal if self.dice is DiceFrom.DEAL else "",
        )


class NextGame:
    """It follows the game on the table; after a special game, the table that was last set up."""

    def __init__(
        self, last: Game, remembered: Setup | None, me: Person, recording: Recording
    ) -> None:
        """`me` is whoever plays alone at this computer."""
        self._last, self._me, self._recording = last, me, recording
        is_ordinary = not last.setup.kind
        own = last.rematch().setup if last.position.order else last.setup.for_rematch
        self._setup = own if is_ordinary or not remembered else remembered
        self._remembered = remembered
        nothing = Evening(Series(last.series))
        found = recording.read(lambda records: series.evening(records, last.series), nothing)
        is_evening = is_ordinary and found.series.kind is SeriesKind.EVENING
        # The evening that could be carried on.
        self.evening = found if is_evening else None

    @property
    def has_evening(self) -> bool:
        """Whether there is anything to choose between."""
        evening = self.evening
        return bool(evening and (evening.games or evening.transfers or self._last.evening))

    def first_plan(self, door: str) -> Plan:
        setup, chairs = self._setup, self._chairs(self._setup)
        humans, dice = [chair for chair in chairs if chair.person], setup.mode.dice
        if door == "computer":
            bots = [chair for chair in chairs if chair.bot] or [bot_chair(Player("", Bot.REGULAR))]
            if len(humans) != 1 and not self._me.is_guest:
                humans = [Chair(self._me)]
            chairs, dice = (*with_guests(humans[:1], 1), bots[0]), DiceFrom.CUP
        elif door:
            if not humans[1:] and self._remembered:
                others = [chair for chair in self._chairs(self._remembered) if chair.person]
                humans = others if others[1:] else humans
            chairs = with_guests(humans, 2)
            dice = DiceFrom.REAL if dice is DiceFrom.REAL else DiceFrom.CUP
            dice = DiceFrom.SCOREPAD if door == "scorepad" else dice
        # The chips of one company are not another's business.
        is_same = not door or [c.sitter for c in chairs] == [c.sitter for c in self._chairs(setup)]
        stakes = setup.stakes if is_same else None
        carries_on = not self.has_evening or (is_same and self._is_recent)
        return Plan(chairs, setup.agreed_rules, stakes, dice, setup.deal, carries_on)

    def game(self, setup: Setup, plan: Plan) -> Game:
        if self.evening and plan.carries_on and (self.has_evening or self._is_recent):
            return Game.new(setup, self._last.evening)._replace(series=self._last.series)
        return Game.new(setup)._replace(series=new_id())

    def book(self, game: Game, plan: Plan) -> None:
        """Once the game is on the table. A StorageError is the caller's to explain."""
        if self.has_evening:
            self._recording.edit(partial(self._book, game.series, plan))

    def _book(self, new: str, plan: Plan, records: Records) -> None:
        old = self._last.series
        if plan.carries_on or plan.carries_debts:
            for chair in plan.chairs:
                if chair.was_guest and chair.person:
                    series.name_guest(records, old, chair.was_guest, chair.person.id)
            series.carry(records, old, new)

    @property
    def _is_recent(self) -> bool:
        evening = self.evening
        times = [game.time for game in (*evening.games, *evening.abandoned)] if evening else []
        return not times or time.time() - max(times) < _BREAK_SECONDS

    def _chairs(self, setup: Setup) -> tuple[Chair, ...]:
        players = setup.players
        found = self._recording.read(lambda records: people.identify(records, players), [])
        has_played = self.has_evening and self._is_recent

        def chair(seat: int, player: Player) -> Chair:
            if player.bot:
                is_named = has_played or player.character
                return Chair(player) if is_named else bot_chair(player)
            someone = found[seat] if found else None
            someone = someone or Person.guest(seat)
            if not found and player.name:
                someone = someone._replace(id=player.person or new_id(), name=player.name)
            return Chair(someone, is_spare=someone.is_guest and not has_played)

        return tuple(
            chair(seat, player)._replace(head_start=player.head_start)
            for seat, player in enumerate(players)
        )
