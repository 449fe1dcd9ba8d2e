"""Pictures of every screen, to look over: python -m tests.gallery FOLDER [WIDTHxHEIGHT]

It takes each in both languages and both themes. QT_SCALE_FACTOR=2 gives them at 200%.
The pictures in docs/pictures come from here, at 1180x760.
"""

import os
import sys
import tempfile
from itertools import product
from pathlib import Path

from PySide6.QtTest import QTest

from khuligan_gui.core.cup import Cup
from khuligan_gui.core.moves import ThrowAll
from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.rules import CLASSIC
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.solver.bots import choose
from khuligan_gui.storage.autosave import Kept
from tests.games import game_of
from tests.trials.offstage import launcher

NAMES = {
    "en": "Anya Boris Vera Grigory Dasha Evgeny Zhanna Zakhar Ira Konstantin Lena Misha",
    "ru": "Аня Борис Вера Григорий Даша Евгений Жанна Захар Ира Константин Лена Миша",
}


def played(seed, players, until=lambda _position: False, **setup):
    game, cup = game_of("", players, CLASSIC, **setup), Cup(seed)
    while not (position := game.position).finished and not until(position):
        is_choosing = position.choices and not position.frame.keep_stated
        choice = choose(Bot.NOVICE, position) if is_choosing else ThrowAll()
        game = game.play(cup.throw(position.dice_to_throw) if choice == ThrowAll() else choice)
    return game


def screens(play, names):
    """Sets each screen up, and gives its name."""

    def start(game):
        play.sitting.keeper.start(Kept(game))

    def to_declare(position):
        return position.round == 4 and position.seat == 0 and position.declarable

    three = [*names[:2], Player("Robot", Bot.MASTER)]
    yield "first-launch"
    start(
        played(
            5,
            three,
            lambda p: p.round == 4 and p.seat == 0 and p.frame.hits and p.frame.throws == 2,
        )
    )
    play.menu("graph")
    yield "play"
    play.menu("graph")
    start(played(5, three, to_declare))
    play.press("H")
    yield "hint"
    start(game_of("throw 6 6 6 6 1", names[:2]))
    play.menu("tutor")
    play.press("2")
    yield "tutor"
    play.press("Esc", "Ctrl+Z")
    yield "question"
    play.press("Esc")
    play.menu("tutor")
    start(game_of("throw 5 5 5 5 5; declare 5; throw 5 5 1 2 3", names[:1]))
    yield "one-player"
    start(game_of("throw 4 4 1 2 6; declare 4", names[:2], real_dice=True))
    play.press("3")
    yield "real-dice"
    start(played(2, names, to_declare))
    yield "twelve"
    start(
        played(
            2, [f"{names[n % 12]} {n + 1}" for n in range(200)], lambda p: p.frames_played == 290
        )
    )
    yield "crowd"
    pot = Stakes(Payout.POT, 10)
    start(
        played(7, names[:4], stakes=pot)._replace(earlier=played(8, names[:3], stakes=pot).evening)
    )
    yield "ending"
    play.click(play.menu("evening").settle)
    yield "evening"
    play.press("Esc")
    play.menu("new").house_rules.click()
    yield "new-game"
    play.press("Esc")
    start(played(4, names[:2]))
    review = play.menu("review")
    yield None
    play.click_row(review.moments, 2)
    yield "review"
    play.press("Esc")
    records = play.menu("records")
    for tab in range(records.tabs.count()):
        records.tabs.setCurrentIndex(tab)
        yield f"records-{tab + 1}"
    play.press("Esc")
    play.menu("about")
    yield "about"
    play.press("Esc", "F1")
    yield "rules"


def take(launch, folder, size, language, theme):
    from tests.driver import wait_until

    launch.home = launch.home.with_name(language + theme)
    play = launch(lang=language, theme=theme)
    play.window.setFixedSize(*map(int, size.split("x")))
    for name in screens(play, NAMES[language].split()):
        wait_until(lambda: launch.solving.is_idle)
        QTest.qWait(50)
        top = play.dialog or play.window.commands.rules_page or play.window
        if name:
            top.grab().save(str(folder / f"{name}-{language}-{theme}.png"))
    play.kill()


def main(folder, size="800x560"):
    (folder := Path(folder).absolute()).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        # The offscreen platform's own screen is too small for the dialogs.
        screen = Path(temporary, "screen.json")
        screen.write_text('{"screens": [{"name": "4K", "width": 3840, "height": 2160}]}')
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={screen}"
        with launcher(Path(temporary, "home")) as launch:
            for look in product(NAMES, ("dark", "light")):
                take(launch, folder, size, *look)


if __name__ == "__main__":
    main(*sys.argv[1:])
