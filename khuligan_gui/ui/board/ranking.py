"""The ranked choices of a position, in the hint, the review and the analysis."""

from khuligan_gui.core.moves import Choice
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Advice, Option
from khuligan_gui.solver.grades import grade
from khuligan_gui.ui.board.slips import GradedRows
from khuligan_gui.ui.widgets.measures import em, give_tip
from khuligan_gui.wording.reasons import legend, ranked_rows

# A row's height, in ems of its own lettering: at its tightest and at its roomiest.
_TIGHT, _ROOMY = 1.45, 2.3


class Ranking(GradedRows):
    """Its rows close up so that as many as can be are in view."""

    def __init__(self, scale: float = 1) -> None:
        super().__init__(scale=scale)
        self.advice: Advice | None = None
        self._played: Choice | None = None

    @property
    def option(self) -> Option | None:
        """The one that is selected."""
        rows = self.selectionModel().selectedRows()
        return self.advice.options[rows[0].row()] if self.advice and rows else None

    @property
    def row_height(self) -> int:
        shared = (self.height() - self._headings) // max(1, self.rows.rowCount())
        return max(em(self, self.scale * _TIGHT), min(em(self, self.scale * _ROOMY), shared))

    def rank(self, advice: Advice | None, played: Choice | None = None) -> None:
        """The best choice is selected; or the one played, which stays in view with the best."""
        self.advice, self._played, options = advice, played, advice.options if advice else ()
        self.setAccessibleName(_("Choices, best first"))
        give_tip(self, legend(advice) if advice else "")
        self.grades = [grade(o, options[0], advice.exact) for o in options] if advice else ()
        self.rows.set_rows(ranked_rows(advice) if advice and options else [[]])
        if options:
            self.selectRow(self._played_row)
            self.scrollToTop()

    def pick(self, choice: object) -> None:
        for row, option in enumerate(self.advice.options if self.advice else ()):
            if option.choice == choice:
                self.setRowHidden(row, False)
                self.selectRow(row)

    def step(self, by: int) -> None:
        if count := self.rows.rowCount():
            self.selectRow((self.currentIndex().row() + by) % count)

    def measure(self) -> None:
        super().measure()
        in_view = max(2, (self.height() - self._headings) // self.row_height)
        for row in range(self.rows.rowCount()):
            self.setRowHidden(row, in_view - 1 <= row < self._played_row)

    def shared_out(self, widths: list[int], room: int) -> list[int]:
        if sum(widths) <= room:
            return super().shared_out(widths, room)
        # Every column gives way a little: a choice that is cut short says nothing.
        return [width * room // sum(widths) for width in widths]

    @property
    def _headings(self) -> int:
        return self.horizontalHeader().height()

    @property
    def _played_row(self) -> int:
        options = self.advice.options if self.advice else ()
        return next((n for n, option in enumerate(options) if option.choice == self._played), 0)
