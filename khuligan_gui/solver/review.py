"""A game looked back on, up to its cursor: luck, skill and turning points."""

from collections.abc import Iterator
from heapq import nlargest

from khuligan_gui.core.history import History, Step
from khuligan_gui.core.moves import Correct, Join, Leave
from khuligan_gui.solver.accounts import accounts_of, choice_of, drops_frame, fortunes_of
from khuligan_gui.solver.advice import plan_to_win, rank
from khuligan_gui.solver.chances import CHANGE, graph, graph_point
from khuligan_gui.solver.field import Field
from khuligan_gui.solver.findings import Account, Decision, Fortune, Review, Swing
from khuligan_gui.solver.grades import Grades, grades_of
from khuligan_gui.solver.odds import odds_for
from khuligan_gui.solver.plan import Plan
from khuligan_gui.solver.points import Points, points_for
from khuligan_gui.solver.reply import reply
from khuligan_gui.solver.table import is_exact_at, players_at

__all__ = ["accounts", "fortunes", "grades", "graph", "review"]

TURNING_POINTS = 5


def review(history: History) -> Review:
    points = points_for(odds_for(history.position.rules))
    decisions = tuple(_decisions(history, points))
    swings = (swing for swing in _swings(history, points) if _size(swing))
    return Review(
        _is_exact(history),
        points.expected_total,
        accounts_of(history, points, decisions),
        decisions,
        graph(history),
        tuple(nlargest(TURNING_POINTS, swings, key=_size)),
    )


def accounts(history: History) -> tuple[Account, ...]:
    points = points_for(odds_for(history.position.rules))
    return accounts_of(history, points, _decisions(history, points))


def grades(history: History) -> Grades:
    return grades_of(history, _decisions(history, points_for(odds_for(history.position.rules))))


def fortunes(history: History) -> tuple[Fortune, ...]:
    return tuple(fortunes_of(history, points_for(odds_for(history.position.rules))))


def _is_exact(history: History) -> bool:
    """A table becomes inexact only as it starts or as someone joins or leaves."""
    changed = (step.after for step in history.steps() if isinstance(step.move, Join | Leave))
    return is_exact_at(history.positions[0]) and all(map(is_exact_at, changed))


def _steps(history: History, points: Points) -> Iterator[tuple[int, Step, Field | None]]:
    """Each step with its number and the field of all at the table before it, if one is needed."""
    # Carried from step to step: to build it afresh for each would be quadratic in the players.
    field = None if _is_exact(history) else Field.of(points, history.positions[0].sheets)
    for number, step in enumerate(history.steps()):
        if not step.before.in_opening:
            yield number, step, field
            field = field and _field_after(field, step)


def _field_after(field: Field, step: Step) -> Field:
    before, move, after = step
    if not (step.scored or isinstance(move, CHANGE)):
        return field
    seat = move.seat if isinstance(move, Correct | Join | Leave) else before.seat
    if seat < before.seats and seat not in before.left:
        field = field.without(before.sheets[seat])
    return field if seat in after.left else field.with_player(after.sheets[seat])


def _decisions(history: History, points: Points) -> Iterator[Decision]:
    """The unforced choices, but for those of a frame that its player walked out of."""
    in_frame: list[Decision] = []
    to_win: Plan | None = None
    for number, step, field in _steps(history, points):
        position, choice = step.before, choice_of(step)
        if choice and (position.can_keep or len(position.choices) > 1):
            if field and not is_exact_at(position):
                own = position.sheets[position.seat]
                to_win = to_win or reply(field.without(own), own, players_at(position))
            else:
                to_win = plan_to_win(position)
            asked = history.at(number).decision_cursor
            options = rank(history.positions[asked], to_win)
            played = next(option for option in options if option.choice == choice)
            in_frame.append(Decision(asked, position.seat, played, options[0]))
        if step.scored:
            yield from in_frame
        if step.scored or drops_frame(step):
            in_frame = []
        if step.scored or isinstance(step.move, CHANGE):
            to_win = None
    yield from in_frame


def _swings(history: History, points: Points) -> Iterator[Swing]:
    start, seats = history.positions[0], history.position.seats
    for number, step, field in _steps(history, points):
        seat, end = step.before.seat, step.after
        if step.scored:
            if field and players_at(end) > 2:
                others = field.without(start.sheets[seat])
                before, after = others.chance(start.sheets[seat]), others.chance(end.sheets[seat])
            else:
                before, after = graph_point(start, seats)[seat], graph_point(end, seats)[seat]
            yield Swing(number + 1, seat, before, after)
        if step.scored or isinstance(step.move, CHANGE):
            start = end


def _size(swing: Swing) -> float:
    return round(abs(swing.after - swing.before), 9)
