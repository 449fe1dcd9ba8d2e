"""Proves that a language is one file: python -m tests.trials.pseudo_language [PICTURES]

A catalogue is generated, 40% longer than the English and with an accent on every vowel, and dropped
into a copy of the project. There `proofreading` looks over every screen, and the installers' texts.
"""

import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from babel.messages.catalog import Catalog

from resources.make import translations
from tests.support.games import ROOT

CODE, LONGER = "xx", 1.4
# NSIS must know the language by name.
_AS_IS = {("the name that NSIS has for this language", "English"): "Esperanto"}
_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_NO_WORDS = re.compile(r"(\{\w*\}|%\(\w+\)[sr]|%[sr]|<.*?>|&\w+;|\[[1-6* ]+\]|\bX\b)")


def pseudo(english):
    """Letters are doubled all along it, so that its words grow as a real language's would."""
    parts = _NO_WORDS.split(english)
    plain = "".join(parts[::2])
    letters, extra = sum(map(str.isalpha, plain)), math.ceil(len(plain) * (LONGER - 1))
    counts = (1 + (n + 1) * extra // letters - n * extra // letters for n in range(letters))
    parts[::2] = (
        "".join(c * next(counts) if c.isalpha() else c for c in part).translate(_ACCENTS)
        for part in parts[::2]
    )
    return "".join(parts)


def compiled():
    catalogue = Catalog(locale="en", fuzzy=False)
    for message in filter(lambda each: each.id, translations.read(translations.FOLDER / "ru.po")):
        text = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
        text = _AS_IS.get((message.context, message.id), text)
        catalogue.add(message.id, text, context=message.context)
    return translations.compiled(catalogue)


def project_with_it(folder):
    for part in ("khuligan_gui", "packaging", "resources", "tests"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copy(ROOT / "LICENSE", folder)
    (folder / "resources" / "translations" / f"{CODE}.mo").write_bytes(compiled())
    return folder


def run_in(project, *arguments):
    """What Python prints there."""
    environment = os.environ | {"PYTHONPATH": str(project / "packaging"), "PYTHONUTF8": "1"}
    how = {"cwd": project, "env": environment, "capture_output": True, "encoding": "utf-8"}
    done = subprocess.run([sys.executable, *arguments], **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        pictures = [Path(name).absolute() for name in sys.argv[1:]]
        copy = project_with_it(Path(temporary))
        print(run_in(copy, "-m", "tests.trials.proofreading", CODE, *pictures), end="")
