"""What lies on the tray in a turn, and what is written by the rack."""

from khuligan_gui.control.turn import Phase, Turn
from khuligan_gui.core.dice import DICE, Dice, Sector
from khuligan_gui.core.frame import Frame
from khuligan_gui.core.moves import Choice, Declare, Keep
from khuligan_gui.core.position import Position
from khuligan_gui.core.rules import Rules
from khuligan_gui.i18n import _
from khuligan_gui.scene.layout import Spread
from khuligan_gui.wording import terms
from khuligan_gui.wording.numbers import signed


def spread_of(turn: Turn) -> Spread:
    """The dice of a finished frame, or of an opening throw, stay until the next throw."""
    position, faces = turn.game.position, turn.entry.faces
    if turn.phase is Phase.ENTER:
        return staying(position)._replace(loose=faces, awaited=position.dice_to_throw)
    if position.frame.throws:
        return of_frame(position.frame)
    if position.last is None:
        return Spread(position.opening.last_dice)
    spread = of_frame(position.last.frame)
    if turn.phase is Phase.OVER:
        # They leave the felt to the standings, and stay in view.
        return spread._replace(loose=(), aside=spread.aside + spread.loose)
    return spread


def staying(position: Position) -> Spread:
    """What stays on the table while the other dice are in the cup."""
    frame = position.frame
    return of_frame(frame._replace(loose=(), aside=frame.staying))


def of_frame(frame: Frame) -> Spread:
    if frame.sector is not Sector.X:
        return Spread(frame.loose, frame.aside, (int(frame.sector or 0),) * (DICE * frame.banked))
    loose, aside = ((), frame.dice) if frame.is_hooligan else (frame.loose, frame.aside)
    return Spread(loose, tuple(sorted(aside)))


def caption_of(turn: Turn) -> tuple[str, str]:
    game, position = turn.game, turn.game.position
    frame, last, opening = position.frame, position.last, position.opening
    if frame.sector:
        return reckoning(frame, position.rules), terms.declared(frame.sector)
    if frame.throws or turn.phase in (Phase.SHAKING, Phase.ROLLING, Phase.ENTER):
        return "", ""
    if last:
        return signed(last.points), game.name(last.seat)
    if opening.last_seat is not None:
        return _("Sum {sum}").format(sum=sum(opening.last_dice)), game.name(opening.last_seat)
    return "", ""


def reckoning(frame: Frame, rules: Rules, hits: int | None = None) -> str:
    """With `hits`, as far as they have been counted."""
    if frame.sector is not Sector.X:
        face, hits = int(frame.sector or 0), frame.hits if hits is None else hits
        return f"{face} × {hits} = {face * hits}"
    if frame.is_hooligan or frame.over:
        return signed(frame.points(rules))
    return _("{near} of {dice}").format(near=len(frame.nearest_straight(rules)), dice=DICE)


def hinted_dice(position: Position, choice: Choice | None) -> Dice:
    """The dice that a choice would keep."""
    if not isinstance(choice, Declare):
        return choice.dice if isinstance(choice, Keep) else ()
    frame = position.frame.declare(choice.sector, position.rules)
    every = position.frame.dice
    return every if frame.is_hooligan else tuple(face for face in every if face == choice.sector)
