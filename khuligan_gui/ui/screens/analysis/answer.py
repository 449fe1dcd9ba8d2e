"""The card of a study's ranked choices, with a word on the one that is selected."""

from PySide6.QtCore import Qt

from khuligan_gui.control.study import Study
from khuligan_gui.core.rules import CLASSIC
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Advice
from khuligan_gui.solver.table import is_exact_at
from khuligan_gui.ui.board.ranking import Ranking
from khuligan_gui.ui.widgets.panels import Card
from khuligan_gui.ui.widgets.text import Paragraph, Text, heading
from khuligan_gui.wording import terms, verdicts
from khuligan_gui.wording.reasons import legend


class Answer(Card):
    def __init__(self) -> None:
        self.ranking, self.comment = Ranking(1.05), Text(scale=0.98, lines=2)
        self.notes = Paragraph(scale=0.85, colour="muted")
        title = heading(_("Analysis"), 1.4)
        super().__init__(title, (self.ranking, 1), self.comment, self.notes, margin=1, gap=0.4)
        self._study = Study()
        self.notes.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        self.ranking.selectionModel().selectionChanged.connect(self._comment)

    def show_advice(self, study: Study, advice: Advice | None) -> None:
        self._study = study
        self.ranking.placeholder = _("Every choice is ranked here.")
        self.ranking.rank(advice)
        rules = terms.house_rules(study.rules._replace(opening=CLASSIC.opening))
        notes = (legend(advice) if advice else "", _inexactness(study), rules)
        self.notes.setText("\n".join(filter(None, notes)))
        self._comment()

    def _comment(self) -> None:
        advice, option, position = self.ranking.advice, self.ranking.option, self._study.position
        text = verdicts.opinion(option, advice, position) if advice and option else ""
        self.comment.setText(text)


def _inexactness(study: Study) -> str:
    if is_exact_at(study.position):
        return ""
    if study.others:
        return _("The chances are estimates. The opponent that can be changed is the leading one.")
    return _(
        "The chances are estimates. They are exact if the opponent has as many open sectors "
        "as you have, or one fewer."
    )
