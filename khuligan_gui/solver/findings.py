"""What the solver finds, as plain values. Importing them does not load numpy."""

from typing import NamedTuple

from khuligan_gui.core.moves import Choice


class Option(NamedTuple):
    """One legal choice and what it is worth."""

    choice: Choice
    # The expected final total, under best play for points.
    points: float
    # The chance to win, a tie counting as an equal share; None for a lone player.
    win: float | None
    # What this frame is expected to score after the choice, under best play for points.
    frame_points: float
    # What the declared sector would add to the game if it were left open instead; else None.
    later_points: float | None
    # The chance of a straight in this frame, for X and its keeps; else None.
    straight: float | None
    # Costly enough for the tutor to speak up and for the review to mark it.
    is_mistake: bool
    # The standard deviation of the final total, under best play for points: the risk.
    spread: float = 0.0


class Advice(NamedTuple):
    # False where the chances are estimates: for three players or more, or two out of turn.
    exact: bool
    # Best first: by `win` where there is one, then by `points`.
    options: tuple[Option, ...]


class Decision(NamedTuple):
    """A choice that was made among two or more."""

    # The history's cursor at the position where it was made.
    cursor: int
    seat: int
    played: Option
    # The option that the hint puts first.
    best: Option


class Account(NamedTuple):
    """One player's points: on a full sheet, total = head start + expected + luck - lost."""

    total: int
    luck: float
    lost: float
    mistakes: int


class Fortune(NamedTuple):
    """One player's luck and losses so far, from this cursor until their next Fortune."""

    cursor: int
    seat: int
    luck: float
    lost: float


class Chances(NamedTuple):
    """Each seat's chance to win at a cursor; for a lone player, the expected final total."""

    cursor: int
    by_seat: tuple[float, ...]


class Swing(NamedTuple):
    """A frame that moved its player's line on the graph."""

    # The cursor just after the frame.
    cursor: int
    seat: int
    before: float
    after: float


class Review(NamedTuple):
    exact: bool
    expected: float
    accounts: tuple[Account, ...]
    decisions: tuple[Decision, ...]
    graph: tuple[Chances, ...]
    # The largest swings, largest first.
    turning_points: tuple[Swing, ...]


class BotResult(NamedTuple):
    mean: float
    share: float
