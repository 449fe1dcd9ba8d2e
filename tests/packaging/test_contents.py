"""What a bundle takes, and under which licences."""

import tomllib
from pathlib import Path

import contents
import licences
import pytest
from packaging.requirements import Requirement
from project import REQUIREMENTS, ROOT, Failure

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
SYSTEM = "/lib/x86_64-linux-gnu/"


def test_the_pins_satisfy_the_projects_own_requirements():
    lines = (line for line in REQUIREMENTS.read_text().splitlines() if line[:1].isalpha())
    pins = dict(line.split("==") for line in lines)
    for needed in map(Requirement, PROJECT["project"]["dependencies"]):
        assert pins[needed.name] in needed.specifier


def test_a_bundle_has_the_resources_that_a_wheel_has():
    included = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert {f"resources/{name}" for name in contents.RESOURCES} == set(included) - {"LICENSE"}


@pytest.mark.parametrize(
    ("platform", "place", "source", "is_wanted"),
    [
        ("linux", "libxcb-cursor.so.0", SYSTEM + "libxcb-cursor.so.0", True),
        ("linux", "libpython3.11.so.1.0", SYSTEM + "libpython3.11.so.1.0", True),
        ("linux", "libstdc++.so.6", SYSTEM + "libstdc++.so.6", False),
        ("linux", "libQt6DBus.so.6", "PySide6/Qt/lib/libQt6DBus.so.6", True),
        ("linux", "libQt6Quick.so.6", "PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("win32", r"khuligan_gui\resources\translations\ru.mo", "", True),
        ("win32", r"PySide6\translations\qtbase_ru.qm", "", True),
        ("win32", r"PySide6\translations\qtbase_de.qm", "", False),
        ("win32", "icuuc.dll", "", False),
        ("win32", "ucrtbase.dll", "", False),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", "", True),
        ("darwin", "PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus", "", True),
        ("darwin", "PySide6/Qt/lib/QtGui.framework/Versions/Current", "A", True),
        ("darwin", "PySide6/Qt/lib/QtQml.framework/Versions/Current", "A", False),
        ("darwin", "QtQml", "PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", False),
    ],
)
def test_what_is_kept(platform, place, source, is_wanted):
    assert contents.is_wanted(place, source, platform) is is_wanted


@pytest.mark.parametrize("name", ["libunheard-of.so.1", "libicuuc.so.99"])
def test_a_library_with_no_known_licence_stops_the_build(name):
    with pytest.raises(Failure, match=name):
        licences.of_library(Path("elsewhere", name))
