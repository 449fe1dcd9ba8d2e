"""Why the hint's first choice is the best, and the table that shows the same figures."""

from khuligan_gui.core.moves import Choice, Declare, ThrowAll
from khuligan_gui.core.position import Position
from khuligan_gui.i18n import _, pgettext
from khuligan_gui.solver.findings import Advice, Option
from khuligan_gui.solver.trade import Trade, trades
from khuligan_gui.wording import terms
from khuligan_gui.wording.numbers import decimal, percent, signed

# A point is usually worth a fiftieth of the win. At this much, points do not explain a choice.
_STEEP = 0.06


def ranked_rows(advice: Advice, has_total: bool = False) -> list[list[str]]:
    """The headings, and a row for each choice. A lone player always has the expected total."""
    options, traded = advice.options, trades(advice)
    columns = {_("Choice"): [_name(option) for option in options]}
    if traded:
        columns[pgettext("column", "Now")] = [decimal(t.now) for t in traded.values()]
        columns[pgettext("column", "Later")] = [decimal(t.cost) for t in traded.values()]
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
            "Now is what this turn should bring. Later is what the sector would add if it were "
            "saved. Gain is the difference: on poor dice, the best choice is the smallest loss."
        )
    return _("Now is what this turn should bring, with best play from here.")


def why(advice: Advice, position: Position, played: Choice | None = None) -> str:
    """Against the choice that was played, or else the most tempting other one.

    Every figure in it stands in `ranked_rows` too.
    """
    if not advice.options:
        return _("There is nothing to choose here.")
    best, *others = advice.options
    if not others:
        return _("This is the only choice.")
    others = [option for option in others if option.choice == played] or others
    if _is_in_x(advice):
        return _for_a_straight(best, others[0])
    traded = trades(advice)

    def worth(option: Option) -> float:
        return traded[option.choice].gain if traded else round(option.frame_points, 1)

    richest = max(others, key=worth)
    if worth(richest) > worth(best) or (worth(richest) == worth(best) and best.win is not None):
        return _for_the_win(best, richest, position, worth(richest) > worth(best))
    if traded and _is_about_the_score(best, richest):
        reason = _(
            "The score matters more than points here: to {other} wins {other_win} against {win}."
        )
        other = terms.to_choose(richest.choice)
        return reason.format(other=other, win=_win(best), other_win=_win(richest))
    if not traded:
        return _for_the_last_sector(best, richest)
    greediest = max(others, key=lambda option: traded[option.choice].now)
    mine, tempting = traded[best.choice], traded[greediest.choice]
    if not isinstance(best.choice, Declare):
        return _for_a_new_throw(richest, traded[richest.choice], best, mine)
    if isinstance(greediest.choice, Declare) and tempting.now > mine.now:
        return f"{_both_sides(best, mine)} {_rival(greediest, tempting)}"
    if best.straight == 1:
        reason = _("The straight is on the table: a sure {now} now, against {later} if X is saved.")
        return _filled(reason, best, mine)
    return f"{_both_sides(best, mine)} {_rival(richest, traded[richest.choice])}"


def _is_about_the_score(best: Option, rival: Option) -> bool:
    lead = (best.win or 0) - (rival.win or 0)
    return lead >= _STEEP * max(1, best.points - rival.points)


def _both_sides(declared: Option, trade: Trade) -> str:
    if trade.gain < 0:
        text = _("Sector {sector} should bring {now} now, or {later} if saved: a loss of {points}.")
    else:
        text = _("Sector {sector} should bring {now} now, or {later} if saved: a gain of {points}.")
    return _filled(text, declared, trade)


def _rival(option: Option, trade: Trade) -> str:
    if not isinstance(option.choice, Declare):
        is_loss = trade.gain < 0
        text = _("A new throw loses {points}.") if is_loss else _("A new throw gains {points}.")
    elif trade.gain < 0:
        text = _("Sector {sector} loses {points} ({now} now, {later} if saved).")
    else:
        text = _("Sector {sector} gains {points} ({now} now, {later} if saved).")
    return _filled(text, option, trade)


def _for_a_new_throw(declared: Option, trade: Trade, thrown: Option, mine: Trade) -> str:
    """A loss is advised here, so it must be clear that it is the smaller one."""
    is_smaller_loss = trade.gain < mine.gain < 0
    only = _filled(_("A new throw loses only {points}."), thrown, mine)
    return f"{_both_sides(declared, trade)} {only if is_smaller_loss else _rival(thrown, mine)}"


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


def _filled(reason: str, option: Option, trade: Trade) -> str:
    now, later, points = map(decimal, (trade.now, trade.cost, abs(trade.gain)))
    return reason.format(sector=_sector(option), now=now, later=later, points=points)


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
