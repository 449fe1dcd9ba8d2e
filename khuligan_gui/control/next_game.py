"""What the setup begins with, and the game that it ends in."""

import time
from collections.abc import Sequence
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
# How many evenings are searched for unpaid debts.
_LOOKED_BACK = 20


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
        self._me, self._recording = me, recording
        is_ordinary = not last.setup.kind
        own = last.rematch().setup if last.position.order else last.setup.for_rematch
        self._setup = own if is_ordinary or not remembered else remembered
        self._remembered = remembered
        latest = recording.read(partial(series.evenings, count=_LOOKED_BACK), list[Evening]())
        own_evening = recording.read(lambda records: series.evening(records, last.series), None)
        # The evening that could be carried on. A special game is only a break in it.
        self.evening = own_evening or Evening(Series(last.series))
        if not is_ordinary or self.evening.series.kind is not SeriesKind.EVENING:
            self.evening = latest[0] if latest else Evening(Series(new_id()))
        self._earlier = last.evening if self.evening.series.id == last.series else ()
        self._unpaid = [each for each in (self.evening, *latest) if each.transfers]

    @property
    def has_evening(self) -> bool:
        """Whether there is anything to choose between."""
        return bool(self.evening.games or self.evening.transfers or self._earlier)

    def unpaid(self, plan: Plan) -> Evening | None:
        """The latest other evening in which one of these people has chips to pay or collect."""
        seated = {chair.person.id for chair in plan.chairs if chair.person and not chair.is_spare}
        seated |= {chair.was_guest for chair in plan.chairs}
        for evening in self._unpaid:
            is_last = evening.series.id == self.evening.series.id
            # The guests of an older evening were other people.
            owing = {
                a.person.id for a in evening.people if a.owed and (is_last or not a.person.is_guest)
            }
            if seated & owing and not (is_last and plan.carries_on):
                return evening
        return None

    def as_known_now(self, chairs: Sequence[Chair]) -> list[Chair]:
        """People may have been renamed, or found to be one, while the setup was out of view."""

        def known(records: Records) -> list[Chair]:
            found: dict[object, Chair] = {}
            for seat, chair in enumerate(chairs):
                now = people.get(records, chair.person.id) if chair.person else None
                found.setdefault(
                    now.id if now else seat, chair._replace(sitter=now or chair.sitter)
                )
            return list(found.values())

        return self._recording.read(known, list(chairs))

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
        if plan.carries_on and (self.has_evening or self._is_recent):
            return Game.new(setup, self._earlier)._replace(series=self.evening.series.id)
        return Game.new(setup)._replace(series=new_id())

    def book(self, game: Game, plan: Plan) -> None:
        """Once the game is on the table. A StorageError is the caller's to explain."""
        edit = self._recording.edit
        name_guest = partial(series.name_guest, series_id=self.evening.series.id)
        unpaid = self.unpaid(plan) if plan.carries_debts else None
        if plan.carries_on or unpaid is self.evening:
            for chair in plan.chairs:
                if chair.was_guest and chair.person:
                    edit(partial(name_guest, guest_id=chair.was_guest, person_id=chair.person.id))
        if unpaid:
            edit(partial(series.carry, from_id=unpaid.series.id, to_id=game.series))

    @property
    def _is_recent(self) -> bool:
        times = [game.time for game in (*self.evening.games, *self.evening.abandoned)]
        return not times or time.time() - max(times) < _BREAK_SECONDS

    def _chairs(self, setup: Setup) -> tuple[Chair, ...]:
        players = setup.players
        found = self._recording.read(lambda records: people.identify(records, players), None)
        has_played = self.has_evening and self._is_recent
        accounts = {each.person.id for each in self.evening.people if has_played or each.owed}

        def chair(seat: int, player: Player) -> Chair:
            if player.bot:
                return Chair(player) if has_played else bot_chair(player)
            someone = found[seat] if found else None
            someone = someone or Person.guest(seat)
            if not found and player.name:
                someone = someone._replace(id=player.person or new_id(), name=player.name)
            return Chair(someone, is_spare=someone.is_guest and someone.id not in accounts)

        return tuple(
            chair(seat, player)._replace(head_start=player.head_start)
            for seat, player in enumerate(players)
        )
