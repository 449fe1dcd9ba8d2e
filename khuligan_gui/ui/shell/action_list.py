"""Every action, declared once, in the order of the menus. `app/commands.py` says what each does."""

from typing import NamedTuple

from PySide6.QtGui import QKeySequence

from khuligan_gui.i18n import _, pgettext

_Standard = QKeySequence.StandardKey


class Declared(NamedTuple):
    key: str
    title: str
    # On a button, where that differs.
    short: str = ""
    # The platform's own shortcut, and the usual ones for a desktop that names none.
    standard: QKeySequence.StandardKey | None = None
    usual: str = ""
    # A key of its own, with no Ctrl.
    letter: str = ""


class Menu(NamedTuple):
    key: str
    title: str
    # None is a line between groups.
    entries: "tuple[Declared | Menu | None, ...]"


def menus() -> tuple[Menu, ...]:
    """In the language in force."""
    paper = (
        Declared("print", _("&Print…"), "", _Standard.Print, "Ctrl+P"),
        Declared("pdf", _("Save as P&DF…")),
        Declared("png", _("Save as a p&icture…")),
        Declared("print_blank", _("Print a &blank sheet…")),
        Declared("pdf_blank", _("&Save a blank sheet as PDF…")),
    )
    game = (
        Declared("new", _("&New game…"), _("New game"), _Standard.New, "Ctrl+N"),
        Declared("yard", _("The &yard")),
        Declared("daily", _("&Daily game")),
        Declared("tournaments", _("To&urnament")),
        Declared("rematch", _("Re&match")),
        Declared("players", _("P&layers…"), _("Players")),
        Declared("pause", _("Pause the &bots"), _("Pause"), letter="P"),
        None,
        Declared("open", _("&Open…"), _("Open a saved game"), _Standard.Open, "Ctrl+O"),
        Menu("recent", _("Open &recent"), ()),
        Declared("save", _("&Save"), "", _Standard.Save, "Ctrl+S"),
        Declared("save_as", _("Save &as…"), "", _Standard.SaveAs, "Ctrl+Shift+S"),
        None,
        Declared("evening", _("&Evening totals"), _("Evening")),
        Declared("records", _("Re&cords")),
        Menu("paper", _("Scoreshee&t"), paper),
        None,
        Declared("home", _("&Home screen")),
        Declared("quit", _("&Quit"), "", _Standard.Quit, "Ctrl+Q"),
    )
    edit = (
        Declared("undo", _("&Undo"), pgettext("button", "Undo"), _Standard.Undo, "Ctrl+Z"),
        Declared("redo", _("&Redo"), "", _Standard.Redo, "Ctrl+Shift+Z Ctrl+Y"),
        None,
        Declared("copy", _("&Copy the standings"), "", _Standard.Copy, "Ctrl+C"),
        None,
        Declared("settings", _("&Settings"), "", _Standard.Preferences, "Ctrl+,"),
    )
    coach = (
        Declared("hint", _("&Hint"), letter="H"),
        Declared("tutor", _("&Tutor: speak up before a costly choice")),
        Declared("graph", _("Chance-to-win &graph")),
        None,
        Declared("learn", _("&Learn")),
        Declared("analysis", _("&Analyse a position"), _("Analyse"), letter="A"),
        Declared("review", _("&Review this game"), _("Review")),
        Declared("review_file", _("Review a &saved game…")),
    )
    view = (
        # In both languages, so that it can be found from the wrong one.
        Menu("language", "&Language · Язык", ()),
        Declared("log", _("Lo&g of the game"), letter="L"),
        Declared("tell", _("Sa&y how the game stands"), letter="S"),
        Declared("muted", _("&Mute"), letter="M"),
        None,
        Declared("zoom_in", _("Zoom &in"), "", _Standard.ZoomIn, "Ctrl++ Ctrl+="),
        Declared("zoom_out", _("Zoom &out"), "", _Standard.ZoomOut, "Ctrl+-"),
        Declared("zoom_reset", _("&Actual size"), usual="Ctrl+0"),
        Declared("full_screen", _("&Full screen"), "", _Standard.FullScreen, "F11"),
    )
    about = (
        Declared("rules", _("&Rules and keys"), _("Rules"), _Standard.HelpContents, "F1"),
        Declared("about", _("&About Khuligan")),
    )
    return (
        Menu("game", _("&Game"), game),
        Menu("edit", _("&Edit"), edit),
        Menu("coach", _("&Coach"), coach),
        Menu("view", _("&View"), view),
        Menu("help", _("&Help"), about),
    )
