"""The daily game in the real window."""

from datetime import date, datetime

import pytest
from PySide6.QtGui import QGuiApplication

from khuligan_gui.control.daily import Daily
from khuligan_gui.control.lone_player import GUEST
from khuligan_gui.storage import daily
from khuligan_gui.storage.game_file import write_game
from khuligan_gui.ui.shell.navigator import Place
from tests.support.alone import dealt_game
from tests.support.driver import wait_until

TODAY = "2026-12-25"


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_clock(day):
        now = datetime.fromisoformat(f"{day}T12:00+03:00")
        monkeypatch.setattr(Daily, "now", staticmethod(lambda: now))

    set_clock(TODAY)
    return set_clock


def into_daily(d):
    d.menu("home")
    d.click(d.screen.doors["daily"])
    return d


def have_played(d, *days):
    for day in days:
        begun = datetime.fromisoformat(f"2026-12-{day}T12:00+03:00")
        daily.put_try(
            d.program.recording.records, daily.Try(dealt_game(GUEST, f"2026-12-{day}"), begun)
        )
    return d


def test_the_counted_try_has_the_days_dice_and_no_help(launch):
    d = into_daily(launch(tutor=True, graph=True))
    d.press("Return", "Space")
    assert d.moves == ["throw 5 6 4 2 5"]
    d.press("1", "Space", "Space", "Space")
    assert d.position.frames_played == 1
    for key in ("hint", "undo", "review", "graph", "tutor"):
        assert not d.window.commands[key].isEnabled(), key


def test_it_ends_beside_the_perfect_player_with_lines_for_a_friend(launch):
    d = into_daily(have_played(launch(), 23, 24))
    assert d.screen.streak.text() == "2 days in a row"
    d.press("Return")
    d.play_to_the_end()
    own = d.position.sheets[0]
    d.press("Return")
    wait_until(d.screen.card.verdict.text)
    mine, perfect = d.screen.card.comparison.sheets
    assert (mine, perfect.scores) == (own, (2, 0, 9, 8, 15, 12, 20))
    assert "Sector X: " in d.screen.card.comparison.accessibleDescription()
    d.press("Return")
    title, signs, verdict, streak = QGuiApplication.clipboard().text().split("\n")
    assert (title, streak) == (f"Khuligan, the daily game of {TODAY}", "3 days in a row")
    assert signs[7:] == f" {own.total} points"
    assert verdict == f"{66 - own.total} points behind the perfect player"
    d.click("Review")
    assert d.place is Place.REVIEW
    assert d.menu("home").doors["daily"].note == f"3 days in a row · today: {own.total} points"


def test_every_route_continues_the_one_try(launch, tmp_path):
    d = launch(deal=TODAY)
    assert d.game.setup.kind == "daily"
    d.press("Space")
    write_game(early := tmp_path / "early.khuligan", d.game)
    write_game(blank := tmp_path / "blank.khuligan", dealt_game(GUEST, TODAY, 0, kind=""))
    d.press("5", "Space")
    reached = (d.game.id, d.moves)
    d.kill()
    for route in ({"deal": TODAY}, {"file": early}, {"file": blank}):
        d = launch(**route)
        assert (d.game.id, d.moves, d.game.take_backs, d.program.saving.kept.file) == (
            *reached,
            0,
            None,
        )
        d.kill()
    d = launch()
    d.program.files.begin(dealt_game(GUEST, "ёлка", 0, kind=""))
    into_daily(d).click("Continue")
    assert (d.game.id, d.moves) == reached


def test_a_file_can_be_the_first_start_and_is_practice_afterwards(launch, tmp_path):
    write_game(file := tmp_path / "deal.khuligan", dealt_game(GUEST, TODAY, 5, kind=""))
    d = launch(file=file)
    assert not d.game.coaching_allowed
    d.play_to_the_end()
    counted = d.game.id
    d.kill()
    d = launch(file=file)
    assert (d.game.coaching_allowed, d.game.id == counted) == (True, False)
    d.play_to_the_end()
    assert [day.game_id for day in d.program.daily.days(GUEST.id).values()] == [counted]


def test_a_second_game_is_practice_but_another_person_has_a_try(launch):
    d = into_daily(have_played(launch(), 25))
    d.click("Play it again")
    assert (d.game.setup.deal, d.game.setup.kind) == (TODAY, "")
    d.program.lone.choose_by_name("Аня")
    into_daily(d).press("Return")
    assert (d.game.name(0), d.game.setup.kind) == ("Аня", "daily")


def test_a_try_begun_before_midnight_counts_for_its_day(launch, set_clock):
    d = into_daily(launch())
    d.press("Return", "Space")
    d.kill()
    set_clock("2026-12-26")
    d = launch().go_on()
    d.play_to_the_end()
    assert list(d.program.daily.days(GUEST.id)) == [date(2026, 12, 25)]


def test_the_calendar_goes_by_keys_and_a_missed_day_is_only_practice(launch):
    d = into_daily(have_played(launch(), 18))
    d.screen.calendar.cell_of(date(2026, 12, 25)).setFocus()
    d.press("Right", "Up")
    assert d.window.focusWidget().accessibleName().startswith("18 December 2026, ")
    assert d.screen.card.comparison.isVisible()
    d.press("Up", "Up", "Up")
    assert d.screen.calendar.month.text() == "November 2026"
    d.click(d.screen.card.play)
    assert (d.game.setup.deal, d.game.setup.kind) == ("2026-11-27", "")


def test_the_screen_follows_the_clock_and_keeps_the_streak(launch, set_clock):
    d = into_daily(have_played(launch(), 23, 24, 25))
    set_clock("2026-12-02")
    d.screen.watch.timeout.emit()
    assert (d.screen.chosen, d.screen.streak.text()) == (date(2026, 12, 2), "3 days in a row")


def test_any_deal_is_played_by_its_text_and_compared(launch):
    d = into_daily(launch(lang="ru"))
    d.type(d.screen.deal, "  ёлка ")
    d.press("Return")
    assert (d.game.setup.deal, d.game.coaching_allowed) == ("ёлка", True)
    d.play_to_the_end()
    d.press("Return")
    wait_until(d.screen.card.verdict.text)
    assert "ёлка" in d.screen.card.title.text()
    assert d.program.daily.days(GUEST.id) == {}


def test_a_window_left_behind_is_no_second_try(launch):
    behind = launch(deal=TODAY)
    behind.press("Space")
    ahead = launch(deal=TODAY)
    ahead.press("5", "Space")
    behind.press("6", "Space")
    assert (
        behind.program.daily.counted_try(GUEST.id, date(2026, 12, 25)).history == ahead.game.history
    )
    assert "counts" in ahead.board.remarks.text()
    assert "counts" not in behind.board.remarks.text()


def test_the_page_fills_a_window_that_has_grown(launch):
    d = into_daily(launch())
    for size in ((800, 560), (2560, 1440)):
        d.window.resize(*size)
        d.activate()
    assert d.screen.body.width() > 2000
