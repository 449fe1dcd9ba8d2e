"""What each action does, and when it may."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from khuligan_gui.app import club, screens
from khuligan_gui.app.program import Program
from khuligan_gui.control.intents import Verb
from khuligan_gui.core.players import tidy
from khuligan_gui.core.undo import redo, undo
from khuligan_gui.i18n import _, language_names
from khuligan_gui.storage.settings import ZOOMS
from khuligan_gui.ui.shell.menus import Listed
from khuligan_gui.ui.shell.navigator import Place
from khuligan_gui.ui.shell.prompts import Answer, ask


def bind(p: Program) -> None:
    _bind_screens(p)
    _bind_files(p)
    _bind_table(p)
    _bind_view(p)


def _bind_screens(p: Program) -> None:
    bind, controller = p.window.commands.bind, p.controller
    for key, place in {
        "new": Place.SETUP,
        "yard": Place.YARD,
        "daily": Place.DAILY,
        "tournaments": Place.TOURNAMENTS,
        "learn": Place.LEARN,
        "records": Place.RECORDS,
        "rules": Place.RULES,
        "settings": Place.SETTINGS,
        "about": Place.ABOUT,
    }.items():
        bind(key, partial(p.navigator.open, place))
    bind("home", partial(p.navigator.switch, Place.HOME))
    bind("evening", partial(_show_evening, p))
    bind(
        "review",
        lambda: screens.review(p, controller.game),
        lambda: p.play.turn.game.coaching_allowed and p.play.turn.game.position.frames_played > 0,
    )
    bind("analysis", lambda: screens.analysis_of_what_is_shown(p))
    bind("quit", p.window.close)


def _show_evening(p: Program) -> None:
    """A tournament's own games are only a part of its standings."""
    p.navigator.open(
        Place.TOURNAMENT if p.tournaments.live else Place.EVENING, p.controller.game.series
    )


def _bind_files(p: Program) -> None:
    bind, files = p.window.commands.bind, p.files

    def review(path: Path) -> None:
        files.read(path, lambda kept: screens.review(p, kept.game))

    def recent() -> list[Listed]:
        paths = map(Path, p.preferences.now.recent)
        return [(tidy(f"{f.name} — {f.parent.name}"), partial(files.open, f), None) for f in paths]

    def on_paper(what: str) -> None:
        p.controller.shown.catch_up()
        club.on_paper(p, what)

    bind("open", partial(files.choose, files.open))
    bind("review_file", partial(files.choose, review))
    bind("save", files.save)
    bind("save_as", files.save_as)
    for what in ("print", "pdf", "png", "print_blank", "pdf_blank"):
        bind(what, partial(on_paper, what))
    menus = p.window.menus
    menus.list_when_shown("recent", recent)
    menus["game"].aboutToShow.connect(lambda: menus["recent"].setEnabled(bool(recent())))


def _bind_table(p: Program) -> None:
    bind, controller, shown = p.window.commands.bind, p.controller, p.controller.shown

    def is_playing() -> bool:
        return p.navigator.place is Place.PLAY

    def has_bots_only() -> bool:
        return is_playing() and not shown.position.finished and shown.game.bots_only

    def rematch() -> None:
        if sequel := p.play.occasion.sequel:
            sequel.go()
            return
        p.files.begin(controller.game.rematch())

    def go_forward() -> None:
        p.bots.set_paused(True)
        controller.go_forward()

    def copy_standings() -> None:
        from khuligan_gui.wording.sheets import standings_text

        shown.catch_up()
        QGuiApplication.clipboard().setText(standings_text(controller.game))

    p.play.went_on.connect(p.window.commands["rematch"].trigger)
    bind("rematch", rematch, lambda: shown.position.finished)
    bind("players", partial(screens.players, p), is_playing)
    bind(
        "pause", lambda: p.bots.set_paused(not p.bots.paused), has_bots_only, lambda: p.bots.paused
    )
    bind(
        "undo",
        partial(_undo, p),
        lambda: is_playing() and bool(_is_entering(p) or undo(controller.game)),
    )
    bind("redo", go_forward, lambda: is_playing() and redo(controller.game) is not None)
    bind("copy", copy_standings, is_playing)
    bind("hint", p.coach.toggle_hint, lambda: is_playing() and p.coach.can_hint)
    # The table's own screen answers it.
    bind("tell", lambda: None, is_playing)
    for setting in ("tutor", "graph"):
        _bind_switch(p, setting, is_for_coach=True)


def _bind_view(p: Program) -> None:
    bind, preferences = p.window.commands.bind, p.preferences

    def zoom(steps: int) -> None:
        wanted = preferences.now.zoom + steps * ZOOMS.step if steps else 100
        preferences.set(zoom=max(ZOOMS[0], min(ZOOMS[-1], wanted)))

    def languages() -> list[Listed]:
        names = [(None, _("System default")), *language_names().items()]
        choose, chosen = p.language.choose, p.language.chosen
        return [(name, partial(choose, code), code == chosen) for code, name in names]

    for key, steps in {"zoom_in": 1, "zoom_out": -1, "zoom_reset": 0}.items():
        bind(key, partial(zoom, steps))
    bind("full_screen", p.window.toggle_full_screen)
    for setting in ("muted", "log"):
        _bind_switch(p, setting)
    p.window.menus.list_when_shown("language", languages)


def _bind_switch(p: Program, setting: str, is_for_coach: bool = False) -> None:
    def is_on() -> bool:
        return bool(getattr(p.preferences.now, setting))

    p.window.commands.bind(
        setting,
        lambda: p.preferences.set(**{setting: not is_on()}),
        lambda: not is_for_coach or p.controller.shown.game.coaching_allowed,
        is_on,
    )


def _is_entering(p: Program) -> bool:
    return bool(p.play.turn.entry.faces or p.play.turn.entry.cell)


def _undo(p: Program) -> None:
    def go_back() -> None:
        if way := undo(p.controller.game):
            # Or a table of bots would at once play the move again.
            p.bots.set_paused(True)
            p.controller.go_back(way)

    way = undo(p.controller.game)
    if _is_entering(p):
        p.play.act(Verb.ERASE)
    elif way and way.is_take_back:
        text = _(
            "Go back past a throw? The dice will be thrown afresh, "
            "and the game will count a take-back."
        )
        ask(p.window, text, Answer(_("Take back"), go_back))
    else:
        go_back()
