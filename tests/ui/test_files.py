"""Saving, opening and resuming, through the window."""

import errno
import json
import os
import shutil

import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent

from khuligan_gui.storage.game_file import read_game, write_game
from tests.driver import wait_until
from tests.games import game_of

UNDER_WAY = "throw 4 4 1 2 6; declare 4; throw 4 3 3"


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "Мои игры" / "A&B вечер.khuligan"
    path.parent.mkdir()
    write_game(path, game_of("throw 1 2 3 4 5; declare X", ["Vera", "Gleb"]))
    return path


@pytest.fixture
def full_disk(monkeypatch):
    def fail(_handle):
        raise OSError(errno.ENOSPC, "")

    return lambda: monkeypatch.setattr(os, "fsync", fail)


@pytest.mark.parametrize("ending", ["quit", "kill"])
def test_the_next_launch_resumes_in_mid_frame_with_the_same_dice(launch, ending):
    play = launch(game_of(), speed="normal")
    play.throw("4 4 1 2 6")
    assert play.sitting.shown.rolling
    getattr(play, ending)()
    play = launch()
    assert play.moves == ["throw 4 4 1 2 6"]
    play.check_agreement()


def test_saving_in_mid_animation_keeps_the_throw_and_clears_the_mark(launch, tmp_path):
    play = launch(game_of(), speed="normal")
    play.press("Ctrl+S")
    play.choose_file(tmp_path / "Партия 1")
    path = tmp_path / "Партия 1.khuligan"
    assert not play.window.isWindowModified()
    play.throw("4 4 1 2 6")
    assert play.window.isWindowModified()
    play.press("Ctrl+S")
    assert read_game(path).position.frame.dice == (4, 4, 1, 2, 6)
    assert play.window.windowHandle().title() == "Партия 1 — Khuligan"
    play.press("Space", "4")
    assert play.window.windowHandle().title() == "Партия 1* — Khuligan"
    play.kill()
    assert launch().sitting.keeper.kept[1:] == (path, True)


def test_a_file_is_opened_from_the_dialog_and_from_the_recent_files(launch, saved):
    play = launch()
    play.press("Ctrl+O")
    play.choose_file(saved)
    assert play.position.totals == (20, 0)
    play.click(play.menu("new").start)
    assert play.moves == []
    recent = play.window.menus.actions["recent"].menu()
    recent.aboutToShow.emit()
    (entry,) = recent.actions()
    assert entry.text() == "A&&B вечер.khuligan — Мои игры"
    entry.trigger()
    assert play.position.totals == (20, 0)


def test_a_dropped_file_is_opened(launch, saved):
    play, data = launch(), QMimeData()
    data.setUrls([QUrl.fromLocalFile(saved)])
    details = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
    for kind in (QDragEnterEvent, QDropEvent):
        QCoreApplication.sendEvent(play.window.windowHandle(), kind(QPoint(300, 300), *details))
    assert play.game.name(0) == "Vera"


def test_a_file_handed_over_as_an_event_is_opened(launch, saved, qapp):
    play = launch()
    QCoreApplication.sendEvent(qapp, QFileOpenEvent(str(saved)))
    assert play.game.name(0) == "Vera"


def test_a_file_given_at_launch_does_not_cost_the_unfinished_game(launch, saved):
    launch(game_of(UNDER_WAY)).quit()
    play = launch(file=saved)
    assert play.game.name(0) == "Vera"
    play.press("Space")
    assert "Another game is waiting: Аня and Boris" in play.board.notices.text.text()
    play.click(play.board.notices.offer)
    assert (play.game.name(0), len(play.moves)) == ("Аня", 3)
    play.quit()
    assert "Vera and Gleb" in launch().board.notices.text.text()


@pytest.mark.parametrize("at_launch", [False, True])
def test_a_bad_file_is_refused_and_the_game_stays(launch, saved, at_launch):
    saved.write_text('{"format": "khuligan", "version": 2}')
    play = launch(game_of(UNDER_WAY), file=saved if at_launch else None)
    if not at_launch:
        play.press("Ctrl+O")
        play.choose_file(saved)
    assert "made by a newer Khuligan" in play.answer("OK")
    assert len(play.moves) == 3
    play.check_agreement()


def test_a_game_with_a_bad_move_is_offered_up_to_it_as_an_unsaved_copy(launch, saved):
    document = json.loads(saved.read_text(encoding="utf-8"))
    document["moves"] += ["throw 1 2", "declare 1"]
    saved.write_text(json.dumps(document))
    play = launch(file=saved)
    assert "move 3, “throw 1 2”: the number of dice" in play.answer("Open the copy")
    assert (len(play.moves), play.sitting.keeper.kept[1:]) == (2, (None, True))


def test_saving_before_opening_the_same_file_opens_what_was_saved(launch, saved):
    play = launch(file=saved)
    play.throw("6 6 6 1 2")
    play.window.commands.files.open(saved)
    play.answer("Save")
    assert play.moves[-1] == "throw 6 6 6 1 2"


