"""Where the player's own files are."""

import os
from pathlib import Path


def data_folder() -> Path:
    """The one folder for settings, autosaves, records and the error log."""
    if home := os.environ.get("KHULIGAN_HOME"):
        return Path(home).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("khuligan", appauthor=False)
