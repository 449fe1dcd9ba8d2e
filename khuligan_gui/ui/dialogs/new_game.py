"""New game: who plays, and on what terms."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialogButtonBox,
    QFrame,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from khuligan_gui.core.evening import Tally
from khuligan_gui.core.game import Game, Setup
from khuligan_gui.core.players import MAX_PLAYERS, Bot, tidy
from khuligan_gui.core.rules import CLASSIC
from khuligan_gui.i18n import _
from khuligan_gui.ui.dialogs.dialog import Dialog, button
from khuligan_gui.ui.dialogs.forms import RulesForm, StakesForm, line, spin_box
from khuligan_gui.ui.dialogs.seats import Seats
from khuligan_gui.ui.parts.measures import em
from khuligan_gui.ui.parts.text import paragraph


class NewGame(Dialog):
    def __init__(
        self, parent: QWidget, last: Game, begin: Callable[[Setup, tuple[Tally, ...]], object]
    ) -> None:
        super().__init__(parent, _("New game"))
        setup = last.setup
        self.seats, self.remark = Seats(setup.players, last.evening), paragraph()
        self.add_person = button(_("Add a player"), lambda: self.seats.add(None))
        self.add_bot = button(_("Add a bot"), lambda: self.seats.add(Bot.REGULAR))
        counted, self.count = spin_box(range(1, MAX_PLAYERS + 1), len(setup.players), _("Players:"))
        self.real_dice = QCheckBox(_("Real dice: we throw our own and enter the faces"))
        self.for_stakes, self.stakes = QCheckBox(_("Play for chips")), StakesForm(setup.stakes)
        self.house_rules, self.rules = QCheckBox(_("House rules")), RulesForm(setup.rules)
        self.same_evening = QCheckBox(_("Carry on the evening’s table"))
        self.same_evening.setChecked(True)
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        self.start = self._buttons.addButton(_("Start"), QDialogButtonBox.ButtonRole.AcceptRole)
        self._lay_out(counted)
        self.start.setDefault(True)
        self.real_dice.setChecked(setup.real_dice)
        self.same_evening.setVisible(bool(last.evening))
        for box, form, is_open in (
            (self.for_stakes, self.stakes, setup.stakes is not None),
            (self.house_rules, self.rules, setup.rules != CLASSIC),
        ):
            box.setChecked(is_open)
            form.setVisible(is_open)
            box.toggled.connect(form.setVisible)
        # Or typing 12 would first cut the list to one player.
        self.count.setKeyboardTracking(False)
        self.count.valueChanged.connect(self.seats.set_count)
        self.seats.changed.connect(self._follow_seats)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self.accepted.connect(
            lambda: begin(self._setup, last.evening if self.same_evening.isChecked() else ())
        )
        self._follow_seats()
        self._fit_body()
        self.seats.rows[0].name.setFocus()
        self.seats.rows[0].name.selectAll()

    def _lay_out(self, counted: QWidget) -> None:
        self._body = QWidget()
        body, adding = QVBoxLayout(self._body), line(self.add_person, self.add_bot)
        adding.addWidget(counted)
        adding.addWidget(self.count)
        body.addWidget(self.seats)
        body.addLayout(adding)
        body.addWidget(self.remark)
        body.addSpacing(em(self, 0.5))
        options = (self.real_dice, self.for_stakes, self.stakes, self.house_rules, self.rules)
        for widget in (self.same_evening, *options):
            body.addWidget(widget)
        body.addStretch()
        # It scrolls only where the screen is too small for it.
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(self._body)
        layout = QVBoxLayout(self)
        layout.addWidget(scroll)
        layout.addWidget(self._buttons)
        self._body.installEventFilter(self)

    @property
    def _setup(self) -> Setup:
        self.count.interpretText()
        return Setup(
            self.seats.seated,
            self.rules.rules if self.house_rules.isChecked() else CLASSIC,
            self.stakes.stakes if self.for_stakes.isChecked() else None,
            self.real_dice.isChecked(),
        )

    def _follow_seats(self) -> None:
        players = self.seats.players
        self.count.setValue(len(players))
        for adding in (self.add_person, self.add_bot):
            adding.setEnabled(len(players) < MAX_PLAYERS)
        pairs = zip(players, self.seats.seated, strict=True)
        numbered = next((b.name for a, b in pairs if tidy(a.name) not in ("", b.name)), None)
        if numbered:
            remark = _("Two players share a name, so one will be “{name}”.").format(name=numbered)
        elif len(players) == MAX_PLAYERS:
            remark = _("The table is full: {limit} players is the limit.").format(limit=MAX_PLAYERS)
        else:
            remark = ""
        self.remark.setText(remark)
        self.remark.setVisible(bool(remark))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest:
            self._fit_body()
        return False

    def _fit_body(self) -> None:
        width = max(em(self, 40), self._body.minimumSizeHint().width() + em(self, 3))
        body = max(self._body.heightForWidth(width - em(self, 3)), self._body.sizeHint().height())
        self.fit(width, body + self._buttons.sizeHint().height() + em(self, 2.6))
