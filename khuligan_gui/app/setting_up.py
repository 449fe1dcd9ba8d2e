"""How the screens round a game are made: the setup, the settings, the rules and About."""

from functools import partial

from khuligan_gui.app.program import Program
from khuligan_gui.ui.shell.navigator import Place, Screen


def register(p: Program) -> None:
    makers = p.navigator.makers
    makers[Place.SETUP] = partial(_setup, p)
    makers[Place.SETTINGS] = partial(_settings, p)
    makers[Place.RULES] = partial(_rules, p)
    makers[Place.ABOUT] = partial(_about, p)


def _setup(p: Program, door: str = "") -> Screen:
    from khuligan_gui.control.next_game import NextGame
    from khuligan_gui.ui.screens.setup.screen import SetupScreen

    next_game = NextGame(p.controller.game, p.preferences.now.table, p.lone.person, p.recording)
    stores = (p.files, p.recording, p.preferences)
    return SetupScreen(p.navigator, next_game, *stores, p.appearance, door)


def _settings(p: Program) -> Screen:
    from khuligan_gui.ui.screens.settings.screen import SettingsScreen

    return SettingsScreen(p.navigator, p.preferences, p.appearance, p.language, p.yard.most_stars())


def _rules(p: Program) -> Screen:
    from khuligan_gui.ui.screens.rules.screen import RulesScreen

    return RulesScreen(p.navigator, p.window.commands, p.appearance)


def _about(p: Program) -> Screen:
    from khuligan_gui.storage.folders import data_folder
    from khuligan_gui.ui.screens.about.screen import AboutScreen

    return AboutScreen(p.navigator, data_folder())
