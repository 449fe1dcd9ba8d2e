"""The daily game's one counted try."""

from datetime import date, datetime

from khuligan_gui.control.recording import Recording
from khuligan_gui.core.counted import continued, goes_on, has_news, uncounted
from khuligan_gui.core.daily import Day, day_of
from khuligan_gui.core.game import Game
from khuligan_gui.core.modes import DAILY
from khuligan_gui.storage import daily
from khuligan_gui.storage.daily import Try


class Daily:
    """Every game passes `admit` on its way to the table, and every change of it `follow`."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        # The try on the table as it was last stored, and the moment of its first throw.
        self._kept: Game | None = None
        self._begun: datetime | None = None

    @staticmethod
    def now() -> datetime:
        return datetime.now().astimezone()

    def days(self, person_id: str) -> dict[date, Day]:
        return self._recording.read(lambda records: daily.days(records, person_id), {})

    def counted_try(self, person_id: str, day: date) -> Game | None:
        found = self._find(person_id, day)
        return self._recording.current(found.game) if found else None

    def admit(self, game: Game) -> Game:
        """A first start of a day's deal becomes its counted try, and any later start goes on with
        that try until it is over. A day that has passed unplayed is only practice."""
        self._kept = self._begun = None
        day, player = day_of(game.setup.deal), game.setup.players[0]
        if day is None or player.bot:
            return _as_practice(game)
        person_id = self._recording.current(game).setup.players[0].person
        found = self._find(person_id, day)
        if found and game.position.finished and not goes_on(found.game, game):
            return game
        if found and (game.position.finished or not found.game.position.finished):
            self._kept, self._begun = found
            return continued(found.game, game)
        if found and found.game.id == game.id:
            return uncounted(game)
        if game.position.finished or day < self.now().date() or day in self.days(person_id):
            return _as_practice(game)
        game = game._replace(setup=game.setup._replace(kind=DAILY))
        game = game.with_player(0, player._replace(stand_in=None))
        self._kept = game.at(0)._replace(hints=game.hints)
        return game

    def follow(self, game: Game) -> None:
        if not (self._kept and game.id == self._kept.id and has_news(self._kept, game)):
            return
        stored = self._recording.read(lambda records: daily.stored_copy(records, game), None)
        if stored and not goes_on(stored, game):
            # Another window has taken the try further.
            self._kept = None
        else:
            self._kept, self._begun = game, self._begun or self.now()
            played = Try(game, self._begun)
            self._recording.read(lambda records: daily.put_try(records, played), None)

    def is_counting(self, game: Game) -> bool:
        return self._kept is not None and self._kept.id == game.id

    def _find(self, person_id: str, day: date) -> Try | None:
        return self._recording.read(lambda r: daily.counted_try(r, person_id, day), None)


def _as_practice(game: Game) -> Game:
    return uncounted(game) if game.setup.kind == DAILY and not game.position.finished else game
