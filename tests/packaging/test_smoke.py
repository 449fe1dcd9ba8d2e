"""The smoke test, run on a copy of the source with one part or another taken out."""

import os
import shutil
import subprocess
import sys

import pytest
import smoke
from project import ROOT, Failure

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fonts with no screen")


@pytest.fixture
def copy(tmp_path):
    for name in ("khuligan_gui", "resources"):
        shutil.copytree(ROOT / name, tmp_path / "copy" / name)
    shutil.copy(ROOT / "LICENSE", tmp_path / "copy")
    return tmp_path / "copy"


def complaint(copy):
    command = [sys.executable, "-P", "-m", "khuligan_gui"]
    program = smoke.Program(command, command, os.environ | {"PYTHONPATH": str(copy)})
    (copy / "results").mkdir()
    with pytest.raises(Failure) as failure:
        smoke.check(program, copy / "results")
    return str(failure.value)


def test_the_source_lacks_only_what_a_build_adds(copy, home):
    assert complaint(copy) == "it is not so that About shows the licences"
    assert not home.exists()


@pytest.mark.parametrize(
    ("lost", "named"),
    [
        ("resources/translations/ru.mo", "ru.mo"),
        ("resources/sounds/*", "mixer.py"),
        ("khuligan_gui/solver/sweep.py", "sweep"),
    ],
)
def test_a_lost_part_is_named(copy, lost, named):
    for file in copy.glob(lost):
        file.unlink()
    assert named in complaint(copy)


def test_the_self_test_keeps_out_of_a_folder_that_exists(tmp_path):
    command = [sys.executable, "-m", "khuligan_gui", "--self-test", "open", tmp_path]
    assert subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 2
    assert not list(tmp_path.iterdir())
