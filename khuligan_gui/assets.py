"""Finds the icons, sounds, translations and pages, wherever the program is installed."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel and a bundle carry them inside the package; a checkout has them beside it.
_ROOT = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"


def asset(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)


def own_licence() -> Path:
    return _ROOT.parent / "LICENSE"
