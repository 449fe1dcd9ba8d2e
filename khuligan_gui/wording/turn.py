"""Whose turn it is, and what to do now. A newcomer learns the game from these lines."""

from khuligan_gui.core.chase import chase
from khuligan_gui.core.dice import DICE, ROUNDS, SECTORS, Sector, spelled
from khuligan_gui.core.game import Game
from khuligan_gui.core.position import Position
from khuligan_gui.core.standings import standings, winners
from khuligan_gui.i18n import _, ngettext, pgettext
from khuligan_gui.wording import terms
from khuligan_gui.wording.names import named

# Winners are named if the banner has room for this many letters.
_NAMED_LETTERS = 26


def headline(game: Game) -> str:
    position = game.position
    if not position.finished:
        return _("{name}’s turn").format(name=named(game, position.seat))
    names = [named(game, seat) for seat in winners(position)]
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


def situation(game: Game) -> str:
    """How the turn stands, where the dice alone do not say it; else nothing."""
    position, frame = game.position, game.position.frame
    opening = position.opening
    if position.finished:
        return margin(position)
    if position.in_opening:
        if opening.thrown:
            best = max(opening.sums[seat] for seat in opening.contenders[: opening.thrown])
            return _("The highest sum starts. The best so far is {sum}.").format(sum=best)
        if opening.tie_break:
            return _("A tie for the highest sum: those tied throw again.")
        return _("The highest sum starts the game.")
    if opening.last_dice and not position.frames_played and not frame.throws:
        text = _("{name} starts, with the highest sum: {sum}.")
        return text.format(name=named(game, position.seat), sum=opening.sums[position.seat])
    if needed := need(position):
        return needed
    if frame.sector is None:
        return ""
    if frame.sector is Sector.X:
        return _("Going for a straight: {runs}.").format(runs=terms.straights(position.rules))
    so_far = terms.points(frame.points(position.rules))
    if frame.banked and not frame.dice:
        return _("Five hits are banked: {points} so far.").format(points=so_far)
    if not frame.hits:
        return _("Sector {sector}: no hits yet.").format(sector=frame.sector.label)
    text = _("Sector {sector}: {hits}, {points} so far.")
    return text.format(sector=frame.sector.label, hits=terms.held(frame), points=so_far)


def margin(position: Position) -> str:
    """By how much a finished game was won."""
    best, *others = (standing.total for standing in standings(position))
    if not others:
        scores = position.sheets[position.at_table[0]].scores
        points, sector = max((score or 0, s) for score, s in zip(scores, SECTORS, strict=True))
        if not points:
            return _("All seven sectors are played.")
        text = _("The best frame: {points} in sector {sector}.")
        return text.format(points=terms.points(points), sector=sector.label)
    if best == others[0]:
        return _("A dead heat, at {points}.").format(points=terms.points(best))
    text = ngettext(
        "By {count} point: {best} to {next}.",
        "By {count} points: {best} to {next}.",
        best - others[0],
    )
    return text.format(count=best - others[0], best=best, next=others[0])


def need(position: Position) -> str:
    """In the last round, what would take the lead or win."""
    if not (needed := chase(position)):
        return ""
    if needed.sector is Sector.X:
        what = pgettext("in a sentence", "Hooligan")
    else:
        what = terms.hits(needed.sector, needed.hits)
    if position.frame.hits:
        texts = (_("To take the lead: {what} more."), _("To win: {what} more."))
    else:
        texts = (_("To take the lead: {what}."), _("To win: {what}."))
    return texts[needed.is_for_the_win].format(what=what)


def bot_line(game: Game) -> str:
    playing = _("{name} is playing…").format(name=named(game, game.position.seat))
    return situation(game) or playing


def keys(position: Position) -> str:
    """For a player who cannot see the buttons."""
    if sectors := position.declarable:
        labels = ", ".join(sector.label for sector in sectors)
        told = _("Keys for the open sectors: {sectors}.").format(sectors=labels)
        return told + " " + _("Space throws again.") if position.can_throw else told
    if position.can_keep:
        kept = spelled(position.frame.aside) or _("none")
        told = _("Kept: {dice}. Keys 1 to 6 keep or let go a die, and Space throws.")
        return told.format(dice=kept)
    return _("Space throws.")


def pick_instruction(game: Game) -> str:
    asked = _("{name}: which sector was played?").format(name=named(game, game.position.seat))
    if game.position.frames_played == 1:
        asked += " " + _("To correct a score, pick its cell.")
    return f"{need(game.position)} {asked}".strip()


def write_instruction(game: Game, seat: int, sector: Sector, is_correction: bool) -> str:
    if is_correction:
        text = _("{name}, sector {sector}: type the right points, or pick the right sector first.")
    else:
        text = _("{name}, sector {sector}: type the points and press Enter.")
    return text.format(name=named(game, seat), sector=sector.label)


def instruction(position: Position, with_real_dice: bool = False) -> str:
    """What the person to move should do."""
    frame, sectors = position.frame, position.declarable
    if Sector.X in sectors and (served := frame.declare(Sector.X, position.rules)).is_hooligan:
        text = _("A Hooligan is on the table! Declare X to score {points}.")
        return text.format(points=terms.points(served.points(position.rules)))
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
        if with_real_dice:
            return _("Mark the dice that you keep, then press Enter to enter the throw.")
        return _("Pick the dice to keep, then throw the rest.")
    if not frame.throws:
        return _("Throw the five dice.")
    if frame.banked and not frame.dice:
        return _("Throw five fresh dice.")
    return _("Throw again.") if position.dice_to_throw == DICE else _("Throw the other dice.")


def entry_instruction(missing: int, wanted: int) -> str:
    """With real dice, while their faces are awaited."""
    if not missing:
        return _("Check the faces and confirm. Backspace corrects.")
    if missing == 1 < wanted:
        return _("Enter one more face.")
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
