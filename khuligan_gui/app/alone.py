"""How the yard and the daily game are joined to the table."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from khuligan_gui.app.program import Program
from khuligan_gui.control.occasion import Occasion, Sequel
from khuligan_gui.core.daily import streak
from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _
from khuligan_gui.ui.shell.navigator import Place, Screen
from khuligan_gui.wording.daily import daily_note
from khuligan_gui.wording.yard import match_result, match_score, yard_note

if TYPE_CHECKING:
    from khuligan_gui.ui.board.board import Board


def register(p: Program, review: Callable[[Game], object]) -> None:
    p.navigator.makers[Place.YARD] = partial(_yard, p)
    p.navigator.makers[Place.DAILY] = partial(_daily, p, review)
    p.play.occasions += [partial(_in_match, p), partial(_in_deal, p)]
    p.play.refresh()


def door_notes(p: Program) -> dict[str, str]:
    person_id, now = p.lone.person.id, p.daily.now()
    days = p.daily.days(person_id)
    return {
        "yard": yard_note(p.yard.climb(person_id)),
        "daily": daily_note(streak(days.values(), now), days.get(now.date())),
    }


def let_speak(p: Program, board: "Board") -> None:
    from khuligan_gui.control.banter import Banter
    from khuligan_gui.ui.board.bubble import Bubble

    banter = Banter(p.controller.shown, p.preferences)
    banter.setParent(board)
    banter.spoke.connect(Bubble(board).say)


def _yard(p: Program) -> Screen:
    from khuligan_gui.ui.screens.yard.screen import YardScreen

    return YardScreen(p.navigator, p.yard, p.lone, p.preferences, p.files.begin)


def _daily(p: Program, review: Callable[[Game], object], ended: Game | None = None) -> Screen:
    from khuligan_gui.ui.screens.daily.screen import DailyScreen

    return DailyScreen(p.navigator, p.daily, p.lone, p.solving, p.files.begin, review, ended)


def _in_match(p: Program, shown: Game) -> Occasion | None:
    if p.yard.live is None or p.yard.live.game.id != shown.id:
        return None
    # As it is shown, or the score would give rolling dice away.
    match = p.yard.live.with_game(shown)
    score = match_score(*match.score)
    if match.is_over:
        prompt = _("The match is over. See what it has earned.")
        sequel = Sequel(_("To the yard"), prompt, partial(_to_yard, p), match_result(*match.score))
    else:
        prompt = _("The match goes on until someone has two wins.")
        sequel = Sequel(_("Next game"), prompt, partial(_next_game, p), score)
    return Occasion(f"{score} · " + _("with hints") if match.is_hinted else score, sequel)


def _in_deal(p: Program, shown: Game) -> Occasion | None:
    if not shown.setup.deal or shown.setup.players[0].bot:
        return None
    prompt = _("See what the perfect player made of the same dice.")
    remark = _("The daily game: this try counts") if p.daily.is_counting(shown) else ""
    return Occasion(remark, Sequel(_("Compare"), prompt, partial(_compare, p)))


def _next_game(p: Program) -> None:
    if p.yard.live:
        p.files.begin(p.yard.next_game(p.yard.live))


def _to_yard(p: Program) -> None:
    from khuligan_gui.ui.screens.yard.screen import YardScreen

    _turn_to_player(p)
    p.navigator.switch(Place.YARD)
    if isinstance(screen := p.navigator.top, YardScreen) and p.yard.live:
        screen.celebrate(p.yard.live)


def _compare(p: Program) -> None:
    _turn_to_player(p)
    p.navigator.switch(Place.DAILY, p.controller.game)


def _turn_to_player(p: Program) -> None:
    """The screen that follows a game is its player's."""
    if (person_id := p.controller.game.setup.players[0].person) != p.lone.person.id:
        p.preferences.set(lone_player=person_id)
