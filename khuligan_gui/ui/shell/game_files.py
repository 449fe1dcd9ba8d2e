"""Opening and saving games, and putting one game in place of another without losing it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from khuligan_gui.control.controller import Controller
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.recording import Recording
from khuligan_gui.control.saving import Saving, read_kept, reopened_file
from khuligan_gui.core.evening import has_chips
from khuligan_gui.core.game import Game
from khuligan_gui.core.players import tidy
from khuligan_gui.i18n import _
from khuligan_gui.storage.autosave import Kept
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.game_file import SUFFIX, PartlyRead
from khuligan_gui.ui.shell.file_dialogs import FileDialogs, FileKind
from khuligan_gui.ui.shell.navigator import Navigator, Place
from khuligan_gui.ui.shell.prompts import Answer, ask, tell
from khuligan_gui.wording.names import isolated

Then = Callable[[], object]


def saved_game() -> FileKind:
    return FileKind(_("Khuligan games"), SUFFIX)


class GameFiles:
    """Whatever it puts on the table, it first asks about the old game, and then shows the table."""

    def __init__(
        self,
        navigator: Navigator,
        controller: Controller,
        saving: Saving,
        recording: Recording,
        preferences: Preferences,
    ) -> None:
        self.dialogs = FileDialogs(navigator.window(), preferences)
        # It may put another game in the place of one that is about to be started.
        self.admit: Callable[[Kept], Kept] = lambda kept: kept
        self._navigator, self._controller, self._saving = navigator, controller, saving
        self._recording, self._preferences = recording, preferences

    def suggested(self, kind: FileKind) -> Path:
        if file := self._saving.kept.file:
            return file.parent / f"{file.stem}{kind.suffix}"
        return self.dialogs.unused(_("Khuligan"), kind)

    def choose(self, then: Callable[[Path], object]) -> None:
        self.dialogs.choose_to_open(saved_game(), then)

    def read(self, path: Path, then: Callable[[Kept], object]) -> None:
        """The file is checked whole first, so a bad one disturbs nothing."""
        try:
            kept = read_kept(path)
        except StorageError as error:
            text = _("Cannot open “{file}”: {cause}.")
            text = text.format(file=isolated(tidy(path.name)), cause=error)
            if isinstance(error, PartlyRead):
                copy = Kept(error.beginning, None, unsaved=True)
                text += "\n\n" + _("The game up to there can be opened as an unsaved copy.")
                ask(self._navigator, text, Answer(_("Open the copy"), lambda: then(copy)))
            else:
                tell(self._navigator, text)
        else:
            then(kept)

    def open(self, path: Path) -> None:
        def replace(kept: Kept) -> None:
            # After saving it is read again, since it may be the very file that was saved to.
            self.guard(partial(self._open, kept), after_saving=partial(self.open, path))

        if self._saving.open_file.raises_another_window(path):
            text = _("“{file}” is open in another window.")
            tell(self._navigator, text.format(file=isolated(tidy(path.name))))
        else:
            self.read(path, replace)

    def begin(self, game: Game, then: Then | None = None) -> None:
        """Put a game on the table that no file holds. `then` is called unless that is cancelled."""

        def start() -> None:
            self.start(Kept(game, None, bool(game.history.line or game.earlier)))
            if then:
                then()

        old = self._controller.game
        if old.position.finished and old.series == game.series and game.earlier:
            start()
        else:
            self.guard(start)

    def start(self, kept: Kept) -> None:
        """With no question asked."""
        self._controller.shown.catch_up()
        kept = self.admit(kept)
        self._saving.adopt(kept)
        self._controller.start(kept.game)
        self._navigator.switch(Place.PLAY)

    def guard(self, drop: Then, after_saving: Then | None = None) -> None:
        """Drop the game on the table: at once if that loses nothing, or else after asking."""
        self._saving.check_file()
        kept = self._saving.kept
        would_be_lost = kept.game.is_under_way and not kept.game.setup.mode.counted
        is_only_here = kept.file or would_be_lost or self._recording.has_failed
        if not (kept.is_at_risk and is_only_here):
            drop()
            return

        def abandon() -> None:
            self._recording.abandon(self._controller.game)
            drop()

        save = Answer(_("Save"), lambda: self.save(after_saving or drop))
        ask(self._navigator, _warning(kept), save, Answer(_("Don’t save"), abandon, True))

    def save(self, then: Then | None = None) -> None:
        kept = self._saving.kept
        if kept.file:
            self.dialogs.save(saved_game(), kept.file, kept.stamp, partial(self._write, then))
        else:
            self.save_as(then)

    def save_as(self, then: Then | None = None) -> None:
        kind = saved_game()
        self.dialogs.save_as(kind, self.suggested(kind), partial(self._write, then))

    def _write(self, then: Then | None, path: Path, stamp: str) -> None:
        self._saving.save(path, stamp)
        self._preferences.remember_file(path)
        if then:
            then()

    def _open(self, kept: Kept) -> None:
        self.start(reopened_file(kept, [self._saving.kept, *self._saving.autosave.left()]))
        if kept.file:
            self._preferences.remember_file(kept.file)


def _warning(kept: Kept) -> str:
    if kept.game.is_under_way:
        return _("The game on the table is not finished. Save it first?")
    if kept.file:
        return _("The game has changed since it was saved. Save it again first?")
    if has_chips(kept.game.evening):
        return _("The evening’s chips are not settled. Save the game that holds them first?")
    return _("The evening’s table will be lost. Save the game that holds it first?")
