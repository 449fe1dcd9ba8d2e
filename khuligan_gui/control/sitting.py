"""Everything that one window's views talk to."""

from typing import NamedTuple

from khuligan_gui.control.bots import Bots
from khuligan_gui.control.coach import Coach
from khuligan_gui.control.controller import Controller
from khuligan_gui.control.hand import Hand
from khuligan_gui.control.keeper import Keeper
from khuligan_gui.control.live_chances import LiveChances
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.recorder import Recorder
from khuligan_gui.control.shown import Shown
from khuligan_gui.control.solving import Solving


class Sitting(NamedTuple):
    controller: Controller
    shown: Shown
    hand: Hand
    bots: Bots
    coach: Coach
    chances: LiveChances
    keeper: Keeper
    recorder: Recorder
    solving: Solving
    preferences: Preferences
