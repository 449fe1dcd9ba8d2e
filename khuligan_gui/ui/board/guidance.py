"""The one line that says what to do now."""

from khuligan_gui.control.sitting import Sitting
from khuligan_gui.i18n import _
from khuligan_gui.wording import terms, turn, verdicts


def guidance(sitting: Sitting) -> str:
    game, coach, hand = sitting.shown.game, sitting.coach, sitting.hand
    position = game.position
    if sitting.shown.rolling:
        return _("The dice are rolling…")
    if doubt := coach.doubt:
        text = _("Wait: you can do better than to {played}.")
        text = text.format(played=terms.to_choose(doubt.played.choice))
        return f"{text} {verdicts.cost(doubt.played, doubt.best, position)}"
    if coach.is_holding or (coach.is_hint_wanted and not coach.hint):
        return _("Working out the best choice…")
    if coach.hint and not hand.awaits_faces:
        from khuligan_gui.wording.reasons import why

        best = terms.to_choose(coach.hint.options[0].choice)
        return _("Hint: {choice}. {reason}").format(choice=best, reason=why(coach.hint, position))
    if position.finished:
        to_do = _("Play a rematch, or see the review.")
    elif sitting.bots.paused:
        to_do = _("The bots are paused.")
    elif game.bot_to_move:
        to_do = _("The bot is playing; Space hurries it.")
    elif hand.awaits_faces:
        wanted = position.dice_to_throw
        to_do = turn.entry_instruction(wanted - len(hand.entered), wanted)
    elif game.setup.real_dice and position.can_keep:
        to_do = _("Mark the dice that you keep, then press Enter to enter the throw.")
    else:
        to_do = turn.instruction(position)
    return f"{turn.situation(game)} {to_do}".strip()
