"""Whose turn it is, and what to do now. A newcomer learns the game from these lines."""

from khuligan_gui.core.dice import DICE, ROUNDS, THROWS, Sector
from khuligan_gui.core.game import Game
from khuligan_gui.core.position import Position
from khuligan_gui.core.standings import winners
from khuligan_gui.i18n import _, ngettext
from khuligan_gui.wording import terms

# Winners are named if the banner has room for this many letters.
_NAMED_LETTERS = 26


def headline(game: Game) -> str:
    position = game.position
    if not position.finished:
        return _("{name}’s turn").format(name=game.name(position.seat))
    names = [game.name(seat) for seat in winners(position)]
    if position.seats == 1:
        return f"{names[0]}: {terms.points(position.totals[0])}"
    if len(names) == 1:
        return _("{name} wins!").format(name=names[0])
    if len(", ".join(names)) <= _NAMED_LETTERS:
        return _("{names} share the win!").format(names=terms.listed(names))
    text = ngettext("{count} player shares the win!", "{count} players share the win!", len(names))
    return text.format(count=len(names))


def stage(position: Position) -> str:
    if position.in_opening:
        return _("Opening round")
    if position.finished:
        return _("Game over")
    return _("Round {round} of {rounds}").format(round=position.round, rounds=ROUNDS)


def throw_count(thrown: int) -> str:
    if not thrown:
        return _("Three throws")
    return _("Throw {throw} of {throws}").format(throw=thrown, throws=THROWS)


def situation(game: Game) -> str:
    """How the turn stands, where the dice alone do not say it; else nothing."""
    position, frame = game.position, game.position.frame
    opening = position.opening
    if position.finished:
        if position.seats == 1:
            return _("All seven sectors are played.")
        return _("The best total is {points}.").format(points=terms.points(max(position.totals)))
    if position.in_opening:
        if opening.thrown:
            best = max(opening.sums[seat] for seat in opening.contenders[: opening.thrown])
            return _("The highest sum starts. The best so far is {sum}.").format(sum=best)
        if opening.tie_break:
            return _("A tie for the highest sum: those tied throw again.")
        return _("The highest sum starts the game.")
    if opening.last_dice and not position.frames_played and not frame.throws:
        text = _("{name} starts, with the highest sum: {sum}.")
        return text.format(name=game.name(position.seat), sum=opening.sums[position.seat])
    if frame.sector is None:
        return ""
    if frame.sector is Sector.X:
        return _("Going for a straight: 1-2-3-4-5 or 2-3-4-5-6.")
    so_far = terms.points(frame.points(position.rules))
    if frame.banked and not frame.dice:
        return _("Five hits are banked: {points} so far.").format(points=so_far)
    if not frame.hits:
        return _("Sector {sector}: no hits yet.").format(sector=frame.sector.label)
    text = _("Sector {sector}: {hits}, {points} so far.")
    return text.format(sector=frame.sector.label, hits=terms.held(frame), points=so_far)


def instruction(position: Position) -> str:
    """What the person to move should do."""
    frame, sectors = position.frame, position.declarable
    if Sector.X in sectors and frame.declare(Sector.X, position.rules).is_hooligan:
        text = _("A Hooligan is on the table! Declare X to score {points}.")
        return text.format(points=terms.points(position.rules.hooligan_points))
    if len(sectors) == 1:
        if position.can_throw:
            text = _("Only sector {sector} is left. Declare it, or throw all five again.")
        else:
            text = _("Only sector {sector} is left: declare it.")
        return text.format(sector=sectors[0].label)
    if sectors:
        if Sector.X in sectors:
            declare = _("Declare a sector: a number to collect, or X for a straight.")
        else:
            declare = _("Declare a sector: the number to collect.")
        return declare + " " + _("Or throw all five again.") if position.can_throw else declare
    if position.can_keep:
        return _("Click the dice to keep, then throw the rest.")
    if not frame.throws:
        return _("Throw the five dice.")
    if frame.banked and not frame.dice:
        return _("Throw five fresh dice.")
    return _("Throw again.") if position.dice_to_throw == DICE else _("Throw the other dice.")


def entry_instruction(missing: int, wanted: int) -> str:
    """With real dice, while their faces are awaited."""
    if not missing:
        return _("Check the faces and confirm. Backspace corrects.")
    if missing < wanted:
        text = ngettext("Enter {count} more face.", "Enter {count} more faces.", missing)
    else:
        text = ngettext(
            "Throw {count} die of your own and enter its face.",
            "Throw {count} dice of your own and enter their faces.",
            missing,
        )
    return text.format(count=missing)


def throw_label(position: Position) -> str:
    """What the throw button will do."""
    if position.declarable:
        return _("Throw all five again") if position.can_throw else _("Declare a sector")
    kept = len(position.frame.aside)
    return ngettext("Throw {count} die", "Throw {count} dice", DICE - kept).format(
        count=DICE - kept
    )
