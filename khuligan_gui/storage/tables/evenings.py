"""A game in its evening: which one that is, what it books there, and the table that it carries."""

import time
from collections.abc import Sequence
from datetime import datetime
from sqlite3 import Connection

from khuligan_gui.core.evening import Tally, summed
from khuligan_gui.core.game import Game
from khuligan_gui.core.ledger import Booking, Entry, Outcome, Paying, depth_of
from khuligan_gui.core.people import guest_called
from khuligan_gui.core.players import person, tidy
from khuligan_gui.core.series import SeriesKind
from khuligan_gui.storage.tables import ledgers, people


def played_at(game: Game) -> int:
    return int(datetime.fromisoformat(game.played).timestamp() if game.played else time.time())


def table_digest(table: Sequence[Tally]) -> str:
    lines = sorted((person(tally.name), *tally[1:]) for tally in table)
    return ledgers.digest(lines) if lines else ""


def series_of(db: Connection, game: Game, after: str = "") -> str:
    """The first release named no series, so its games are chained by the tables they carry.

    A new id follows from the game, and so is the same at each opening and on each computer.
    """
    if row := db.execute("SELECT series FROM bookings WHERE id = ?", (game.id,)).fetchone():
        return str(row[0])
    if game.series:
        return game.series
    before = table_digest(game.earlier)
    tables = {"before": before, "after": after, "time": played_at(game)}
    neighbours = (
        """SELECT series FROM bookings WHERE table_after = :before AND table_after != ''
           ORDER BY time > :time, abs(time - :time), rowid DESC""",
        """SELECT series FROM bookings WHERE table_before = :after AND table_before != ''
           AND time - :time BETWEEN 1 AND 86400 ORDER BY time""",
    )
    for query in neighbours:
        if row := db.execute(query, tables).fetchone():
            return str(row[0])
    return before or ledgers.digest(game.id)


def bring_forward(db: Connection, game: Game) -> None:
    """Book the table that a game carries, if it tells of more games than its series has here."""
    depth = depth_of(game.earlier)
    if not game.earlier or ledgers.booking(db, game.id):
        return
    seats_played = """SELECT total(games) FROM bookings JOIN entries ON booking = id
                      WHERE series = ? AND outcome != 'brought'"""
    if 0 < depth <= db.execute(seats_played, (game.series,)).fetchone()[0]:
        return
    ledger = ledgers.ledger(db, game.series)
    if ledger.depth >= depth and (ledger.bookings or ledger.payments):
        return
    seated = dict(
        zip(map(person, game.people), people.account_ids(db, game.setup.players), strict=True)
    )
    entries = tuple(
        Entry(seated.get(person(name)) or _account_id(db, name), *figures)
        for name, *figures in game.earlier
    )
    when, table = min(played_at(game), int(time.time())), table_digest(game.earlier)
    brought_id = ledgers.digest(game.series, table)
    booking = Booking(brought_id, game.series, Outcome.BROUGHT, when, depth, entries)
    ledgers.store_booking(db, booking._replace(before=table, after=table))


def _account_id(db: Connection, name: str) -> str:
    name = tidy(name) or "?"
    someone = people.by_name(db, name, formerly=True) or people.by_id(db, people.bot_id(name))
    return (someone or guest_called(name) or people.make(db, name)).id


def entries_of(game: Game, ids: Sequence[str]) -> tuple[Entry, ...]:
    position = game.position
    if not position.finished:
        return tuple(Entry(ids[seat], points=total) for seat, total in enumerate(position.totals))
    won, chips = set(game.recorded_winners), game.payouts or (0,) * position.seats
    return tuple(
        Entry(ids[seat], chips=chips[seat])
        if seat in position.left
        else Entry(ids[seat], 1, int(seat in won), total, chips[seat])
        for seat, total in enumerate(position.totals)
    )


