"""The standings, beside the tables."""

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.core.tournament.standings import Line, standings
from khuligan_gui.core.tournament.state import Tournament
from khuligan_gui.i18n import _, pgettext
from khuligan_gui.models.listing import Column, figures, words
from khuligan_gui.ui.shell.prompts import tell
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.panels import Card, row
from khuligan_gui.ui.widgets.text import heading
from khuligan_gui.wording import tournament as said


class Leaders(Card):
    def __init__(self) -> None:
        super().__init__(margin=1)
        self._reckoning = ""
        self.title = heading()
        self.how = Button(_("How it is scored"), self._explain, Tone.QUIET, scale=0.9, height=2)
        self.table: ListView[Line] = ListView(
            pgettext("tournament", "Standings"), lambda line: line.entrant, 1.15, fits=True
        )
        self.table.setSelectionMode(ListView.SelectionMode.NoSelection)
        self.add(row((self.title, 1), self.how), (self.table, 1))

    def show_standings(self, tournament: Tournament) -> None:
        lines, final = standings(tournament), tournament.final
        self._reckoning = "\n\n".join(said.reckoning(tournament.terms))
        self.title.setText(_("Results") if tournament.is_over else self.table.accessibleName())
        has_results = any(table.totals for _spot, table in tournament.tables())
        place: Column[Line] = figures(
            pgettext("place", "No."), lambda line: line.place if has_results else None
        )
        name: Column[Line] = words(_("Name"), _name)
        points: Column[Line] = figures(
            pgettext("tournament", "Points"), lambda line: line.points, said.figure
        )
        last: Column[Line] = figures(pgettext("of totals", "Sum"), lambda line: line.total)
        columns = [
            place._replace(is_falling=False),
            name._replace(
                likeness=lambda line: Likeness.of(line.person),
                ink=lambda line: "muted" if line.is_out else "text",
            ),
            points._replace(ink=lambda line: "gold"),
            last,
        ]
        if final and final.totals:
            columns.insert(2, Column(_("The final"), _in_final, lambda line: line.final))
        self.table.show_items(columns, lines)

    def _explain(self) -> None:
        tell(self, self._reckoning)


def _name(line: Line) -> str:
    return _("{name} (out)").format(name=line.person.name) if line.is_out else line.person.name


def _in_final(line: Line) -> str:
    return said.total(line.final) if line.is_finalist else ""
