"""The list of players in New game. A few rows of fields serve any number of seats."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QScrollBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from khuligan_gui.core.evening import Tally
from khuligan_gui.core.players import (
    MAX_NAME,
    MAX_PLAYERS,
    Bot,
    Player,
    distinct_names,
    seat_name,
    tidy,
)
from khuligan_gui.i18n import _
from khuligan_gui.ui.dialogs.dialog import named
from khuligan_gui.ui.parts.measures import RIGHT, em
from khuligan_gui.ui.theme import seat_colour
from khuligan_gui.wording import terms

_ROWS = 6
_KINDS = (None, *Bot)
_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Return: 1,
    Qt.Key.Key_Enter: 1,
}


def _unnamed(player: Player, seat: int) -> str:
    return terms.bot_name(player.bot) if player.bot else seat_name("", seat)


def _tool(sign: str) -> QToolButton:
    tool = QToolButton()
    tool.setText(sign)
    return tool


class Row(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.number, self.name, self.kind = QLabel(), QLineEdit(), QComboBox()
        self.up, self.down, self.remove = map(_tool, "↑↓×")
        self.number.setAlignment(RIGHT)
        self.name.setMaxLength(MAX_NAME)
        self.kind.addItem(_("Person"))
        self.kind.addItems([_("Bot: {level}").format(level=terms.bot_name(bot)) for bot in Bot])
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.number, self.name, self.kind, self.up, self.down, self.remove):
            layout.addWidget(widget, int(widget is self.name))

    def show_seat(self, player: Player, seat: int, seats: int) -> None:
        self.number.setText(str(seat + 1))
        self.number.setFixedWidth(em(self, 0.4 + 0.7 * len(str(seats))))
        self.number.setStyleSheet(f"color: {seat_colour(seat).name()}; font-weight: bold")
        if self.name.text() != player.name:
            self.name.setText(player.name)
        self.name.setPlaceholderText(_unnamed(player, seat))
        self.kind.setCurrentIndex(_KINDS.index(player.bot))
        self.up.setEnabled(seat > 0)
        self.down.setEnabled(seat < seats - 1)
        self.remove.setEnabled(seats > 1)
        for widget, name in (
            (self.name, _("Name of player {number}")),
            (self.kind, _("Who plays seat {number}")),
            (self.up, _("Move player {number} up")),
            (self.down, _("Move player {number} down")),
            (self.remove, _("Remove player {number}")),
        ):
            widget.setAccessibleName(name.format(number=seat + 1))
            if isinstance(widget, QToolButton):
                widget.setToolTip(widget.accessibleName())


class Seats(QWidget):
    changed = Signal()

    def __init__(self, players: tuple[Player, ...], evening: tuple[Tally, ...]) -> None:
        super().__init__()
        # A name that the program gave is shown as a placeholder, ready to be typed over.
        # Not once it has a tally, or the tally would stay with the seat when people move.
        self.players = [
            Player("" if p.name == _unnamed(p, seat) and not evening else tidy(p.name), p.bot)
            for seat, p in enumerate(players)
        ]
        self.rows = [Row() for _row in range(_ROWS)]
        self._bar = named(QScrollBar(), _("Players"))
        self._bar.setPageStep(_ROWS)
        layout, rows = QHBoxLayout(self), QVBoxLayout()
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(rows, 1)
        layout.addWidget(self._bar)
        for number, row in enumerate(self.rows):
            rows.addWidget(row)
            row.name.textEdited.connect(partial(self._edit, number))
            row.kind.activated.connect(partial(self._edit, number))
            row.up.clicked.connect(partial(self._move, number, -1))
            row.down.clicked.connect(partial(self._move, number, 1))
            row.remove.clicked.connect(partial(self._remove, number))
            for field in (row.name, row.kind):
                field.installEventFilter(self)
        self._bar.valueChanged.connect(self._refresh)
        self._refresh()

    @property
    def seated(self) -> tuple[Player, ...]:
        """Everyone with a name of their own."""
        wanted = (tidy(p.name) or _unnamed(p, seat) for seat, p in enumerate(self.players))
        return tuple(map(Player, distinct_names(wanted), (player.bot for player in self.players)))

    def add(self, bot: Bot | None) -> None:
        if len(self.players) < MAX_PLAYERS:
            self.players.append(Player("", bot))
            self.reveal(len(self.players) - 1).name.setFocus()

    def set_count(self, count: int) -> None:
        self.players = (self.players + [Player("")] * count)[:count]
        self._refresh()

    def reveal(self, seat: int) -> Row:
        self._refresh()
        self._bar.setValue(max(seat - _ROWS + 1, min(self._bar.value(), seat)))
        return self.rows[seat - self._bar.value()]

    def _edit(self, number: int, _value: object) -> None:
        row = self.rows[number]
        player = Player(row.name.text(), _KINDS[row.kind.currentIndex()])
        self.players[self._bar.value() + number] = player
        self._refresh()

    def _move(self, number: int, step: int, _checked: bool = False) -> None:
        seat = self._bar.value() + number
        self.players.insert(seat + step, self.players.pop(seat))
        row = self.reveal(seat + step)
        again = row.up if step < 0 else row.down
        (again if again.isEnabled() else row.name).setFocus()

    def _remove(self, number: int, _checked: bool = False) -> None:
        seat = self._bar.value() + number
        del self.players[seat]
        self.reveal(min(seat, len(self.players) - 1)).name.setFocus()

    def _refresh(self) -> None:
        seats = len(self.players)
        self._bar.setMaximum(max(0, seats - _ROWS))
        self._bar.setVisible(seats > _ROWS)
        for seat, row in enumerate(self.rows, self._bar.value()):
            row.setVisible(seat < seats)
            if seat < seats:
                row.show_seat(self.players[seat], seat, seats)
        self.changed.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._bar.event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):
            # Scrolling the list must not turn a person into a bot.
            self.wheelEvent(event)
            return True
        if event.type() is not QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        names = [row.name for row in self.rows]
        if not isinstance(watched, QLineEdit) or event.key() not in _STEPS:
            return False
        seat = self._bar.value() + names.index(watched) + _STEPS[event.key()]
        # Enter in the last name is left to the dialog, which starts the game.
        return self._go_to_name(seat)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab goes on through the seats that are scrolled out of view."""
        first = self._bar.value()
        if next and self.rows[-1].remove.hasFocus() and self._go_to_name(first + _ROWS):
            return True
        if not next and self.rows[0].name.hasFocus() and self._go_to_name(first - 1):
            return True
        return super().focusNextPrevChild(next)

    def _go_to_name(self, seat: int) -> bool:
        if not 0 <= seat < len(self.players):
            return False
        name = self.reveal(seat).name
        name.setFocus()
        name.selectAll()
        return True
