"""The entry point: chooses the terminal or the window, and imports only what that needs."""

import io
import os
import sys
from collections.abc import Sequence

from khuligan_gui.i18n import set_language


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
    from khuligan_gui.storage.folders import data_folder
    from khuligan_gui.storage.settings import stored_language
    from khuligan_gui.terminal.arguments import asked_language, parse

    set_language(asked_language(argv) or stored_language(data_folder()))
    arguments = parse(argv)
    if arguments.prints:
        from khuligan_gui.terminal.commands import run

        return run(arguments)
    from khuligan_gui import desktop

    try:
        desktop.check_display()
        from khuligan_gui.app import run as run_window
    except (desktop.NoDisplay, ImportError) as error:
        print(desktop.diagnosis(error), file=sys.stderr)
        return 1
    return run_window(arguments.file, arguments.seed, arguments.lang)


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
