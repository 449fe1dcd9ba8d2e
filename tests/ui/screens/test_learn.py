"""The first game, the lessons, the puzzles and the retries, in the window."""

from contextlib import ExitStack, contextmanager
from datetime import date, timedelta
from unittest import mock

import pytest
from PySide6.QtTest import QTest

from khuligan_gui.app import learning as school
from khuligan_gui.control import play as playing
from khuligan_gui.control.drills import retrying
from khuligan_gui.core.first_game import planned
from khuligan_gui.core.moves import Declare, Keep
from khuligan_gui.core.puzzles import Difficulty
from khuligan_gui.core.question import Subject
from khuligan_gui.storage import learning, people, statistics
from khuligan_gui.ui.screens.learn import screen as learn_screen
from khuligan_gui.ui.shell.navigator import Place
from tests.support.driver import cells, wait_until
from tests.support.games import game_of, random_game

BLUNDER = "throw 6 6 6 6 1; declare 2; throw 1 1 1 1 1; throw 1 1 1 1 1"
SECOND_BLUNDER = "throw 5 5 5 5 1; declare 3; throw 1 1 1 1 1; throw 1 1 1 1 1"


def at_learn(play):
    if play.place is not Place.HOME:
        play.menu("home")
    play.click(play.screen.doors["learn"])
    return play.screen


def said(play):
    return f"{play.screen.teacher.text.text()} {play.screen.teacher.cue.text()}".strip()


def make(play, choice):
    """By the keys."""
    if isinstance(choice, Declare):
        play.press(choice.sector.label)
        return
    wanted = set(choice.dice if isinstance(choice, Keep) else ())
    play.press(*map(str, wanted ^ set(play.screen.drill.shown.position.frame.aside)))
    play.click(play.board.main)


def options(play):
    drill = play.screen.drill
    wait_until(lambda: drill.advice and drill.question and not drill.answer)
    return [option.choice for option in drill.advice.options]


def play_first_game(play, until=lambda position: False):
    shown = play.screen.drill.shown
    while not (shown.position.finished or until(shown.position)):
        make(play, planned(shown.position))
        wait_until(lambda: shown.position.to_move != 1)


def test_the_first_game_is_offered_and_leads_to_a_real_one_leaving_no_trace(launch):
    play = launch(tutor=True)
    live = play.game
    assert play.screen.go_on.hasFocus()
    play.press("Shift+Tab", "Shift+Tab", "Return")
    assert "Press Space" in play.heard
    play_first_game(play)
    assert play.screen.drill.shown.position.totals == (98, 80)
    assert "real game" in play.heard
    play.press("Return")
    assert (play.place, play.game) == (Place.PLAY, live)
    records = play.program.recording.records
    assert (statistics.game_count(records), statistics.careers(records)) == (0, [])
    play.kill()
    play = launch()
    assert not play.screen.invitation.isVisible()
    assert at_learn(play).lessons[learning.FIRST_GAME].is_done
    assert play.screen.lessons[Subject.SECTORS].hasFocus()


def test_the_offer_can_be_declined_for_good_and_is_not_made_to_an_old_hand(launch, home):
    play = launch()
    play.click("I know the rules")
    assert play.screen.go_on.hasFocus()
    play.kill()
    play = launch()
    assert not play.screen.invitation.isVisible()
    play.program.lone.choose_by_name("Вера")
    assert play.menu("home").invitation.isVisible()
    play.program.recording.records.add(random_game(1))
    assert not play.menu("home").invitation.isVisible()


def test_a_pair_cannot_be_thrown_away_and_what_to_press_is_marked(launch):
    play = launch()
    play.click("Teach me")
    play.click(play.board.main)
    assert "declaring a sector" in play.heard
    before = play.screen.drill.shown.position
    for key, reason in (("Space", "your 5s too"), ("6", "more hits"), ("X", "in a row")):
        play.press(key)
        wait_until(lambda: reason in said(play))  # noqa: B023
        assert reason in play.heard
        assert play.screen.drill.shown.position is before
    assert [tile.is_hinted for tile in play.board.tiles.buttons].index(True) == 4
    play.click(play.tile(5))
    assert "is a hit" in said(play)
    assert play.board.main.is_hinted


