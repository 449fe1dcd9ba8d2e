"""Switching the language, for the program's own words and for Qt's."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

from khuligan_gui import i18n
from khuligan_gui.control.preferences import Preferences


class Language(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences, for_this_run: str | None) -> None:
        super().__init__()
        self._preferences = preferences
        self._qt = QTranslator(self)
        self.chosen = for_this_run or preferences.now.language
        self._apply()

    def choose(self, code: str | None) -> None:
        """None follows the system."""
        self.chosen = code
        self._apply()
        self._preferences.set(language=code)
        self.changed.emit()

    def _apply(self) -> None:
        i18n.set_language(self.chosen)
        code, system = i18n.language(), QLocale.system()
        QLocale.setDefault(system if system.name().startswith(code) else QLocale(code))
        QCoreApplication.removeTranslator(self._qt)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if code != "en" and self._qt.load(f"qtbase_{code}", folder):
            QCoreApplication.installTranslator(self._qt)
