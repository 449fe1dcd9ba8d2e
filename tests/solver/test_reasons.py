"""Each sentence is checked against the figures wherever it is said."""

import re
from functools import cache

import pytest

from khuligan_gui.core.dice import is_straight
from khuligan_gui.core.moves import ThrowAll
from khuligan_gui.core.players import Bot
from khuligan_gui.solver.advice import advise
from khuligan_gui.wording.reasons import why
from tests.solver.positions import bots_game


class Facts:
    def __init__(self, position):
        self.position, self.options = position, advise(position).options
        self.best = self.options[0] if self.options else None
        self.others = self.options[1:]
        totals = list(position.totals)
        self.lead = totals.pop(position.seat) - max(totals, default=0)

    def of(self, label):
        text = "throw" if label is None else f"declare {label}"
        return next(option for option in self.options if option.choice.text == text)

    @property
    def richest(self):
        return max(self.others, key=lambda option: option.points)

    @property
    def trades_points_for_wins(self):
        return self.richest.points > self.best.points and self.richest.win < self.best.win

    def brings(self, label, points, other, fewer):
        return (
            self.of(label) == self.best
            and shows(points, self.best.frame_points)
            and shows(fewer, self.of(other).frame_points)
            and float(points) > float(fewer)
        )


def shows(text, value):
    return abs(float(text) - value) <= (0.05 if "." in text else 0.5) + 1e-9


CLAIMS = {
    "There is nothing to choose here.": lambda f: not f.position.choices,
    "This is the only choice.": lambda f: len(f.position.choices) == 1,
    "No other choice gives a better chance of a straight: #%.": lambda f, chance: (
        f.best.straight == max(option.straight for option in f.options)
        and shows(chance, 100 * f.best.straight)
    ),
    "The two best choices are about equally good.": lambda f: (
        abs(f.best.points - f.others[0].points) < 0.1
        and (f.best.win or 0) - (f.others[0].win or 0) < 0.001
    ),
    "Another choice brings about as many points, but this one wins more often.": lambda f: (
        abs(f.best.points - f.richest.points) < 0.1 and f.best.win > f.richest.win
    ),
    "Another choice brings more points on average, but this one wins more often.": lambda f: (
        f.trades_points_for_wins
    ),
    "You are behind, so risk pays: fewer points on average, but more wins.": lambda f: (
        f.lead < 0 and f.trades_points_for_wins and f.best.spread > f.richest.spread
    ),
    "You are ahead, so safety pays: fewer points on average, but more wins.": lambda f: (
        f.lead > 0 and f.trades_points_for_wins and f.best.spread < f.richest.spread
    ),
    "Throwing again is worth # points more, on average, than sector #.": lambda f, more, other: (
        f.best.choice == ThrowAll()
        and float(more) > 0
        and shows(more, f.best.points - f.of(other).points)
    ),
    "The straight is already on the table, so its points are certain.": lambda f: (
        is_straight(f.position.frame.dice) and f.best == f.of("X")
    ),
    "The chance of a straight is #%, which makes X the best use of these dice.": lambda f, chance: (
        f.best == f.of("X") and shows(chance, 100 * f.best.straight)
    ),
    "In this turn sector # should bring about # points, and sector # about #.": Facts.brings,
    "In this turn sector # should bring about # points, and throwing again about #.": (
        lambda f, sector, points, fewer: f.brings(sector, points, None, fewer)
    ),
    "Sector # is worth more saved for later than sector # is.": lambda f, other, sector: (
        f.best == f.of(sector) and f.of(other).later_points > f.best.later_points
    ),
    "Using up sector # now leaves better sectors for later.": lambda f, sector: (
        f.best == f.of(sector)
        and f.best.points - f.best.frame_points > f.of(None).points - f.of(None).frame_points
    ),
    "By the end, sector # averages # points more than the next choice.": lambda f, sector, more: (
        f.best == f.of(sector)
        and float(more) > 0
        and any(shows(more, f.best.points - other.points) for other in (f.others[0], f.richest))
    ),
}


@cache
def claims_made():
    """Each sentence said in many games: its claim, the facts, and the figures in it."""
    patterns = {re.escape(claim).replace(r"\#", r"(X|[\d.]+)"): claim for claim in CLAIMS}
    made = []
    for seats, games in ((1, 20), (2, 100), (3, 5)):
        for seed in range(games):
            for position in bots_game([Bot.REGULAR] * seats, seed).positions:
                sentence = why(advise(position), position)
                matches = ((re.fullmatch(p, sentence), claim) for p, claim in patterns.items())
                match, claim = next((found for found in matches if found[0]), (None, sentence))
                made.append((claim, position, match.groups() if match else ()))
    return made


def test_every_sentence_has_a_check():
    assert {claim for claim, _position, _figures in claims_made()} == set(CLAIMS)


@pytest.mark.parametrize("claim", CLAIMS)
def test_the_sentence_is_true_wherever_it_is_said(claim):
    uses = [(position, figures) for said, position, figures in claims_made() if said == claim]
    assert uses
    for position, figures in uses:
        assert CLAIMS[claim](Facts(position), *figures), (position, figures)
