"""The actions that menus, buttons and keys share. They are made once, and translated in place."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from khuligan_gui.ui.shell.action_list import Declared, Menu, menus
from khuligan_gui.ui.widgets.keyboard import is_plain, latin_key

_Role = QAction.MenuRole
_ROLES = {"quit": _Role.QuitRole, "about": _Role.AboutRole, "settings": _Role.PreferencesRole}
# These work even while a question is waiting for its answer.
_ALWAYS = ("quit", "full_screen", "zoom_in", "zoom_out", "zoom_reset")

Condition = Callable[[], bool]


class _Conditions(NamedTuple):
    enabled: Condition | None
    checked: Condition | None


class Actions(QObject):
    """`actions["undo"]` is the QAction. `bind` says what it does, and `refresh` when it may."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.are_blocked = False
        self._actions: dict[str, QAction] = {}
        self._letters: dict[int, QAction] = {}
        self._conditions: dict[str, _Conditions] = {}
        for declared in _declared(menus()):
            action = self._actions[declared.key] = QAction(self)
            action.setShortcuts(_shortcuts(declared))
            action.setAutoRepeat(False)
            action.setMenuRole(_ROLES.get(declared.key, _Role.NoRole))
            if declared.letter:
                self._letters[ord(declared.letter)] = action
        # On the window itself, so that they work with the menu bar hidden.
        window.addActions(list(self._actions.values()))
        self.retranslate()

    def __getitem__(self, key: str) -> QAction:
        return self._actions[key]

    def bind(
        self,
        key: str,
        act: Callable[[], object],
        enabled: Condition | None = None,
        checked: Condition | None = None,
    ) -> None:
        self._actions[key].triggered.connect(lambda: act())
        self._actions[key].setCheckable(checked is not None)
        self._conditions[key] = _Conditions(enabled, checked)

    def refresh(self) -> None:
        for key, (enabled, checked) in self._conditions.items():
            is_free = not self.are_blocked or key in _ALWAYS
            self._actions[key].setEnabled(is_free and (enabled is None or enabled()))
            if checked:
                self._actions[key].setChecked(checked())

    def retranslate(self) -> None:
        for key, title, short, _standard, _usual, letter in _declared(menus()):
            self._actions[key].setText(f"{title}\t{letter}" if letter else title)
            self._actions[key].setIconText(short or title.replace("&", ""))

    def press(self, event: QKeyEvent) -> bool:
        """For the letters, and for the shortcuts that Qt misses on a layout with no Latin."""
        key = latin_key(event)
        if is_plain(event):
            found = self._letters.get(key)
        elif key != event.key():
            pressed = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(key)))
            found = next((a for a in self._actions.values() if pressed in a.shortcuts()), None)
        else:
            found = None
        if found and found.isEnabled() and not event.isAutoRepeat():
            found.trigger()
        return found is not None


def _declared(entries: Iterable[Declared | Menu | None]) -> Iterator[Declared]:
    for entry in entries:
        if isinstance(entry, Menu):
            yield from _declared(entry.entries)
        elif entry:
            yield entry


def _shortcuts(declared: Declared) -> list[QKeySequence]:
    usual = declared.usual.split()
    own = QKeySequence.keyBindings(declared.standard) if declared.standard else []
    # Keys such as "Save" come first on some desktops, but few keyboards have them.
    common = [key for key in own if "+" in key.toString() or key.toString() in usual]
    added = [key for key in map(QKeySequence, usual) if key not in own]
    return [*common, *added, *(key for key in own if key not in common)]
