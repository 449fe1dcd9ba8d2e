"""Runs a terminal command, and prints its report or its refusal."""

import codecs
import json
import os
import sys
from argparse import Namespace

from khuligan_gui.core.players import tidy
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import MEMORY_ERRORS, OutOfMemory, StorageError, cause
from khuligan_gui.storage.game_file import read_game
from khuligan_gui.terminal import reports

_INTERRUPTED = 130


def run(arguments: Namespace) -> int:
    path = arguments.score or arguments.hint or arguments.review
    try:
        if arguments.uses_records:
            from khuligan_gui.terminal import records

            report = records.report(arguments)
        elif path is None:
            report = reports.simulate(arguments.simulate, arguments.games, arguments.seed)
        elif arguments.score:
            report = reports.score(read_game(path))
        else:
            report = (reports.hint if arguments.hint else reports.review)(read_game(path))
        return _print(report, arguments.json)
    except reports.Refusal as refusal:
        return _refuse(str(refusal))
    except StorageError as error:
        text = _("Cannot open “{file}”: {cause}.")
        return _refuse(text.format(file=tidy(str(path)), cause=error))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except MEMORY_ERRORS:
        pass
    # Only here is the memory let go.
    return _refuse(_("Cannot finish: {cause}.").format(cause=OutOfMemory()))


def _print(report: reports.Report, as_json: bool) -> int:
    is_unicode = codecs.lookup(sys.stdout.encoding or "utf-8").name == "utf-8"
    if as_json:
        text = json.dumps(report.json, ensure_ascii=not is_unicode)
    else:
        text = "\n\n".join(report.paragraphs)
    try:
        print(text, flush=True)
    except OSError as error:
        # Or Python would try again as it exits, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        return _refuse(_("Cannot print the result: {cause}.").format(cause=cause(error)))
    return 0


def _refuse(message: str) -> int:
    print(f"khuligan: {message}", file=sys.stderr)
    return 1
