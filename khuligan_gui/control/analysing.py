"""A study that is being changed, and the solver's advice on it."""

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.solving import Solving
from khuligan_gui.control.study import Study
from khuligan_gui.control.worker import Topic
from khuligan_gui.solver.findings import Advice


class Analysing(QObject):
    """`advice` is always that of the present study: None until the solver has answered."""

    changed = Signal()
    advised = Signal()

    def __init__(self, study: Study, solving: Solving) -> None:
        super().__init__()
        self.study, self._solving = study, solving
        self.advice: Advice | None = None
        self.has_failed = False

    def change(self, study: Study) -> None:
        self.study, self.advice, self.has_failed = study, None, False
        self.changed.emit()
        if study.has_choice:
            self._solving.ask(self, Topic.ADVICE, study.position, self._hear)
        else:
            # So that the first answer is as quick as the later ones.
            self._solving.ask(self, Topic.PREPARE, study.position, lambda _nothing: None)

    def stop(self) -> None:
        self._solving.withdraw(self)

    def _hear(self, advice: Advice | None) -> None:
        self.advice, self.has_failed = advice, advice is None
        self.advised.emit()
