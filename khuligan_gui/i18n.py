"""The language in force. It is gettext's, so that the core and the terminal need no Qt."""

import gettext
import os
import re
import sys
from collections.abc import Callable
from functools import cache

from khuligan_gui.assets import asset

# A language is there if its compiled catalogue is.
LANGUAGES = ("en", *sorted(file.stem for file in asset("translations").glob("*.mo")))

_language = "en"
_catalogue = gettext.NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def in_any_language(text: str) -> Callable[[], str]:
    """For a phrase that is already translated, and may have to be shown in another language."""
    phrases: dict[object, str] = getattr(_catalogue, "_catalog", {})
    english = next((k for k, v in phrases.items() if v == text and isinstance(k, str)), text)
    return lambda: _catalogue.gettext(english)


def language() -> str:
    return _language


def set_language(code: str | None) -> None:
    """Switch to a language of LANGUAGES; anything else means the system's."""
    global _language, _catalogue
    _language = code if code and code in LANGUAGES else system_language()
    _catalogue = _catalogue_of(_language)


def language_names() -> dict[str, str]:
    """Each language, as it calls itself."""
    return {
        code: _catalogue_of(code).pgettext("the name of this language", "English")
        for code in LANGUAGES
    }


@cache
def in_every_language(message: str) -> tuple[str, ...]:
    return tuple(_catalogue_of(code).gettext(message) for code in LANGUAGES)


def _catalogue_of(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    with asset("translations", f"{code}.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled)


def system_language() -> str:
    # A catalogue may be named with a country, as pt_BR is.
    found = (re.search("([a-z]+)(?:[-_]([A-Z]{2}))?", each) for each in _system_preferences())
    spoken = (code for each in found if each for code in (f"{each[1]}_{each[2]}", each[1]))
    return next((code for code in spoken if code in LANGUAGES), "en")


def _system_preferences() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    preferences: list[str] = []
    if sys.platform == "win32":
        import ctypes
        import locale

        code = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        preferences = [locale.windows_locale.get(code, "")]
    elif sys.platform == "darwin":
        import subprocess

        # A program started from the Finder has no LANG.
        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        preferences = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    return preferences
