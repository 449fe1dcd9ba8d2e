"""The daily game in words."""

from khuligan_gui.core.daily import Day, day_of
from khuligan_gui.core.dice import SECTORS
from khuligan_gui.core.game import Game
from khuligan_gui.core.modes import DAILY
from khuligan_gui.core.sheet import Sheet
from khuligan_gui.i18n import _, ngettext
from khuligan_gui.wording import terms

# More than the perfect player, as much, and less. They differ in shape as well as in colour.
_SIGNS = {1: "⭐", 0: "🟩", -1: "🔻"}


def streak_line(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)


def daily_note(streak: int, today: Day | None) -> str:
    """For the door on the home screen."""
    if not streak:
        return _("the same dice for everyone, one try")
    now = (
        _("today: {points}").format(points=terms.points(today.total))
        if today
        else _("not yet played today")
    )
    return f"{streak_line(streak)} · {now}"


def against_perfect(own: Sheet, perfect: Sheet) -> str:
    lead = (own.total - own.head_start) - (perfect.total - perfect.head_start)
    if lead == 0:
        return _("Level with the perfect player")
    text = (
        _("{points} ahead of the perfect player")
        if lead > 0
        else _("{points} behind the perfect player")
    )
    return text.format(points=terms.points(abs(lead)))


def for_a_friend(game: Game, perfect: Sheet, streak: int) -> str:
    """It names no die, no sector and no choice: the signs are sorted."""
    own, deal = game.position.sheets[0], game.setup.deal
    is_counted = game.setup.kind == DAILY and day_of(deal)
    title = _("Khuligan, the daily game of {deal}") if is_counted else _("Khuligan, deal “{deal}”")
    leads = ((own.score(sector) or 0) - (perfect.score(sector) or 0) for sector in SECTORS)
    signs = sorted(((lead > 0) - (lead < 0) for lead in leads), reverse=True)
    lines = (
        title.format(deal=" ".join(deal.split())),
        "".join(_SIGNS[sign] for sign in signs) + " " + terms.points(own.total - own.head_start),
        against_perfect(own, perfect),
        terms.house_rules(game.setup.rules),
        _("With hints or take-backs") if game.hints or game.take_backs else "",
        streak_line(streak) if is_counted and streak > 1 else "",
    )
    return "\n".join(filter(None, lines))
