"""Records with something of every kind in them, made without a window."""

from datetime import date, datetime

from khuligan_gui.core.game import new_id
from khuligan_gui.core.lessons import LESSONS
from khuligan_gui.core.moves import Throw
from khuligan_gui.core.players import Player
from khuligan_gui.core.puzzles import Attempt, Difficulty
from khuligan_gui.core.question import Subject
from khuligan_gui.core.retries import Try
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.core.tournament import course
from khuligan_gui.core.tournament.state import Spot, Terms
from khuligan_gui.core.yard import LADDER
from khuligan_gui.storage import daily, learning, people, series, tournaments, yard
from tests.support.alone import dealt_game, match_of
from tests.support.games import changing_game, random_game
from tests.support.tournaments import typed

FIRST_OPPONENT = next(iter(LADDER))


def fill(records, surname="", games=3):
    """A settled evening, a tournament in its second round, and one person's progress."""
    names = [f"{name} {surname}".strip() for name in ("Аня", "Boris", "Вера", "Gleb", "Dina", "Ed")]
    everyone = people.identify(records, list(map(Player, names)))
    evening, pot = new_id(), Stakes(Payout.POT, 10)
    for seed in range(games):
        game = random_game(seed, names[:3], stakes=pot)
        if seed % 2:
            game = changing_game(seed, 2, 1, stakes=pot, real_dice=True)
        records.finish(game._replace(series=evening, played="2026-03-01T20:00:00+03:00"))
    series.settle(records, evening)
    tournaments.add(records, _under_way(everyone))
    _give_progress(records, everyone[0])


def _under_way(entrants):
    begun = course.begun(entrants, Terms("Кубок", rounds=2), 1_700_000_000)
    tournament = course.with_game_begun(course.with_next_round(typed(begun)), spot := Spot(1, 0))
    game = course.game_at(tournament, spot)
    return course.with_game(tournament, game.play(Throw((6, 5, 4, 2, 2))))


def _give_progress(records, person):
    yard.begin_match(records, match_of(person, FIRST_OPPONENT, 0, 0))
    played = dealt_game(person, "2026-03-01")
    daily.put_try(records, daily.Try(played, datetime.fromisoformat("2026-03-01T09:00:00+03:00")))
    learning.note_lesson(records, person.id, Subject.SECTORS)
    learning.note_attempt(records, person.id, 0, Attempt(Subject.KEEPING, Difficulty.EASY, True, 1))
    learning.note_try(records, person.id, LESSONS[Subject.SCORE][0], Try(date(2026, 3, 1), False))
