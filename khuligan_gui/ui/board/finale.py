"""The end of a game, on the felt: who won and by how much, a podium, and the other places."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.shown import ShownGame
from khuligan_gui.core.standings import standings
from khuligan_gui.i18n import _
from khuligan_gui.scene.portraits import Mood
from khuligan_gui.ui.board.podium import Placing, Podium
from khuligan_gui.ui.board.ribbon import Ribbon
from khuligan_gui.ui.widgets.measures import em
from khuligan_gui.ui.widgets.panels import Card
from khuligan_gui.ui.widgets.rows_view import RowsView
from khuligan_gui.wording import sheets, terms, turn

# So many can all stand on the podium. Of more, three do, and the rest are listed.
_ALL_STAND, _MEDALS = 5, 3
# In ems: the least room for a step, for a list beside the podium, and for a podium over a list.
_STEP, _SIDE_BY_SIDE, _LOWEST = 6.4, 33, 10
# The list's lettering, and a row's height in that, from the roomiest: rows close up first.
_SCALES = ((1.15, 2), (1, 2), (1, 1.75), (1, 1.5), (0.9, 1.5), (0.8, 1.5))
_SCROLLED = (0.9, 1.75)


class _Places(RowsView):
    spacing = 2.0

    @property
    def row_height(self) -> int:
        return em(self, self.scale * self.spacing)


class Finale(QWidget):
    def __init__(self, shown: ShownGame) -> None:
        super().__init__()
        self._shown = shown
        self.podium, self.table = Podium(self), _Places((1, 0))
        self._card = Card((self.table, 1), margin=0.7)
        self._card.setParent(self)
        self._ribbon = ribbon = Ribbon(self)
        self.headline, self.margin, self.news = ribbon.headline, ribbon.margin, ribbon.news

    def refresh(self, news: str, earlier: Sequence[int], room: QRect) -> None:
        """`earlier` has a lone player's totals in other games of this kind."""
        game = self._shown.game
        taken_back = f" {terms.take_backs(game.take_backs)}." if game.take_backs else ""
        self._ribbon.letter(turn.headline(game), turn.margin(game.position) + taken_back, news)
        self.setGeometry(room)
        ranked = standings(game.position)
        all_stand = len(ranked) <= min(_ALL_STAND, room.width() // em(self, _STEP))
        standing = len(ranked) if all_stand else _MEDALS
        is_beside = room.width() >= em(self, _SIDE_BY_SIDE)
        if not is_beside and not all_stand and not self._has_room_over(len(ranked) - standing):
            standing = 0
        self.podium.stand(self._alone(earlier) if len(ranked) == 1 else self._placings(standing))
        headings, *rows = sheets.ending_rows(game)
        if room.width() < em(self, 52):
            # A narrow list has no room for the evening.
            headings, *rows = sheets.standing_rows(game)
        portraits = [self._shown.likenesses[each.seat] for each in ranked[standing:]]
        self.table.rows.set_rows([["", *headings[1:]], *rows[standing:]], portraits)
        self.table.setAccessibleName(_("Final standings"))
        self._arrange(len(portraits), is_beside)
        self.raise_()

    def _placings(self, count: int) -> list[Placing]:
        game, looks = self._shown.game, self._shown.likenesses
        ranked, notes = standings(game.position), sheets.ending_notes(game)
        moods = {ranked[-1].place: Mood.SOUR, 1: Mood.TRIUMPHANT}
        return [
            Placing(
                seat,
                place,
                game.name(seat),
                str(total),
                looks[seat],
                moods.get(place, Mood.GLAD),
                note,
            )
            for (place, seat, total), note in zip(ranked[:count], notes, strict=False)
        ]

    def _alone(self, earlier: Sequence[int]) -> list[Placing]:
        """A lone player's rivals are their own best and their own average."""
        (now,) = self._placings(1)
        if not earlier:
            return [now._replace(mood=Mood.GLAD)]
        total, best = self._shown.position.sheets[now.seat].total, max(earlier)
        mean = round(sum(earlier) / len(earlier))
        mood = Mood.TRIUMPHANT if total > best else Mood.GLAD if total >= mean else Mood.WORRIED
        past = now._replace(mood=Mood.CALM, notes=(), is_past=True)
        rivals = [
            (total, now._replace(name=_("This game"), mood=mood)),
            (best, past._replace(name=_("Previous best"))),
            *([(mean, past._replace(name=_("Average")))] if earlier[1:] else []),
        ]
        return [
            each._replace(total=str(points), place=1 + sum(p > points for p, _each in rivals))
            for points, each in sorted(rivals, key=lambda rival: -rival[0])
        ]

    def _has_room_over(self, rows: int) -> bool:
        left = self.height() - self._ribbon.sizeHint().height() - em(self, _LOWEST)
        return self._fit_list(rows, left) <= left

    def _fit_list(self, rows: int, height: int) -> int:
        """Letters the list as large as that height allows, and gives the height that it wants."""
        for scale in _SCALES:
            self.table.scale, self.table.spacing = scale
            if (wanted := self.table.height_for(rows) + 2 * em(self, 0.7)) <= height:
                break
        else:
            # It must scroll in any case, so it may as well be easy to read.
            self.table.scale, self.table.spacing = _SCROLLED
        self.table.measure()
        return wanted

    def _arrange(self, rows: int, is_beside: bool) -> None:
        wanted, top = self._ribbon.sizeHint(), self.rect()
        stage = top.adjusted(0, wanted.height(), 0, 0)
        self._card.setVisible(bool(rows))
        if rows and is_beside:
            high = self._fit_list(rows, stage.height())
            column = stage if high <= stage.height() else top
            high = min(self._fit_list(rows, column.height()), column.height())
            wide = max(em(self, 18), self.width() * 9 // 20)
            if self.table.rows.columnCount() > 4:
                wide = self.width() // 2
            y = column.y() + (column.height() - high) // 2
            self._card.setGeometry(self.width() - wide, y, wide, high)
            for part in (column, stage):
                part.setRight(self._card.x() - em(self, 0.5))
        elif rows:
            room = stage.height() - em(self, _LOWEST) * bool(self.podium.steps)
            high = min(self._fit_list(rows, room), room)
            self._card.setGeometry(0, self.height() - high, self.width(), high)
            stage.setBottom(self._card.y())
        wide = min(wanted.width(), top.width())
        self._ribbon.setGeometry((top.width() - wide) // 2, 0, wide, wanted.height())
        stage.setTop(0)
        self.podium.headroom = wanted.height()
        self.podium.setGeometry(stage)
        self.podium.arrange()
