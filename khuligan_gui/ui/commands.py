"""What the menus, the keys and the board's buttons can ask for."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.sitting import Sitting
from khuligan_gui.core.evening import Tally
from khuligan_gui.core.game import Game, Setup
from khuligan_gui.core.undo import undo
from khuligan_gui.i18n import _
from khuligan_gui.storage.autosave import Kept
from khuligan_gui.ui import prompts
from khuligan_gui.ui.files import Files
from khuligan_gui.wording import sheets

if TYPE_CHECKING:
    from khuligan_gui.ui.dialogs.rules import RulesPage
    from khuligan_gui.ui.printing import Printing


class Commands:
    def __init__(self, window: QWidget, sitting: Sitting) -> None:
        self.files = Files(window, sitting)
        self.rules_page: RulesPage | None = None
        self._window, self._sitting, self._controller = window, sitting, sitting.controller

    @property
    def _game(self) -> Game:
        """With any rolling dice brought to rest, so that no dialog gives them away."""
        self._controller.catch_up()
        return self._controller.game

    def new_game(self) -> None:
        from khuligan_gui.ui.dialogs.new_game import NewGame

        NewGame(self._window, self._game, self._begin).open()

    def rematch(self) -> None:
        if self._game.position.finished:
            self._begin(self._game.setup, self._game.evening)

    def _begin(self, setup: Setup, evening: tuple[Tally, ...]) -> None:
        self._sitting.preferences.set(table=setup)
        self.files.begin(Game.new(setup, evening))

    @property
    def can_undo(self) -> bool:
        return bool(self._sitting.hand.entered or undo(self._controller.game))

    def undo(self) -> None:
        if self._sitting.hand.entered:
            self._sitting.hand.erase()
        elif way := undo(self._game):
            if way.is_take_back:
                text = _(
                    "Go back past a throw? The dice will be thrown afresh, "
                    "and the game will count a take-back."
                )
                prompts.ask(self._window, text, prompts.Answer(_("Take back"), self._go_back))
            else:
                self._go_back()

    def _go_back(self) -> None:
        if way := undo(self._game):
            # Or a table of bots would at once play the move again.
            self._sitting.bots.set_paused(True)
            self._controller.go_back(way)

    def redo(self) -> None:
        self._sitting.bots.set_paused(True)
        self._controller.go_forward()

    def pause(self) -> None:
        self._sitting.bots.set_paused(not self._sitting.bots.paused)

    def mute(self) -> None:
        preferences = self._sitting.preferences
        preferences.set(muted=not preferences.now.muted)

    def escape(self) -> None:
        """Back out of whatever is open."""
        coach, hand = self._sitting.coach, self._sitting.hand
        if coach.is_holding:
            coach.think_again()
        elif coach.is_hint_wanted:
            coach.toggle_hint()
        elif hand.awaits_faces and (hand.entered or self._game.position.choices):
            hand.erase()
        elif self._window.isFullScreen():
            self.full_screen()

    def full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def copy_standings(self) -> None:
        QGuiApplication.clipboard().setText(sheets.standings_text(self._game))

    def review(self) -> None:
        self.review_game(self._window, self._game)

    def review_file(self) -> None:
        def review(kept: Kept) -> None:
            self.review_game(self._window, kept.game)

        self.files.choose(lambda path: self.files.read(path, review))

    def review_game(self, parent: QWidget, game: Game) -> None:
        from khuligan_gui.ui.dialogs.review import ReviewWindow

        is_live = game.id == self._game.id and not self._game.position.finished
        if not game.coaching_allowed or (is_live and not self._game.coaching_allowed):
            prompts.tell(parent, _("A game for stakes can be reviewed once it is over."))
            return
        if is_live:
            # It shows the best choice in a game that is still being played.
            self._controller.count_hint()
            game = game._replace(hints=max(game.hints, self._game.hints))

        def play_on(copy: Game) -> None:
            if parent is not self._window:
                parent.close()
            self.files.begin(copy)

        ReviewWindow(parent, game, self._sitting.solving, play_on).open()

    def evening(self) -> None:
        from khuligan_gui.ui.dialogs.evening import Evening

        Evening(self._window, self._game, self._controller.settle_up).open()

    def records(self) -> None:
        from khuligan_gui.ui.dialogs.records import RecordsWindow

        self._controller.catch_up()
        RecordsWindow(self._window, self._sitting.recorder, self.files, self.review_game).open()

    def rules(self) -> None:
        from khuligan_gui.ui.dialogs.rules import RulesPage

        page = self.rules_page = self.rules_page or RulesPage(self._window)
        page.show()
        page.raise_()
        page.activateWindow()

    def about(self) -> None:
        from khuligan_gui.ui.dialogs.about import About

        About(self._window).open()

    @cached_property
    def printing(self) -> "Printing":
        from khuligan_gui.ui.printing import Printing

        return Printing(self._window, self.files, lambda: self._game)
