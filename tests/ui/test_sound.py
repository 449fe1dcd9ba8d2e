"""The mixer, and the device's being open only while there is sound."""

import threading
from array import array

import pytest

from khuligan_gui.assets import asset
from khuligan_gui.scene import tumble
from khuligan_gui.scene.cup import POURS_AT
from khuligan_gui.ui import mixer, sound
from khuligan_gui.ui.mixer import RATE, Cue, Mixer
from resources.make import sounds
from tests.driver import wait_until
from tests.games import game_of


def heard(mix, seconds):
    samples = array("h")
    while len(samples) < seconds * RATE:
        samples += mix.block(800, len(samples) / RATE)
    return samples


def test_cues_sound_at_their_time_and_add_up():
    (take,), mix = mixer.takes("score"), Mixer()
    for _cue in range(2):
        mix.add(Cue("score", delay=0.1125, gain=0.5), now=0)
    samples = heard(mix, 1)
    assert not any(samples[:3599])
    assert max(samples) == max(take)
    assert mix.is_silent


def test_a_loud_mix_is_clipped_and_a_late_cue_is_dropped():
    mix = Mixer()
    mix.add(Cue("win", gain=9), now=0)
    assert max(heard(mix, 0.2)) == 32_767
    (mix := Mixer()).add(Cue("win"), now=-1)
    assert not any(heard(mix, 0.2))


def test_the_recordings_are_those_that_the_script_makes(tmp_path, monkeypatch):
    monkeypatch.setattr(sounds, "FOLDER", tmp_path)
    sounds.main()
    assert sounds.RATE == RATE
    assert {path.name for path in tmp_path.iterdir()} == {p.name for p in asset("sounds").iterdir()}
    for path in tmp_path.iterdir():
        made, kept = (array("h", p.read_bytes()) for p in (path, asset("sounds", path.name)))
        # Another system's sine may round differently.
        assert max(abs(a - b) for a, b in zip(made, kept, strict=True)) <= 1


class Device:
    running, opened = True, 0

    def __init__(self):
        self.closed = threading.Event()

    def __enter__(self):
        self.opened += 1
        return self

    def start(self, blocks):
        self.blocks = blocks

    def __exit__(self, *_error):
        self.closed.set()


@pytest.fixture
def device(launch, monkeypatch):
    device = Device()
    monkeypatch.setattr(sound, "_CHECK_SECONDS", 0.01)
    monkeypatch.setattr(sound, "_LINGERS_SECONDS", 0.02)
    sound.open_device.side_effect = lambda: device
    return device


def test_the_device_is_opened_for_a_throw_and_closed_when_all_is_quiet(launch, device):
    play = launch(game_of())
    assert not device.opened
    play.press("Space")
    wait_until(lambda: hasattr(device, "blocks"))
    wait_until(lambda: device.blocks.send(800) is not None and device.closed.is_set())
    assert device.opened == 1


@pytest.fixture
def cues(monkeypatch):
    added = []
    monkeypatch.setattr(Mixer, "add", lambda _mixer, cue, _now: added.append(cue))
    return added


def test_the_clatter_is_in_time_with_the_bounces(launch, device, cues, monkeypatch):
    play, plans = launch(game_of(), speed="fast", volume=100), []
    plan = tumble.plan
    monkeypatch.setattr(tumble, "plan", lambda *how: plans.append(plan(*how)) or plans[0])
    play.sitting.hand.throw()
    assert 0 < max(cue.delay for cue in cues) < POURS_AT / 2
    cues.clear()
    play.table.throwing.setCurrentTime(150)
    landings = [(POURS_AT + impact.seconds) / 2 for impact in plans[0].impacts]
    assert [0.15 + cue.delay for cue in cues] == pytest.approx(landings, abs=0.002)


def test_mute_and_volume(launch, device, cues):
    play = launch(game_of("throw 1 2 3 4 5"))
    play.press("M", "X")
    assert (cues, device.opened) == ([], 0)
    play.menu("volume_50")
    assert [(cue.name, cue.gain) for cue in cues] == [("score", 0.25)]


def test_with_no_device_the_game_is_silent_and_well(launch):
    play = launch(game_of())
    play.press("Space")
    wait_until(lambda: sound.open_device.called)
    play.press("1", "Space")
    assert (len(play.moves), play.board.notices.texts) == (3, [])
