"""The parts of New game that most people never open: the stakes and the house rules."""

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from khuligan_gui.core.rules import CLASSIC, HOOLIGAN_POINTS, Rules
from khuligan_gui.core.stakes import AMOUNTS, Payout, Stakes
from khuligan_gui.i18n import _
from khuligan_gui.ui.dialogs.dialog import button, named
from khuligan_gui.ui.parts.measures import CENTRE, em
from khuligan_gui.ui.parts.text import paragraph
from khuligan_gui.wording import terms

_FIRST_STAKES = Stakes(Payout.POT, 10)


def spin_box(allowed: range, value: int, title: str) -> tuple[QLabel, QSpinBox]:
    label, box = QLabel(title), QSpinBox(minimum=allowed[0], maximum=allowed[-1], value=value)
    label.setBuddy(box)
    box.setAlignment(CENTRE)
    box.setAccessibleName(title.rstrip(":"))
    return label, box


def line(*widgets: QWidget) -> QHBoxLayout:
    layout = QHBoxLayout()
    layout.setSpacing(8)
    for widget in widgets:
        layout.addWidget(widget)
    layout.addStretch()
    return layout


def _indented(parent: QWidget) -> QVBoxLayout:
    layout = QVBoxLayout(parent)
    layout.setContentsMargins(em(parent, 2), 0, 0, 0)
    layout.setSizeConstraint(QLayout.SizeConstraint.SetMinimumSize)
    return layout


class StakesForm(QWidget):
    def __init__(self, stakes: Stakes | None) -> None:
        super().__init__()
        stakes = stakes or _FIRST_STAKES
        self.kind = named(QComboBox(), _("Payout"))
        self.kind.addItems([terms.payout_name(kind) for kind in Payout])
        self.kind.setCurrentIndex(list(Payout).index(stakes.kind))
        label, self.amount = spin_box(AMOUNTS, stakes.amount, _("Chips:"))
        self._meaning = paragraph()
        layout = _indented(self)
        layout.addLayout(line(self.kind, label, self.amount))
        layout.addWidget(self._meaning)
        self.kind.currentIndexChanged.connect(self._explain)
        self.amount.valueChanged.connect(self._explain)
        self._explain()

    @property
    def stakes(self) -> Stakes:
        return Stakes(list(Payout)[self.kind.currentIndex()], self.amount.value())

    def _explain(self) -> None:
        strictness = _("There are no hints and no take-backs.")
        self._meaning.setText(f"{terms.stakes_terms(self.stakes)} {strictness}")


class RulesForm(QWidget):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.opening = QCheckBox(_("An opening round decides who starts"))
        self.late_declaration = QCheckBox(_("A sector may be declared after the second throw"))
        self.bonus_throws = QCheckBox(_("Five hits earn five fresh dice"))
        self.hooligan_keep = QCheckBox(_("Dice may be kept in sector X"))
        title = _("Points for a Hooligan:")
        label, self.hooligan_points = spin_box(HOOLIGAN_POINTS, rules.hooligan_points, title)
        self.classic = button(_("Back to Classic"), lambda: self._show(CLASSIC))
        layout = _indented(self)
        layout.setSpacing(2)
        for box in (self.opening, self.late_declaration, self.bonus_throws, self.hooligan_keep):
            layout.addWidget(box)
        layout.addLayout(line(label, self.hooligan_points, self.classic))
        self._show(rules)

    @property
    def rules(self) -> Rules:
        return Rules(
            "throw" if self.opening.isChecked() else "seated",
            self.late_declaration.isChecked(),
            self.bonus_throws.isChecked(),
            self.hooligan_keep.isChecked(),
            self.hooligan_points.value(),
        )

    def _show(self, rules: Rules) -> None:
        self.opening.setChecked(rules.opening == "throw")
        self.late_declaration.setChecked(rules.late_declaration)
        self.bonus_throws.setChecked(rules.bonus_throws)
        self.hooligan_keep.setChecked(rules.hooligan_keep)
        self.hooligan_points.setValue(rules.hooligan_points)
