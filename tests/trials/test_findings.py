"""What the trials have found, each by its shortest steps."""

from khuligan_gui.storage import people
from khuligan_gui.storage.game_file import read_game
from khuligan_gui.storage.records import Records
from tests.games import game_of


def test_a_resumed_game_is_saved_as_the_records_now_know_it(launch, home, tmp_path):
    play = launch(game_of("throw 4 4 1 2 6"))
    play.press("4")
    play.quit()
    records = Records(home)
    people.update(records, people.find(records, "Boris")._replace(name="Borya"))
    play = launch()
    play.program.saving.save(path := tmp_path / "game.khuligan", "")
    assert read_game(path).name(1) == play.autosave.name(1) == "Borya"
