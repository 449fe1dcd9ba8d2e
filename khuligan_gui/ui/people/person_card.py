"""A person's name, portrait and colour, on a card over the window."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.core.people import COLOURS, PORTRAITS, Person
from khuligan_gui.core.players import MAX_NAME, tidy
from khuligan_gui.i18n import _
from khuligan_gui.scene.portraits import Mood, portrait_name
from khuligan_gui.scene.portraits.colours import colour_name, person_colour
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.ui.people.grid import PortraitGrid, Tile
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.fields import Field
from khuligan_gui.ui.widgets.measures import em, fill_round
from khuligan_gui.ui.widgets.medallion import Medallion
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import Part, column, row
from khuligan_gui.ui.widgets.text import Text


class PersonCard(Overlay):
    """Done calls `keep` with the person as changed; if that raises StorageError, the card says why
    and stays. `more` goes under the colours. A guest who is left nameless comes back unchanged.
    """

    def __init__(
        self, over: QWidget, someone: Person, keep: Callable[[Person], object], *more: Part
    ) -> None:
        super().__init__(over, ems=48)
        self._was, self._now, self._keep = someone, someone, keep
        self.name = Field(_("Name"), someone.name, someone.shown_name)
        self.name.setMaxLength(MAX_NAME)
        self.remark = Text(
            _("Give a guest a name, and the portrait and the results will be kept.")
            if someone.is_guest
            else _("The name and the portrait change in every game of this person’s."),
            0.9,
            colour="muted",
            lines=2,
        )
        self._medallion = Medallion(ems=5.4)
        self.portraits, self.colours = PortraitGrid(_("Portrait"), 3.3, 4.9, 1), _Swatches()
        self.portraits.is_centred, self.portraits.wanted = True, (44, 20)
        self.done = Button(_("Done"), self._finish, Tone.MAIN)
        self.remove = Button(_("Remove from the list"), self.dismiss)
        self.card.add(
            row(self._medallion, (column(self.name, self.remark, gap=0.3), 1), gap=1),
            (self.portraits, 1),
            self.colours,
            *more,
            row(self.remove, None, self.done, Button(_("Cancel"), self.dismiss)),
        )
        self.remove.hide()
        self.name.returnPressed.connect(self._finish)
        self.portraits.pressed_at.connect(self._choose_portrait)
        self.colours.pressed_at.connect(self._choose_colour)
        self._show()
        self.portraits.move_to(someone.portrait)
        self.colours.move_to(someone.colour)
        self.open(self.name)

    def offer_removal(self, remove: Callable[[], object]) -> None:
        self.remove.clicked.connect(lambda: remove())
        self.remove.show()

    def _choose_portrait(self, portrait: int) -> None:
        self._now = self._now._replace(portrait=portrait)
        self._show()

    def _choose_colour(self, colour: int) -> None:
        self._now = self._now._replace(colour=colour)
        self._show()

    def _show(self) -> None:
        _id, _name, colour, portrait = self._now
        self._medallion.portray(Likeness.of(self._now), Mood.GLAD)
        self.portraits.show_tiles(
            [Tile(portrait_name(n), Likeness(colour, n), n == portrait) for n in range(PORTRAITS)]
        )
        self.colours.show_tiles(
            [Tile(colour_name(n), Likeness(n, 0), n == colour) for n in range(COLOURS)]
        )

    def _finish(self) -> None:
        now = self._now._replace(name=tidy(self.name.text()))
        try:
            if not now.name and now != self._was:
                raise StorageError(_("a person needs a name"))
            self._keep(now)
        except StorageError as error:
            self.remark.colour = "alarm"
            self.remark.setText(_("Not changed: {cause}.").format(cause=error))
            self.name.setAccessibleDescription(self.remark.text())
            self.name.setFocus()
        else:
            self.dismiss()


class _Swatches(PortraitGrid):
    is_centred = True

    def __init__(self) -> None:
        super().__init__(_("Colour"), 2.2, 2.75, 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 36), em(self, 2.8))

    def paint_disc(self, painter: QPainter, disc: QRectF, tile: Tile) -> None:
        if tile.likeness:
            fill_round(painter, disc, disc.width() / 2, person_colour(tile.likeness.colour))
