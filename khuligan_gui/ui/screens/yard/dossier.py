"""The card of one opponent: who they are, their stars, and the way to the table."""

from PySide6.QtGui import QResizeEvent

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.core.match import Match
from khuligan_gui.core.yard import LADDER, Climb, Star
from khuligan_gui.i18n import _
from khuligan_gui.scene.portraits import Mood
from khuligan_gui.scene.typefaces import Typeface
from khuligan_gui.ui.screens.yard.house import colour_of
from khuligan_gui.ui.widgets.awards import StarSign
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.measures import em
from khuligan_gui.ui.widgets.medallion import Medallion
from khuligan_gui.ui.widgets.panels import Card, column, row
from khuligan_gui.ui.widgets.scrolling import Scroller
from khuligan_gui.ui.widgets.text import Paragraph, Text
from khuligan_gui.wording.yard import match_result, match_score, nickname, sketch, star_terms

# In ems. A lower card has a smaller portrait and smaller words.
_ROOMY = 33


class Dossier(Card):
    def __init__(self) -> None:
        self.face = Medallion(ems=7)
        self.name = Text(scale=1.6, bold=True, colour="gold", typeface=Typeface.TITLE)
        self.rung = Text(colour="muted")
        self.story, self.habit = Paragraph(), Paragraph(colour="hint")
        self.stars = {star: StarSign(1.9) for star in Star}
        self.latest = Text(scale=0.95, colour="muted")
        self.play = Button(tone=Tone.MAIN, scale=1.4, height=4.4)
        small_print = _(
            "Accuracy rates your choices. Hints and the tutor cost its stars. No take-backs."
        )
        self.play.setAccessibleDescription(small_print)
        about = column(
            row(self.face, (column(None, self.name, self.rung, None, gap=0), 1), gap=0.9),
            self.story,
            self.habit,
            None,
            column(
                *(row(s, (Text(star_terms(star)), 1)) for star, s in self.stars.items()), gap=0.1
            ),
            Paragraph(small_print, 0.88, "muted"),
            gap=0.5,
        )
        super().__init__((Scroller(about), 1), self.latest, self.play, margin=1.3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_roomy = self.height() >= em(self, _ROOMY)
        self.face.setMaximumSize(*[em(self, 7 if is_roomy else 3.8)] * 2)
        for words in (self.story, self.habit):
            words.scale = 1.08 if is_roomy else 0.92
            words.updateGeometry()

    @property
    def spoken(self) -> str:
        told = [
            (_("Earned: {star}.") if sign.is_earned else _("Still to earn: {star}.")).format(
                star=star_terms(star)
            )
            for star, sign in self.stars.items()
        ]
        return " ".join((self.story.text(), self.habit.text(), *told, self.play.accessibleName()))

    def present(self, character: str, climb: Climb, match: Match | None) -> None:
        words, earned, rung = (
            sketch(character),
            climb.stars_from(character),
            list(LADDER).index(character),
        )
        is_open = climb.is_open(character)
        self.face.portray(
            Likeness(colour_of(character), character), Mood.EAGER if is_open else Mood.CALM
        )
        self.name.setText(words.nickname)
        self.rung.setText(
            _("Opponent {number} of {count}").format(number=rung + 1, count=len(LADDER))
        )
        self.story.setText(words.story)
        is_told = earned or character == list(LADDER)[-1]
        self.habit.setText(
            words.habit
            if is_told
            else _("This neighbour has one bad habit. Spot it, or earn a star to be told.")
        )
        for star, sign in self.stars.items():
            sign.light(star in earned)
        self.latest.setText(_latest(match))
        self.latest.setVisible(bool(self.latest.text()))
        self.play.setEnabled(is_open)
        if not is_open:
            below = nickname(list(LADDER)[rung - 1])
            self.play.label(_("Locked"), _("First earn a star: {name}").format(name=below))
        elif match and not match.is_over:
            self.play.label(_("Continue the match"), match_score(*match.score))
        else:
            self.play.label(_("Play a match"), _("first to two wins"))


def _latest(match: Match | None) -> str:
    if not match or not match.is_over:
        return ""
    accuracy = _("accuracy {accuracy}").format(accuracy=match.accuracy) if match.is_judged else ""
    return " · ".join(filter(None, (match_result(*match.score), accuracy)))
