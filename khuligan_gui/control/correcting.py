"""The controller of a recorded game that is opened again to be corrected."""

from datetime import datetime, timedelta

from khuligan_gui.control.controller import Controller


class Correcting(Controller):
    def time_of_move(self) -> datetime:
        """The game stays on its own day and in its season, yet is newer than any copy of it."""
        if not self.game.played:
            return super().time_of_move()
        return datetime.fromisoformat(self.game.played) + timedelta(seconds=1)
