"""The folk of the yard, in words."""

from typing import NamedTuple

from khuligan_gui.core.players import Player
from khuligan_gui.core.yard import ACCURACY, LADDER, Climb, Star
from khuligan_gui.i18n import _, ngettext


class Sketch(NamedTuple):
    nickname: str
    # It only hints at the habit.
    story: str
    habit: str


def opponent(character: str) -> Player:
    return Player(nickname(character), LADDER[character], character=character)


def nickname(character: str) -> str:
    return sketch(character).nickname


def sketch(character: str) -> Sketch:
    return {
        "kid": Sketch(
            _("Sparrow"),
            _("Learnt to count last spring, and likes to show it. Should be doing his homework."),
            _("Fills the sheet from the top down, whatever the dice say."),
        ),
        "sailor": Sketch(
            _("Bosun Ahoy"),
            _("Has seen six oceans, by his own count. Throws small fish back."),
            _("Greedy for sixes: takes the highest number in sight, even over a straight."),
        ),
        "granny": Sketch(
            _("Granny Sunflower"),
            _("Owns a fine tea set, still in its box. The right day will come."),
            _("Saves the best for last: takes the lowest number in sight."),
        ),
        "janitor": Sketch(
            _("Uncle Broom"),
            _("Up at five, and cannot bear a mess. Not in the yard, and not on the table."),
            _("Sweeps all five dice back into the cup, short of three alike or a straight."),
        ),
        "poet": Sketch(
            _("Inkblot the Poet"),
            _("Unpublished and undaunted. Is after one perfect line, and will not wait for it."),
            _("Always chasing X: declares it in his first turn, on any dice."),
        ),
        "bookkeeper": Sketch(
            _("Auntie Abacus"),
            _("Thirty years without a kopeck astray. Believes in what is already in the till."),
            _("Never gambles on X: declares it only on a ready straight, or when she must."),
        ),
        "driver": Sketch(
            _("Cabbie Checkers"),
            _("Knows every short cut in town. They say that his cab has no reverse gear."),
            _("Never throws again: always declares after the first throw."),
        ),
        "professor": Sketch(
            _("Professor Sigma"),
            _("Solved the game one wet Sunday, and has been a little bored ever since."),
            _("Has no bad habits: every choice is the best there is."),
        ),
    }[character]


def yard_note(climb: Climb) -> str:
    """For the door on the home screen."""
    if not climb.star_count:
        return _("eight neighbours to beat")
    if climb.stars_from(climb.next_opponent):
        return star_count(climb.star_count)
    coming = _("next: {name}").format(name=nickname(climb.next_opponent))
    return f"{star_count(climb.star_count)} · {coming}"


def star_count(count: int) -> str:
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def star_terms(star: Star) -> str:
    if star is Star.WIN:
        return _("Win the match")
    return _("Accuracy {accuracy} or more, won or lost").format(accuracy=ACCURACY[star])


def match_score(own: int, theirs: int) -> str:
    return _("Match score {own}:{theirs}").format(own=own, theirs=theirs)


def match_result(own: int, theirs: int) -> str:
    text = (
        _("The match is won, {own}:{theirs}")
        if own > theirs
        else _("The match is lost, {own}:{theirs}")
    )
    return text.format(own=own, theirs=theirs)
