"""The hint, the tutor, the live graph and the review, in the window."""

import pytest
from PySide6.QtCore import Qt

from khuligan_gui.core.dice import Sector
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.solver.advice import advise
from khuligan_gui.storage.game_file import write_game
from khuligan_gui.wording.reasons import why
from tests.driver import cells, wait_until
from tests.games import game_of, random_game

SIXES = "throw 6 6 6 6 1"


def hinted(play):
    play.press("H")
    wait_until(lambda: play.sitting.coach.hint)
    return sorted(die.face for die in play.table.dice if die.is_hinted)


def test_the_coach_is_off_until_asked_for(launch, solving):
    solving.close()
    play = launch(game_of(SIXES))
    play.press("1")
    assert (play.moves[-1], play.game.hints, solving.is_idle) == ("declare 1", 0, True)
    assert not play.board.side.graph.isVisible()


def test_the_hint_marks_the_best_choice_lists_the_others_and_says_why(launch):
    play = launch(game_of(SIXES))
    advice = advise(play.position)
    assert hinted(play) == [6, 6, 6, 6]
    assert play.controls.sectors[Sector.SIX].is_hinted
    assert play.line == f"Hint: declare 6. {why(advice, play.position)}"
    best = advice.options[0]
    rows = cells(play.board.side.options)
    assert (len(rows), rows[0]) == (8, ["Declare 6", f"{best.points:.1f}", f"{best.win:.1%}"])
    play.press("6")
    assert not any(die.is_hinted for die in play.table.dice)
    assert play.board.side.log.isVisible()


def test_a_hint_is_counted_once_for_a_decision_and_stays_while_keeps_are_tried(launch):
    play = launch(game_of("throw 2 3 4 5 5; declare X"))
    assert hinted(play) == [2, 3, 4, 5]
    play.press("H", "H", "2", "3")
    assert play.sitting.coach.hint
    assert play.autosave.hints == 1


def test_a_row_of_the_hint_can_be_played_by_the_keyboard(launch):
    play = launch(game_of("throw 2 3 4 5 5; declare X"))
    hinted(play)
    play.board.side.options.setFocus()
    play.press("Return")
    assert play.moves[-1] == "keep 2 3 4 5"


def test_a_hint_that_comes_after_the_move_is_dropped(launch):
    play = launch(game_of(SIXES))
    play.sitting.coach.toggle_hint()
    play.sitting.hand.press(Sector.SIX)
    wait_until(lambda: play.sitting.solving.is_idle)
    assert (play.sitting.coach.hint, play.game.hints) == (None, 0)


def test_three_players_are_told_that_their_chances_are_estimates(launch):
    play = launch(game_of(SIXES, ["A", "B", "C"]), graph=True)
    wait_until(lambda: play.board.side.graph.figure.lines)
    assert play.board.side.graph.accessibleName() == "Chance to win (estimate)"
    shares = [int(line.label.split("%")[0]) for line in play.board.side.graph.figure.lines]
    assert sum(shares) == 100
    hinted(play)
    assert play.board.side.options.model().headerData(2, Qt.Orientation.Horizontal) == "Win (est.)"


def test_the_graph_follows_each_frame_and_each_undo(launch):
    play = launch(game_of("throw 1 2 3 4 5"))
    play.menu("graph")
    play.press("X")
    wait_until(lambda: len(play.sitting.chances.points) == 2)
    assert play.board.side.graph.isVisible()
    assert play.sitting.chances.points[1].by_seat[0] > 0.6
    play.press("Ctrl+Z")
    assert len(play.sitting.chances.points) == 1


@pytest.mark.parametrize(("answer", "moves"), [("Esc", 1), ("Return", 1), ("2", 2)])
def test_the_tutor_speaks_inside_the_window_before_a_costly_choice(launch, answer, moves):
    play = launch(game_of(SIXES), tutor=True)
    play.press("2")
    wait_until(play.controls.think_again.isVisible)
    assert "better than to declare 2" in play.line
    assert play.dialog is None
    play.press(answer)
    assert (len(play.moves), play.game.hints) == (moves, 1)
    assert play.controls.throw.isVisible()


def test_the_tutor_checks_the_dice_kept_when_they_are_thrown(launch):
    play = launch(game_of("throw 2 3 4 5 5; declare X"), tutor=True)
    play.press("2", "Space")
    wait_until(play.controls.play_anyway.isVisible)
    play.click(play.controls.play_anyway)
    assert play.position.frame.throws == 2


