"""The way to every screen and every card, in any language, from a data folder made by `furnish`.

A step is a game to put on the table, the key of an action, "key NAME", a button's English title,
or a function of the driver.
"""

from datetime import date
from functools import cache

from khuligan_gui.app import screens
from khuligan_gui.core.game import Game
from khuligan_gui.core.lessons import LESSONS
from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.question import Subject
from khuligan_gui.core.rules import CLASSIC, Rules
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.core.tournament import course
from khuligan_gui.core.tournament.state import Terms
from khuligan_gui.i18n import _
from khuligan_gui.storage import people, tournaments, yard
from khuligan_gui.storage.autosave import Kept
from khuligan_gui.storage.records import Records
from khuligan_gui.ui.shell.navigator import Place
from tests.support import club
from tests.support.alone import dealt_game, match_of
from tests.support.driver import wait_until
from tests.support.games import game_of, random_game
from tests.support.tournaments import played_out

NAMES = ["Аня", "Boris", "Вера", "Gleb", "Dina", "Ed"]
_POT, _TONIGHT = Stakes(Payout.POT, 10), "tonight"


def furnish(home):
    club.fill(records := Records(home))
    for seed, evening in enumerate(("last week", _TONIGHT)):
        game = random_game(seed, NAMES[:4], stakes=_POT, real_dice=True)
        records.finish(game._replace(id=f"game-{seed}", series=evening.replace(" ", "-")))
    everyone = people.everyone(records)
    tournaments.add(records, played_out(course.begun(everyone, Terms(rounds=1), 1_600_000_000)))


def clear(play):
    """Between two scenes in one window."""
    while card := play.dialog:
        card.dismiss()
        wait_until(lambda card=card: play.dialog is not card)
    play.program.preferences.set(tutor=False, graph=False, log=False)
    play.program.navigator.switch(Place.HOME)


def act_out(play, steps):
    for step in steps:
        if isinstance(step, Game):
            play.program.files.start(Kept(step))
        elif callable(step):
            step(play)
        elif step.startswith("key "):
            play.press(step.removeprefix("key "))
        elif step.islower():
            play.menu(step)
        else:
            play.button(_(step)).click()
        play.activate()


@cache
def scenes():
    return _at_the_table() | _round_the_table() | _in_the_book() | _of_tournaments() | _alone()


def _at_the_table():
    def tonight(stop):
        game = random_game(3, NAMES[:4], stop=stop, stakes=_POT)
        return game._replace(series=_TONIGHT)

    thrown, bots = game_of("throw 6 6 6 6 1"), [Player("", Bot.NOVICE), Player("", Bot.REGULAR)]
    house = Rules("seated", True, True, True)
    pad = game_of("score 4 12", scorepad=True)
    between = game_of("score 4 12", NAMES[:4], stakes=_POT, scorepad=True)._replace(series=_TONIGHT)
    return {
        "the opening round": (game_of("throw 1 2 3 4 6", rules=CLASSIC),),
        "declaring": (thrown,),
        "a hint": (thrown, "hint", _await_solver),
        "the tutor": (thrown, "tutor", "key 2", _await_solver),
        "the graph": (random_game(5, NAMES[:2], stop=30), "graph", _await_solver),
        "the log": (random_game(5, NAMES[:3], house, stop=40), "log"),
        "keeping": (game_of("throw 2 3 4 5 5; declare X; keep 2 3 4 5"),),
        "a take-back": (thrown, "undo"),
        "one player": (game_of("throw 5 5 5 5 5; declare 5; throw 5 5 1 2 3", NAMES[:1]),),
        "a crowd": (random_game(2, 16, stop=150),),
        "bots alone": (game_of("", bots), "pause"),
        "real dice": (game_of("throw 4 4 1 2 6; declare 4", real_dice=True), "key 3"),
        "the scorepad": (pad,),
        "writing a score": (pad, "key 5", "key 1"),
        "for chips": (tonight(50),),
        "the ending": (tonight(None),),
        "the table’s menu": (thrown, "key Esc"),
        "an unsaved game": (thrown, "key 6", lambda play: play.program.files.begin(game_of())),
        "the players": (between, "players"),
        "the players at the end": (tonight(None), "players"),
        "a person’s card": (between, "players", "Name and portrait"),
        "reseating": (between, "players", "Someone else sits here"),
        "settling up": (between, "players", "Settle up"),
        "a stand-in": (between, "players", "Have a bot finish"),
        "a latecomer": (between, "players", "Seat a latecomer"),
        "leaving": (between, "players", "Leave the game"),
        "the evening": (between, "evening"),
        "the evening’s games": (between, "evening", "Games"),
        "one person’s debts": (between, "evening", "One person…"),
        "old debts": (between, "evening", "Old debts…"),
        "the next game": (tonight(None), "new"),
    }


