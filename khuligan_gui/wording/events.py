"""What has just happened, for the log and for a screen reader."""

from khuligan_gui.core.dice import spelled
from khuligan_gui.core.game import Game
from khuligan_gui.core.history import History, Step
from khuligan_gui.core.moves import Correct, Declare, Join, Keep, Leave, Throw
from khuligan_gui.core.opening import Opening
from khuligan_gui.core.position import Scored
from khuligan_gui.i18n import _
from khuligan_gui.wording import terms
from khuligan_gui.wording.names import named
from khuligan_gui.wording.numbers import signed


def frame_line(game: Game, scored: Scored) -> str:
    name, sector = named(game, scored.seat), scored.sector.label
    if not scored.frame.throws:
        text = _("{name}: {points} in sector {sector}")
        return text.format(name=name, points=scored.points, sector=sector)
    held = terms.held(scored.frame)
    if scored.points:
        return f"{name}: {held}, {signed(scored.points)}"
    return _("{name}: {held}, 0 in sector {sector}").format(name=name, held=held, sector=sector)


def opening_line(game: Game, opening: Opening) -> str:
    """The latest throw of the opening round."""
    name = named(game, opening.last_seat or 0)
    return _("{name}: opening sum {sum}").format(name=name, sum=sum(opening.last_dice))


def log_line(game: Game, step: Step) -> str:
    """Empty for a move inside a frame, which has no line of its own."""
    match step.move:
        case Join(seat):
            return _("{name} joins the table").format(name=named(game, seat))
        case Leave(seat):
            return _("{name} leaves the table").format(name=named(game, seat))
        case Correct():
            return _correction_line(game, step, step.move)
    if step.before.in_opening:
        return opening_line(game, step.after.opening)
    return frame_line(game, step.scored) if step.scored else ""


def throws_of_frame(history: History, last: int) -> str:
    """The dice of the frame that move number `last` ended, throw by throw."""
    scored = history.step(last).scored
    thrown: list[str] = []
    for number in range(last, -1, -1):
        if not scored or len(thrown) == scored.frame.throws:
            break
        if isinstance(move := history.line[number], Throw):
            thrown.append(spelled(tuple(sorted(move.dice))))
    return "  ·  ".join(reversed(thrown))


def _correction_line(game: Game, step: Step, move: Correct) -> str:
    if move.old is move.sector:
        text = _("{name}: sector {sector} corrected from {was} to {points}")
    else:
        text = _("{name}: {was} in sector {old} corrected to {points} in sector {sector}")
    return text.format(
        name=named(game, move.seat),
        was=step.before.sheets[move.seat].score(move.old),
        old=move.old.label,
        sector=move.sector.label,
        points=move.points,
    )


def spoken(game: Game, step: Step) -> str:
    """A move and its result, whole, for a player who cannot see the table."""
    said = [_action(game, step), (line := log_line(game, step)) and f"{line}."]
    if scored := step.scored:
        said.append(_("Total: {total}.").format(total=step.after.sheets[scored.seat].total))
    return " ".join(filter(None, said))


def _action(game: Game, step: Step) -> str:
    name = named(game, step.before.seat)
    match step.move:
        case Throw(dice):
            return _("{name} throws {dice}.").format(name=name, dice=spelled(tuple(sorted(dice))))
        case Declare(sector):
            return _("{name} declares {sector}.").format(name=name, sector=sector.label)
        case Keep(dice) if dice:
            return _("{name} keeps {dice}.").format(name=name, dice=spelled(dice))
        case Keep():
            return _("{name} keeps no dice.").format(name=name)
    return ""
