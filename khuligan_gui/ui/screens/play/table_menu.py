"""The table's own menu, which is there in full screen too."""

from PySide6.QtWidgets import QWidget

from khuligan_gui.i18n import _
from khuligan_gui.ui.shell.actions import Actions
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row

_ROWS = (
    ("new", "players"),
    ("save", "open"),
    ("evening", "records"),
    ("log", "review"),
    ("rules", "settings"),
    ("full_screen", "home"),
)


class TableMenu(Overlay):
    def __init__(self, over: QWidget, actions: Actions) -> None:
        super().__init__(over, ems=32)
        self._actions = actions
        self.buttons = {key: self._button(key) for keys in _ROWS for key in keys}
        self.card.add(Button(_("Back to the game"), self.dismiss, Tone.MAIN, scale=1.2, height=3.2))
        self.card.add(*(row(*((self.buttons[key], 1) for key in keys)) for keys in _ROWS))
        self.open()

    def _button(self, key: str) -> Button:
        action = self._actions[key]

        def act() -> None:
            self.dismiss()
            action.trigger()

        button = Button(action.iconText(), act)
        button.setEnabled(action.isEnabled())
        return button
