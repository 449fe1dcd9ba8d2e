"""Drives the real window from inside, so that a built program can be tried on any system.

`--self-test play FOLDER FILE` plays FILE to its end and writes what it saw into FOLDER, for
packaging/smoke.py to judge. `--self-test open FOLDER` ends once the window is drawn.
"""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QDialog

from khuligan_gui import app
from khuligan_gui.assets import asset
from khuligan_gui.storage.folders import data_folder
from khuligan_gui.storage.settings import Speed
from khuligan_gui.ui.mixer import takes
from khuligan_gui.ui.window import Window

_SEED = 1
_STEP_MS = 15
_PATIENCE_SECONDS = 60

Report = dict[str, Any]
# A script yields, whenever it has to wait, what it is waiting for.
Steps = Iterator[str]


def main(argv: Sequence[str]) -> int:
    script: Callable[[Window, Path, Report], Steps]
    match argv:
        case ["open", folder]:
            script, file = _open, None
        case ["play", folder, name]:
            script, file = _play, Path(name)
        case _:
            print("usage: --self-test open FOLDER | --self-test play FOLDER FILE", file=sys.stderr)
            return 2
    place = Path(folder).absolute()
    try:
        # It must be new, so that no slip of the hand can aim this at a player's records.
        place.mkdir()
    except OSError as error:
        print(f"the self-test needs a folder that it can create: {error}", file=sys.stderr)
        return 2
    os.environ["KHULIGAN_HOME"] = str(place / "home")
    report: Report = {}

    def begin(window: Window) -> None:
        _advance(script(window, place, report), report, "", time.monotonic())

    status = app.run(file, _SEED, "en", opened=begin)
    (place / "report.json").write_text(json.dumps(report, indent=2), encoding="utf-8")
    return status


def _advance(steps: Steps, report: Report, awaited: str, since: float) -> None:
    try:
        if (data_folder() / "errors.log").exists():
            raise RuntimeError("the program logged an error")
        now_awaited, now = next(steps), time.monotonic()
        if now_awaited != awaited:
            since = now
        elif now - since > _PATIENCE_SECONDS:
            raise TimeoutError(f"waited too long for {awaited}")
    except StopIteration:
        QApplication.closeAllWindows()
        QCoreApplication.exit(0)
    except Exception:
        import traceback

        report["failure"] = traceback.format_exc()
        QCoreApplication.exit(1)
    else:
        QTimer.singleShot(_STEP_MS, partial(_advance, steps, report, now_awaited, since))


def _until(what: str, is_so: Callable[[], object]) -> Steps:
    while not is_so():
        yield what


def _open(window: Window, _place: Path, report: Report) -> Steps:
    yield from _until("the window", window.windowHandle().isExposed)
    window.repaint()
    report["drawn_at"] = time.time()


def _play(window: Window, place: Path, report: Report) -> Steps:
    yield from _open(window, place, report)
    report |= _inventory(window)
    yield from _play_to_the_end(window, report)
    window.commands.files.save()
    window.language.choose("ru")
    report["russian"] = [
        window.windowTitle(),
        QCoreApplication.translate("QPlatformTheme", "Cancel"),
    ]
    yield "the Russian window"
    window.grab().save(str(place / "window.png"))
    yield from _visit_dialogs(window, report)
    _export(window, place)


def _inventory(window: Window) -> Report:
    import miniaudio

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    cues = {file.stem.rpartition("-")[0] for file in asset("sounds").glob("*.wav")}
    return {
        "system": sys.platform,
        "is_bundle": getattr(sys, "frozen", False),
        "platform": QApplication.platformName(),
        "plugins": sorted(file.stem for file in plugins.glob("*/*")),
        "has_icon": not window.windowIcon().pixmap(32).isNull(),
        "has_cyrillic_font": bool(QFontDatabase.families(QFontDatabase.WritingSystem.Cyrillic)),
        "sounds": {cue: len(takes(cue)) for cue in cues},
        # With no device to play on, this still shows that the native library loads and answers.
        "sound_backends": sorted(backend.name for backend in miniaudio.get_enabled_backends()),
    }


def _play_to_the_end(window: Window, report: Report) -> Steps:
    sitting, controls = window.sitting, window.board.controls
    sitting.preferences.set(speed=Speed.NORMAL, volume=5)
    controls.throw.click()
    report["animated"] = sitting.shown.rolling is not None
    yield from _until("the dice to rest", lambda: not sitting.shown.rolling)
    sitting.preferences.set(speed=Speed.OFF)
    while not sitting.shown.position.finished:
        offered = [button for button in controls.sectors.values() if button.isEnabled()]
        if offered and "hint" not in report:
            sitting.coach.toggle_hint()
            yield from _until("the hint", lambda: sitting.solving.is_idle)
            report["hint"] = len(sitting.coach.hint.options) if sitting.coach.hint else 0
        (offered[0] if offered else controls.throw).click()
        yield f"move {sitting.controller.game.history.cursor + 1}"
    report["totals"] = [sheet.total for sheet in sitting.shown.position.sheets]


def _visit_dialogs(window: Window, report: Report) -> Steps:
    from khuligan_gui.ui.dialogs.about import About, Licences
    from khuligan_gui.ui.dialogs.review import ReviewWindow

    commands, solving = window.commands, window.sitting.solving
    for name in ("new_game", "review", "evening", "records", "rules", "about"):
        getattr(commands, name)()
        yield f"{name} to open"
        yield from _until(f"the solver in {name}", lambda: solving.is_idle)
        (dialog,) = (child for child in window.findChildren(QDialog) if child.isVisible())
        if isinstance(dialog, ReviewWindow):
            report["reviewed"] = dialog.review is not None
        elif isinstance(dialog, About):
            dialog.licences.click()
            (licences,) = dialog.findChildren(Licences)
            report["licences"] = {}
            for number in range(licences.parts.count()):
                licences.parts.setCurrentIndex(number)
                report["licences"][licences.parts.currentText()] = len(licences.text.toPlainText())
            licences.close()
        dialog.close()
    report["rules"] = commands.rules_page.page.toPlainText() if commands.rules_page else ""


def _export(window: Window, place: Path) -> None:
    # Printing needs a person to answer its dialog; that the module loads is what can be shown.
    import PySide6.QtPrintSupport  # noqa: F401

    from khuligan_gui.ui.printing import as_pdf, as_png
    from khuligan_gui.wording import paper

    page = paper.scoresheet(window.sitting.controller.game, "")
    (place / "sheet.pdf").write_bytes(as_pdf(page))
    (place / "sheet.png").write_bytes(as_png(page))
