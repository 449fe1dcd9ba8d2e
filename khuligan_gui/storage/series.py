"""Evenings, matches and tournaments in the records: their tables, and paying what is owed."""

import time
from functools import cache, partial
from sqlite3 import Connection

from khuligan_gui.core.ledger import Booking, Entry, Outcome, Paying, Payment
from khuligan_gui.core.series import Account, Debt, Evening, Paid, Played, Seat, Series, SeriesKind
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.records import Records
from khuligan_gui.storage.tables import ledgers, people


def evening(records: Records, series_id: str) -> Evening:
    """The account of a series of any kind. It is empty for one that has no games yet."""
    return records.run(lambda db: _evening(db, series_id))


def evenings(
    records: Records,
    skipped: int = 0,
    count: int = 50,
    kind: SeriesKind | None = SeriesKind.EVENING,
) -> list[Evening]:
    """A page of the series of one kind, or of all kinds, the latest first."""
    page = """SELECT id FROM series WHERE kind = coalesce(?, kind)
              ORDER BY started DESC, rowid DESC LIMIT ? OFFSET ?"""
    return records.run(
        lambda db: [_evening(db, row[0]) for row in db.execute(page, (kind, count, skipped))]
    )


def get(records: Records, series_id: str) -> Series | None:
    return records.run(lambda db: ledgers.series(db, series_id))


def put(records: Records, series: Series) -> None:
    """Store a series' kind, title and details. An evening needs none: its first game makes it."""

    def put(db: Connection) -> None:
        now = int(time.time())
        was = db.execute("SELECT changed FROM series WHERE id = ?", (series.id,)).fetchone()
        changed = max(now, was[0] + 1) if was else now
        ledgers.store_series(db, series._replace(started=series.started or now), changed)

    records.run(put, writes=True)


def settle(records: Records, series_id: str, person_id: str | None = None) -> None:
    """Note that `Evening.transfers` were paid: all of them, or those of one person."""
    records.run(lambda db: _pay(db, series_id, person_id), writes=True)


def carry(records: Records, from_id: str, to_id: str) -> None:
    """What is still owed in one evening is owed in another instead."""
    if from_id != to_id:
        records.run(lambda db: _pay(db, from_id, None, to_id), writes=True)


def name_guest(records: Records, series_id: str, guest_id: str, person_id: str) -> None:
    """A nameless player of this evening turns out to be that person."""

    def name_guest(db: Connection) -> None:
        if (someone := people.by_id(db, person_id)) is None:
            raise StorageError(_("this person is no longer in the records"))
        own = "SELECT id FROM bookings WHERE series = :series"
        for table, column, condition in (
            ("results", "person", f"game IN (SELECT number FROM games WHERE id IN ({own}))"),
            ("entries", "person", f"booking IN ({own})"),
            ("payments", "payer", "series = :series"),
            ("payments", "receiver", "series = :series"),
        ):
            db.execute(
                f"UPDATE {table} SET {column} = :new WHERE {column} = :guest AND {condition}",
                {"series": series_id, "guest": guest_id, "new": someone.id},
            )

    records.run(name_guest, writes=True)


def _pay(db: Connection, series_id: str, person_id: str | None, carried_to: str = "") -> None:
    ledger, now = ledgers.ledger(db, series_id), int(time.time())
    only = people.known(db, person_id).id if person_id else None
    debts = [debt for debt in ledger.debts() if only is None or only in debt[:2]]
    if not debts:
        return
    # Two computers that settle the same debts make the same payments, which an import keeps once.
    occasion = ledgers.digest(
        series_id,
        sorted(ledger.owed().values()),
        ledger.depth,
        sorted(p.id for p in ledger.payments),
    )
    for number, debt in enumerate(debts):
        payment = Payment(f"{occasion}-{number}", series_id, now, ledger.depth, *debt, carried_to)
        ledgers.store_payment(db, payment)
    ledgers.change_paying(db, series_id, Paying.UNKNOWN, Paying.BY_PAYMENTS)
    if carried_to:
        ledgers.begin_series(db, carried_to, now)


def _evening(db: Connection, series_id: str) -> Evening:
    ledger = ledgers.ledger(db, series_id)
    who = cache(partial(people.known, db))
    table, owed = ledger.table(), ledger.owed()
    ids = dict.fromkeys((*table, *(person for person, chips in owed.items() if chips)))

    def account(person: str) -> Account:
        figures = table.get(person, Entry(person))[1:5]
        return Account(who(person), person.startswith(people.BOT), *figures, owed[person])

    def played(booking: Booking) -> Played:
        is_deleted = db.execute("SELECT 1 FROM deleted WHERE id = ?", (booking.id,)).fetchone()
        seats = tuple(
            Seat(who(e.person), e.points, booking.counts and e.wins > 0, e.chips * booking.counts)
            for e in booking.entries
        )
        return Played(booking.id, booking.time, seats, booking.take_backs, bool(is_deleted))

    def paid(payment: Payment) -> Paid:
        debt = Debt(who(payment.payer), who(payment.receiver), payment.chips)
        if payment.series == series_id:
            return Paid(debt, payment.time, carried_to=payment.carried_to)
        return Paid(debt, payment.time, carried_from=payment.series)

    return Evening(
        ledgers.series(db, series_id) or Series(series_id),
        people=tuple(map(account, ids)),
        games=tuple(played(b) for b in ledger.bookings if b.outcome is Outcome.FINISHED),
        payments=tuple(map(paid, ledger.payments)),
        abandoned=tuple(played(b) for b in ledger.bookings if b.outcome is Outcome.ABANDONED),
        transfers=tuple(Debt(who(a), who(b), chips) for a, b, chips in ledger.debts()),
        brought_forward=any(b.outcome is Outcome.BROUGHT for b in ledger.bookings),
    )
