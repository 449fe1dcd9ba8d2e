"""Turns what goes wrong with the program's own files into notices on the board."""

from collections.abc import Iterable

from PySide6.QtCore import QObject

from khuligan_gui.control.sitting import Sitting
from khuligan_gui.i18n import _
from khuligan_gui.storage.autosave import Kept
from khuligan_gui.storage.errors import Damage
from khuligan_gui.ui.board.notices import Notice, Notices
from khuligan_gui.ui.files import Files
from khuligan_gui.wording import terms, turn

_NAMED = 3


def damage_text(damage: Damage) -> str:
    what = {
        ".json": _("The settings could not be read: {cause}."),
        ".sqlite": _("The records could not be read: {cause}."),
    }.get(damage.path.suffix, _("An autosave could not be read: {cause}."))
    kept = _("The file is kept as “{file}”.")
    return f"{what.format(cause=damage.cause)} {kept.format(file=damage.path.name)}"


class Troubles(QObject):
    def __init__(self, sitting: Sitting, notices: Notices, files: Files) -> None:
        super().__init__(notices)
        self._sitting, self._notices, self._files = sitting, notices, files
        self._autosave_trouble: str | None = None
        sitting.keeper.changed.connect(self._check_autosave)
        sitting.preferences.changed.connect(self.report_damage)
        sitting.preferences.failed.connect(self._settings_failed)
        sitting.recorder.failed.connect(self._records_failed)
        sitting.recorder.damaged.connect(self._damaged)
        sitting.solving.failed.connect(self._solver_failed)

    def report_damage(self) -> None:
        for found in (self._sitting.preferences.file.damage, self._sitting.keeper.autosave.damage):
            while found:
                self._damaged(found.pop())

    def offer_waiting_game(self, left: Iterable[Kept]) -> None:
        game = next((kept.game for kept in left if kept.is_at_risk), None)
        if game is None:
            return
        if game.id == self._sitting.controller.game.id:
            text = _("This game was played on after it was saved, and is waiting. {stage}.")
        else:
            text = _("Another game is waiting: {names}. {stage}.")
        if game.position.seats <= _NAMED:
            names = terms.listed(game.people)
        else:
            names = _("{name} and others").format(name=game.name(0))
        text = text.format(names=names, stage=turn.stage(game.position))
        self._notices.post("waiting", Notice(text, (_("Go back to it"), self._go_back)))

    def _go_back(self) -> None:
        keeper = self._sitting.keeper

        def change() -> None:
            left = keeper.kept.game.id
            keeper.resume_waiting()
            if keeper.kept.game.id != left:
                self.offer_waiting_game(keeper.autosave.left())

        # The game on the table waits in its autosave, if it has one.
        if keeper.trouble:
            self._files.guard(change)
        else:
            change()

    def _check_autosave(self) -> None:
        trouble = self._sitting.keeper.trouble
        if trouble is None:
            self._notices.withdraw("autosave")
        elif trouble != self._autosave_trouble:
            text = _(
                "The game is not being autosaved: {cause}. You can play on, and save it elsewhere."
            )
            offer = (_("Save elsewhere…"), self._files.save_as)
            self._notices.post("autosave", Notice(text.format(cause=trouble), offer))
        self._autosave_trouble = trouble
        self.report_damage()

    def _damaged(self, damage: Damage) -> None:
        self._notices.post(str(damage.path), Notice(damage_text(damage)))

    def _settings_failed(self, cause: str) -> None:
        text = _("The settings could not be stored: {cause}. They hold until you quit.")
        self._notices.post("settings", Notice(text.format(cause=cause)))

    def _records_failed(self, cause: str) -> None:
        text = _("The records could not be updated: {cause}.").format(cause=cause)
        self._notices.post("records", Notice(text, (_("Try again"), self._sitting.recorder.flush)))

    def _solver_failed(self) -> None:
        text = _("The solver failed, so there is no advice, and a Master plays as a Regular.")
        self._notices.post("solver", Notice(text))