def _round_the_table():
    def door(name):
        return lambda play: play.program.navigator.open(Place.SETUP, name)

    def way(name):
        return lambda play: getattr(play.screen.terms, name).click()

    ended = random_game(4, NAMES[:2])
    return {
        "home": (),
        "home, with a game": (game_of("throw 4 4 1 2 6"), "home"),
        **{f"the door to {name}": (door(name),) for name in ("friends", "computer", "scorepad")},
        **{f"the card of {name}": ("new", way(name)) for name in ("stakes", "rules", "presets")},
        "a chair": (door("friends"), lambda play: play.screen.seats.opened.emit(0)),
        "the review": (ended, "review", _await_solver),
        "the analysis": (game_of("throw 4 4 1 2 6"), "analysis", _await_solver),
        "the settings": ("settings",),
        "the rules": ("rules",),
        "about": ("about",),
    }


def _in_the_book():
    def tab(name):
        return lambda play: play.screen.pages.turn_to(getattr(play.screen, name))

    def person(play):
        play.screen.open_person(people.find(play.program.recording.records, NAMES[0]).id)

    def correct(play):
        game = play.program.recording.records.game("game-0")
        play.program.navigator.open(Place.CORRECTION, game)

    tabs = ("people", "games", "evenings", "high_scores", "fairness")
    return {
        **{f"the records’ {name}": ("records", tab(name)) for name in tabs},
        "a person’s page": ("records", person),
        "merging": ("records", person, "Merge with another…"),
        "the season": ("records", lambda play: play.screen.dates.click()),
        "backups": ("records", "Backup and export…"),
        "waiting": ("records", "Backup and export…", "Export as CSV…"),
        "a correction": (correct,),
    }


def _of_tournaments():
    def shelf(play):
        play.program.navigator.open(Place.TOURNAMENTS)

    def hall(number):
        def enter(play):
            found = play.program.tournaments.listed()[number]
            play.program.navigator.open(Place.TOURNAMENT, found.id)

        return enter

    def totals(play):
        play.screen.tables.totals_asked.emit(play.screen.desk.now.awaited[-1])

    return {
        "the tournaments": (shelf,),
        "a new tournament": (lambda play: play.program.navigator.open(Place.NEW_TOURNAMENT),),
        "a round": (hall(0),),
        "its entrants": (hall(0), "Entrants"),
        "its terms": (hall(0), lambda play: play.screen.terms.click()),
        "its papers": (hall(0), "Print…"),
        "typing totals": (hall(0), totals),
        "the big screen": (hall(0), "Big screen"),
        "a tournament’s table": (hall(0), "Continue"),
        "the results": (hall(1),),
        "the winner": (hall(1), "Big screen"),
    }


def _alone():
    def match(*winners):
        def play_it(play):
            program = play.program
            played = match_of(program.lone.person, club.FIRST_OPPONENT, *winners)
            yard.begin_match(program.recording.records, played)
            program.files.start(Kept(played.game))

        return play_it

    def deal(frames):
        def play_it(play):
            person, today = play.program.lone.person, date.today().isoformat()
            play.program.files.start(Kept(dealt_game(person, today, frames)))

        return play_it

    def drill(name, *arguments):
        return lambda play: getattr(screens._school(play.program), name)(*arguments)

    lesson, retry = drill("lesson", Subject.SECTORS), drill("retry", LESSONS[Subject.SECTORS])
    return {
        "the yard": ("yard",),
        "who plays": ("yard", lambda play: play.screen.who.click()),
        "a match": (match(),),
        "a match’s score": (match(0),),
        "the reward": (match(0, 0), "rematch", _await_solver),
        "the daily game": ("daily",),
        "today’s deal": (deal(3),),
        "the comparison": (deal(7), "rematch", _await_solver),
        "learning": ("learn",),
        "the first game": (drill("first_game"),),
        "a lesson": (lesson, _await_solver),
        "a puzzle": (drill("puzzles"), _await_solver),
        "a verdict": (retry, _await_solver, "key 2"),
    }


def _await_solver(play):
    wait_until(lambda: play.program.solving.is_idle, seconds=600)
