"""The names in a list that was typed or pasted."""

import re

from khuligan_gui.core.players import tidy

_BETWEEN = re.compile("[,;，、]")
# "1.", "2)" or a bullet before a name; or a spreadsheet's row number in a cell of its own.
_NUMBERING = re.compile(r"^\s*(\d+[.)]\s*(?=\D)|\d+\t(?=\S)|[-*•–—]\s+)")


def is_list(text: str) -> bool:
    return "\n" in text or "\r" in text or bool(_BETWEEN.search(text))


def names_in(text: str) -> list[str]:
    """One to a line, or with commas between. The cells of a row are parts of one name."""
    parts = (part for line in text.splitlines() for part in _parts(_NUMBERING.sub("", line)))
    return [name for part in parts if (name := tidy(part))]


def _parts(line: str) -> list[str]:
    # A spreadsheet puts a cell that holds a comma in quotes.
    if quoted := re.fullmatch(r'\s*"([^"]*)"\s*', line):
        return [quoted[1]]
    return [_NUMBERING.sub("", part) for part in _BETWEEN.split(line)]
