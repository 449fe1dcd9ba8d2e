"""While the window's edge is dragged, old pictures are stretched; afterwards they are sharp."""

from unittest import mock

import pytest

from khuligan_gui.scene import resizing, room
from khuligan_gui.scene.painting import backdrop
from khuligan_gui.scene.skin import skin_of
from khuligan_gui.scene.tray import TrayView

SKIN = skin_of("tavern", "ivory")


@pytest.mark.parametrize(("make", "module"), [(room.Room, room), (TrayView, backdrop)])
def test_a_drag_reads_the_picture_only_as_it_begins_and_ends(qtbot, make, module):
    qtbot.addWidget(view := make(SKIN))
    qtbot.addWidget(fresh := make(SKIN))
    view.grab()
    with mock.patch.object(module, "picture", wraps=module.picture) as read:
        for width in range(500, 701, 20):
            view.resize(width, width * 2 // 3)
            stretched = view.grab().toImage()
        assert read.call_count == 1
        qtbot.waitUntil(lambda: not view.findChild(resizing.Resizing).isActive())
        sharp = view.grab().toImage()
        assert read.call_count == 2
    fresh.resize(view.size())
    assert sharp == fresh.grab().toImage() != stretched
    # Near the right edge, which the first picture did not reach.
    one, other = (image.pixelColor(600, 90).green() for image in (stretched, sharp))
    assert abs(one - other) < 25
