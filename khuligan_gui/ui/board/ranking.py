"""The ranked choices of a position, in the hint, the review and the analysis."""

from khuligan_gui.core.moves import Choice
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Advice
from khuligan_gui.solver.grades import grade
from khuligan_gui.ui.board.slips import GradedRows
from khuligan_gui.wording.reasons import legend, ranked_rows


class Ranking(GradedRows):
    def __init__(self, scale: float = 0.9) -> None:
        super().__init__(scale=scale)
        self.advice: Advice | None = None

    def rank(self, advice: Advice | None, selected: Choice | None = None) -> None:
        """The best choice is selected, unless another is named."""
        self.advice, options = advice, advice.options if advice else ()
        self.setAccessibleName(_("Choices, best first"))
        if not advice or not options:
            self.grades = ()
            self.rows.set_rows([[]])
            self.setToolTip("")
            return
        self.grades = [grade(option, options[0], advice.exact) for option in options]
        self.rows.set_rows(ranked_rows(advice))
        self.setToolTip(f"<span>{legend(advice)}</span>")
        row = next((n for n, option in enumerate(options) if option.choice == selected), 0)
        self.selectRow(row)
        self.scrollTo(self.rows.index(row, 0))
