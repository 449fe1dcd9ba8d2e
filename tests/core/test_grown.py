"""Values that have gained fields still serve programs written before they had them."""

import copy
import pickle

import pytest

from khuligan_gui.core.players import Player
from khuligan_gui.core.stakes import Payout, Stakes

SHARED = Stakes(Payout.POT, 10, (70, 30))


def test_it_unpacks_as_it_was_released():
    kind, amount = SHARED
    assert (kind, amount, len(SHARED), SHARED.shares) == (Payout.POT, 10, 2, (70, 30))


def test_it_equals_the_old_plain_tuple_only_while_it_says_no_more():
    assert Player("Аня") == ("Аня", None, "")
    assert Player("Аня", head_start=5) != ("Аня", None, "")
    assert Player("Аня", head_start=5) != Player("Аня")


@pytest.mark.parametrize(
    "again",
    [
        copy.deepcopy,
        lambda stakes: pickle.loads(pickle.dumps(stakes)),
        lambda stakes: stakes._replace(amount=10),
        lambda stakes: Stakes(**stakes._asdict()),
    ],
)
def test_a_copy_has_the_new_fields(again):
    assert again(SHARED).shares == (70, 30)
