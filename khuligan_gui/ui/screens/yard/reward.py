"""What a match that has just ended has brought."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.core.match import Match
from khuligan_gui.core.yard import PRIZES, Prize, Star
from khuligan_gui.i18n import _
from khuligan_gui.scene.portraits import Mood
from khuligan_gui.ui.screens.yard.house import colour_of
from khuligan_gui.ui.screens.yard.prizes import PrizePicture, prize_name
from khuligan_gui.ui.widgets.awards import StarSign
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.measures import CENTRE
from khuligan_gui.ui.widgets.medallion import Medallion
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import column, row
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.wording.yard import match_result, sketch, star_count, star_terms


class Reward(Overlay):
    def __init__(self, over: QWidget, match: Match, use: Callable[[Prize], object]) -> None:
        super().__init__(over, ems=40)
        self._use, self._prizes = use, column()
        face = Medallion(ems=5)
        mood = Mood.SOUR if Star.WIN in match.stars else Mood.TRIUMPHANT
        face.portray(Likeness(colour_of(match.character), match.character), mood)
        self.result, self.accuracy = heading(match_result(*match.score), 2), Text(scale=1.1)
        self.stars = {star: StarSign(4.4) for star in Star}
        words = sketch(match.character)
        self.habit = Text(f"{words.nickname}. {words.habit}", colour="hint", lines=2, align=CENTRE)
        self.unlocked: dict[Prize, Button] = {}
        self.onward = Button(_("Continue"), self.dismiss, Tone.MAIN, scale=1.2, height=3.2)
        terms = partial(Text, scale=0.92, colour="muted", lines=2, align=CENTRE)
        signs = (
            column(row(None, s, None), terms(star_terms(star))) for star, s in self.stars.items()
        )
        self.card.add(
            row(face, (column(None, self.result, self.accuracy, None, gap=0), 1), gap=1),
            row(*((sign, 1) for sign in signs), gap=1),
            self.habit,
            self._prizes,
            self.onward,
        )

    def tell(self, match: Match, stars_now: int) -> None:
        """Again once the match has been judged."""
        if not match.is_judged:
            self.accuracy.setText(_("The accuracy is being worked out…"))
        else:
            text = (
                _("Accuracy {accuracy}, with hints")
                if match.is_hinted
                else _("Accuracy {accuracy}")
            )
            self.accuracy.setText(text.format(accuracy=match.accuracy))
        for star, sign in self.stars.items():
            sign.light(star in match.stars)
        # The yard has moved on to the next neighbour, so the promised secret is told here.
        self.habit.setVisible(bool(match.stars))
        for prize in PRIZES:
            if match.stars_before < prize.stars <= stars_now and prize not in self.unlocked:
                self._add(prize)
        told = (self.result.text(), self.accuracy.text(), star_count(len(match.stars)))
        habit = [self.habit.text()] * bool(match.stars)
        self.onward.setAccessibleDescription(". ".join((*told, *map(_news, self.unlocked), *habit)))

    def _add(self, prize: Prize) -> None:
        button = self.unlocked[prize] = Button(act=partial(self._take, prize))
        button.label(_("Use"), spoken=_("Use {prize}").format(prize=prize_name(prize)))
        news = Text(_news(prize), 1.05, bold=True, colour="hint")
        self._prizes.add(row(PrizePicture(prize), (news, 1), button, gap=0.9))

    def _take(self, prize: Prize) -> None:
        self._use(prize)
        self.onward.setFocus()
        self.unlocked[prize].label(_("In use"))
        self.unlocked[prize].setEnabled(False)


def _news(prize: Prize) -> str:
    return _("Unlocked: {prize}").format(prize=prize_name(prize))
