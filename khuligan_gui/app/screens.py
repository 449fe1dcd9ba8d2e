"""How each screen is made. A screen's code is imported only here, when it is first shown."""

from functools import partial
from typing import TYPE_CHECKING, cast

from khuligan_gui.app import alone, club, setting_up, tournament
from khuligan_gui.app.learning import School
from khuligan_gui.app.program import Program
from khuligan_gui.control.shown import ShownGame
from khuligan_gui.core.game import Game
from khuligan_gui.core.modes import DAILY, MATCH
from khuligan_gui.core.position import Position
from khuligan_gui.i18n import _
from khuligan_gui.ui.shell.navigator import Place, Screen
from khuligan_gui.ui.shell.prompts import tell

if TYPE_CHECKING:
    from khuligan_gui.ui.board.board import Board
    from khuligan_gui.ui.screens.drill.screen import DrillScreen
    from khuligan_gui.ui.screens.review.screen import ReviewScreen


def register(p: Program) -> None:
    makers = p.navigator.makers
    setting_up.register(p)
    tournament.register(p)
    alone.register(p, partial(review, p))
    club.register(p, partial(board, p), partial(review, p))
    _school(p).register()
    makers[Place.HOME] = partial(_home, p)
    makers[Place.PLAY] = partial(_play, p)
    makers[Place.REVIEW] = partial(_review, p)
    makers[Place.ANALYSIS] = partial(_analysis, p)


def board(p: Program, shown: ShownGame) -> "Board":
    from khuligan_gui.ui.board.board import Board

    return Board(shown, p.appearance, p.sound, p.preferences)


def _school(p: Program) -> School:
    return School(p, partial(board, p), partial(analysis, p))


def _home(p: Program) -> Screen:
    from khuligan_gui.ui.screens.home.invitation import Welcome
    from khuligan_gui.ui.screens.home.screen import HomeScreen

    def notes() -> dict[str, str]:
        return alone.door_notes(p) | tournament.door_notes(p) | {"learn": school.door_note()}

    school = _school(p)
    welcome = Welcome(school.is_newcomer, school.first_game, school.skip_first_game)
    return HomeScreen(p.navigator, p.play, p.window.commands, p.appearance, notes, welcome)


def _play(p: Program) -> Screen:
    from khuligan_gui.control.live_chances import LiveChances
    from khuligan_gui.ui.screens.play.screen import PlayScreen
    from khuligan_gui.ui.screens.play.side import Side

    shown = p.controller.shown
    side = Side(shown, p.play, p.coach, LiveChances(shown, p.solving, p.preferences), p.preferences)
    side.analysis_asked.connect(p.window.commands["analysis"].trigger)
    p.bots.begin()
    table = board(p, shown)
    alone.let_speak(p, table)
    table.plaques.picked.connect(partial(players, p))
    return PlayScreen(table, p.play, side, p.window.commands, p.recording, p.controller.cup.seed)


def players(p: Program, seat: int | None = None) -> None:
    """The card of who is at the table, at that seat or else at the mover's."""
    if p.controller.game.setup.kind in (MATCH, DAILY):
        tell(p.window, _("In a match and in the daily game, the seats cannot be changed."))
        return
    from khuligan_gui.control.hosting import Hosting
    from khuligan_gui.ui.screens.players.card import PlayersCard

    p.controller.shown.catch_up()
    position = p.controller.game.position
    if seat is None:
        seat = position.at_table[0] if position.finished else position.seat
    PlayersCard(p.window, Hosting(p.controller, p.play, p.recording), p.files.begin, seat)


def _review(p: Program, game: Game) -> Screen:
    from khuligan_gui.control.reviewing import Reviewing, likenesses_in
    from khuligan_gui.ui.screens.review.screen import ReviewScreen

    shown = ShownGame(game, likenesses_in(game, p.recording))
    reviewing, analyse = Reviewing(game, p.solving), partial(analysis_of_what_is_shown, p)
    retry = _school(p).retry_slips
    return ReviewScreen(p.navigator, board(p, shown), reviewing, p.files.begin, analyse, retry)


def _analysis(p: Program, position: Position | None = None) -> Screen:
    from khuligan_gui.control.analysing import Analysing
    from khuligan_gui.control.study import Study
    from khuligan_gui.ui.screens.analysis.screen import AnalysisScreen, game_of

    study = Study.of(position) if position else Study()
    shown = ShownGame(game_of(study))
    return AnalysisScreen(p.navigator, board(p, shown), Analysing(study, p.solving))


def analysis(p: Program, position: Position | None = None) -> None:
    """Any position can be typed into it, so it waits for a game that allows no advice."""
    p.controller.shown.catch_up()
    live = p.controller.game
    if live.is_under_way and not live.coaching_allowed:
        text = _("The game on the table allows no advice, so the analysis waits until it is over.")
        tell(p.window, text)
        return
    if position is live.position and position.choices:
        p.coach.count()
    p.navigator.open(Place.ANALYSIS, position)


def analysis_of_what_is_shown(p: Program) -> None:
    p.controller.shown.catch_up()
    if p.navigator.place is Place.REVIEW:
        analysis(p, cast("ReviewScreen", p.navigator.top).reviewing.latest_choice)
    elif p.navigator.place is Place.DRILL:
        analysis(p, cast("DrillScreen", p.navigator.top).drill.answered_position)
    elif p.navigator.place is not Place.ANALYSIS:
        analysis(p, p.controller.game.position if p.navigator.place is Place.PLAY else None)


def review(p: Program, game: Game) -> None:
    p.controller.shown.catch_up()
    live = p.controller.game
    is_live = game.id == live.id and not live.position.finished
    if not game.coaching_allowed or (is_live and not live.coaching_allowed):
        tell(p.window, _("This game allows no advice. It can be reviewed once it is over."))
        return
    if is_live:
        # It shows the best choice in a game that is still being played.
        p.controller.count_hint()
        game = game._replace(hints=max(game.hints, p.controller.game.hints))
    p.navigator.open(Place.REVIEW, game)
