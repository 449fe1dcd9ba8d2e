"""Why the hint's first choice is the best, in one true sentence."""

from khuligan_gui.core.moves import Declare
from khuligan_gui.core.position import Position
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Advice, Option
from khuligan_gui.wording.numbers import decimal, percent

# Differences under these do not show in the figures of a hint.
_SAME_POINTS = 0.1
_SAME_CHANCE = 0.001


def why(advice: Advice, position: Position) -> str:
    if not advice.options:
        return _("There is nothing to choose here.")
    best, *others = advice.options
    if not others:
        return _("This is the only choice.")
    if position.can_keep:
        reason = _("No other choice gives a better chance of a straight: {chance}.")
        return reason.format(chance=percent(best.straight or 0))
    richest = max(others, key=lambda option: option.points)
    if richest.points - best.points >= _SAME_POINTS:
        return _for_the_win(best, richest, position)
    if best.points - richest.points < _SAME_POINTS:
        if (best.win or 0) - (others[0].win or 0) >= _SAME_CHANCE:
            return _("Another choice brings about as many points, but this one wins more often.")
        if abs(best.points - others[0].points) < _SAME_POINTS:
            return _("The two best choices are about equally good.")
        return _for_points(best, others[0])
    return _for_points(best, richest)


def _for_the_win(best: Option, richest: Option, position: Position) -> str:
    """The best choice gives up points. The scoresheet and the odds must agree on who is ahead."""
    totals = {seat: position.sheets[seat].total for seat in position.at_table}
    lead = totals.pop(position.seat) - max(totals.values())
    chance = best.win or 0
    if lead < 0 and chance < 1 / 2 and best.spread > richest.spread:
        return _("You are behind, so risk pays: fewer points on average, but more wins.")
    if lead > 0 and chance > 1 / 2 and best.spread < richest.spread:
        return _("You are ahead, so safety pays: fewer points on average, but more wins.")
    return _("Another choice brings more points on average, but this one wins more often.")


def _for_points(best: Option, rival: Option) -> str:
    """The best choice brings more points than its rival: in this frame, or in the later ones."""
    if not isinstance(best.choice, Declare):
        reason = _("Throwing again is worth {points} points more, on average, than sector {other}.")
        return reason.format(points=decimal(best.points - rival.points), other=_sector(rival))
    if best.straight == 1:
        return _("The straight is already on the table, so its points are certain.")
    if best.frame_points - rival.frame_points >= _SAME_POINTS:
        return _for_this_frame(best, rival)
    if isinstance(rival.choice, Declare):
        if (rival.later_points or 0) > (best.later_points or 0):
            reason = _("Sector {other} is worth more saved for later than sector {sector} is.")
            return reason.format(other=_sector(rival), sector=_sector(best))
    elif rival.frame_points >= best.frame_points:
        reason = _("Using up sector {sector} now leaves better sectors for later.")
        return reason.format(sector=_sector(best))
    reason = _("By the end, sector {sector} averages {points} points more than the next choice.")
    return reason.format(sector=_sector(best), points=decimal(best.points - rival.points))


def _for_this_frame(best: Option, rival: Option) -> str:
    if best.straight is not None:
        reason = _(
            "The chance of a straight is {chance}, which makes X the best use of these dice."
        )
        return reason.format(chance=percent(best.straight))
    if isinstance(rival.choice, Declare):
        reason = _(
            "In this turn sector {sector} should bring about {points} points, "
            "and sector {other} about {fewer}."
        )
    else:
        reason = _(
            "In this turn sector {sector} should bring about {points} points, "
            "and throwing again about {fewer}."
        )
    return reason.format(
        sector=_sector(best),
        points=decimal(best.frame_points),
        other=_sector(rival),
        fewer=decimal(rival.frame_points),
    )


def _sector(option: Option) -> str:
    return option.choice.sector.label if isinstance(option.choice, Declare) else ""
