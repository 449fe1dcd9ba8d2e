"""Where the parts of the board go."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize

from khuligan_gui.ui.board.sheet_view import NARROWEST, SECTOR_COLUMN


class Arrangement(NamedTuple):
    plaques: QRect
    # Empty on the scorepad, where the sheet takes its place.
    tray: QRect
    paper: QRect
    side: QRect
    prompt: QRect
    remarks: QRect
    main: QRect
    buttons: QRect


class Wants(NamedTuple):
    seats: int
    is_scorepad: bool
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
    prompt = remarks - 3.5
    sheet_end = end - (end - top) * wants.side_share
    if wants.is_scorepad:
        tray, paper = QRect(), rect(edge, top + gap, split - gap, prompt - 5.2 - gap)
        side = rect(split, top + gap, right, end)
    else:
        tray, paper = (
            rect(edge / 3, top, split - gap / 2, prompt),
            rect(split, top + gap, right, sheet_end),
        )
        side = rect(split, sheet_end + gap / 2, right, end)
    return Arrangement(
        rect(edge, edge * 0.7, right, top),
        tray,
        paper,
        side,
        rect(edge, prompt, split - gap, remarks),
        rect(edge, remarks, split - gap, foot + 0.3),
        rect(split, main, right, buttons - gap * 0.8),
        rect(split, buttons, right, foot),
    )


def _column_width(width: float, wants: Wants) -> float:
    least = max(min(19.5, width * 0.33), min(wants.side_ems, width * 0.45))
    if wants.is_scorepad:
        return least
    around = SECTOR_COLUMN + 1.2
    roomy = min(around + 3.7 * wants.seats, width * 0.37)
    # Everyone's column is kept in view for as long as the tray keeps half the width.
    snug = around + (NARROWEST + 0.06) * wants.seats
    return max(least, roomy, snug if snug <= width * 0.52 else 0)
