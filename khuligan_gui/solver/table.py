"""Who counts as a player in a position, and whether their chances can be found exactly."""

from khuligan_gui.core.position import Position
from khuligan_gui.core.sheet import Sheet


def players_at(position: Position) -> int:
    """Only those at the table count: no leaver, and nobody who has yet to join."""
    return position.seats - len(position.left)


def sheets_at(position: Position) -> tuple[Sheet, ...]:
    return tuple(position.sheets[seat] for seat in position.at_table)


def is_duel(position: Position) -> bool:
    """Two players who will take frames strictly in turn from here on."""
    if players_at(position) != 2:
        return False
    if position.seating is None:
        return True
    order, left, _place = position.seating
    first, second = (position.sheets[seat].played for seat in order if seat not in left)
    return first - second in (0, 1)


def is_exact_at(position: Position) -> bool:
    return players_at(position) == 1 or is_duel(position)
