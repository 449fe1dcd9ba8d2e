"""One tournament, as its screen and its cards use it."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.tournaments import Change, Tournaments
from khuligan_gui.core.game import Game
from khuligan_gui.core.tournament import course
from khuligan_gui.core.tournament.state import Spot, Tournament
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.ui.shell.prompts import tell


class _Outdated(Exception):
    pass


def _seating(tournament: Tournament) -> list[tuple[int, ...]]:
    return [table.seats for _spot, table in tournament.tables()]


class Desk(QObject):
    """`now` is there once `read` has succeeded. It explains whatever change is refused."""

    changed = Signal()
    # What was on show is not how people sit any more.
    outdated = Signal()
    now: Tournament

    def __init__(self, window: QWidget, tournaments: Tournaments, tournament_id: str) -> None:
        super().__init__()
        self.recording = tournaments.recording
        self._window, self._tournaments, self._id = window, tournaments, tournament_id
        self._is_changing = False
        self.recording.edited.connect(self._follow_people)

    def read(self) -> None:
        """Raises StorageError."""
        self.now = self._tournaments.get(self._id)

    def change(self, how: Change) -> bool:
        def checked(stored: Tournament) -> Tournament:
            if _seating(stored) != _seating(self.now):
                self.now = stored
                raise _Outdated(_("the seating has been changed in another window"))
            return how(stored)

        try:
            self._is_changing = True
            self.now = self._tournaments.change(self._id, checked)
        except _Outdated as error:
            self.outdated.emit()
            self.changed.emit()
            return self._refuse(error)
        except (course.Refused, StorageError) as error:
            return self._refuse(error)
        finally:
            self._is_changing = False
        self.changed.emit()
        return True

    def game_at(self, spot: Spot) -> Game | None:
        """The game to put on the table: where it was left, or a new one."""
        is_begun = self.change(lambda old: course.with_game_begun(old, spot))
        return course.game_at(self.now, spot) if is_begun else None

    def call_off(self) -> bool:
        try:
            self._tournaments.call_off(self._id)
        except StorageError as error:
            return self._refuse(error)
        return True

    def _follow_people(self) -> None:
        """Someone may have been renamed, or found to be someone else."""
        if not self._is_changing:
            with suppress(StorageError):
                self.read()
                self.changed.emit()

    def _refuse(self, error: Exception) -> bool:
        tell(self._window, _("Nothing was changed: {cause}.").format(cause=error))
        return False
