"""Whether a game that has just ended set a record."""

from khuligan_gui.core.game import Game
from khuligan_gui.core.standings import standings
from khuligan_gui.storage.records import Records

# Only the first places are looked up, however many play.
_LOOKED_AT = 8


def personal_bests(game: Game, records: Records) -> list[int]:
    """The seats that beat all their earlier totals in games of the same kind."""
    from khuligan_gui.storage.statistics import results_of

    found = []
    for _place, seat, _total in standings(game.position)[:_LOOKED_AT]:
        if not game.setup.players[seat].bot:
            results = results_of(records, game.name(seat))
            now = next((r for r in results if r.game_id == game.id), None)
            earlier = [r.total for r in results if r is not now and now and r.marks == now.marks]
            if now and earlier and now.total > max(earlier):
                found.append(seat)
    return found
