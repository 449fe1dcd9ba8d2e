"""The card that follows the moment: the ranked choices with the reason, or how each player did."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.control.reviewing import Reviewing, Showing
from khuligan_gui.i18n import _, pgettext
from khuligan_gui.ui.board.ranking import Ranking
from khuligan_gui.ui.screens.review.dial import Dial
from khuligan_gui.ui.widgets.measures import em
from khuligan_gui.ui.widgets.panels import Pages, column, row
from khuligan_gui.ui.widgets.rows_view import RowsView
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.wording import verdicts
from khuligan_gui.wording.numbers import decimal, signed
from khuligan_gui.wording.reasons import why

# With more players than this, the table takes all the room.
_DIALS = 3


class Findings(Pages):
    """It turns to the choices wherever one was made, unless the players' tab was asked for."""

    def __init__(self, reviewing: Reviewing, looks: Sequence[Likeness]) -> None:
        self.players, self.ranking = RowsView(scale=0.95), Ranking(1)
        self.note, self.reason = (
            Text(scale=0.82, colour="muted", lines=2),
            Text(scale=0.95, lines=2),
        )
        seats = reviewing.game.position.seats
        self.dials = [Dial(look) for look in looks[:seats]] if seats <= _DIALS else []
        if self.dials:
            self.players.rows_in_view = seats
            self._players = column((row(*self.dials), 1), self.players, self.note, gap=0.2)
        else:
            self._players = column((self.players, 1), self.note, gap=0.2)
        self._choices = column((self.ranking, 1), self.reason, gap=0.2)
        super().__init__(self._players, self._choices, scale=0.9, margin=0.8)
        self._reviewing, self._looks, self._stays = reviewing, looks, False
        self.tabs[self._players].label(_("Accuracy and luck"))
        self.tabs[self._choices].label(_("Choices"))
        self.players.setAccessibleName(_("Accuracy and luck"))
        for tab in self.tabs.values():
            tab.clicked.connect(self._note_wish)
        reviewing.advised.connect(self._show_advice)

    def refresh(self, showings: Sequence[Showing]) -> None:
        reviewing = self._reviewing
        if not reviewing.graded:
            self._show_advice()
        if review := reviewing.review:
            self._show_players(showings, review.expected)
            position = reviewing.moment.position
            has_head_start = any(sheet.head_start for sheet in position.sheets)
            self.note.setText(verdicts.lost_note(review, position.finished, has_head_start))
        wanted = self._choices if reviewing.graded and not self._stays else self._players
        # A table that is being read by the keys stays in view.
        if not (self.ranking.hasFocus() or self.players.hasFocus()):
            self.turn_to(wanted)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The note gives way before the rows do."""
        rows = self.players.height_for(min(_DIALS, self._reviewing.game.position.seats))
        self.note.setVisible(self.height() >= rows + em(self, 6.6))

    def _note_wish(self) -> None:
        self._stays = self.page is self._players

    def _show_advice(self) -> None:
        advice, graded = self._reviewing.advice, self._reviewing.graded
        self.ranking.placeholder = "" if graded else _("There is nothing to choose here.")
        played = graded.decision.played.choice if graded else None
        self.ranking.rank(advice, played)
        self.reason.setText(why(advice, self._reviewing.moment.position, played) if advice else "")
        self.tabs[self._choices].setAccessibleDescription(self.reason.text())

    def _show_players(self, showings: Sequence[Showing], expected: float) -> None:
        game, bar = self._reviewing.game, self.players.verticalScrollBar()
        rows = [[_("Player"), _("Accuracy"), _("Slips"), _("Luck"), pgettext("points", "Lost")]]
        for seat, ((total, luck, lost, _mistakes), accuracy, slips) in enumerate(showings):
            played = total - game.setup.players[seat].head_start
            luck, skill = verdicts.luck_and_skill(played, expected, luck, lost)
            accurate = "–" if accuracy is None else str(accuracy)
            figures = (accurate, str(len(slips)), signed(luck, 1), decimal(-skill))
            rows.append([game.name(seat), *figures])
        for seat, dial in enumerate(self.dials):
            dial.turn_to(showings[seat] if seat < len(showings) else None)
        scrolled = bar.value()
        self.players.rows.set_rows(rows, self._looks)
        bar.setValue(scrolled)
