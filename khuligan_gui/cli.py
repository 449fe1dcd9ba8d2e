"""The entry point: chooses the terminal or the window, and imports only what that needs."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from khuligan_gui.app.lean_imports import load_hashlib, load_qt
from khuligan_gui.i18n import _, set_language


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    from khuligan_gui.control import WORKER_FLAG

    if list(argv) == [WORKER_FLAG]:
        from khuligan_gui.control.worker import serve

        return serve()
    _mend_streams()
    if list(argv[:1]) == ["--self-test"]:
        # For trying a built program; no part of the public command line.
        from khuligan_gui import self_test

        return self_test.main(argv[1:])
    # Starting makes many objects and no garbage: collecting would take a tenth of its time.
    gc.disable()
    load_hashlib()
    try:
        return _run(argv)
    finally:
        gc.enable()


def _run(argv: Sequence[str]) -> int:
    from khuligan_gui.storage.folders import NoDataFolder, data_folder
    from khuligan_gui.storage.settings import stored_language

    try:
        language = stored_language(data_folder())
    except NoDataFolder:
        # Only the window needs that folder.
        language = None
    if not argv:
        set_language(language)
        return _open_window(None, None, None, None)
    from khuligan_gui.terminal.arguments import asked_language, parse

    set_language(asked_language(argv) or language)
    arguments = parse(argv)
    if not arguments.prints:
        return _open_window(arguments.file, arguments.seed, arguments.lang, arguments.deal)
    from khuligan_gui.terminal.commands import run

    gc.enable()
    return run(arguments)


def _open_window(
    file: Path | None, seed: int | None, language: str | None, deal: str | None
) -> int:
    from khuligan_gui import desktop
    from khuligan_gui.storage.folders import NoDataFolder, data_folder

    try:
        data_folder()
        desktop.check_display()
        desktop.prepare_environment()
        load_qt()
        from khuligan_gui.app.launch import run
    except NoDataFolder as error:
        print(_("Khuligan cannot start: {cause}.").format(cause=error), file=sys.stderr)
        return 1
    except (desktop.NoDisplay, ImportError) as error:
        print(desktop.diagnosis(error), file=sys.stderr)
        return 1
    return run(file, seed, language, deal)


def _mend_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # A windowed Windows program has no standard streams.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe the local code page, which may have no Cyrillic.
            encoding = "utf-8" if sys.platform == "win32" else None
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
