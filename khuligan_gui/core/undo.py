"""How far Undo and Redo go, and what going back costs."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from khuligan_gui.core.game import Game, new_id
from khuligan_gui.core.history import Step
from khuligan_gui.core.moves import Keep, Score, TableMove, Throw


class Undo(NamedTuple):
    cursor: int
    # It goes back past a throw of the program's dice.
    is_take_back: bool


def undo(game: Game) -> Undo | None:
    """The way back to the last human choice, unless there is none or the chips forbid it."""
    history, mode = game.history, game.setup.mode
    own = (n for n in reversed(range(history.cursor)) if _is_stop(game, n))
    cursor = next(own, None)
    if cursor is None or game.settled or (mode.counted and game.position.finished):
        return None
    bots_have_moved = any(_is_by_bot(game, n) for n in range(cursor, history.cursor))
    if bots_have_moved and not mode.is_corrected and not game.bots_only:
        choices = (n for n in (cursor, *own) if _was_a_choice(history.step(n)))
        cursor = next(choices, cursor)
    from_cup = _from_cup(game, map(history.step, range(cursor, history.cursor)))
    corrects_real_dice = not all(from_cup)
    corrects_a_score = isinstance(history.line[cursor], Score) and mode.is_corrected
    if not mode.take_backs and from_cup and not (corrects_real_dice or corrects_a_score):
        return None
    return Undo(cursor, any(from_cup))


def redo(game: Game) -> int | None:
    """The cursor after the next human move and the bots' answers to it."""
    cursor, end = game.history.cursor, len(game.history.line)
    if cursor == end:
        return None
    if _changes_nothing(game, cursor):
        cursor += 1
    later = range(cursor + 1, end)
    return next((n for n in later if _is_stop(game, n) or _changes_nothing(game, n)), end)


def reopened(saved: Game, played: Iterable[Game]) -> Game:
    """A saved game put on the table, given the games that have been played since."""
    if not saved.history.line:
        # Only names and rules: each use of it is a game of its own.
        return saved._replace(id=new_id())
    for later in (game for game in played if game.id == saved.id):
        # Opening an earlier save goes back just as Undo does, and is counted alike.
        dropped = (
            step
            for step, move in zip_longest(later.history.steps(), saved.history.moves)
            if step and step.move != move
        )
        is_take_back = any(_from_cup(later, dropped))
        saved = saved._replace(
            hints=max(saved.hints, later.hints),
            take_backs=max(saved.take_backs, later.take_backs + is_take_back),
        )
    return saved


def _from_cup(game: Game, steps: Iterable[Step]) -> list[bool]:
    """For each throw among the steps: whether it was of the program's dice, not of real ones."""
    return [
        game.bot_at(before) is not None or not game.setup.mode.is_corrected
        for before, move, _after in steps
        if isinstance(move, Throw)
    ]


def _is_stop(game: Game, cursor: int) -> bool:
    by_bot = _is_by_bot(game, cursor) and not game.bots_only
    return not by_bot and not _changes_nothing(game, cursor)


def _is_by_bot(game: Game, cursor: int) -> bool:
    """The host seats, unseats and corrects, whoever's turn it is."""
    history = game.history
    is_hosts = isinstance(history.line[cursor], TableMove)
    return not is_hosts and game.bot_at(history.positions[cursor]) is not None


def _was_a_choice(step: Step) -> bool:
    return isinstance(step.move, TableMove) or len(step.before.choices) > 1


def _changes_nothing(game: Game, cursor: int) -> bool:
    """A person's keep that restates the dice already lying apart: undoing it would show nothing."""
    before, move, _after = game.history.step(cursor)
    return isinstance(move, Keep) and move.dice == before.frame.aside and not game.bot_at(before)
