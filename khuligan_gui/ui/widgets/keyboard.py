"""What a key means on any layout, Latin or not, and on the number pad."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

Key, Modifier = Qt.Key, Qt.KeyboardModifier
ENTER = (Key.Key_Return, Key.Key_Enter)
# A Mac has no Num Lock, and calls its arrows pad keys.
HAS_NUM_LOCK = sys.platform != "darwin"

# The pad's 0 to 9 with Num Lock off.
_PAD = (
    *(Key.Key_Insert, Key.Key_End, Key.Key_Down, Key.Key_PageDown, Key.Key_Left),
    *(Key.Key_Clear, Key.Key_Right, Key.Key_Home, Key.Key_Up, Key.Key_PageUp),
)
# Each row of keys, by the scan code of its first on a PC.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,"}
_BY_SCAN_CODE = {first + n: key for first, row in _ROWS.items() for n, key in enumerate(row)}
# A Mac numbers its keys in this order.
_BY_MAC_CODE = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K  , NM"))
# For events that name no place, as those of some remote desktops and on-screen keyboards.
_CYRILLIC = str.maketrans("ЙЦУКЕНГШЩЗФЫІВАПРОЛДЯЧСМИТЬБ", "QWERTYUIOPASSDFGHJKLZXCVBNM,")
_LAST_LATIN = 0x24F


def latin_key(event: QKeyEvent) -> int:
    """The key itself; for a letter of another script, the Latin one in its place."""
    key = event.key()
    if not _LAST_LATIN < key < sys.maxunicode:
        return key
    return ord(_by_place(event) or chr(key).translate(_CYRILLIC))


def digit(event: QKeyEvent) -> str:
    """The digit on the key, even where the layout wants Shift for it; else nothing."""
    key = event.key()
    if Key.Key_0 <= key <= Key.Key_9:
        return chr(key)
    if is_pad_digit(event):
        return str(_PAD.index(Key(key)))
    placed = _by_place(event) if key < sys.maxunicode else ""
    return placed if placed.isdigit() else ""


def is_pad_digit(event: QKeyEvent) -> bool:
    """With Num Lock off these come as arrows, which a button or a table must not take."""
    is_on_pad = HAS_NUM_LOCK and bool(event.modifiers() & Modifier.KeypadModifier)
    return is_on_pad and event.key() in _PAD


def is_plain(event: QKeyEvent) -> bool:
    """Shift is let through: some layouts need it for the digits."""
    return not event.modifiers() & ~(Modifier.KeypadModifier | Modifier.ShiftModifier)


def _by_place(event: QKeyEvent) -> str:
    if not (event.nativeScanCode() or event.nativeVirtualKey() or event.spontaneous()):
        return ""
    if sys.platform == "darwin":
        return _BY_MAC_CODE.get(event.nativeVirtualKey(), "").strip()
    # X11 and Wayland count from 8.
    return _BY_SCAN_CODE.get(event.nativeScanCode() - 8 * (sys.platform != "win32"), "")
