"""The game's own words: dice, points, choices, bots and stakes."""

from collections.abc import Sequence
from typing import NamedTuple

from khuligan_gui.core.dice import DICE, Sector, spelled
from khuligan_gui.core.frame import Frame
from khuligan_gui.core.game import Game
from khuligan_gui.core.moves import Choice, Declare, Keep
from khuligan_gui.core.players import Bot
from khuligan_gui.core.rules import Rules, departures
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.i18n import _, ngettext, pgettext
from khuligan_gui.wording.names import named

_NAMED = 3


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def chip_count(count: int) -> str:
    return ngettext("{count} chip", "{count} chips", count).format(count=count)


def take_backs(count: int) -> str:
    return ngettext("{count} take-back", "{count} take-backs", count).format(count=count)


def hits(face: int, count: int) -> str:
    """As a player says it: "two 4s"."""
    if not count:
        return _("no hits")
    words = (
        *(pgettext("dice", "one"), pgettext("dice", "two"), pgettext("dice", "three")),
        *(pgettext("dice", "four"), pgettext("dice", "five"), pgettext("dice", "six")),
        *(pgettext("dice", "seven"), pgettext("dice", "eight"), pgettext("dice", "nine")),
    )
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
    if frame.sector is Sector.X and not frame.is_hooligan:
        text = _("{near} of {dice} for a straight, which pays {points}")
        near = len(frame.nearest_straight(rules))
        return text.format(near=near, dice=DICE, points=rules.hooligan_points)
    return f"{held(frame)}: {frame.points(rules)}"


def reckoning(frame: Frame, rules: Rules) -> str:
    """The same in figures, for a small button."""
    if frame.sector is Sector.X and not frame.is_hooligan:
        text, near = _("{near} of {dice} for {points}"), len(frame.nearest_straight(rules))
        return text.format(near=near, dice=DICE, points=f"+{rules.hooligan_points}")
    working = f"{frame.sector} × {frame.hits} = " if frame.hits else ""
    return f"{working}{frame.points(rules)}"


def declared(sector: Sector) -> str:
    return (
        *(_("ones declared"), _("twos declared"), _("threes declared"), _("fours declared")),
        *(_("fives declared"), _("sixes declared"), _("for a straight")),
    )[sector - 1]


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
    if isinstance(choice, Declare):
        return _("declare {sector}").format(sector=choice.sector.label)
    if isinstance(choice, Keep):
        return _("keep {dice}").format(dice=spelled(choice.dice))
    return _("throw all five")


def listed(names: Sequence[str]) -> str:
    if len(names) == 1:
        return names[0]
    return _("{others} and {last}").format(others=", ".join(names[:-1]), last=names[-1])


def company(game: Game) -> str:
    """Who plays, in a few words."""
    if game.position.seats <= _NAMED:
        return listed([named(game, seat) for seat in range(game.position.seats)])
    return _("{name} and others").format(name=named(game, 0))


def place_name(place: int) -> str:
    texts = (_("{place}th place"), _("{place}st place"), _("{place}nd place"), _("{place}rd place"))
    last = 0 if place % 100 in (11, 12, 13) or place % 10 > 3 else place % 10
    return texts[last].format(place=place)


def automaton_name(bot: Bot) -> str:
    """At the table. It begins with the level."""
    return {
        Bot.NOVICE: _("Novice Nut"),
        Bot.REGULAR: _("Regular Rivet"),
        Bot.MASTER: _("Master Cog"),
    }[bot]


def bot_name(bot: Bot) -> str:
    return {Bot.NOVICE: _("Novice"), Bot.REGULAR: _("Regular"), Bot.MASTER: _("Master")}[bot]


def payout_name(kind: Payout) -> str:
    return {
        Payout.POT: _("Pot"),
        Payout.DIFFERENCE: _("By the difference"),
        Payout.LOSER_PAYS: _("Loser pays"),
    }[kind]


def stakes_line(stakes: Stakes) -> str:
    """Short, for the edge of the table."""
    return ", ".join((_stake(stakes), *_extras(stakes)))


def stakes_figures(stakes: Stakes) -> str:
    """Shorter still, under the payout's name."""
    return ", ".join((chip_count(stakes.amount), *_extras(stakes)))


def _extras(stakes: Stakes) -> list[str]:
    shares = "/".join(map(str, stakes.shares)) if stakes.shares[1:] else ""
    premium = _("{chips} for a Hooligan").format(chips=chip_count(stakes.hooligan))
    return list(filter(None, (shares, premium if stakes.hooligan else "")))


def _stake(stakes: Stakes) -> str:
    if stakes.kind is Payout.POT:
        text = ngettext(
            "Pot: {count} chip from each player",
            "Pot: {count} chips from each player",
            stakes.amount,
        )
        return text.format(count=stakes.amount)
    return {
        Payout.DIFFERENCE: _("By the difference: {chips} a point"),
        Payout.LOSER_PAYS: _("Loser pays: {chips} to each player"),
    }[stakes.kind].format(chips=chip_count(stakes.amount))


def stakes_terms(stakes: Stakes) -> str:
    if stakes.shares[1:]:
        text = _("Each player’s stake is {chips}. The pot is split by place: {shares}.")
    else:
        text = {
            Payout.POT: _("Each player’s stake is {chips}. The winner takes the pot."),
            Payout.DIFFERENCE: _("Each pair settles up: a point of difference costs {chips}."),
            Payout.LOSER_PAYS: _(
                "The lowest total pays each other player. The payment is {chips}."
            ),
        }[stakes.kind]
    shares = ", ".join(f"{share}%" for share in stakes.shares)
    told = [text.format(chips=chip_count(stakes.amount), shares=shares)]
    if stakes.hooligan:
        premium = _("A Hooligan earns {chips} from each other player.")
        told.append(premium.format(chips=chip_count(stakes.hooligan)))
    return " ".join(told)


def straights(rules: Rules) -> str:
    if rules.round_straight:
        return _("1-2-3-4-5, 2-3-4-5-6 or 3-4-5-6-1")
    return _("1-2-3-4-5 or 2-3-4-5-6")


class RuleWords(NamedTuple):
    # Beside its switch or its number, in the setup.
    title: str
    # When it is not as in Classic; it may hold {points}.
    departure: str


def rule_words(key: str) -> RuleWords:
    return {
        "opening": RuleWords(_("An opening round decides who starts"), _("no opening round")),
        "late_declaration": RuleWords(
            _("A sector may be declared after the second throw"), _("no late declaration")
        ),
        "bonus_throws": RuleWords(
            _("Five hits earn five fresh dice"), _("five hits end the frame")
        ),
        "hooligan_keep": RuleWords(_("Dice may be kept in X"), _("no dice kept in X")),
        "hooligan_points": RuleWords(_("Points for a Hooligan"), _("Hooligan: {points}")),
        "round_straight": RuleWords(_("3-4-5-6-1 is a straight too"), _("3-4-5-6-1 is a straight")),
        "served_bonus": RuleWords(
            _("Bonus for a Hooligan on the first throw"), _("first-throw bonus: {points}")
        ),
    }[key]


def house_rules(rules: Rules) -> str:
    """How the rules differ from Classic; nothing if they do not."""
    told = departures_line(rules)
    return told and _("House rules: {rules}").format(rules=told)


def departures_line(rules: Rules) -> str:
    told = []
    for rule in departures(rules):
        value = getattr(rules, rule.key)
        amount = points(value) if isinstance(rule.allowed, range) else ""
        told.append(rule_words(rule.key).departure.format(points=amount))
    return ", ".join(told)
