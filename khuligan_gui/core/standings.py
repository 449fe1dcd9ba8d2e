"""Places and winners."""

from typing import NamedTuple

from khuligan_gui.core.position import Position


class Standing(NamedTuple):
    place: int
    seat: int
    total: int


def standings(position: Position) -> list[Standing]:
    """Best first. Equal totals share the place, and the next place is skipped: 1, 1, 3."""
    totals = position.totals
    places: dict[int, int] = {}
    ranked = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    return [
        Standing(places.setdefault(totals[seat], rank), seat, totals[seat])
        for rank, seat in enumerate(ranked, 1)
    ]


def leaders(position: Position) -> tuple[int, ...]:
    totals = position.totals
    best = max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


def winners(position: Position) -> tuple[int, ...]:
    return leaders(position) if position.finished else ()
