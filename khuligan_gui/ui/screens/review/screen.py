"""The review: any moment of a game on the board, with the graph, the slips and the accuracy."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from khuligan_gui.control.phases import sector_tiles
from khuligan_gui.control.reviewing import Reviewing
from khuligan_gui.control.turn import Offer, Phase, Turn
from khuligan_gui.core.game import Game
from khuligan_gui.core.position import Position
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Decision
from khuligan_gui.ui.board.board import Board
from khuligan_gui.ui.board.chances import Progress, draw_chances
from khuligan_gui.ui.board.desk import Desk, button_row
from khuligan_gui.ui.screens.review.findings import Findings
from khuligan_gui.ui.screens.review.moments import Moments
from khuligan_gui.ui.screens.review.retry import Retry, RetryButton
from khuligan_gui.ui.shell.navigator import Navigator
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.glyphs import BACK, ONWARD, Outline
from khuligan_gui.ui.widgets.measures import RIGHT
from khuligan_gui.ui.widgets.panels import Card, Pages, column, row
from khuligan_gui.ui.widgets.plot import Plot
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.wording import events, verdicts
from khuligan_gui.wording.turn import stage

Key = Qt.Key
# An arrow against a bar, in one stroke.
_FIRST: Outline = (
    *((0.7, -0.75), (-0.05, 0), (-0.6, 0), (-0.6, -0.75)),
    *((-0.6, 0.75), (-0.6, 0), (-0.05, 0), (0.7, 0.75)),
)
_LAST: Outline = tuple((-x, y) for x, y in _FIRST)


class ReviewScreen(Desk):
    def __init__(
        self,
        navigator: Navigator,
        board: Board,
        reviewing: Reviewing,
        play_on: Callable[[Game], object],
        analyse: Callable[[], object],
        retry: Retry,
    ) -> None:
        super().__init__(navigator, board, _("Review"))
        self.reviewing, self._looks = reviewing, board.shown.likenesses
        reviewing.setParent(self)
        self.graph, self.moments = Plot(), Moments()
        self.stage = Text(scale=0.85, bold=True, colour="gold", align=RIGHT)
        self.findings = Findings(reviewing, self._looks)
        whole = reviewing.game.history.cursor
        self.steps = {
            Key.Key_Home: self._step_button(_("To the start"), _FIRST, -whole),
            Key.Key_Left: self._step_button(_("One move back"), BACK, -1),
            Key.Key_Right: self._step_button(_("One move on"), ONWARD, 1),
            Key.Key_End: self._step_button(_("To the end"), _LAST, whole),
        }
        self.next_slip = Button(_("Next slip"), lambda: self._go_to_slip(1), Tone.MAIN)
        self.play_on = Button(_("Play on from here"), lambda: play_on(reviewing.moment.branch()))
        self.analyse = Button(_("Analyse"), analyse)
        self.retry = RetryButton(reviewing, retry)
        self._lay_out()
        self.graph.picked.connect(self._pick)
        board.intended.connect(self.findings.ranking.pick)
        self.moments.picked.connect(reviewing.go_to)
        reviewing.judged.connect(self._list_moments)
        reviewing.moved.connect(self._refresh)
        self._list_moments()
        self._refresh()
        reviewing.start()

    def arrive(self) -> None:
        self.board.announcer.tell_position()
        self.board.take_focus()

    def depart(self) -> None:
        self.reviewing.stop()

    def state(self) -> object:
        return self.reviewing.cursor

    def restore(self, state: object) -> None:
        if isinstance(state, int):
            self.reviewing.go_to(state)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in self.steps:
            self.steps[Key(key)].click()
        elif key in (Key.Key_Down, Key.Key_Up):
            self._go_to_moment(1 if key == Key.Key_Down else -1)
        elif key in (Key.Key_PageDown, Key.Key_PageUp, Key.Key_Return, Key.Key_Enter):
            self._go_to_slip(-1 if key == Key.Key_PageUp else 1)
        else:
            super().keyPressEvent(event)

    def _step_button(self, name: str, glyph: Outline, step: int) -> Button:
        reviewing = self.reviewing
        button = Button("", lambda: reviewing.go_to(reviewing.cursor + step), glyph=glyph)
        button.label("", spoken=name)
        button.setToolTip(name)
        button.setAutoRepeat(abs(step) == 1)
        return button

    def _lay_out(self) -> None:
        game, paper = self.reviewing.game, self.board.paper
        title = Text(verdicts.chance_title(game.position), 0.85, colour="muted")
        graph = Card(row(title, (self.stage, 1)), (self.graph, 1), margin=0.8, gap=0.1)
        steps = button_row(*((button, 2) for button in self.steps.values()), (self.next_slip, 7))
        has_tray = not self.board.tray.isHidden()
        pages = (self.moments, paper) if has_tray else (self.moments,)
        self.pages = Pages(*pages, scale=0.9, margin=0.8)
        for page, name in zip(pages, (_("Key moments"), _("Scoresheet")), strict=False):
            self.pages.tabs[page].label(name)
        for card in (self.pages, self.findings):
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.buttons = button_row((self.analyse, 2), (self.play_on, 3), (self.retry, 4))
        beside = column((self.findings, 1), (self.pages, 1), self.buttons)
        self.furnish(column((graph, 1), steps), beside, (11, 16))

    def _list_moments(self) -> None:
        game, review = self.reviewing.game, self.reviewing.review
        self.moments.placeholder = _("Nothing stands out so far.") if review else self._waiting()
        self.moments.fill(game, verdicts.moments(game, review) if review else (), self._looks)
        self.next_slip.setEnabled(bool(self.reviewing.slips))
        if review and not self.reviewing.slips:
            self.next_slip.label(_("No slips"))

    def _refresh(self) -> None:
        reviewing, board = self.reviewing, self.board
        moment, graded, review = reviewing.moment, reviewing.graded, reviewing.review
        showings = reviewing.showings()
        board.plaques.notes = {
            seat: _("accuracy {accuracy}").format(accuracy=showing.accuracy)
            for seat, showing in enumerate(showings)
            if showing.accuracy is not None
        }
        best = graded.decision.best.choice if graded else None
        keys = _("Left and Right step through the game, and Enter goes to the next slip.")
        told = keys if moment.history.cursor == reviewing.game.history.cursor else ""
        tiles = _tiles(moment.position, graded.decision) if graded else ()
        self.show_turn(Turn(Phase.WATCH, moment, self._comment(), told, tiles=tiles, hinted=best))
        self.stage.setText(stage(moment.position))
        points = review.graph if review else ()
        draw_chances(
            self.graph, reviewing.game, self._looks, points, reviewing.cursor, reviewing.slips
        )
        self.findings.refresh(showings)
        self.moments.follow(reviewing.cursor)
        self.play_on.setEnabled(not moment.position.finished)

    def _comment(self) -> str:
        reviewing = self.reviewing
        moment, cursor = reviewing.moment, reviewing.cursor
        if reviewing.graded:
            return verdicts.verdict(reviewing.graded, moment.position)
        if cursor == reviewing.game.history.cursor:
            if reviewing.review is None:
                return self._waiting()
            return self._summing_up(reviewing.review.expected) or _(
                "Step through the game with the arrows, or pick a moment from the list."
            )
        if not cursor:
            return _("The game begins.")
        return events.spoken(moment, moment.history.step(cursor - 1))

    def _summing_up(self, expected: float) -> str:
        """Only where one person played: with more, the table compares them."""
        players = self.reviewing.game.setup.players
        own = [
            (p, s) for p, s in zip(players, self.reviewing.showings(), strict=False) if not p.bot
        ]
        if len(own) != 1:
            return ""
        player, ((total, luck, lost, _mistakes), accuracy, _slips) = own[0]
        luck, skill = verdicts.luck_and_skill(total - player.head_start, expected, luck, lost)
        return "" if accuracy is None else verdicts.summing_up(accuracy, luck, -skill)

    def _waiting(self) -> str:
        if self.reviewing.has_failed:
            return _("The solver failed, so this game cannot be judged.")
        return _("Going over the game…")

    def _go_to_slip(self, step: int) -> None:
        if (cursor := self.reviewing.next_slip(step)) is not None:
            self.reviewing.go_to(cursor)

    def _go_to_moment(self, step: int) -> None:
        cursors, here = self.moments.cursors[::step], self.reviewing.cursor
        if cursors:
            self.reviewing.go_to(next((c for c in cursors if (c - here) * step > 0), cursors[0]))

    def _pick(self, x: float) -> None:
        reviewing, progress = self.reviewing, Progress(self.reviewing.game)
        if reviewing.review:
            slips = (slip.decision.cursor for slip in reviewing.slips)
            cursors = (*slips, *(point.cursor for point in reviewing.review.graph))
            nearest = min(cursors, key=lambda cursor: abs(progress.at(cursor) - x))
            if nearest != reviewing.cursor:
                reviewing.go_to(nearest)


def _tiles(position: Position, decision: Decision) -> tuple[Offer, ...]:
    """The sectors that there were to choose from. They are too small for what each would hold."""
    tiles = sector_tiles(position, decision.best.choice) if position.declarable else ()
    return tuple(
        tile._replace(note=_("chosen") * (tile.intent == decision.played.choice), is_urged=False)
        for tile in tiles
    )
