"""The standings or the seating, for a television across the room."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent

from khuligan_gui.control.preferences import Preferences
from khuligan_gui.core.tournament.standings import Line, standings
from khuligan_gui.core.tournament.state import Tournament
from khuligan_gui.i18n import _, pgettext
from khuligan_gui.scene.confetti import Confetti
from khuligan_gui.scene.portraits.colours import person_colour
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.ui.screens.tournament.placard import DEEPEST, PAGE, PODIUM, Placard, Row, Sheet
from khuligan_gui.ui.shell.navigator import Navigator
from khuligan_gui.ui.shell.page import Page
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.fields import Choices, Toggle
from khuligan_gui.ui.widgets.glyphs import BACK, ONWARD
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.speech import Speech
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.wording import tournament as said
from khuligan_gui.wording.tournament_paper import by_name

_TURN_MS, _READ_MS = 8000, 3000
_Key = Qt.Key
_STEPS = {_Key.Key_Left: -1, _Key.Key_PageUp: -1, _Key.Key_Right: 1, _Key.Key_PageDown: 1}


class BigScreen(Page):
    """What does not fit in large type goes on further pages, which turn by themselves.

    It keeps reading the tournament, so a second window can show what is typed into the first.
    """

    def __init__(
        self,
        navigator: Navigator,
        tournament: Tournament,
        read: Callable[[], Tournament],
        preferences: Preferences,
    ) -> None:
        super().__init__(navigator, said.title(tournament.terms.title), 200)
        self._tournament, self._read, self._preferences = tournament, read, preferences
        self.title.scale = 2.6
        self.sheets: list[Sheet] = []
        self.page, self._was_windowed = 0, False
        titles = {False: pgettext("tournament", "Standings"), True: _("Seating")}
        self.shows_seating = Choices(_("Big screen"), titles, _is_seating(tournament))
        self.full = Button(_("Full screen"), self._fill_screen)
        self.header.add(self.shows_seating, self.full)
        self.placard, self.caption = Placard(), Text(scale=1.6)
        self.turns = Toggle(_("Turn the pages"), is_on=True)
        self.count = Text(scale=1.6, bold=True)
        earlier = Button(act=lambda: self.turn(-1), glyph=BACK)
        later = Button(act=lambda: self.turn(1), glyph=ONWARD)
        earlier.label("", spoken=_("Previous page"))
        later.label("", spoken=_("Next page"))
        self._pager = row(self.turns, earlier, self.count, later, gap=0.8)
        self.body.add((self.placard, 1), row((self.caption, 1), self._pager, gap=2))
        self.timer, self._confetti = QTimer(self, interval=_TURN_MS), Confetti(self)
        self.timer.timeout.connect(lambda: self.turn(1))
        self.turns.toggled.connect(lambda: self.turn(0))
        self.shows_seating.chosen.connect(self._turn_over)
        self._speech = Speech(self)
        self.reading = QTimer(self, interval=_READ_MS)
        self.reading.timeout.connect(self._follow)
        self.reading.start()
        self._set_out()

    def arrive(self) -> None:
        self.full.setFocus()
        self._speech.say(self.placard.accessibleName())
        if podium := self.sheets[0].podium:
            papers = [person_colour(each.person.colour) for each in podium]
            self._confetti.burst(self.rect().center(), 160, papers, self._preferences.pace)

    def depart(self) -> None:
        self.timer.stop()
        self.reading.stop()
        if self._was_windowed and self.window().isFullScreen():
            self._fill_screen()

    def turn(self, pages: int) -> None:
        self.page += pages
        self.timer.stop()
        self._show_page()
        self._speech.say(self.placard.accessibleName())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self.turn(step)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._label_full()

    def _label_full(self) -> None:
        is_full = self.window().isFullScreen()
        self.full.label(_("Leave full screen") if is_full else _("Full screen"))

    def _show_page(self) -> None:
        count = len(self.sheets)
        self.page %= count
        self.placard.show_sheet(self.sheets[self.page], count > 1)
        self.count.setText(f"{self.page + 1} / {count}")
        self._pager.setVisible(count > 1)
        if count == 1 or not self.turns.isChecked():
            self.timer.stop()
        elif not self.timer.isActive():
            self.timer.start()

    def _follow(self) -> None:
        was = self._tournament
        with suppress(StorageError):
            self._tournament = self._read()
        if (now := self._tournament) == was:
            return
        if _is_seating(now) != _is_seating(was) or now.is_over:
            self.shows_seating.choose(_is_seating(now))
        self._set_out()

    def _turn_over(self) -> None:
        self.page = 0
        self._set_out()

    def _fill_screen(self) -> None:
        window = self.window()
        self._was_windowed = not window.isFullScreen()
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
        self._label_full()

    def _set_out(self) -> None:
        now = self._tournament
        self.sheets = []
        self.shows_seating.setVisible(not now.is_over)
        if self.shows_seating.value:
            number, word = len(now.rounds) - 1, pgettext("before its number", "table")
            rows = [Row(someone, "", str(table), word) for someone, table in by_name(now, number)]
            caption = _("{round}: seating").format(round=said.round_name(now, number))
        else:
            lines = standings(now)
            rows = [self._row(line) for line in lines]
            caption = f"{said.outcome(now)} · " + _(
                "the sum of totals in small type, points in large"
            )
            # A podium has no room for a fourth who shares the third place.
            if now.is_over and len([line for line in lines if line.place <= PODIUM]) == PODIUM:
                podium = [
                    r._replace(aside=_merit(n)) for r, n in zip(rows, lines[:PODIUM], strict=False)
                ]
                self.sheets.append(Sheet(rows[PODIUM : PODIUM + DEEPEST], podium))
                rows = rows[PODIUM + DEEPEST :]
        self.sheets += (Sheet(rows[n : n + PAGE]) for n in range(0, len(rows), PAGE))
        self.sheets = self.sheets or [Sheet(())]
        self.caption.setText(caption)
        self._show_page()

    def _row(self, line: Line) -> Row:
        is_lit = line.is_finalist or (line.place == 1 and line.points > 0)
        aside = str(line.total) if line.final is None else _merit(line)
        figures = (str(line.place), said.figure(line.points), aside)
        return Row(line.person, *figures, is_lit, line.is_out)


def _is_seating(tournament: Tournament) -> bool:
    return tournament.is_freshly_seated and not tournament.is_over


def _merit(line: Line) -> str:
    if line.final is None:
        return _("points: {points}").format(points=said.figure(line.points))
    return _("final: {total}").format(total=line.final)
