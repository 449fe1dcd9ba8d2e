"""The review, in the window."""

import pytest
from PySide6.QtCore import QPoint

from khuligan_gui.app import screens
from khuligan_gui.control import worker
from khuligan_gui.core.dice import Sector
from khuligan_gui.core.moves import Declare
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.solver import review as solver
from khuligan_gui.storage import people
from khuligan_gui.storage.game_file import write_game
from khuligan_gui.ui.shell.navigator import Place
from tests.support.driver import cells, wait_until
from tests.support.games import changing_game, game_of, random_game

BLUNDER = "throw 6 6 6 6 1; declare 2; throw 1 1 1 1 1; throw 1 1 1 1 1"


def reviewed(play):
    if play.place is not Place.REVIEW:
        play.menu("review")
    wait_until(lambda: play.screen.reviewing.review)
    return play.screen


def number(text):
    return float(text.replace("−", "-"))


def test_luck_and_losses_add_up_to_each_total(launch):
    play = launch(game := random_game(3))
    play.click(play.screen.buttons["review"])
    review = reviewed(play)
    rows, accuracies = cells(review.findings.players), solver.grades(game.history).accuracies
    for seat, (_name, accuracy, _slips, luck, lost) in enumerate(rows):
        assert 67.2 + number(luck) - number(lost) == pytest.approx(game.position.totals[seat])
        assert int(accuracy) == accuracies[seat]
    assert (len(rows), len(review.graph.figure.lines), play.game.hints) == (2, 2, 0)


def test_a_lone_persons_review_opens_with_the_figures_in_words(launch):
    play = launch(random_game(3, 1))
    _name, accuracy, _slips, luck, lost = cells(reviewed(play).findings.players)[0]
    assert play.line.startswith(f"Accuracy {accuracy} out of 100. Points lost by choices: {lost}.")
    assert play.line.endswith(luck.replace("−", "took ").replace("+", "added ") + ".")


def test_a_slip_is_a_click_from_its_position_with_the_choices_and_the_reason(launch):
    play = launch(game_of(BLUNDER))
    review = reviewed(play)
    play.click_row(
        review.moments, [r[2] for r in cells(review.moments)].index("better to declare 6")
    )
    assert sorted(play.board.tray.spread.loose) == [1, 6, 6, 6, 6]
    assert play.board.turn.hinted == Declare(Sector.SIX)
    assert play.line.startswith("A blunder: to declare 2. It was better to declare 6.")
    ranking = review.findings.ranking
    wait_until(lambda: ranking.advice)
    assert ranking.isVisible()
    assert (cells(ranking)[0][0], ranking.option.choice) == ("Declare 6", Declare(Sector.TWO))
    assert review.findings.reason.text().startswith("Sector 6 should bring")
    assert "Sector 2 loses" in review.findings.reason.text()
    assert [badge.text for line in review.graph.figure.lines for *_at, badge in line.pins] == ["??"]
    assert play.game.hints == 1


def test_the_best_choice_and_the_one_played_are_both_in_view_in_the_smallest_window(launch):
    play = launch(game_of("throw 2 3 4 5 5; declare X; keep 5 5; throw 1 1 1; throw 1 1 1 1 1"))
    play.window.resize(800, 560)
    ranking = reviewed(play).findings.ranking
    play.press("PgUp", "PgUp")
    wait_until(lambda: ranking.advice)
    played = ranking.currentIndex()
    assert played.row() > 12
    for index in (ranking.rows.index(0, 0), played):
        assert ranking.viewport().rect().contains(ranking.visualRect(index))


def test_the_figures_follow_the_moment(launch):
    play = launch(game_of(BLUNDER))
    review = reviewed(play)

    def figures():
        return cells(review.findings.players)[0][1:], review.graph.accessibleDescription()

    at_end = figures()
    play.press("Home")
    assert figures() == (["–", "0", "0.0", "0.0"], "50% Аня, 50% Boris")
    assert (at_end[0][1], number(at_end[0][3]) > 10, "50%" in at_end[1]) == ("1", True, False)


def test_it_opens_at_the_end_and_moments_and_slips_are_reached_by_keys(launch):
    play = launch(random_game(3))
    review = reviewed(play)
    reviewing, moments = review.reviewing, review.moments.cursors
    slips = [slip.decision.cursor for slip in reviewing.slips]
    cursors = [reviewing.cursor]
    for key in ("Down", "Down", "Up", "End", "Return", "PgDown", "PgUp", "PgUp"):
        play.press(key)
        cursors.append(reviewing.cursor)
    end = play.game.history.cursor
    assert cursors == [end, *moments[:2], moments[0], end, *slips[:2], slips[0], slips[-1]]
    play.press("Esc")
    assert play.place is Place.PLAY


