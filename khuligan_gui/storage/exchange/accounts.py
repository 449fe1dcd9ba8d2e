"""Merges an export's series, bookings and payments into the ledgers here."""

import json
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

from khuligan_gui.core.ledger import Booking, Entry, Outcome, Paying, Payment
from khuligan_gui.core.series import Series, SeriesKind
from khuligan_gui.core.tournament import merging
from khuligan_gui.core.tournament.state import Entrant, Tournament
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.evening_json import CHIPS
from khuligan_gui.storage.exchange.lines import BadField, Fields
from khuligan_gui.storage.tables import ledgers, people
from khuligan_gui.storage.tournament_json import from_series, to_series

_COUNTS = range(10**13)


class Accounts:
    def __init__(self, db: Connection, person_id: Callable[[Fields, str], str]) -> None:
        self._db, self._person_id = db, person_id
        # Their id to ours, for a series that each computer has made for the same games.
        self._same: dict[str, str] = {}

    def series(self, fields: Fields) -> None:
        details = json.loads(fields.json("details"))
        if details is not None and not isinstance(details, dict):
            raise BadField("details")
        kind, changed = SeriesKind(fields.word("kind", SeriesKind)), fields.whole("changed")
        new = Series(fields.id("id"), kind, fields.whole("started"), fields.text("title"), details)
        if (ours := ledgers.series(self._db, new.id)) is None:
            ledgers.store_series(self._db, new, changed)
            return
        (was,) = self._db.execute("SELECT changed FROM series WHERE id = ?", (new.id,)).fetchone()
        if ours.kind is SeriesKind.TOURNAMENT and kind is not ours.kind:
            # It was deleted there, and an import deletes nothing.
            return
        kept = self._one_of(ours, new) if changed > was else self._one_of(new, ours)
        if kept != ours or changed > was:
            ledgers.store_series(self._db, kept, max(changed, was))

    def _one_of(self, earlier: Series, later: Series) -> Series:
        """The later, but a tournament keeps the results that only the earlier has."""
        if earlier.kind is later.kind is SeriesKind.TOURNAMENT and earlier != later:
            with suppress(StorageError):
                known = self._tournament(later)
                if (both := merging.merged(self._tournament(earlier), known)) != known:
                    return to_series(both)
        return later

    def _tournament(self, series: Series) -> Tournament:
        """With its people as they are known here."""
        found = from_series(series)
        entrants = (Entrant(people.by_id(self._db, p.id) or p, out) for p, out in found.entrants)
        return found._replace(entrants=tuple(entrants))

    def booking(self, fields: Fields) -> None:
        theirs = self._booking(fields)
        ours = ledgers.booking(self._db, theirs.id)
        merged = theirs
        if ours:
            if ours.series != theirs.series:
                self._same[theirs.series] = ours.series
            if theirs.played > ours.played:
                merged = theirs._replace(series=ours.series).paid_like(ours)
            else:
                merged = ours.paid_like(theirs)
        if merged != ours:
            ledgers.store_booking(self._db, merged)
            if not merged.counts:
                ledgers.withdraw_chips(self._db, merged.id)

    def _booking(self, fields: Fields) -> Booking:
        entries = tuple(
            Entry(
                self._person_id(entry, "person"),
                *(entry.whole("games", _COUNTS), entry.whole("wins", _COUNTS)),
                entry.whole("points", _COUNTS),
                *(entry.whole("chips", CHIPS), entry.whole("prepaid", CHIPS)),
            )
            for entry in fields.each("entries")
        )
        sums = (sum(entry.chips for entry in entries), sum(entry.prepaid for entry in entries))
        if not entries or any(sums):
            raise BadField("entries")
        return Booking(
            *(fields.id("id"), fields.id("series"), Outcome(fields.word("outcome", Outcome))),
            *(fields.whole("time"), fields.whole("depth", _COUNTS), entries),
            *(Paying(fields.whole("paying", list(Paying))), fields.whole("take_backs", _COUNTS)),
            *(fields.id("before", optional=True), fields.id("after", optional=True)),
            fields.whole("played"),
        )

    def payment(self, fields: Fields) -> None:
        payment = Payment(
            *(fields.id("id"), fields.id("series")),
            *(fields.whole("time"), fields.whole("depth", _COUNTS)),
            *(self._person_id(fields, "payer"), self._person_id(fields, "receiver")),
            *(fields.whole("chips", range(1, CHIPS.stop)), fields.id("carried_to", optional=True)),
        )
        ledgers.store_payment(self._db, payment)

    def join_series(self) -> None:
        """Or their payments would be in one evening, and the games paid for in another."""
        for theirs, ours in self._same.items():
            if ours in self._same:
                continue
            for table, column in (
                *(("bookings", "series"), ("payments", "series"), ("payments", "carried_to")),
            ):
                self._db.execute(
                    f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (ours, theirs)
                )
            self._db.execute("DELETE FROM series WHERE id = ? AND NOT changed", (theirs,))
