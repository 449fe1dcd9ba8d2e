"""The finished games, each stored once by its id, and what the records know of any game."""

from collections.abc import Sequence
from pathlib import Path
from sqlite3 import Connection

from khuligan_gui.core.game import Game
from khuligan_gui.core.ledger import Booking, Outcome, depth_of
from khuligan_gui.core.players import MAX_NAME, tidy
from khuligan_gui.i18n import _
from khuligan_gui.storage.database import Database
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.marks import Mark, Variant, all_mark_names, mark_names, marks
from khuligan_gui.storage.tables import evenings, furthest, games, ledgers, people
from khuligan_gui.storage.tables.games import insert

__all__ = ["Mark", "Records", "Variant", "all_mark_names", "insert", "mark_names", "marks"]


class Records(Database):
    """The truth about people and chips, of which a saved game carries only a snapshot.

    Each call is one transaction, done whole or not at all, and raises StorageError if the disk
    fails. Damage that was mended on the way is added to `damage`, for the caller to tell of.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "records.sqlite")

    def current(self, game: Game) -> Game:
        """The game with its people, series, table, hints and take-backs as they are known now."""

        def current(db: Connection) -> Game:
            is_chained = game.position.finished and not game.series
            after = evenings.table_digest(game.evening) if is_chained else ""
            carried = game._replace(series=evenings.series_of(db, game, after))
            if not game.series:
                evenings.heed_first_release(db, carried)
            now = games.with_people(db, game)._replace(series=carried.series)
            evenings.bring_forward(db, now)
            return furthest.counted(db, evenings.with_table(db, now))

        return self.run_writing_if_needed(current)

    def note_progress(self, game: Game) -> None:
        """Remember how far a game has gone. An earlier copy of it never moves that back."""
        if game.history.cursor:
            self.run_writing_if_needed(lambda db: furthest.note(db, game))

    def abandon(self, game: Game) -> None:
        """An unfinished game was dropped. One for chips shows in its evening."""

        def abandon(db: Connection) -> None:
            furthest.note(db, game)
            old = ledgers.booking(db, game.id)
            # Dropping an old save of a game that has ended takes nothing from that ending.
            if not game.setup.stakes or (old and old.counts):
                return
            now = games.with_people(db, game)._replace(series=evenings.series_of(db, game))
            evenings.bring_forward(db, now)
            entries = evenings.entries_of(now, people.account_ids(db, now.setup.players))
            when, depth = evenings.played_at(now), depth_of(now.earlier)
            new = Booking(now.id, now.series, Outcome.ABANDONED, when, depth, entries)
            take_backs = furthest.counted(db, now).take_backs
            # One that had ended keeps its entries, since payments may have been made for them.
            kept = old if old and old.seats_played else new
            ledgers.store_booking(db, kept._replace(outcome=new.outcome, take_backs=take_backs))

        if game.is_under_way:
            self.run(abandon, writes=True)

    def reopen(self, game: Game) -> None:
        """A finished game was undone. Its scores stay in the records until it ends again, but
        it leaves its evening, and its chips are nobody's."""

        def reopen(db: Connection) -> None:
            if (old := ledgers.booking(db, game.id)) and old.outcome is Outcome.FINISHED:
                ledgers.store_booking(db, old._replace(outcome=Outcome.REOPENED))
                ledgers.withdraw_chips(db, game.id)

        self.run(reopen, writes=True)

    def add(self, game: Game) -> None:
        """Store a finished game that was opened, unless it is known or was deleted."""

        def add(db: Connection) -> None:
            known = """SELECT 1 FROM deleted WHERE id = :id UNION
                       SELECT 1 FROM games JOIN bookings USING (id) JOIN files ON game = number
                       WHERE id = :id AND outcome = 'finished'"""
            if not db.execute(known, {"id": game.id}).fetchone():
                _finish(db, game)

        self.run_writing_if_needed(add)

    def finish(self, game: Game) -> None:
        """Store a game that has just ended or been corrected, in place of any earlier ending."""
        self.run(lambda db: _finish(db, game), writes=True)

    def catch_up(self, resumed: Game) -> None:
        """Record a change of an ending that was autosaved, and that a kill kept from here."""
        stored = self.run(lambda db: games.as_stored(db, resumed.id))
        if not (stored and stored.played and resumed.played):
            return
        moves, recorded = resumed.history.moves, stored.history.moves
        lead = evenings.played_at(resumed) - evenings.played_at(stored)
        if resumed.position.finished:
            if moves != recorded and lead >= 0:
                self.finish(resumed)
        elif lead == 0 and moves == recorded[: len(moves)]:
            # An undo keeps the time of the latest move, which an earlier save does not.
            self.reopen(resumed)

    def game(self, game_id: str) -> Game:
        """With its people's present names, and its evening as it stands."""

        def game(db: Connection) -> Game | None:
            if (stored := games.as_stored(db, game_id)) is None:
                return None
            now = games.with_recorded_people(db, stored)
            return evenings.with_table(db, now._replace(series=evenings.series_of(db, now)))

        if (found := self.run(game)) is None:
            raise StorageError(_("this game is no longer in the records, or its record is damaged"))
        return found

    def delete(self, game_id: str) -> None:
        """Its line stays in its evening: tidying the records must not change what is owed."""

        def delete(db: Connection) -> None:
            games.remove(db, game_id)
            # Or the autosave would bring it back at the next launch.
            db.execute("INSERT OR IGNORE INTO deleted VALUES (?)", (game_id,))

        self.run(delete, writes=True)

    def rename(self, old: str, new: str) -> None:
        """A name that is already someone's makes the two people one."""

        def rename(db: Connection) -> None:
            name = tidy(new)[:MAX_NAME]
            if not name or (gone := people.by_name(db, old)) is None:
                return
            kept = people.by_name(db, name) or (people.make(db, name) if gone.is_guest else gone)
            if kept.id != gone.id:
                people.merge(db, gone, kept)
            if not kept.is_guest:
                people.store(db, kept._replace(name=name))

        self.run(rename, writes=True)

    def unjudged(self) -> list[str]:
        """The games whose luck and skill are still to be worked out, the latest first."""
        query = "SELECT id FROM games WHERE NOT judged ORDER BY number DESC"
        return self.run(lambda db: [game_id for (game_id,) in db.execute(query)])

    def judge(self, game: Game, luck_and_lost: Sequence[tuple[float, float]]) -> None:
        def judge(db: Connection) -> None:
            stored = games.as_stored(db, game.id)
            # It may have been deleted, or ended otherwise, while the solver was at work.
            if stored is None or stored.history.moves != game.history.moves:
                return
            (number,) = db.execute("SELECT number FROM games WHERE id = ?", (game.id,)).fetchone()
            games.judge(db, number, luck_and_lost)

        self.run(judge, writes=True)


def _finish(db: Connection, game: Game) -> None:
    game = furthest.counted(db, game)
    furthest.note(db, game)
    db.execute("DELETE FROM deleted WHERE id = ?", (game.id,))
    insert(db, game)