def book(db: Connection, game: Game, entries: Sequence[Entry], after: str) -> None:
    """Put a finished game into its series, in place of any earlier ending of it."""
    bring_forward(db, game)
    new = Booking(
        *(game.id, game.series, Outcome.FINISHED, played_at(game), depth_of(game.earlier)),
        tuple(entries),
        take_backs=game.take_backs,
        before=table_digest(game.earlier),
        after=after,
        played=played_at(game),
    )
    old = ledgers.booking(db, game.id)
    if old and old.outcome is not Outcome.ABANDONED:
        # It keeps its place in the evening.
        new = new._replace(time=old.time, depth=old.depth, before=old.before, after=old.after)
        new = new.with_prepaid_of(old)
        _correct_table(db, old, new)
    elif game.settled:
        new = new.with_paying(Paying.PREPAID)
    ledgers.store_booking(db, new)


def _correct_table(db: Connection, old: Booking, new: Booking) -> None:
    """While a table brought forward stands for a game, the game's corrections go into it."""
    bookings = ledgers.ledger(db, old.series).bookings
    if not old.counts or new.entries == old.entries or old.id in (b.id for b in bookings):
        return
    changes = (
        Entry(entry.person, chips=sign * entry.chips)
        for sign, booking in ((-1, old), (1, new))
        for entry in booking.entries
    )
    ledgers.store_booking(db, bookings[0]._replace(entries=(*bookings[0].entries, *changes)))


def heed_first_release(db: Connection, game: Game) -> None:
    """Its records never knew of a settling, so its evenings are taken to be paid; but the file
    that an evening ended in does know, and says so when it is opened."""
    bookings = [b for b in ledgers.whole_ledger(db, game.series).bookings if b.counts]
    if not bookings or any(b.paying is Paying.BY_PAYMENTS for b in bookings):
        return
    last = bookings[-1]
    is_last = last.id == game.id
    if game.settled and is_last and any(b.paying is Paying.UNKNOWN for b in bookings):
        ledgers.change_paying(db, game.series, Paying.UNKNOWN, Paying.PREPAID)
    is_open = not game.settled and last.after and last.after == table_digest(game.evening)
    if is_open and any(b.paying is Paying.PREPAID for b in bookings):
        ledgers.change_paying(db, game.series, Paying.PREPAID, Paying.BY_PAYMENTS)


def with_table(db: Connection, game: Game) -> Game:
    """The game with `earlier` and `settled` such that `Game.evening` shows what is owed."""
    series = ledgers.series(db, game.series)
    if series is None:
        return game
    ledger = ledgers.ledger(db, game.series)
    finished = game.position.finished
    place = next((n for n, b in enumerate(ledger.bookings) if b.id == game.id), None)
    own = None if place is None else ledger.bookings[place]
    if finished and own is None:
        # Its own table is all that places it: it is yet to be booked, or was brought forward.
        return game
    chips = list(game.payouts or (0,) * game.position.seats)
    is_booked = own is not None and [e.chips for e in own.entries[: len(chips)]] == chips
    if finished and is_booked and ledger.is_settled(game.id):
        return game._replace(earlier=(), settled=True)
    if series.kind is SeriesKind.TOURNAMENT:
        return game._replace(earlier=(), settled=False)
    others = ledger._replace(
        bookings=tuple(
            b._replace(outcome=Outcome.REOPENED) if b is own else b for b in ledger.bookings
        )
    )
    before = others._replace(bookings=ledger.bookings[:place]) if finished and own else others
    # A payment may be for later games too, so then only the whole evening's debts are true.
    table, owed = before.table(), (others if ledger.payments else before).owed()
    if own and before is not others and not ledger.payments:
        owed.subtract({entry.person: entry.prepaid for entry in own.entries})
    ids = dict.fromkeys((*table, *(someone for someone, chips in owed.items() if chips)))
    earlier = summed(
        Tally(people.known(db, who).shown_name, *table.get(who, Entry(who))[1:4], owed[who])
        for who in ids
    )
    return game._replace(earlier=earlier, settled=False)
