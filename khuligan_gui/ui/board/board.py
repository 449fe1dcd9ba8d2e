"""Lays the board out, and brings all of it up to date whenever anything changes."""

from PySide6.QtWidgets import QApplication, QSizePolicy

from khuligan_gui.control.sitting import Sitting
from khuligan_gui.core.history import Step
from khuligan_gui.i18n import _
from khuligan_gui.scene import celebration
from khuligan_gui.scene.geometry import TRAY
from khuligan_gui.scene.view import TableView
from khuligan_gui.ui.board.banner import Banner
from khuligan_gui.ui.board.controls import Controls
from khuligan_gui.ui.board.ending import Ending
from khuligan_gui.ui.board.flight import Flight
from khuligan_gui.ui.board.footer import Footer
from khuligan_gui.ui.board.guidance import guidance
from khuligan_gui.ui.board.notices import Notices
from khuligan_gui.ui.board.sheet_view import SheetView
from khuligan_gui.ui.board.side import Side
from khuligan_gui.ui.board.stage import Stage
from khuligan_gui.ui.commands import Commands
from khuligan_gui.ui.parts.card import Card, Growing, column, row
from khuligan_gui.ui.sound import Sound
from khuligan_gui.wording.numbers import signed


class Board(Growing):
    def __init__(self, sitting: Sitting, commands: Commands, sound: Sound) -> None:
        super().__init__()
        self._sitting = sitting
        self.banner, self.view = Banner(sitting.shown), TableView()
        self.controls, self.footer = Controls(sitting, commands), Footer(sitting, commands)
        self.sheet, self.side, self.notices = SheetView(sitting.shown), Side(sitting), Notices()
        self.stage = Stage(sitting, self.view, sound)
        self.ending, self.flight = Ending(sitting.shown, self.view), Flight(self)
        self._lay_out()
        for changed in (sitting.shown, sitting.hand, sitting.coach, sitting.bots):
            changed.changed.connect(self.refresh)
        sitting.shown.changed.connect(self.flight.motion.skip)
        sitting.shown.stepped.connect(self._send_score)
        sitting.hand.refused.connect(self._explain)
        self.sheet.declared.connect(sitting.hand.press)
        self.flight.landed.connect(self._land)

    def _lay_out(self) -> None:
        left = column(self.banner, self.view, self.controls)
        sheet = Card(self.sheet)
        right = column(sheet, self.side, gap=0.7)
        self._columns = row(left, right, gap=0.9)
        for panel in (left, right, sheet, self.side, self.view, self._columns):
            panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        left.box.setStretch(1, 1)
        right.box.setStretch(0, 66)
        right.box.setStretch(1, 34)
        self.box.addWidget(self._columns, 1)
        self.box.addWidget(self.notices)
        self.box.addWidget(self.footer)

    def refresh(self) -> None:
        sitting, focused = self._sitting, QApplication.focusWidget()
        hint = sitting.coach.hint
        share = min(47, 31 + 2 * sitting.shown.position.seats)
        self._columns.box.setStretch(0, 100 - share)
        self._columns.box.setStretch(1, share)
        self.banner.say(guidance(sitting))
        self.sheet.mark_hint(hint.options[0].choice if hint else None)
        for part in (self.stage, self.controls, self.footer, self.side, self.ending):
            part.refresh()
        # Qt would hand the focus to some other button, which the next Space would then press.
        if (
            focused
            and self.isAncestorOf(focused)
            and not (focused.isEnabled() and focused.isVisible())
        ):
            self.view.setFocus()

    def retranslate(self) -> None:
        self.refresh()
        self.sheet.retranslate()
        self.notices.refresh()
        self.side.refresh_graph()
        if hint := self._sitting.coach.hint:
            self.side.refresh_options(hint)
        self.update()

    def _explain(self, reason: str) -> None:
        self.banner.say(_("Not this time: {reason}.").format(reason=reason))

    def _send_score(self, step: Step) -> None:
        if not (scored := step.scored):
            return
        pace = self.stage.pace
        start = self.view.mapTo(self, self.view.mapFromScene(TRAY.center()))
        cell = self.sheet.centre_of(scored.seat, scored.sector)
        if pace and self.sheet.viewport().rect().contains(cell):
            end = self.sheet.viewport().mapTo(self, cell)
            self.sheet.marks.is_score_flying = True
            self.flight.fly(signed(scored.points), scored.seat, start, end, pace)
        if step.after.finished:
            self.ending.wait(celebration.SECONDS * pace)

    def _land(self) -> None:
        self.sheet.marks.is_score_flying = False
        self.sheet.viewport().update()
