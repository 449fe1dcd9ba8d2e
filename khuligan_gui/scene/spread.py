"""What lies on the table in a position."""

from typing import NamedTuple

from khuligan_gui.core.dice import DICE, Dice, Sector
from khuligan_gui.core.frame import Frame
from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _
from khuligan_gui.wording import events


class Spread(NamedTuple):
    loose: Dice = ()
    aside: Dice = ()
    banked: Dice = ()
    # Whose dice they are, and the words over the tray.
    seat: int = 0
    caption: str = ""
    # How many real dice are being entered; `loose` holds those entered so far.
    awaited: int = 0
    # Written on the felt before the first throw.
    title: str = ""
    invitation: str = ""
    # The game is over: all the dice go to the tray, and leave the field to the standings.
    is_final: bool = False


def spread_of(game: Game) -> Spread:
    """The dice of a finished frame, or of an opening throw, stay until the next throw."""
    position = game.position
    opening, last = position.opening, position.last
    if position.frame.throws:
        return _of_frame(position.frame, position.seat)
    if last:
        return _of_frame(last.frame, last.seat)._replace(
            caption=events.frame_line(game, last), is_final=position.finished
        )
    if opening.last_seat is not None:
        caption = events.opening_line(game, opening)
        return Spread(opening.last_dice, seat=opening.last_seat, caption=caption)
    played = max((tally.games for tally in game.earlier), default=0)
    title = _("Game {number}").format(number=played + 1) if played else _("Khuligan")
    invitation = "" if game.bot_to_move else _("Click the cup, or press Space")
    return _of_frame(Frame(), position.seat)._replace(title=title, invitation=invitation)


def before_throw(game: Game) -> Spread:
    """What stays on the table while the others are in the cup."""
    frame = game.position.frame
    return _of_frame(frame._replace(loose=(), aside=frame.staying), game.position.seat)


def _of_frame(frame: Frame, seat: int) -> Spread:
    if frame.sector is not Sector.X:
        banked = (int(frame.sector or 0),) * (DICE * frame.banked)
        return Spread(frame.loose, frame.aside, banked, seat, _("Set aside"))
    loose, aside = ((), frame.dice) if frame.is_hooligan else (frame.loose, frame.aside)
    return Spread(loose, tuple(sorted(aside)), (), seat, _("Kept for the straight"))
