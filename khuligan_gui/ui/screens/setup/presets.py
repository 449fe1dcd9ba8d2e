"""Rules and stakes that are kept under a name."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from khuligan_gui.control.preferences import Preferences
from khuligan_gui.core.players import MAX_NAME, person, tidy
from khuligan_gui.i18n import _
from khuligan_gui.storage.settings import Preset
from khuligan_gui.ui.shell.prompts import Answer, ask
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.fields import Field
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.rows_view import RowsView
from khuligan_gui.ui.widgets.text import Paragraph, Text, heading
from khuligan_gui.wording import terms
from khuligan_gui.wording.names import isolated

_IN_VIEW = 5


class PresetsCard(Overlay):
    def __init__(
        self,
        over: QWidget,
        preferences: Preferences,
        present: Preset,
        choose: Callable[[Preset], object],
    ) -> None:
        super().__init__(over, heading(_("Kept rules and stakes"), 1.5), ems=48)
        self._preferences, self._present, self._choose = preferences, present, choose
        self.kept = RowsView((0, 1), wide=1)
        self.kept.setAccessibleName(_("Kept rules and stakes"))
        self.use = Button(_("Play by these"), self._use, Tone.MAIN)
        self.delete = Button(_("Delete"), self._ask_to_delete)
        self._of_kept = row(self.use, self.delete, None)
        self.name = Field(_("A name for them"), placeholder=_("Fridays"))
        self.name.setMaxLength(MAX_NAME)
        self.keep = Button(_("Keep under this name"), self._ask_to_keep, height=2.3)
        self.card.add(
            self.kept,
            self._of_kept,
            Text(_("What is set up now"), bold=True),
            Paragraph(_summary(present), 0.95, "muted"),
            row((self.name, 1), self.keep, Button(_("Close"), self.dismiss, height=2.3)),
        )
        self.kept.activated.connect(self._use)
        self.name.returnPressed.connect(self._ask_to_keep)
        self._show()
        self.open(self.kept if self._presets else self.name)

    @property
    def _presets(self) -> tuple[Preset, ...]:
        return self._preferences.now.presets

    def _show(self) -> None:
        rows = [(preset.name, _summary(preset)) for preset in self._presets]
        self.kept.rows_in_view = min(len(rows), _IN_VIEW)
        self.kept.rows.set_rows([(_("Title"), _("Rules and stakes")), *rows])
        self.kept.selectRow(0)
        for part in (self.kept, self._of_kept):
            part.setVisible(bool(rows))

    def _use(self) -> None:
        self._choose(self._presets[self.kept.currentIndex().row()])
        self.dismiss()

    def _ask_to_keep(self) -> None:
        name = tidy(self.name.text()) or self.name.placeholderText()
        others = [preset for preset in self._presets if person(preset.name) != person(name)]

        def keep() -> None:
            self._preferences.set(presets=(self._present._replace(name=name), *others))
            self.dismiss()

        if len(others) == len(self._presets):
            keep()
        else:
            text = _("Something is kept as “{name}” already. Replace it?")
            ask(self, text.format(name=isolated(name)), Answer(_("Replace"), keep, True))

    def _ask_to_delete(self) -> None:
        gone = self._presets[self.kept.currentIndex().row()]

        def delete() -> None:
            self._preferences.set(presets=tuple(p for p in self._presets if p is not gone))
            self._show()
            (self.kept if self._presets else self.name).setFocus()

        text = _("Delete the rules and stakes kept as “{name}”?").format(name=isolated(gone.name))
        ask(self, text, Answer(_("Delete"), delete, True))


def _summary(preset: Preset) -> str:
    stakes = terms.stakes_line(preset.stakes) if preset.stakes else _("For fun")
    return f"{stakes} · " + (terms.house_rules(preset.rules) or _("Classic"))
