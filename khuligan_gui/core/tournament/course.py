"""How a tournament goes on. Each function gives a new one, or raises Refused."""

from collections.abc import Sequence

from khuligan_gui.core.game import Game, Setup, new_id
from khuligan_gui.core.modes import TOURNAMENT, DiceFrom
from khuligan_gui.core.people import Person
from khuligan_gui.core.tournament.draw import SMALLEST_TABLE, draw
from khuligan_gui.core.tournament.standings import finalists
from khuligan_gui.core.tournament.state import (
    ENTRANTS,
    Entrant,
    Spot,
    Table,
    Terms,
    Totals,
    Tournament,
    totals_of,
)
from khuligan_gui.i18n import _


class Refused(ValueError):
    """Its text is the cause, as a clause."""


def begun(people: Sequence[Person], terms: Terms, now: int) -> Tournament:
    """With its first round seated."""
    if len(people) not in ENTRANTS:
        reason = _("a tournament is for {least} to {most} people")
        raise Refused(reason.format(least=ENTRANTS[0], most=ENTRANTS[-1]))
    return with_next_round(Tournament(new_id(), now, terms, tuple(map(Entrant, people))))


def with_next_round(tournament: Tournament) -> Tournament:
    if tournament.awaited or tournament.is_over:
        raise Refused(_("the next round cannot be seated now"))
    return _seated(tournament)


def with_present(tournament: Tournament, people: Sequence[Person]) -> Tournament:
    """These play on, and the rest drop out. A round that has not begun is seated anew."""
    entrants, coming = [], {person.id: person for person in people}
    for person, _was_out in tournament.entrants:
        entrants.append(Entrant(person, coming.pop(person.id, None) is None))
    entrants += map(Entrant, coming.values())
    if tuple(entrants) == tournament.entrants:
        return tournament
    if len(people) > ENTRANTS[-1]:
        reason = _("a tournament is for {least} to {most} people")
        raise Refused(reason.format(least=ENTRANTS[0], most=ENTRANTS[-1]))
    changed = tournament._replace(entrants=tuple(entrants))
    return _seated(_unseated(changed)) if changed.is_freshly_seated else changed


def fewest_rounds(tournament: Tournament) -> int:
    """That its terms can be changed to."""
    return max(1, len(tournament.rounds) - tournament.is_freshly_seated)


def has_final_begun(tournament: Tournament) -> bool:
    return tournament.final is not None and tournament.final.has_begun


def with_terms(tournament: Tournament, terms: Terms) -> Tournament:
    old = tournament.terms
    if terms.rules != old.rules and tournament.has_begun:
        raise Refused(_("the rules cannot change once a table has begun"))
    if (terms.rounds, terms.has_final) == (old.rounds, old.has_final):
        return tournament._replace(terms=terms)
    if has_final_begun(tournament) or terms.rounds < fewest_rounds(tournament):
        raise Refused(_("a round that has begun cannot be taken away"))
    is_void = tournament.final or len(tournament.rounds) > terms.rounds
    return (_unseated(tournament) if is_void else tournament)._replace(terms=terms)


def with_totals(tournament: Tournament, spot: Spot, totals: Totals) -> Tournament:
    """Typed in. With none, the table is as if it had never played."""
    table, highest = _table(tournament, spot), tournament.terms.highest_total
    if not totals:
        return with_final_checked(tournament.with_table(spot, Table(table.seats)))
    if len(totals) != len(table.seats) or any(t and not 0 <= t <= highest for t in totals):
        raise Refused(_("a total is a whole number from 0 to {most}").format(most=highest))
    if totals == table.totals:
        return tournament
    typed = table._replace(totals=totals, is_typed=True)
    return with_final_checked(tournament.with_table(spot, typed))


