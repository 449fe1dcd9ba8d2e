"""Evenings for tests, played as the controller plays them."""

from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.storage import series
from tests.games import game_with_totals

POT = Stakes(Payout.POT, 10)


def played(records, totals, players=("Аня", "Boris"), after=None, **setup):
    """A game for chips, put on the table, played to its end and recorded."""
    whole = game_with_totals(totals, players=players, **{"stakes": POT} | setup)
    if after:
        whole = whole._replace(series=after.series, earlier=after.evening)
    game = records.current(whole._replace(history=whole.history.starting_at(whole.setup.start)))
    records.finish(game := game._replace(history=whole.history))
    return records.current(game)


def owed(records, game):
    people = series.evening(records, game.series).people
    return {account.person.shown_name: account.owed for account in people if account.owed}


def carried(game):
    """What the saved game itself says is owed."""
    return {tally.name: tally.chips for tally in game.evening if tally.chips}
