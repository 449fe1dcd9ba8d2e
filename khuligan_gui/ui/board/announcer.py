"""Tells a screen reader of every turn, throw, score and hint."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.shown import ShownGame
from khuligan_gui.control.turn import Phase, Turn
from khuligan_gui.core.dice import spelled
from khuligan_gui.core.history import Step
from khuligan_gui.core.moves import Keep
from khuligan_gui.i18n import _
from khuligan_gui.ui.widgets.speech import Speech, ended
from khuligan_gui.wording import events
from khuligan_gui.wording.turn import headline, stage


class Announcer(QObject):
    def __init__(self, board: QWidget, shown: ShownGame) -> None:
        super().__init__(board)
        self.speech, self._board = Speech(board), board
        self._turn = self._told = Turn(Phase.WATCH, shown.game)
        # The board's small print, and what its finale adds to the places.
        self.remark = self.news = ""
        shown.stepped.connect(self._tell_step)
        shown.jumped.connect(self.tell_position)

    def show_turn(self, turn: Turn) -> None:
        """A move is told when it has been shown; anything else that changes, at once."""
        self._turn, told = turn, self._told
        if turn.phase is Phase.OVER and told.phase is Phase.WATCH:
            # The first sight of a finished game: `tell_position` has the whole of it.
            return
        is_waiting = turn.is_staged or turn.phase is Phase.SHAKING
        if is_waiting or turn.game.position is not told.game.position:
            return
        entered = turn.entry.digits or spelled(turn.entry.faces)
        if turn.prompt != told.prompt:
            keys = turn.keys_told if turn.keys_told != told.keys_told else ""
            self._say(entered and f"{entered}.", turn.prompt, keys)
        elif turn.entry != told.entry:
            self._say(f"{entered}." if entered else turn.prompt)

    def tell_position(self) -> None:
        """All that a sighted player takes in at a glance."""
        game, position = self._turn.game, self._turn.game.position
        self._say(f"{stage(position)}.", ended(headline(game)), self._dice(), *self._what_now())

    def tell_standings(self) -> None:
        from khuligan_gui.wording.sheets import standings_text

        turn, lines = self._turn, standings_text(self._turn.game).split("\n")
        if turn.phase is Phase.OVER:
            self._say(ended(lines[0]), ended(self.remark), *self._what_now())
        else:
            whose = headline(turn.game)
            self._say(*map(ended, (*lines, self.remark, whose)), self._dice(), *self._what_now())

    def _tell_step(self, step: Step) -> None:
        game, before, after = self._turn.game, step.before, step.after
        said = [events.spoken(game, step)]
        if stage(before) != stage(after):
            said.append(f"{stage(after)}.")
        if before.to_move != after.to_move or step.scored:
            said.append(ended(headline(game)))
        # Dice are kept one by one, and the prompt need not be heard after each.
        is_known = isinstance(step.move, Keep) and self._turn.prompt == self._told.prompt
        self._say(*said, *self._what_now()[is_known:])

    def _dice(self) -> str:
        dice = spelled(tuple(sorted(self._turn.game.position.frame.dice)))
        return dice and _("On the table: {dice}").format(dice=dice) + "."

    def _what_now(self) -> tuple[str, ...]:
        turn = self._turn
        if turn.phase is Phase.OVER:
            from khuligan_gui.wording.sheets import standings_text

            places = standings_text(turn.game).split("\n")[1:]
            return (*map(ended, (*places, self.news)), turn.keys_told)
        return () if turn.phase is Phase.BOT else (turn.prompt, turn.keys_told)

    def _say(self, *parts: str) -> None:
        self._told = self._turn
        if self._board.isVisible() or not self._board.window().isVisible():
            self.speech.say(*parts)
