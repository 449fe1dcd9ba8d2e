"""Which choices are costly enough to speak of."""

from khuligan_gui.solver.findings import Option

POINTS = 1.0
CHANCE = 0.015
# At a large table few players have CHANCE to lose, so a part of their own chance counts too.
PART_OF_CHANCE = 0.05


def is_mistake(option: Option, best: Option, exact: bool) -> bool:
    """Judged against the hint's first option, so that neither it nor its equal is one."""
    costs_points = best.points - option.points >= POINTS
    if option.win is None or best.win is None:
        return costs_points
    cost = best.win - option.win
    return cost >= CHANCE or (not exact and costs_points and cost > PART_OF_CHANCE * best.win)
