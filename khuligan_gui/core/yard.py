"""The yard's ladder of fictional opponents."""

from khuligan_gui.core.players import Bot, Player

# By `Player.character`, weakest first as measured, each with the nearest level.
LADDER = {
    "kid": Bot.NOVICE,
    "granny": Bot.NOVICE,
    "sailor": Bot.NOVICE,
    "poet": Bot.NOVICE,
    "janitor": Bot.REGULAR,
    "bookkeeper": Bot.REGULAR,
    "driver": Bot.REGULAR,
    "professor": Bot.MASTER,
}


def character_of(player: Player) -> str:
    """Empty for a person, a plain bot, or an opponent from another release."""
    return player.character if player.bot and player.character in LADDER else ""
