"""The review: any position of a game on the table, with the graph, luck and skill beside it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from khuligan_gui.control.shown import Shown
from khuligan_gui.control.solving import Solving
from khuligan_gui.control.worker import Topic
from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _
from khuligan_gui.scene.spread import spread_of
from khuligan_gui.scene.view import TableView
from khuligan_gui.solver.findings import Decision, Review
from khuligan_gui.ui.announcer import announce
from khuligan_gui.ui.board.banner import Banner
from khuligan_gui.ui.board.chances import draw_chances, progress
from khuligan_gui.ui.board.controls import wide_row
from khuligan_gui.ui.board.sheet_view import SheetView
from khuligan_gui.ui.board.stage import mark_choice
from khuligan_gui.ui.dialogs.dialog import Dialog
from khuligan_gui.ui.parts.card import Card, Growing, Pages, column, row
from khuligan_gui.ui.parts.pill import Pill
from khuligan_gui.ui.parts.plot import Plot
from khuligan_gui.ui.parts.rows_view import RowsView
from khuligan_gui.ui.parts.text import Text
from khuligan_gui.ui.placement import SMALLEST, fitted
from khuligan_gui.ui.theme import seat_colour_on_felt
from khuligan_gui.wording import events, sheets, turn, verdicts


class ReviewWindow(Dialog):
    def __init__(
        self, parent: QWidget, game: Game, solving: Solving, play_on: Callable[[Game], object]
    ) -> None:
        super().__init__(parent, _("Review"))
        self.review: Review | None = None
        self.shown = Shown(game)
        self.shown.setParent(self)
        self._game, self._play_on = game, play_on
        self._decisions: dict[int, Decision] = {}
        self._moments: list[verdicts.Moment] = []
        self._waiting = _("Going over the game…")
        self.banner, self.view, self.graph = Banner(self.shown), TableView(), Plot()
        self.sheet, self.accounts = SheetView(self.shown), RowsView()
        self.moments = RowsView((1, 0, 2), scale=0.88, wide=2)
        self._sum_note = Text(0.82, muted=True, lines=2)
        self.first, self.back, self.forward, self.last = (Pill(1.2, 2.6) for _button in range(4))
        self.play_on, self.leave = Pill(0.95, 2.6), Pill(0.95, 2.6)
        self._lay_out()
        self._name_parts()
        self._connect()
        self.setMinimumSize(fitted(self, SMALLEST))
        whole = (parent.parentWidget() or parent).window()
        self.fit(whole.width(), whole.height())
        self.go_to(game.history.cursor)
        self.moments.setFocus()
        self.finished.connect(lambda: solving.withdraw(self))
        solving.ask(self, Topic.REVIEW, game.history, self._hear)

    def _lay_out(self) -> None:
        arrows = ((button, 2) for button in (self.first, self.back, self.forward, self.last))
        left = column(self.banner, self.view, wide_row(*arrows, (self.play_on, 7), (self.leave, 4)))
        title = Text(0.88, muted=True)
        title.setText(verdicts.chance_title(self._game.position))
        graph, accounts = Card(title, self.graph), Card(self.accounts, self._sum_note)
        self.pages = Pages(self.moments, self.sheet)
        right = column(graph, accounts, self.pages)
        columns, sheet = row(left, right, gap=0.9), Growing()
        for panel in (left, right, graph, self.pages, self.view, columns):
            panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        accounts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.accounts.rows_in_view = min(4, self._game.position.seats)
        for box, shares in (
            (left.box, (0, 1)),
            (right.box, (1, 0, 2)),
            (columns.box, (52, 48)),
        ):
            for number, share in enumerate(shares):
                box.setStretch(number, share)
        sheet.box.addWidget(columns)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(sheet)

    def _name_parts(self) -> None:
        self.first.label("|←", spoken=_("To the start"))
        self.back.label("←", spoken=_("One move back"))
        self.forward.label("→", spoken=_("One move on"))
        self.last.label("→|", spoken=_("To the end"))
        self.play_on.label(_("Play on from here"))
        self.leave.label(_("Close"))
        self.pages.tabs[self.moments].label(_("Key moments"))
        self.pages.tabs[self.sheet].label(_("Scoresheet"))
        self.moments.setAccessibleName(_("Key moments"))
        self.accounts.setAccessibleName(_("Luck and skill"))
        draw_chances(self.graph, self._game, ())

    def _connect(self) -> None:
        whole = self._game.history.cursor
        for button, key, step in (
            (self.first, Qt.Key.Key_Home, -whole),
            (self.back, Qt.Key.Key_Left, -1),
            (self.forward, Qt.Key.Key_Right, 1),
            (self.last, Qt.Key.Key_End, whole),
        ):
            button.setToolTip(button.accessibleName())
            button.clicked.connect(partial(self._step, step))
            QShortcut(QKeySequence(key), self).activated.connect(partial(self._step, step))
        self.play_on.clicked.connect(self._branch)
        self.leave.clicked.connect(self.reject)
        self.graph.picked.connect(self._pick)
        # Not on a change of the current row, which merely gaining the focus makes.
        self.moments.selectionModel().selectionChanged.connect(self._go_to_moment)
        self.moments.activated.connect(lambda index: self.moments.selectRow(index.row()))

    def go_to(self, cursor: int) -> None:
        game = self._game.at(cursor)
        position, decision = game.position, self._decisions.get(cursor)
        best = decision.best.choice if decision else None
        self.sheet.mark_hint(best)
        self.shown.show(game)
        spread = spread_of(game)
        self.view.table.lay(spread, seat_colour_on_felt(spread.seat), pace=0)
        mark_choice(self.view.table, position, best)
        self.view.offer(dice=False, cup=False)
        self.banner.say(self._comment(game, decision))
        self.graph.cursor_x = progress(game, cursor)
        self.graph.update()
        self.play_on.setEnabled(not position.finished)
        said = (self.banner.headline.text(), self.view.accessibleDescription())
        announce(self, ". ".join((turn.stage(position), *said, self.banner.line.text())))

    def _comment(self, game: Game, decision: Decision | None) -> str:
        cursor = game.history.cursor
        if self.review is None:
            return self._waiting
        if decision:
            return verdicts.verdict(decision, game.position)
        if cursor == self._game.history.cursor:
            return _("Step through the game with the arrows, or pick a moment from the list.")
        if not cursor:
            return _("The game begins.")
        return events.spoken(game, game.history.step(cursor - 1))

    def _hear(self, review: Review | None) -> None:
        game, self.review = self._game, review
        self._waiting = _("The solver failed, so this game cannot be judged.")
        if review:
            self._decisions = {decision.cursor: decision for decision in review.decisions}
            self._moments = verdicts.moments(game, review)
            seats = [moment.seat for moment in self._moments]
            self.moments.rows.set_rows(sheets.moment_rows(game, self._moments), seats)
            self.accounts.rows.set_rows(
                sheets.account_rows(game, review), range(game.position.seats)
            )
            self._sum_note.setText(verdicts.sum_note(review, game.position.finished))
            draw_chances(self.graph, game, review.graph)
        self.go_to(self.shown.game.history.cursor)

    def _step(self, step: int, _checked: bool = False) -> None:
        self.moments.clearSelection()
        self.go_to(max(0, min(self.shown.game.history.cursor + step, self._game.history.cursor)))

    def _pick(self, x: float) -> None:
        if self.review and self.review.graph:
            cursors = (point.cursor for point in self.review.graph)
            self.moments.clearSelection()
            self.go_to(min(cursors, key=lambda cursor: abs(progress(self._game, cursor) - x)))

    def _go_to_moment(self) -> None:
        for index in self.moments.selectionModel().selectedRows():
            self.go_to(self._moments[index.row()].cursor)

    def _branch(self) -> None:
        self.accept()
        self._play_on(self.shown.game.branch())
