"""Pictures of every screen, to look over: python -m tests.gallery FOLDER [WIDTHxHEIGHT [TABLE…]]

It takes each in both languages. QT_SCALE_FACTOR=2 gives them at 200%.
"""

import os
import sys
import tempfile
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from PySide6.QtTest import QTest

from tests.support.tour import NAMES, names_in, tour
from tests.trials.offstage import launcher


@contextmanager
def studio():
    """Gives a function that opens a window of any size, on a new data folder."""

    def window(language, size, **settings):
        launch.home = Path(tempfile.mkdtemp(dir=temporary))
        play = launch(lang=language, **{"speed": "off"} | settings)
        play.window.resize(*size)
        return play

    with tempfile.TemporaryDirectory() as temporary:
        # The offscreen platform's own screen is too small.
        screen = Path(temporary, "screen.json")
        screen.write_text('{"screens": [{"name": "4K", "width": 3840, "height": 2160}]}')
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={screen}"
        with launcher(Path(temporary, "home")) as launch:
            yield window


def pictures(play, language):
    for name in tour(play, names_in(language)):
        QTest.qWait(300)
        if name:
            yield name, play.window.grab()
    play.kill()


def main(folder, size="800x560", *tables):
    (folder := Path(folder).absolute()).mkdir(parents=True, exist_ok=True)
    with studio() as window:
        for language, table in product(NAMES, tables or ["tavern"]):
            play = window(language, map(int, size.split("x")), tabletop=table)
            for name, picture in pictures(play, language):
                picture.save(str(folder / f"{name}-{language}-{table}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
