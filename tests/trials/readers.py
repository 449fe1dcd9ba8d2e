"""Reads the records as each screen does, with no window."""

from contextlib import suppress
from datetime import date, datetime

from khuligan_gui.core.daily import best_streak, streak
from khuligan_gui.core.tournament import course
from khuligan_gui.core.tournament.state import Tournament
from khuligan_gui.storage import (
    club,
    daily,
    learning,
    people,
    series,
    statistics,
    tournaments,
    yard,
)
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.records_csv import full_csv
from khuligan_gui.wording import evening as evening_words
from khuligan_gui.wording import tournament_paper
from tests.support.club import FIRST_OPPONENT


def read_everything(records):
    records.check()
    for query in (club.members, club.tables, club.evenings, statistics.careers, statistics.faces):
        query(records)
    full_csv(statistics.lines(records), decimal_comma=False)
    for line in club.games(records):
        club.setup_of(records, line.game_id)
        # An import takes a game's results as they are, and opening the game replays its moves.
        with suppress(StorageError):
            records.game(line.game_id)
    for evening in series.evenings(records, kind=None):
        statistics.local_time(evening.series.started)
        evening_words.document(evening, "", lambda time: str(statistics.local_time(time)))
    for tournament in tournaments.listed(records):
        if isinstance(tournament, Tournament):
            _read_tournament(tournament)
    for person in people.everyone(records):
        _read_progress(records, person.id)


def _read_tournament(tournament):
    tournament_paper.results(tournament, "")
    tournament_paper.table_sheets(tournament, len(tournament.rounds) - 1, "")
    for spot in tournament.awaited:
        course.game_at(tournament, spot)
        tournament = course.with_totals(tournament, spot, (0,) * len(tournament.at(spot).seats))
    with suppress(course.Refused):
        course.with_next_round(tournament)


def _read_progress(records, who):
    for query in (club.outings, club.meetings, learning.form, yard.climb):
        query(records, who)
    for retry in learning.retries(records, who):
        retry.days_to_wait(date.today())
    if match := yard.match(records, who, FIRST_OPPONENT):
        assert match.stars or not match.is_over or match.score[1] >= 2
    days = daily.days(records, who)
    assert streak(days.values(), datetime.now().astimezone()) <= best_streak(days.values())
    for day in days:
        daily.counted_try(records, who, day)
