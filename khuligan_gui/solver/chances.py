"""Each seat's chance to win between frames, and its graph over a game."""

from bisect import bisect_left
from functools import lru_cache
from math import ceil

from khuligan_gui.core.dice import ROUNDS
from khuligan_gui.core.history import History
from khuligan_gui.core.position import Position
from khuligan_gui.core.standings import winners
from khuligan_gui.solver import field
from khuligan_gui.solver.duel import duel_for
from khuligan_gui.solver.findings import Chances
from khuligan_gui.solver.odds import odds_for
from khuligan_gui.solver.points import points_for

# A whole graph holds about this many numbers at most: every frame for up to 53 players.
_GRAPH_SIZE = 20_000


def graph(history: History) -> tuple[Chances, ...]:
    """A point at the start and after each frame; at a large table, after every few and the last."""
    seats, played = history.position.seats, history.position.frames_played
    # The step depends on the seats alone, so that earlier points stay put and are not found again.
    step = ceil(ROUNDS * seats * seats / _GRAPH_SIZE)
    cursors = [
        bisect_left(history.positions, frames, key=lambda position: position.frames_played)
        for frames in (*range(0, played, step), played)
    ]
    return tuple(Chances(cursor, chances(history.positions[cursor])) for cursor in cursors)


@lru_cache(maxsize=512)
def chances(position: Position) -> tuple[float, ...]:
    """By seat, between frames; for a lone player, the expected final total."""
    odds = odds_for(position.rules)
    if position.seats == 1:
        sheet = position.sheets[0]
        return (sheet.total + points_for(odds).expected[sheet.open_sectors],)
    if position.seats == 2:
        return duel_for(odds).chances(position)
    if position.finished:
        won = set(winners(position))
        return tuple((seat in won) / len(won) for seat in range(position.seats))
    return field.chances(points_for(odds), position.sheets)
