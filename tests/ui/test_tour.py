"""Every screen can be reached and painted, one after another in one window."""

from khuligan_gui.ui.shell.navigator import Place
from tests.support.tour import names_in, tour


def test_the_tour_paints_every_place_with_no_error(launch):
    play, visited = launch(lang="ru"), set()
    for _name in tour(play, names_in("ru")):
        play.window.grab()
        visited.add(play.place)
        if play.place is Place.PLAY:
            assert len(play.shown.likenesses) == len(play.game.setup.players)
    assert visited == set(Place)
