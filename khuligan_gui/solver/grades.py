"""How bad each slip is, and how accurately each player chose. Importing it does not load numpy."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from khuligan_gui.core.history import History
from khuligan_gui.solver.findings import Decision, Option
from khuligan_gui.solver.mistakes import CHANCE, PART_OF_CHANCE, POINTS
from khuligan_gui.solver.table import is_exact_at

# Weights, in smallest mistakes. The last is the weight a turn that halves the accuracy.
_INACCURACY, _BLUNDER, _HALVING = 1 / 3, 4, 2
# Under this there is only rounding error.
_NOTHING = 1e-6


class Grade(IntEnum):
    # The hint's first choice, or one as good.
    BEST = 0
    SOUND = 1
    INACCURACY = 2
    # From here on `Option.is_mistake` holds, and the tutor speaks up.
    MISTAKE = 3
    BLUNDER = 4

    @property
    def is_slip(self) -> bool:
        return self >= Grade.INACCURACY


class Graded(NamedTuple):
    decision: Decision
    round: int
    weight: float
    grade: Grade
    # The game was as good as won or lost, so that to choose well was no merit.
    is_idle: bool = False


class Grades(NamedTuple):
    """A game's choices, in the order of play, and each seat's accuracy."""

    choices: tuple[Graded, ...]
    accuracies: tuple[int | None, ...]


def weight(option: Option, best: Option, exact: bool) -> float:
    """What a choice gives away against the hint's first, where the smallest mistake weighs 1."""
    in_points = (best.points - option.points) / POINTS
    if option.win is None or best.win is None:
        return max(0.0, in_points)
    cost = best.win - option.win
    if exact or cost <= 0:
        return max(0.0, cost / CHANCE)
    return max(cost / CHANCE, min(in_points, cost / (PART_OF_CHANCE * best.win)))


def grade(option: Option, best: Option, exact: bool) -> Grade:
    found = weight(option, best, exact)
    if option.is_mistake:
        return Grade.BLUNDER if found >= _BLUNDER else Grade.MISTAKE
    if found >= _INACCURACY:
        return Grade.INACCURACY
    return Grade.SOUND if found > _NOTHING else Grade.BEST


def is_decided(best: Option, exact: bool) -> bool:
    """Less than the smallest mistake is left to play for. In an estimate, any chance is some."""
    return best.win is not None and not (CHANCE if exact else _NOTHING) <= best.win <= 1 - CHANCE


def accuracy(choices: Iterable[Graded]) -> int | None:
    """Of one player in one game, from 0 to 100; None if they had nothing to choose.

    It is rounded down, so that 100 means that every choice was the best.
    """
    choices = tuple(choices)
    if not choices:
        return None
    lost = sum(choice.weight for choice in choices if choice.grade is not Grade.BEST)
    turns = len({choice.round for choice in choices if not choice.is_idle}) or 1
    return int(100 * 0.5 ** (lost / turns / _HALVING))


def grades_of(history: History, decisions: Iterable[Decision]) -> Grades:
    choices = []
    by_seat: list[list[Graded]] = [[] for _seat in range(history.position.seats)]
    for decision in decisions:
        position = history.positions[decision.cursor]
        exact = is_exact_at(position)
        judged = (decision.played, decision.best, exact)
        found = grade(*judged)
        is_idle = is_decided(decision.best, exact) and not found.is_slip
        choices.append(Graded(decision, position.round, weight(*judged), found, is_idle))
        by_seat[decision.seat].append(choices[-1])
    return Grades(tuple(choices), tuple(map(accuracy, by_seat)))
