"""One person's page."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from khuligan_gui.control.judging import Judging
from khuligan_gui.control.rating import Rating
from khuligan_gui.i18n import _
from khuligan_gui.models.listing import UNKNOWN, Column, figures
from khuligan_gui.scene.portraits import Mood
from khuligan_gui.scene.typefaces import Typeface
from khuligan_gui.storage import club, people, statistics
from khuligan_gui.storage.club import Meetings
from khuligan_gui.storage.statistics import Career
from khuligan_gui.ui.people.editing import edit_person
from khuligan_gui.ui.screens.records.form import Form
from khuligan_gui.ui.screens.records.merging import MergeCard
from khuligan_gui.ui.screens.records.season import Season
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.measures import CENTRE
from khuligan_gui.ui.widgets.medallion import Medallion
from khuligan_gui.ui.widgets.panels import Card, Panel, column, row
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.wording.numbers import chips, decimal, percent


class PersonPage(Panel):
    def __init__(self, book: Book, person_id: str, rating: Rating, judging: Judging) -> None:
        super().__init__(QHBoxLayout(), gap=0.9)
        self.person_id, self._book, self._rating, self._judging = person_id, book, rating, judging
        self._rivals: list[str] = []
        self.portrait = Medallion(ems=9)
        self.portrait.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Maximum)
        self.name = Text("", 1.8, bold=True, align=CENTRE, typeface=Typeface.TITLE)
        self.standing = Text(scale=1.05, colour="gold", align=CENTRE)
        self.edit = Button(_("Name and portrait…"), self._edit)
        self.merge = Button(_("Merge with another…"), self._merge)
        self.tiles: dict[str, Text] = {}
        who = Card(
            *(None, row(None, self.portrait, None), column(self.name, self.standing, gap=0), None),
            *((self._tiles(), 3), self.edit, self.merge),
            margin=1.3,
        )
        self.form = Form(book, rating, judging)
        self.rivals: ListView[Meetings] = ListView(_("Head to head"), lambda line: line.rival)
        self.rivals.setSelectionMode(ListView.SelectionMode.NoSelection)
        self._rivals_card = Card(heading(_("Head to head")), (self.rivals, 1))
        beside = column((self.form, 1), (self._rivals_card, 1), gap=0.9)
        for part in (who, beside):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.add((who, 3), (beside, 7))
        rating.finished.connect(self._show_standing)

    def read(self, season: Season) -> bool:
        """Says whether the person is still in the records."""
        read, period = self._book.recording.read, season.period
        if (person := read(partial(people.get, person_id=self.person_id), None)) is None:
            return False
        self.person_id = person.id
        self.portrait.portray(self._book.likeness(person.id), Mood.CALM)
        self.name.setText(person.shown_name)
        self.setAccessibleName(person.shown_name)
        careers = read(partial(statistics.careers, period=period), list[Career]())
        self._rivals = [career.id for career in careers]
        blank = Career(person.id, "", 0, 0, None, None, 0, 0)
        self._show_career(next((career for career in careers if career.id == person.id), blank))
        self._show_standing()
        self._show_meetings(read(partial(club.meetings, person=person.id, period=period), []))
        self.form.read(person.id, period)
        self._judging.prefer({outing.game_id for outing in self.form.outings})
        return True

    def _tiles(self) -> QWidget:
        grid = QGridLayout(tiles := QWidget())
        grid.setContentsMargins(0, 0, 0, 0)
        titles = (_("Games"), _("Wins"), _("Mean"), _("Best"), _("Hooligans"), _("Chips"))
        for number, title in enumerate(titles):
            self.tiles[title] = Text("", 1.6, bold=True, align=CENTRE)
            label = Text(title, 0.85, colour="muted", align=CENTRE)
            grid.addWidget(column(None, self.tiles[title], label, None, gap=0), *divmod(number, 2))
            grid.setColumnStretch(number % 2, 1)
        return tiles

    def _show_career(self, career: Career) -> None:
        mean = UNKNOWN if career.mean is None else decimal(career.mean)
        best = UNKNOWN if career.best is None else career.best
        values = (career.games, career.wins, mean, best, career.hooligans, chips(career.chips))
        for (title, tile), value in zip(self.tiles.items(), values, strict=True):
            tile.setText(str(value))
            tile.setAccessibleName(f"{title}: {value}")

    def _show_standing(self) -> None:
        ladder = self._rating.ladder
        if ladder is None:
            text = _("Working out the rating…")
        elif (own := ladder.rating(self.person_id)) is None:
            text = _("No rating yet")
        else:
            rated = [r for r in map(ladder.rating, self._rivals) if r is not None]
            text = _("Rating {rating} · place {place} of {count}").format(
                rating=own, place=1 + sum(other > own for other in rated), count=len(rated)
            )
        self.standing.setText(text)

    def _show_meetings(self, meetings: list[Meetings]) -> None:
        share: Column[Meetings] = figures(
            _("Success"), lambda m: (m.above + m.level / 2) / m.games, percent
        )
        columns: list[Column[Meetings]] = [
            self._book.people(_("Against"), lambda m: m.rival),
            figures(_("Games"), lambda m: m.games),
            figures(_("Above"), lambda m: m.above),
            figures(_("Tied"), lambda m: m.level),
            figures(_("Below"), lambda m: m.below),
            share._replace(ink=lambda m: "alarm" if m.above < m.below else "gold"),
        ]
        self.rivals.show_items(columns, meetings)
        self._rivals_card.setVisible(bool(meetings))

    def _edit(self) -> None:
        edit_person(self, self._book.recording, self._book.person(self.person_id), self._become)

    def _merge(self) -> None:
        MergeCard(self, self._book, self._book.person(self.person_id), self._become)

    def _become(self, person_id: str) -> None:
        """A guest who is named or merged leaves no trail to the person they became."""
        self.person_id = person_id
