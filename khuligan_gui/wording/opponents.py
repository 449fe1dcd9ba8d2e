"""The bots that can be asked to a table."""

from typing import NamedTuple

from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.yard import LADDER
from khuligan_gui.i18n import _
from khuligan_gui.wording.terms import automaton_name
from khuligan_gui.wording.yard import opponent, sketch


class Opponent(NamedTuple):
    # With its name in the language in force, its level, and its `character` if it has one.
    player: Player
    manner: str

    def is_playing_as(self, player: Player) -> bool:
        return (player.bot, player.character) == (self.player.bot, self.player.character)


def opponents() -> tuple[Opponent, ...]:
    """Every screen that offers a bot offers these, in this order."""
    return (*levels(), *(Opponent(opponent(each), sketch(each).story) for each in LADDER))


def levels() -> tuple[Opponent, ...]:
    manners = {
        Bot.NOVICE: _("Grabs the highest number in sight, and puts X off."),
        Bot.REGULAR: _("Plays by good rules of thumb, and seldom slips."),
        Bot.MASTER: _("Knows the odds of every throw, and plays to win."),
    }
    return tuple(Opponent(Player(automaton_name(bot), bot), manners[bot]) for bot in Bot)


def opponent_name(player: Player) -> str:
    """A bot is called after what it is, whatever its seat was called before."""
    known = (each.player.name for each in opponents() if each.is_playing_as(player))
    return next(known, automaton_name(player.bot or Bot.REGULAR))
