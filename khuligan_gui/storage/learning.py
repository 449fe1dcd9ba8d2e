"""A person's lessons, puzzles and retries. Keys are only ever added, so a merge loses nothing."""

import hashlib
import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date
from typing import Any, TypeVar

from khuligan_gui.core.dice import FACES, SECTORS
from khuligan_gui.core.puzzles import Attempt, Difficulty, Form
from khuligan_gui.core.question import Question, Subject
from khuligan_gui.core.retries import Retry, Try
from khuligan_gui.core.rules import Rules
from khuligan_gui.core.sheet import HEAD_STARTS, Sheet, check_possible
from khuligan_gui.storage import progress
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.records import Records
from khuligan_gui.storage.setup_json import terms_from_json, terms_to_json

T = TypeVar("T")
# Among the lessons, whose other keys are their subjects.
FIRST_GAME, SKIPPED = "first game", "first game skipped"


def lessons_done(records: Records, person_id: str) -> set[str]:
    return set(progress.listed(records, person_id, "lessons"))


def is_newcomer(records: Records, person_id: str) -> bool:
    """Until they play or skip the first game, or any other is finished on this computer."""
    has_games = records.run(lambda db: db.execute("SELECT 1 FROM games LIMIT 1").fetchone())
    return not has_games and lessons_done(records, person_id).isdisjoint((FIRST_GAME, SKIPPED))


def note_lesson(records: Records, person_id: str, key: str) -> None:
    progress.put(records, person_id, "lessons", str(key), True)


def form(records: Records, person_id: str) -> Form:
    noted = progress.listed(records, person_id, "puzzles").values()
    return Form.of(_readable(_attempt, (each.value for each in noted)))


def note_attempt(records: Records, person_id: str, number: int, attempt: Attempt) -> None:
    """`number` is how many attempts came before it."""
    progress.put(records, person_id, "puzzles", _key(number), attempt._asdict())


def retries(records: Records, person_id: str) -> list[Retry]:
    tries: dict[str, list[Any]] = defaultdict(list)
    for key, noted in progress.listed(records, person_id, "retries").items():
        tries[key.partition("/")[0]].append(noted.value)
    return list(_readable(_retry, tries.values()))


def note_try(records: Records, person_id: str, question: Question, made: Try) -> None:
    """A question is kept from its first miss on."""
    document = _question_to_json(question)
    name = hashlib.sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()[:16]
    earlier = sum(key.startswith(name) for key in progress.listed(records, person_id, "retries"))
    if earlier or not made.is_right:
        value = {"day": made.day.isoformat(), "is_right": made.is_right}
        value |= {} if earlier else {"question": document}
        progress.put(records, person_id, "retries", f"{name}/{_key(earlier)}", value)


def _key(number: int) -> str:
    """Sorted by the count and not by the clock. The tail tells two computers' entries apart."""
    return f"{number:08}-{os.urandom(4).hex()}"


def _readable(read: Callable[[Any], T], values: Iterable[Any]) -> Iterator[T]:
    """What a newer release or a hand has written is passed over, and stays in the records."""
    for value in values:
        with suppress(ValueError, TypeError, LookupError, OverflowError, StorageError):
            yield read(value)


def _attempt(value: Any) -> Attempt:
    kind = Subject(value["subject"]), Difficulty(value["difficulty"])
    return Attempt(*kind, bool(value["is_right"]), int(value["streak"]))


def _retry(values: list[Any]) -> Retry:
    tries = (Try(date.fromisoformat(value["day"]), bool(value["is_right"])) for value in values)
    return Retry(_question(values[0]["question"]), tuple(tries))


def _question_to_json(question: Question) -> dict[str, Any]:
    return terms_to_json(question.rules, None) | {
        "sheets": [{"scores": sheet.scores, "total": sheet.total} for sheet in question.sheets],
        "dice": sorted(question.dice),
        "throws": question.throws,
        "is_in_x": question.is_in_x,
    }


def _question(value: Any) -> Question:
    rules = terms_from_json(value)[0]
    question = Question(
        tuple(_sheet(each, rules) for each in value["sheets"]),
        tuple(FACES[FACES.index(face)] for face in value["dice"]),
        {1: 1, 2: 2}[value["throws"]],
        bool(value["is_in_x"]),
        rules,
    )
    position = question.position
    still_open = position.sheets[position.seat].open_sectors
    if not position.choices or position.frame.sector not in (None, *still_open):
        raise ValueError("there is nothing to choose")
    return question


def _sheet(value: Any, rules: Rules) -> Sheet:
    sheet = Sheet()
    for sector, points in zip(SECTORS, value["scores"], strict=True):
        if points is not None:
            check_possible(rules, sector, points)
            sheet = sheet.scored(sector, int(points))
    return sheet._replace(total=sheet.total + HEAD_STARTS.index(value["total"] - sheet.total))