def test_a_click_on_the_graph_goes_there(launch):
    play = launch(random_game(3))
    review = reviewed(play)
    play.click(review.graph, QPoint(1, review.graph.height() // 2))
    assert (review.reviewing.cursor, review.graph.figure.cursor) == (0, 0)


def test_the_arrows_go_through_the_whole_game_and_play_on_makes_a_copy(launch, tmp_path):
    game = random_game(4, stakes=Stakes(Payout.POT, 5))
    write_game(tmp_path / "old.khuligan", game)
    play = launch()
    play.menu("review_file")
    play.choose_file(tmp_path / "old.khuligan")
    review = reviewed(play)
    play.press("Home", "Left")
    for position in game.history.positions:
        assert play.board.shown.position == position
        play.press("Right")
    play.press("Home", "Right", "Right", "Right", "Left")
    play.click(review.play_on)
    assert (play.place, play.game.history.moves) == (Place.PLAY, game.history.moves[:2])
    assert (play.game.id != game.id, play.game.setup.stakes) == (True, None)
    assert (play.program.saving.kept.file, play.program.saving.kept.unsaved) == (None, True)


@pytest.mark.parametrize(
    "game",
    [
        lambda: random_game(1, 1),
        lambda: random_game(1, 16, stop=90),
        lambda: changing_game(1, 1, 2),
        lambda: changing_game(3, scorepad=True),
    ],
    ids=["alone", "sixteen", "joined", "scorepad"],
)
def test_every_moment_of_any_table_can_be_shown(launch, game):
    play = launch(game := game())
    review = reviewed(play)
    for cursor in range(0, game.history.cursor + 1, 3):
        review.reviewing.go_to(cursor)
        assert len(cells(review.findings.players)) == game.history.positions[cursor].seats
        assert play.line
        if not cursor % 30:
            review.repaint()


def test_a_copy_from_the_review_of_a_live_game_has_had_that_hint_too(launch):
    play = launch(game_of("throw 1 2 3 4 5; declare X"))
    play.click(reviewed(play).play_on)
    play.answer("Don’t save")
    assert play.game.hints == 1


def test_a_game_for_stakes_that_is_live_again_is_not_reviewed_from_its_record(launch):
    game = random_game(1, stakes=Stakes(Payout.POT, 1), real_dice=True)
    play = launch(game)
    play.press("Ctrl+Z")
    screens.review(play.program, game)
    assert "once it is over" in play.answer("OK")


def test_another_language_keeps_the_moment(launch):
    play = launch(game_of(BLUNDER))
    reviewed(play)
    play.press("Return")
    play.program.language.choose("ru")
    assert reviewed(play).reviewing.cursor == 1
    assert play.line.startswith("Грубая ошибка")


def test_a_game_can_be_stepped_through_though_the_solver_fails(launch, monkeypatch):
    play = launch(game_of(BLUNDER))
    monkeypatch.setattr(worker.Record, "of", lambda history: None)
    review = play.menu("review")
    wait_until(lambda: review.reviewing.has_failed)
    assert play.line == "The solver failed, so this game cannot be judged."
    play.press("Left")
    assert play.line == "Аня throws 1 1 1 1 1."


def test_each_step_is_spoken_once(launch):
    play = launch(game_of(BLUNDER))
    reviewed(play)
    said = []
    play.board.announcer.speech.said.connect(said.append)
    play.press("Return")
    assert len(said) == 1
    assert "On the table: 1 6 6 6 6. A blunder" in said[0]


def test_people_keep_their_portraits_and_strangers_stay_out_of_the_records(launch):
    play = launch(game_of(BLUNDER))
    known = play.shown.likenesses[1]
    screens.review(play.program, game_of(BLUNDER, ["Boris", "Stranger"]))
    assert play.board.shown.likenesses[0] == known
    assert people.find(play.program.recording.records, "Stranger") is None


def test_a_sectors_tile_selects_its_row(launch):
    play = launch(game_of(BLUNDER))
    ranking = reviewed(play).findings.ranking
    play.press("Return")
    wait_until(lambda: ranking.advice)
    assert [tile.note for tile in play.board.tiles.buttons] == ["", "chosen", *[""] * 5]
    play.click(play.tile(Sector.X))
    assert ranking.option.choice == Declare(Sector.X)
