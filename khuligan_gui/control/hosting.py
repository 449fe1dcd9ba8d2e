"""What the host does for people who come and go while a game is on."""

from khuligan_gui.control.controller import Controller
from khuligan_gui.control.play import Play
from khuligan_gui.control.recording import Recording
from khuligan_gui.core.game import Game, new_id
from khuligan_gui.core.moves import Leave
from khuligan_gui.core.people import Person
from khuligan_gui.core.players import MAX_PLAYERS, Bot, Player, distinct_names
from khuligan_gui.core.series import Debt
from khuligan_gui.i18n import _
from khuligan_gui.storage import people, series


class Hosting:
    """Whatever changes the records raises StorageError, which is the caller's to explain."""

    def __init__(self, controller: Controller, play: Play, recording: Recording) -> None:
        self._controller, self._play, self.recording = controller, play, recording
        self.shown = controller.shown

    @property
    def game(self) -> Game:
        return self._controller.game

    @property
    def is_open(self) -> bool:
        """A match, a tournament's table and a deal are played by those who began them."""
        return not (self.game.setup.kind or self.game.setup.deal)

    @property
    def seated(self) -> list[str]:
        """The ids of the people in the game, leavers too."""
        players = self.game.setup.players[: self.game.position.seats]
        return [player.person for player in players if player.person]

    @property
    def why_not_join(self) -> str:
        position = self.game.position
        if position.in_opening:
            return _("after the opening round")
        if position.seats == MAX_PLAYERS:
            return _("the table is full")
        if position.frame.throws:
            return _("only between frames: finish this one first")
        return ""

    def may_leave(self, seat: int) -> bool:
        position = self.game.position
        return not position.in_opening and seat in position.at_table and len(position.at_table) > 1

    def person(self, seat: int) -> Person | None:
        person_id = self.game.setup.players[seat].person
        return self.recording.read(lambda r: people.get(r, person_id), None) if person_id else None

    def change(self, seat: int, now: Person) -> None:
        """A guest who is given a name has been that person all evening."""
        if (was := self.person(seat)) is None or was == now:
            return
        if not was.is_guest:
            self.recording.edit(lambda records: people.update(records, now))
            return
        named, evening = person_called(now, self.seated, self.recording), self.game.series
        self.recording.edit(lambda records: series.name_guest(records, evening, was.id, named.id))
        self.reseat(seat, named)

    def reseat(self, seat: int, someone: Person) -> None:
        """The seat's scores become theirs."""
        player = self.game.setup.players[seat]._replace(name=someone.name, person=someone.id)
        self._controller.reseat(seat, player)

    def stand_in(self, seat: int, bot: Bot | None) -> None:
        """None hands the seat back. A bot's help counts as a hint, so it sets no clean record."""
        if bot:
            self._controller.count_hint()
        self._controller.reseat(seat, self.game.setup.players[seat]._replace(stand_in=bot))

    def join(self, player: Player) -> None:
        if self.why_not_join:
            return
        if player.bot:
            player = player._replace(name=distinct_names([*self.game.people, player.name])[-1])
        self._controller.seat_latecomer(player)

    def leave(self, seat: int) -> None:
        self.shown.catch_up()
        self._play.act(Leave(seat))

    def debts(self, seat: int) -> tuple[Debt, ...]:
        """What settles this person for the evening's finished games."""
        person_id, evening = self.game.setup.players[seat].person, self.game.series
        return self.recording.read(lambda r: series.evening(r, evening).transfers_of(person_id), ())

    def settle(self, seat: int) -> None:
        person_id, evening = self.game.setup.players[seat].person, self.game.series
        self.recording.edit(lambda records: series.settle(records, evening, person_id))

    def rematch_from(self, seat: int) -> Game:
        rematch = self.game.rematch()
        setup = rematch.setup.started_by(self.game.position.at_table.index(seat))
        return Game.new(setup, rematch.earlier)._replace(series=rematch.series)


def person_called(guest: Person, seated: list[str], recording: Recording) -> Person:
    """For a guest with a name filled in: the regular who has it, or else someone new."""
    known = recording.read(lambda records: people.find(records, guest.name), None)
    if known and not known.is_guest and known.id not in seated:
        return known
    return recording.edit(lambda records: people.update(records, guest._replace(id=new_id())))
