"""Why the hint's first choice is the best, and the table that shows the same figures."""

from khuligan_gui.core.moves import Declare, ThrowAll
from khuligan_gui.core.position import Position
from khuligan_gui.i18n import _, pgettext
from khuligan_gui.solver.findings import Advice, Option
from khuligan_gui.solver.trade import Trade, trades
from khuligan_gui.wording import terms
from khuligan_gui.wording.numbers import decimal, percent, signed


def ranked_rows(advice: Advice, has_total: bool = False) -> list[list[str]]:
    """The headings, and a row for each choice. A lone player always has the expected total."""
    options, traded = advice.options, trades(advice)
    columns = {_("Choice"): [_name(option) for option in options]}
    if traded:
        columns[pgettext("column", "Now")] = [decimal(t.now) for t in traded.values()]
        columns[pgettext("column", "Cost")] = [decimal(t.cost) for t in traded.values()]
        columns[pgettext("column", "Gain")] = [signed(t.gain, 1) for t in traded.values()]
    else:
        if _is_in_x(advice):
            columns[pgettext("column", "Straight")] = [_straight(option) for option in options]
        columns[pgettext("column", "Now")] = [decimal(option.frame_points) for option in options]
    if has_total or options[0].win is None:
        columns[_("Expected")] = [decimal(option.points) for option in options]
    if options[0].win is not None:
        columns[_("Win") if advice.exact else _("Win (est.)")] = list(map(_win, options))
    return [list(columns), *map(list, zip(*columns.values(), strict=True))]


def legend(advice: Advice) -> str:
    """What the columns mean."""
    if trades(advice):
        return _(
            "Now is what this turn should bring. Cost is what the sector would add if it were "
            "saved for later. Gain is now less cost: the more, the better the final total."
        )
    return _("Now is what this turn should bring, with best play from here.")


def why(advice: Advice, position: Position) -> str:
    """Every figure in it stands in `ranked_rows` too."""
    if not advice.options:
        return _("There is nothing to choose here.")
    best, *others = advice.options
    if not others:
        return _("This is the only choice.")
    if _is_in_x(advice):
        return _for_a_straight(best, others[0])
    traded = trades(advice)

    def worth(option: Option) -> float:
        return traded[option.choice].gain if traded else round(option.frame_points, 1)

    richest = max(others, key=worth)
    if worth(richest) > worth(best) or (worth(richest) == worth(best) and best.win is not None):
        return _for_the_win(best, richest, position, worth(richest) > worth(best))
    if not traded:
        return _for_the_last_sector(best, richest)
    greediest = max(others, key=lambda option: traded[option.choice].now)
    mine, tempting = traded[best.choice], traded[greediest.choice]
    if not isinstance(best.choice, Declare):
        reason = _(
            "Sector {other} would bring {other_now} now, but using it up costs {other_cost}: "
            "{other_gain}, against {gain} for a new throw."
        )
        return _filled(reason, best, richest, mine, traded[richest.choice])
    if isinstance(greediest.choice, Declare) and tempting.now > mine.now:
        reason = _(
            "Sector {sector} should bring {now} now and costs {cost} to use up. "
            "Sector {other} would bring more, {other_now}, but costs {other_cost}."
        )
        return _filled(reason, best, greediest, mine, tempting)
    if best.straight == 1:
        reason = _("The straight is on the table: a sure {now} now, and using up X costs {cost}.")
    elif isinstance(richest.choice, Declare):
        reason = _(
            "Sector {sector} should bring {now} now, and using it up costs {cost}: "
            "{gain}, against {other_gain} for sector {other}."
        )
    else:
        reason = _(
            "Sector {sector} should bring {now} now, and using it up costs {cost}: "
            "{gain}, against {other_gain} for a new throw."
        )
    return _filled(reason, best, richest, mine, traded[richest.choice])


def _for_a_straight(best: Option, rival: Option) -> str:
    if _straight(best) == _straight(rival):
        reason = _("The chance of a straight is then {chance}. To {other} is as good.")
    else:
        reason = _("The chance of a straight is then {chance}. To {other} gives {other_chance}.")
    other = terms.to_choose(rival.choice)
    return reason.format(chance=_straight(best), other=other, other_chance=_straight(rival))


def _for_the_last_sector(best: Option, rival: Option) -> str:
    declared, thrown = (best, rival) if isinstance(best.choice, Declare) else (rival, best)
    reason = _(
        "The last sector cannot be saved: these dice should bring {now} in it, "
        "and a new throw {other_now}."
    )
    return reason.format(now=decimal(declared.frame_points), other_now=decimal(thrown.frame_points))


def _for_the_win(best: Option, richest: Option, position: Position, is_poorer: bool) -> str:
    """The scoresheet and the odds must agree on who is ahead."""
    totals = {seat: position.sheets[seat].total for seat in position.at_table}
    lead = totals.pop(position.seat) - max(totals.values(), default=0)
    chance = best.win or 0
    if _win(best) == _win(richest):
        if is_poorer:
            reason = _("To {other} gains more points, and wins very slightly less often.")
        else:
            reason = _("To {other} is about as good, in points and in the chance to win.")
    elif not is_poorer:
        reason = _("To {other} gains as many points, but wins {other_win} against {win}.")
    elif lead < 0 and chance < 1 / 2 and best.spread > richest.spread:
        reason = _(
            "When behind, risk pays. To {other} gains more points, "
            "but wins {other_win} against {win}."
        )
    elif lead > 0 and chance > 1 / 2 and best.spread < richest.spread:
        reason = _(
            "When ahead, safety pays. To {other} gains more points, "
            "but wins {other_win} against {win}."
        )
    else:
        reason = _("To {other} gains more points, but wins {other_win} against {win}.")
    other = terms.to_choose(richest.choice)
    return reason.format(other=other, win=_win(best), other_win=_win(richest))


def _filled(reason: str, best: Option, rival: Option, mine: Trade, other: Trade) -> str:
    return reason.format(
        sector=_sector(best),
        now=decimal(mine.now),
        cost=decimal(mine.cost),
        gain=signed(mine.gain, 1),
        other=_sector(rival),
        other_now=decimal(other.now),
        other_cost=decimal(other.cost),
        other_gain=signed(other.gain, 1),
    )


def _name(option: Option) -> str:
    return _("New throw") if option.choice == ThrowAll() else terms.choice_name(option.choice)


def _is_in_x(advice: Advice) -> bool:
    return not any(isinstance(option.choice, Declare) for option in advice.options)


def _straight(option: Option) -> str:
    return percent(option.straight or 0, 1)


def _win(option: Option) -> str:
    return percent(option.win or 0, 1)


def _sector(option: Option) -> str:
    return option.choice.sector.label if isinstance(option.choice, Declare) else ""
