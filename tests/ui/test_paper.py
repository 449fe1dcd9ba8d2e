"""The scoresheet on paper, as a PDF and as a picture."""

import re
import sys

import pytest
from PySide6.QtGui import QImage, QPageSize, QPdfWriter, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo

from khuligan_gui.core.rules import CLASSIC, Rules
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.i18n import set_language
from khuligan_gui.ui.printing import draw_pages
from khuligan_gui.wording import paper
from tests.games import game_of, game_with_totals


def plain(page):
    document = QTextDocument()
    document.setHtml(page)
    return document.toPlainText()


def pages(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


def test_the_sheet_has_names_as_plain_text_scores_and_chips(qapp):
    game = game_with_totals([3, 1], players=["<b>Аня", "A&B"], stakes=Stakes(Payout.POT, 7))
    words = plain(paper.scoresheet(game, "today")).split()
    assert {"<b>Аня", "A&B", "+7", "−7"} <= set(words)


def test_the_blank_sheet_states_the_rules_in_force(qapp):
    assert "five fresh dice" in plain(paper.blank(CLASSIC))
    text = plain(paper.blank(Rules(bonus_throws=False, hooligan_points=30)))
    assert ("five fresh dice" in text, "30 points" in text) == (False, True)


@pytest.mark.parametrize(("action", "seats"), [("pdf", 2), ("pdf", 70), ("pdf_blank", 2)])
def test_a_pdf_is_saved(launch, tmp_path, action, seats):
    play = launch(game_with_totals([1] * seats))
    play.menu(action)
    play.choose_file(tmp_path / "лист")
    assert pages(tmp_path / "лист.pdf") in ((1,) if seats == 2 else (2, 3))


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("size", [QPageSize.PageSizeId.A4, QPageSize.PageSizeId.Letter])
def test_the_blank_sheet_is_one_page(qapp, tmp_path, language, size):
    set_language(language)
    writer = QPdfWriter(str(tmp_path / "blank.pdf"))
    writer.setPageSize(QPageSize(size))
    assert draw_pages(paper.blank(CLASSIC), writer)
    assert pages(tmp_path / "blank.pdf") == 1


@pytest.mark.parametrize("seats", [2, 1000])
def test_a_picture_is_black_on_white_in_the_dark_theme_too(launch, tmp_path, seats):
    play = launch(game_of("", [f"P{seat}" for seat in range(seats)]), theme="dark")
    play.menu("png")
    play.choose_file(tmp_path / "лист")
    image = QImage(str(tmp_path / "лист.png"))
    title = {image.pixelColor(x, y).name() for x in range(200) for y in range(120)}
    assert {"#ffffff", "#000000"} <= title


@pytest.mark.parametrize("action", ["print", "print_blank"])
def test_printing_sends_the_sheet_to_the_chosen_printer(launch, tmp_path, monkeypatch, action):
    def choose_a_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", choose_a_file)
    play = launch(game_with_totals([3, 1]))
    play.menu(action)
    if sys.platform == "linux" or QPrinterInfo.availablePrinters():
        assert pages(tmp_path / "printed.pdf") == 1
    else:
        assert "No printer is set up" in play.answer("OK")
