"""Fuzzes the import: pip install atheris; python -m tests.trials.fuzz_exports [SECONDS]

The input is an export's lines, which are given a checksum that fits, or nothing would get past it.
With no SECONDS, and no need of atheris, each kind of value is replaced by each odd one in turn.
"""

import json
import random
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

ODD = (
    *(None, True, -1, 0, 1, 7, 2.5, 10**9 - 1, 10**12, 2**62 - 1, -(2**62), 1e300, "", "x"),
    *("\ud800", "x" * 65, "guest-1", "bot:x", "9999-12-31", "0001-01-01T00:00+23:00", [], [0], {}),
)


class Importer:
    """Half the inputs meet empty records, and half the records that they were exported from."""

    def __init__(self, folder):
        from khuligan_gui.storage.exchange.exporting import write_export
        from khuligan_gui.storage.records import Records
        from tests.support import club

        self._folder, self._file = folder, folder / "export"
        self._starts = [Records(folder / name) for name in ("empty", "full")]
        self._starts[0].check()
        club.fill(self._starts[1], games=2)
        write_export(self._starts[1], self._file)
        self.lines = [json.loads(line) for line in self._file.read_bytes().splitlines()[1:-1]]

    def changes(self):
        """Each as a path to a value, and what is put there."""
        kinds = {}
        for number, line in enumerate(self.lines):
            for path in _paths(line):
                shape = (line["is"], line.get("topic"), line.get("kind"))
                kinds[(*shape, *(key for key in path if isinstance(key, str)), len(path))] = (
                    number,
                    *path,
                )
        return [(path, odd) for path in kinds.values() for odd in ODD]

    def changed(self, *changes):
        lines = deepcopy(self.lines)
        for (*way, last), odd in changes:
            with suppress(LookupError, TypeError):
                node = lines
                for key in way:
                    node = node[key]
                node[last] = odd
        return b"".join(json.dumps(line).encode() + b"\n" for line in lines)

    def check(self, data):
        """A one-line refusal that changes nothing, or records that can all be read and sent on."""
        from khuligan_gui.storage.errors import StorageError
        from khuligan_gui.storage.exchange.exporting import write_export
        from khuligan_gui.storage.exchange.importing import read_export
        from khuligan_gui.storage.exchange.lines import framed
        from khuligan_gui.storage.records import Records
        from tests.trials.readers import read_everything

        start, here = self._starts[len(data) % 2].path, Records(self._folder)
        shutil.copy(start, here.path)
        self._file.write_bytes(b"".join(framed(data.splitlines(keepends=True))))
        try:
            read_export(here, self._file)
        except StorageError as refusal:
            assert (len(str(refusal)) < 500, len(str(refusal).splitlines())) == (True, 1)
            assert here.path.read_bytes() == start.read_bytes()
            return False
        read_everything(here)
        write_export(here, self._file)
        assert not here.damage, here.damage
        assert read_export(here, self._file) == (0, 0)
        return True


def _paths(node):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield (key,)
            yield from ((key, *path) for path in _paths(node[key]))


def _one_by_one(importer):
    tally = Counter()
    for change in importer.changes():
        try:
            tally["taken" if importer.check(importer.changed(change)) else "refused"] += 1
        except Exception as error:
            tally["faults"] += 1
            print(importer.lines[change[0][0]]["is"], ascii(change), repr(error)[:200], flush=True)
    print(dict(tally))
    return tally["faults"] > 0


def _fuzz(folder, seconds):
    import atheris

    with atheris.instrument_imports(include=["khuligan_gui"]):
        importer = Importer(folder)
        importer.check(whole := importer.changed())
    changes = importer.changes()

    def mutate(data, most, seed):
        chance = random.Random(seed)
        lines = data.splitlines(keepends=True) or [b""]
        one, other = chance.randrange(len(lines)), chance.randrange(len(lines))
        match chance.randrange(4):
            case 0:
                return importer.changed(*chance.sample(changes, chance.randrange(1, 4)))
            case 1:
                lines[one : one + 1] = chance.choice(([], [lines[other]], [lines[one]] * 2))
            case _:
                lines[one] = atheris.Mutate(lines[one], len(lines[one]) + 50)
        return b"".join(lines)[:most]

    (corpus := folder / "corpus").mkdir()
    (corpus / "whole").write_bytes(whole)
    flags = [f"-max_total_time={seconds}", "-max_len=60000", "-timeout=60", "-print_final_stats=1"]
    atheris.Setup([sys.argv[0], str(corpus), *flags], importer.check, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        if sys.argv[1:]:
            _fuzz(Path(temporary), int(sys.argv[1]))
        sys.exit(_one_by_one(Importer(Path(temporary))))
