"""What a portrait is made of."""

from collections.abc import Mapping
from typing import Literal, NamedTuple


class Features(NamedTuple):
    """Where the eyes and the mouth go, and of what sort they are."""

    eye_x: float = 10.5
    eye_y: float = 1
    eye_size: float = 1
    mouth_y: float = 16.5
    mouth_size: float = 1
    mouth: Literal["lips", "beak", "lamp"] = "lips"
    brow_weight: float = 2
    has_lashes: bool = False
    is_stern: bool = False


class Figure(NamedTuple):
    # Its colours by name; the eyes need `eye`, `iris`, `lid` and `brow`, and the mouth `lip`.
    palette: Mapping[str, str]
    # Drawings in the layers `back`, `body`, `head` and `front`. The features go under the last.
    parts: tuple[str, ...]
    features: Features


def colours(**given: str) -> dict[str, str]:
    usual = {"eye": "#fffaf0", "iris": "#5a3218", "lid": "#2b1418", "lip": "#4a1c1c"}
    return {**usual, "brow": "#2b1418", **given}
