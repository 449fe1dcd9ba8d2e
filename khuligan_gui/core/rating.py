"""People's ratings, by the Weng-Lin method of the openskill library."""

from collections.abc import Mapping
from typing import Any

FIRST_RATING = 1000
# Shown points for each of the model's own.
_SCALE = 20


class Ladder:
    """Give it the games in their order. A rating is a cautious guess at strength, so it climbs
    as someone shows what they can do, and one lucky game does not put them on top."""

    def __init__(self) -> None:
        # Imported here, so that the start does not pay for it.
        from openskill.models import BradleyTerryPart

        self._model = BradleyTerryPart()
        self._strengths: dict[str, Any] = {}
        # By person: the time of each rated game, and the rating after it.
        self.careers: dict[str, list[tuple[int, int]]] = {}

    def rating(self, person: str) -> int | None:
        career = self.careers.get(person)
        return career[-1][1] if career else None

    def add(self, time: int, places: Mapping[str, int]) -> None:
        """A game alone rates nobody."""
        if len(places) < 2:
            return
        teams = [[self._strengths.get(person) or self._model.rating()] for person in places]
        rated = self._model.rate(teams, ranks=[float(place) for place in places.values()])
        for person, (strength,) in zip(places, rated, strict=True):
            self._strengths[person] = strength
            rating = round(FIRST_RATING + _SCALE * strength.ordinal())
            self.careers.setdefault(person, []).append((time, rating))
