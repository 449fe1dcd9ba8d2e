"""Games played through the real widgets."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from khuligan_gui.control import hand
from khuligan_gui.core.cup import Cup
from khuligan_gui.core.dice import Sector
from khuligan_gui.core.players import Player
from khuligan_gui.core.rules import CLASSIC, Rules
from khuligan_gui.models.scoresheet import TOTAL_ROW, Kind
from khuligan_gui.scene.die import Lies
from khuligan_gui.storage.autosave import Kept
from tests.driver import Key, wait_until
from tests.games import game_of, game_with_totals, random_game

KEYPAD = Qt.KeyboardModifier.KeypadModifier


def send_key(key, modifiers=Qt.KeyboardModifier.NoModifier, repeated=False):
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, "", repeated)
    QCoreApplication.sendEvent(QApplication.focusWidget(), event)


def test_a_whole_game_from_the_names_to_the_winner_and_a_rematch(launch):
    play = launch()
    play.click(play.board.footer.players)
    dialog = play.dialog
    play.type(dialog.seats.rows[0].name, "Аня")
    play.type(dialog.seats.rows[1].name, "Boris")
    play.click(dialog.start)
    play.throw("1 1 2 2 3")
    assert "The best so far is 9" in play.line
    play.throw("6 6 5 5 4")
    assert play.headline == "Boris’s turn"
    assert play.line.startswith("Boris starts, with the highest sum: 26.")
    play.play_to_the_end()
    totals = play.position.totals
    winner = ("Аня", "Boris")[totals.index(max(totals))]
    assert play.headline == f"{winner} wins!"
    standings = play.board.ending.standings
    assert standings.isVisible()
    assert not any(
        die.geometry().intersects(play.board.ending.geometry()) for die in play.die_buttons
    )
    assert [standings.model().index(0, n).data() for n in range(3)] == [
        "1",
        winner,
        str(max(totals)),
    ]
    assert play.board.side.log.model().rowCount() == 2 + 14
    play.click(play.controls.rematch)
    assert (play.moves, play.game.name(0), standings.isVisible()) == ([], "Аня", False)


def test_the_first_launch_is_one_click_from_a_throw(launch):
    play = launch()
    play.click(play.board.view.cup_button)
    assert len(play.moves) == 1
    assert play.dialog is None


def test_a_turn_takes_four_clicks(launch):
    play = launch(game_of())
    play.load("4 4 1 2 6", "4 3 3", "1 5")
    for button in (
        play.controls.throw,
        play.controls.sectors[Sector.FOUR],
        *[play.controls.throw] * 2,
    ):
        play.click(button)
    assert play.position.totals == (12, 0)
    assert play.table.lettering.spread.caption == "Аня: three 4s, +12"
    assert (play.dice(Lies.ASIDE), play.dice(Lies.LOOSE)) == ([4, 4, 4], [1, 5])


@pytest.mark.parametrize("way", ["button", "cell", "die", "key"])
def test_every_way_to_declare(launch, way):
    play = launch(game_of("throw 4 4 1 2 6"))
    assert play.board.sheet.sheet.cell(3, 0).words == "two 4s: 8"
    {
        "button": lambda: play.click(play.controls.sectors[Sector.FOUR]),
        "cell": lambda: play.click_row(play.board.sheet, 3, 0),
        "die": lambda: play.click_die("Die 4"),
        "key": lambda: play.press("4"),
    }[way]()
    assert play.moves[-1] == "declare 4"


def test_another_players_cell_declares_nothing(launch):
    play = launch(game_of("throw 4 4 1 2 6"))
    play.click_row(play.board.sheet, 3, 1)
    assert len(play.moves) == 1


def test_the_late_declaration_is_said_on_the_button_and_then_forced(launch):
    play = launch(game_of("throw 6 6 6 1 2"))
    assert play.controls.throw.accessibleName() == "Throw all five again, declare later"
    play.throw("3 3 6 1 2")
    play.press("Space")
    assert len(play.moves) == 2
    assert not play.controls.throw.isEnabled()


def test_a_used_sector_is_refused_in_words(launch):
    play = launch(
        game_of("throw 1 1 2 2 3; declare 1; throw 2 2 2; throw 2 2 2; throw 1 1 1 2 2", ["A"])
    )
    assert not play.controls.sectors[Sector.ONE].isEnabled()
    play.press("1")
    assert play.line == "Not this time: this player has already played sector 1."


def test_dice_are_kept_and_let_go_by_key_and_by_click(launch):
    play = launch(game_of("throw 1 3 4 5 5; declare X"))
    play.press("3", "4", "1", "1")
    play.click_die("Die 5")
    assert play.dice(Lies.ASIDE) == [3, 4, 5]
    assert play.controls.throw.text() == "Throw 2 dice"
    play.throw("2 2")
    # The dice that lie apart stay kept for the next throw.
    play.throw("2 6")
    assert play.moves[2:] == ["keep 3 4 5", "throw 2 2", "keep 3 4 5", "throw 2 6"]
    assert play.position.totals == (20, 0)


def test_the_fifth_die_cannot_be_kept(launch):
    play = launch(game_of("throw 1 3 4 5 6; declare X; keep 3 4 5 6"))
    play.press("1")
    assert "at most four dice" in play.line
    assert play.dice(Lies.LOOSE) == [1]


def test_a_banked_five_stays_on_the_table_while_the_fresh_five_roll(launch):
    play = launch(game_of("throw 5 5 5 5 5"), speed="normal")
    play.press("5")
    assert (play.table.celebration.text, play.table.celebration.isVisible()) == ("Five hits!", True)
    play.throw("5 5 1 2 3")
    assert play.sitting.shown.rolling
    assert play.dice(Lies.BANKED) == [5] * 5


def test_a_hooligan_and_the_win_are_celebrated(launch):
    play = launch(game_of("throw 1 2 3 4 5"), speed="normal")
    assert play.line == "A Hooligan is on the table! Declare X to score 20 points."
    play.press("X")
    assert play.table.celebration.text == "Hooligan!"
    won = game_with_totals([3, 1])
    play.kill()
    play = launch(won.at(won.history.cursor - 1), speed="fast")
    play.throw("1 1 1 1 1")
    wait_until(play.table.celebration.isVisible)
    assert play.table.celebration.text == "P1 wins!"
    wait_until(play.board.ending.isVisible)


def test_no_score_appears_before_its_dice_rest_but_it_is_saved_at_once(launch):
    play = launch(game_of("throw 4 4 1 2 6; declare 4; throw 4 3 3"), speed="fast")
    play.throw("4 4")
    assert play.autosave.position.totals == (20, 0)
    assert play.board.sheet.sheet.cell(3, 0).text == "12…"
    wait_until(lambda: not play.sitting.shown.rolling)
    assert play.board.sheet.sheet.cell(3, 0)[:2] == (Kind.LAST_SCORED, "20")
    assert play.board.flight.isVisible()
    wait_until(lambda: not play.board.flight.isVisible())
    assert not play.board.sheet.marks.is_score_flying


@pytest.mark.parametrize("key", ["Space", "4"])
def test_during_an_animation_a_key_only_skips_it(launch, key):
    play = launch(game_of(), speed="normal")
    play.throw("4 4 1 2 6")
    play.press(key)
    assert play.moves == ["throw 4 4 1 2 6"]
    assert not play.table.throwing.is_running
    play.check_agreement()


def test_a_held_key_throws_once(launch):
    play = launch(game_of())
    for repeated in (False, True, True):
        send_key(Key.Key_Space, repeated=repeated)
    assert len(play.moves) == 1


@pytest.mark.parametrize("speed", ["off", "normal"])
def test_a_press_just_after_the_dice_rest_does_not_give_up_the_declaration(
    launch, monkeypatch, speed
):
    now = [0.0]
    monkeypatch.setattr(hand, "SETTLING_SECONDS", 0.4)
    monkeypatch.setattr(hand, "monotonic", lambda: now[0])
    play = launch(game_of(), speed=speed)
    for _click in range(3):
        play.click(play.controls.throw)
    play.press("Space")
    assert len(play.moves) == 1
    # Nor does a run of taps that were meant to hurry things.
    for _tap in range(5):
        now[0] += 0.3
        play.press("Space")
    assert len(play.moves) == 1
    now[0] += 0.7
    play.press("Space")
    assert len(play.moves) == 2


def test_a_choice_needs_no_wait_before_the_next_throw(launch, monkeypatch):
    monkeypatch.setattr(hand, "SETTLING_SECONDS", 1000)
    play = launch(game_of())
    play.throw("4 4 1 2 6")
    play.press("4", "Space")
    assert len(play.moves) == 3


@pytest.mark.parametrize(
    ("key", "modifiers", "sector"),
    [
        (Key.Key_7, None, "X"),
        (Key.Key_X, None, "X"),
        (ord("Ч"), None, "X"),
        (ord("Х"), None, "X"),
        (Key.Key_4, KEYPAD, "4"),
        (Key.Key_PageDown, KEYPAD, "3"),
        (Key.Key_2, Qt.KeyboardModifier.ShiftModifier, "2"),
    ],
)
def test_keys_work_on_a_russian_layout_and_on_the_number_pad(
    launch, monkeypatch, key, modifiers, sector
):
    monkeypatch.setattr("khuligan_gui.ui.keys.HAS_NUM_LOCK", True)
    play = launch(game_of("throw 4 4 1 2 6"))
    send_key(key, modifiers or Qt.KeyboardModifier.NoModifier)
    assert play.moves[-1] == f"declare {sector}"


def test_shortcuts_work_on_a_russian_layout(launch):
    play = launch(game_of("throw 4 4 1 2 6; declare 4"))
    send_key(ord("Я"), Qt.KeyboardModifier.ControlModifier)
    assert len(play.moves) == 1
    send_key(ord("Р"))
    assert play.sitting.coach.is_hint_wanted


def test_the_games_keys_work_wherever_the_focus_is(launch):
    play = launch(game_of())
    play.board.sheet.setFocus()
    play.throw("4 4 1 2 6")
    play.press("4")
    assert play.moves == ["throw 4 4 1 2 6", "declare 4"]


def test_taking_back_a_choice_is_free(launch):
    play = launch(game_of("throw 4 4 1 2 6; declare 4"))
    play.click(play.board.footer.undo)
    assert (play.dialog, play.game.take_backs, len(play.moves)) == (None, 0, 1)
    play.press("Ctrl+Shift+Z")
    assert play.moves[-1] == "declare 4"


def test_going_back_past_a_throw_asks_and_is_counted(launch):
    play = launch(game_of("throw 4 4 1 2 6"))
    play.press("Ctrl+Z")
    play.answer("Cancel")
    assert (play.game.take_backs, len(play.moves)) == (0, 1)
    play.press("Ctrl+Z")
    play.answer("Take back")
    assert (play.autosave.take_backs, play.moves) == (1, [])


def test_undo_does_not_show_what_the_dice_will_be(launch):
    play = launch(game_of(), cup=Cup(5))
    throws = set()
    for _attempt in range(3):
        play.press("Space")
        throws.add(play.moves[0])
        play.press("Ctrl+Z")
        play.answer("Take back")
        assert play.autosave.history.line == ()
    assert len(throws) == 3


def test_undo_and_redo_work_in_every_phase_and_the_game_can_go_on(launch):
    game = random_game(11, rules=CLASSIC)
    play = launch(game)
    while play.moves:
        play.press("Ctrl+Z")
        if play.dialog:
            play.answer("Take back")
        play.check_agreement()
        buttons = (play.controls.throw, *play.controls.sectors.values())
        assert any(button.isEnabled() and button.isVisible() for button in buttons)
    while play.window.menus.actions["redo"].isEnabled():
        play.menu("redo")
        play.check_agreement()
    assert play.position == game.position


def test_a_three_way_tie_credits_all_three(launch):
    play = launch(game_with_totals([2, 2, 1, 2]))
    assert play.headline == "P1, P2 and P4 share the win!"
    places = play.board.ending.standings.model()
    assert [places.index(row, 0).data() for row in range(4)] == ["1", "1", "1", "4"]
    assert [tally.wins for tally in play.game.evening] == [1, 1, 0, 1]


def test_the_leader_and_the_opening_sums_are_marked(launch):
    play = launch(game_of("throw 1 1 1 1 2", rules=Rules()))
    sheet = play.board.sheet.sheet
    assert sheet.cell(TOTAL_ROW, 0)[:2] == (Kind.OPENING_SUM, "6")
    for dice in ("1 1 1 1 1", "1 2 3 4 5"):
        play.throw(dice)
    play.press("X")
    assert [sheet.cell(TOTAL_ROW, seat).kind for seat in (0, 1)] == [Kind.LEADING_TOTAL, Kind.TOTAL]


@pytest.mark.parametrize("seats", [12, 1000])
def test_the_current_column_is_kept_in_view(launch, seats):
    players = [Player(f"Игрок {seat}") for seat in range(seats)]
    play = launch()
    play.sitting.keeper.start(
        Kept(game_of(["throw 1 2 3 4 5", "declare X"] * (seats - 2), players))
    )
    play.window.resize(800, 560)
    sheet = play.board.sheet
    for _turn in range(3):
        play.activate()
        cell = sheet.visualRect(sheet.model().index(0, play.position.seat))
        assert sheet.viewport().rect().contains(cell)
        assert cell.width() > 22
        play.throw("1 2 3 4 5")
        play.press("X")


def test_seeded_dice_are_said_in_the_window_and_kept_in_the_game(launch):
    play = launch(cup=Cup(7))
    assert play.board.footer.remarks.text() == "Seeded dice (7)"
    play.press("Space")
    assert play.moves == [Cup(7).throw(5).text]
    assert play.autosave.seeded


def test_the_models_keep_qts_contract(launch, qtmodeltester):
    play = launch(game_with_totals([1, 2]))
    for view in (play.board.sheet, play.board.side.log, play.board.ending.standings):
        qtmodeltester.check(view.model())
    play.press("Return")
    for _move in range(9):
        play.play_a_move()
    assert play.board.side.log.model().rowCount() == 2
