"""The hint, the tutor and the live graph, at the table."""

from PySide6.QtCore import Qt

from khuligan_gui.core.dice import Sector
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.solver.advice import advise
from khuligan_gui.wording.reasons import why
from tests.support.driver import cells, wait_until
from tests.support.games import game_of

SIXES = "throw 6 6 6 6 1"


def hinted(play):
    play.press("H")
    wait_until(lambda: play.program.coach.hint)
    return play.screen.side.panel


def stars(play):
    return play.board.tray._dressing.marked


def test_the_hint_marks_the_best_choice_lists_the_others_and_says_why(launch):
    play = launch(game_of(SIXES))
    advice, panel = advise(play.position), hinted(play)
    assert (stars(play), play.tile(Sector.SIX).is_hinted) == ((6, 6, 6, 6), True)
    assert play.line == f"Hint: declare 6. {why(advice, play.position)}"
    best, rows = advice.options[0], cells(panel.options)
    assert (len(rows), rows[0][0], rows[0][-1]) == (8, "Declare 6", f"{best.win:.1%}")
    play.press("6")
    assert (stars(play), panel.isVisible()) == ((), False)


def test_a_row_of_the_hint_can_be_played_by_the_keyboard(launch):
    play = launch(game_of("throw 2 3 4 5 5; declare X"))
    hinted(play).options.setFocus()
    play.press("Return")
    assert play.moves[-1] == "keep 2 3 4 5"


def test_three_players_are_told_that_their_chances_are_estimates(launch):
    play = launch(game_of(SIXES, ["A", "B", "C"]), graph=True)
    graph = play.screen.side.panel.graph
    wait_until(lambda: graph.figure.lines)
    assert graph.accessibleName() == "Chance to win (estimate)"
    assert sum(int(line.label.split("%")[0]) for line in graph.figure.lines) == 100
    rows = hinted(play).options.model()
    assert rows.headerData(rows.columnCount() - 1, Qt.Orientation.Horizontal) == "Win (est.)"


def test_the_graph_follows_each_frame_and_each_undo(launch):
    play = launch(game_of("throw 1 2 3 4 5"))
    graph = play.screen.side.panel.graph
    assert not graph.isVisible()
    play.menu("graph")
    play.press("X")
    wait_until(lambda: graph.figure.lines and len(graph.figure.lines[0].points) == 2)
    assert (graph.isVisible(), graph.figure.lines[0].points[1][1] > 0.6) == (True, True)
    play.press("Ctrl+Z")
    assert len(graph.figure.lines[0].points) == 1


def test_the_tutor_speaks_at_the_table_and_checks_the_dice_kept_when_they_are_thrown(launch):
    play = launch(game_of("throw 2 3 4 5 5; declare X"), tutor=True)
    play.press("2", "Space")
    wait_until(play.board.second.isVisible)
    assert (play.dialog, "you can do better" in play.line) == (None, True)
    play.click("Think again")
    assert (play.position.frame.throws, play.board.second.isVisible()) == (1, False)
    play.press("Space")
    play.click("Play anyway")
    assert (play.position.frame.throws, play.game.hints) == (2, 1)


def test_a_game_for_stakes_has_no_coach_and_no_going_back_past_a_throw(launch):
    game = game_of(f"throw 1 2 3 4 5; declare X; {SIXES}", stakes=Stakes(Payout.POT, 1))
    play = launch(game, tutor=True, graph=True)
    play.press("H", "2", "Ctrl+Z", "Ctrl+Z")
    assert (len(play.moves), play.dialog, play.game.hints) == (3, None, 0)
    assert not play.screen.side.panel.isVisible()
    assert not play.window.commands["review"].isEnabled()
    play.menu("review_file")
    play.choose_file(play.program.saving.autosave.slot)
    assert "once it is over" in play.answer("OK")
