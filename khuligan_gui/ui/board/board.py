"""The board."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from khuligan_gui.control.intents import Digits, Early, Face, Intent, Verb
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.shown import ShownGame
from khuligan_gui.control.turn import BACKSPACE, ENTER, ESCAPE, SPACE, Phase, Turn
from khuligan_gui.core.dice import ROUNDS
from khuligan_gui.core.history import Step
from khuligan_gui.core.modes import DiceFrom
from khuligan_gui.i18n import _
from khuligan_gui.scene.tray import TrayView
from khuligan_gui.ui.audio.sound import Sound
from khuligan_gui.ui.board.announcer import Announcer
from khuligan_gui.ui.board.arrangement import Wants, arranged, on_scorepad, on_tray
from khuligan_gui.ui.board.controls import MainButton, OfferButton, Tiles
from khuligan_gui.ui.board.ending import Ending
from khuligan_gui.ui.board.paper import Paper
from khuligan_gui.ui.board.plaques import Plaques
from khuligan_gui.ui.board.sheet_view import SheetView
from khuligan_gui.ui.board.staging import Staging
from khuligan_gui.ui.shell.appearance import Appearance
from khuligan_gui.ui.widgets import keyboard
from khuligan_gui.ui.widgets.held_key import HeldKey
from khuligan_gui.ui.widgets.measures import CENTRE, em, plain_tip, sized, width_of
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.wording.turn import stage

Key = Qt.Key
# In ems: a prompt of one line, and one of two.
_PROMPT, _LONG_PROMPT = 1.4, 1.14
_IN_FRAME = (Phase.THROW, Phase.DECLARE, Phase.KEEP, Phase.SHAKING, Phase.ROLLING, Phase.BOT)
_NAMED_KEYS: dict[int, str] = {
    Key.Key_Space: SPACE,
    Key.Key_Return: ENTER,
    Key.Key_Enter: ENTER,
    Key.Key_Backspace: BACKSPACE,
    Key.Key_Escape: ESCAPE,
    Key.Key_X: "X",
    # The Russian «Х» is on another key, but it is what the scoresheet shows.
    ord("Х"): "X",
}


class Board(QWidget):
    """Shows a ShownGame and a Turn, and says what people intend. It decides nothing.

    Play, the review and drills all use it: call `show_turn` after each change, listen to
    `intended`, add small buttons to `buttons`, and put a panel under the sheet with `set_side`.
    """

    intended = Signal(object)

    def __init__(
        self, shown: ShownGame, appearance: Appearance, sound: Sound, preferences: Preferences
    ) -> None:
        super().__init__()
        self.shown, self.turn, self._appearance = shown, Turn(Phase.WATCH, shown.game), appearance
        self.plaques, self.sheet = Plaques(shown), SheetView(shown)
        self.tray, self.paper = TrayView(appearance.skin), Paper(self.sheet)
        self.tiles, self.main, self.second = Tiles(), MainButton(), OfferButton(height=2.4)
        self.prompt = Text(bold=True, lines=2, align=CENTRE)
        self.remarks, self.buttons = Text(scale=0.85, colour="muted", align=CENTRE), row(gap=0.4)
        # In the order that Tab goes through them.
        for part in (self.plaques, self.tray, self.tiles, self.main, self.second, self.buttons):
            part.setParent(self)
        for text in (self.paper, self.prompt, self.remarks):
            text.setParent(self)
        self.staging = Staging(
            self, shown, (self.tray, self.sheet, self.plaques), sound, preferences
        )
        self.ending, self.announcer = (
            Ending(self, shown, self.plaques, sound),
            Announcer(self, shown),
        )
        self._space = HeldKey(self)
        self._side: QWidget | None = None
        self._side_size = (0.0, 0.0)
        self._arranged_for: object = None
        # A screen may put its own here, before the first `show_turn`.
        self.arranged = arranged
        # The sheet takes the tray's place whatever the dice were.
        self.is_sheet_first = False
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._connect()
        self._arrange()

    def show_turn(self, turn: Turn) -> None:
        self.turn, position, focused = turn, turn.game.position, QApplication.focusWidget()
        self._arrange()
        self.plaques.refresh()
        is_last = position.round == ROUNDS and not position.finished
        self.paper.entitle(_("Last round") if is_last else stage(position))
        self.sheet.show_turn(turn)
        self.staging.show_turn(turn)
        self.ending.refresh(turn.phase is Phase.OVER)
        self._show_prompt()
        self._make_way(turn.phase is Phase.OVER)
        self.tray.offer(dice=turn.is_choosing, cup=turn.keys.get(SPACE) is Verb.THROW)
        self._show_buttons(turn)
        # Qt would hand the focus to some other button, which the next Space would then press.
        is_own = focused and self.isAncestorOf(focused)
        if focused and is_own and not (focused.isEnabled() and focused.isVisible()):
            self.take_focus()
        self.setAccessibleName(_("Scorepad") if self.tray.isHidden() else "")
        self.announcer.news = self.ending.standing or self.ending.news
        self.announcer.show_turn(turn)

    def take_focus(self) -> None:
        (self if self.tray.isHidden() else self.tray).setFocus()

    def remark(self, text: str) -> None:
        """The small line at the foot: what sets this game apart."""
        self.remarks.setText(text)
        self.announcer.remark = text
        self.remarks.setToolTip(plain_tip(text))

    def set_side(self, panel: QWidget | None, share: float = 0.42, ems: float = 21) -> None:
        """It takes that share of the sheet's height, or on the scorepad so many ems beside it."""
        if self._side and self._side is not panel:
            self._side.hide()
        if panel and panel.parent() is not self:
            panel.setParent(self)
        self._side, self._side_size = panel, (share, ems) if panel else (0.0, 0.0)
        if panel:
            panel.show()
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = _key_name(event)
        intent = self.turn.keys.get(name)
        if isinstance(intent, Digits | Early | Face):
            # Or the Enter that follows would press whichever button has the focus.
            self.take_focus()
        if name == SPACE:
            self._space.press(event)
        elif intent is not None and not event.isAutoRepeat():
            self.intended.emit(intent)
        event.setAccepted(intent is not None or name == SPACE)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Space:
            self._space.release(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.shown.catch_up()
        self.take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._arrange()
        elif event.type() is QEvent.Type.ActivationChange and not self.isActiveWindow():
            self._release()

    def _connect(self) -> None:
        for source in (self.sheet, self.tiles):
            source.intended.connect(self.intended)
        self.main.pressed.connect(lambda: self._press(self.main.offer.intent))
        self.second.clicked.connect(lambda: self._press(self.second.offer.intent))
        for pressed in (self._space.pressed, self.tray.cup_pressed):
            pressed.connect(lambda: self._press(self.turn.keys.get(SPACE)))
        for released in (self._space.released, self.tray.cup_released, self.main.released):
            released.connect(self._release)
        self.tray.die_clicked.connect(self._click_die)
        self.tray.felt_clicked.connect(self.shown.catch_up)
        self.shown.stepped.connect(self._celebrate)
        self._appearance.changed.connect(self._redress)

    def _press(self, intent: Intent | None) -> None:
        if intent is not None:
            self.intended.emit(Verb.SHAKE if intent is Verb.THROW else intent)

    def _release(self) -> None:
        self.intended.emit(Verb.RELEASE)

    def _click_die(self, face: int, is_aside: bool) -> None:
        self._press(self.turn.for_die(face, is_aside))

    def _redress(self) -> None:
        self.tray.set_skin(self._appearance.skin)
        self._show_buttons(self.turn)

    def _celebrate(self, step: Step) -> None:
        if step.after.finished and not step.before.finished:
            pace = self.staging.pace
            self.ending.celebrate(pace)
            if pace and not self.ending.is_lost:
                self.staging.cheer.throw_confetti(self._spots.finale, 130, pace)

    def _make_way(self, has_finale: bool) -> None:
        self.tray.set_inscription("" if has_finale else _("Khuligan"))
        self.tray.show_cup(not has_finale)
        if self._side:
            self._side.setVisible(not (has_finale and self.tray.isHidden()))

    def _show_prompt(self) -> None:
        prompt, text = self.prompt, self.turn.prompt
        is_short = width_of(text, sized(self, _PROMPT, bold=True)) <= prompt.width()
        prompt.scale = _PROMPT if is_short else _LONG_PROMPT
        prompt.setText(text)

    def _show_buttons(self, turn: Turn) -> None:
        position = turn.game.position
        in_frame = not position.in_opening and turn.phase in _IN_FRAME
        is_thrown = turn.phase in (Phase.SHAKING, Phase.ROLLING)
        self.main.thrown = position.frame.throws + is_thrown if in_frame else None
        self.main.update()
        for button, offer in ((self.main, turn.main), (self.second, turn.second)):
            button.setVisible(offer is not None)
            if offer:
                button.show_offer(offer)
        self.buttons.setVisible(turn.second is None)
        # While dice lie in the rack, the tiles go onto the felt instead.
        is_on_felt = turn.phase in (Phase.ENTER, Phase.WRITE)
        self.tray.show_rack(is_on_felt or not turn.tiles or turn.phase is Phase.PICK)
        self.tiles.show_offers(turn.tiles, self._appearance.skin.dice)
        self.tiles.setGeometry(self._spots.tiles_on_felt if is_on_felt else self._spots.tiles)

    def _arrange(self) -> None:
        setup = self.turn.game.setup
        has_bots = any(player.bot or player.stand_in for player in setup.players)
        is_scorepad = self.is_sheet_first or setup.mode.dice is DiceFrom.SCOREPAD
        seats, has_remarks = self.turn.game.position.seats, bool(self.remarks.text())
        wants = Wants(
            seats,
            is_scorepad,
            has_bots,
            self.turn.game.position.finished,
            has_remarks,
            *self._side_size,
        )
        if (key := (self.size(), em(self), wants, self._side, setup.stakes)) == self._arranged_for:
            return
        self._arranged_for = key
        places = self.arranged(self.size(), em(self), wants)
        self.tray.setVisible(not (is_scorepad and places.tray.isEmpty()))
        for part, place in (
            (self.plaques, places.plaques),
            (self.tray, places.tray),
            (self.paper, places.paper),
            (self._side, places.side),
            (self.prompt, places.prompt),
            (self.remarks, places.remarks),
            (self.main, places.main),
            (self.second, places.buttons),
            (self.buttons, places.buttons),
        ):
            if part and not place.isEmpty():
                part.setGeometry(place)
        if is_scorepad and not places.paper.isEmpty():
            self._spots = on_scorepad(places, em(self))
        else:
            parts = (self.tray.felt_rect(), self.tray.rack_rect())
            felt, rack = (part.translated(places.tray.topLeft()) for part in parts)
            self._spots = on_tray(places.tray, felt, rack, em(self), setup.stakes is not None)
        self.ending.place(self._spots.finale, self._spots.pot)
        self._show_prompt()
        self._show_buttons(self.turn)


def _key_name(event: QKeyEvent) -> str:
    if not keyboard.is_plain(event):
        return ""
    named = _NAMED_KEYS.get(event.key()) or _NAMED_KEYS.get(keyboard.latin_key(event))
    return keyboard.digit(event) or named or ""
