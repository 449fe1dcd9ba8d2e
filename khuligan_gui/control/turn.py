"""The Turn: how play stands just now, and what can be done. Every view shows this one value."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from khuligan_gui.control.intents import Cell, Early, Intent, Verb
from khuligan_gui.core.dice import Dice, Sector, without
from khuligan_gui.core.game import Game
from khuligan_gui.core.modes import DiceFrom
from khuligan_gui.core.moves import Choice, Declare, Keep

SPACE, ENTER, BACKSPACE, ESCAPE = "space", "enter", "backspace", "escape"


class Phase(Enum):
    THROW = auto()
    DECLARE = auto()
    KEEP = auto()
    SHAKING = auto()
    ROLLING = auto()
    COUNTING = auto()
    # The faces of real dice are awaited.
    ENTER = auto()
    # On the scorepad a cell is awaited, and then its points.
    PICK = auto()
    WRITE = auto()
    # The tutor has spoken up.
    DOUBT = auto()
    BOT = auto()
    OVER = auto()
    # A position that is only looked at, as in a review.
    WATCH = auto()


class Entry(NamedTuple):
    """What a person has begun, and not yet made a move of."""

    is_shaking: bool = False
    # With real dice: they have chosen to throw, where there was a choice.
    is_throwing: bool = False
    faces: Dice = ()
    cell: Cell | None = None
    digits: str = ""
    # Why the last thing tried was not allowed.
    refusal: str = ""


class Offer(NamedTuple):
    """One button. With no intent it is shown, but cannot be pressed."""

    intent: Intent | None
    title: str
    note: str = ""
    spoken: str = ""
    is_urged: bool = False
    is_hinted: bool = False
    # The die that is drawn on it, if one is.
    face: int = 0


class Turn(NamedTuple):
    phase: Phase
    game: Game
    # What to do now, in a player's words; and the keys for it, for one who cannot see the buttons.
    prompt: str = ""
    keys_told: str = ""
    main: Offer | None = None
    second: Offer | None = None
    tiles: tuple[Offer, ...] = ()
    # By digit, "X", SPACE, ENTER, BACKSPACE or ESCAPE.
    keys: Mapping[str, Intent] = {}
    entry: Entry = Entry()
    hinted: Choice | None = None

    @property
    def is_staged(self) -> bool:
        return self.phase in (Phase.ROLLING, Phase.COUNTING)

    @property
    def is_choosing(self) -> bool:
        return self.phase in (Phase.DECLARE, Phase.KEEP, Phase.DOUBT)

    def for_die(self, face: int, is_aside: bool) -> Intent | None:
        frame = self.game.position.frame
        if not self.is_choosing:
            return Verb.SKIP if self.is_staged else None
        if frame.can_declare:
            return Declare(Sector(face))
        return toggled(frame.aside, face, is_aside)

    def for_cell(self, seat: int, sector: Sector) -> Intent | None:
        game, position, cell = self.game, self.game.position, self.entry.cell
        if self.phase in (Phase.WATCH, Phase.SHAKING):
            return None
        if position.sheets[seat].score(sector) is not None:
            is_corrected = game.setup.mode.is_corrected and not game.setup.players[seat].bot
            return Cell(seat, sector, sector) if is_corrected else None
        if cell and cell.old and cell.seat == seat:
            return cell._replace(sector=sector)
        # Were a click lost on the scorepad, the points typed next would be taken for a sector.
        is_scorepad = game.setup.mode.dice is DiceFrom.SCOREPAD and not position.finished
        if is_scorepad and not game.bots_only and (self.is_staged or game.bot_to_move):
            return None if cell else Early(Cell(seat, sector))
        if seat != position.to_move:
            return Cell(seat, sector) if is_scorepad and not game.bots_only else None
        if self.phase in (Phase.PICK, Phase.WRITE):
            return Cell(seat, sector) if position.is_between_frames else None
        return Declare(sector) if self.is_choosing and position.declarable else None


def toggled(kept: Dice, face: int, is_kept: bool) -> Keep:
    return Keep(tuple(sorted(without(kept, (face,)) if is_kept else (*kept, face))))
