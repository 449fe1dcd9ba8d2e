"""How a tournament's screens are made, and how its tables are joined to the board."""

from functools import partial

from khuligan_gui.app import club
from khuligan_gui.app.program import Program
from khuligan_gui.control.occasion import Occasion, Sequel
from khuligan_gui.core.game import Game
from khuligan_gui.core.tournament.state import Tournament
from khuligan_gui.i18n import _
from khuligan_gui.ui.shell.navigator import Place, Screen
from khuligan_gui.wording import tournament as said


def register(p: Program) -> None:
    makers = p.navigator.makers
    makers[Place.TOURNAMENTS] = partial(_shelf, p)
    makers[Place.NEW_TOURNAMENT] = partial(_new, p)
    makers[Place.TOURNAMENT] = partial(_tournament, p)
    makers[Place.BIG_SCREEN] = partial(_big_screen, p)
    p.play.occasions.append(partial(_at_table, p))
    p.recording.edited.connect(p.play.refresh)
    p.play.refresh()


def door_notes(p: Program) -> dict[str, str]:
    latest = next((each for each in p.tournaments.listed(1) if isinstance(each, Tournament)), None)
    return {"tournament": said.door_note(latest)}


def _shelf(p: Program) -> Screen:
    if not p.tournaments.listed(1):
        return _new(p)
    from khuligan_gui.ui.screens.tournament.shelf import ShelfScreen

    return ShelfScreen(p.navigator, p.tournaments)


def _new(p: Program) -> Screen:
    from khuligan_gui.ui.screens.tournament.entry import EntryScreen

    return EntryScreen(p.navigator, p.tournaments, p.appearance)


def _tournament(p: Program, tournament_id: str) -> Screen:
    from khuligan_gui.ui.screens.tournament.desk import Desk
    from khuligan_gui.ui.screens.tournament.screen import TournamentScreen

    desk = Desk(p.window, p.tournaments, tournament_id)
    offer = club.printing(p).offer
    return TournamentScreen(p.navigator, desk, p.appearance, partial(_play, p), offer)


def _big_screen(p: Program, tournament: Tournament) -> Screen:
    from khuligan_gui.ui.screens.tournament.big_screen import BigScreen

    read = partial(p.tournaments.get, tournament.id)
    return BigScreen(p.navigator, tournament, read, p.preferences)


def _play(p: Program, game: Game) -> None:
    if game.id == p.controller.game.id:
        p.navigator.switch(Place.PLAY)
    else:
        p.files.begin(game)


def _at_table(p: Program, shown: Game) -> Occasion | None:
    tournament = p.tournaments.live
    if tournament is None or tournament.id != shown.series:
        return None
    title, back = (
        _("To the tournament"),
        partial(p.navigator.switch, Place.TOURNAMENT, shown.series),
    )
    if (spot := tournament.spot_of(shown.id)) is None:
        remark = _("This game is no longer part of the tournament")
        return Occasion(remark, Sequel(title, remark, back))
    name = said.spot_name(tournament, spot)
    prompt = _("The result is in the tournament’s standings.")
    return Occasion(
        f"{said.title(tournament.terms.title)} · {name}", Sequel(title, prompt, back, name)
    )
