"""What has just happened, for the log and for a screen reader."""

from khuligan_gui.core.dice import spelled
from khuligan_gui.core.game import Game
from khuligan_gui.core.history import Step
from khuligan_gui.core.moves import Declare, Throw
from khuligan_gui.core.opening import Opening
from khuligan_gui.core.position import Scored
from khuligan_gui.i18n import _
from khuligan_gui.wording import terms
from khuligan_gui.wording.numbers import signed


def frame_line(game: Game, scored: Scored) -> str:
    name, held = game.name(scored.seat), terms.held(scored.frame)
    if scored.points:
        return f"{name}: {held}, {signed(scored.points)}"
    text = _("{name}: {held}, 0 in sector {sector}")
    return text.format(name=name, held=held, sector=scored.sector.label)


def opening_line(game: Game, opening: Opening) -> str:
    """The latest throw of the opening round."""
    name = game.name(opening.last_seat or 0)
    return _("{name}: opening sum {sum}").format(name=name, sum=sum(opening.last_dice))


def log_line(game: Game, step: Step) -> str:
    return frame_line(game, step.scored) if step.scored else opening_line(game, step.after.opening)


def spoken(game: Game, step: Step) -> str:
    """A move and its result, whole, for a player who cannot see the table."""
    move, name = step.move, game.name(step.before.seat)
    if isinstance(move, Throw):
        said = [
            _("{name} throws {dice}.").format(name=name, dice=spelled(tuple(sorted(move.dice))))
        ]
    elif isinstance(move, Declare):
        said = [_("{name} declares {sector}.").format(name=name, sector=move.sector.label)]
    elif move.dice:
        said = [_("{name} keeps {dice}.").format(name=name, dice=spelled(move.dice))]
    else:
        said = [_("{name} keeps no dice.").format(name=name)]
    if step.before.in_opening:
        said.append(f"{opening_line(game, step.after.opening)}.")
    elif scored := step.scored:
        total = _("Total: {total}.").format(total=step.after.sheets[scored.seat].total)
        said += [f"{frame_line(game, scored)}.", total]
    return " ".join(said)
