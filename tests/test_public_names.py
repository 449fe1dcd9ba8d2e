"""Whatever a release offered in core, solver and storage is still there, and is called alike."""

import json

import pytest

from tests.public_names import described
from tests.support.games import DATA

MAY_RISE = {"VERSION", "LATEST", "COLOURS", "PORTRAITS", "ANYONES_PORTRAITS", "ALL_STARS"}


def breaks(path, released):
    name = path.split(":")[1]
    try:
        today = described(path)
    except (ImportError, AttributeError):
        return True
    if "parameters" not in released:
        return not today.items() >= released.items() and name not in MAY_RISE
    old, new = released["parameters"], today.get("parameters", [])
    added = new[len(old) :]
    if today["kind"] != released["kind"] or new[: len(old)] != old:
        return True
    # What counts for a tuple is what it unpacks to.
    if today["kind"] == "tuple" and today["fields"] != released["fields"]:
        return True
    return not all("=" in parameter or parameter.startswith("*") for parameter in added)


@pytest.mark.parametrize("listing", sorted(DATA.glob("public-*.json")), ids=lambda path: path.stem)
def test_every_released_name_and_signature_stands(listing):
    released = json.loads(listing.read_bytes())
    assert len(released) > 400
    assert [path for path in released if breaks(path, released[path])] == []


@pytest.mark.parametrize(
    ("path", "released"),
    [
        ("core.gone:name", {"kind": "value"}),
        ("core.game:Game.gone", {"kind": "value"}),
        ("core.dice:DICE", {"kind": "value", "is": "6"}),
        ("core.game:Game.at", {"kind": "value"}),
        ("core.game:Game.at", {"kind": "callable", "parameters": ["self", "number"]}),
        ("core.game:Game.at", {"kind": "callable", "parameters": ["self"]}),
        ("core.evening:Tally", {"kind": "tuple", "parameters": ["name", "games=0"], "fields": 2}),
    ],
)
def test_the_check_sees_each_kind_of_break(path, released):
    assert breaks(path, released)
