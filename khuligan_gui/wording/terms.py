"""The game's own words: dice, points, choices, bots and stakes."""

from collections.abc import Sequence

from khuligan_gui.core.dice import Sector, spelled
from khuligan_gui.core.frame import Frame
from khuligan_gui.core.moves import Choice, Declare, Keep
from khuligan_gui.core.players import Bot
from khuligan_gui.core.rules import CLASSIC, Rules
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.i18n import _, ngettext, pgettext


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def chip_count(count: int) -> str:
    return ngettext("{count} chip", "{count} chips", count).format(count=count)


def hits(face: int, count: int) -> str:
    """As a player says it: "two 4s"."""
    if not count:
        return _("no hits")
    words = _("one two three four five six seven eight nine ten").split()
    phrases = (
        ngettext("{count} 1", "{count} 1s", count),
        ngettext("{count} 2", "{count} 2s", count),
        ngettext("{count} 3", "{count} 3s", count),
        ngettext("{count} 4", "{count} 4s", count),
        ngettext("{count} 5", "{count} 5s", count),
        ngettext("{count} 6", "{count} 6s", count),
    )
    return phrases[face - 1].format(count=words[count - 1] if count <= len(words) else count)


def held(frame: Frame) -> str:
    """What a declared frame holds."""
    if frame.sector is Sector.X:
        return pgettext("in a sentence", "Hooligan") if frame.is_hooligan else _("no straight")
    return hits(frame.sector or 0, frame.hits)


def holding(frame: Frame, rules: Rules) -> str:
    return f"{held(frame)}: {frame.points(rules)}"


def reckoning(frame: Frame, rules: Rules) -> str:
    """The same in figures, for a small button."""
    working = f"{frame.hits}×{frame.sector}=" if frame.hits else ""
    return f"{working}{frame.points(rules)}"


def sector_name(sector: Sector) -> str:
    return _("Sector {sector}").format(sector=sector.label)


def choice_name(choice: Choice) -> str:
    if isinstance(choice, Declare):
        return _("Declare {sector}").format(sector=choice.sector.label)
    if isinstance(choice, Keep):
        return _("Keep {dice}").format(dice=spelled(choice.dice))
    return _("Throw all five")


def to_choose(choice: Choice) -> str:
    """The same inside a sentence: "better to declare 4"."""
    name = choice_name(choice)
    return name[0].lower() + name[1:]


def listed(names: Sequence[str]) -> str:
    if len(names) == 1:
        return names[0]
    return _("{others} and {last}").format(others=", ".join(names[:-1]), last=names[-1])


def bot_name(bot: Bot) -> str:
    return {Bot.NOVICE: _("Novice"), Bot.REGULAR: _("Regular"), Bot.MASTER: _("Master")}[bot]


def payout_name(kind: Payout) -> str:
    return {
        Payout.POT: _("Pot"),
        Payout.DIFFERENCE: _("By the difference"),
        Payout.LOSER_PAYS: _("Loser pays"),
    }[kind]


def stakes_terms(stakes: Stakes) -> str:
    return {
        Payout.POT: _("Each player’s stake is {chips}. The winner takes the pot."),
        Payout.DIFFERENCE: _("Each pair settles up: a point of difference costs {chips}."),
        Payout.LOSER_PAYS: _("The lowest total pays each other player. The payment is {chips}."),
    }[stakes.kind].format(chips=chip_count(stakes.amount))


def house_rules(rules: Rules) -> str:
    """How the rules differ from Classic; nothing if they do not."""
    departures = {
        "opening": _("no opening round"),
        "late_declaration": _("no late declaration"),
        "bonus_throws": _("five hits end the frame"),
        "hooligan_keep": _("no dice kept in X"),
        "hooligan_points": _("Hooligan: {points}").format(points=points(rules.hooligan_points)),
    }
    changed = (key for key in departures if getattr(rules, key) != getattr(CLASSIC, key))
    listing = ", ".join(departures[key] for key in changed)
    return listing and _("House rules: {rules}").format(rules=listing)
