"""The scoresheet: a row for each sector and one for the totals, a column for each seat."""

from enum import Enum, auto
from itertools import zip_longest
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from khuligan_gui.control.shown import ShownGame
from khuligan_gui.core.dice import ROUNDS, SECTORS, Sector
from khuligan_gui.core.game import Game
from khuligan_gui.core.standings import leaders
from khuligan_gui.i18n import _
from khuligan_gui.models.rows import ROOT, SPOKEN, Index, Role
from khuligan_gui.wording import terms
from khuligan_gui.wording.names import named

TOTAL_ROW = ROUNDS
_FEW = 20


class Kind(Enum):
    OPEN = auto()
    # Open, and the player to move may declare it now.
    OFFERED = auto()
    IN_PROGRESS = auto()
    SCORED = auto()
    LAST_SCORED = auto()
    TOTAL = auto()
    LEADING_TOTAL = auto()
    # Until the order of play is decided, the last row shows the opening sums.
    OPENING_SUM = auto()


class Cell(NamedTuple):
    kind: Kind
    text: str = ""
    # The same in words, for where there is room and for a screen reader.
    words: str = ""


class Scoresheet(QAbstractTableModel):
    def __init__(self, shown: ShownGame, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._shown = shown
        self._game, self._seats, self._is_rolling = shown.game, shown.position.seats, False
        self._leaders: frozenset[int] = frozenset()
        shown.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        game = self._shown.game
        ahead = leaders(game.position)
        leading = frozenset(ahead if len(ahead) < len(game.position.at_table) else ())
        touched = self._touched_by(game, leading)
        if touched is None:
            self.beginResetModel()
        self._game, self._leaders = game, leading
        self._seats, self._is_rolling = game.position.seats, self._shown.staged is not None
        if touched is None:
            self.endResetModel()
        for seat in touched or ():
            self.dataChanged.emit(self.index(0, seat), self.index(TOTAL_ROW, seat))

    def _touched_by(self, game: Game, leading: frozenset[int]) -> set[int] | None:
        """The columns that change; None if it is most of them. Qt visits every changed cell."""
        old, new = self._game.position, game.position
        is_same_table = game.setup is self._game.setup and old.seats == new.seats
        if not is_same_table or old.in_opening != new.in_opening or old.left != new.left:
            return None
        if old is new and not new.declarable:
            return set()
        touched = {old.seat, new.seat, *(leading ^ self._leaders)}
        if old.sheets is not new.sheets or old.opening is not new.opening:
            touched |= {scored.seat for scored in (old.last, new.last) if scored}
            columns = zip_longest(old.sheets, new.sheets, old.opening.sums, new.opening.sums)
            touched |= {seat for seat, (a, b, c, d) in enumerate(columns) if a is not b or c != d}
        return touched if len(touched) <= _FEW else None

    def cell(self, row: int, seat: int) -> Cell:
        return self._total(seat) if row == TOTAL_ROW else self._score(SECTORS[row], seat)

    def _total(self, seat: int) -> Cell:
        position = self._game.position
        if position.in_opening:
            thrown = position.opening.sums[seat]
            words = _("opening sum {sum}").format(sum=thrown)
            return Cell(Kind.OPENING_SUM, str(thrown), words) if thrown else Cell(Kind.OPEN)
        total = str(position.sheets[seat].total)
        if seat in position.left:
            return Cell(Kind.TOTAL, total, _("{total}, has left").format(total=total))
        if seat in self._leaders:
            return Cell(Kind.LEADING_TOTAL, total, _("{total}, in the lead").format(total=total))
        return Cell(Kind.TOTAL, total, total)

    def _score(self, sector: Sector, seat: int) -> Cell:
        position = self._game.position
        frame, last, rules = position.frame, position.last, position.rules
        if (score := position.sheets[seat].score(sector)) is not None:
            is_last = last is not None and (last.seat, last.sector) == (seat, sector)
            return Cell(Kind.LAST_SCORED if is_last else Kind.SCORED, str(score), str(score))
        if seat == position.to_move and frame.sector is sector:
            words = _("in progress, {holding}").format(holding=terms.holding(frame, rules))
            return Cell(Kind.IN_PROGRESS, f"{frame.points(rules)}…", words)
        if seat == position.to_move and sector in position.declarable and not self._is_rolling:
            declared = frame.declare(sector, rules)
            return Cell(Kind.OFFERED, str(declared.points(rules)), terms.holding(declared, rules))
        return Cell(Kind.OPEN)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else TOTAL_ROW + 1

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._seats

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.AccessibleDescriptionRole:
            return self.property(SPOKEN)
        if not index.isValid() or role not in (Role.DisplayRole, Role.AccessibleTextRole):
            return None
        cell = self.cell(index.row(), index.column())
        if role == Role.AccessibleTextRole:
            row = self.headerData(index.row(), Qt.Orientation.Vertical, role)
            return f"{row}, {named(self._game, index.column())}: " + (cell.words or _("open"))
        return "" if cell.kind is Kind.OFFERED else cell.text

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role not in (Role.DisplayRole, Role.AccessibleTextRole) or section < 0:
            return None
        if orientation is Qt.Orientation.Horizontal:
            return self._game.name(section) if section < self.columnCount() else None
        if section >= TOTAL_ROW:
            return _("Sum") if self._game.position.in_opening else _("Total")
        sector = SECTORS[section]
        return sector.label if role == Role.DisplayRole else terms.sector_name(sector)
