"""The home screen: Continue first, then the ways to begin."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QColor, QResizeEvent

from khuligan_gui.control.play import Play
from khuligan_gui.core.dice import STRAIGHTS
from khuligan_gui.i18n import _
from khuligan_gui.scene.layout import Spread
from khuligan_gui.scene.tray import TrayView
from khuligan_gui.ui.screens.home.door_button import DoorButton, LargeDoor, SmallDoor
from khuligan_gui.ui.screens.home.doors import Door, doors
from khuligan_gui.ui.screens.home.invitation import Invitation, Welcome
from khuligan_gui.ui.screens.home.title import Title
from khuligan_gui.ui.shell.actions import Actions
from khuligan_gui.ui.shell.appearance import Appearance
from khuligan_gui.ui.shell.navigator import Navigator, Place, Screen
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.measures import CENTRE, em
from khuligan_gui.ui.widgets.panels import Panel, column, row
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.wording import terms, turn

_KINDS = {
    "friends": LargeDoor,
    "computer": LargeDoor,
    "scorepad": SmallDoor,
    "tournament": SmallDoor,
}


class HomeScreen(Screen):
    def __init__(
        self,
        navigator: Navigator,
        play: Play,
        actions: Actions,
        appearance: Appearance,
        notes: Callable[[], dict[str, str]],
        welcome: Welcome,
    ) -> None:
        """`notes` gives, by door, the notes that follow a person's progress."""
        super().__init__()
        self._navigator, self._play, self._appearance = navigator, play, appearance
        self._notes, self._welcome = notes, welcome
        self.tray = TrayView(appearance.skin, self)
        self.tray.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tray.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.tray.show_rack(False)
        self.tray.lay(Spread(STRAIGHTS[1]), 0)
        for die in self.tray.die_buttons:
            die.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        motto = Text(_("Five dice, a cup and seven sectors"), 1.25, align=CENTRE)
        self._title = column(Title(), motto, gap=0)
        self.go_on = Button(
            "", partial(navigator.switch, Place.PLAY), Tone.MAIN, scale=1.6, height=5.2
        )
        self.doors = {door.key: self._button(door) for door in doors()}
        large, wide, small = (
            [door for door in self.doors.values() if type(door) is kind]
            for kind in (LargeDoor, DoorButton, SmallDoor)
        )
        tiers = (_abreast(large), column(*wide, gap=0.45), _abreast(small))
        self._menu = column(None, self.go_on, *tiers, None, gap=0.9)
        self.links = {
            key: Button().follow(actions[key]) for key in ("open", "records", "rules", "settings")
        }
        self._links = row(None, *self.links.values(), None)
        self.invitation = Invitation(welcome.accept, self._decline)
        for part in (self._title, self.invitation, self._menu, self._links):
            part.setParent(self)
        appearance.changed.connect(self._redress)
        self._redress()
        self.setAccessibleName(_("Home screen"))

    def arrive(self) -> None:
        game = self._play.turn.game
        what = self._play.occasion.remark or terms.company(game)
        if game.history.line:
            title = _("Back to the table") if game.position.finished else _("Continue")
            self.go_on.label(title, f"{turn.stage(game.position)} · {what}")
        else:
            self.go_on.label(_("Play"), what)
        for key, note in self._notes().items():
            self.doors[key].label(self.doors[key].title, note)
        self.invitation.setVisible(self._welcome.is_wanted())
        if not self.invitation.isHidden():
            self.go_on.setAccessibleDescription(
                _("Shift+Tab leads to a first game that teaches the rules.")
            )
        self._arrange()
        self.go_on.setFocus()

    def _decline(self) -> None:
        self._welcome.decline()
        self.go_on.setAccessibleDescription("")
        self.go_on.setFocus()
        self.invitation.hide()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._arrange()

    def _button(self, door: Door) -> Button:
        button = _KINDS.get(door.key, DoorButton)(
            door.key, partial(self._navigator.open, door.place, *door.arguments)
        )
        button.label(door.title, door.note)
        return button

    def _redress(self) -> None:
        self.tray.set_skin(skin := self._appearance.skin)
        for door in self.doors.values():
            if isinstance(door, LargeDoor):
                door.felt = QColor(skin.table.felt)

    def _arrange(self) -> None:
        room = QRect(0, 0, min(self.width(), em(self, 92)), min(self.height(), em(self, 54)))
        room.moveCenter(self.rect().center())
        room.adjust(em(self), em(self), -em(self, 2), -em(self, 1.4))
        split = room.right() - min(em(self, 26), room.width() * 43 // 100)
        left = QRect(room.x(), room.y(), split - room.x() - em(self, 1.2), room.height())
        high, links = em(self, 9), em(self, 2.6)
        low = links + (0 if self.invitation.isHidden() else em(self, 4.6))
        # The tray keeps a strip at its foot for the rack, which is not shown here.
        tray = min(
            round(left.width() / TrayView.ASPECT), round((left.height() - high - low) / 0.86)
        )
        top = left.y() + max(0, left.height() - high - low - round(tray * 0.86)) // 2
        self._title.setGeometry(left.x(), top, left.width(), high)
        self.tray.setGeometry(left.x(), top + high, left.width(), tray)
        foot = top + high + round(tray * 0.87) + low
        self._links.setGeometry(left.x(), foot - links, left.width(), links)
        self.invitation.lie_on(self.tray.geometry(), foot - links - em(self, 0.8))
        self._menu.setGeometry(split, room.y(), room.right() - split, room.height())


def _abreast(doors: list[DoorButton]) -> Panel:
    return row(*((door, 1) for door in doors))
