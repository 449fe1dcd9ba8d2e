"""The end of a game, on a card over the felt: who won, by how much, and every place."""

from PySide6.QtCore import QRect, Qt

from khuligan_gui.control.shown import ShownGame
from khuligan_gui.core.standings import standings, winners
from khuligan_gui.i18n import _
from khuligan_gui.scene.portraits import Mood
from khuligan_gui.ui.widgets.measures import em
from khuligan_gui.ui.widgets.medallion import Medallion
from khuligan_gui.ui.widgets.panels import Card, column, row
from khuligan_gui.ui.widgets.rows_view import RowsView
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.wording import sheets, terms, turn

# With more rows than this, the places stand in two columns.
_ONE_COLUMN = 7
# In ems: beside the scorepad it has a column to fill, and no room for the portrait.
_NARROW = 27


class Finale(Card):
    def __init__(self, shown: ShownGame) -> None:
        self.winner, self.headline = Medallion(ems=5), heading(scale=2.1)
        self.margin, self.news = Text(scale=1.1), Text(scale=1.05, bold=True, colour="hint")
        self.tables = (RowsView((1, 0)), RowsView((1, 0)))
        self._top = row(
            self.winner,
            (column(None, self.headline, self.margin, self.news, None, gap=0), 1),
            gap=1,
        )
        super().__init__(self._top, (row(*((t, 1) for t in self.tables), gap=1), 1), margin=1.2)
        self._shown, self._rows = shown, 0
        self.tables[1].setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def refresh(self, news: str, room: QRect) -> None:
        game, looks = self._shown.game, self._shown.likenesses
        first = winners(game.position)[0]
        self.winner.portray(looks[first], Mood.TRIUMPHANT)
        self.headline.setText(turn.headline(game))
        taken_back = f" {terms.take_backs(game.take_backs)}." if game.take_backs else ""
        self.margin.setText(turn.margin(game.position) + taken_back)
        self.news.setText(news)
        self.news.setVisible(bool(news))
        headings, *rows = sheets.ending_rows(game)
        portraits = [looks[standing.seat] for standing in standings(game.position)]
        is_narrow = room.width() <= em(self, _NARROW)
        is_split = _ONE_COLUMN < len(rows) <= 3 * _ONE_COLUMN and not is_narrow
        self._rows = half = (len(rows) + 1) // 2 if is_split else len(rows)
        if is_split or is_narrow:
            # A narrow table has no room for the evening, or for a word over the places.
            headings, *rows = ([*line[:4]] for line in sheets.standing_rows(game))
            headings[0] = ""
        for table, part in zip(self.tables, (slice(half), slice(half, None)), strict=True):
            table.rows.set_rows([headings, *rows[part]], portraits[part])
            table.setAccessibleName(_("Final standings"))
            table.setVisible(bool(rows[part]) and len(rows) > 1)
        self._place(room)

    def _place(self, room: QRect) -> None:
        """Within the room, which ends above the rack, so that the last dice stay in view."""
        around = self._top.sizeHint().height() + em(self, 3.1)
        rows = self._rows if self._rows > 1 else 0
        for scale in (1.25, 1.1, 1, 0.9, 0.8, 0.72):
            for table in self.tables:
                table.scale = scale
                table.measure()
            if (wanted := around + (rows and self.tables[0].height_for(rows))) <= room.height():
                break
        width = em(self, 36 if self.tables[1].isHidden() else 52)
        place = QRect(0, 0, min(width, room.width()), min(wanted, room.height()))
        place.moveCenter(room.center())
        self.winner.setVisible(room.width() > em(self, _NARROW))
        self.setGeometry(place if room.width() > em(self, _NARROW) else room)
        self.raise_()
