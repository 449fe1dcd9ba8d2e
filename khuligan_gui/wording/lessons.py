"""The lessons and the puzzles, in words. The figures in an answer are the solver's own."""

from typing import NamedTuple

from khuligan_gui.core.position import Position
from khuligan_gui.core.puzzles import Difficulty
from khuligan_gui.core.question import Subject
from khuligan_gui.i18n import _, pgettext
from khuligan_gui.solver.findings import Advice, Option
from khuligan_gui.wording import terms
from khuligan_gui.wording.reasons import why


class Teaching(NamedTuple):
    """What is said before a question of a lesson, and what is to be remembered after it."""

    opening: str
    moral: str


def lesson_title(subject: Subject) -> str:
    return {
        Subject.SECTORS: _("What a sector is worth"),
        Subject.THROWING: _("When to throw again"),
        Subject.KEEPING: _("What to keep in X"),
        Subject.SCORE: _("Playing to the score"),
    }[subject]


def theme_name(subject: Subject) -> str:
    return {
        Subject.SECTORS: pgettext("theme", "Sectors"),
        Subject.THROWING: pgettext("theme", "Throwing again"),
        Subject.KEEPING: pgettext("theme", "Hooligan"),
        Subject.SCORE: pgettext("theme", "The score"),
    }[subject]


def difficulty_name(difficulty: Difficulty) -> str:
    names = pgettext("puzzle", "Easy"), pgettext("puzzle", "Medium"), pgettext("puzzle", "Hard")
    return names[difficulty]


def teachings(subject: Subject) -> tuple[Teaching, ...]:
    """In the order of `core.lessons.LESSONS`."""
    return {
        Subject.SECTORS: _on_sectors,
        Subject.THROWING: _on_throwing,
        Subject.KEEPING: _on_keeping,
        Subject.SCORE: _on_the_score,
    }[subject]()


def _on_sectors() -> tuple[Teaching, ...]:
    return (
        Teaching(
            _(
                "A sector is played only once, so weigh what it brings now against "
                "what it would bring if you saved it for better dice. Here are two pairs."
            ),
            _("Of two pairs, the higher is usually better."),
        ),
        Teaching(
            _("A 6 pays most, so sector 6 is the one most worth saving. Is one 6 enough?"),
            _("Do not waste a high sector on a single hit."),
        ),
        Teaching(
            _("Two 6s are 12 points already, and three 2s only 6. But which is the rarer start?"),
            _("Look at the gain, not at the points now."),
        ),
        Teaching(
            _("You have thrown twice, so you must declare, and nothing fits. What will you spend?"),
            _("Spend the lowest sector on the worst dice."),
        ),
    )


def _on_throwing() -> tuple[Teaching, ...]:
    return (
        Teaching(
            _(
                "To throw all five again uses up one throw, but no sector. "
                "Is anything here worth a sector?"
            ),
            _("With no pair and no good run, throw again."),
        ),
        Teaching(
            _("A modest pair, this time. Would a new throw do better?"),
            _("A pair of 3s or higher is usually worth declaring."),
        ),
        Teaching(
            _("Three of a kind! But look at the scoresheet first."),
            _("Only the open sectors count."),
        ),
        Teaching(
            _("The last turn, and a single 6. There is no later turn to save the sector for."),
            _("In the last sector, one hit in hand beats a new throw."),
        ),
    )


def _on_keeping() -> tuple[Teaching, ...]:
    return (
        Teaching(
            _("X is declared. A Hooligan is 1-2-3-4-5 or 2-3-4-5-6. What do both of them need?"),
            _("Keep one each of 2, 3, 4 and 5."),
        ),
        Teaching(_("Three 4s look handsome. Do they help?"), _("Never keep two of a kind in X.")),
        Teaching(
            _("Here are three in a row. But how many of the two Hooligans is that 1 good for?"),
            _("A 1 or a 6 shuts out one Hooligan: often it is better let go."),
        ),
        Teaching(
            _("The worst start of all. Is anything worth keeping?"),
            _("With only 1s and 6s, keep nothing."),
        ),
    )


def _on_the_score() -> tuple[Teaching, ...]:
    return (
        Teaching(
            _(
                "Near the end, play to win and not for points. "
                "You are 20 behind, with two turns left to your opponent’s one."
            ),
            _("Far behind, go for the big score."),
        ),
        Teaching(
            _("The very same dice, but now you are only 6 behind. How many points do you need?"),
            _("When a little is enough, take the sure points."),
        ),
        Teaching(
            _(
                "You are 12 behind, and have thrown twice for nothing. One of your two sectors "
                "must be spent. Which will you need in the last turn?"
            ),
            _("Save the sector that can still win the game."),
        ),
    )


def task(position: Position) -> str:
    """A question with no hint at its answer."""
    if position.can_keep:
        if position.frame.throws == 1:
            return _("X is declared, and two throws are left. What do you keep?")
        return _("X is declared, and one throw is left. What do you keep?")
    if position.can_throw:
        asked = _("This is your first throw. What is the best choice?")
    else:
        asked = _("You must declare now. Which sector is best?")
    return asked if position.seats == 1 else f"{asked} {_standing(position)}"


def _standing(position: Position) -> str:
    totals = list(position.totals)
    own = totals.pop(position.seat)
    return _("Play to win: the score is {own} to {other}.").format(own=own, other=max(totals))


def how_to_answer(position: Position) -> str:
    if position.can_keep:
        return _("Pick the dice to keep, then throw the rest.")
    if position.can_throw:
        return _("Declare a sector, or throw all five again.")
    return _("Press the sector’s key, or click its button.")


def verdict(advice: Advice, played: Option, is_right: bool, position: Position) -> str:
    if played == advice.options[0]:
        text = _("Right: {best}. {reason}")
    elif is_right:
        text = _("That will do. The very best is to {best}. {reason}")
    else:
        text = _("No: it is better to {best}. {reason}")
    reason = why(advice, position, played.choice)
    return text.format(best=terms.to_choose(advice.options[0].choice), reason=reason)
