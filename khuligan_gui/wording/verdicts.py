"""What the coach and the review say of a choice or a game. The tone is kind."""

from heapq import nlargest
from typing import NamedTuple

from khuligan_gui.core.game import Game
from khuligan_gui.core.position import Position
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Advice, Decision, Option, Review
from khuligan_gui.solver.grades import Grade, Graded, grade, grades_of
from khuligan_gui.solver.table import is_exact_at
from khuligan_gui.wording import terms
from khuligan_gui.wording.numbers import decimal, percent, signed

_LISTED_SLIPS = 40


class Moment(NamedTuple):
    cursor: int
    round: int
    seat: int
    what: str
    # What it did to the player's line on the graph.
    change: str
    # None for a turn of luck.
    grade: Grade | None = None


def chance_title(position: Position) -> str:
    """What the graph shows."""
    if position.seats == 1:
        return _("Expected total")
    return _("Chance to win") if is_exact_at(position) else _("Chance to win (estimate)")


def cost(played: Option, best: Option, position: Position) -> str:
    """What a choice made in that position gives away, in the measure that it is judged by."""
    if played.win is None or best.win is None or _is_too_small(best.win - played.win):
        text = _("The expected total falls from {best} to {played}.")
        return text.format(best=decimal(best.points), played=decimal(played.points))
    if is_exact_at(position):
        text = _("The chance to win falls from {best} to {played}.")
    else:
        text = _("The estimated chance to win falls from {best} to {played}.")
    return text.format(best=percent(best.win, 1), played=percent(played.win, 1))


def _is_too_small(chance: float) -> bool:
    """To show in a percentage. At a large table such a slip is one in points."""
    return chance < 0.001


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


def verdict(graded: Graded, position: Position) -> str:
    played, best = graded.decision.played, graded.decision.best
    if played.choice == best.choice:
        text = _("The choice was to {played}, and that was best.")
    elif graded.is_idle:
        text = _("The choice was to {played}. The game was as good as decided by then.")
    else:
        text = (
            _("The choice was to {played}: as good as any."),
            _("The choice was to {played}: sound, though it was a little better to {best}."),
            _("An inaccuracy: to {played}. It was better to {best}."),
            _("A mistake: to {played}. It was better to {best}."),
            _("A blunder: to {played}. It was better to {best}."),
        )[graded.grade]
    text = text.format(played=terms.to_choose(played.choice), best=terms.to_choose(best.choice))
    return f"{text} {cost(played, best, position)}" if graded.grade.is_slip else text


def opinion(option: Option, advice: Advice, position: Position) -> str:
    """Of a choice that has not been made."""
    best = advice.options[0]
    if option == best:
        return _("Pick another choice to see what it gives away.") if advice.options[1:] else ""
    found = grade(option, best, advice.exact)
    text = (
        _("To {choice} is as good as any."),
        _("To {choice} is sound."),
        _("To {choice} is an inaccuracy."),
        _("To {choice} is a mistake."),
        _("To {choice} is a blunder."),
    )[found].format(choice=terms.to_choose(option.choice))
    return f"{text} {cost(option, best, position)}" if found.is_slip else text


def moments(game: Game, review: Review) -> list[Moment]:
    """The turning points and the worst slips, in the order of play."""
    positions = game.history.positions

    def change(by: float, in_points: bool) -> str:
        return signed(by, 1) if in_points else f"{signed(100 * by, 1)}%"

    found = []
    for cursor, seat, before, after in review.turning_points:
        if scored := positions[cursor].last:
            # A written score has no dice to tell of.
            how = (
                terms.held(scored.frame)
                if scored.frame.throws
                else terms.sector_name(scored.sector)
            )
            what = _("a good turn: {what}") if after > before else _("a poor turn: {what}")
            what = what.format(what=f"{how}, {signed(scored.points)}")
            worth = change(after - before, game.position.seats == 1)
            found.append(Moment(cursor, positions[cursor - 1].round, seat, what, worth))
    slips = (g for g in grades_of(game.history, review.decisions).choices if g.grade.is_slip)
    for decision, number, _weight, graded, _is_idle in nlargest(
        _LISTED_SLIPS, slips, lambda g: g.weight
    ):
        what = _("better to {best}").format(best=terms.to_choose(decision.best.choice))
        in_points = decision.best.win is None or _is_too_small(regret(decision))
        lost = decision.best.points - decision.played.points if in_points else regret(decision)
        worth = change(-lost, in_points)
        found.append(Moment(decision.cursor, number, decision.seat, what, worth, graded))
    return sorted(found, key=lambda moment: moment.cursor)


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


def summing_up(accuracy: int, luck: float, lost: float) -> str:
    """One person's game: was it the dice or the choices?"""
    if accuracy == 100:
        choices = _("Accuracy 100: every choice was the best.")
    else:
        choices = _("Accuracy {accuracy} out of 100. Points lost by choices: {lost}.")
    dice = _("Bad luck took {luck}.") if luck < 0 else _("Good luck added {luck}.")
    return f"{choices} {dice}".format(
        accuracy=accuracy, lost=decimal(abs(lost)), luck=decimal(abs(luck))
    )


def lost_note(review: Review, is_finished: bool, has_head_start: bool) -> str:
    """Under a table of luck and of the points lost."""
    if not is_finished:
        text = _("So far. Luck and losses are in points, against best play’s {expected}.")
    elif has_head_start:
        text = _("Total = head start + {expected} (best play’s average) + luck − lost.")
    else:
        text = _("Total = {expected} (best play’s average) + luck − lost.")
    return text.format(expected=decimal(review.expected))
