"""A list of debts: in columns, since an arrow turns round between names that run leftward."""

from collections.abc import Callable
from typing import TypeVar

from khuligan_gui.core.series import Debt
from khuligan_gui.i18n import _
from khuligan_gui.models.listing import Column, figures
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.widgets.list_view import ListView

T = TypeVar("T")


def debt_columns(book: Book, debt: Callable[[T], Debt]) -> list[Column[T]]:
    chips: Column[T] = figures(_("Chips"), lambda item: debt(item).chips)
    return [
        book.people(_("Pays"), lambda item: debt(item).payer.id),
        book.people(_("Receives"), lambda item: debt(item).receiver.id),
        chips._replace(stack=chips.value, ink=lambda _item: "gold"),
    ]


def debts_view(scale: float = 1.05, fits: bool = False) -> ListView[Debt]:
    view: ListView[Debt] = ListView(_("Who pays whom"), lambda debt: debt, scale, fits=fits)
    view.setSelectionMode(ListView.SelectionMode.NoSelection)
    return view
