"""A tournament as its host runs it."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from khuligan_gui.control.intents import Cell, Digits
from khuligan_gui.core.dice import Sector
from khuligan_gui.core.modes import DiceFrom
from khuligan_gui.core.moves import Correct, Leave, Score
from khuligan_gui.core.tournament import course
from khuligan_gui.core.tournament.state import Spot, Terms
from khuligan_gui.storage import people, series, statistics, tournaments
from khuligan_gui.storage.game_file import write_game
from khuligan_gui.storage.records import Records
from khuligan_gui.ui.shell.navigator import Place
from tests.support.driver import cells, wait_until
from tests.support.tournaments import played_out, stored, typed

FIRST = Spot(0, 0)
WRITTEN = Terms(dice=DiceFrom.SCOREPAD)


def enter(host):
    host.menu("home")
    host.click(host.screen.doors["tournament"])
    host.press("Return")
    assert host.place is Place.TOURNAMENT
    return host


@pytest.fixture
def hosting(launch, home):
    def hosting(count=8, terms=WRITTEN, then=lambda tournament: tournament):
        launch().quit()
        tournaments.change(Records(home), stored(Records(home), count, terms).id, then)
        return enter(launch())

    return hosting


def type_totals(host, *totals):
    for total in totals:
        host.activate()
        QTest.keyClicks(QApplication.focusWidget(), str(total))
        host.press("Return")


def write_scores(host, frames=28):
    """Each seat scores its number in sector 1, and nothing else."""
    for _frame in range(frames):
        position = host.position
        sector = position.sheets[position.seat].open_sectors[0]
        host.program.controller.play(Score(sector, position.seat * (sector == 1)))


def first_table(host):
    return tournaments.listed(Records(host.home))[0].at(FIRST)


def test_from_the_first_launch_to_the_printed_results_in_russian(launch, tmp_path):
    host = launch(lang="ru")
    host.click(host.screen.doors["tournament"])
    host.click("Начать")
    assert "от 4 до 200" in host.answer(host.dialog.buttons[0].title)
    host.type(host.screen.roll.picker.field, "Аня\nБорис\nВера\nГоша\nДима\nЕва\nИгрок 7")
    assert host.screen.tables.text() == "7 участников: 1 стол на четверых и 1 стол на троих"
    host.click("Только итоги")
    host.click(host.screen.form.rounds.less)
    host.click("Начать")
    for _round in range(2):
        host.press("Return")
        type_totals(host, 90, 80, 70, "-", 60, 50, 40)
        host.press("Return")
    host.press("Return")
    winner = host.dialog.fields[3].accessibleName().split(",")[0]
    type_totals(host, 1, 2, 3, 4)
    assert host.screen.main.note == f"Первое место: {winner}"
    rows = cells(host.screen.leaders.table)
    assert rows[0][:3] == ["1", winner, "4"]
    assert "Игрок №7" in [row[1] for row in rows]
    host.press("Return")
    host.answer("PDF…")
    wait_until(QApplication.activeModalWidget)
    host.choose_file(path := tmp_path / "итоги.pdf")
    assert path.read_bytes().startswith(b"%PDF")
    assert statistics.game_count(Records(host.home)) == 0


def test_a_wrong_total_is_refused_and_any_table_can_be_typed_first_or_corrected(hosting):
    host = hosting(terms=Terms(dice=None))
    host.press("Return")
    type_totals(host, "x", 336)
    assert "0 to 335" in host.dialog.told.text()
    host.press("Shift+Tab")
    type_totals(host, 2, 10, 20, 30, 40)
    assert host.dialog.spot == FIRST
    host.press("Esc")
    host.click("Correct")
    type_totals(host, 50)
    host.press("Return", "Return", "Return")
    assert [table.totals for table in host.screen.desk.now.rounds[0]] == [(), (50, 20, 30, 40)]
    host.click("Correct")
    host.click("Erase the result")
    host.answer("Erase the result")
    assert not host.screen.desk.now.has_begun


def test_a_table_plays_on_the_screen_with_no_advice_and_leads_back(hosting):
    host = hosting(4, Terms())
    host.press("Return")
    assert (host.game.series, host.game.coaching_allowed) == (
        host.program.tournaments.live.id,
        False,
    )
    host.play_to_the_end()
    totals = host.position.totals
    host.click("To the tournament")
    assert host.screen.desk.now.at(FIRST).totals == totals
    assert host.screen.main.title == "Seat round 2"
    assert statistics.game_count(Records(host.home)) == 1


def test_a_leaver_and_a_correction_flow_through_and_a_result_is_not_undone(hosting):
    host = hosting()
    host.press("Return")
    write_scores(host, 27)
    assert first_table(host).totals == ()
    host.program.play.act(Leave(3))
    assert first_table(host).totals == (0, 1, 2, None)
    host.program.controller.play(Correct(0, Sector(2), Sector(2), 8))
    host.press("Ctrl+Z", "Ctrl+Z")
    assert first_table(host).totals == (8, 1, 2, None)


def test_a_correction_made_in_the_records_flows_through(hosting):
    host = hosting()
    host.press("Return")
    write_scores(host)
    game = host.game
    enter(host).press("Return")
    host.program.navigator.open(Place.CORRECTION, game)
    for intent in (Cell(1, Sector(6), Sector(6)), Digits("12", True)):
        host.board.intended.emit(intent)
    assert first_table(host).totals == (0, 13, 2, 3)


def test_typed_totals_stand_over_a_game_even_after_a_new_launch(hosting, launch):
    host = hosting()
    host.press("Return")
    write_scores(host)
    enter(host).click("Correct")
    type_totals(host, 9, 8, 7, 6)
    host.kill()
    assert first_table(launch()).totals == (9, 8, 7, 6)


def test_tables_take_turns_at_the_screen_with_no_question_and_no_loss(hosting):
    host = hosting()
    host.press("Return")
    write_scores(host, 5)
    left = host.game
    enter(host).click(host.screen.tables.cards[1].play)
    assert (host.dialog, host.moves) == (None, [])
    enter(host).click("Continue")
    assert (host.game.id, host.game.history.moves) == (left.id, left.history.moves)


@pytest.mark.parametrize(
    ("frames", "unheard", "totals"),
    [
        (27, lambda game: game.play(Score(Sector.X, 20)), (0, 1, 2, 23)),
        (28, lambda game: game.play(Correct(0, Sector(2), Sector(2), 8)), (8, 1, 2, 3)),
        (28, lambda game: game.at(27), ()),
    ],
)
def test_what_only_the_autosave_took_before_a_kill_is_not_lost(
    hosting, launch, frames, unheard, totals
):
    host = hosting()
    host.press("Return")
    write_scores(host, frames)
    host.program.saving.store(unheard(host.game))
    host.kill()
    host = launch()
    assert host.screen.doors["tournament"].note == "under way · Round 1 of 3"
    assert enter(host).screen.desk.now.at(FIRST).totals == totals


def test_a_table_opened_where_its_tournament_is_unknown_is_an_ordinary_game(launch, tmp_path):
    now = course.with_game_begun(stored(Records(tmp_path / "there"), 4, WRITTEN), FIRST)
    write_game(path := tmp_path / "t.khuligan", course.game_at(now, FIRST).play(Score(Sector.X, 0)))
    game = launch(file=path).game
    assert (game.setup.kind, game.position.frames_played) == ("", 1)


def test_people_drop_out_and_join(hosting):
    host = hosting(then=typed)
    host.click("Entrants")
    host.click_row(host.dialog.roll.picker.grid, 0)
    host.type(host.dialog.roll.picker.field, "Late, Later")
    host.click("Done")
    host.click("Seat round 2")
    assert [card.seats.accessibleName().count(",") for card in host.screen.tables.cards] == [2] * 3
    assert "P0 (out)" in [row[1] for row in cells(host.screen.leaders.table)]


def test_it_is_ended_early_and_taken_up_again(hosting):
    host = hosting(then=typed)
    host.click("Terms")
    host.click("End it now…")
    host.answer("End it")
    assert host.screen.main.note == "First place: P0"
    host.click("Terms")
    host.click("Take it up again")
    assert host.screen.main.title == "Seat round 2"


def test_totals_are_not_written_to_a_table_that_another_window_has_seated_anew(hosting):
    host = hosting(terms=Terms(dice=None))
    now = host.screen.desk.now
    host.press("Return")
    fewer = [entrant.person for entrant in now.entrants[1:]]
    tournaments.change(Records(host.home), now.id, lambda old: course.with_present(old, fewer))
    type_totals(host, 1, 2, 3, 4)
    assert "another window" in host.answer("OK")
    assert (host.dialog, first_table(host).totals) == (None, ())


def test_the_big_screen_turns_through_everyone_and_follows_the_records(hosting):
    host = hosting(40)
    tournament_id = host.screen.desk.now.id
    host.click("Big screen")
    assert host.screen.caption.text() == "Round 1: seating"
    tournaments.change(Records(host.home), tournament_id, played_out)
    host.screen.reading.timeout.emit()
    seen = []
    for _page in host.screen.sheets:
        host.window.grab()
        seen += [row.person.name for rows in host.screen.placard.sheet[::-1] for row in rows]
        assert host.screen.timer.isActive()
        host.screen.timer.timeout.emit()
    assert (len(set(seen)), seen[0], host.screen.page) == (40, "P0", 0)


def test_the_button_that_fills_the_screen_then_offers_to_leave_it(hosting):
    host = hosting()
    host.click("Big screen")
    host.click("Full screen")
    assert host.window.isFullScreen()
    host.click("Leave full screen")
    assert (host.window.isFullScreen(), host.screen.full.title) == (False, "Full screen")


def test_details_that_make_no_sense_are_explained(hosting):
    host = hosting()
    records = Records(host.home)
    kept = series.get(records, host.screen.desk.now.id)
    series.put(records, kept._replace(details={**kept.details, "planned": "many"}))
    assert "“planned” must be a whole number" in enter(host).screen.trouble.advice.text()


def test_a_change_of_language_keeps_the_screen(hosting):
    host = hosting(then=played_out)
    host.click("Round 2")
    host.program.language.choose("ru")
    assert host.button("Тур 2").isChecked()


def test_the_game_menu_leads_to_it_and_so_do_the_evening_totals_of_its_table(hosting):
    host = hosting()
    host.press("Return")
    host.menu("evening")
    assert host.place is Place.TOURNAMENT
    assert cells(host.menu("tournaments").table)[0][2] == "Round 1 of 3"


def open_tile(host, number):
    grid = host.screen.roll.picker.grid
    point = grid.visualRect(grid.model().index(number)).center()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, grid.mapToGlobal(point))
    QApplication.sendEvent(grid.viewport(), event)
    return host.dialog


def test_slips_in_a_pasted_list_are_mended_before_the_start(launch):
    host = launch()
    roll = host.menu("tournaments").roll
    host.type(roll.picker.field, "Ann\nAnnn\nBbo\nCat\nDan\nTotal")
    open_tile(host, 5)
    host.click("Remove from the list")
    host.type(open_tile(host, 2).name, "Bob")
    host.click("Done")
    host.type(open_tile(host, 1).name, "Ann")
    host.click("Done")
    host.answer("Make them one")
    names = ["Ann", "Bob", "Cat", "Dan"]
    assert [someone.name for someone in roll.people] == names
    assert [someone.name for someone in people.everyone(Records(host.home))] == names


def test_an_entrant_is_renamed_from_the_standings_and_cannot_be_removed(hosting):
    host = hosting(then=typed)
    host.click_row(host.screen.leaders.table, 0)
    host.press("Return")
    host.type(host.dialog.name, "Zoe")
    host.click("Done")
    assert cells(host.screen.leaders.table)[0][1] == "Zoe"
    host.click("Entrants")
    host.click_row(host.dialog.roll.picker.grid, 0)
    host.press("F2")
    assert not host.dialog.remove.isVisible()


@pytest.mark.parametrize(("frames", "games"), [(5, 0), (28, 1)])
def test_one_that_has_begun_is_deleted_and_its_games_stay(hosting, frames, games):
    host = hosting()
    host.press("Return")
    write_scores(host, frames)
    host.menu("tournaments")
    host.click("Delete…")
    host.answer("Delete")
    records = Records(host.home)
    assert (tournaments.listed(records), statistics.game_count(records)) == ([], games)
    host.press("Esc")
    write_scores(host, 28 - frames)
    assert (host.notices, statistics.game_count(records)) == ([], 1)
    assert [each.series.id for each in series.evenings(records)] == [host.game.series]
    host.menu("rematch")
    assert (host.game.setup.kind, host.moves) == ("", [])


def test_enter_still_answers_a_card_after_a_click_beside_its_buttons(hosting):
    host = hosting()
    host.click("How it is scored")
    host.click(host.dialog, QPoint(2, 2))
    host.press("Return")
    assert host.dialog is None


def test_a_copy_that_is_behind_its_table_goes_on_from_where_the_table_stands(hosting, launch):
    host = hosting()
    host.press("Return")
    behind = host.game
    host.program.controller.play(Score(Sector(4), 12))
    host.kill()
    assert launch(behind).moves == ["score 4 12"]
