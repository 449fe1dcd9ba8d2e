"""Each sentence is checked against the solver's figures, and the table, wherever it is said."""

import re
from functools import cache

import pytest

from khuligan_gui.core.dice import Sector, is_straight
from khuligan_gui.core.moves import Declare, ThrowAll
from khuligan_gui.core.players import Bot
from khuligan_gui.core.rules import Rules
from khuligan_gui.solver.advice import advise
from khuligan_gui.solver.odds import odds_for
from khuligan_gui.solver.points import points_for
from khuligan_gui.wording.reasons import ranked_rows, why
from khuligan_gui.wording.terms import to_choose
from tests.solver.positions import bots_game, position_of, sheet


def number(text):
    return float(text.replace("−", "-").rstrip("%"))


class Facts:
    def __init__(self, position):
        self.position, self.advice = position, advise(position)
        self.options = self.advice.options
        self.best = self.options[0] if self.options else None
        totals = list(position.totals)
        self.lead = totals.pop(position.seat) - max(totals, default=0)

    def of(self, name):
        """By a sector's label, by the words for a choice, or None for a new throw."""
        words = to_choose(ThrowAll()) if name is None else name
        return next(o for o in self.options if to_choose(o.choice) in (words, f"declare {name}"))

    def cells(self, option, *columns):
        headings, *rows = ranked_rows(self.advice)
        row = rows[self.options.index(option)]
        return tuple(row[[h.split()[0] for h in headings].index(column)] for column in columns)

    def is_richest(self, *options):
        """They lead in points, in this order, as far as the figures show."""
        ranked = sorted((option.points for option in self.options), reverse=True)
        return all(o.points > points - 0.1 for o, points in zip(options, ranked, strict=False))

    def weighs(self, name, gain, *sides):
        """The figures are those of that choice's row."""
        option = self.of(name)
        return number(*self.cells(option, "Gain")) == gain and (
            not sides or self.cells(option, "Now", "Later") == sides
        )

    def wins_less(self, other, less, more):
        shown = self.cells(self.of(other), "Win") + self.cells(self.best, "Win")
        return shown == (less, more) and number(less) < number(more)

    def trades(self, other, less, more):
        return self.of(other).points > self.best.points and self.wins_less(other, less, more)

    def straights(self, chance, other, other_chance=None):
        shown = self.cells(self.best, "Straight") + self.cells(self.of(other), "Straight")
        return (
            shown == (chance, other_chance or chance)
            and self.best.straight == pytest.approx(max(o.straight for o in self.options))
            and (other_chance is None or number(other_chance) < number(chance))
        )

    def is_close(self, other):
        return 0 <= self.best.win - self.of(other).win < 0.001


def declares(sign, other_sign):
    def check(f, sector, now, later, gain, other, other_gain, *other_sides):
        return (
            f.of(sector) == f.best
            and f.weighs(sector, sign * number(gain), now, later)
            and f.weighs(other, other_sign * number(other_gain), *other_sides)
            and f.is_richest(f.best)
            and (f.is_richest(f.best, f.of(other)) or number(other_sides[0]) > number(now))
        )

    return check


def or_throws(sign, other_sign):
    def check(f, sector, now, later, gain, other_gain):
        pair = f.of(sector), f.of(None)
        return (
            f.weighs(sector, sign * number(gain), now, later)
            and f.weighs(None, other_sign * number(other_gain))
            and f.is_richest(*(pair if f.best == pair[0] else pair[::-1]))
            and f.best in pair
        )

    return check


