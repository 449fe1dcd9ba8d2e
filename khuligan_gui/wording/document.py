"""A document for paper: headings, paragraphs and tables of plain text. `ui/paper` prints it."""

from collections.abc import Sequence
from typing import NamedTuple


class Heading(NamedTuple):
    """It is never left alone at the foot of a page."""

    text: str


class Prose(NamedTuple):
    text: str
    # Hangs in the margin before it, such as "1."
    label: str = ""


class Die(str):
    """A cell that is drawn as this face of a die: "1" to "6"."""


class Table(NamedTuple):
    """The first row holds the headings, which are repeated on each page.

    A cell breaks only between words, and a figure never. Empty cells are room to write in.
    """

    rows: Sequence[Sequence[str]]
    # These are set to the left and take the spare room. The others hold figures.
    text_columns: Sequence[int] = (0,)
    # Ruled both ways and roomy, with its figures in handwriting, as a scoresheet is.
    is_sheet: bool = False
    bold_rows: Sequence[int] = ()
    bold_columns: Sequence[int] = ()


class PageBreak(NamedTuple):
    """The next page begins with the document's title again."""


Block = Heading | Prose | Table | PageBreak


class Document(NamedTuple):
    title: str
    blocks: Sequence[Block]
    # Opposite the title: usually the date.
    note: str = ""