def test_the_hooligan_is_explained_and_its_dice_cannot_be_lost(launch):
    play = launch()
    play.click("Teach me")
    play_first_game(play, until=lambda position: position.round == 3 and position.declarable)
    assert "pays 20 points" in said(play)
    play.press("5")
    assert "already played" in said(play)
    play.press("X", "2", "3")
    play.click(play.board.main)
    assert "the Hooligan needs" in said(play)
    assert play.screen.drill.shown.position.frame.throws == 1


def test_the_teacher_speaks_of_a_score_as_it_is_counted_and_the_opponent_is_brisk(launch):
    play = launch()
    play.click("Teach me")
    drill, seen = play.screen.drill, []
    shown = drill.shown
    drill.changed.connect(
        lambda: seen.append((shown.position.seat, shown.position.round, shown.is_brisk))
    )
    counted = []
    drill.changed.connect(lambda: shown.is_counting and counted.append(drill.view().words.text))
    play_first_game(play)
    assert not any("Not yet" in text or "One more throw" in text for text in counted)
    assert any(text.startswith("A Hooligan: 20") for text in counted)
    assert {(seat, n) for seat, n, is_brisk in seen if is_brisk} == {(1, n) for n in range(1, 7)}


def test_a_drill_waits_under_another_screen_and_outlives_a_change_of_language(launch):
    play = launch()
    play.click("Teach me")
    shown = play.screen.drill.shown
    for _move in range(3):
        make(play, planned(shown.position))
    play.screen.drill.act(playing.Verb.THROW)
    play.program.navigator.open(Place.RULES)
    QTest.qWait(30)
    assert (shown.position.seat, shown.position.frame.throws) == (1, 0)
    play.program.language.choose("ru")
    play.press("Escape")
    wait_until(lambda: shown.position.round == 2)
    assert "Три пятёрки" in said(play)


def test_every_lesson_is_played_through_and_leads_to_the_next(launch):
    play = launch(game := game_of("throw 1 2 3 4 4"))
    play.click(at_learn(play).lessons[Subject.SECTORS])
    for subject in Subject:
        assert play.screen.drill.subject is subject
        for _question in play.screen.view.headway.marks:
            make(play, options(play)[0])
            assert "Right: " in play.heard
            assert cells(play.screen.ranking)
            play.press("Return")
    assert play.screen.view.headway.title == "Puzzles"
    play.press("Escape")
    assert [tile.is_done for tile in play.screen.lessons.values()] == [False] + [True] * 4
    assert play.screen.puzzles.solve.hasFocus()
    assert (play.game.history, play.game.hints) == (game.history, 0)


def test_a_lesson_says_what_a_miss_costs_and_shows_the_answer_after_two(launch):
    play = launch()
    play.click(at_learn(play).lessons[Subject.SECTORS])
    # Before the solver has answered.
    play.press("1")
    wait_until(lambda: "falls from 66.6 to 65.3" in said(play))
    assert not play.tile(6).is_hinted
    assert not play.screen.ranking.isVisible()
    play.press("2")
    assert play.tile(6).is_hinted
    play.press("6")
    assert "17.6" in said(play)
    assert play.screen.view.headway.marks == (True, None, None, None)


def start_puzzles(play, subject=None, difficulty=None):
    card = at_learn(play).puzzles
    play.click(card.theme.buttons[subject])
    play.click(card.difficulty.buttons[difficulty])
    play.click(card.solve)


@pytest.mark.parametrize("subject", Subject)
def test_puzzles_move_the_rating_and_the_streak_which_survive_a_kill(launch, subject):
    play = launch()
    start_puzzles(play, subject, Difficulty.EASY)
    for rank, figures in ((0, "1010 · streak 1"), (0, "1019 · streak 2"), (1, "988 · streak 0")):
        choice = options(play)[rank]
        assert not play.screen.ranking.isVisible()
        assert play.board.turn.hinted is None
        make(play, choice)
        assert play.screen.view.headway.figures == f"Rating {figures}"
        assert play.screen.ranking.option.choice == choice
        # A second answer does not count.
        play.press("1", "X", "Return")
    play.kill()
    figures = at_learn(launch()).puzzles.figures.values()
    assert [figure.text() for figure in figures] == ["988", "0", "2", "2"]


def test_an_answered_puzzle_opens_in_the_analysis_and_an_unanswered_one_does_not(launch):
    play = launch()
    start_puzzles(play, Subject.SCORE)
    choices, dice = options(play), play.screen.drill.question.dice
    assert play.menu("analysis").analysing.study.faces == ()
    play.press("Escape")
    make(play, choices[1])
    play.click("Analyse")
    wait_until(lambda: play.screen.analysing.advice)
    assert play.screen.analysing.study.faces == dice
    assert play.screen.analysing.advice.options[0].choice == choices[0]
    play.press("Escape", "Return")
    assert options(play)


