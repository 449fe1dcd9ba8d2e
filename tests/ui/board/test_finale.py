"""The podium, and the list beside it."""

from itertools import combinations

import pytest

from khuligan_gui.core.standings import standings
from khuligan_gui.storage.records import Records
from khuligan_gui.ui.widgets.measures import em
from tests.support.games import game_of, game_with_totals, random_game


def ended(launch, game):
    """By its last throw, so that the game enters the records."""
    play = launch(game.at(game.history.cursor - 1), speed="off")
    play.throw(" ".join(map(str, game.history.moves[-1].dice)))
    return play


@pytest.mark.parametrize("size", [(800, 560), (1280, 800)])
@pytest.mark.parametrize("seats", [2, 5, 6, 16])
def test_everyone_has_a_place_and_nothing_covers_another(launch, seats, size):
    play = launch(game := random_game(seats, seats))
    play.window.resize(*size)
    play.activate()
    ranked = standings(game.position)
    assert play.final_places == [[str(p), game.name(s), str(total)] for p, s, total in ranked]
    finale = play.board.ending.finale
    parts = [part for part in (*finale.podium.steps, finale.table) if part.isVisible()]
    areas = [part.rect().translated(part.mapTo(finale, part.rect().topLeft())) for part in parts]
    assert all(finale.rect().contains(area) for area in areas)
    assert not any(a.intersects(b) for a, b in combinations(areas, 2))


def test_all_sixteen_are_in_view_and_easily_read_in_the_usual_window(launch):
    play = launch(random_game(1, 16))
    play.window.resize(1280, 800)
    play.activate()
    table = play.board.ending.finale.table
    assert table.verticalScrollBar().maximum() == 0
    assert em(table, table.scale) >= 15


def test_a_lone_player_stands_beside_their_best_and_their_average(launch, home):
    for total in (4, 0):
        Records(home).finish(game_with_totals([total]))
    play = ended(launch, game_with_totals([3]))
    assert play.final_places == [
        ["1", "Previous best", "4"],
        ["2", "This game", "3"],
        ["3", "Average", "2"],
    ]
    assert play.board.ending.finale.margin.text() == "The best frame: 3 points in sector 1."


@pytest.mark.parametrize("total", [1, 2])
def test_a_lone_game_is_cheered_only_from_the_average_up(launch, home, total):
    Records(home).finish(game_with_totals([2]))
    play = ended(launch, game_with_totals([total]))
    assert (play.shown.position.finished, play.board.ending.is_lost) == (True, total < 2)


def test_a_step_of_the_podium_answers_as_that_players_plaque_does(launch):
    play, picked = launch(game_with_totals([1, 3, 2])), []
    play.board.plaques.picked.connect(picked.append)
    play.click(play.board.ending.finale.podium.steps[1])
    assert picked == [2]


def test_on_the_scorepad_the_podium_takes_the_logs_place_until_the_next_game(launch):
    moves = [f"score {sector} 0" for sector in "123456X" for _seat in "AB"]
    play = launch(game_of(moves, scorepad=True))
    assert not play.screen.side.panel.isVisible()
    play.press("Return")
    assert play.screen.side.panel.isVisible()
