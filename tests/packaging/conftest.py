"""The scripts in packaging/ import their folders as top-level packages."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "packaging"))
