"""The evening: its table, settling, carrying debts, and correcting an earlier game."""

import pytest
from PySide6.QtGui import QGuiApplication

from khuligan_gui.core.dice import Sector
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.models import dates
from khuligan_gui.models.log import THROWS
from khuligan_gui.models.rows import LIKENESS, STACK
from khuligan_gui.storage import series
from khuligan_gui.storage.records import Records
from khuligan_gui.ui.shell.navigator import Place
from khuligan_gui.ui.shell.waiting import Waiting
from khuligan_gui.wording import evening as words
from khuligan_gui.wording import sheets
from khuligan_gui.wording.document import Table
from tests.storage.evenings import owed, played
from tests.support.driver import cells, wait_until
from tests.support.games import game_of, game_with_totals, random_game

POT = Stakes(Payout.POT, 10)


def turn_to(play, page):
    play.click(play.screen.pages.tabs[page])
    return page


def test_an_evening_with_no_games_says_how_it_fills(launch):
    screen = launch(game_of(stakes=POT)).menu("evening")
    assert screen.people.nothing.isVisible()
    assert not (screen.debts.settle.isVisible() or screen.print.isEnabled())


def test_the_table_runs_on_through_a_rematch_and_a_restart(launch):
    play = launch(game_with_totals([1, 3], stakes=POT))
    play.press("Return")
    play.play_a_move()
    play.kill()
    play = launch().go_on()
    play.play_to_the_end()
    first, second = play.game.payouts
    screen = play.menu("evening")
    table = {name: (games, chips) for name, games, _w, _p, chips in cells(screen.people.table)}
    signed = {-20: "−20", -10: "−10", 0: "0", 10: "+10", 20: "+20"}
    assert table == {"P1": ("2", signed[first - 10]), "P2": ("2", signed[second + 10])}
    assert [len(line.points) for line in screen.people.plot.figure.lines] == [3, 3]


def test_who_pays_whom_is_in_columns_with_portraits_and_chips(launch):
    play = launch(game_with_totals([1, 3], players=["שרה", "דוד"], stakes=POT))
    table = play.menu("evening").debts.table
    assert cells(table) == [["שרה", "דוד", "10"]]
    payer, receiver, chips = (table.model().index(0, column) for column in range(3))
    looks = [table.listing.data(index, LIKENESS) for index in (payer, receiver)]
    assert (looks, table.listing.data(chips, STACK)) == (list(play.shown.likenesses), 10)
    play.click("Copy")
    assert (
        "\u2068שרה\u2069 pays \u200e\u2068דוד\u2069 10 chips" in QGuiApplication.clipboard().text()
    )


@pytest.mark.parametrize("size", [(800, 560), (1180, 760), (2560, 1440)])
def test_all_sixteen_people_and_their_debts_are_in_view(launch, size):
    play = launch(game_with_totals([4] + [1] * 15, stakes=POT), lang="ru")
    play.window.resize(*size)
    screen = play.menu("evening")
    for table, rows in ((screen.people.table, 16), (screen.debts.table, 15)):
        last = table.visualRect(table.model().index(rows - 1, 0))
        assert 0 < last.top() < last.bottom() <= table.viewport().height()


def test_settling_keeps_the_table_and_reaches_the_game_on_the_table(launch):
    play = launch(game_with_totals([1, 3, 2], stakes=POT))
    screen = play.menu("evening")
    before = cells(screen.people.table)
    play.click(screen.debts.settle)
    # Enter alone settles nothing.
    play.press("Return")
    assert cells(screen.debts.table) == [["P1", "P2", "10"], ["P3", "P2", "10"]]
    play.click(screen.debts.settle)
    play.answer("All is paid")
    assert (cells(screen.people.table), cells(screen.debts.table)) == (before, [])
    assert screen.debts.nothing.title.text() == "Everyone is square"
    assert [row[3] for row in cells(turn_to(play, screen.payments).table)] == ["paid", "paid"]
    assert play.autosave.settled


