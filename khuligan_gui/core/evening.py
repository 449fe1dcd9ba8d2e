"""The running table of an evening's games, and who pays whom at its end."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from khuligan_gui.core.players import person

# The search for the fewest transfers doubles in cost with each person.
_SEARCHED = 14


class Tally(NamedTuple):
    name: str
    games: int = 0
    wins: int = 0
    points: int = 0
    chips: int = 0


class Transfer(NamedTuple):
    payer: str
    receiver: str
    chips: int


def summed(tallies: Iterable[Tally]) -> tuple[Tally, ...]:
    """One tally for each person, under the latest spelling of the name."""
    table: dict[str, Tally] = {}
    for new in tallies:
        key = person(new.name)
        old = table.get(key, Tally(new.name))
        table[key] = Tally(
            new.name,
            old.games + new.games,
            old.wins + new.wins,
            old.points + new.points,
            old.chips + new.chips,
        )
    return tuple(table.values())


def has_chips(evening: Iterable[Tally]) -> bool:
    return any(tally.chips for tally in evening)


def transfers(evening: Iterable[Tally]) -> list[Transfer]:
    """Clear every balance: in the fewest transfers for up to 14 people, else in under one each."""
    unsettled = [tally for tally in evening if tally.chips]
    groups = _closed_groups(unsettled) if len(unsettled) <= _SEARCHED else [unsettled]
    return [transfer for group in groups for transfer in _largest_first(group)]


def _closed_groups(tallies: Sequence[Tally]) -> list[list[Tally]]:
    """Split into the most groups that sum to zero: each such group saves one transfer."""
    members = range(len(tallies))
    subsets = 1 << len(tallies)
    balance, closed, last_in = [0] * subsets, [0] * subsets, [0] * subsets
    for subset in range(1, subsets):
        most, member = max((closed[subset ^ 1 << m], m) for m in members if subset >> m & 1)
        balance[subset] = balance[subset ^ 1 << member] + tallies[member].chips
        closed[subset], last_in[subset] = most + (balance[subset] == 0), member
    groups: list[list[Tally]] = [[]]
    subset = subsets - 1
    while subset:
        groups[-1].append(tallies[last_in[subset]])
        subset ^= 1 << last_in[subset]
        if balance[subset] == 0:
            groups.append([])
    return groups


def _largest_first(group: Sequence[Tally]) -> list[Transfer]:
    payers = sorted((-tally.chips, tally.name) for tally in group if tally.chips < 0)
    receivers = sorted((tally.chips, tally.name) for tally in group if tally.chips > 0)
    found = []
    while payers and receivers:
        (debt, payer), (due, receiver) = payers.pop(), receivers.pop()
        chips = min(debt, due)
        found.append(Transfer(payer, receiver, chips))
        if debt > chips:
            payers.append((debt - chips, payer))
        if due > chips:
            receivers.append((due - chips, receiver))
    return found
