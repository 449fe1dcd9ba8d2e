"""Pots split by place, the premium for a Hooligan, and the chips of latecomers and leavers."""

import random

import pytest

from khuligan_gui.core.dice import Sector
from khuligan_gui.core.moves import Correct
from khuligan_gui.core.stakes import Payout, Stakes
from tests.support.games import changing_game, game_with_totals


@pytest.mark.parametrize(
    ("shares", "totals", "order", "left", "prizes"),
    [
        ((70, 30), (9, 5, 1), (0, 1, 2), (), (24, 9, 0)),
        ((50, 30, 20), (9, 5, 1), (0, 1, 2), {0}, (0, 24, 9)),
        ((70, 30), (9, 9, 1), (1, 2, 0), (), (16, 17, 0)),
        ((70, 30), (9, 1, 1), (2, 0, 1), (), (24, 4, 5)),
        ((), (9, 1, 1), (0, 1, 2), {0}, (0, 17, 16)),
    ],
    ids=["rounded down", "places beyond", "tied first", "tied across the last prize", "a leaver"],
)
def test_a_pot_of_33_goes_by_place(shares, totals, order, left, prizes):
    payouts = Stakes(Payout.POT, 11, shares).payouts(totals, order, left)
    assert tuple(chips + 11 for chips in payouts) == prizes


@pytest.mark.parametrize(
    ("kind", "payouts"), [(Payout.DIFFERENCE, (6, 0, -6)), (Payout.LOSER_PAYS, (2, 0, -2))]
)
def test_outside_a_pot_a_leaver_neither_pays_nor_is_paid(kind, payouts):
    assert Stakes(kind, 2).payouts((8, 0, 5), (0, 1, 2), {1}) == payouts


def test_each_other_player_pays_for_a_hooligan_but_no_leaver():
    stakes = Stakes(Payout.DIFFERENCE, 1, hooligan=5)
    assert stakes.payouts((20,) * 4, range(4), {3}, hooligans={0, 1, 3}) == (5, 5, -10, 0)


def test_a_correction_after_the_end_moves_the_chips():
    game = game_with_totals([1, 3], stakes=Stakes(Payout.POT, 10, hooligan=1))
    corrected = game.play(Correct(0, Sector.X, Sector.X, 20))
    assert (game.payouts, corrected.payouts) == ((-10, 10), (11, -11))


@pytest.mark.parametrize("kind", Payout)
def test_the_payouts_of_any_table_sum_to_zero(kind):
    for seed in range(25):
        shares = random.Random(seed).choice([(), (100,), (1, 99), (40, 30, 20, 7, 2, 1)])
        stakes = Stakes(kind, seed + 1, shares if kind is Payout.POT else (), seed % 4)
        game = changing_game(seed, stakes=stakes)
        assert (len(game.payouts), sum(game.payouts)) == (game.position.seats, 0)
        for seat in game.position.left:
            assert game.payouts[seat] == (-stakes.amount if kind is Payout.POT else 0)