def test_someone_going_home_is_settled_alone(launch):
    play = launch(game_with_totals([1, 3, 2], stakes=POT))
    screen = play.menu("evening")
    play.click(screen.debts.settle_one)
    card = play.dialog
    play.click_row(card.people, [row[0] for row in cells(card.people)].index("P3"))
    assert cells(card.debts) == [["P3", "P2", "10"]]
    play.click(card.paid)
    assert cells(screen.debts.table) == [["P1", "P2", "10"]]


def test_a_settling_that_cannot_be_stored_says_why(launch, home):
    play = launch(game_with_totals([1, 3], stakes=POT))
    play.click(play.menu("evening").debts.settle)
    (home / "records.sqlite").unlink()
    (home / "records.sqlite").mkdir()
    play.answer("All is paid")
    assert "Nothing was changed" in play.answer("OK")
    assert cells(play.screen.debts.table) == [["P1", "P2", "10"]]


def test_with_no_records_the_games_own_table_still_says_who_pays(launch, home):
    (home / "records.sqlite").mkdir(parents=True)
    screen = launch(game_with_totals([1, 3], stakes=POT)).menu("evening")
    assert cells(screen.people.table)[0] == ["P2", "1", "1", "3", "+10"]
    assert cells(screen.debts.table) == [["P1", "P2", "10"]]


@pytest.mark.parametrize("way", ["from tonight", "from the old evening"])
def test_unpaid_debts_are_carried_to_an_evening_that_has_no_games_yet(launch, home, way):
    play, records = launch(game_of(stakes=POT)), Records(home)
    old = played(records, [1, 3])
    if way == "from tonight":
        play.click(play.menu("evening").debts.carry)
        assert cells(play.dialog.debts) == [["Аня", "Boris", "10"]]
        play.click("Bring them in")
    else:
        play.program.navigator.open(Place.EVENING, old.series)
        play.click("Carry on…")
        play.answer("Carry them")
        assert play.screen.debts.nothing.title.text() == "The debts have moved"
    screen = play.menu("evening")
    assert (owed(records, old), cells(screen.debts.table)) == ({}, [["Аня", "Boris", "10"]])
    assert not screen.debts.carry.isVisible()


def test_abandoned_games_and_take_backs_show(launch, home):
    play = launch(game_with_totals([1, 3], stakes=POT)._replace(take_backs=2))
    dropped = random_game(1, stop=9, stakes=POT)._replace(series=play.game.series)
    Records(home).abandon(dropped._replace(played="2099-01-01T10:00:00+00:00"))
    screen = play.menu("evening")
    games = turn_to(play, screen.games)
    assert [row[3] for row in cells(games.table)] == ["2 take-backs", "abandoned"]
    assert screen.people.summary.text() == "1 game · 1 abandoned · 2 take-backs"
    play.click_row(games.table, 1)
    assert not games.review.isEnabled()


def test_a_game_of_the_programs_dice_is_reviewed_but_not_corrected(launch):
    play = launch(game_with_totals([1, 3]))
    games = play.menu("evening").games
    assert games.isVisible()
    assert not games.correct.isVisible()
    play.click(games.review)
    assert play.place is Place.REVIEW


def correct(play, seat, sector, *keys):
    play.click(turn_to(play, play.menu("evening").games).correct)
    play.click_row(play.board.sheet, sector - 1, seat)
    play.press(*keys)


