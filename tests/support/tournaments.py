"""Tournaments for tests, made through the rules core."""

from khuligan_gui.core.people import Person
from khuligan_gui.core.players import Player
from khuligan_gui.core.tournament import course
from khuligan_gui.core.tournament.state import Terms
from khuligan_gui.storage import people, tournaments

USUAL = Terms()


def begun(count, terms=USUAL):
    return course.begun([Person(f"p{n}", f"P{n}", 0, 0) for n in range(count)], terms, 1)


def stored(records, count, terms=USUAL):
    come = people.identify(records, [Player(f"P{n}") for n in range(count)])
    tournaments.add(records, new := course.begun(come, terms, 1_800_000_000))
    return new


def typed(tournament, totals=None):
    """With a result for every table that awaits one. By default a lower number wins."""
    for spot in tournament.awaited:
        seats = tournament.at(spot).seats
        given = tuple(totals[who] if totals else 300 - who for who in seats)
        tournament = course.with_totals(tournament, spot, given)
    return tournament


def played_out(tournament):
    while not (tournament := typed(tournament)).is_over:
        tournament = course.with_next_round(tournament)
    return tournament