def with_game(tournament: Tournament, game: Game) -> Tournament:
    """A table's game has changed. One that has ended takes the place of totals typed before."""
    if (spot := tournament.spot_of(game.id)) is None:
        return tournament
    table = tournament.at(spot)
    if game.position.seats != len(table.seats):
        return tournament
    if game.position.finished:
        table = Table(table.seats, totals_of(game), game_id=game.id)
    else:
        kept = table.totals if table.is_typed else ()
        table = table._replace(totals=kept, unfinished=game if game.history.cursor else None)
    return with_final_checked(tournament.with_table(spot, table))


def with_game_begun(tournament: Tournament, spot: Spot) -> Tournament:
    """The table has the id of the game that `game_at` gives."""
    table = _table(tournament, spot)
    if table.totals:
        raise Refused(_("this table has its result already"))
    if table.unfinished:
        return tournament
    return tournament.with_table(spot, table._replace(game_id=new_id()))


def game_at(tournament: Tournament, spot: Spot) -> Game:
    table, terms = tournament.at(spot), tournament.terms
    if table.unfinished:
        return table.unfinished
    is_written = terms.dice is DiceFrom.SCOREPAD
    setup = Setup(
        tuple(person.seated() for person in tournament.people_at(table)),
        terms.rules._replace(opening="seated") if is_written else terms.rules,
        real_dice=terms.dice is DiceFrom.REAL,
        scorepad=is_written,
        kind=TOURNAMENT,
    )
    return Game.new(setup)._replace(id=table.game_id, series=tournament.id)


def with_final_checked(tournament: Tournament) -> Tournament:
    """Until the final begins, it follows corrections of the earlier results."""
    final = tournament.final
    if final is None or final.has_begun:
        return tournament
    before = _unseated(tournament)
    if before.awaited or len(before.present) < SMALLEST_TABLE:
        return before
    return tournament if set(finalists(before)) == set(final.seats) else _seated(before)


def with_people(tournament: Tournament, people: Sequence[Person]) -> Tournament:
    """Each entrant as they are known now. Two who have become one person are one entrant, unless
    they both sat in one round: then the results stay apart, and only one of them plays on."""
    entrants = [old._replace(person=p) for old, p in zip(tournament.entrants, people, strict=True)]
    rounds = tournament.rounds
    firsts: dict[str, int] = {}
    for twin, (person, is_out) in enumerate(entrants):
        if (first := firsts.setdefault(person.id, twin)) == twin:
            continue
        entrants[first] = Entrant(person, is_out and entrants[first].is_out)
        entrants[twin] = Entrant(person, is_out=True)
        seated = ({who for table in tables for who in table.seats} for tables in rounds)
        if not any({first, twin} <= each for each in seated):
            rounds = tuple(tuple(_in_place(t, twin, first) for t in tables) for tables in rounds)
    return tournament._replace(entrants=tuple(entrants), rounds=rounds)


def _in_place(table: Table, gone: int, kept: int) -> Table:
    return table._replace(seats=tuple(kept if who == gone else who for who in table.seats))


def _table(tournament: Tournament, spot: Spot) -> Table:
    if spot not in dict(tournament.tables()):
        raise Refused(_("this table is no longer in the tournament"))
    return tournament.at(spot)


def _unseated(tournament: Tournament) -> Tournament:
    return tournament._replace(rounds=tournament.rounds[:-1], ahead=())


def _seated(tournament: Tournament) -> Tournament:
    present, rounds, ahead = tournament.present, tournament.rounds, tournament.ahead
    if len(present) < SMALLEST_TABLE:
        raise Refused(_("a table needs at least three people"))
    if tournament.is_final(len(rounds)):
        return tournament._replace(rounds=(*rounds, (Table(finalists(tournament)),)), ahead=())
    left = tournament.terms.rounds - len(rounds)
    if len(ahead) != left or sorted(who for seats in ahead[0] for who in seats) != list(present):
        played = (table.seats for _spot, table in tournament.tables())
        ahead = draw(present, played, left, f"{tournament.id}/{len(rounds)}")
    return tournament._replace(rounds=(*rounds, tuple(map(Table, ahead[0]))), ahead=ahead[1:])