def test_a_double_click_does_not_skip_the_answer(launch):
    play = launch()
    start_puzzles(play, Subject.THROWING)
    options(play)
    with mock.patch.object(playing, "SETTLING_SECONDS", 60):
        play.click(play.board.main)
        play.click(play.board.main)
    assert play.screen.drill.answer


def test_a_failed_solver_is_told_and_can_be_asked_again(launch, solving):
    play = launch()
    with mock.patch.object(solving, "ask", lambda _asker, _topic, _subject, then: then(None)):
        start_puzzles(play)
    assert "solver failed" in said(play)
    play.press("Return")
    assert options(play)


@contextmanager
def later(days):
    class Later(date):
        @staticmethod
        def today():
            return date.today() + timedelta(days)

    with ExitStack() as stack:
        for module in (retrying, learn_screen, school):
            stack.enter_context(mock.patch.object(module, "date", Later))
        yield


def retry_button(play):
    play.menu("review")
    wait_until(lambda: play.screen.reviewing.review)
    return play.screen.retry


def test_a_missed_retry_comes_back_on_later_days_until_it_is_learnt(launch):
    play = launch(game_of(f"{BLUNDER}; {SECOND_BLUNDER}", players=("",)))
    play.click(retry_button(play))
    assert sorted(play.screen.drill.question.dice) == [1, 6, 6, 6, 6]
    assert "6" not in said(play)
    for rank in (0, -1):
        make(play, options(play)[rank])
        play.press("Return")
    assert play.place is Place.REVIEW
    assert at_learn(play).mistakes.note == "the next comes back tomorrow"
    play.click(play.screen.mistakes)
    assert "Nothing is due" in play.dialog.text
    play.press("Escape")
    for days, note in ((1, "in 3 days"), (4, "in 7 days"), (11, "none is waiting")):
        with later(days):
            assert play.menu("home").doors["learn"].note == "1 mistake to retry today"
            assert at_learn(play).mistakes.note == "1 mistake to retry today"
            play.press("Return")
            assert sorted(play.screen.drill.question.dice) == [1, 5, 5, 5, 5]
            make(play, options(play)[0])
            play.press("Return")
            assert note in play.screen.mistakes.note


def test_at_a_table_the_retry_is_for_the_person_looked_at_and_counts_for_them(launch):
    play = launch(game_of(f"{BLUNDER}; {SECOND_BLUNDER}"))
    button = retry_button(play)
    play.screen.reviewing.go_to(5)
    assert "Boris" in button.title
    play.click(button)
    make(play, options(play)[-1])
    records = play.program.recording.records
    kept = [learning.retries(records, people.find(records, name).id) for name in ("Аня", "Boris")]
    assert list(map(len, kept)) == [0, 1]


def test_with_no_slip_of_a_persons_there_is_nothing_to_retry(launch):
    play = launch(game_of("throw 6 6 6 6 1; declare 6; throw 1; throw 1", players=("",)))
    assert not retry_button(play).isEnabled()


def test_tab_reaches_every_control_and_each_has_a_name(launch):
    play = launch()
    learn = at_learn(play)
    stops = play.tabbed_through()
    assert stops[:2] == [
        "The first game, all the rules, in a few minutes",
        "What a sector is worth, 4 questions",
    ]
    assert stops[-5:] == [
        "Solve puzzles",
        "Your mistakes, none is waiting",
        "Analysis, every choice, ranked",
        "Back",
        "Who is playing: Player 1",
    ]
    play.click(learn.lessons[Subject.SECTORS])
    make(play, options(play)[0])
    drill, stops = play.screen, play.tabbed_through()
    assert {"Back", "Analyse", "Choices, best first", "Next question, Enter"} <= set(stops)
    assert all(stops)
    drill.ranking.setFocus()
    play.press("Return", "4")
    wait_until(lambda: drill.drill.answer)
    assert drill.view.headway.marks == (True, True, None, None)


def test_a_move_that_the_rules_refused_does_not_hide_the_verdict_on_the_next(launch):
    play = launch()
    play.click(at_learn(play).lessons[Subject.SCORE])
    options(play)
    play.press("1")
    assert "already played" in said(play)
    play.press("5")
    assert "chance to win falls" in said(play)
