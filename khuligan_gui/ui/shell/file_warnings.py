"""Turns what goes wrong with the program's own files into notices."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject

from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.recording import Recording
from khuligan_gui.control.saving import Saving
from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _, in_any_language
from khuligan_gui.storage.autosave import Kept
from khuligan_gui.storage.errors import Damage
from khuligan_gui.ui.shell.game_files import GameFiles
from khuligan_gui.ui.shell.notices import Notice, Notices
from khuligan_gui.wording import terms, turn


def damage_text(damage: Damage) -> str:
    if damage.path.parent.name == "unrecorded":
        what = _("A game that was waiting for the records could not be read: {cause}.")
    else:
        what = {
            ".json": _("The settings could not be read: {cause}."),
            ".sqlite": _("Not all of the records could be read: {cause}."),
        }.get(damage.path.suffix, _("An autosave could not be read: {cause}."))
    kept = _("The file is kept as “{file}”.")
    return f"{what.format(cause=damage.cause)} {kept.format(file=damage.path.name)}"


class FileWarnings(QObject):
    def __init__(
        self,
        notices: Notices,
        files: GameFiles,
        saving: Saving,
        recording: Recording,
        preferences: Preferences,
    ) -> None:
        super().__init__(notices)
        self._notices, self._files, self._saving = notices, files, saving
        self._recording, self._preferences = recording, preferences
        self._autosave_trouble: str | None = None
        saving.changed.connect(self._check_autosave)
        preferences.changed.connect(self.report_damage)
        preferences.failed.connect(self._settings_failed)
        recording.failed.connect(self._records_failed)
        recording.damaged.connect(self._damaged)

    def report_damage(self) -> None:
        for found in (self._preferences.file.damage, self._saving.autosave.damage):
            while found:
                self._damaged(found.pop())

    def offer_waiting_game(self, left: Iterable[Kept]) -> None:
        if game := next((kept.game for kept in left if kept.is_at_risk), None):
            is_same = game.id == self._saving.kept.game.id
            self._notices.post("waiting", partial(self._waiting, game, is_same))

    def _waiting(self, game: Game, is_same: bool) -> Notice:
        if is_same:
            text = _("This game was played on after it was saved, and is waiting. {stage}.")
        else:
            text = _("Another game is waiting: {names}. {stage}.")
        text = text.format(names=terms.company(game), stage=turn.stage(game.position))
        return Notice(text, (_("Go back to it"), self._go_back))

    def _go_back(self) -> None:
        autosave = self._saving.autosave

        def change() -> None:
            left = self._saving.kept.game.id
            self._notices.withdraw("waiting")
            if kept := autosave.resume_waiting():
                self._recording.resumed(kept.game)
                self._files.start(kept)
                if kept.game.id != left:
                    self.offer_waiting_game(autosave.left())

        # The game on the table waits in its autosave, if it has one.
        if self._saving.trouble:
            # It is offered again, in case the question is cancelled.
            self.offer_waiting_game(autosave.left())
            self._files.guard(change)
        else:
            change()

    def _check_autosave(self) -> None:
        trouble = self._saving.trouble
        if trouble is None:
            self._notices.withdraw("autosave")
        elif trouble != self._autosave_trouble:
            cause = in_any_language(trouble)

            def worded() -> Notice:
                text = _(
                    "The game is not being autosaved: {cause}. "
                    "You can play on, and save it elsewhere."
                )
                offer = (_("Save elsewhere…"), self._files.save_as)
                return Notice(text.format(cause=cause()), offer)

            self._notices.post("autosave", worded)
        self._autosave_trouble = trouble
        self.report_damage()

    def _damaged(self, damage: Damage) -> None:
        cause = in_any_language(damage.cause)
        self._notices.post(
            str(damage.path), lambda: Notice(damage_text(damage._replace(cause=cause())))
        )

    def _settings_failed(self, told: str) -> None:
        cause = in_any_language(told)

        def worded() -> Notice:
            text = _("The settings could not be stored: {cause}. They hold until you quit.")
            return Notice(text.format(cause=cause()))

        self._notices.post("settings", worded)

    def _records_failed(self, told: str) -> None:
        cause = in_any_language(told)

        def worded() -> Notice:
            text = _("The records could not be updated: {cause}.").format(cause=cause())
            return Notice(text, (_("Try again"), self._recording.flush))

        self._notices.post("records", worded)
