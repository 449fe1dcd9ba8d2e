"""What the coach and the review say of a choice or a game. The tone is kind."""

from typing import NamedTuple

from khuligan_gui.core.game import Game
from khuligan_gui.core.position import Position
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Decision, Option, Review
from khuligan_gui.solver.table import is_exact_at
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


def chance_title(position: Position) -> str:
    """What the graph shows."""
    if position.seats == 1:
        return _("Expected total")
    return _("Chance to win") if is_exact_at(position) else _("Chance to win (estimate)")


def cost(played: Option, best: Option, position: Position) -> str:
    """What a choice made in that position gives away, in the measure that it is judged by."""
    if played.win is None or best.win is None:
        text = _("The expected total falls from {best} to {played}.")
        return text.format(best=decimal(best.points), played=decimal(played.points))
    if is_exact_at(position):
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
    # Points and chances do not compare, and one left alone at the table has only points to lose.
    return sorted(mistakes, key=lambda m: (m.best.win is not None, regret(m)), reverse=True)


def decision_line(game: Game, decision: Decision) -> str:
    return _("Round {round}, {name}: the choice was to {played}; it was better to {best}.").format(
        round=game.history.positions[decision.cursor].round,
        name=game.name(decision.seat),
        played=terms.to_choose(decision.played.choice),
        best=terms.to_choose(decision.best.choice),
    )


def verdict(decision: Decision, position: Position) -> str:
    played, best = decision.played, decision.best
    names = {"played": terms.to_choose(played.choice), "best": terms.to_choose(best.choice)}
    if played.choice == best.choice:
        return _("The choice was to {played}, and that was best.").format(**names)
    if not played.is_mistake:
        return _(
            "The choice was to {played}: sound, though it was a little better to {best}."
        ).format(**names)
    text = _("The choice was to {played}; it was better to {best}.").format(**names)
    return f"{text} {cost(played, best, position)}"


def moments(game: Game, review: Review) -> list[Moment]:
    """The turning points and the costliest choices, in the order of play."""
    positions = game.history.positions

    def change(before: float, after: float, in_points: bool) -> str:
        written = decimal if in_points else percent
        return f"{written(before)} → {written(after)}"

    found = []
    for cursor, seat, before, after in review.turning_points:
        if scored := positions[cursor].last:
            # A written score has no dice to tell of.
            how = (
                terms.held(scored.frame)
                if scored.frame.throws
                else terms.sector_name(scored.sector)
            )
            what = f"{how}, {signed(scored.points)}"
            worth = change(before, after, game.position.seats == 1)
            found.append(Moment(cursor, positions[cursor - 1].round, seat, what, worth))
    for cursor, seat, played, best in costliest(review)[:_LISTED_SLIPS]:
        what = _("better to {best}").format(best=terms.to_choose(best.choice))
        before, after = (o.points if o.win is None else o.win for o in (best, played))
        worth = change(before, after, best.win is None)
        found.append(Moment(cursor, positions[cursor].round, seat, what, worth))
    return sorted(found)


def sum_note(review: Review, is_finished: bool, has_head_start: bool = False) -> str:
    if is_finished and has_head_start:
        text = _(
            "Total = head start + {expected} (best play’s average) + luck + skill. "
            "Skill 0 means no slips."
        )
    elif is_finished:
        text = _("Total = {expected} (best play’s average) + luck + skill. Skill 0 means no slips.")
    else:
        text = _(
            "Luck and skill so far, in points, against the {expected} that best play averages."
        )
    return text.format(expected=decimal(review.expected))


def luck_and_skill(total: int, expected: float, luck: float, lost: float) -> tuple[float, float]:
    """To one decimal place, rounded so that they add up to a total less its head start."""
    skill = -round(lost, 1)
    adds_up = abs(expected + luck - lost - total) < 1e-6
    return (total - round(expected, 1) - skill if adds_up else luck), skill
