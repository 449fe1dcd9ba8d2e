"""What the coach and the review say of a choice or a game. The tone is kind."""

from typing import NamedTuple

from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Decision, Option, Review
from khuligan_gui.wording import terms
from khuligan_gui.wording.numbers import decimal, percent, signed

_LISTED_SLIPS = 12


class Moment(NamedTuple):
    cursor: int
    round: int
    seat: int
    what: str
    # What it did to the player's line on the graph.
    change: str


def chance_title(seats: int) -> str:
    """What the graph shows."""
    if seats == 1:
        return _("Expected total")
    return _("Chance to win") if seats == 2 else _("Chance to win (estimate)")


def cost(played: Option, best: Option, seats: int) -> str:
    """What a choice gives away, in the measure that it is judged by."""
    if played.win is None or best.win is None:
        text = _("The expected total falls from {best} to {played}.")
        return text.format(best=decimal(best.points), played=decimal(played.points))
    if seats == 2:
        text = _("The chance to win falls from {best} to {played}.")
    else:
        text = _("The estimated chance to win falls from {best} to {played}.")
    return text.format(best=percent(best.win, 1), played=percent(played.win, 1))


def regret(decision: Decision) -> float:
    played, best = decision.played, decision.best
    if played.win is None or best.win is None:
        return best.points - played.points
    return best.win - played.win


def costliest(review: Review) -> list[Decision]:
    mistakes = (decision for decision in review.decisions if decision.played.is_mistake)
    return sorted(mistakes, key=regret, reverse=True)


def decision_line(game: Game, decision: Decision) -> str:
    return _("Round {round}, {name}: the choice was to {played}; it was better to {best}.").format(
        round=game.history.positions[decision.cursor].round,
        name=game.name(decision.seat),
        played=terms.to_choose(decision.played.choice),
        best=terms.to_choose(decision.best.choice),
    )


def verdict(decision: Decision, seats: int) -> str:
    played, best = decision.played, decision.best
    names = {"played": terms.to_choose(played.choice), "best": terms.to_choose(best.choice)}
    if played.choice == best.choice:
        return _("The choice was to {played}, and that was best.").format(**names)
    if not played.is_mistake:
        return _(
            "The choice was to {played}: sound, though it was a little better to {best}."
        ).format(**names)
    text = _("The choice was to {played}; it was better to {best}.").format(**names)
    return f"{text} {cost(played, best, seats)}"


def moments(game: Game, review: Review) -> list[Moment]:
    """The turning points and the costliest choices, in the order of play."""
    positions, is_alone = game.history.positions, game.position.seats == 1

    def change(before: float, after: float) -> str:
        written = decimal if is_alone else percent
        return f"{written(before)} → {written(after)}"

    found = []
    for cursor, seat, before, after in review.turning_points:
        if scored := positions[cursor].last:
            what = f"{terms.held(scored.frame)}, {signed(scored.points)}"
            found.append(
                Moment(cursor, positions[cursor - 1].round, seat, what, change(before, after))
            )
    for cursor, seat, played, best in costliest(review)[:_LISTED_SLIPS]:
        what = _("better to {best}").format(best=terms.to_choose(best.choice))
        worth = change(*(o.points if o.win is None else o.win for o in (best, played)))
        found.append(Moment(cursor, positions[cursor].round, seat, what, worth))
    return sorted(found)


def sum_note(review: Review, is_finished: bool) -> str:
    if is_finished:
        text = _("Total = {expected} (best play’s average) + luck + skill. Skill 0 means no slips.")
    else:
        text = _(
            "Luck and skill so far, in points, against the {expected} that best play averages."
        )
    return text.format(expected=decimal(review.expected))


def luck_and_skill(total: int, expected: float, luck: float, lost: float) -> tuple[float, float]:
    """Both to one decimal place, rounded so that what is shown still adds up."""
    skill = -round(lost, 1)
    adds_up = abs(expected + luck - lost - total) < 1e-6
    return (total - round(expected, 1) - skill if adds_up else luck), skill
