"""The hint: every choice of the player to move, with what it is worth."""

from functools import lru_cache

import numpy as np

from khuligan_gui.core.dice import Sector
from khuligan_gui.core.moves import Declare
from khuligan_gui.core.position import Position
from khuligan_gui.core.rules import Rules
from khuligan_gui.core.sheet import Sheet
from khuligan_gui.solver.duel import duel_for
from khuligan_gui.solver.field import Field
from khuligan_gui.solver.findings import Advice, Option
from khuligan_gui.solver.mistakes import is_mistake
from khuligan_gui.solver.odds import STRAIGHT, Odds, closing, odds_for
from khuligan_gui.solver.plan import Plan
from khuligan_gui.solver.points import points_for
from khuligan_gui.solver.reply import reply
from khuligan_gui.solver.table import is_duel, is_exact_at, players_at, sheets_at

# Beyond these decimal places there is only rounding error, which must not decide the order.
_WIN_PLACES = 12
_POINTS_PLACES = 10


def is_exact(seats: int) -> bool:
    """For a table that nobody has joined or left; `table.is_exact_at` answers for any."""
    return seats <= 2


def prepare(rules: Rules, seats: int) -> None:
    """Solve ahead whatever `advise` will need."""
    odds = odds_for(rules)
    points = points_for(odds)
    if seats == 2:
        duel_for(odds)
    elif seats > 2:
        Field.of(points, [Sheet()])


def advise(position: Position) -> Advice:
    options = rank(position, plan_to_win(position)) if position.choices else ()
    return Advice(is_exact_at(position), options)


def plan_to_win(position: Position) -> Plan | None:
    """For the frame in play; a lone player has none."""
    if players_at(position) == 1:
        return None
    own = position.sheets[position.seat]
    return _plan_to_win(odds_for(position.rules), sheets_at(position), own, is_duel(position))


@lru_cache(maxsize=4)
def _plan_to_win(odds: Odds, sheets: tuple[Sheet, ...], own: Sheet, in_turn: bool) -> Plan:
    """Kept, since a frame holds up to three choices."""
    if in_turn:
        return duel_for(odds).plan(own, sheets[1 - sheets.index(own)])
    return reply(Field.of(points_for(odds), sheets).without(own), own, len(sheets))


def rank(position: Position, to_win: Plan | None) -> tuple[Option, ...]:
    """Best first. Equal options stay in the order of `position.choices`."""
    options = _options(position, to_win)
    options.sort(key=lambda option: (-(option.win or 0), -option.points))
    best, exact = options[0], is_exact_at(position)
    return tuple(o._replace(is_mistake=True) if is_mistake(o, best, exact) else o for o in options)


def _options(position: Position, to_win: Plan | None) -> list[Option]:
    odds, sheet, frame = odds_for(position.rules), position.sheets[position.seat], position.frame
    points, own, choices = points_for(odds), sheet.open_sectors, position.choices
    endings = np.array([points.plans[own].endings_after(frame, choice) for choice in choices])
    to_come = endings @ points.plans[own].payoffs
    spreads = np.sqrt(np.maximum(endings @ points.squares[own] - to_come**2, 0)).tolist()
    totals = (sheet.total + to_come).round(_POINTS_PLACES).tolist()
    frame_points = (endings @ odds.points).tolist()
    straights = endings[:, STRAIGHT:].sum(axis=1).tolist()
    wins = [None] * len(choices)
    if to_win:
        # Only a late declaration, the last of the choices, leads to endings that depend on the aim.
        endings[-1] = to_win.endings_after(frame, choices[-1])
        wins = (endings @ to_win.payoffs).clip(0, 1).round(_WIN_PLACES).tolist()
    options = []
    for n, choice in enumerate(choices):
        sector, later = frame.sector, None
        if isinstance(choice, Declare):
            sector = choice.sector
            later = points.expected[own] - points.expected[closing(sector, own)]
        straight = straights[n] if sector is Sector.X else None
        options.append(
            Option(choice, totals[n], wins[n], frame_points[n], later, straight, False, spreads[n])
        )
    return options
