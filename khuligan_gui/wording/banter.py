"""What the yard's opponents say at the table."""

from khuligan_gui.core.pretexts import Pretext
from khuligan_gui.i18n import _


def remark(character: str, pretext: Pretext) -> str:
    return {
        "kid": {
            Pretext.GREETING: _("Only be quick. Mum can see us from the window."),
            Pretext.HABIT: _("It’s next on the list. You can’t skip!"),
            Pretext.FINE_FRAME: _("And I’m not even trying yet."),
            Pretext.EMPTY_FRAME: _("That one was for practice."),
            Pretext.ENVY: _("No fair, you’ve got bigger hands."),
            Pretext.WON: _("I’m telling the whole yard."),
            Pretext.LOST: _("I had to go in for supper anyway."),
        },
        "sailor": {
            Pretext.GREETING: _("Hold on to something. It may get rough."),
            Pretext.HABIT: _("Six on the horizon! That’s all I need."),
            Pretext.FINE_FRAME: _("Now that is what I call a catch."),
            Pretext.EMPTY_FRAME: _("Dead calm."),
            Pretext.ENVY: _("I saw that once, off the Cape. Nobody believed me."),
            Pretext.WON: _("All ashore. Mind the step."),
            Pretext.LOST: _("It’s this table. It doesn’t roll enough."),
        },
        "granny": {
            Pretext.GREETING: _("Sit down, dear. Have you eaten?"),
            Pretext.HABIT: _("The sixes can wait for a holiday."),
            Pretext.FINE_FRAME: _("Oh my. Is that good?"),
            Pretext.EMPTY_FRAME: _("In my day, dice had more spots."),
            Pretext.ENVY: _("Don’t spend it all at once."),
            Pretext.WON: _("There, there. Take a pie for the road."),
            Pretext.LOST: _("I let you. You looked so thin."),
        },
        "janitor": {
            Pretext.GREETING: _("Wipe your feet. Then throw."),
            Pretext.HABIT: _("Who left this lying about?"),
            Pretext.FINE_FRAME: _("Neat. I could look at it all day."),
            Pretext.EMPTY_FRAME: _("Clean, at any rate."),
            Pretext.ENVY: _("And who is going to pick all that up?"),
            Pretext.WON: _("A clean sweep."),
            Pretext.LOST: _("Never mind. It will snow, and cover everything."),
        },
        "poet": {
            Pretext.GREETING: _("Hush. I feel a straight coming on."),
            Pretext.HABIT: _("Only a few words short of a masterpiece."),
            Pretext.FINE_FRAME: _("I shall dedicate this to myself."),
            Pretext.EMPTY_FRAME: _("Blank verse."),
            Pretext.ENVY: _("Competent. But where is the suffering?"),
            Pretext.WON: _("Recognition, and in my own lifetime!"),
            Pretext.LOST: _("Posterity will count differently."),
        },
        "bookkeeper": {
            Pretext.GREETING: _("I shall keep my own copy of the score."),
            Pretext.HABIT: _("Almost a straight is not an asset."),
            Pretext.FINE_FRAME: _("Slightly ahead of the quarterly plan."),
            Pretext.EMPTY_FRAME: _("We shall write that off."),
            Pretext.ENVY: _("Have you a receipt for that?"),
            Pretext.WON: _("It all adds up. Sign here."),
            Pretext.LOST: _("I have checked it twice. Regrettably, it is right."),
        },
        "driver": {
            Pretext.GREETING: _("Hop in. The meter’s running."),
            Pretext.HABIT: _("No U-turns here. We drive on."),
            Pretext.FINE_FRAME: _("Green lights all the way."),
            Pretext.EMPTY_FRAME: _("Roadworks."),
            Pretext.ENVY: _("Overtaking on the right, are we?"),
            Pretext.WON: _("We’re here. No change, sorry."),
            Pretext.LOST: _("I only do this for fun. I have a business, really."),
        },
        "professor": {
            Pretext.GREETING: _("Do sit. I already know how it ends, on average."),
            Pretext.HABIT: _("Why again? That is left as an exercise."),
            Pretext.FINE_FRAME: _("As was to be shown."),
            Pretext.EMPTY_FRAME: _("The choice was right. The dice were mistaken."),
            Pretext.ENVY: _("An outlier. How charming."),
            Pretext.WON: _("Come back in the autumn for a resit."),
            Pretext.LOST: _("The sample is too small. But well played."),
        },
    }[character][pretext]
