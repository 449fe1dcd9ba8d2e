"""The front door."""

from itertools import combinations

import pytest

from tests.support.games import game_with_totals


@pytest.mark.parametrize("zoom", [100, 200])
@pytest.mark.parametrize("size", [(800, 560), (1280, 800)])
def test_at_the_first_launch_nothing_covers_a_die_or_a_door(launch, size, zoom):
    first = launch(zoom=zoom)
    first.window.resize(*size)
    first.activate()
    home = first.screen
    parts = (home.invitation, home.go_on, *home.doors.values(), *home.links.values())
    areas = [
        part.rect().translated(part.mapTo(home, part.rect().topLeft()))
        for part in (*parts, *home.tray.die_buttons)
    ]
    assert home.invitation.isVisible()
    assert all(home.rect().contains(area) for area in areas)
    assert not any(a.intersects(b) for a, b in combinations(areas, 2))


def test_a_finished_game_is_not_offered_as_one_to_continue(launch):
    assert launch(game_with_totals([1, 2])).menu("home").go_on.title == "Back to the table"
