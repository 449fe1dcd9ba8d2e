"""The yard, its matches and its prizes, in the real window."""

import pytest

from khuligan_gui.control.banter import Banter
from khuligan_gui.control.lone_player import GUEST
from khuligan_gui.core.cup import Cup
from khuligan_gui.core.game import Game, Setup
from khuligan_gui.core.moves import Declare
from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.series import SeriesKind
from khuligan_gui.core.yard import LADDER, Star
from khuligan_gui.solver.simulation import play_out
from khuligan_gui.storage import series, yard
from khuligan_gui.storage.game_file import write_game
from khuligan_gui.storage.records import Records
from khuligan_gui.ui.board.bubble import Bubble
from khuligan_gui.ui.shell.navigator import Place
from khuligan_gui.wording.opponents import opponents
from khuligan_gui.wording.yard import opponent
from tests.support.alone import ended, match_of
from tests.support.driver import wait_until


def into_yard(d):
    d.menu("home")
    d.click(d.screen.doors["yard"])
    return d


def about_to_end(launch, *winners):
    """At the table, with one throw left in the match's latest game: the opponent's, in X."""
    d = launch()
    match = match_of(GUEST, "kid", *winners)
    last = match.game.at(match.game.history.cursor - 1)
    yard.begin_match(d.program.recording.records, match.with_game(last))
    d.load("1 1 1 1")
    into_yard(d).press("Return")
    wait_until(lambda: d.shown.position.finished)
    return d


def test_the_keys_climb_the_house_and_a_locked_door_stays_shut(launch):
    d = into_yard(launch())
    d.press("Up", "Return")
    assert (d.place, d.screen.dossier.name.text()) == (Place.YARD, "Bosun Ahoy")
    assert d.window.focusWidget().accessibleName() == "Bosun Ahoy, locked"
    assert "First earn a star: Sparrow" in d.window.focusWidget().accessibleDescription()
    d.press("Down", "Down", "Return")
    assert (d.place, d.game.setup.players[1].character) == (Place.PLAY, "kid")
    assert series.get(d.program.recording.records, d.game.series).kind is SeriesKind.MATCH


def test_a_match_is_played_to_two_wins(launch):
    d, level = launch(), match_of(GUEST, "kid", 0, 1)
    yard.begin_match(d.program.recording.records, level)
    into_yard(d).press("Return")
    games = {game.id for game in level.games}
    while d.place is Place.PLAY:
        d.play_to_the_end()
        games.add(d.game.id)
        d.press("Return")
    match = d.program.yard.match(GUEST.id, "kid")
    assert (d.place, max(match.score), {game.id for game in match.games}) == (Place.YARD, 2, games)
    assert len(series.evening(d.program.recording.records, d.game.series).games) == len(games) - 2


def test_the_finale_tells_the_score_and_a_kill_loses_none_of_it(launch):
    d = about_to_end(launch, 0)
    assert (d.board.ending.finale.news.text(), d.board.main.title) == (
        "Match score 1:0",
        "Next game",
    )
    d.kill()
    d = launch().go_on()
    d.press("Return")
    assert (d.board.remarks.text(), d.position.finished) == ("Match score 1:0", False)


def test_a_won_match_gives_a_star_a_prize_and_the_next_opponent(launch):
    d = about_to_end(launch, 0, 1, 0)
    assert d.board.ending.finale.news.text() == "The match is won, 2:1"
    d.press("Return")
    reward = d.screen.reward
    wait_until(lambda: reward.accuracy.text().startswith("Accuracy"))
    assert [sign.is_earned for sign in reward.stars.values()] == [True, False, False]
    assert reward.habit.isVisible()
    assert "top down" in reward.habit.text()
    d.click("Use")
    assert d.program.appearance.skin.dice.key == "oak"
    d.press("Return")
    assert d.screen.dossier.name.text() == "Bosun Ahoy"
    d.press("Down")
    assert "top down" in d.screen.dossier.habit.text()
    d.press("Escape")
    assert d.screen.doors["yard"].note == "1 star · next: Bosun Ahoy"


def test_a_match_that_was_never_judged_gets_its_stars_later(launch, home):
    match, cup = match_of(GUEST, "kid"), Cup(1)
    while not match.is_over:
        match = match.with_next_game() if match.game.position.finished else match
        for move, _after in play_out(match.game.position, [Bot.MASTER, Bot.NOVICE], cup):
            match = match.with_game(match.game.play(move))
    d = launch()
    yard.put_match(d.program.recording.records, match)
    into_yard(d)
    wait_until(lambda: Star.SHARP in d.program.yard.climb(GUEST.id).stars_from("kid"))
    assert yard.match(Records(home), GUEST.id, "kid").accuracy == 100


