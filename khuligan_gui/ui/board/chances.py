"""The graph of the chances to win, during play and in the review."""

from collections.abc import Sequence

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.core.dice import ROUNDS
from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Chances
from khuligan_gui.ui.widgets.plot import Figure, Line, Plot
from khuligan_gui.wording import verdicts
from khuligan_gui.wording.numbers import decimal, percent, percents

# More lines than this cannot be told apart, so only the favourites are drawn.
_LINES = 6


def progress(game: Game, cursor: int) -> float:
    end = game.position
    to_come = sum(ROUNDS - end.sheets[seat].played for seat in end.at_table)
    return game.history.positions[cursor].frames_played / (end.frames_played + to_come)


def draw_chances(
    plot: Plot, game: Game, looks: Sequence[Likeness], points: Sequence[Chances]
) -> None:
    seats = game.position.seats
    marks = [((number - 0.5) / ROUNDS, str(number)) for number in range(1, ROUNDS + 1)]
    # A latecomer's line begins only once the solver has answered again.
    points = [point for point in points if len(point.by_seat) == seats]
    latest = points[-1].by_seat if points else ()
    totals = game.position.totals
    favourites = sorted(range(len(latest)), key=lambda s: (-latest[s], -totals[s]))[:_LINES]
    ends = [decimal(latest[0], 0)] if seats == 1 and latest else percents(latest)
    places = [progress(game, point.cursor) for point in points]
    lines = [
        Line(
            f"{ends[seat]} {game.name(seat)}",
            looks[seat].colour,
            [(x, point.by_seat[seat]) for x, point in zip(places, points, strict=True)],
        )
        for seat in favourites
    ]
    if seats == 1:
        figure = Figure(lines, marks, _("round"), lambda total: decimal(total, 0), (50, 80))
    else:
        figure = Figure(lines, marks, _("round"), percent, (0, min(1, 2 / seats)))
    plot.draw(verdicts.chance_title(game.position), figure)
