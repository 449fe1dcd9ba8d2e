"""The colours of panels, buttons and paper. They go with the table that is in use."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from khuligan_gui.scene.portraits.colours import person_colour, person_ink
from khuligan_gui.scene.skin import TableStyle


class Colours(NamedTuple):
    # `text`, `muted`, `gold`, `hint` and `alarm` can be read on the table, a card or a button.
    card: QColor
    button: QColor
    field: QColor
    line: QColor
    text: QColor
    muted: QColor
    gold: QColor
    hint: QColor
    alarm: QColor
    # The face of the thing to press now.
    accent: QColor
    on_accent: QColor
    # The scoresheet: its band, its printed lines, and what is written on it.
    paper: QColor
    band: QColor
    printed: QColor
    ink: QColor


def _colours(names: str) -> Colours:
    return Colours(*(QColor(f"#{name}") for name in names.split()))


LAMPLIGHT = _colours(
    "1e1713 352a22 120d0a 57473a fbf1dc d6c7ad ffcf6b 8be9f5 ffb4a2 f7b73c 2e1d04 "
    "f6eed9 6e1d1c 5b5244 1f2f6b"
)
DAYLIGHT = _colours(
    "fbf6ea e9dec6 ffffff b9a888 241a10 43362a 573200 00444f 7a1408 f7b73c 2e1d04 "
    "fffdf6 1f5c58 564f44 1f2f6b"
)
CONTRAST = _colours(
    "000000 1c1c1c 000000 ffffff ffffff e8e8e8 ffe14d 6ff3ff ffb0a0 ffe14d 000000 "
    "ffffff 000000 000000 000000"
)

_colours_in_use = LAMPLIGHT


def colours() -> Colours:
    return _colours_in_use


def colours_for(table: TableStyle) -> Colours:
    return CONTRAST if table.key == "contrast" else DAYLIGHT if table.is_light else LAMPLIGHT


def use_colours(chosen: Colours) -> None:
    """Qt's own menus, tips and file dialog take theirs from the palette."""
    global _colours_in_use
    _colours_in_use = chosen
    QApplication.setPalette(_palette(chosen))


def is_light() -> bool:
    return _colours_in_use is DAYLIGHT


def person_text(colour: int) -> QColor:
    """A person's colour, as text or a line on a card."""
    return person_ink(colour) if is_light() else person_colour(colour)


def mixed(base: QColor, other: QColor, share: float) -> QColor:
    pairs = ((base.red(), other.red()), (base.green(), other.green()), (base.blue(), other.blue()))
    return QColor(*(round(a + (b - a) * share) for a, b in pairs))


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(c.button, c.card)
    texts = (role.WindowText, role.Text, role.ButtonText)
    for colour, roles in (
        (c.text, (*texts, role.ToolTipText, role.BrightText)),
        (c.card, (role.Base, role.AlternateBase, role.ToolTipBase)),
        (mixed(c.field, c.muted, 0.8), (role.PlaceholderText,)),
        (c.accent, (role.Highlight, role.Accent)),
        (c.on_accent, (role.HighlightedText,)),
        (c.hint, (role.Link, role.LinkVisited)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, mixed(c.card, c.muted, 0.6))
    return palette
