"""The questions of each lesson. Their answers are the solver's."""

from khuligan_gui.core.question import Question, Subject
from khuligan_gui.core.sheet import Sheet

# An open sector.
_O = None


def _column(*scores: int | None) -> Sheet:
    return Sheet(scores, sum(filter(None, scores)))


_BLANK = (Sheet(),)
_RIVAL = _column(_O, 4, 6, 12, 20, 18, 0)

LESSONS = {
    Subject.SECTORS: (
        Question(_BLANK, (6, 1, 6, 2, 1)),
        Question(_BLANK, (4, 1, 6, 4, 1)),
        Question(_BLANK, (2, 6, 2, 6, 2)),
        Question((_column(_O, 4, 9, 12, _O, _O, 20),), (3, 6, 2, 5, 3), throws=2),
    ),
    Subject.THROWING: (
        Question(_BLANK, (4, 1, 6, 2, 5)),
        Question(_BLANK, (3, 1, 6, 3, 2)),
        Question((_column(2, 6, 6, _O, _O, _O, 20),), (1, 3, 1, 2, 1)),
        Question((_column(2, 6, 6, 12, 15, _O, 20),), (4, 2, 6, 4, 3)),
    ),
    Subject.KEEPING: tuple(
        Question(_BLANK, dice, is_in_x=True)
        for dice in ((5, 2, 4, 5, 3), (4, 2, 4, 3, 4), (3, 1, 3, 2, 3), (6, 1, 6, 1, 6))
    ),
    Subject.SCORE: (
        Question((_RIVAL, _column(2, 4, 6, 16, _O, 12, _O)), (5, 2, 4, 5, 3)),
        Question((_RIVAL, _column(2, 6, 12, 16, _O, 18, _O)), (5, 2, 4, 5, 3)),
        Question(
            (_column(1, 6, 6, _O, 10, 18, _O), _column(2, 6, 12, _O, 15, 18, _O)),
            (6, 2, 6, 1, 6),
            throws=2,
        ),
    ),
}
