"""Where the parts of the board go."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize

from khuligan_gui.scene.camera import STAGE_HEIGHT, STAGE_WIDTH
from khuligan_gui.ui.board.sheet_view import NARROWEST, SECTOR_COLUMN

# In ems.
_PROMPT = 3.1
# In ems: a sheet's column has room for the hint, so that asking for one moves nothing.
_COLUMN = 24.5
# In ems: the least height of a sheet that lies under the tray.
_LOW_SHEET = 21


class Arrangement(NamedTuple):
    plaques: QRect
    # On the scorepad the sheet takes its place: it is empty, or small for the bots.
    tray: QRect
    paper: QRect
    side: QRect
    prompt: QRect
    remarks: QRect
    main: QRect
    buttons: QRect


class Spots(NamedTuple):
    """What lies over the tray, or takes its place."""

    finale: QRect
    pot: QRect
    tiles: QRect
    tiles_on_felt: QRect


class Wants(NamedTuple):
    seats: int
    is_scorepad: bool
    has_bots: bool
    is_over: bool
    has_remarks: bool
    # The share of the right column that is for a side panel, and its least width in ems.
    side_share: float
    side_ems: float


def arranged(size: QSize, unit: int, wants: Wants) -> Arrangement:
    width, height = size.width() / unit, size.height() / unit
    is_tight = height < 42

    def rect(left: float, top: float, right: float, bottom: float) -> QRect:
        return QRect(*(round(n * unit) for n in (left, top, right - left, bottom - top)))

    edge, gap = (0.7, 0.5) if is_tight else (1.2, 0.8)
    right, foot = width - edge, height - edge * 0.8
    top = edge * 0.7 + (4.4 if is_tight else 5.2)
    split = right - _column_width(width, wants)
    buttons = foot - 2.4
    main = buttons - gap * 0.8 - (4 if is_tight else 5)
    end = main - gap
    remarks = foot - 1.2 * wants.has_remarks
    prompt = remarks - _PROMPT
    sheet_end = end - (end - top) * wants.side_share
    if wants.is_scorepad:
        tray, paper = QRect(), rect(edge, top + gap, split - gap, prompt - 4.2)
        side = rect(split, top + gap, right, end)
        if wants.has_bots and not wants.is_over:
            under = top + min((right - split) * STAGE_HEIGHT / STAGE_WIDTH, (end - top) * 0.65)
            tray, side = rect(split, top, right, under), rect(split, under + gap / 2, right, end)
    else:
        tray, paper = (
            rect(edge / 3, top, split - gap / 2, prompt),
            rect(split, top + gap, right, sheet_end),
        )
        side = rect(split, sheet_end + gap / 2, right, end)
        # In a tall window the prompt keeps near the rack.
        spare = (tray.height() - tray.width() * STAGE_HEIGHT / STAGE_WIDTH) / unit
        prompt -= max(0, spare / 2 - 1.5)
    places = Arrangement(
        rect(edge, edge * 0.7, right, top),
        tray,
        paper,
        side,
        rect(edge, prompt, split - gap, prompt + _PROMPT),
        rect(edge, remarks, split - gap, foot + 0.3),
        rect(split, main, right, buttons - gap * 0.8),
        rect(split, buttons, right, foot),
    )
    return places if wants.is_scorepad else _stacked(places, unit, wants) or places


def _stacked(beside: Arrangement, unit: int, wants: Wants) -> Arrangement | None:
    """In a tall window the sheet goes under the tray, if the tray is the larger for it."""
    left, width, gap = beside.plaques.x(), beside.plaques.width(), unit * 4 // 5
    main = beside.main.translated(0, beside.buttons.bottom() - beside.main.bottom())
    main.setLeft(left + (width + gap) // 2)
    buttons = QRect(left, main.y(), main.width(), beside.buttons.height())
    tray = QRect(beside.tray.topLeft(), QSize(width + 2 * (left - beside.tray.x()), 0))
    room = main.top() - tray.top() - beside.prompt.height() - _LOW_SHEET * unit - gap
    tray.setHeight(min(room, tray.width() * STAGE_HEIGHT // STAGE_WIDTH))
    if tray.height() * STAGE_WIDTH / STAGE_HEIGHT < 1.05 * beside.tray.width():
        return None
    prompt = QRect(left, tray.bottom() + 1, width, beside.prompt.height())
    paper = QRect(left, prompt.bottom() + 1, width, main.top() - gap - prompt.bottom())
    side = QRect(paper)
    side.setLeft(main.left())
    if wants.side_share:
        paper.setWidth(main.width())
    remarks = QRect(left, buttons.bottom() + 1, main.width(), main.bottom() - buttons.bottom())
    return Arrangement(beside.plaques, tray, paper, side, prompt, remarks, main, buttons)


def on_tray(tray: QRect, felt: QRect, rack: QRect, unit: int, has_chips: bool) -> Spots:
    finale = QRect(tray).adjusted(unit, unit // 2, -unit, 0)
    finale.setBottom(rack.top() - unit // 3)
    pot = QRect(
        0, rack.y() - unit // 2, min(8 * unit, tray.width() // 7), rack.height() + unit // 2
    )
    pot.moveLeft(max(tray.x(), felt.x() - pot.width()))
    tiles = QRect(
        0,
        0,
        min(tray.width() - unit, max(42 * unit, felt.width() * 11 // 10)),
        rack.height() - unit // 3,
    )
    tiles.moveCenter(rack.center())
    # A small tray leaves room under it, and its tiles would be too small to read.
    tiles.setHeight(max(tiles.height(), min(9 * unit // 2, tray.bottom() - tiles.top())))
    if has_chips and tiles.left() < pot.right():
        tiles.moveLeft(pot.right())
        tiles.setRight(min(tiles.right(), tray.right()))
    on_felt = QRect(0, 0, felt.width() * 92 // 100, rack.height() * 8 // 10)
    on_felt.moveCenter(felt.center())
    on_felt.moveBottom(felt.bottom() - unit * 4 // 5)
    return Spots(finale, pot, tiles, on_felt)


def on_scorepad(places: Arrangement, unit: int) -> Spots:
    """The finale takes the log's place, so that every cell can still be corrected."""
    paper, side = places.paper, places.side
    tiles = QRect(0, paper.bottom() + unit // 2, min(paper.width(), 46 * unit), 0)
    tiles.setBottom(places.prompt.top())
    tiles.moveLeft(paper.x() + (paper.width() - tiles.width()) // 2)
    return Spots(side, QRect(), tiles, tiles)


def _column_width(width: float, wants: Wants) -> float:
    if wants.is_scorepad:
        least = max(min(21, width * 0.34), min(wants.side_ems, width * 0.45))
        return min(26, width * 0.36) if wants.is_over else least
    around = SECTOR_COLUMN + 1.2
    roomy = min(around + 3.7 * wants.seats, width * 0.37)
    # Everyone's column is kept in view for as long as the tray keeps half the width.
    snug = around + (NARROWEST + 0.06) * wants.seats
    return max(min(_COLUMN, width * 0.4), roomy, snug if snug <= width * 0.52 else 0)
