"""The table's own menu, which is there in full screen too."""

from PySide6.QtWidgets import QWidget

from khuligan_gui.i18n import _, pgettext
from khuligan_gui.ui.shell.actions import Actions
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.measures import CENTRE
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import column, row
from khuligan_gui.ui.widgets.text import heading


class TableMenu(Overlay):
    def __init__(self, over: QWidget, actions: Actions) -> None:
        super().__init__(over, ems=46)
        self._actions = actions
        groups = {
            pgettext("menu", "Game"): ("new", "players", "save", "open"),
            pgettext("menu", "Results"): ("log", "review", "evening", "records"),
            _("Khuligan"): ("rules", "settings", "full_screen", "home"),
        }
        self.buttons = {key: self._button(key) for keys in groups.values() for key in keys}
        if over.window().isFullScreen():
            self.buttons["full_screen"].label(_("Leave full screen"))
        columns = row(gap=0.9)
        for title, keys in groups.items():
            (name := heading(title)).setAlignment(CENTRE)
            columns.add((column(name, *(self.buttons[key] for key in keys)), 1))
        self.card.add(Button(_("Back to the game"), self.dismiss, Tone.MAIN, scale=1.2, height=3.2))
        self.card.add(columns)
        self.open()

    def _button(self, key: str) -> Button:
        action = self._actions[key]

        def act() -> None:
            self.dismiss()
            action.trigger()

        button = Button(action.iconText(), act, height=2.8)
        button.setEnabled(action.isEnabled())
        return button
