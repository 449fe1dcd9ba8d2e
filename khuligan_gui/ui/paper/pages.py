"""Sets a document as strips, and deals them onto pages."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from khuligan_gui.scene.typefaces import Typeface
from khuligan_gui.ui.paper.lettering import EM, GREY, RED, WIDTH, Lettering, Strip
from khuligan_gui.ui.paper.tables import SetTable
from khuligan_gui.ui.widgets.glyphs import paint_flat_die
from khuligan_gui.wording.document import Document, Heading, PageBreak, Prose, Table

Page = list[Strip]


def parts(document: Document) -> list[Page]:
    """What lies between the page breaks, each under the title."""
    title = _title(document)
    heading, prose = Lettering(1.35, bold=True, face=Typeface.TITLE), Lettering(0.95)
    found = [[title]]
    for block in document.blocks:
        match block:
            case PageBreak():
                found.append([title])
            case Heading(text):
                lines = (Strip(0.5 * EM), *_lines(heading, text), Strip(0.4 * EM))
                found[-1] += (line._replace(keeps_with_next=True) for line in lines)
            case Prose(text, label):
                found[-1] += (*_lines(prose, text, label), Strip(0.3 * EM))
            case Table():
                found[-1] += (*SetTable(block).strips(), Strip(EM))
    return found


def height_of(strips: Page) -> float:
    return sum(strip.height for strip in strips)


def paged(strips: Page, height: float) -> list[Page]:
    pages: list[Page] = [[]]
    used = 0.0
    for group in _groups(strips):
        for piece in [group] if height_of(group) <= height else ([strip] for strip in group):
            # A gap alone is not worth a page.
            if used and used + height_of(piece) > height and height_of(piece) > EM:
                pages.append([piece[0].over] if piece[0].over else [])
                used = height_of(pages[-1])
            pages[-1] += piece
            used += height_of(piece)
    return pages


def paint_strips(painter: QPainter, strips: Page) -> None:
    painter.save()
    for strip in strips:
        strip.paint(painter)
        painter.translate(0, strip.height)
    painter.restore()


def _groups(strips: Page) -> Iterator[Page]:
    group = []
    for strip in strips:
        group.append(strip)
        if not strip.keeps_with_next:
            yield group
            group = []
    if group:
        yield group


def _lines(lettering: Lettering, text: str, label: str = "") -> Iterator[Strip]:
    area = QRectF(0, 0, WIDTH, lettering.line_height)
    words = area.adjusted(1.5 * EM * bool(label), 0, 0, 0)

    def paint(line: str, before: str, painter: QPainter) -> None:
        lettering.write(painter, area, [before])
        lettering.write(painter, words, [line])

    for number, line in enumerate(lettering.wrapped(text, words.width())):
        yield Strip(area.height(), partial(paint, line, "" if number else label))


def _title(document: Document) -> Strip:
    large, small = Lettering(2.3, RED, True, Typeface.TITLE), Lettering(1, GREY)
    high, noted = 3 * EM, min(WIDTH / 2, small.width(document.note))

    def paint(painter: QPainter) -> None:
        for x, turn, face in ((1.1, -12, 5), (3.3, 9, 1)):
            painter.save()
            painter.translate(x * EM, high / 2)
            painter.rotate(turn)
            paint_flat_die(painter, QPointF(), 1.7 * EM, face, RED)
            painter.restore()
        large.write(painter, QRectF(5 * EM, 0, WIDTH - 6 * EM - noted, high), [document.title])
        small.write(painter, QRectF(WIDTH - noted, 0, noted, high), [document.note], 1)
        painter.fillRect(QRectF(0, high + 0.2 * EM, WIDTH, 0.12 * EM), RED)

    return Strip(high + 1.2 * EM, paint, keeps_with_next=True)
