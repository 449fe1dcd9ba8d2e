"""The objects behind one window."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer

from khuligan_gui.control.bots import Bots
from khuligan_gui.control.coach import Coach
from khuligan_gui.control.controller import Controller
from khuligan_gui.control.daily import Daily
from khuligan_gui.control.lone_player import LonePlayer
from khuligan_gui.control.play import Play
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.recording import Recording
from khuligan_gui.control.saving import Saving
from khuligan_gui.control.solving import Solving
from khuligan_gui.control.tournaments import Tournaments
from khuligan_gui.control.yard import Yard
from khuligan_gui.core.cup import Cup
from khuligan_gui.i18n import _
from khuligan_gui.storage.autosave import Autosave, Kept
from khuligan_gui.ui.audio.sound import Sound
from khuligan_gui.ui.shell.appearance import Appearance
from khuligan_gui.ui.shell.file_warnings import FileWarnings
from khuligan_gui.ui.shell.game_files import GameFiles
from khuligan_gui.ui.shell.language import Language
from khuligan_gui.ui.shell.navigator import Place
from khuligan_gui.ui.shell.notices import Notice
from khuligan_gui.ui.shell.prompts import Answer, Prompt, ask
from khuligan_gui.ui.shell.window import Window
from khuligan_gui.ui.widgets.overlay import top_overlay


class Program(QObject):
    """Makes them and connects them. It stays in `app`: a view is given only what it uses."""

    def __init__(
        self,
        folder: Path,
        kept: Kept,
        cup: Cup,
        autosave: Autosave,
        preferences: Preferences,
        language: Language,
        solving: Solving,
    ) -> None:
        super().__init__()
        self.preferences, self.language, self.solving = preferences, language, solving
        self.appearance, self.recording = Appearance(preferences), Recording(folder)
        if self.recording.records.is_old:
            from khuligan_gui.app.upgrading import upgrade

            upgrade(self.recording.records)
        self.yard, self.daily = Yard(self.recording, solving), Daily(self.recording)
        self.tournaments = Tournaments(self.recording)
        kept = self._admit(kept)
        if autosave.slot:
            self.recording.resumed(kept.game)
        self.saving = Saving(folder, autosave, kept)
        self.lone = LonePlayer(preferences, self.recording)
        self.controller = controller = Controller(kept.game, cup, self.saving, self.recording)
        self.bots = Bots(controller, solving, preferences)
        self.coach = Coach(controller, solving, preferences)
        self.play = Play(controller, self.coach, self.bots)
        self.sound = Sound()
        self.window = window = Window(preferences, self.appearance)
        self.navigator = window.navigator
        stores = (self.saving, self.recording, preferences)
        self.files = GameFiles(self.navigator, controller, *stores)
        self.files.admit = self._admit
        self.warnings = FileWarnings(window.notices, self.files, *stores)
        self._handed_over: Path | None = None
        self._may_lose_game = False
        self._connect()
        self._note_progress()
        self._retitle()

    def open_when_free(self, path: Path) -> None:
        """The system may hand a file over while a question about the present game is up."""
        self._handed_over = path
        self._open_if_free()

    def _admit(self, kept: Kept) -> Kept:
        """A match or a daily game goes on from where it stands, whatever copy of it is offered."""
        game = self.daily.admit(self.yard.admit(self.tournaments.admit(kept.game)))
        if game.history is kept.game.history:
            return kept._replace(game=game)
        return Kept(game, None, unsaved=True)

    def _note_progress(self) -> None:
        self.yard.follow(self.controller.game)
        self.daily.follow(self.controller.game)
        self.tournaments.follow(self.controller.game)

    def _connect(self) -> None:
        window = self.window
        self.controller.changed.connect(self._note_progress)
        window.may_close = self._may_close
        window.closed.connect(self._close)
        window.file_dropped.connect(self.open_when_free)
        window.activated.connect(self.saving.check_file)
        for changed in (window.cover_changed, self.navigator.moved):
            changed.connect(self._follow_screen)
        for changed in (self.play.changed, self.preferences.changed):
            changed.connect(window.commands.refresh)
        self.preferences.changed.connect(self._set_sound)
        window.room.appeared.connect(self._set_sound, Qt.ConnectionType.QueuedConnection)
        self.saving.changed.connect(self._retitle)
        self.saving.open_file.knocked.connect(window.come_forward)
        self.recording.edited.connect(self.controller.follow_records)
        self.language.changed.connect(self._retranslate)
        self.solving.failed.connect(self._solver_failed)
        self.solving.advised.connect(self._solver_advised)

    def _follow_screen(self) -> None:
        is_covered = self.window.is_covered
        is_hidden = is_covered or self.navigator.place is not Place.PLAY
        self.bots.hold(self, is_hidden)
        if is_hidden:
            self.play.look_away()
        self.window.commands.are_blocked = is_covered
        self.window.commands.refresh()
        self._set_sound()
        if self._handed_over:
            # Once the answer has been acted on.
            QTimer.singleShot(0, self, self._open_if_free)

    def _open_if_free(self) -> None:
        if self._handed_over and not self.window.is_covered:
            path, self._handed_over = self._handed_over, None
            self.files.open(path)

    def _set_sound(self) -> None:
        settings = self.preferences.now
        self.sound.set_volume(0 if settings.muted else settings.volume)
        # Opening a device would hold the first picture up.
        is_at_table = self.navigator.place is Place.PLAY and self.window.room.has_appeared
        self.sound.set_room(settings.room_sound and is_at_table)

    def _retitle(self) -> None:
        kept = self.saving.kept
        self.window.retitle(kept.file, kept.unsaved)

    def _retranslate(self) -> None:
        self.play.look_away()
        # An evening holds its guests under their names in the language.
        self.controller.follow_records()
        self.window.retranslate()
        self._retitle()

    def _solver_failed(self) -> None:
        def worded() -> Notice:
            return Notice(
                _("The solver failed, so there is no advice, and a Master plays as a Regular.")
            )

        self.window.notices.post("solver", worded)

    def _solver_advised(self) -> None:
        self.window.notices.withdraw("solver")

    def _may_close(self) -> bool:
        saving = self.saving
        saving.check_file()
        if self._may_lose_game or not saving.trouble or saving.store(self.controller.game):
            return True
        if not saving.kept.is_at_risk:
            return True

        def quit_anyway() -> None:
            self._may_lose_game = True
            self.window.close()

        text = _("The game could not be autosaved: {cause}. Save it elsewhere before quitting?")
        text, asked = text.format(cause=saving.trouble), top_overlay(self.window)
        if isinstance(asked, Prompt) and asked.text == text:
            return False
        ask(
            self.window,
            text,
            Answer(_("Save elsewhere…"), lambda: self.files.save_as(self.window.close)),
            Answer(_("Don’t save"), quit_anyway, loses_something=True),
        )
        return False

    def _close(self) -> None:
        self.controller.shown.catch_up()
        self.bots.hold(self.window, True)
        self.recording.put_away(self.controller.game)
        self.recording.flush()
        self.solving.withdraw_all()
        self.saving.close()
        self.sound.close()
