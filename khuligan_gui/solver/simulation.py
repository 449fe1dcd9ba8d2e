"""Bots against each other, through the rules core."""

from collections.abc import Callable, Iterator, Sequence

from khuligan_gui.core.cup import Cup
from khuligan_gui.core.moves import Declare, Keep, Move, Throw
from khuligan_gui.core.players import Bot
from khuligan_gui.core.position import Position
from khuligan_gui.core.sheet import Sheet
from khuligan_gui.core.standings import winners
from khuligan_gui.solver.bots import choose
from khuligan_gui.solver.findings import BotResult


def simulate(
    bots: Sequence[Bot], games: int, cup: Cup, progress: Callable[[], object] | None = None
) -> list[BotResult]:
    """By seat, under the Classic rules. `progress` is called after each game."""
    points, wins = [0] * len(bots), [0.0] * len(bots)
    for _game in range(games):
        end = Position.start(len(bots))
        for _move, position in play_out(end, bots, cup):
            end = position
        for seat, total in enumerate(end.totals):
            points[seat] += total
        won = winners(end)
        for seat in won:
            wins[seat] += 1 / len(won)
        if progress:
            progress()
    return [BotResult(points[seat] / games, wins[seat] / games) for seat in range(len(bots))]


def perfect_sheet(start: Position) -> Sheet:
    """Of a deal, by best play for points. The solver takes its dice for random ones."""
    *_earlier, (_move, end) = play_out(start, [Bot.MASTER], Cup())
    return end.sheets[0]


def play_out(position: Position, bots: Sequence[Bot], cup: Cup) -> Iterator[tuple[Move, Position]]:
    """Each move to the end of the game, with the position after it."""
    while not position.finished:
        chooses = position.choices and not position.frame.keep_stated
        choice = choose(bots[position.seat], position) if chooses else None
        move: Move
        if isinstance(choice, Declare | Keep):
            move = choice
        else:
            move = (
                Throw(position.dealt_dice) if position.deal else cup.throw(position.dice_to_throw)
            )
        position = position.play(move)
        yield move, position
