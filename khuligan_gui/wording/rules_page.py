"""The illustrated rules. Each paragraph of the English page is a phrase of the catalogue."""

import re

from khuligan_gui import i18n
from khuligan_gui.assets import asset

CONTEXT = "rules page"
_BLOCK = re.compile(r"(<(h1|h2|p|li|td)\b[^>]*>)(.*?)(</\2>)", re.DOTALL)
_NO_WORDS = re.compile(r"<.*?>|\{\w+\}|&\w+;")


def phrases(page: str) -> list[str]:
    found = (_phrase(block) for block in _BLOCK.finditer(page))
    return [phrase for phrase in found if re.search("[a-z]{2}", _NO_WORDS.sub("", phrase))]


def english() -> str:
    return asset("rules", "page.html").read_text(encoding="utf-8")


def translated() -> str:
    return _BLOCK.sub(lambda b: b[1] + i18n.pgettext(CONTEXT, _phrase(b)) + b[4], english())


def _phrase(block: re.Match[str]) -> str:
    return " ".join(block[3].split())
