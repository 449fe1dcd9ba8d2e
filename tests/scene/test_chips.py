"""Piles of chips."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from khuligan_gui.scene.chips import paint_chip, paint_stack, piles


def painted(paint, *how):
    image = QImage(80, 80, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, *how)
    return bytes(image.constBits())


@given(st.integers(1, 10**12))
def test_the_piles_are_worth_the_count_but_for_small_change(count):
    shown = piles(count)
    worth = sum(5**rank * height for rank, height in shown)
    assert worth == count if count <= 5000 else 0.99 * count < worth <= count
    assert len(shown) <= 5
    assert all(1 <= height <= 8 for _rank, height in shown)


def test_each_count_and_each_denomination_looks_its_own(qapp):
    counts = (0, 1, 2, 8, 9, 100, 10**6, 10**12)
    assert len({painted(paint_stack, QRectF(0, 0, 80, 80), count) for count in counts}) == 8
    assert len({painted(paint_chip, QPointF(40, 40), 20, rank) for rank in range(9)}) == 9


@pytest.mark.parametrize(("box", "count"), [(QRectF(), 5), (QRectF(0, 0, 80, 80), -5)])
def test_a_debt_or_an_empty_box_shows_nothing(qapp, box, count):
    assert not any(painted(paint_stack, box, count))
