"""A game with the file that it belongs to, and the note that says so in an autosave."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from khuligan_gui.core.evening import has_chips
from khuligan_gui.core.game import Game
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.game_file import decode, encode
from khuligan_gui.storage.json_file import Json
from khuligan_gui.storage.user_file import Stamp, read_user_file, stamp_of


class _Unpacked(NamedTuple):
    game: Game
    file: Path | None = None
    unsaved: bool = False


class Kept(_Unpacked):
    """A game, the file that it belongs to, and whether it has changed since it was saved there.

    It unpacks and compares as those three. `stamp`, the file's when it was last opened or saved,
    is had by name only.
    """

    stamp: Stamp = ""

    def __new__(
        cls, game: Game, file: Path | None = None, unsaved: bool = False, stamp: Stamp = ""
    ) -> Self:
        kept = super().__new__(cls, game, file, unsaved)
        kept.stamp = stamp
        return kept

    def _replace(self, **changes: Any) -> Self:
        fields: dict[str, Any] = {**self._asdict(), "stamp": self.stamp, **changes}
        return type(self)(**fields)

    @property
    def is_at_risk(self) -> bool:
        """Whether dropping it would lose moves, an evening or chips, or leave its file behind."""
        game = self.game
        return self.unsaved and bool(
            self.file or game.is_under_way or game.earlier or has_chips(game.evening)
        )

    def checked(self) -> Self:
        """Looks at the disk: a game whose file has changed or gone counts as unsaved."""
        if self.file is None or self.unsaved:
            return self
        if self.stamp:
            return self._replace(unsaved=stamp_of(self.file) != self.stamp)
        # The first release noted no stamp, so the file itself must show that it holds this game.
        with suppress(StorageError, OSError):
            if self.file.is_file():
                data, stamp = read_user_file(self.file)
                if encode(decode(data)._replace(id=self.game.id)) == encode(self.game):
                    return self._replace(stamp=stamp)
        return self._replace(unsaved=True)


def note_of(kept: Kept) -> Json:
    note = {"file": str(kept.file) if kept.file else None, "unsaved": kept.unsaved}
    return {**note, "stamp": kept.stamp} if kept.stamp else note


def noted(game: Game, note: Any) -> Kept:
    if not isinstance(note, dict):
        return Kept(game, None, unsaved=True)
    file, stamp = note.get("file"), note.get("stamp")
    path = Path(file) if isinstance(file, str) and file and "\0" not in file else None
    unsaved = note.get("unsaved") is not False
    return Kept(game, path, unsaved, stamp if isinstance(stamp, str) else "")
