"""The moments of a game that give one of the yard's opponents something to say."""

from collections.abc import Iterator
from enum import Enum, auto

from khuligan_gui.core.dice import DICE, Sector
from khuligan_gui.core.game import Game
from khuligan_gui.core.history import Step
from khuligan_gui.core.moves import Declare, Throw
from khuligan_gui.core.standings import winners
from khuligan_gui.core.yard import character_of

_MANY_HITS = 4


class Pretext(Enum):
    GREETING = auto()
    # They have just played true to their habit.
    HABIT = auto()
    FINE_FRAME = auto()
    EMPTY_FRAME = auto()
    # A person has played a fine frame.
    ENVY = auto()
    WON = auto()
    LOST = auto()


def pretexts(game: Game, step: Step) -> Iterator[tuple[int, str, Pretext]]:
    """Each with the seat and the character that it is for."""
    for seat in step.after.at_table:
        character = character_of(game.setup.players[seat])
        if character and (pretext := _pretext(game, step, seat, character)):
            yield seat, character, pretext


def _pretext(game: Game, step: Step, seat: int, character: str) -> Pretext | None:
    before, _move, after = step
    if before.finished:
        return None
    if after.finished:
        won = winners(after)
        return Pretext.LOST if seat not in won else Pretext.WON if len(won) == 1 else None
    if before.in_opening:
        return None if after.in_opening else Pretext.GREETING
    if scored := step.scored:
        is_fine = scored.frame.is_hooligan or scored.frame.hits >= _MANY_HITS
        if scored.seat != seat:
            return Pretext.ENVY if is_fine and not game.setup.players[scored.seat].bot else None
        return Pretext.FINE_FRAME if is_fine else None if scored.points else Pretext.EMPTY_FRAME
    return Pretext.HABIT if before.seat == seat and _shows_habit(character, step) else None


def _shows_habit(character: str, step: Step) -> bool:
    position, move, _after = step
    dice, open_sectors = position.frame.dice, position.declarable
    if len(open_sectors) < 2:
        return False
    if not isinstance(move, Declare):
        return isinstance(move, Throw) and character in ("janitor", "professor")
    hits, run = dice.count(move.sector), position.frame.nearest_straight(position.rules)
    is_number = move.sector is not Sector.X
    return {
        "kid": is_number and not hits,
        "sailor": move.sector is Sector.SIX and hits == 1,
        "granny": move.sector <= Sector.TWO and Sector.SIX in dice and Sector.SIX in open_sectors,
        "poet": not is_number,
        "bookkeeper": is_number and Sector.X in open_sectors and len(run) == DICE - 1,
        "driver": is_number and hits <= 1 and position.can_throw,
    }.get(character, False)
