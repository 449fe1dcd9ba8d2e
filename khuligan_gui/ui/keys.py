"""The game's keys, on any keyboard layout and on the number pad."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.sitting import Sitting
from khuligan_gui.core.dice import SECTORS, Sector
from khuligan_gui.ui.commands import Commands

Key, Modifier = Qt.Key, Qt.KeyboardModifier

# The Latin letter on the same key as each Russian one.
_LATIN = str.maketrans("ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "QWERTYUIOPASDFGHJKLZXCVBNM")
# A Mac has none, and calls its arrows pad keys.
HAS_NUM_LOCK = sys.platform != "darwin"
# The pad's 1 to 7 with Num Lock off.
_PAD = (Key.Key_End, Key.Key_Down, Key.Key_PageDown, Key.Key_Left, Key.Key_Clear, Key.Key_Right)
_PAD_SECTORS = dict(zip((*_PAD, Key.Key_Home), SECTORS, strict=True))
_SECTORS = {Key.Key_0 + sector: sector for sector in SECTORS}
# The Russian «Х» is on another key, but it is what the scoresheet shows.
_SECTORS |= {Key.Key_X: Sector.X, ord("Х"): Sector.X}


def latin_key(event: QKeyEvent) -> int:
    key = event.key()
    return ord(chr(key).translate(_LATIN)) if 0 < key < sys.maxunicode else key


def trigger_shortcut(window: QWidget, event: QKeyEvent) -> bool:
    """Qt finds Ctrl+S under «ы» only where the system also has a Latin layout."""
    key = latin_key(event)
    if key == event.key() or event.isAutoRepeat():
        return False
    pressed = QKeySequence(QKeyCombination(event.modifiers(), Key(key)))
    for action in window.findChildren(QAction):
        if action.isEnabled() and pressed in action.shortcuts():
            action.trigger()
            return True
    return False


def play_key(sitting: Sitting, commands: Commands, event: QKeyEvent) -> bool:
    """False if it is not one of the game's keys."""
    # Shift is let through: some layouts need it for the digits.
    if event.modifiers() & ~(Modifier.KeypadModifier | Modifier.ShiftModifier):
        return False
    act = _meaning(sitting, commands, event)
    if act and not event.isAutoRepeat():
        act()
    return act is not None


def _meaning(sitting: Sitting, commands: Commands, event: QKeyEvent) -> Callable[[], object] | None:
    hand, coach, key = sitting.hand, sitting.coach, latin_key(event)
    sector = _SECTORS.get(key)
    if event.modifiers() & Modifier.KeypadModifier and HAS_NUM_LOCK:
        sector = sector or next((s for pad, s in _PAD_SECTORS.items() if pad == key), None)
    if sector:
        return partial(hand.press, sector)
    if key in (Key.Key_Return, Key.Key_Enter):
        if sitting.shown.position.finished:
            return partial(hand.once_settled, commands.rematch)
        return coach.think_again if coach.doubt else hand.confirm
    meanings: dict[int, Callable[[], object]] = {
        Key.Key_Space: hand.throw,
        Key.Key_Backspace: hand.erase,
        Key.Key_Escape: commands.escape,
        Key.Key_H: coach.toggle_hint,
        Key.Key_P: commands.pause,
        Key.Key_M: commands.mute,
    }
    return meanings.get(key)
