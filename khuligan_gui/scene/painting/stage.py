"""Paints one moment on the table, and keeps pictures of whatever is not moving."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap, QTransform

from khuligan_gui.scene.action.acts import Moment
from khuligan_gui.scene.bodies import STANDING_CUP, Pose
from khuligan_gui.scene.camera import STAGE_HEIGHT, STAGE_WIDTH, depth, project
from khuligan_gui.scene.layout import Spread
from khuligan_gui.scene.measures import HALF_DEPTH
from khuligan_gui.scene.painting import backdrop, rack, shadows
from khuligan_gui.scene.painting.cup import PosedCup, cup_at
from khuligan_gui.scene.painting.die import die_area, paint_posed_die
from khuligan_gui.scene.pictures import SMOOTH, blank, faded
from khuligan_gui.scene.skin import Skin, TableStyle

_WHOLE = QRectF(0, 0, STAGE_WIDTH, STAGE_HEIGHT)


class Dressing(NamedTuple):
    """All that is on the table besides the dice and the cup."""

    inscription: str = ""
    caption: tuple[str, str] = ("", "")
    has_rack: bool = True
    has_cup: bool = True
    lit: int = 0
    marked: tuple[int, ...] = ()
    cup_is_marked: bool = False


def cup_area(pose: Pose) -> QRectF:
    """With its shadow."""
    cup = cup_at(pose)
    return cup.area | cup.shadow.boundingRect().adjusted(-24, -24, 24, 24)


class Stage:
    """The stage, fitted into a widget of one size, in one skin."""

    def __init__(self, skin: Skin, size: QSize, ratio: float) -> None:
        self.skin, self.size, self.ratio = skin, size, ratio
        scale = max(0.01, min(size.width() / STAGE_WIDTH, size.height() / STAGE_HEIGHT))
        left, top = size.width() - STAGE_WIDTH * scale, size.height() - STAGE_HEIGHT * scale
        self.fit = QTransform(scale, 0, 0, scale, left // 2, top // 2)
        self._kept: dict[Hashable, tuple[QPointF, QPixmap]] = {}
        self._used: set[Hashable] = set()
        self._unfitted = QTransform()

    def forget(self) -> None:
        self._kept.clear()

    def rect_of(self, area: QRectF) -> QRect:
        return self.fit.mapRect(area).toAlignedRect()

    def changes(self, old: Moment, new: Moment) -> QRect:
        """One rectangle: Qt paints much more slowly through a ragged region."""
        area = cup_area(old.cup) | cup_area(new.cup) if old.cup != new.cup else QRectF()
        for pose in {*old.dice} ^ {*new.dice}:
            area |= die_area(pose) | shadows.die_shadow_area(pose)
        return QRect() if area.isEmpty() else self.rect_of(area).adjusted(-2, -2, 2, 2)

    def paint(
        self,
        painter: QPainter,
        moment: Moment,
        resting: Sequence[Pose],
        spread: Spread,
        dressing: Dressing,
        glows: Sequence[tuple[Pose, float]] = (),
    ) -> None:
        table = self.skin.table
        painter.setRenderHints(SMOOTH)
        self._unfitted = painter.transform()
        painter.setTransform(self.fit, True)
        self._used = set()
        self._keep(painter, dressing.inscription, _WHOLE, partial(self._tray, dressing.inscription))
        if dressing.has_rack:
            strip = partial(self._rack, dressing.caption, bool(spread.banked))
            self._keep(
                painter,
                (dressing.caption, bool(spread.banked)),
                rack.STRIP.adjusted(-5, 0, 0, 2),
                strip,
            )
        backdrop.paint_awaited(painter, table, spread.awaited, len(spread.loose))
        dice = sorted(moment.dice, key=lambda pose: -depth(pose.y, pose.z))
        if not dressing.has_rack:
            dice = [pose for pose in dice if project(*pose[:3])[1] < rack.STRIP.top()]
        cup = cup_at(moment.cup)
        for pose in (pose for pose in dice if not cup.holds(pose)):
            self._in_tray(
                painter, pose, partial(shadows.paint_die_shadow, pose=pose, colour=table.shadow)
            )
        for pose, strength in glows:
            if dressing.has_rack or pose.y > -HALF_DEPTH:
                shadows.paint_glow(painter, pose, table.glow, strength)
        if moment.cup == STANDING_CUP:
            if dressing.has_cup:
                self._keep(painter, STANDING_CUP, cup_area(STANDING_CUP), self._standing_cup)
        else:
            hidden = [die for die in dice if cup.hides(die)]
            self._held_cup(painter, cup, hidden, resting)
            dice = [die for die in dice if die not in hidden]
        for pose in dice:
            self._die(painter, pose, resting)
        # The standing cup is wanted again after every throw.
        self._used.add(STANDING_CUP)
        self._kept = {key: kept for key, kept in self._kept.items() if key in self._used}

    def _held_cup(
        self, painter: QPainter, cup: PosedCup, hidden: list[Pose], resting: Sequence[Pose]
    ) -> None:
        self._cup_shadow(painter, cup)
        beneath = [die for die in hidden if die.z < 0.9 and not cup.holds(die)]
        for die in beneath:
            self._die(painter, die, resting)
        self._roughly(painter, cup.paint_inside)
        for die in hidden:
            if die not in beneath and not cup.swallows(die):
                self._die(painter, die, resting, cup.dusk(die))
        self._roughly(painter, cup.paint_outside)

    def _roughly(self, painter: QPainter, paint: Callable[[QPainter, TableStyle], None]) -> None:
        """The cup moves too fast for anyone to see that its pictures are not smoothed."""
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        paint(painter, self.skin.table)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)

    def _die(self, painter: QPainter, pose: Pose, resting: Sequence[Pose], dusk: float = 0) -> None:
        is_still = pose in resting
        paint = partial(paint_posed_die, pose=pose, style=self.skin.dice, fine=is_still, dusk=dusk)
        if is_still:
            self._keep(
                painter, pose, die_area(pose), partial(self._in_tray, pose=pose, paint=paint)
            )
        else:
            self._in_tray(painter, pose, paint)

    @staticmethod
    def _in_tray(painter: QPainter, pose: Pose, paint: Callable[[QPainter], None]) -> None:
        """The near rim hides the foot of a die that is close behind it."""
        if not (0.3 < pose.y + HALF_DEPTH < 1.2 and pose.z < 1):
            paint(painter)
            return
        painter.save()
        painter.setClipRect(QRectF(0, 0, STAGE_WIDTH, backdrop.NEAR_RIM))
        paint(painter)
        painter.restore()

    def _tray(self, inscription: str, painter: QPainter) -> None:
        backdrop.paint_tray(painter, self.skin.table)
        if inscription:
            backdrop.paint_inscription(painter, self.skin.table, inscription)

    def _rack(self, caption: tuple[str, str], has_bank: bool, painter: QPainter) -> None:
        rack.paint_rack(painter, self.skin.table)
        rack.paint_caption(painter, self.skin.table, *caption)
        if has_bank:
            rack.paint_leather(painter, self.skin.table, rack.BANK)

    def _cup_shadow(self, painter: QPainter, cup: PosedCup) -> None:
        colour = faded(self.skin.table.shadow, 0.52 / (1 + 0.4 * (cup.pose.z - 1.3)))
        shadows.paint_soft(painter, cup.shadow, colour, 8)

    def _standing_cup(self, painter: QPainter) -> None:
        cup = cup_at(STANDING_CUP, 64)
        self._cup_shadow(painter, cup)
        cup.paint_inside(painter, self.skin.table)
        cup.paint_outside(painter, self.skin.table)

    def _keep(
        self, painter: QPainter, key: Hashable, area: QRectF, paint: Callable[[QPainter], None]
    ) -> None:
        """Paints from a kept picture, which lies square on the screen's pixels."""
        if key not in self._kept:
            pixels = self.fit * QTransform.fromScale(self.ratio, self.ratio)
            box = pixels.mapRect(area).toAlignedRect()
            pixmap = blank(box.width(), box.height())
            with QPainter(pixmap) as inner:
                inner.setRenderHints(SMOOTH)
                inner.setTransform(pixels * QTransform.fromTranslate(-box.x(), -box.y()))
                paint(inner)
            pixmap.setDevicePixelRatio(self.ratio)
            self._kept[key] = box.topLeft().toPointF() / self.ratio, pixmap
        self._used.add(key)
        painter.save()
        painter.setTransform(self._unfitted)
        painter.setRenderHints(SMOOTH, False)
        painter.drawPixmap(*self._kept[key])
        painter.restore()
