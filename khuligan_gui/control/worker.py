"""The solver's own process, which keeps numpy and long sums out of the window's.

It answers on its standard streams, and ends when the window closes them. No Qt.
"""

import pickle
import struct
import traceback
from enum import Enum, auto
from typing import Any, NamedTuple

from khuligan_gui.core.history import History, replay
from khuligan_gui.core.position import Position

# Each message begins with this, so that a stray print at start-up is not taken for one.
MARK = b"\0khuligan\0"
HEAD = struct.Struct(f"<{len(MARK)}sI")


class Topic(Enum):
    PREPARE = auto()
    ADVICE = auto()
    GRAPH = auto()
    ACCOUNTS = auto()
    # A Review, and the Fortunes that let its figures follow the game.
    REVIEW = auto()
    GRADES = auto()
    # For an Order: a Question, and the Advice on it.
    PUZZLE = auto()
    # The Sheet that perfect play fills from the start of a deal.
    PERFECT = auto()


class Record(NamedTuple):
    """A history without its positions, which are far slower to send than to replay."""

    start: Position
    moves: list[str]

    @staticmethod
    def of(history: History) -> "Record":
        return Record(history.positions[0], [move.text for move in history.moves])


class Failure(NamedTuple):
    details: str


def packed(message: object) -> bytes:
    # Both ends are this program, so nothing from outside is ever unpickled.
    data = pickle.dumps(message)
    return HEAD.pack(MARK, len(data)) + data


def serve() -> int:
    replayer = _Replayer()
    try:
        # By number, since a windowed Windows program may have no sys.stdin.
        with open(0, "rb") as questions, open(1, "wb") as answers:
            while len(head := questions.read(HEAD.size)) == HEAD.size:
                topic, subject = pickle.loads(questions.read(HEAD.unpack(head)[1]))
                try:
                    answer = _answer(topic, replayer.expanded(subject))
                except Exception:
                    answer = Failure(traceback.format_exc())
                answers.write(packed(answer))
                answers.flush()
    except (OSError, EOFError, KeyboardInterrupt, pickle.UnpicklingError):
        return 1
    return 0


def _answer(topic: Topic, subject: Any) -> object:
    from khuligan_gui.solver import advice, puzzles, review, simulation

    match topic:
        case Topic.PREPARE:
            advice.prepare(subject.rules, subject.seats)
            return None
        case Topic.ADVICE:
            return advice.advise(subject)
        case Topic.GRAPH:
            return review.graph(subject)
        case Topic.ACCOUNTS:
            return review.accounts(subject)
        case Topic.REVIEW:
            return review.review(subject), review.fortunes(subject)
        case Topic.GRADES:
            return review.grades(subject)
        case Topic.PUZZLE:
            return puzzles.draw(subject)
        case Topic.PERFECT:
            return simulation.perfect_sheet(subject)


class _Replayer:
    """The live graph asks after every frame, so only the new moves are replayed."""

    def __init__(self) -> None:
        self._record: Record | None = None
        self._history: History | None = None

    def expanded(self, subject: object) -> object:
        if not isinstance(subject, Record):
            return subject
        old, history = self._record, self._history
        goes_on = old and old == (subject.start, subject.moves[: len(old.moves)])
        if not (old and history and goes_on):
            old, history = Record(subject.start, []), History.starting_at(subject.start)
        more, _bad = replay(history.position, subject.moves[len(old.moves) :])
        line = history.line + more.line
        self._record = subject
        self._history = History(line, history.positions + more.positions[1:], len(line))
        return self._history
