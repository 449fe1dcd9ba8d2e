"""Works out the Turn from the game, the coach and what is half entered. It is all pure."""

from typing import NamedTuple

from khuligan_gui.control.intents import Cell, Digits, Face, Intent, Verb
from khuligan_gui.control.turn import (
    BACKSPACE,
    ENTER,
    ESCAPE,
    SPACE,
    Entry,
    Offer,
    Phase,
    Turn,
    toggled,
)
from khuligan_gui.core.dice import FACES, SECTORS, Sector
from khuligan_gui.core.game import Game
from khuligan_gui.core.history import Step
from khuligan_gui.core.modes import DiceFrom
from khuligan_gui.core.moves import Choice, Declare, Score, ThrowAll
from khuligan_gui.core.position import Position
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Advice, Option
from khuligan_gui.wording import events, terms, turn

_SECTOR_KEYS = {str(int(sector)): sector for sector in SECTORS} | {"X": Sector.X}


class Doubt(NamedTuple):
    """A costly choice that the tutor is holding back."""

    played: Option
    best: Option


class Coaching(NamedTuple):
    hint: Advice | None = None
    doubt: Doubt | None = None
    is_thinking: bool = False


def staged_turn(game: Game, step: Step, is_counting: bool) -> Turn:
    names = (*"0123456789X", SPACE, ENTER, BACKSPACE, ESCAPE)
    keys: dict[str, Intent] = dict.fromkeys(names, Verb.SKIP)
    if isinstance(step.move, Score) and not (step.after.finished or game.bot_at(step.after)):
        # A host types on. With its sector's key lost, the points would be taken for a sector.
        keys |= {key: Cell(step.after.seat, sector) for key, sector in _SECTOR_KEYS.items()}
    skip = Offer(Verb.SKIP, _("Skip"), _("Space"))
    if is_counting and step.scored:
        return Turn(Phase.COUNTING, game, events.frame_line(game, step.scored), "", skip, keys=keys)
    # What the throw must bring stays in view while the dice roll.
    prompt = turn.bot_line(game) if game.bot_to_move else turn.need(game.position)
    return Turn(Phase.ROLLING, game, prompt, "", skip, keys=keys)


def turn_of(game: Game, entry: Entry, coaching: Coaching, are_bots_paused: bool = False) -> Turn:
    position, dice_from = game.position, game.setup.mode.dice
    if entry.cell:
        found = _write(game, entry, entry.cell)
    elif position.finished:
        is_alone = position.seats == 1
        title = _("Play again") if is_alone else _("Rematch")
        rematch = Offer(Verb.GO_ON, title, _("Enter"), is_urged=True)
        told = _("Enter starts a rematch.")
        found = Turn(
            Phase.OVER,
            game,
            _("Play a rematch, or click the player who is to start it.")
            if position.at_table[1:] and not game.setup.kind
            else _("Play again, or see the review.")
            if is_alone
            else _("Play a rematch, or see the review."),
            told,
            rematch,
            keys={ENTER: Verb.GO_ON},
        )
    elif game.bot_to_move:
        found = _bot(game, are_bots_paused)
    elif entry.is_shaking:
        let_go = Offer(Verb.RELEASE, _("Let go to throw"), is_urged=True)
        found = Turn(Phase.SHAKING, game, turn.situation(game), "", let_go)
    elif dice_from is DiceFrom.SCOREPAD and position.is_between_frames:
        found = _pick(game)
    elif game.setup.mode.is_corrected and (entry.is_throwing or not position.choices):
        found = _enter(game, entry)
    else:
        found = _coached(_choose(game, coaching), coaching)
    if entry.refusal:
        found = found._replace(prompt=_("Not this time: {reason}.").format(reason=entry.refusal))
    return found._replace(entry=entry)


def sector_tiles(position: Position, hinted: Choice | None = None) -> tuple[Offer, ...]:
    """What each sector would hold if it were declared now."""
    return tuple(_sector_tile(position, sector, hinted) for sector in SECTORS)


def _sector_tile(position: Position, sector: Sector, hinted: Choice | None) -> Offer:
    name, rules, face = terms.sector_name(sector), position.rules, sector % Sector.X
    if sector not in position.declarable:
        return Offer(None, sector.label, _("played"), name, face=face)
    frame, move = position.frame.declare(sector, rules), Declare(sector)
    note, spoken = terms.reckoning(frame, rules), f"{name}, {terms.holding(frame, rules)}"
    return Offer(move, sector.label, note, spoken, frame.is_hooligan, hinted == move, face)


def _choose(game: Game, coaching: Coaching) -> Turn:
    position, is_real = game.position, game.setup.mode.is_corrected
    best = coaching.hint.options[0].choice if coaching.hint and coaching.hint.options else None
    throw = Verb.THROW if position.can_throw else None
    is_hinted, title = best == ThrowAll() and not position.frame.aside, turn.throw_label(position)
    keys: dict[str, Intent] = {SPACE: Verb.THROW} if throw else {}
    tiles: tuple[Offer, ...] = ()
    if position.declarable:
        phase, tiles = Phase.DECLARE, sector_tiles(position, best)
        keys |= {key: Declare(sector) for key, sector in _SECTOR_KEYS.items()}
        note = _("declare later") if throw else _("then throw again")
        main = Offer(throw, title, note, is_hinted=is_hinted)
        if not position.declarable[1:]:
            keys[ENTER] = only = Declare(position.declarable[0])
            if not throw:
                title = _("Declare {sector}").format(sector=only.sector.label)
                keys[SPACE], main = only, Offer(only, title, note, is_urged=True)
    else:
        phase = Phase.KEEP if position.can_keep else Phase.THROW
        words = (_("Enter the throw"), _("Enter")) if is_real else (title, "")
        main = Offer(throw, *words, is_urged=True, is_hinted=is_hinted)
        if position.can_keep:
            kept = position.frame.aside
            keys |= {str(face): toggled(kept, face, face in kept) for face in position.frame.dice}
        if is_real:
            keys[ENTER] = Verb.THROW
    prompt = f"{turn.situation(game)} {turn.instruction(position, is_real)}".strip()
    return Turn(phase, game, prompt, turn.keys(position), main, None, tiles, keys, hinted=best)