def test_the_tutor_lets_a_good_choice_pass(launch):
    play = launch(game_of(SIXES), tutor=True)
    play.press("6")
    wait_until(lambda: len(play.moves) == 2)
    assert play.game.hints == 0


def test_a_game_for_stakes_has_no_coach_and_no_going_back_past_a_throw(launch, tmp_path):
    game = game_of(f"throw 1 2 3 4 5; declare X; {SIXES}", stakes=Stakes(Payout.POT, 1))
    play = launch(game, tutor=True, graph=True)
    play.press("H", "2", "Ctrl+Z", "Ctrl+Z")
    assert (len(play.moves), play.dialog, play.game.hints) == (3, None, 0)
    assert not play.board.side.graph.isVisible()
    assert not play.window.menus.actions["review"].isEnabled()
    play.menu("review_file")
    play.choose_file(play.sitting.keeper.autosave.slot)
    assert "once it is over" in play.answer("OK")


def reviewed(play):
    review = play.dialog
    wait_until(lambda: review.review)
    return review


def test_the_review_shows_luck_and_skill_that_add_up_to_each_total(launch):
    play = launch(random_game(3))
    play.click(play.controls.review)
    review = reviewed(play)
    for _name, total, luck, skill, _slips in cells(review.accounts):
        luck, skill = (float(figure.replace("−", "-")) for figure in (luck, skill))
        assert 67.2 + luck + skill == pytest.approx(int(total))
    assert len(review.graph.figure.lines) == 2
    assert play.game.hints == 0


def test_a_slip_is_a_click_from_its_position_with_the_better_move_shown(launch):
    play = launch(game_of(f"{SIXES}; declare 2; throw 1 1 1 1 1; throw 1 1 1 1 1"))
    play.menu("review")
    review = reviewed(play)
    row = [what for _round, _name, what, _change in cells(review.moments)].index(
        "better to declare 6"
    )
    play.click_row(review.moments, row)
    assert sorted((die.face, die.is_hinted) for die in review.view.table.dice) == [
        (1, False),
        *[(6, True)] * 4,
    ]
    assert review.banner.line.text().startswith(
        "The choice was to declare 2; it was better to declare 6."
    )
    assert play.game.hints == 1


def test_the_review_opens_at_the_end_and_its_moments_are_reached_by_keyboard(launch):
    play = launch(random_game(3))
    play.menu("review")
    review = reviewed(play)
    for widget in (review.view, review.moments):
        widget.setFocus()
    cursors = [review.shown.game.history.cursor]
    for key in ("Return", "Down"):
        play.press(key)
        cursors.append(review.shown.game.history.cursor)
    assert cursors[1] <= cursors[2] < cursors[0] == play.game.history.cursor
    assert [index.row() for index in review.moments.selectionModel().selectedRows()] == [1]


def test_the_arrows_go_through_the_whole_game_and_play_on_makes_a_copy(launch, tmp_path):
    game = random_game(4, stakes=Stakes(Payout.POT, 5))
    write_game(tmp_path / "old.khuligan", game)
    play = launch()
    play.menu("review_file")
    play.choose_file(tmp_path / "old.khuligan")
    review = reviewed(play)
    play.press("Home", "Left")
    for position in game.history.positions:
        assert review.shown.position == position
        play.press("Right")
    play.press("Home", "Right", "Right", "Right", "Left")
    play.click(review.play_on)
    assert (play.dialog, play.game.history.moves) == (None, game.history.moves[:2])
    assert (play.game.id != game.id, play.game.setup.stakes) == (True, None)
    assert play.sitting.keeper.kept[1:] == (None, True)


def test_a_copy_from_the_review_of_a_live_game_has_had_that_hint_too(launch):
    play = launch(game_of("throw 1 2 3 4 5; declare X"))
    play.click(play.menu("review").play_on)
    play.answer("Don’t save")
    assert play.game.hints == 1


def test_a_game_for_stakes_that_is_live_again_is_not_reviewed_from_its_record(launch):
    game = random_game(1, stakes=Stakes(Payout.POT, 1), real_dice=True)
    play = launch(game)
    play.press("Ctrl+Z")
    play.window.commands.review_game(play.window, game)
    assert "once it is over" in play.answer("OK")


def test_no_control_gives_rolling_dice_away(launch):
    def controls():
        actions = play.window.menus.actions.values()
        return [each.isEnabled() for each in (*actions, play.board.footer.hint)]

    seen = []
    for dice in ("6", "2"):
        play = launch(game_of("throw 2 3 4 5 5; declare X; keep 2 3 4 5"), speed="normal")
        play.throw(dice)
        seen.append(controls())
        play.kill()
    assert seen[0] == seen[1]
