"""A drill on the ordinary board, with the teacher in the prompt's place."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout

from khuligan_gui.control.drills.drill import Drill
from khuligan_gui.i18n import _
from khuligan_gui.scene.tray import TrayView
from khuligan_gui.ui.audio.mixer import Cue
from khuligan_gui.ui.audio.sound import Sound
from khuligan_gui.ui.board.arrangement import Arrangement, Wants, arranged
from khuligan_gui.ui.board.board import Board
from khuligan_gui.ui.board.ranking import Ranking
from khuligan_gui.ui.screens.drill.headway import HeadwayView
from khuligan_gui.ui.screens.drill.teacher import Teacher
from khuligan_gui.ui.shell.navigator import Navigator, Screen
from khuligan_gui.ui.widgets import keyboard
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.glyphs import BACK
from khuligan_gui.ui.widgets.panels import Card

# In ems.
_TEACHER, _BACK = 7.6, 6.2


class _Ranking(Ranking):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter goes on to the next question, from here too."""
        event.ignore() if event.key() in keyboard.ENTER else super().keyPressEvent(event)


class DrillScreen(Screen):
    """It adopts the drill, which so outlives a change of language."""

    def __init__(self, navigator: Navigator, board: Board, drill: Drill, sound: Sound) -> None:
        super().__init__()
        self.board, self.drill, self._navigator, self._sound = board, drill, navigator, sound
        drill.setParent(self)
        self.view = drill.view()
        self.teacher, self.headway, self.ranking = Teacher(), HeadwayView(), _Ranking(0.95)
        self.back = Button(_("Back"), navigator.back, glyph=BACK)
        self.aside = Button(act=self._go_aside, scale=0.95, height=2.4)
        self._ranked = Card((self.ranking, 1), margin=0.7)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(board)
        for part in (self._ranked, self.teacher, self.headway, self.back):
            part.setParent(board)
        self._ranked.hide()
        board.prompt.hide()
        board.buttons.add((self.aside, 1))
        board.arranged = self._arranged
        board.intended.connect(self.ranking.pick)
        board.intended.connect(drill.act)
        drill.changed.connect(self.refresh)
        drill.judged.connect(self._sound_verdict)
        drill.passed.connect(self._celebrate)
        self.setAccessibleName(self.view.headway.title)

    def arrive(self) -> None:
        self.drill.resume()
        self.refresh()
        self.board.announcer.tell_position()
        self.board.take_focus()

    def depart(self) -> None:
        self.drill.pause()

    def refresh(self) -> None:
        old, view = self.view, self.drill.view()
        self.view = view
        self.teacher.say(view.words)
        self.headway.show_headway(view.headway)
        has_lost_focus = (
            self.focusWidget() in (self.aside, self.ranking) and old.ranked != view.ranked
        )
        self.aside.setVisible(view.aside is not None)
        self.aside.label(view.aside.title if view.aside else "")
        self.board.set_side(self._ranked if view.ranked else None)
        if view.ranked and view.ranked[0] is not self.ranking.advice:
            self.ranking.rank(*view.ranked)
        if has_lost_focus:
            self.board.take_focus()
        self.board.show_turn(view.turn)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if keyboard.is_plain(event) and keyboard.latin_key(event) == Qt.Key.Key_S:
            self.board.announcer.tell_standings()
        elif event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif not event.isAutoRepeat():
            self._navigator.back()

    def showEvent(self, event: QShowEvent) -> None:
        if event.spontaneous():
            self.drill.resume()

    def hideEvent(self, event: QHideEvent) -> None:
        self.drill.pause()

    def _go_aside(self) -> None:
        if self.view.aside:
            self.view.aside.go()

    def _sound_verdict(self, is_right: bool) -> None:
        self._sound.play(Cue("right" if is_right else "wrong"))

    def _celebrate(self) -> None:
        board = self.board
        felt = board.tray.felt_rect().translated(board.tray.pos())
        board.staging.cheer.burst(_("Well done!"), felt, 1.2, board.staging.pace)

    def _arranged(self, size: QSize, unit: int, wants: Wants) -> Arrangement:
        """It places the screen's own parts too, since they take their room from the board's."""
        places = arranged(size, unit, wants)
        top, column, gap = places.plaques, places.main, unit * 3 // 4
        said = QRect(places.prompt)
        is_over_sheet = said.bottom() < places.paper.top()
        said.moveBottom(places.paper.top() - gap if is_over_sheet else places.remarks.top() - 1)
        # In a narrow window the tray leaves room, and the words need it.
        spare = said.bottom() - places.tray.top() - places.tray.width() / TrayView.ASPECT
        least = min(_TEACHER * unit, size.height() / 5.2)
        said.setTop(said.bottom() - round(max(least, min(spare, 1.3 * _TEACHER * unit))))
        back = QRect(top.x(), top.center().y() - unit * 5 // 4, round(_BACK * unit), unit * 5 // 2)
        self.teacher.setGeometry(said)
        self.back.setGeometry(back)
        self.headway.setGeometry(column.x(), top.y(), column.width(), top.height())
        plaques, tray = QRect(top), QRect(places.tray)
        plaques.setLeft(back.right() + gap)
        plaques.setRight(column.x() - gap)
        tray.setBottom(said.top() - gap // 3)
        return places._replace(plaques=plaques, tray=tray)
