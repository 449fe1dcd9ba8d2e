"""How the club's book is made: the evening, the records, corrections and paper."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from khuligan_gui.app.program import Program
from khuligan_gui.control.bots import Bots
from khuligan_gui.control.coach import Coach
from khuligan_gui.control.play import Play
from khuligan_gui.control.shown import ShownGame
from khuligan_gui.core.cup import Cup
from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _
from khuligan_gui.storage.tables.evenings import played_at
from khuligan_gui.ui.shell.navigator import Place, Screen

if TYPE_CHECKING:
    from khuligan_gui.ui.board.board import Board
    from khuligan_gui.ui.paper.printing import Printing
    from khuligan_gui.ui.shell.book import Book
    from khuligan_gui.wording.document import Document

Review = Callable[[Game], object]
MakeBoard = Callable[[ShownGame], "Board"]


def register(p: Program, board: MakeBoard, review: Review) -> None:
    makers = p.navigator.makers
    makers[Place.EVENING] = partial(_evening, p, review)
    makers[Place.RECORDS] = partial(_records, p, review)
    makers[Place.CORRECTION] = partial(_correction, p, board)


def printing(p: Program) -> "Printing":
    from khuligan_gui.ui.paper.printing import Printing

    return Printing(p.window, p.files.dialogs)


def on_paper(p: Program, what: str) -> None:
    """`what` is the key of one of the actions that print."""
    from khuligan_gui.models.dates import day
    from khuligan_gui.wording import paper

    game, out = p.controller.game, printing(p)
    sheet, blank = paper.scoresheet(game, day(played_at(game))), paper.blank(game.setup.rules)
    {
        "print": partial(out.print, sheet),
        "pdf": partial(out.save_pdf, sheet, p.files.suggested),
        "png": partial(out.save_png, sheet, p.files.suggested),
        "print_blank": partial(out.print, blank),
        "pdf_blank": partial(out.save_pdf, blank, _("Blank scoresheet")),
    }[what]()


def _offer(p: Program, document: "Document", name: str) -> None:
    printing(p).offer(document, name)


def _book(p: Program, review: Review) -> "Book":
    from khuligan_gui.ui.shell.book import Book

    return Book(p.window, p.recording, review, partial(_correct, p))


def _correct(p: Program, game: Game) -> None:
    if game.id == p.controller.game.id:
        # It is on the table, where it is corrected too; two owners would undo each other's work.
        p.navigator.switch(Place.PLAY)
    else:
        p.navigator.open(Place.CORRECTION, game)


def _evening(p: Program, review: Review, series_id: str) -> Screen:
    from khuligan_gui.ui.screens.evening.screen import EveningScreen

    live = p.controller.game
    return EveningScreen(p.navigator, _book(p, review), series_id, live, partial(_offer, p))


def _records(p: Program, review: Review) -> Screen:
    from khuligan_gui.ui.screens.records.screen import RecordsScreen

    book = _book(p, review)
    return RecordsScreen(p.navigator, book, p.solving, p.files.dialogs, partial(_offer, p))


def _correction(p: Program, board: MakeBoard, game: Game) -> Screen:
    from khuligan_gui.control.correcting import Correcting
    from khuligan_gui.ui.screens.evening.correction import CorrectionScreen

    # Read again: after a change of language, the argument lacks the corrections made since.
    game = p.recording.read(lambda records: records.game(game.id), game)
    controller = Correcting(game, Cup(), recording=p.recording)
    helpers = (
        Coach(controller, p.solving, p.preferences),
        Bots(controller, p.solving, p.preferences),
    )
    play = Play(controller, *helpers)
    screen = CorrectionScreen(p.navigator, board(controller.shown), controller, play)
    for part in (controller, *helpers, play):
        part.setParent(screen)
    screen.corrected.connect(p.recording.edited)
    return screen
