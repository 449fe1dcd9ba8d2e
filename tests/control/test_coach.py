"""The hint and the tutor."""

import pytest

from khuligan_gui.control.intents import Verb
from khuligan_gui.control.turn import Phase
from khuligan_gui.solver.advice import advise
from tests.support.driver import wait_until
from tests.support.games import game_of

SIXES = "throw 6 6 6 6 1"
NEARLY = "throw 2 3 4 5 5; declare X"


def hint(play):
    play.coach.toggle_hint()
    wait_until(lambda: play.coach.hint)
    return [option.choice for option in play.coach.hint.options]


def best_first(position):
    return [option.choice for option in advise(position).options]


def test_the_coach_is_off_until_asked_for(sit, solving):
    play = sit(game_of(SIXES))
    play.wait_for_solver()
    play.press("1")
    assert (play.moves[-1], play.game.hints, solving.is_idle) == ("declare 1", 0, True)


def test_a_hint_is_counted_once_for_a_decision_and_stays_while_keeps_are_tried(sit):
    play = sit(game_of(NEARLY))
    assert hint(play)[0].text == "keep 2 3 4 5"
    play.coach.toggle_hint()
    play.coach.toggle_hint()
    play.press("2", "3")
    assert (bool(play.coach.hint), play.autosave.hints) == (True, 1)


@pytest.mark.parametrize("change", ["move", "undo", "another game"])
def test_a_hint_that_comes_after_the_position_has_changed_is_dropped(sit, change):
    play = sit(game_of(f"{SIXES}; throw 2 3 4 5 5"))
    play.coach.toggle_hint()
    {
        "move": lambda: play.press("X"),
        "undo": play.undo,
        "another game": lambda: play.controller.start(game_of(SIXES)),
    }[change]()
    play.wait_for_solver()
    assert (play.coach.hint, play.game.hints) == (None, 0)
    assert hint(play) == best_first(play.position)


def test_no_hint_is_given_while_the_dice_roll(sit):
    play = sit(game_of(), is_staged=True)
    play.press("space")
    assert not play.coach.can_hint
    play.shown.land()
    assert play.coach.can_hint


@pytest.mark.parametrize(("answer", "moves"), [("escape", 1), ("enter", 1), ("2", 2)])
def test_the_tutor_holds_a_costly_choice_back(sit, answer, moves):
    play = sit(game_of(SIXES), tutor=True)
    play.press("2")
    wait_until(lambda: play.turn.phase is Phase.DOUBT)
    assert "better than to declare 2" in play.turn.prompt
    play.press(answer)
    assert (len(play.moves), play.game.hints, play.coach.doubt) == (moves, 1, None)


def test_the_tutor_lets_a_good_choice_pass(sit):
    play = sit(game_of(SIXES), tutor=True)
    play.press("6")
    wait_until(lambda: len(play.moves) == 2)
    assert play.game.hints == 0


def test_a_choice_that_waits_for_the_tutor_is_dropped_by_undo(sit):
    play = sit(game_of(f"{SIXES}; throw 6 6 6 6 2"), tutor=True)
    play.press("6")
    play.undo()
    play.wait_for_solver()
    assert play.moves == [SIXES]


def test_a_held_cup_that_the_tutor_objects_to_throws_nothing_when_let_go(sit):
    play = sit(game_of(SIXES), tutor=True)
    play.act(Verb.SHAKE)
    wait_until(lambda: play.turn.phase is Phase.DOUBT)
    play.act(Verb.RELEASE)
    assert (len(play.moves), play.turn.phase) == (1, Phase.DOUBT)
    play.act(Verb.SHAKE)
    assert play.turn.phase is Phase.SHAKING
    play.act(Verb.RELEASE)
    assert len(play.moves) == 2


def test_a_cup_let_go_before_the_tutor_agrees_is_thrown_once_he_does(sit):
    play = sit(game_of(f"{NEARLY}; keep 2 3 4 5"), tutor=True)
    play.act(Verb.SHAKE, Verb.RELEASE)
    play.wait_for_solver()
    assert play.position.frame.throws == 2 or play.position.frames_played == 1


def test_a_tutor_without_a_solver_holds_nothing_back(sit, solving, monkeypatch):
    solving.close()
    monkeypatch.setattr("sys.executable", "no-such-python")
    play = sit(game_of(SIXES), tutor=True)
    play.press("2")
    wait_until(lambda: len(play.moves) == 2)
