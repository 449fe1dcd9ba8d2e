"""A game looked back on, up to its cursor: luck, skill and turning points."""

from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from khuligan_gui.core.history import History, Step
from khuligan_gui.core.moves import Choice, Declare, Keep, Throw, ThrowAll
from khuligan_gui.core.position import Position
from khuligan_gui.solver.advice import is_exact, plan_to_win, rank
from khuligan_gui.solver.chances import chances, graph
from khuligan_gui.solver.field import Field
from khuligan_gui.solver.findings import Account, Decision, Review, Swing
from khuligan_gui.solver.odds import odds_for
from khuligan_gui.solver.points import Points, points_for
from khuligan_gui.solver.reply import reply

__all__ = ["accounts", "graph", "review"]

TURNING_POINTS = 5


class _Made(NamedTuple):
    cursor: int
    position: Position
    choice: Choice


def review(history: History) -> Review:
    points = points_for(odds_for(history.position.rules))
    decisions = tuple(_decisions(history, points))
    swings = (swing for swing in _swings(history, points) if _size(swing))
    return Review(
        is_exact(history.position.seats),
        points.expected_total,
        _accounts(history, points, decisions),
        decisions,
        graph(history),
        tuple(nlargest(TURNING_POINTS, swings, key=_size)),
    )


def accounts(history: History) -> tuple[Account, ...]:
    points = points_for(odds_for(history.position.rules))
    return _accounts(history, points, tuple(_decisions(history, points)))


def _choice(step: Step) -> Choice | None:
    """A keep can be restated, so it counts as chosen only with its throw."""
    if isinstance(step.move, Declare):
        return step.move
    frame = step.before.frame
    if isinstance(step.move, Throw) and (frame.can_declare or step.before.can_keep):
        return Keep(frame.staying) if frame.staying else ThrowAll()
    return None


def _accounts(
    history: History, points: Points, decisions: tuple[Decision, ...]
) -> tuple[Account, ...]:
    seats = history.position.seats
    luck, lost, mistakes = [0.0] * seats, [0.0] * seats, [0] * seats
    expected = [points.expected_total] * seats
    for step in history.steps():
        if step.before.in_opening or isinstance(step.move, Keep):
            continue
        seat = step.before.seat
        sheet = step.before.sheets[seat]
        plan = points.plans[sheet.open_sectors]
        if choice := _choice(step):
            chosen = sheet.total + plan.worth_after(step.before.frame, choice)
            lost[seat] += max(0.0, expected[seat] - chosen)
            expected[seat] = chosen
        if isinstance(step.move, Throw):
            thrown = sheet.total + plan.worth((step.scored or step.after).frame)
            luck[seat] += thrown - expected[seat]
            expected[seat] = thrown
    for decision in decisions:
        mistakes[decision.seat] += decision.played.is_mistake
    # Rounded, so that faultless play has lost exactly nothing.
    given_away = [round(points, 12) for points in lost]
    return tuple(map(Account, history.position.totals, luck, given_away, mistakes))


def _frames(history: History) -> Iterator[tuple[Position, list[_Made], Position | None]]:
    """Each frame's first position, its unforced choices, and the position after it if it ended."""
    start, made = None, []
    for cursor, step in enumerate(history.steps()):
        if step.before.in_opening:
            continue
        start = start or step.before
        choice = _choice(step)
        if choice and (step.before.can_keep or len(step.before.choices) > 1):
            asked = cursor - step.before.frame.keep_stated
            made.append(_Made(asked, history.positions[asked], choice))
        if step.scored:
            yield start, made, step.after
            start, made = None, []
    if start:
        yield start, made, None


def _decisions(history: History, points: Points) -> Iterator[Decision]:
    seats = history.position.seats
    # Carried from frame to frame: to build it afresh for each would be quadratic in the players.
    field = None if is_exact(seats) else Field.of(points, history.positions[0].sheets)
    for start, made, end in _frames(history):
        seat = start.seat
        others = field and field.without(start.sheets[seat])
        if made:
            to_win = reply(others, start.sheets[seat], seats) if others else plan_to_win(start)
        for cursor, position, choice in made:
            options = rank(position, to_win)
            played = next(option for option in options if option.choice == choice)
            yield Decision(cursor, seat, played, options[0])
        if others and end:
            field = others.with_player(end.sheets[seat])


def _swings(history: History, points: Points) -> Iterator[Swing]:
    start = history.positions[0]
    field = None if is_exact(start.seats) else Field.of(points, start.sheets)
    for cursor, step in enumerate(history.steps(), 1):
        if not step.scored:
            continue
        seat, end = step.before.seat, step.after
        if field:
            others = field.without(start.sheets[seat])
            before, after = others.chance(start.sheets[seat]), others.chance(end.sheets[seat])
            field = others.with_player(end.sheets[seat])
        else:
            before, after = chances(start)[seat], chances(end)[seat]
        yield Swing(cursor, seat, before, after)
        start = end


def _size(swing: Swing) -> float:
    return round(abs(swing.after - swing.before), 9)