def test_neither_leaving_nor_an_earlier_save_rewinds_a_match(launch, tmp_path):
    d = into_yard(launch())
    d.press("Return")
    d.play_a_move()
    write_game(early := tmp_path / "early.khuligan", d.game)
    while d.position.frames_played < 3 or not d.position.declarable:
        d.play_a_move()
        d.wait_for_person()
    moves = d.moves
    assert not d.window.commands["undo"].isEnabled()
    d.program.files.begin(Game.new(Setup((Player("Аня"),))))
    assert d.dialog is None
    into_yard(d).click("Continue the match")
    assert d.moves == moves
    d.program.files.open(early)
    assert (d.moves, d.game.take_backs, d.program.saving.kept.file) == (moves, 0, None)


def test_a_file_that_calls_itself_a_match_earns_nothing(launch):
    match = match_of(GUEST, "professor", 0)
    d = launch(ended(match.with_next_game().game, 0, frames=12))
    assert (d.game.setup.kind, d.board.remarks.text()) == ("", "")


def test_a_hint_is_noted_and_the_seats_are_fixed(launch):
    d = into_yard(launch())
    d.press("Return")
    while not d.position.declarable:
        d.play_a_move()
        d.wait_for_person()
    d.press("H")
    wait_until(lambda: d.game.hints)
    assert d.program.yard.match(GUEST.id, "kid").is_hinted
    assert "with hints" in d.board.remarks.text()
    d.menu("players")
    assert "cannot be changed" in d.answer("OK")


def test_progress_belongs_to_whoever_is_chosen_and_the_choice_is_remembered(launch):
    d = launch()
    yard.put_match(d.program.recording.records, match_of(GUEST, "kid", 0, 0))
    assert into_yard(d).screen.chosen == "sailor"
    d.click(d.screen.who)
    d.type(d.dialog.name, "<b>Аня")
    d.press("Return")
    assert (d.screen.who.title, d.screen.chosen) == ("<b>Аня", "kid")
    d.kill()
    d = into_yard(launch())
    assert d.screen.who.title == "<b>Аня"
    d.click(d.screen.who)
    d.click(d.dialog.buttons[GUEST.id])
    assert d.screen.chosen == "sailor"


def test_prizes_are_locked_until_earned_but_a_stored_choice_stays(launch):
    d = launch(dice_set="ebony")
    looks = d.menu("settings").looks
    d.click(looks.dice["oak"])
    assert "1 star" in d.answer("OK")
    assert (d.program.appearance.skin.dice.key, looks.dice["oak"].isChecked()) == ("ebony", False)
    assert [key for key, sample in looks.dice.items() if not sample.price] == [
        "ivory",
        "bold",
        "ebony",
    ]
    yard.put_match(d.program.recording.records, match_of(GUEST, "kid", 0, 0))
    d.menu("home")
    d.click(d.menu("settings").looks.dice["oak"])
    assert d.program.appearance.skin.dice.key == "oak"


def test_any_of_them_can_be_seated_and_keeps_its_habit_there(launch):
    assert [each.player.character for each in opponents() if each.player.character] == [*LADDER]
    d = launch(Game.new(Setup((opponent("kid"), opponent("poet")))))
    wait_until(lambda: d.position.finished)
    declared = [
        (s.before.seat, s.move.sector)
        for s in d.game.history.steps()
        if isinstance(s.move, Declare)
    ]
    assert [sector for seat, sector in declared if seat == 0] == [1, 2, 3, 4, 5, 6, 7]
    assert next(sector for seat, sector in declared if seat == 1) == 7


@pytest.mark.parametrize("is_on", [True, False])
def test_remarks_are_few_and_never_repeated_and_can_be_turned_off(launch, is_on):
    game = Game.new(Setup((Player("Аня"), opponent("sailor"))))
    d = launch(game if is_on else ended(game, 0, frames=12), banter=is_on)
    said, heard = [], []
    d.board.findChild(Banter).spoke.connect(lambda _seat, text: said.append(text))
    d.board.announcer.speech.said.connect(heard.append)
    d.play_to_the_end()
    assert len(set(said)) == len(said) <= 4
    assert (bool(said), d.board.findChild(Bubble).isVisible()) == (is_on, is_on)
    assert all(any(words.endswith(f"Bosun Ahoy: {text}") for words in heard) for text in said)


def test_at_a_larger_table_a_remark_names_its_speaker(launch):
    d = launch(Game.new(Setup((Player("Аня"), Player("Boris"), opponent("sailor")))))
    d.board.findChild(Banter).spoke.emit(2, "Ahoy!")
    assert d.board.findChild(Bubble).text == "Bosun Ahoy: Ahoy!"


def test_a_window_left_behind_does_not_take_a_match_back(launch):
    behind = into_yard(launch())
    behind.press("Return")
    match = behind.program.yard.live
    further = match.with_game(ended(match.game, 1))
    yard.put_match(behind.program.recording.records, further)
    behind.press("Space")
    assert behind.program.yard.match(GUEST.id, "kid").score == (0, 1)
