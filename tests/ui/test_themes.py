"""The themes, and colours that everyone can read."""

from itertools import combinations
from math import dist

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from khuligan_gui.core.evening import Tally
from khuligan_gui.ui import theme
from tests.games import game_of


def lightness(widget, x, y):
    return widget.grab().toImage().pixelColor(x, y).lightness()


def test_when_the_system_turns_dark_in_mid_game_nothing_stays_light(launch):
    play = launch(game_of("throw 4 4 1 2 6")._replace(earlier=(Tally("Аня", 1),)))
    play.window.theming.follow_system(Qt.ColorScheme.Light)
    evening = play.menu("evening")
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    play.activate()
    for part in (play.board.view, play.board.sheet, play.board.side.log, evening):
        assert lightness(part, 0, 0) < 80, part
    for widget in (play.board.banner.line, evening.note, evening.settle.parent()):
        image = widget.grab().toImage()
        shades = {
            image.pixelColor(x, y).lightness()
            for x in range(image.width())
            for y in range(image.height())
        }
        assert min(shades) < 60
        assert max(shades) > 180


def test_a_chosen_theme_does_not_follow_the_system_and_is_remembered(launch):
    play = launch()
    play.menu("theme_dark")
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    assert theme.is_dark()
    play.menu("theme_light")
    play.quit()
    assert launch().window.menus.actions["theme_light"].isChecked()
    assert not theme.is_dark()


def linear(colour):
    channels = (colour.redF(), colour.greenF(), colour.blueF())
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def weighed(weights, values):
    return sum(weight * value for weight, value in zip(weights, values, strict=True))


def contrast(*pair):
    dark, light = sorted(weighed((0.2126, 0.7152, 0.0722), linear(colour)) for colour in pair)
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", ["light", "dark"])
def test_all_text_has_enough_contrast(launch, name):
    launch(theme=name)
    c = theme.colours()
    pairs = [(ink, ground) for ink in (c.text, c.muted) for ground in (c.window, c.card, c.button)]
    pairs += [(c.on_accent, c.accent), (c.text, c.warning)]
    for seat in range(len(theme.DARK_SEATS)):
        grounds = (c.window, c.card, c.button, theme.column_tint(seat))
        pairs += [(theme.seat_colour(seat), ground) for ground in grounds]
        pairs.append((c.text, theme.column_tint(seat)))
    assert [(a.name(), b.name()) for a, b in pairs if contrast(a, b) < 4.5] == []


# Machado, Oliveira and Fernandes (2009): full protanopia, deuteranopia and tritanopia.
SIGHTS = [
    ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
    ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
]
XYZ = ((0.434, 0.376, 0.190), (0.2126, 0.7152, 0.0722), (0.018, 0.109, 0.873))


def seen(colour, sight):
    """In CIELAB, where a distance of 2 is just noticeable."""
    light = [min(1, max(0, weighed(row, linear(colour)))) for row in sight]
    x, y, z = (
        v ** (1 / 3) if (v := weighed(row, light)) > 0.008856 else 7.787 * v + 16 / 116
        for row in XYZ
    )
    return (116 * y - 16, 500 * (x - y), 200 * (y - z))


@pytest.mark.parametrize("seats", [theme.DARK_SEATS, theme.LIGHT_SEATS])
def test_the_colour_blind_can_tell_the_players_apart(seats):
    gaps = (
        dist(seen(a, sight), seen(b, sight)) for sight in SIGHTS for a, b in combinations(seats, 2)
    )
    assert min(gaps) > 15
