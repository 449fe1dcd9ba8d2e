"""The quick, seeded form of the kills, and the proof that their check can fail."""

import pytest

from tests.trials.kills.faults import FAULTS
from tests.trials.kills.killer import Computer, Lost


def test_kills_lose_nothing(tmp_path):
    computer = Computer(tmp_path, seed=1)
    for kill, _fact in FAULTS.values():
        computer.kill(*kill)
    computer.kill("yard", "a throw in a match", 3)
    tally = computer.survive([])
    assert tally["kills inside a file’s write"]
    assert tally["kills inside the records’ write"]
    assert tally["steps stored and not yet shown"]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_program_that_loses_or_doubles_something_is_caught(tmp_path, fault):
    (kill, fact), computer = FAULTS[fault], Computer(tmp_path, seed=1, fault=fault)
    computer.kill(*kill)
    with pytest.raises(Lost, match=rf"\n(\(')?{fact}"):
        computer.check()
