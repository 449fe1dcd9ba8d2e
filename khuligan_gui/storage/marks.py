"""What keeps a game apart in the high scores."""

from enum import IntFlag

from khuligan_gui.core.game import Game
from khuligan_gui.core.moves import Correct, Score
from khuligan_gui.core.rules import CLASSIC
from khuligan_gui.i18n import _


class Mark(IntFlag):
    """What keeps a game apart in the high scores. The values are stored."""

    HINTS = 1
    TAKE_BACKS = 2
    SEEDED = 4
    REAL_DICE = 8
    HOUSE_RULES = 16


class Variant(IntFlag):
    """Further bits of the same number, for the games that the first release did not have."""

    SCOREPAD = 32
    DEAL = 64
    HEAD_START = 128


def mark_names() -> dict[Mark, str]:
    return {
        Mark.HINTS: _("Hints"),
        Mark.TAKE_BACKS: _("Take-backs"),
        Mark.SEEDED: _("Seeded dice"),
        Mark.REAL_DICE: _("Real dice"),
        Mark.HOUSE_RULES: _("House rules"),
    }


def all_mark_names() -> dict[Mark | Variant, str]:
    variants = {
        Variant.SCOREPAD: _("Scorepad"),
        Variant.DEAL: _("Deals"),
        Variant.HEAD_START: _("Head starts"),
    }
    return dict((*mark_names().items(), *variants.items()))


def marks(game: Game) -> Mark:
    """With the bits of `Variant` too."""
    setup = game.setup
    rules = setup.rules
    # That is how the scorepad, and a company that chooses its starter, begin.
    if setup.scorepad or len(setup.players) > 1:
        rules = rules._replace(opening=CLASSIC.opening)
    by_hand = (Score,) if setup.real_dice else (Score, Correct)
    is_written = setup.scorepad or not set(map(type, game.history.moves)).isdisjoint(by_hand)
    return Mark(
        Mark.HINTS * bool(game.hints)
        | Mark.TAKE_BACKS * bool(game.take_backs)
        | Mark.SEEDED * game.seeded
        | Mark.REAL_DICE * setup.real_dice
        | Mark.HOUSE_RULES * (rules != CLASSIC)
        | Variant.SCOREPAD * is_written
        | Variant.DEAL * bool(setup.deal)
        | Variant.HEAD_START * any(player.head_start for player in setup.players)
    )
