"""The menu bar, built from the list of actions."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QMenu, QMenuBar

from khuligan_gui.ui.shell.action_list import Declared, Menu, menus
from khuligan_gui.ui.shell.actions import Actions

# A title, what choosing it does, and whether it is ticked; None if it has no tick.
Listed = tuple[str, Callable[[], object], bool | None]


class Menus(QObject):
    def __init__(self, bar: QMenuBar, actions: Actions) -> None:
        super().__init__(bar)
        self._bar, self._actions = bar, actions
        self._menus: dict[str, QMenu] = {}
        self._fill(bar, menus())

    def __getitem__(self, key: str) -> QMenu:
        return self._menus[key]

    def list_when_shown(self, key: str, entries: Callable[[], Iterable[Listed]]) -> None:
        """For a menu whose entries are not known beforehand."""
        self._menus[key].aboutToShow.connect(partial(self._list, self._menus[key], entries))

    def letter(self, lettering: QFont) -> None:
        for part in (self._bar, *self._menus.values()):
            part.setFont(lettering)

    def retranslate(self) -> None:
        waiting: list[Declared | Menu | None] = list(menus())
        while waiting:
            if isinstance(menu := waiting.pop(), Menu):
                self._menus[menu.key].setTitle(menu.title)
                waiting += menu.entries

    def _fill(self, parent: QMenuBar | QMenu, entries: Iterable[Declared | Menu | None]) -> None:
        for entry in entries:
            if entry is None:
                parent.addSeparator()
            elif isinstance(entry, Menu):
                # PySide takes a menu that Qt made for deleted as soon as any overlay is.
                menu = self._menus[entry.key] = QMenu(entry.title, parent)
                parent.addMenu(menu)
                self._fill(menu, entry.entries)
            else:
                parent.addAction(self._actions[entry.key])

    def _list(self, menu: QMenu, entries: Callable[[], Iterable[Listed]]) -> None:
        menu.clear()
        for title, act, is_ticked in entries():
            action = menu.addAction(title.replace("&", "&&"))
            action.setEnabled(not self._actions.are_blocked)
            action.setCheckable(is_ticked is not None)
            action.setChecked(bool(is_ticked))
            action.triggered.connect(lambda _checked=False, act=act: act())
