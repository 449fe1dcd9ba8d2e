"""A table of items that sorts by value. Only the rows in view are ever put into words."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import Qt

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.core.players import person
from khuligan_gui.models.rows import INK, LIKENESS, ROOT, SPOKEN, STACK, Index, Role, RowsModel
from khuligan_gui.wording.numbers import chips

T = TypeVar("T")
UNKNOWN = "—"


class Column(NamedTuple, Generic[T]):
    title: str
    text: Callable[[T], str]
    # What it sorts by. Items whose value is None stay last, either way round.
    value: Callable[[T], Any]
    is_text: bool = False
    # Whether the first press on its heading puts the greatest first.
    is_falling: bool = True
    likeness: Callable[[T], Likeness | None] | None = None
    ink: Callable[[T], str] | None = None
    stack: Callable[[T], int] | None = None


def figures(
    title: str, value: Callable[[T], Any], written: Callable[[Any], str] = str
) -> Column[T]:
    def text(item: T) -> str:
        return UNKNOWN if (found := value(item)) is None else written(found)

    return Column(title, text, value)


def words(title: str, text: Callable[[T], str]) -> Column[T]:
    return Column(title, text, lambda item: person(text(item)), is_text=True, is_falling=False)


def balances(title: str, value: Callable[[T], int]) -> Column[T]:
    """Chips won or lost, with their sign."""

    def ink(item: T) -> str:
        return "gold" if value(item) > 0 else "alarm" if value(item) else "muted"

    return figures(title, value, chips)._replace(ink=ink)


class Listing(RowsModel, Generic[T]):
    def __init__(self) -> None:
        super().__init__(())
        self.columns: Sequence[Column[T]] = ()
        self.items: list[T] = []
        # The title of the column that it is sorted by, if any, and which way.
        self.sorted_by, self.is_falling = "", False

    def set_items(self, columns: Sequence[Column[T]], items: Iterable[T]) -> None:
        self.beginResetModel()
        self.columns, self.items = columns, list(items)
        self._headings = [column.title for column in columns]
        self._text_columns = [number for number, column in enumerate(columns) if column.is_text]
        if self.sorted_by in self._headings:
            self._sort(columns[self._headings.index(self.sorted_by)].value)
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.sorted_by = self.columns[column].title
        self.is_falling = order is Qt.SortOrder.DescendingOrder
        self.set_items(self.columns, self.items)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.AccessibleDescriptionRole:
            return self.property(SPOKEN)
        if role == Role.AccessibleTextRole and index.isValid():
            return self._in_words(index)
        if role not in _PARTS or not index.isValid():
            return self._alignment(index.column()) if role == Role.TextAlignmentRole else None
        part = getattr(self.columns[index.column()], _PARTS[role])
        return part(self.items[index.row()]) if part else None

    def _sort(self, value: Callable[[T], Any]) -> None:
        valued = [(value(item), item) for item in self.items]
        known = [pair for pair in valued if pair[0] is not None]
        known.sort(key=lambda pair: pair[0], reverse=self.is_falling)
        self.items = [item for _value, item in known] + [i for v, i in valued if v is None]


_PARTS: dict[int, str] = {
    Role.DisplayRole: "text",
    LIKENESS: "likeness",
    INK: "ink",
    STACK: "stack",
}
