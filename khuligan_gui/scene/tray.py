"""The tray in a window: it grows with it, and has real buttons for the dice and the cup."""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from khuligan_gui.core.dice import DICE, Dice
from khuligan_gui.i18n import _
from khuligan_gui.scene.action.acts import Moment
from khuligan_gui.scene.action.director import Director
from khuligan_gui.scene.bodies import STANDING_CUP
from khuligan_gui.scene.camera import STAGE_HEIGHT, STAGE_WIDTH
from khuligan_gui.scene.layout import Die, Lies, Spread
from khuligan_gui.scene.painting import rack
from khuligan_gui.scene.painting.backdrop import felt_area
from khuligan_gui.scene.painting.cup import cup_at
from khuligan_gui.scene.painting.die import die_area
from khuligan_gui.scene.painting.stage import Dressing, Stage
from khuligan_gui.scene.resizing import Resizing
from khuligan_gui.scene.skin import Skin
from khuligan_gui.scene.stand_in import CupStandIn, StandIn

_CUP = cup_at(STANDING_CUP).area


class TrayView(QWidget):
    """The tray, the cup and the rack. It shows what it is told, and knows no rules.

    `pace` multiplies the time that a motion takes. At 0 the effect is immediate, and a throw
    emits `rested` before `pour` returns.
    """

    ASPECT = STAGE_WIDTH / STAGE_HEIGHT

    rested = Signal()
    # The face, and whether that die lies aside.
    die_clicked = Signal(int, bool)
    cup_pressed = Signal()
    cup_released = Signal()
    felt_clicked = Signal()
    # A contact's name, and its force from 0 to 1.
    sounded = Signal(str, float)

    def __init__(self, skin: Skin, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._skin = skin
        self._fitted = Stage(skin, self.size(), self.devicePixelRatioF())
        # The stage that was last painted, whose pictures may be of an earlier size.
        self._painted: Stage | None = None
        self._resizing = Resizing(self)
        self._dressing = Dressing()
        self._offers = (False, False)
        self._reachable: list[Die] = []
        self.director = Director(self)
        self.director.moved.connect(self._repaint_moved)
        self.director.changed.connect(self._refresh)
        self.director.rested.connect(self.rested)
        self.director.sounded.connect(self.sounded)
        self.cup_button = CupStandIn(self)
        self.cup_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.cup_button.pressed.connect(self.cup_pressed)
        self.cup_button.released.connect(self.cup_released)
        self.die_buttons = [StandIn(self) for _die in range(DICE)]
        for number, button in enumerate(self.die_buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._click_die, number))
        for button in (self.cup_button, *self.die_buttons):
            button.pointed.connect(self._refresh)
        self._refresh()

    @property
    def spread(self) -> Spread:
        """What lies there, or will when the dice rest."""
        return self.director.spread

    @property
    def is_moving(self) -> bool:
        return self.director.is_moving

    def lay(self, spread: Spread, pace: float) -> None:
        """Dice move to match. A shake or a throw ends without `rested`."""
        self.director.lay(spread, pace)

    def shake(self, staying: Spread, count: int, pace: float) -> None:
        """The other dice are scooped, and `count` rattle in the cup until `pour` or `lay`."""
        self.director.shake(staying, count, pace)

    def pour(self, dice: Dice, staying: Spread, pace: float, linger: int | None = None) -> None:
        """The die at index `linger` stops last, and takes its time."""
        self.director.pour(dice, staying, pace, linger)

    def skip(self) -> None:
        self.director.skip()

    def set_skin(self, skin: Skin) -> None:
        self._skin = skin
        self.update()

    def set_inscription(self, text: str) -> None:
        self._dress(self._dressing._replace(inscription=text))

    def set_caption(self, big: str, small: str) -> None:
        self._dress(self._dressing._replace(caption=(big, small)))

    def show_rack(self, is_shown: bool) -> None:
        self._dress(self._dressing._replace(has_rack=is_shown))

    def show_cup(self, is_shown: bool) -> None:
        self._dress(self._dressing._replace(has_cup=is_shown))

    def light(self, count: int) -> None:
        """The first dice in the rack glow; a count beyond them goes on into the bank."""
        if self._dressing.lit < count <= len(self.director.hits):
            self.director.bow(self.director.hits[count - 1])
        self._dress(self._dressing._replace(lit=count))

    def mark(self, faces: Dice, cup: bool) -> None:
        self._dress(self._dressing._replace(marked=faces, cup_is_marked=cup))

    def offer(self, *, dice: bool, cup: bool) -> None:
        """Say what a click would use."""
        self._offers = (dice, cup)
        self._refresh()

    def rack_rect(self) -> QRect:
        return self._stage.rect_of(rack.STRIP)

    def felt_rect(self) -> QRect:
        return self._stage.rect_of(felt_area())

    @property
    def _stage(self) -> Stage:
        wanted = (self._skin, self.size(), self.devicePixelRatioF())
        if wanted != (self._fitted.skin, self._fitted.size, self._fitted.ratio):
            self._fitted = Stage(*wanted)
        return self._fitted

    def _dress(self, dressing: Dressing) -> None:
        if dressing != self._dressing:
            self._dressing = dressing
            self._refresh()

    def _refresh(self) -> None:
        self._place_buttons()
        self.update()

    def _repaint_moved(self, old: Moment) -> None:
        self.update(self._stage.changes(old, self.director.moment))

    def _place_buttons(self) -> None:
        dice, cup = self._offers
        pairs = zip(self._reachable, self.die_buttons, strict=False)
        focused = next((die for die, button in pairs if button.hasFocus()), None)
        shown = (Lies.LOOSE, Lies.ASIDE) if self._dressing.has_rack else (Lies.LOOSE,)
        lying = [die for die in self.director.dice if die.lies in shown]
        lying.sort(key=lambda die: (die.lies is Lies.ASIDE, die.pose.x))
        self._reachable = [] if self.director.is_throwing else lying[:DICE]
        is_spent = not dice and self.die_buttons[0].is_useful
        for die, button in zip(self._reachable, self.die_buttons, strict=False):
            name = _("Die {face}, set aside") if die.lies is Lies.ASIDE else _("Die {face}")
            button.offer(name.format(face=die.face), is_useful=dice)
            area = die_area(die.pose)
            inset = area.width() * (0.09 if die.lies is Lies.ASIDE else 0.03)
            button.setGeometry(self._stage.rect_of(area.adjusted(inset, inset, -inset, -inset)))
            button.show()
        if focused:
            # The focus follows a die to the rack and back.
            now = self.director.successors.get(focused, focused)
            stays = not is_spent and now in self._reachable
            (self.die_buttons[self._reachable.index(now)] if stays else self).setFocus()
        for button in self.die_buttons[len(self._reachable) :]:
            button.hide()
        self.cup_button.offer(_("Cup"), is_useful=cup)
        self.cup_button.setVisible(self._dressing.has_cup)
        self.cup_button.setGeometry(self._stage.rect_of(_CUP))
        self.setAccessibleName(_("Dice table"))

    def _click_die(self, number: int) -> None:
        die = self._reachable[number]
        # Of two dice with one face, it is this one that moves: the first ones keep their places.
        self.director.dice.sort(key=lambda other: other == die)
        self.die_clicked.emit(die.face, die.lies is Lies.ASIDE)

    def sizeHint(self) -> QSize:
        return QSize(STAGE_WIDTH, STAGE_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.felt_clicked.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self._fitted.forget()
        self._painted = None

    def paintEvent(self, event: QPaintEvent) -> None:
        director, dressing = self.director, self._dressing
        glows = [(die.pose, 1.0) for die in director.hits[: dressing.lit]]
        dice, cup = self._offers
        if dice and not self.is_moving:
            pairs = zip(self._reachable, self.die_buttons, strict=False)
            glows += [(die.pose, 0.6) for die, button in pairs if button.underMouse()]
        if cup and not self.is_moving and self.cup_button.underMouse():
            glows.append((cup_at(STANDING_CUP).pose._replace(z=0, size=2), 0.5))
        resting = [die.pose for die in director.dice]
        stage, old = self._stage, self._painted
        with QPainter(self) as painter:
            if old and old is not stage and self._resizing.goes_on():
                painter.setTransform(old.fit.inverted()[0] * stage.fit)
                stage = old
            self._painted = stage
            stage.paint(painter, director.moment, resting, self.spread, dressing, glows)
            for middle in self._stars():
                rack.paint_star(painter, self._skin.table, middle)

    def _stars(self) -> list[QPointF]:
        if self.director.is_throwing:
            return []
        stars = [_CUP.topLeft() + QPointF(30, 30)] if self._dressing.cup_is_marked else []
        wanted = list(self._dressing.marked)
        for die in sorted(self._reachable, key=lambda die: die.lies is Lies.LOOSE):
            if die.face in wanted:
                wanted.remove(die.face)
                area = die_area(die.pose)
                stars.append(area.center() + QPointF(0.35, -0.38) * area.width())
        return stars
