"""Tells a screen reader of every turn, throw, score, hint and notice."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.sitting import Sitting
from khuligan_gui.core.dice import spelled
from khuligan_gui.core.history import Step
from khuligan_gui.i18n import _
from khuligan_gui.ui.board.board import Board
from khuligan_gui.wording import events, sheets, turn


def announce(source: QWidget, text: str) -> None:
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


class Announcer(QObject):
    said = Signal(str)

    def __init__(self, sitting: Sitting, board: Board) -> None:
        super().__init__(board)
        self._sitting, self._board = sitting, board
        self._headline = self._line = ""
        sitting.shown.stepped.connect(self._tell_step)
        sitting.shown.jumped.connect(self.tell_position)
        sitting.hand.changed.connect(self._tell_entry)
        for changed in (sitting.coach.changed, sitting.bots.changed, sitting.hand.refused):
            changed.connect(self._tell_line)
        board.notices.posted.connect(self._say)

    def tell_position(self) -> None:
        """All that a sighted player takes in at a glance."""
        game, banner = self._sitting.shown.game, self._board.banner
        self._headline = ""
        table = self._board.view.accessibleDescription()
        self._say(f"{banner.stage.text()}.", table and f"{table}.", *self._what_now())
        if game.position.finished:
            self._say(sheets.standings_text(game))

    def _tell_step(self, step: Step) -> None:
        game = self._sitting.shown.game
        is_new_round = turn.stage(step.before) != turn.stage(step.after)
        stage = f"{turn.stage(step.after)}." if is_new_round else ""
        self._say(events.spoken(game, step), stage, *self._what_now())

    def _what_now(self) -> list[str]:
        game, banner = self._sitting.shown.game, self._board.banner
        headline, self._line = banner.headline.text(), banner.line.text()
        is_new_turn = headline != self._headline
        self._headline = headline
        parts = [headline if headline.endswith("!") else f"{headline}."] if is_new_turn else []
        if not game.bot_to_move:
            parts.append(self._line)
            if sectors := game.position.declarable:
                labels = ", ".join(sector.label for sector in sectors)
                parts.append(_("Open sectors: {sectors}.").format(sectors=labels))
        return parts

    def _tell_entry(self) -> None:
        faces = spelled(self._sitting.hand.entered)
        self._line = self._board.banner.line.text()
        self._say(faces and f"{faces}.", self._line)

    def _tell_line(self) -> None:
        if (line := self._board.banner.line.text()) != self._line:
            self._line = line
            self._say(line)

    def _say(self, *parts: str) -> None:
        text = " ".join(filter(None, parts))
        announce(self._board.view, text)
        self.said.emit(text)
