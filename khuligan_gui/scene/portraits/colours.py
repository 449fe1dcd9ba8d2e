"""The people's colours, in an order that keeps the first few furthest apart."""

from PySide6.QtGui import QColor

from khuligan_gui.i18n import pgettext

# Bright, for a dark ground; and the ink of the same hue, for paper.
_COLOURS = (
    ("#f2a33c", "#9a4c00"),
    ("#58a4ea", "#145c9e"),
    ("#e571a8", "#a91f5b"),
    ("#69d3a8", "#004c3a"),
    ("#f2705a", "#901818"),
    ("#d9ccff", "#5b3cc4"),
    ("#c4f0a0", "#2f660f"),
    ("#f5e663", "#655a00"),
    ("#a6f0f0", "#09636b"),
    ("#2fb0b8", "#0b5560"),
    ("#b99a74", "#6b4f2c"),
    ("#ffd0b0", "#934215"),
    ("#9bbd3c", "#496010"),
    ("#f59cf0", "#94208d"),
    ("#aab4c0", "#4a5666"),
    ("#ad85f5", "#722bb8"),
)
COLOURS = len(_COLOURS)


def person_colour(index: int) -> QColor:
    return QColor(_COLOURS[index % COLOURS][0])


def person_ink(index: int) -> QColor:
    return QColor(_COLOURS[index % COLOURS][1])


def colour_name(index: int) -> str:
    return (
        pgettext("colour", "Amber"),
        pgettext("colour", "Blue"),
        pgettext("colour", "Pink"),
        pgettext("colour", "Mint"),
        pgettext("colour", "Coral"),
        pgettext("colour", "Lavender"),
        pgettext("colour", "Pistachio"),
        pgettext("colour", "Lemon"),
        pgettext("colour", "Ice blue"),
        pgettext("colour", "Teal"),
        pgettext("colour", "Sand"),
        pgettext("colour", "Peach"),
        pgettext("colour", "Olive"),
        pgettext("colour", "Orchid"),
        pgettext("colour", "Silver"),
        pgettext("colour", "Violet"),
    )[index % COLOURS]