def _coached(found: Turn, coaching: Coaching) -> Turn:
    if coaching.is_thinking:
        return found._replace(prompt=_("Working out the best choice…"))
    position = found.game.position
    if doubt := coaching.doubt:
        from khuligan_gui.wording.verdicts import cost

        wait = _("Wait: you can do better than to {played}.")
        wait = wait.format(played=terms.to_choose(doubt.played.choice))
        return found._replace(
            phase=Phase.DOUBT,
            prompt=f"{wait} {cost(doubt.played, doubt.best, position)}",
            keys_told=_("Enter thinks again; the same key once more plays it anyway."),
            main=Offer(Verb.THINK_AGAIN, _("Think again"), _("Enter"), is_urged=True),
            second=Offer(Verb.PLAY_ANYWAY, _("Play anyway")),
            keys={**found.keys, ENTER: Verb.THINK_AGAIN, ESCAPE: Verb.THINK_AGAIN},
        )
    if coaching.hint and found.hinted:
        from khuligan_gui.wording.reasons import why

        best, reason = terms.to_choose(found.hinted), why(coaching.hint, position)
        prompt = _("Hint: {choice}. {reason}").format(choice=best, reason=reason)
        return found._replace(prompt=prompt, keys={**found.keys, ESCAPE: Verb.CANCEL})
    return found


def _bot(game: Game, is_paused: bool) -> Turn:
    hurry = Offer(None if is_paused else Verb.HURRY, _("Hurry"), _("Space"))
    prompt = _("The bots are paused.") if is_paused else turn.bot_line(game)
    return Turn(Phase.BOT, game, prompt, "", hurry, keys={SPACE: Verb.HURRY})


def _enter(game: Game, entry: Entry) -> Turn:
    wanted, position = game.position.dice_to_throw, game.position
    missing = wanted - len(entry.faces)
    erase = Verb.ERASE if entry.faces or position.choices else None
    tiles = [
        Offer(Face(f) if missing else None, str(f), "", _("Face {face}").format(face=f), face=f)
        for f in FACES
    ]
    tiles.append(Offer(erase, _("Erase"), spoken=_("Erase the last face")))
    keys: dict[str, Intent] = {key: Face(sector) for key, sector in _SECTOR_KEYS.items()}
    keys |= {SPACE: Verb.CONFIRM, ENTER: Verb.CONFIRM, BACKSPACE: Verb.ERASE}
    if erase:
        keys[ESCAPE] = erase
    confirm = Offer(None if missing else Verb.CONFIRM, _("Confirm"), _("Enter"), is_urged=True)
    prompt = f"{turn.situation(game)} {turn.entry_instruction(missing, wanted)}".strip()
    told = _("Keys 1 to 6 enter the faces, and Enter confirms them.") if missing == wanted else ""
    return Turn(Phase.ENTER, game, prompt, told, confirm, None, tuple(tiles), keys)


def _pick(game: Game) -> Turn:
    seat = game.position.seat
    is_open = game.position.sheets[seat].open_sectors.__contains__
    tiles = tuple(
        Offer(Cell(seat, s), s.label, "", terms.sector_name(s), face=s % Sector.X)
        if is_open(s)
        else Offer(None, s.label, _("played"), terms.sector_name(s), face=s % Sector.X)
        for s in SECTORS
    )
    keys = {key: Cell(seat, sector) for key, sector in _SECTOR_KEYS.items()}
    told = _("Press the sector’s key, type the points, and press Enter.")
    write = Offer(None, _("Write it down"), _("Enter"))
    return Turn(Phase.PICK, game, turn.pick_instruction(game), told, write, None, tiles, keys)


def _write(game: Game, entry: Entry, cell: Cell) -> Turn:
    usual = game.position.rules.possible_scores(cell.sector)[: len(SECTORS)]
    tiles = tuple(Offer(Digits(str(n), True), str(n), spoken=terms.points(n)) for n in usual)
    keys: dict[str, Intent] = {str(digit): Digits(str(digit)) for digit in range(10)}
    keys |= {ENTER: Verb.CONFIRM, BACKSPACE: Verb.ERASE, ESCAPE: Verb.CANCEL}
    title = _("Correct it") if cell.old else _("Write it down")
    write = Offer(Verb.CONFIRM if entry.digits else None, title, _("Enter"), is_urged=True)
    prompt = turn.write_instruction(game, cell.seat, cell.sector, is_correction=bool(cell.old))
    return Turn(Phase.WRITE, game, prompt, "", write, Offer(Verb.CANCEL, _("Cancel")), tiles, keys)
