"""The installers' phrases in every language that has a catalogue."""

import gettext
from functools import cache

import phrases
from project import LANGUAGES, ROOT


def translations(english: str, context: str = phrases.CONTEXT) -> dict[str, str]:
    """By language, English first."""
    return {code: _catalogue(code).pgettext(context, english) for code in LANGUAGES}


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    with (ROOT / "resources" / "translations" / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
