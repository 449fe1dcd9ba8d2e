"""The card under the scoresheet: the log, the graph and the hint's choices."""

from PySide6.QtCore import QModelIndex, Signal

from khuligan_gui.control.shown import ShownGame
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Advice, Chances
from khuligan_gui.ui.board.chances import draw_chances
from khuligan_gui.ui.board.log_view import LogView
from khuligan_gui.ui.board.ranking import Ranking
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.panels import Pages, column
from khuligan_gui.ui.widgets.plot import Plot
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.wording import verdicts


class SidePanel(Pages):
    # The Choice in a row of the hint.
    chosen = Signal(object)

    def __init__(self, shown: ShownGame) -> None:
        self.log, self.graph, self.options = LogView(shown), Plot(), Ranking(1)
        self._graph_title = Text(scale=0.8, colour="muted")
        graph = column(self._graph_title, (self.graph, 1), gap=0)
        super().__init__(self.log, graph, self.options, scale=0.85, margin=0.7)
        self.analyse = Button(scale=0.85, height=1.8)
        self.tab_row.add(self.analyse)
        self._shown = shown
        self._hint: Advice | None = None
        self._points: tuple[Chances, ...] | None = None
        self._offered = (False, False, False)
        self.options.activated.connect(self._choose)

    def refresh(
        self, has_log: bool, points: tuple[Chances, ...] | None, hint: Advice | None
    ) -> None:
        game, pages = self._shown.game, tuple(self.tabs)
        offered = (has_log, points is not None, hint is not None)
        titles = (_("Log"), _("Graph"), _("Hint"))
        self._graph_title.setText(verdicts.chance_title(game.position))
        self.analyse.label(_("Analyse"))
        self.analyse.setVisible(hint is not None)
        for page, title, is_offered in zip(pages, titles, offered, strict=True):
            self.tabs[page].label(title)
            self.tabs[page].setVisible(is_offered)
        self.log.setAccessibleName(titles[0])
        if offered != self._offered:
            states = zip(pages, offered, self._offered, strict=True)
            # The page that has just been asked for, or else the last of those that are left.
            ranked = [((now, not before), n, page) for n, (page, now, before) in enumerate(states)]
            self.turn_to(max(ranked)[2])
        if points is not None and points is not self._points:
            draw_chances(self.graph, game, self._shown.likenesses, points)
        if hint and hint is not self._hint:
            self.options.rank(hint)
        self._offered, self._points, self._hint = offered, points, hint

    def forget(self) -> None:
        """So that the next refresh words everything anew."""
        self._hint = self._points = None

    def _choose(self, index: QModelIndex) -> None:
        if self._hint:
            self.chosen.emit(self._hint.options[index.row()].choice)