def test_a_correction_after_settling_and_a_rematch_is_a_new_debt(launch, home):
    first = game_with_totals([1, 3], stakes=POT, real_dice=True)
    play = launch(first._replace(played="2020-03-01T20:00:00+00:00"))
    play.click(play.menu("evening").debts.settle)
    play.answer("All is paid")
    play.press("Esc", "Return", "4", "4", "1", "2", "6", "Return")
    live = play.game
    correct(play, 0, Sector(1), "4", "Return")
    assert (play.place, play.board.sheet.hasFocus()) == (Place.CORRECTION, True)
    play.press("Esc")
    screen = play.screen
    assert cells(screen.people.table) == [
        ["P1", "1", "1", "4", "+10"],
        ["P2", "1", "0", "3", "−10"],
    ]
    assert cells(screen.debts.table) == [["P2", "P1", "20"]]
    assert (play.autosave.id, play.moves) == (live.id, ["throw 4 4 1 2 6"])
    assert {tally.name: tally.chips for tally in play.game.evening} == {"P1": 20, "P2": -20}
    assert Records(home).game(first.id).played == "2020-03-01T20:00:01+00:00"


def test_the_podium_does_not_call_what_is_unpaid_the_evenings_chips(launch):
    scores = [f"score {sector} {points}" for sector in "123456X" for points in (0, 0)]
    play = launch(game_of(["score 1 1", *scores[1:]], stakes=POT, scorepad=True))
    play.click(play.menu("evening").debts.settle)
    play.answer("All is paid")
    play.press("Esc", "Return")
    for move in ["score 1 1", *scores[1:]]:
        play.press(*move.split()[1:], "Return")
    assert sheets.ending_notes(play.game)[0] == ("chips: +10", "to settle: +10")


def test_an_impossible_correction_is_refused_and_the_screen_outlives_a_language(launch, home):
    play = launch(first := game_with_totals([1, 3], real_dice=True))
    play.press("Return")
    correct(play, 1, Sector(4), "7", "Return")
    assert "the nearest are 4 and 8" in play.line
    play.press("8", "Return")
    play.program.language.choose("ru")
    assert (
        play.board.shown.position.totals == Records(home).game(first.id).position.totals == (1, 11)
    )
    play.click(play.board.main)
    assert play.place is Place.EVENING


def test_a_scorepad_game_is_corrected_beside_its_standings(launch):
    scores = [f"score {sector} 0" for sector in "123456X" for _seat in range(2)]
    play = launch(game_of(scores, stakes=POT, scorepad=True))
    play.press("Return")
    correct(play, 1, Sector.X, "2", "0", "Return")
    assert play.screen.places.isVisible()
    assert cells(play.screen.places) == [["1", "Boris", "20", "+10"], ["2", "Аня", "0", "−10"]]


def test_an_earlier_game_of_real_dice_is_corrected_beside_its_log(launch):
    play = launch(game_with_totals([1, 3], real_dice=True))
    play.press("Return")
    correct(play, 0, Sector.ONE, "4", "Return")
    assert (play.board.tray.isVisible(), play.screen.log.isVisible()) == (False, True)
    log = play.screen.log.model()
    assert "corrected" in log.index(0, 0).data().lower()
    assert log.index(1, 0).data(THROWS)


def test_the_game_that_is_still_on_the_table_is_corrected_there(launch):
    play = launch(game_with_totals([1, 3], stakes=POT, real_dice=True))
    correct(play, 0, Sector(1), "4", "Return")
    assert (play.place, play.autosave.position.totals) == (Place.PLAY, (4, 3))


def test_an_evening_is_printed_with_its_debts_and_games(launch, home, tmp_path):
    play = launch(game_with_totals([1, 3], stakes=POT))
    play.click(play.menu("evening").print)
    play.answer("PDF…")
    wait_until(lambda: not isinstance(play.dialog, Waiting))
    play.choose_file(tmp_path / "вечер")
    assert (tmp_path / "вечер.pdf").read_bytes().startswith(b"%PDF")
    document = words.document(series.evening(Records(home), play.game.series), "", dates.hour)
    people, debts, games = (block.rows for block in document.blocks if isinstance(block, Table))
    assert (people[1], debts[1]) == (["P2", "1", "1", "3", "+10", "+10"], ["P1", "P2", "10"])
    assert games[1][1] == "P2\u00a03, P1\u00a01"
