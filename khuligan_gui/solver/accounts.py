"""Each player's luck and what their choices gave away, in points."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from khuligan_gui.core.history import History, Step
from khuligan_gui.core.moves import Choice, Correct, Declare, Keep, Leave, Score, Throw, ThrowAll
from khuligan_gui.core.position import Position
from khuligan_gui.solver.findings import Account, Decision, Fortune
from khuligan_gui.solver.points import Points


class _Course(NamedTuple):
    """One player's expected final total, and what has moved it so far."""

    expected: float
    luck: float = 0.0
    lost: float = 0.0

    def by_luck(self, expected: float) -> "_Course":
        return _Course(expected, self.luck + (expected - self.expected), self.lost)

    def by_choice(self, expected: float) -> "_Course":
        return _Course(expected, self.luck, self.lost + max(0.0, self.expected - expected))


def choice_of(step: Step) -> Choice | None:
    """A keep can be restated, so it counts as chosen only with its throw."""
    if isinstance(step.move, Declare):
        return step.move
    frame = step.before.frame
    if isinstance(step.move, Throw) and (frame.can_declare or step.before.can_keep):
        return Keep(frame.staying) if frame.staying else ThrowAll()
    return None


def drops_frame(step: Step) -> bool:
    before, move, _after = step
    return isinstance(move, Leave) and move.seat == before.seat and before.frame.throws > 0


def accounts_of(
    history: History, points: Points, decisions: Iterable[Decision]
) -> tuple[Account, ...]:
    latest = {seat: (luck, lost) for _cursor, seat, luck, lost in fortunes_of(history, points)}
    mistakes = Counter(decision.seat for decision in decisions if decision.played.is_mistake)
    return tuple(
        Account(sheet.total, *latest.get(seat, (0.0, 0.0)), mistakes[seat])
        for seat, sheet in enumerate(history.position.sheets)
    )


def fortunes_of(history: History, points: Points) -> Iterator[Fortune]:
    """After each move, for the player whom it concerns."""
    sheets = history.position.sheets
    courses = [_Course(sheet.head_start + points.expected_total) for sheet in sheets]
    before_frame = courses[0]
    for cursor, step in enumerate(history.steps(), 1):
        before, move, after = step
        if before.in_opening:
            continue
        seat = move.seat if isinstance(move, Correct) else before.seat
        if isinstance(move, Throw) and not before.frame.throws:
            before_frame = courses[seat]
        if choice := choice_of(step):
            sheet = before.sheets[seat]
            worth = points.plans[sheet.open_sectors].worth_after(before.frame, choice)
            courses[seat] = courses[seat].by_choice(sheet.total + worth)
        if drops_frame(step):
            # Whatever was corrected meanwhile still counts.
            courses[seat] = before_frame.by_luck(_expected(points, after, seat))
        elif isinstance(move, Throw | Score | Correct):
            courses[seat] = courses[seat].by_luck(_expected(points, after, seat))
        # Rounded, so that faultless play has lost exactly nothing.
        yield Fortune(cursor, seat, courses[seat].luck, round(courses[seat].lost, 12))


def _expected(points: Points, position: Position, seat: int) -> float:
    sheet = position.sheets[seat]
    if position.frame.throws and seat == position.seat:
        return sheet.total + points.plans[sheet.open_sectors].worth(position.frame)
    return sheet.total + points.expected[sheet.open_sectors]
