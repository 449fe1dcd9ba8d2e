"""Opening and saving games, and putting one game in place of another without losing it."""

import os
from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.sitting import Sitting
from khuligan_gui.core.evening import has_chips
from khuligan_gui.core.game import Game
from khuligan_gui.core.players import tidy
from khuligan_gui.i18n import _
from khuligan_gui.storage.autosave import Kept
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.game_file import SUFFIX, BadMoveError, read_game
from khuligan_gui.ui import prompts
from khuligan_gui.ui.prompts import Answer, ButtonRole, FileKind


def saved_game() -> FileKind:
    return FileKind(_("Khuligan games"), SUFFIX)


class Files:
    def __init__(self, window: QWidget, sitting: Sitting) -> None:
        self._window = window
        self._keeper, self._preferences = sitting.keeper, sitting.preferences

    def suggested(self, kind: FileKind) -> Path:
        if file := self._keeper.kept.file:
            return file.parent / f"{file.stem}{kind.suffix}"
        return self.unused(_("Khuligan"), kind)

    def unused(self, name: str, kind: FileKind) -> Path:
        """A name with today's date that no file has yet."""
        folder, stem = self._folder(), f"{name} {date.today()}"
        stems = (stem if number == 1 else f"{stem} ({number})" for number in count(1))
        paths = (folder / f"{stem}{kind.suffix}" for stem in stems)
        return next(path for path in paths if not os.path.lexists(path))

    def choose(self, then: Callable[[Path], object]) -> None:
        prompts.choose_to_open(self._window, saved_game(), self._folder(), then)

    def read(self, path: Path, then: Callable[[Kept], object]) -> None:
        """The file is checked whole first, so a bad one disturbs nothing."""
        try:
            game = read_game(path)
        except StorageError as error:
            text = _("Cannot open “{file}”: {cause}.").format(file=tidy(path.name), cause=error)
            if isinstance(error, BadMoveError):
                copy = Kept(error.beginning, None, unsaved=True)
                text += "\n\n" + _("The game up to that move can be opened as an unsaved copy.")
                prompts.ask(self._window, text, Answer(_("Open the copy"), lambda: then(copy)))
            else:
                prompts.tell(self._window, text)
        else:
            then(Kept(game, path.absolute()))

    def open(self, path: Path) -> None:
        def replace(kept: Kept) -> None:
            # After saving it is read again, since it may be the very file that was saved to.
            self.guard(lambda: self._open(kept), after_saving=lambda: self.open(path))

        self.read(path, replace)

    def begin(self, game: Game) -> None:
        """Put a game on the table that no file holds."""
        old = self._keeper.kept.game
        start = partial(
            self._keeper.start, Kept(game, None, bool(game.history.line or game.earlier))
        )
        if old.is_under_way or not old.evening or game.earlier != old.evening:
            self.guard(start)
        else:
            start()

    def guard(
        self, drop: Callable[[], object], after_saving: Callable[[], object] | None = None
    ) -> None:
        """Drop the game on the table: at once if that loses nothing, or else after asking."""
        kept = self._keeper.kept
        if not kept.is_at_risk:
            drop()
            return
        prompts.ask(
            self._window,
            _warning(kept.game),
            Answer(_("Save"), lambda: self.save(after_saving or drop)),
            Answer(_("Don’t save"), drop, ButtonRole.DestructiveRole),
        )

    def save(self, then: Callable[[], object] | None = None) -> None:
        if file := self._keeper.kept.file:
            prompts.write(self._window, saved_game(), file, lambda path: self._write(path, then))
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] | None = None) -> None:
        kind = saved_game()
        prompts.choose_and_write(
            self._window, kind, self.suggested(kind), lambda path: self._write(path, then)
        )

    def _write(self, path: Path, then: Callable[[], object] | None) -> None:
        self._keeper.save(path)
        self._preferences.remember_file(path)
        if then:
            then()

    def _open(self, kept: Kept) -> None:
        self._keeper.open(kept)
        if kept.file:
            self._preferences.remember_file(kept.file)

    def _folder(self) -> Path:
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        folders = [Path(name).parent for name in self._preferences.now.recent[:1]]
        folders.append(Path(QStandardPaths.writableLocation(documents)))
        return next((folder for folder in folders if os.access(folder, os.W_OK)), Path.home())


def _warning(game: Game) -> str:
    if game.is_under_way:
        return _("The game on the table is not finished. Save it first?")
    if has_chips(game.evening):
        return _("The evening’s chips are not settled. Save the game that holds them first?")
    if game.earlier:
        return _("The evening’s table will be lost. Save the game that holds it first?")
    return _("The game has changed since it was saved. Save it again first?")
