"""The light and dark colours, and following the system between them."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from khuligan_gui.storage.settings import Theme


class Colours(NamedTuple):
    window: QColor
    card: QColor
    button: QColor
    line: QColor
    text: QColor
    muted: QColor
    accent: QColor
    on_accent: QColor
    hint: QColor
    warning: QColor


def _colours(names: str) -> list[QColor]:
    return [QColor(f"#{name}") for name in names.split()]


DARK = Colours(*_colours("16191c 22272d 323943 3b434d f3f4f5 b0b9c4 f5b84b 1b1608 7ff0ff 4a3413"))
LIGHT = Colours(*_colours("ece8df fffdf8 dcd5c6 d0c9ba 1f2226 51565d f2b23e 1b1608 005f73 fbe3b0"))
# They differ in lightness as well as in hue, so that the colour-blind can tell them apart.
DARK_SEATS = _colours("f7b538 63b3ff ff8cc8 aafbd5 ff8558 dbd0fe")
LIGHT_SEATS = _colours("8a4d00 194ad6 a4095a 0d656a 721a00 52558a")


def is_dark() -> bool:
    return QGuiApplication.palette().window().color().lightness() < 128


def colours() -> Colours:
    return DARK if is_dark() else LIGHT


def seat_colour(seat: int) -> QColor:
    seats = DARK_SEATS if is_dark() else LIGHT_SEATS
    return seats[seat % len(seats)]


def seat_colour_on_felt(seat: int) -> QColor:
    return DARK_SEATS[seat % len(DARK_SEATS)]


def mixed(base: QColor, other: QColor, share: float) -> QColor:
    pairs = ((base.red(), other.red()), (base.green(), other.green()), (base.blue(), other.blue()))
    return QColor(*(round(a + (b - a) * share) for a, b in pairs))


def column_tint(seat: int) -> QColor:
    return mixed(colours().card, seat_colour_on_felt(seat), 0.13 if is_dark() else 0.22)


class Theming(QObject):
    """Every colour comes from the palette that this sets, so that none is left behind."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._theme: Theme | None = None
        # Some desktops name no scheme; their own palette is then the only sign.
        self._started_dark = is_dark()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.follow_system)

    def choose(self, theme: Theme) -> None:
        if theme is self._theme:
            return
        self._theme, hints = theme, QGuiApplication.styleHints()
        schemes = {Theme.LIGHT: Qt.ColorScheme.Light, Theme.DARK: Qt.ColorScheme.Dark}
        # For the title bar and the system's own dialogs.
        hints.setColorScheme(schemes.get(theme, Qt.ColorScheme.Unknown))
        self.follow_system(hints.colorScheme())

    def follow_system(self, scheme: Qt.ColorScheme) -> None:
        if self._theme is not Theme.SYSTEM:
            dark = self._theme is Theme.DARK
        elif scheme is Qt.ColorScheme.Unknown:
            dark = self._started_dark
        else:
            dark = scheme is Qt.ColorScheme.Dark
        QApplication.setPalette(_palette(DARK if dark else LIGHT))
        self.changed.emit()


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(c.button, c.window)
    texts = (role.WindowText, role.Text, role.ButtonText)
    for colour, roles in (
        (c.text, (*texts, role.ToolTipText, role.BrightText)),
        (c.card, (role.Base, role.AlternateBase, role.ToolTipBase)),
        (c.muted, (role.PlaceholderText,)),
        (c.accent, (role.Highlight, role.Accent)),
        (c.on_accent, (role.HighlightedText,)),
        (c.hint, (role.Link, role.LinkVisited)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, mixed(c.window, c.muted, 0.6))
    return palette
