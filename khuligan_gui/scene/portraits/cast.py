"""Everyone who has a portrait. A person's choice is stored by its number: only add at the end."""

from khuligan_gui.scene.portraits.animals import ANIMALS
from khuligan_gui.scene.portraits.automata import AUTOMATA
from khuligan_gui.scene.portraits.people import FOLK, PEOPLE

CHOICES = ANIMALS + PEOPLE
OPPONENTS = AUTOMATA | FOLK
