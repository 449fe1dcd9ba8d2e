"""The menus' shortcuts: the platform's own, and the usual one where a desktop names none."""

from PySide6.QtGui import QKeySequence

_Standard = QKeySequence.StandardKey
_SHORTCUTS: dict[str, tuple[_Standard, str]] = {
    "new": (_Standard.New, "Ctrl+N"),
    "open": (_Standard.Open, "Ctrl+O"),
    "save": (_Standard.Save, "Ctrl+S"),
    "save_as": (_Standard.SaveAs, "Ctrl+Shift+S"),
    "print": (_Standard.Print, "Ctrl+P"),
    "quit": (_Standard.Quit, "Ctrl+Q"),
    "undo": (_Standard.Undo, "Ctrl+Z"),
    "redo": (_Standard.Redo, "Ctrl+Shift+Z Ctrl+Y"),
    "copy": (_Standard.Copy, "Ctrl+C"),
    "full_screen": (_Standard.FullScreen, "F11"),
    "rules": (_Standard.HelpContents, "F1"),
}


def shortcuts(name: str) -> list[QKeySequence]:
    if name not in _SHORTCUTS:
        return []
    standard, usual = _SHORTCUTS[name][0], _SHORTCUTS[name][1].split()
    own = QKeySequence.keyBindings(standard)
    # Keys such as "Save" come first on some desktops, but few keyboards have them.
    common = [key for key in own if "+" in key.toString() or key.toString() in usual]
    added = [key for key in map(QKeySequence, usual) if key not in own]
    return [*common, *added, *(key for key in own if key not in common)]
