"""Matches in the yard, and the stars that they earn."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.recording import Recording
from khuligan_gui.control.solving import Solving
from khuligan_gui.control.worker import Topic
from khuligan_gui.core.counted import continued, goes_on, has_news, uncounted
from khuligan_gui.core.game import Game
from khuligan_gui.core.match import OWN, THEIRS, Match
from khuligan_gui.core.modes import MATCH
from khuligan_gui.core.people import Person
from khuligan_gui.core.yard import LADDER, Climb
from khuligan_gui.storage import yard
from khuligan_gui.wording.yard import opponent

if TYPE_CHECKING:
    from khuligan_gui.solver.grades import Grades


class Yard(QObject):
    """Every game passes `admit` on its way to the table, and every change of it `follow`.

    A match is stored throw by throw, so leaving a lost game only puts it off.
    """

    # A match has been given its accuracy: the Match.
    judged = Signal(object)

    def __init__(self, recording: Recording, solving: Solving) -> None:
        super().__init__()
        self._recording, self._solving = recording, solving
        # The one whose latest game is on the table.
        self.live: Match | None = None
        self._offered: Match | None = None
        # By series, whoever asks the solver about a match.
        self._askers: dict[str, object] = {}

    def climb(self, person_id: str) -> Climb:
        return self._recording.read(lambda records: yard.climb(records, person_id), Climb())

    def most_stars(self) -> int:
        """Of any one person: what they have unlocked is everyone's."""
        return self._recording.read(yard.most_stars, 0)

    def match(self, person_id: str, character: str) -> Match | None:
        """The latest, over or not."""
        return self._recording.read(lambda r: yard.match(r, person_id, character), None)

    def game_against(self, person: Person, character: str) -> Game:
        """The game to play now: of the match that is under way, or of a new one."""
        match = self.match(person.id, character)
        if match and not match.is_over:
            return self.next_game(match)
        new = Match.new(person.seated(), opponent(character), self.climb(person.id).star_count)
        self._recording.read(lambda records: yard.begin_match(records, new), None)
        self._offered = new
        return new.game

    def next_game(self, match: Match) -> Game:
        if match.game.position.finished:
            self._store(match := match.with_next_game())
        self._offered = match
        return match.game

    def admit(self, game: Game) -> Game:
        """A copy of a match's latest game goes on from where that stands; any other unfinished
        game that calls itself a match's is an ordinary one."""
        offered, self._offered, self.live = self._offered, None, None
        if game.setup.kind != MATCH:
            return game
        # One that was just offered is played even if the records could not store it.
        match = offered if offered and offered.game.id == game.id else self._match_of(game)
        if match and (goes_on(match.game, game) or not _is_either_over(match.game, game)):
            self.live = match
            return continued(match.game, game)
        return game if game.position.finished else uncounted(game)

    def follow(self, game: Game) -> None:
        match = self.live
        if not (match and game.id == match.game.id and has_news(match.game, game)):
            return
        stored = self.match(match.person_id, match.character)
        if stored and stored.game.series == game.series and not goes_on(stored.game, game):
            # Another window has taken the match further.
            self.live = None
        else:
            self.live = match.with_game(game)
            self._store(self.live)
            self._judge(self.live)

    def judge_waiting(self, person_id: str) -> None:
        """Matches whose judging was cut short, as by a kill."""
        for character in LADDER:
            if match := self.match(person_id, character):
                self._judge(match)

    def _match_of(self, game: Game) -> Match | None:
        players = self._recording.current(game).setup.players
        if len(players) != 2:
            return None
        match = self.match(players[OWN].person, players[THEIRS].character)
        return match if match and match.game.id == game.id else None

    def _store(self, match: Match) -> None:
        self._recording.read(lambda records: yard.put_match(records, match), None)

    def _judge(self, match: Match, accuracies: tuple[int, ...] = ()) -> None:
        if not match.is_over or match.is_judged:
            return
        if len(accuracies) < len(match.games):
            asker = self._askers.setdefault(match.game.series, object())
            history, hear = (
                match.games[len(accuracies)].history,
                partial(self._hear, match, accuracies),
            )
            self._solving.ask(asker, Topic.GRADES, history, hear)
            return
        judged = match._replace(accuracy=sum(accuracies) // len(accuracies))
        latest = self.match(match.person_id, match.character)
        if latest and latest.game.history != match.game.history:
            # Another match has begun meanwhile, and must stay the latest.
            self._recording.read(lambda records: yard.give_stars(records, judged), None)
        else:
            self._store(judged)
        if self.live and self.live.game.history == match.game.history:
            self.live = judged
        self.judged.emit(judged)

    def _hear(self, match: Match, accuracies: tuple[int, ...], grades: "Grades | None") -> None:
        if grades:
            self._judge(match, (*accuracies, grades.accuracies[OWN] or 0))


def _is_either_over(*games: Game) -> bool:
    return any(game.position.finished for game in games)
