"""The hint, the tutor and the live graph, in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from khuligan_gui.core.dice import Sector
from khuligan_gui.core.moves import Declare
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.solver.advice import advise
from khuligan_gui.ui.board.spreads import hinted_dice
from khuligan_gui.ui.widgets.measures import sized, width_of
from khuligan_gui.wording.reasons import ranked_rows, why
from khuligan_gui.wording.terms import to_choose
from tests.support.driver import cells, wait_until
from tests.support.games import game_of, random_game

SIXES = "throw 6 6 6 6 1"


def hinted(play):
    play.press("H")
    wait_until(lambda: play.program.coach.hint)
    return sorted(hinted_dice(play.position, play.turn.hinted))


def test_the_coach_is_off_until_asked_for(launch, solving):
    solving.close()
    play = launch(game_of(SIXES))
    play.press("1")
    assert (play.moves[-1], play.game.hints, solving.is_idle) == ("declare 1", 0, True)
    assert not play.screen.side.panel.graph.isVisible()


def test_the_hint_marks_the_best_choice_lists_the_others_and_says_why(launch):
    play = launch(game_of(SIXES))
    advice = advise(play.position)
    assert hinted(play) == [6, 6, 6, 6]
    assert play.tile(Sector.SIX).is_hinted
    assert play.line == f"Hint: declare 6. {why(advice, play.position)}"
    rows = cells(play.screen.side.panel.options)
    assert rows == ranked_rows(advice)[1:]
    assert (len(rows), rows[0][0], rows[0][2]) == (8, "Declare 6", "18.2")
    play.press("6")
    assert play.turn.hinted is None
    assert not play.screen.side.panel.options.isVisible()


def test_a_hint_is_counted_once_for_a_decision_and_stays_while_keeps_are_tried(launch):
    play = launch(game_of("throw 2 3 4 5 5; declare X"))
    assert hinted(play) == [2, 3, 4, 5]
    play.press("H", "H", "2", "3")
    assert play.program.coach.hint
    assert play.autosave.hints == 1


def test_a_row_of_the_hint_can_be_played_by_the_keyboard(launch):
    play = launch(game_of("throw 2 3 4 5 5; declare X"))
    hinted(play)
    play.screen.side.panel.options.setFocus()
    play.press("Return")
    assert play.moves[-1] == "keep 2 3 4 5"


def test_a_hint_that_comes_after_the_move_is_dropped(launch):
    play = launch(game_of(SIXES))
    play.program.coach.toggle_hint()
    play.program.play.act(Declare(Sector.SIX))
    wait_until(lambda: play.program.solving.is_idle)
    assert (play.program.coach.hint, play.game.hints) == (None, 0)


def test_three_players_are_told_that_their_chances_are_estimates(launch):
    play = launch(game_of(SIXES, ["A", "B", "C"]), graph=True)
    wait_until(lambda: play.screen.side.panel.graph.figure.lines)
    assert play.screen.side.panel.graph.accessibleName() == "Chance to win (estimate)"
    shares = [int(line.label.split("%")[0]) for line in play.screen.side.panel.graph.figure.lines]
    assert sum(shares) == 100
    hinted(play)
    assert (
        play.screen.side.panel.options.model().headerData(4, Qt.Orientation.Horizontal)
        == "Win (est.)"
    )


def test_the_graph_follows_each_frame_and_each_undo(launch):
    play = launch(game_of("throw 1 2 3 4 5"))
    play.menu("graph")
    play.press("X")
    graph = play.screen.side.panel.graph
    wait_until(lambda: graph.figure.lines and len(graph.figure.lines[0].points) == 2)
    assert play.screen.side.panel.graph.isVisible()
    assert graph.figure.lines[0].points[1][1] > 0.6
    play.press("Ctrl+Z")
    assert len(graph.figure.lines[0].points) == 1


@pytest.mark.parametrize(("answer", "moves"), [("Esc", 1), ("Return", 1), ("2", 2)])
def test_the_tutor_speaks_inside_the_window_before_a_costly_choice(launch, answer, moves):
    play = launch(game_of(SIXES), tutor=True)
    play.press("2")
    wait_until(play.board.second.isVisible)
    assert "better than to declare 2" in play.line
    assert play.dialog is None
    play.press(answer)
    assert (len(play.moves), play.game.hints) == (moves, 1)
    assert not play.board.second.isVisible()


def test_the_tutor_checks_the_dice_kept_when_they_are_thrown(launch):
    play = launch(game_of("throw 2 3 4 5 5; declare X"), tutor=True)
    play.press("2", "Space")
    wait_until(play.board.second.isVisible)
    play.click(play.board.second)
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
    assert not play.screen.side.panel.graph.isVisible()
    assert not play.window.commands["review"].isEnabled()
    play.menu("review_file")
    play.choose_file(play.program.saving.autosave.slot)
    assert "once it is over" in play.answer("OK")


def test_no_control_gives_rolling_dice_away(launch):
    def controls():
        actions = play.window.actions()
        return [each.isEnabled() for each in (*actions, play.screen.buttons["hint"])]

    seen = []
    for dice in ("6", "2"):
        play = launch(game_of("throw 2 3 4 5 5; declare X; keep 2 3 4 5"), speed="normal")
        play.throw(dice)
        seen.append(controls())
        play.kill()
    assert seen[0] == seen[1]


@pytest.mark.parametrize("moves", ["throw 6 4 4 1 1", "throw 2 3 4 5 5; declare X"])
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_smallest_window_has_room_for_the_hints_table(launch, lang, moves):
    play = launch(game_of(moves, ["A", "B", "C"]), lang=lang, graph=True, log=True)
    play.window.resize(800, 560)
    hinted(play)
    table = play.screen.side.panel.options
    assert table.viewport().height() >= 4 * table.row_height
    for column in range(table.rows.columnCount()):
        room = table.padded(table.visualRect(table.rows.index(0, column))).width()
        assert room >= max(width_of(row[column], sized(table, 0.9)) for row in cells(table))


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_reason_fits_the_prompt_of_the_smallest_window(launch, lang):
    play = launch(game_of(SIXES), lang=lang)
    play.window.resize(800, 560)
    hinted(play)
    prompt = play.board.prompt
    metrics = QFontMetrics(sized(prompt, 1, bold=True))
    for seed in range(8):
        for position in random_game(seed).history.positions:
            if options := (advice := advise(position)).options:
                text = f"Подсказка: {to_choose(options[0].choice)}. {why(advice, position)}"
                needed = metrics.boundingRect(prompt.rect(), Qt.TextFlag.TextWordWrap, text)
                assert needed.height() < 2.5 * metrics.height(), text


@pytest.mark.parametrize("size", [(800, 560), (1280, 800), (1920, 1080), (900, 1300)])
def test_the_hint_moves_nothing_that_the_mouse_was_about_to_click(launch, size):
    play = launch(game_of(SIXES))
    play.window.resize(*size)
    play.activate()
    parts = (play.board.tray, play.board.tiles, play.board.main, play.board.buttons)
    before = [part.geometry() for part in parts]
    hinted(play)
    assert [part.geometry() for part in parts] == before
