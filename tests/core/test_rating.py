"""Ratings."""

import random

from khuligan_gui.core.rating import FIRST_RATING, Ladder


def test_a_game_alone_rates_nobody_and_a_tie_rates_both_alike():
    ladder = Ladder()
    ladder.add(1, {"alone": 1})
    ladder.add(2, {"a": 1, "b": 1})
    assert (ladder.rating("alone"), ladder.rating("a")) == (None, ladder.rating("b"))


def test_a_large_table_is_rated_in_the_order_of_its_places():
    ladder, seats = Ladder(), random.Random(1).sample(range(16), 16)
    for time in range(20):
        ladder.add(time, {f"p{seat}": seat + 1 for seat in seats})
    ratings = [ladder.rating(f"p{seat}") for seat in range(16)]
    assert ratings == sorted(ratings, reverse=True)
    assert ratings[0] > FIRST_RATING > ratings[-1]


def test_one_lucky_game_does_not_pass_a_regular_winner():
    ladder = Ladder()
    for time in range(30):
        ladder.add(time, {"strong": 1 + (time % 3 == 0), "weak": 2 - (time % 3 == 0)})
    ladder.add(30, {"lucky": 1, "strong": 2})
    assert ladder.rating("strong") > max(ladder.rating("lucky"), ladder.rating("weak"))
