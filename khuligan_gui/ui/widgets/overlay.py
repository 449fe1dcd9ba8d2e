"""A card over the dimmed window, which holds the keyboard until it is answered."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRect, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow, QWidget

from khuligan_gui.ui.widgets.measures import em
from khuligan_gui.ui.widgets.panels import Card, Part
from khuligan_gui.ui.widgets.speech import Speech, ended

# Sent to the window whenever an overlay opens or closes.
COVER_CHANGED = QEvent.Type(QEvent.registerEventType())


class Overlay(QWidget):
    """Fill `card`, then call `open`. `dismiss` and Escape close it, and it is then deleted."""

    dismissed = Signal()

    def __init__(self, over: QWidget, *parts: Part, ems: float = 34) -> None:
        """`over` is any widget of the window; `ems` is the card's width."""
        window = over.window()
        super().__init__(window.centralWidget() if isinstance(window, QMainWindow) else window)
        self.card, self._ems = Card(*parts, margin=1.6, gap=0.9), ems
        self.card.setParent(self)
        self._focus_before: QWidget | None = None

    def open(self, focus: QWidget | None = None) -> None:
        for watched in filter(None, (self.parent(), self.card)):
            watched.installEventFilter(self)
        self._place()
        self.show()
        self.raise_()
        self._introduce(focus)
        self.take_focus(focus)
        QCoreApplication.sendEvent(self.window(), QEvent(COVER_CHANGED))

    def take_focus(self, focus: QWidget | None = None) -> None:
        """Whatever has it now gets it back at the end, even in a window that is not active."""
        before = self.window().focusWidget()
        if before and not self.isAncestorOf(before):
            self._focus_before = before
            before.destroyed.connect(self._forget_focus)
        (focus or next(iter(self._stops()), self)).setFocus()

    def dismiss(self) -> None:
        if self.isHidden():
            return
        self.setFocus()
        self.hide()
        QCoreApplication.sendEvent(self.window(), QEvent(COVER_CHANGED))
        if (before := self._focus_before) and before.isVisible() and before.isEnabled():
            before.setFocus()
        self.deleteLater()
        self.dismissed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_room = watched is not self.card
        if event.type() is (QEvent.Type.Resize if is_room else QEvent.Type.LayoutRequest):
            self._place()
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        if stops := self._stops():
            focused = QApplication.focusWidget()
            place = stops.index(focused) if focused in stops else -forward
            stops[(place + (1 if forward else -1)) % len(stops)].setFocus(
                Qt.FocusReason.TabFocusReason
            )
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Nothing under it is to be clicked."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(8, 5, 3, 150))

    def _introduce(self, focus: QWidget | None) -> None:
        """Tab does not stop at the card's own words, so a screen reader is told them."""
        known = focus.accessibleName() + focus.accessibleDescription() if focus else ""
        labels = (part for part in self.card.children() if isinstance(part, QLabel))
        texts = (label.text() for label in labels if not label.isHidden())
        Speech(self).say(*(ended(text) for text in texts if text not in known))

    def _forget_focus(self) -> None:
        self._focus_before = None

    def _stops(self) -> list[QWidget]:
        stops, widget = [], self.nextInFocusChain()
        while widget and widget is not self:
            is_stop = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
            if is_stop and self.isAncestorOf(widget) and widget.isEnabled() and widget.isVisible():
                stops.append(widget)
            widget = widget.nextInFocusChain()
        return stops

    def _place(self) -> None:
        parent = self.parentWidget()
        assert parent
        self.setGeometry(room := parent.rect())
        width = min(em(self, self._ems), room.width() - em(self, 2))
        wanted = self.card.heightForWidth(width)
        height = wanted if wanted > 0 else self.card.sizeHint().height()
        place = QRect(0, 0, width, min(height, room.height() - em(self, 2)))
        place.moveCenter(room.center())
        self.card.setGeometry(place)


def top_overlay(window: QWidget) -> Overlay | None:
    room = window.centralWidget() if isinstance(window, QMainWindow) else window
    children = reversed(room.children() if room else ())
    shown = (child for child in children if isinstance(child, Overlay) and not child.isHidden())
    return next(shown, None)
