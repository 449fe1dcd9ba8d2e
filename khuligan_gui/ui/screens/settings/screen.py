"""The table, the dice, and how the game behaves. Each change holds at once."""

from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.preferences import Preferences
from khuligan_gui.i18n import _, language_names, pgettext
from khuligan_gui.storage.settings import ZOOMS, Speed
from khuligan_gui.ui.screens.settings.looks import Looks
from khuligan_gui.ui.shell.appearance import Appearance
from khuligan_gui.ui.shell.language import Language
from khuligan_gui.ui.shell.navigator import Navigator
from khuligan_gui.ui.shell.page import Page
from khuligan_gui.ui.widgets.fields import Choices, Stepper, Toggle
from khuligan_gui.ui.widgets.panels import Card, column, row
from khuligan_gui.ui.widgets.scrolling import Scroller
from khuligan_gui.ui.widgets.text import Text, heading


class SettingsScreen(Page):
    def __init__(
        self,
        navigator: Navigator,
        preferences: Preferences,
        appearance: Appearance,
        language: Language,
        stars: int,
    ) -> None:
        super().__init__(navigator, _("Settings"))
        self._preferences, now = preferences, preferences.now
        self.looks = Looks(preferences, appearance, stars)
        system = pgettext("setting", "System")
        languages = dict([(None, system), *language_names().items()])
        self.language = Choices("Language · Язык", languages, language.chosen)
        speeds = {
            None: system,
            Speed.NORMAL: pgettext("animation", "Normal"),
            Speed.FAST: pgettext("animation", "Fast"),
            Speed.OFF: pgettext("animation", "Off"),
        }
        self.speed = Choices(_("Animation"), speeds, now.speed)
        self.zoom = Stepper(_("Zoom, %"), ZOOMS, now.zoom)
        self.volume = Stepper(_("Volume, %"), range(0, 101, 5), now.volume)
        self.switches = {
            "muted": Toggle(_("No sound at all")),
            "room_sound": Toggle(_("The sound of the room")),
            "banter": Toggle(_("Opponents make remarks")),
            "tutor": Toggle(_("The tutor speaks up before a costly choice")),
            "graph": Toggle(_("A graph of the chance to win")),
        }
        view = Card(
            heading("Language · Язык", 1.1),
            self.language,
            None,
            heading(_("Animation"), 1.1),
            self.speed,
            None,
            _titled(self.zoom),
        )
        switches = list(self.switches.values())
        at_table = heading(_("At the table"), 1.1)
        sound = Card(_titled(self.volume), *switches[:2], at_table, *switches[2:], None, gap=0.25)
        self._scroller = Scroller(
            column(self.looks, row((view, 1), (sound, 1), gap=0.8), None, gap=0.8)
        )
        self.body.add(self._scroller)
        self._is_language_chosen = False
        self._refresh()
        self.language.chosen.connect(partial(self._choose_language, language))
        self.speed.chosen.connect(partial(self._set, "speed"))
        self.zoom.changed.connect(partial(self._set, "zoom"))
        self.volume.changed.connect(partial(self._set, "volume"))
        for setting, switch in self.switches.items():
            switch.toggled.connect(partial(self._set, setting))
        preferences.changed.connect(self._refresh)

    def arrive(self) -> None:
        super().arrive()
        if self._is_language_chosen:
            self.language.buttons[self.language.value].setFocus()
            # Once it has been laid out.
            QTimer.singleShot(0, self, partial(self._scroller.ensureWidgetVisible, self.language))
            self._is_language_chosen = False

    def state(self) -> object:
        return self._is_language_chosen

    def restore(self, state: object) -> None:
        self._is_language_chosen = bool(state)

    def _choose_language(self, language: Language, code: str | None) -> None:
        self._is_language_chosen = True
        language.choose(code)

    def _set(self, setting: str, value: Any) -> None:
        if getattr(self._preferences.now, setting) != value:
            self._preferences.set(**{setting: value})

    def _refresh(self) -> None:
        """The menus and the keys change some of them too."""
        now = self._preferences.now
        self.zoom.number.setValue(now.zoom)
        for setting, switch in self.switches.items():
            switch.setChecked(getattr(now, setting))


def _titled(stepper: Stepper) -> QWidget:
    title: Text = heading(stepper.number.accessibleName(), 1.1)
    return row((title, 1), stepper)
