"""Who sits with whom. All the rounds that are left are drawn at once, or the first of them could
leave the last no way round a repeat."""

from collections.abc import Iterable, Sequence
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

# A round: its tables, each with the numbers of those who sit at it.
Draw = tuple[tuple[int, ...], ...]
SMALLEST_TABLE, USUAL_TABLE, LARGEST_TABLE = 3, 4, 5
# Each attempt weighs this many swaps. They are counted, not timed, so that every computer makes
# the same draw.
_PATIENCE = 40_000
# Whether each attempt may share the tables of three out unevenly, to save a repeat.
_ATTEMPTS = (False, False, True, True, True, True)
# What such unevenness costs, in repeats.
_UNEVEN = 1 / 16


def table_sizes(count: int) -> tuple[int, ...]:
    """Fours, and then as few threes as will do. Only five people cannot be split so."""
    if count < SMALLEST_TABLE:
        return ()
    if count == LARGEST_TABLE:
        return (count,)
    threes = -count % USUAL_TABLE
    fours = (count - threes * SMALLEST_TABLE) // USUAL_TABLE
    return (USUAL_TABLE,) * fours + (SMALLEST_TABLE,) * threes


def draw(
    present: Sequence[int], played: Iterable[Sequence[int]], rounds: int, seed: str
) -> tuple[Draw, ...]:
    """`played` holds every table of the earlier rounds.

    It looks for the fewest repeat meetings, of which a pair's third counts twice as much as their
    second, and so on. Within that, the tables of three go to those who have had fewest.
    """
    chance, numbers = Random(seed), {who: n for n, who in enumerate(present)}
    past = [(len(table), [numbers[who] for who in table if who in numbers]) for table in played]
    found = []
    for may_be_uneven in _ATTEMPTS:
        search = _Search(len(present), past, rounds, chance)
        found.append(search.improved(may_be_uneven))
        if not may_be_uneven and found[-1].repeats <= search.unavoidable:
            break
    best = min(found).rounds
    return tuple(
        tuple(tuple(present[n] for n in chance.sample(table, len(table))) for table in tables)
        for tables in best
    )


class _Found(NamedTuple):
    repeats: int
    unevenness: int
    rounds: list[list[list[int]]]


class _Search:
    """A tabu search: someone who meets a neighbour again takes the best seat that they can."""

    def __init__(
        self, count: int, past: Sequence[tuple[int, list[int]]], rounds: int, chance: Random
    ) -> None:
        self._chance, self._sizes = chance, table_sizes(count)
        self._met = [[0] * count for _who in range(count)]
        self._threes = [0] * count
        self._repeats = self._meetings = 0
        for size, table in past:
            self._seat(table, size)
        self._rounds = [self._shuffled() for _round in range(rounds)]
        # What would be left if the meetings were spread evenly over all pairs.
        pairs = count * (count - 1) // 2
        each, over = divmod(self._meetings, pairs)
        self.unavoidable = pairs * each * (each - 1) // 2 + over * each

    def improved(self, may_be_uneven: bool) -> _Found:
        best = self._found()
        banned: dict[tuple[int, int], int] = {}
        steps = _PATIENCE // (len(self._met) + 2 * USUAL_TABLE) if self._sizes[1:] else 0
        for step in range(steps):
            if best.repeats <= self.unavoidable or (found := self._someone_to_move()) is None:
                break
            number, table, who = found
            swaps = [
                (change, other, there)
                for change, other, there in self._swaps(number, table, who, may_be_uneven)
                if banned.get((number, other), 0) <= step or self._repeats + change < best.repeats
            ]
            if not swaps:
                continue
            lowest = min(swaps)[0]
            # A step uphill is taken now and then, to get out of a dead end.
            if lowest > 0.5 and self._chance.random() > 0.1 / lowest:
                continue
            _change, other, there = self._chance.choice([s for s in swaps if s[0] == lowest])
            for seats, gone, come in ((table, who, other), (there, other, who)):
                self._seat(seats, len(seats), -1)
                seats[seats.index(gone)] = come
                self._seat(seats, len(seats))
                banned[number, come] = step + self._chance.randint(2, 8)
            if self._repeats <= best.repeats:
                best = min(best, self._found())
        return best

    def _shuffled(self) -> list[list[int]]:
        count = len(self._met)
        queue = iter(sorted(self._chance.sample(range(count), count), key=self._fewest_last))
        tables = [list(islice(queue, size)) for size in self._sizes]
        for table in tables:
            self._seat(table, len(table))
        return tables

    def _fewest_last(self, who: int) -> int:
        return -self._threes[who]

    def _seat(self, table: Sequence[int], size: int, sign: int = 1) -> None:
        met = self._met
        for a, b in combinations(table, 2):
            self._repeats += met[a][b] if sign > 0 else 1 - met[a][b]
            self._meetings += sign
            met[a][b] = met[b][a] = met[a][b] + sign
        for who in table if size == SMALLEST_TABLE else ():
            self._threes[who] += sign

    def _someone_to_move(self) -> tuple[int, list[int], int] | None:
        met, tables = self._met, len(self._sizes)
        count = len(self._rounds) * tables
        start = self._chance.randrange(count)
        for place in range(start, start + count):
            number, at = divmod(place % count, tables)
            table = self._rounds[number][at]
            if again := [pair for pair in combinations(table, 2) if met[pair[0]][pair[1]] > 1]:
                return number, table, self._chance.choice(self._chance.choice(again))
        return None

    def _swaps(
        self, number: int, table: list[int], who: int, may_be_uneven: bool
    ) -> Iterable[tuple[float, int, list[int]]]:
        """How the repeats would change, with whom, and from what table."""
        met, threes = self._met, self._threes
        mine = met[who].__getitem__
        staying = [each for each in table if each != who]
        freed = sum(map(mine, staying)) - len(staying)
        for there in self._rounds[number]:
            if there is table:
                continue
            joined = sum(map(mine, there)) + len(there) - 1 - freed
            towards = len(there) - len(table)
            for other in there:
                uneven = towards and 1 + (threes[other] - threes[who]) * towards
                if may_be_uneven or uneven <= 0:
                    theirs = met[other].__getitem__
                    change = sum(map(theirs, staying)) - sum(map(theirs, there)) - mine(other)
                    yield joined + change + uneven * _UNEVEN, other, there

    def _found(self) -> _Found:
        rounds = [[list(table) for table in tables] for tables in self._rounds]
        return _Found(self._repeats, sum(count * count for count in self._threes), rounds)
