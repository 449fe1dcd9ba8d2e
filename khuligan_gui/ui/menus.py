"""The menu bar. It is built again when the language changes."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMainWindow, QMenu

from khuligan_gui.control.sitting import Sitting
from khuligan_gui.core.players import tidy
from khuligan_gui.core.undo import redo
from khuligan_gui.i18n import LANGUAGES, _
from khuligan_gui.storage.settings import Speed, Theme
from khuligan_gui.ui.commands import Commands
from khuligan_gui.ui.language import Language
from khuligan_gui.ui.mixer import Cue
from khuligan_gui.ui.shortcuts import shortcuts
from khuligan_gui.ui.sound import Sound

_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}


class Menus(QObject):
    def __init__(
        self,
        window: QMainWindow,
        sitting: Sitting,
        commands: Commands,
        language: Language,
        sound: Sound,
    ) -> None:
        super().__init__(window)
        self.actions: dict[str, QAction] = {}
        self._window, self._sitting, self._commands = window, sitting, commands
        self._language, self._sound = language, sound
        self._menus: list[QMenu] = []
        for part in (sitting.shown, sitting.hand, sitting.bots, sitting.preferences):
            part.changed.connect(self.refresh)

    def build(self) -> None:
        bar = self._window.menuBar()
        bar.clear()
        for menu in self._menus:
            # Their shortcuts must go at once; they themselves may be in the middle of a click.
            for action in menu.findChildren(QAction):
                action.setShortcuts([])
            menu.deleteLater()
        titles = (_("&Game"), _("&Edit"), _("&Coach"), _("&View"), _("&Help"))
        self._menus = [bar.addMenu(title) for title in titles]
        fillers = (self._game, self._edit, self._coach, self._view, self._help)
        for menu, fill in zip(self._menus, fillers, strict=True):
            fill(menu)
        self.refresh()

    def refresh(self) -> None:
        sitting, actions = self._sitting, self.actions
        game, settings = sitting.shown.game, sitting.preferences.now
        for name, is_enabled in {
            "rematch": game.position.finished,
            "pause": game.bots_only and not game.position.finished,
            "recent": bool(settings.recent),
            "undo": self._commands.can_undo,
            "redo": redo(sitting.controller.game) is not None,
            "hint": sitting.coach.can_hint,
            "tutor": game.coaching_allowed,
            "graph": game.coaching_allowed,
            "review": game.coaching_allowed and game.position.frames_played > 0,
        }.items():
            actions[name].setEnabled(is_enabled)
        actions["pause"].setChecked(sitting.bots.paused)
        for name in ("muted", "tutor", "graph"):
            actions[name].setChecked(getattr(settings, name))

    def _game(self, menu: QMenu) -> None:
        commands, files, add = self._commands, self._commands.files, partial(self._add, menu)
        add("new", _("&New game…"), commands.new_game)
        add("rematch", _("Re&match"), commands.rematch)
        add("pause", _("Pause the &bots") + "\tP", commands.pause).setCheckable(True)
        menu.addSeparator()
        add("open", _("&Open…"), lambda: files.choose(files.open))
        recent = menu.addMenu(_("Open &recent"))
        recent.aboutToShow.connect(partial(self._fill_recent, recent))
        self.actions["recent"] = recent.menuAction()
        add("save", _("&Save"), files.save)
        add("save_as", _("Save &as…"), files.save_as)
        menu.addSeparator()
        add("evening", _("&Evening totals…"), commands.evening)
        add("records", _("Re&cords…"), commands.records)
        paper = partial(self._add, menu.addMenu(_("Scoreshee&t")))
        paper("print", _("&Print…"), lambda: commands.printing.print_sheet())
        paper("pdf", _("Save as P&DF…"), lambda: commands.printing.save_pdf())
        paper("png", _("Save as a p&icture…"), lambda: commands.printing.save_png())
        paper("print_blank", _("Print a &blank sheet…"), lambda: commands.printing.print_blank())
        paper("pdf_blank", _("&Save a blank sheet as PDF…"), lambda: commands.printing.save_blank())
        menu.addSeparator()
        add("quit", _("&Quit"), self._window.close)

    def _edit(self, menu: QMenu) -> None:
        self._add(menu, "undo", _("&Undo"), self._commands.undo)
        self._add(menu, "redo", _("&Redo"), self._commands.redo)
        menu.addSeparator()
        self._add(menu, "copy", _("&Copy the standings"), self._commands.copy_standings)

    def _coach(self, menu: QMenu) -> None:
        self._add(menu, "hint", _("&Hint") + "\tH", self._sitting.coach.toggle_hint)
        self._add_switch(menu, "tutor", _("&Tutor: speak up before a costly choice"))
        self._add_switch(menu, "graph", _("Chance-to-win &graph"))
        menu.addSeparator()
        self._add(menu, "review", _("&Review this game"), self._commands.review)
        self._add(menu, "review_file", _("Review a &saved game…"), self._commands.review_file)

    def _view(self, menu: QMenu) -> None:
        preferences, language = self._sitting.preferences, self._language
        settings, system = preferences.now, _("System default")
        # In both languages, so that it can be found from the wrong one.
        languages = menu.addMenu("&Language · Язык")
        self._add_choice(languages, "language", {None: system, **LANGUAGES}, language.chosen)
        themes = {Theme.SYSTEM: system, Theme.LIGHT: _("Light"), Theme.DARK: _("Dark")}
        self._add_choice(menu.addMenu(_("&Theme")), "theme", themes, settings.theme)
        speeds = {
            None: system,
            Speed.NORMAL: _("Normal"),
            Speed.FAST: _("Fast"),
            Speed.OFF: _("Off"),
        }
        self._add_choice(menu.addMenu(_("&Animation")), "speed", speeds, settings.speed)
        sound = menu.addMenu(_("&Sound"))
        self._add_switch(sound, "muted", _("&Mute") + "\tM")
        sound.addSeparator()
        volumes = {n: _("Volume {percent}%").format(percent=n) for n in (25, 50, 75, 100)}
        self._add_choice(sound, "volume", volumes, settings.volume)
        menu.addSeparator()
        self._add(menu, "full_screen", _("&Full screen"), self._commands.full_screen)

    def _help(self, menu: QMenu) -> None:
        self._add(menu, "rules", _("&Rules and keys"), self._commands.rules)
        self._add(menu, "about", _("&About Khuligan"), self._commands.about)

    def _add(self, menu: QMenu, name: str, title: str, act: Callable[[], object]) -> QAction:
        action = self.actions[name] = menu.addAction(title)
        action.setShortcuts(shortcuts(name))
        action.setAutoRepeat(False)
        action.setMenuRole(_ROLES.get(name, QAction.MenuRole.NoRole))
        action.triggered.connect(lambda: act())
        return action

    def _add_switch(self, menu: QMenu, setting: str, title: str) -> None:
        def switch() -> None:
            self._choose(setting, not getattr(self._sitting.preferences.now, setting))

        self._add(menu, setting, title, switch).setCheckable(True)

    def _add_choice(self, menu: QMenu, setting: str, titles: Mapping[Any, str], now: Any) -> None:
        group = QActionGroup(menu)
        for value, title in titles.items():
            name = f"{setting}_{value or 'system'}"
            action = self._add(menu, name, title, partial(self._choose, setting, value))
            action.setCheckable(True)
            action.setChecked(value == now)
            group.addAction(action)

    def _choose(self, setting: str, value: Any) -> None:
        if setting == "language":
            self._language.choose(value)
        elif setting == "volume":
            self._sitting.preferences.set(volume=value, muted=False)
            self._sound.play(Cue("score"))
        else:
            self._sitting.preferences.set(**{setting: value})

    def _fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in map(Path, self._sitting.preferences.now.recent):
            title = tidy(f"{path.name} — {path.parent.name}").replace("&", "&&")
            action = menu.addAction(title)
            action.triggered.connect(
                lambda _checked=False, path=path: self._commands.files.open(path)
            )