TRADE = "To @ gains more points, but wins # against #."
LOSS = "Sector # should bring # now, or # if saved: a loss of #. "
GAIN = LOSS.replace("loss", "gain")
CLAIMS = {
    "There is nothing to choose here.": lambda f: not f.position.choices,
    "This is the only choice.": lambda f: len(f.position.choices) == 1,
    "The chance of a straight is then #. To @ is as good.": Facts.straights,
    "The chance of a straight is then #. To @ gives #.": Facts.straights,
    LOSS + "Sector # loses # (# now, # if saved).": declares(-1, -1),
    GAIN + "Sector # loses # (# now, # if saved).": declares(1, -1),
    GAIN + "Sector # gains # (# now, # if saved).": declares(1, 1),
    LOSS + "A new throw loses #.": or_throws(-1, -1),
    LOSS + "A new throw loses only #.": lambda f, *figures: (
        or_throws(-1, -1)(f, *figures) and f.best == f.of(None)
    ),
    GAIN + "A new throw loses #.": or_throws(1, -1),
    "The straight is on the table: a sure # now, against # if X is saved.": lambda f, now, cost: (
        is_straight(f.position.frame.dice)
        and f.best == f.of("X")
        and f.cells(f.best, "Now", "Later") == (now, cost)
        and number(now)
        == f.position.frame.declare(Sector.X, f.position.rules).points(f.position.rules)
    ),
    "The last sector cannot be saved: these dice should bring # in it, and a new throw #.": (
        lambda f, now, thrown: (
            len(sectors := f.position.declarable) == 1
            and f.cells(f.of(sectors[0].label), "Now") + f.cells(f.of(None), "Now") == (now, thrown)
            and f.is_richest(f.best)
        )
    ),
    TRADE: Facts.trades,
    "The score matters more than points here: to @ wins # against #.": lambda f, other, *wins: (
        f.wins_less(other, *wins) and f.best.win - f.of(other).win >= 0.06
    ),
    f"When behind, risk pays. {TRADE}": lambda f, other, *wins: (
        f.lead < 0 and f.trades(other, *wins) and f.best.spread > f.of(other).spread
    ),
    f"When ahead, safety pays. {TRADE}": lambda f, other, *wins: (
        f.lead > 0 and f.trades(other, *wins) and f.best.spread < f.of(other).spread
    ),
    "To @ gains as many points, but wins # against #.": lambda f, other, *wins: (
        abs(f.of(other).points - f.best.points) < 0.1 and f.wins_less(other, *wins)
    ),
    "To @ gains more points, and wins very slightly less often.": lambda f, other: (
        f.of(other).points > f.best.points and f.is_close(other) and f.of(other).win < f.best.win
    ),
    "To @ is about as good, in points and in the chance to win.": lambda f, other: (
        abs(f.of(other).points - f.best.points) < 0.1 and f.is_close(other)
    ),
}


@cache
def positions():
    house = Rules(hooligan_points=35, served_bonus=10, bonus_throws=False)
    tables = ((1, 20, Rules()), (2, 100, Rules()), (3, 5, Rules()), (1, 10, house))
    return [
        position
        for seats, games, rules in tables
        for seed in range(games)
        for position in bots_game([Bot.REGULAR] * seats, seed, rules).positions
    ]


@cache
def claims_made():
    """Each sentence said in many games: its claim, the position, and the figures in it."""
    figure, choice = r"(X|[+−]?\d+(?:\.\d)?%?)", r"(declare \w|keep[ \d]+|throw all five)"
    patterns = {re.escape(c).replace(r"\#", figure).replace("@", choice): c for c in CLAIMS}
    made = []
    for position in positions():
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


def test_the_table_adds_up_and_its_gains_differ_as_the_final_totals_do():
    for position in [p for p in positions()[::3] if len(p.declarable) > 1]:
        facts, own = Facts(position), position.sheets[position.seat]
        before = own.total + points_for(odds_for(position.rules)).expected[own.open_sectors]
        for option in facts.options:
            now, cost, gain = map(number, facts.cells(option, "Now", "Later", "Gain"))
            assert now - cost == pytest.approx(gain)
            assert gain == pytest.approx(option.points - before, abs=0.0501)
            assert now == pytest.approx(option.frame_points, abs=0.1001)
            if option.later_points is not None:
                assert cost == pytest.approx(option.later_points, abs=0.0501)


def test_a_single_six_is_shown_to_bring_more_and_cost_more():
    position = position_of(sheet("123456X"), moves="throw 6 4 4 1 1")
    assert why(advise(position), position) == (
        "Sector 4 should bring 11.6 now, or 12.5 if saved: a loss of 0.9. "
        "Sector 6 loses 4.8 (13.4 now, 18.2 if saved)."
    )


def test_the_reason_speaks_of_the_choice_that_was_played():
    for position in positions()[::9]:
        advice = advise(position)
        for option in advice.options[1:]:
            reason, choice = why(advice, position, option.choice), option.choice
            names = [to_choose(choice), "new throw" if choice == ThrowAll() else "last sector"]
            names += [f"Sector {choice.sector.label} "] if isinstance(choice, Declare) else []
            assert any(name in reason for name in (*names, "straight is on the table")), reason
