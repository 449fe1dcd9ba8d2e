"""The game's own lettering. A typeface is loaded when it is first asked for."""

from enum import Enum
from functools import cache
from importlib import import_module

from PySide6.QtGui import QFont, QFontDatabase


class Typeface(Enum):
    """Each value is a family, which the package `fontpkg_<family>` supplies."""

    TEXT = "Rubik"
    HAND = "Caveat"
    TITLE = "Bitter"


def font(typeface: Typeface, pixels: float, weight: int = 400) -> QFont:
    found = QFont(_loaded(typeface))
    found.setPixelSize(max(1, round(pixels)))
    # These are variable fonts: setWeight would only smear their thinnest form.
    found.setVariableAxis(QFont.Tag.fromString("wght"), weight)
    # In Rubik the dice 1 2 would read as twelve. Unless it is set, the others inherit the spacing.
    found.setWordSpacing(pixels * 0.06 if typeface is Typeface.TEXT else 0)
    # Hinting would make the width of a line jump about as the window grows.
    found.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return found


@cache
def _loaded(typeface: Typeface) -> str:
    family = typeface.value
    folder = import_module(f"fontpkg_{family.lower()}").ROOT
    QFontDatabase.addApplicationFont(str(folder / "files" / f"{family}[wght].ttf"))
    return family
