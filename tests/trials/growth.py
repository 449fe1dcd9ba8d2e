"""How reading grows with the players, and how soon limits refuse: python -m tests.trials.growth"""

import json
import timeit
import tracemalloc

from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.game_file import decode, encode
from khuligan_gui.storage.json_file import MAX_BYTES
from tests.games import random_game


def memory_to_read(data):
    # Once beforehand, so that the cache of moves is full and is not counted.
    decode(data)
    tracemalloc.start()
    decode(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def past_the_limits():
    def game(players):
        return json.dumps({"format": "khuligan", "version": 1, "players": players, "moves": []})

    return {
        "a file past 10 MB": b" " * (MAX_BYTES + 1),
        "600,000 players": game([{"name": "A"}] * 600_000).encode(),
        "a name of 9 million characters": game([{"name": "A" * 9_000_000}]).encode(),
    }


def is_refused(data):
    try:
        decode(data)
    except StorageError as refusal:
        return "limit" in str(refusal)
    return False


def milliseconds(work, subject):
    return 1000 * min(timeit.repeat(lambda: work(subject), "gc.enable()", number=1, repeat=5))


if __name__ == "__main__":
    for players in (10, 100, 1000):
        game = random_game(1, players)
        data = encode(game)
        reading, writing = milliseconds(decode, data), milliseconds(encode, game)
        print(
            f"{players} players: read in {reading:.1f} ms and {memory_to_read(data) / 1e6:.2f} MB,"
            f" encoded in {writing:.1f} ms"
        )
    for what, data in past_the_limits().items():
        assert is_refused(data)
        print(f"{what}: refused in {milliseconds(is_refused, data):.1f} ms")
