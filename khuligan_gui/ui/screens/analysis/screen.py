"""The analysis: set a position up on the board, and see every choice ranked."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from khuligan_gui.control.analysing import Analysing
from khuligan_gui.control.intents import Face, Intent, Verb
from khuligan_gui.control.likeness import likenesses
from khuligan_gui.control.study import Study
from khuligan_gui.control.turn import BACKSPACE, SPACE, Offer, Phase, Turn
from khuligan_gui.core.cup import Cup
from khuligan_gui.core.dice import DICE, FACES, Sector, spelled, without
from khuligan_gui.core.game import Game, Setup
from khuligan_gui.core.history import History
from khuligan_gui.core.moves import Declare
from khuligan_gui.core.players import Player
from khuligan_gui.core.seating import Seating
from khuligan_gui.i18n import _, ngettext
from khuligan_gui.ui.board.board import Board
from khuligan_gui.ui.board.desk import Desk
from khuligan_gui.ui.screens.analysis.answer import Answer
from khuligan_gui.ui.screens.analysis.form import Form
from khuligan_gui.ui.shell.navigator import Navigator
from khuligan_gui.wording import terms
from khuligan_gui.wording.reasons import why

_KEYS: dict[str, Intent] = {
    **{str(face): Face(face) for face in FACES},
    BACKSPACE: Verb.ERASE,
    SPACE: Verb.THROW,
    "X": Declare(Sector.X),
}
# An answer that comes sooner replaces the last one with no blank between them.
_WAIT_MS = 120


def game_of(study: Study) -> Game:
    """Only to be shown: its players keep their places whoever has started."""
    position = study.position
    seats = range(position.seats)
    names = [_("You"), _("Opponent")]
    if study.others:
        names[1:] = (_("Opponent {number}").format(number=seat) for seat in seats[1:])
    setup = Setup(tuple(Player(names[seat]) for seat in seats), study.rules)
    shown = position._replace(seating=Seating(tuple(seats), frozenset(), 0))
    return Game(setup, History.starting_at(shown), "study")


class AnalysisScreen(Desk):
    def __init__(self, navigator: Navigator, board: Board, analysing: Analysing) -> None:
        super().__init__(navigator, board, _("Analysis"))
        self.analysing, self.form, self.answer = analysing, Form(), Answer()
        analysing.setParent(self)
        self._waiting = QTimer(self, singleShot=True, interval=_WAIT_MS)
        self.furnish(self.form, self.answer, (11.4, 12.4))
        board.paper.hide()
        # It would tell of rounds and turns, which a study does not have.
        board.shown.jumped.disconnect(board.announcer.tell_position)
        board.intended.connect(self._act)
        board.tray.die_clicked.connect(self._take_away)
        self.form.edited.connect(analysing.change)
        analysing.changed.connect(self._follow)
        for due in (analysing.advised, self._waiting.timeout):
            due.connect(self._show_answer)
        analysing.change(analysing.study)
        self._show_answer()

    def arrive(self) -> None:
        self._speak()
        self.board.take_focus()

    def depart(self) -> None:
        self.analysing.stop()

    def state(self) -> object:
        return self.analysing.study

    def restore(self, state: object) -> None:
        if isinstance(state, Study):
            self.analysing.change(state)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The dice are entered from anywhere on the screen, and the choices are gone through."""
        self.board.keyPressEvent(event)
        if event.isAccepted():
            return
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.answer.ranking.step(1 if event.key() == Qt.Key.Key_Down else -1)
            self.board.announcer.speech.say(self.answer.comment.text())
            event.accept()
        else:
            super().keyPressEvent(event)

    def _act(self, intent: Intent) -> None:
        study, change = self.analysing.study, self.analysing.change
        if isinstance(intent, Face):
            if any(fields.score.number.hasFocus() for fields in (self.form.own, self.form.rival)):
                # Or the next digit would go into the score.
                self.board.take_focus()
            change(study.with_face(intent.face))
        elif isinstance(intent, Declare):
            change(study.with_x(not study.is_in_x))
        elif intent is Verb.ERASE:
            change(study._replace(faces=study.faces[:-1]))
        elif intent is Verb.SHAKE:
            change(study._replace(faces=Cup().throw(DICE).dice))

    def _take_away(self, face: int) -> None:
        study = self.analysing.study
        self.analysing.change(study._replace(faces=without(study.faces, (face,))))

    def _follow(self) -> None:
        study = self.analysing.study
        self.form.show_study(study)
        if study.has_choice:
            self._waiting.start()
        else:
            self._show_answer()

    def _show_answer(self) -> None:
        self._waiting.stop()
        self.answer.show_advice(self.analysing.study, self.analysing.advice)
        self._show_board()

    def _show_board(self) -> None:
        study, advice, board = self.analysing.study, self.analysing.advice, self.board
        game = game_of(study)
        tiles = [Offer(Face(f), str(f), "", _("Face {face}").format(face=f), face=f) for f in FACES]
        erase = Verb.ERASE if study.faces else None
        tiles.append(Offer(erase, _("Erase"), spoken=_("Erase the last face")))
        told = "" if study.faces else _("Keys 1 to 6 enter the faces, and X declares X.")
        hinted = advice.options[0].choice if advice else None
        turn = Turn(Phase.WATCH, game, self._prompt(), told, None, None, tuple(tiles), _KEYS)
        board.shown.likenesses = likenesses(game.setup.players)
        board.plaques.notes = {
            seat: _open_count(len(column.open_sectors)) for seat, column in enumerate(study.columns)
        }
        self.show_turn(turn._replace(hinted=hinted))
        board.tray.offer(dice=True, cup=True)
        if self.isVisible():
            self._speak()

    def _speak(self) -> None:
        turn, dice = self.board.turn, spelled(self.analysing.study.faces)
        self.board.announcer.speech.say(dice and f"{dice}.", turn.prompt, turn.keys_told)

    def _prompt(self) -> str:
        study, advice = self.analysing.study, self.analysing.advice
        missing = DICE - len(study.faces)
        if advice:
            best = terms.to_choose(advice.options[0].choice)
            reason = why(advice, study.position)
            return _("Best: {choice}. {reason}").format(choice=best, reason=reason)
        if missing == DICE:
            return _("Click five faces or type them. The cup throws any five.")
        if missing:
            text = ngettext("Enter {count} more face.", "Enter {count} more faces.", missing)
            return text.format(count=missing)
        if study.has_straight:
            return _("That is a Hooligan: the turn is over, with nothing to choose.")
        if not study.has_choice:
            return _("There is nothing to choose here.")
        if self.analysing.has_failed:
            return _("The solver failed, so this position cannot be judged.")
        return _("Working out the best choice…")


def _open_count(count: int) -> str:
    return ngettext("{count} sector open", "{count} sectors open", count).format(count=count)