def test_a_failed_save_keeps_the_old_file_and_offers_another_try(
    launch, saved, full_disk, monkeypatch
):
    before, fsync = saved.read_bytes(), os.fsync
    play = launch(file=saved)
    play.press("Space")
    full_disk()
    play.press("Ctrl+S")
    assert "the disk is full" in play.answer("Try again")
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])
    assert play.window.isWindowModified()
    monkeypatch.setattr(os, "fsync", fsync)
    play.answer("Try again")
    assert read_game(saved).history.moves == play.game.history.moves


def test_a_save_into_a_folder_that_vanished_offers_another_place(launch, saved, tmp_path):
    play = launch(file=saved)
    shutil.rmtree(saved.parent)
    play.press("Ctrl+S")
    assert "no such file or folder" in play.answer("Save elsewhere…")
    play.choose_file(tmp_path / "other.khuligan")
    assert read_game(tmp_path / "other.khuligan").id == play.game.id


def test_play_goes_on_when_the_autosave_fails_and_quitting_then_asks(
    launch, full_disk, monkeypatch
):
    play, fsync = launch(game_of()), os.fsync
    full_disk()
    play.throw("4 4 1 2 6")
    play.press("4")
    assert play.board.notices.texts == [
        "The game is not being autosaved: the disk is full. You can play on, and save it elsewhere."
    ]
    assert not play.window.close()
    assert "before quitting" in play.answer("Cancel")
    monkeypatch.setattr(os, "fsync", fsync)
    play.press("Space")
    assert play.board.notices.texts == []
    assert len(play.autosave.history.moves) == 3


@pytest.mark.skipif(os.name == "nt", reason="Windows does not delete a folder with an open lock")
def test_the_data_folder_is_made_again_if_it_vanishes(launch, home):
    play = launch(game_of(UNDER_WAY))
    shutil.rmtree(home)
    play.press("Space")
    play.check_agreement()
    assert play.board.notices.texts == []


def test_play_goes_on_with_no_data_folder_at_all(launch, home):
    home.write_text("a file in its place")
    play = launch()
    play.press("Space")
    assert len(play.moves) == 1
    assert "a file stands where a folder should be" in play.board.notices.text.text()


@pytest.mark.parametrize("name", ["autosave.khuligan", "settings.json"])
@pytest.mark.parametrize("content", [b"", b"\0" * 99, b'{"format": "khul', b"[]", b"\xff\xfe\xfd"])
def test_a_damaged_file_is_set_aside_and_the_program_starts(launch, home, name, content):
    home.mkdir()
    (home / name).write_bytes(content)
    play = launch()
    assert f"The file is kept as “damaged-1-{name}”" in play.board.notices.text.text()
    play.press("Space")
    play.quit()
    assert (home / f"damaged-1-{name}").read_bytes() == content
    assert launch().board.notices.texts == []


def test_two_windows_keep_two_autosaves(launch):
    first, second = launch(game_of(UNDER_WAY)), launch()
    assert second.moves == []
    for play in (first, second):
        play.press("Space")
    for play in (first, second):
        play.check_agreement()
    games = {first.game.id, second.game.id}
    first.kill()
    second.kill()
    assert {launch().game.id, launch().game.id} == games


@pytest.mark.parametrize("at_launch", [False, True])
def test_opening_an_earlier_save_of_the_game_counts_as_a_take_back(launch, saved, at_launch):
    play = launch(file=saved)
    play.throw("1 1 1 1 2")
    play.sitting.controller.count_hint()
    if at_launch:
        play.kill()
        play = launch(file=saved)
        assert "played on after it was saved" in play.board.notices.text.text()
    else:
        play.window.open_file(saved)
        play.answer("Don’t save")
    assert (len(play.moves), play.game.take_backs, play.game.hints) == (2, 1, 1)


def test_opening_the_same_position_again_counts_nothing(launch, saved):
    play = launch(file=saved)
    play.window.open_file(saved)
    assert (play.game.take_backs, play.window.isWindowModified()) == (0, False)


def test_a_file_with_no_moves_starts_a_game_of_its_own_each_time(launch, saved):
    write_game(saved, game_of())
    play = launch(file=saved)
    first = play.game.id
    play.window.open_file(saved)
    assert play.game.id != first


def test_a_file_handed_over_under_a_dialog_waits_for_it(launch, saved, qapp):
    play = launch()
    play.menu("evening")
    QCoreApplication.sendEvent(qapp, QFileOpenEvent(str(saved)))
    assert play.game.name(0) == "Player 1"
    play.press("Esc")
    wait_until(lambda: play.game.name(0) == "Vera")


def test_going_back_to_a_waiting_game_asks_if_this_one_has_no_autosave(launch, saved, full_disk):
    launch(game_of(UNDER_WAY)).quit()
    play = launch(file=saved)
    full_disk()
    play.press("Space")
    play.click(play.board.notices.dismiss)
    play.click(play.board.notices.offer)
    assert "not finished" in play.answer("Cancel")
    assert play.game.name(0) == "Vera"
