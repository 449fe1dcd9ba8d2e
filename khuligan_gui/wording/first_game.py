"""What the teacher says in the first game: one thing at each step."""

from khuligan_gui.core.dice import Sector, spelled
from khuligan_gui.core.first_game import moment
from khuligan_gui.core.moves import Choice, Declare, Keep
from khuligan_gui.core.position import Position
from khuligan_gui.i18n import _


def explanation(position: Position) -> str:
    """For the newcomer's own frame. It opens with the last one's afterword, for a slow reader."""
    if position.round > 1 and not position.frame.throws:
        return afterword(position.round - 1)
    return {
        (1, 0, False): _(
            "Welcome! You have seven turns, of up to three throws each, and the higher total wins. "
            "I have loaded the dice, just this once."
        ),
        (1, 1, False): _(
            "Two 5s! In each turn you collect one number. Naming it is called declaring a sector: "
            "that is its row on the scoresheet."
        ),
        (1, 1, True): _("Each 5 is a hit, and is set aside for you. Only the other dice go on."),
        (1, 2, True): _("A third 5! Each hit is worth its number. One throw is left."),
        (2, 1, False): _(
            "Sector 5 is used up, and nothing else here is worth collecting. "
            "Once in a turn, before declaring, you may throw all five again."
        ),
        (2, 2, False): _("Two 4s: much better. After a second throw you must declare."),
        (2, 2, True): _("That is the price of declaring late: only one throw is left."),
        (3, 1, False): _(
            "Look: 2, 3, 4, 5. Five in a row, 1 to 5 or 2 to 6, is a straight, or Hooligan: "
            "the game is named after it. It pays 20 points, but only in sector X."
        ),
        (3, 1, True): _("In X nothing is set aside for you: you choose which dice to keep."),
        (3, 2, True): _("Not yet. The four stay where they are, and a 1 or a 6 will do it."),
        (4, 1, False): _(
            "Every sector must be played once, even on poor dice. "
            "The 1s pay least, so that is where a poor throw does least harm."
        ),
        (4, 1, True): _("Two 1s are set aside. Try for more."),
        (4, 2, True): _("No luck. One more throw."),
        (5, 1, False): _("Now it is up to you. Which number will you collect?"),
        (5, 1, True): _("Quite right: three hits already."),
        (5, 2, True): _("No luck. One more throw."),
        (6, 1, False): _("Only sectors 2 and 6 are left. Which suits these dice?"),
        (6, 1, True): _("Good. Sector 6 can wait for better dice."),
        (6, 2, True): _("No luck. One more throw."),
        (7, 1, False): _("The last turn, and you are well behind. But here are three 6s!"),
        (7, 1, True): _("Two more 6s would make five hits, and then something good happens."),
        (7, 2, True): _(
            "Five hits, with a throw to spare! They are banked, "
            "and you get five fresh dice to add to them."
        ),
    }[moment(position)]


def afterword(played: int) -> str:
    """On the frame that the newcomer has just played, counted from 1."""
    return (
        _("Three 5s make 15 points. Each sector is played only once, so sector 5 is now used up."),
        _("Three 4s make 12. Throw again only when the first throw has nothing for you."),
        _("A Hooligan: 20 points! Without all five in a row, X would have scored 0."),
        _("Only 2 points, but sector 6 is still open for better dice."),
        _("Three 3s make 9. You have the hang of it."),
        _("Two 2s make 4. The last turn is played for whichever sector is left."),
        _("Six 6s: 36 points, and the lead! Now only a Hooligan can beat you."),
    )[played - 1]


def farewell() -> str:
    return _(
        "You have won, and you know how to play! From now on the dice are fair. "
        "When in doubt, press Hint, and I will star the best choice."
    )


def cue(position: Position, planned: Choice) -> str:
    """What to press."""
    if isinstance(planned, Declare):
        text = _("Declare {sector}: press {sector}, or click the button with the star.")
        return text.format(sector=planned.sector.label)
    if isinstance(planned, Keep) and planned.dice != tuple(sorted(position.frame.aside)):
        text = _("Keep {dice} and no others: click those dice, or press those keys.")
        return text.format(dice=spelled(planned.dice))
    if position.declarable:
        return _("Press Space to throw all five again.")
    return _("Press Space to throw, or click the cup.")


def refusal(position: Position, tried: Choice, planned: Choice) -> str:
    """Why the move that was tried is held back."""
    if isinstance(planned, Keep):
        if isinstance(tried, Keep) and len(set(tried.dice)) < len(tried.dice):
            return _("Two of a kind are no use in a row. Click one of them to let it go.")
        return _("Wait: that would throw away dice that the Hooligan needs.")
    if not isinstance(planned, Declare):
        return _("You could, but it would use up a sector on a single hit or none. Try afresh.")
    if planned.sector is Sector.X:
        return _("You could, but four in a row is the best chance of a Hooligan that you will get.")
    if not isinstance(tried, Declare):
        text = _(
            "Wait: that throws all five dice again, your {sector}s too. "
            "Dice stay only once you have declared them."
        )
    elif tried.sector is Sector.X:
        text = _("X is for five numbers in a row, and these dice suit the {sector}s better.")
    else:
        text = _("You could, but the {sector}s give you more hits to start from.")
    return text.format(sector=planned.sector.label)
