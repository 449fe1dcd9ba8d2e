"""A read-only table of ready text: standings, the evening, hints and statistics."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from khuligan_gui.control.likeness import Likeness

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Role = Qt.ItemDataRole
# The portrait that goes before a name, if there is one.
LIKENESS = Role.UserRole + 1
# The field of the theme's Colours to write a cell in, if not `text`.
INK = Role.UserRole + 2
# How many chips to draw before a figure.
STACK = Role.UserRole + 3
# The property of a model that its cells give as their description, while Speech speaks through one.
SPOKEN = "spoken"


class RowsModel(QAbstractTableModel):
    def __init__(self, text_columns: Sequence[int], parent: QObject | None = None) -> None:
        """Text is set to the left, figures to the right. The first text column names the player."""
        super().__init__(parent)
        self._text_columns = text_columns
        self._headings: Sequence[str] = ()
        self._rows: list[Sequence[str]] = []
        self._likenesses: Sequence[Likeness | None] = ()

    def set_rows(
        self, rows: Sequence[Sequence[str]], likenesses: Sequence[Likeness | None] = ()
    ) -> None:
        """The first row holds the headings."""
        self.beginResetModel()
        self._headings, self._rows, self._likenesses = rows[0], list(rows[1:]), list(likenesses)
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.AccessibleDescriptionRole:
            return self.property(SPOKEN)
        if not index.isValid():
            return None
        if role == Role.AccessibleTextRole:
            return self._in_words(index)
        if role == Role.DisplayRole:
            return self._rows[index.row()][index.column()]
        if role == LIKENESS and index.column() == self._text_columns[0]:
            return self._likenesses[index.row()] if index.row() < len(self._likenesses) else None
        return self._alignment(index.column()) if role == Role.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation is not Qt.Orientation.Horizontal or not 0 <= section < len(self._headings):
            return None
        if role == Role.DisplayRole:
            return self._headings[section]
        return self._alignment(section) if role == Role.TextAlignmentRole else None

    def _in_words(self, index: Index) -> str:
        """A screen reader reads a row straight through, so each figure needs its heading."""
        text, heading = self.data(index), self._headings[index.column()]
        is_figure = heading and text and index.column() not in self._text_columns
        return f"{heading}: {text}" if is_figure else str(text)

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        align = Qt.AlignmentFlag
        return (align.AlignLeft if column in self._text_columns else align.AlignRight) | (
            align.AlignVCenter
        )
