"""Whatever two hosts do to one evening, the chips add up and an exchange makes them agree."""

import random
from collections import Counter

import pytest

from khuligan_gui.core.dice import Sector
from khuligan_gui.core.moves import Correct
from khuligan_gui.core.players import Player
from khuligan_gui.storage import people, series
from khuligan_gui.storage.exchange.exporting import write_export
from khuligan_gui.storage.exchange.importing import read_export
from khuligan_gui.storage.records import Records
from tests.storage.evenings import carried, owed, played


@pytest.mark.parametrize("seed", range(3))
def test_the_ledger_agrees_with_a_count_by_hand(home, tmp_path, seed):
    chance, file = random.Random(seed), tmp_path / "export"
    records, other = Records(home), Records(tmp_path / "other")
    regulars = people.identify(records, [Player(name) for name in "ABCD"])
    by_hand, games = Counter(), []

    def count(game, sign):
        for player, chips in zip(game.setup.players, game.payouts, strict=True):
            by_hand[player.person] += sign * chips

    for step in range(25):
        action = chance.choice(("play", "correct", "settle", "rename", "delete", "move"))
        someone = people.get(records, chance.choice(regulars).id)
        if action == "play" or not games:
            seats = [people.get(records, p.id).seated() for p in chance.sample(regulars, 3)]
            after = records.current(games[-1]) if games else None
            games.append(
                played(records, chance.choices(range(5), k=3), seats, after, real_dice=True)
            )
            count(games[-1], 1)
        elif action == "correct":
            count(game := records.current(games[number := chance.randrange(len(games))]), -1)
            correction = Correct(chance.randrange(3), Sector(1), Sector(1), chance.randrange(6))
            games[number] = game.play(correction)._replace(played=f"2099-01-01T00:{step:02}:00Z")
            records.finish(games[number])
            count(games[number], 1)
        elif action == "settle":
            evening, is_alone = series.evening(records, games[0].series), chance.random() < 0.5
            for debt in evening.transfers_of(someone.id) if is_alone else evening.transfers:
                by_hand.update({debt.payer.id: debt.chips, debt.receiver.id: -debt.chips})
            series.settle(records, games[0].series, someone.id if is_alone else None)
        elif action == "rename":
            people.update(records, someone._replace(name=f"Name {step}"))
        elif action == "delete":
            records.delete(chance.choice(games).id)
        else:
            write_export(records, file)
            read_export(other, file)
            records, other = other, records
        expected = {people.get(records, who).name: chips for who, chips in by_hand.items() if chips}
        last = records.current(games[-1])
        assert owed(records, last) == carried(last) == expected, (step, action)
        assert (records.current(last), last.take_backs) == (last, 0)
