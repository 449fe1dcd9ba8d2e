"""A tour of every screen, each with something real on it."""

from khuligan_gui.core.cup import Cup
from khuligan_gui.core.moves import ThrowAll
from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.question import Subject
from khuligan_gui.core.rules import CLASSIC
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.core.tournament import course
from khuligan_gui.core.tournament.state import Terms
from khuligan_gui.solver.bots import choose
from khuligan_gui.storage import people
from khuligan_gui.storage.autosave import Kept
from khuligan_gui.ui.shell.navigator import Place
from khuligan_gui.wording.yard import opponent
from tests.support.driver import wait_until
from tests.support.games import game_of
from tests.support.tournaments import typed

NAMES = {
    "en": "Anya, Boris, Aunt Vera, Grigory, Dasha, Alexander, Zhanna, Uncle Misha, Uncle Grisha, "
    "Konstantin, Lena, Mary-Louise Fairweather, Oleg, Pavel, Christopher, Tanya",
    "ru": "Аня, Борис, Тётя Вера, Григорий, Даша, Александр, Жанна, Дядя Миша, Дядя Гриша, "
    "Константин, Лена, Екатерина Андреевна, Олег, Павел, Святослав, Таня",
}
POT = Stakes(Payout.POT, 10)


def names_in(language):
    return NAMES[language].split(", ")


def played(seed, players, until=lambda _position: False, **setup):
    """As the Novice would play it, to the end or until the position is the one wanted."""
    game, cup = game_of("", players, CLASSIC, **setup), Cup(seed)
    while not (position := game.position).finished and not until(position):
        is_choosing = position.choices and not position.frame.keep_stated
        choice = choose(Bot.NOVICE, position) if is_choosing else ThrowAll()
        game = game.play(cup.throw(position.dice_to_throw) if choice == ThrowAll() else choice)
    return game


def to_declare(position):
    return position.round == 4 and position.seat == 0 and position.declarable


def sit(play, game):
    play.program.files.start(Kept(game))


def tour(play, names):
    """Sets each screen up, and gives its name once the solver has nothing more to add to it."""
    for part in (_arriving, _at_the_table, _hosting, _tournament, _alone, _learning, _the_rest):
        for name in part(play, names):
            wait_until(lambda: play.program.solving.is_idle)
            yield name
        play.menu("home")


def _arriving(play, _names):
    yield "first-launch"


def _at_the_table(play, names):
    three = [*names[:2], opponent("granny")]
    sit(play, played(5, three, to_declare))
    yield "declaring"
    play.press("H")
    yield "hint"
    sit(play, game_of("throw 6 6 6 6 1", names[:2]))
    play.menu("tutor")
    play.press("2")
    yield "tutor"
    play.press("Esc", "Ctrl+Z")
    yield "question"
    play.press("Esc")
    play.menu("tutor")
    sit(play, game_of("throw 5 5 5 5 5; declare 5; throw 5 5 1 2 3", names[:1]))
    yield "one-player"
    sit(play, game_of("throw 2 3 4 5 5; declare X; keep 2 3 4 5", names[:2]))
    yield "hooligan"
    sit(play, played(3, names[:5], to_declare, stakes=POT))
    yield "five-players"
    play.menu("players")
    yield "players"
    play.press("Esc")
    sit(play, played(2, names, to_declare))
    yield "sixteen-players"


def _hosting(play, names):
    sit(play, game_of("throw 4 4 1 2 6; declare 4", names[:2], real_dice=True))
    play.press("3")
    yield "real-dice"
    written = "score 4 12; score 6 18; score X 20; score 1 2; score 5 10; score 3 9; score 2 4"
    sit(play, game_of(written, names[:5], scorepad=True))
    play.press("4")
    yield "scorepad"
    sit(play, earlier := played(8, names[:4], stakes=POT, real_dice=True))
    for seed in (13, 11, 10):
        game = played(seed, names[:4], stakes=POT)
        sit(play, game._replace(series=play.game.series))
    yield "finale"
    play.menu("evening")
    yield "evening"
    play.program.navigator.open(Place.CORRECTION, earlier)
    yield "correction"
    play.menu("home")
    play.menu("new")
    yield "setup"
    play.menu("records")
    yield "records"
    sit(play, played(4, names[:2]))
    play.menu("review")
    yield None
    play.press("PgDown")
    yield "review"


def _tournament(play, names):
    program = play.program
    program.navigator.open(Place.NEW_TOURNAMENT)
    yield "new-tournament"
    come = people.identify(program.recording.records, [Player(name) for name in names[:13]])
    totals = [45 + 17 * number % 44 for number in range(len(come))]
    begun = program.tournaments.begin(come, Terms())
    now = program.tournaments.change(begun.id, lambda t: course.with_next_round(typed(t, totals)))
    program.navigator.switch(Place.TOURNAMENTS)
    yield "tournaments"
    program.navigator.open(Place.TOURNAMENT, now.id)
    yield "tournament"
    program.navigator.open(Place.BIG_SCREEN, now)
    yield "big-screen"


def _alone(play, _names):
    yield "home"
    play.menu("yard")
    yield "yard"
    play.menu("daily")
    yield "daily"


def _learning(play, _names):
    learn = play.menu("learn")
    yield "learn"
    play.click(learn.lessons[Subject.SCORE])
    yield "lesson"
    play.menu("home")
    sit(play, game_of("throw 6 4 4 1 1"))
    play.menu("analysis")
    yield "analysis"


def _the_rest(play, _names):
    for key in ("settings", "rules", "about"):
        play.menu(key)
        yield key
