"""The log: the opening throws, the frames and the changes at the table, the latest first."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject

from khuligan_gui.control.shown import ShownGame
from khuligan_gui.core.moves import TableMove
from khuligan_gui.models.rows import LIKENESS, ROOT, SPOKEN, Index, Role
from khuligan_gui.wording import events

# The dice of each throw of its frame, as text.
THROWS = LIKENESS + 1


class Log(QAbstractListModel):
    def __init__(self, shown: ShownGame, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._shown = shown
        self._game = shown.game.at(0)
        # The numbers of the moves that have a row, the earliest first.
        self._moves: list[int] = []
        shown.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        old, game = self._game, self._shown.game
        seen, (line, positions, cursor) = old.history.cursor, game.history
        goes_on = seen <= cursor and positions[seen] is old.position and game.setup is old.setup
        new = [
            number
            for number in range(seen if goes_on else 0, cursor)
            if positions[number].in_opening
            or positions[number].frames_played < positions[number + 1].frames_played
            or isinstance(line[number], TableMove)
        ]
        if not goes_on:
            self.beginResetModel()
            self._game, self._moves = game, new
            self.endResetModel()
        elif new:
            self.beginInsertRows(ROOT, 0, len(new) - 1)
            self._game = game
            self._moves += new
            self.endInsertRows()
        else:
            # A keep may yet be replaced by another, so it is no place to go on from.
            self._game = game.at(cursor - (game.history.decision is not game.position))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._moves)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.AccessibleDescriptionRole:
            return self.property(SPOKEN)
        if not index.isValid() or role not in (Role.DisplayRole, LIKENESS, THROWS):
            return None
        step = self._game.history.step(number := self._moves[-1 - index.row()])
        if role == THROWS:
            return events.throws_of_frame(self._game.history, number)
        if role == LIKENESS:
            seat = getattr(step.move, "seat", step.before.seat)
            return next(iter(self._shown.likenesses[seat : seat + 1]), None)
        return events.log_line(self._game, step)
