"""A list of debts: in columns, since an arrow turns round between names that run leftward."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QVBoxLayout, QWidget

from khuligan_gui.core.series import Account, Debt, Evening, Paid, Series, SeriesKind
from khuligan_gui.i18n import _
from khuligan_gui.models import dates
from khuligan_gui.models.listing import Column, balances, figures, words
from khuligan_gui.storage import club, series
from khuligan_gui.storage.club import EveningLine
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.shell.prompts import Answer, ask
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.nothing import Nothing
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import Panel, row
from khuligan_gui.ui.widgets.text import Paragraph, Text, heading
from khuligan_gui.wording.evening import how_paid
from khuligan_gui.wording.terms import chip_count

T = TypeVar("T")


def debt_columns(book: Book, debt: Callable[[T], Debt]) -> list[Column[T]]:
    chips: Column[T] = figures(_("Chips"), lambda item: debt(item).chips)
    return [
        book.people(_("Pays"), lambda item: debt(item).payer.id),
        book.people(_("Receives"), lambda item: debt(item).receiver.id),
        chips._replace(stack=chips.value, ink=lambda _item: "gold"),
    ]


def debts_view(scale: float) -> ListView[Debt]:
    view: ListView[Debt] = ListView(_("Who pays whom"), lambda debt: debt, scale, fits=True)
    view.setSelectionMode(ListView.SelectionMode.NoSelection)
    return view


