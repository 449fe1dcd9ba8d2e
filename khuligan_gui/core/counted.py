"""Games that count towards a person's progress, which no copy may rewind."""

from khuligan_gui.core.game import Game, new_id
from khuligan_gui.core.moves import Move, Throw


def settled_moves(game: Game) -> tuple[Move, ...]:
    """Up to the last throw, or all of a finished game. A choice after that can still be undone."""
    moves = game.history.moves
    if game.position.finished:
        return moves
    throws = (number + 1 for number, move in enumerate(moves) if isinstance(move, Throw))
    return moves[: max(throws, default=0)]


def goes_on(kept: Game, offered: Game) -> bool:
    """Whether the offered game is the kept one, where that stands or further on."""
    settled = settled_moves(kept)
    is_same = offered.id == kept.id and _terms(offered) == _terms(kept)
    return is_same and offered.history.moves[: len(settled)] == settled


def continued(kept: Game, offered: Game) -> Game:
    """The game to put on the table."""
    if not goes_on(kept, offered):
        return kept
    return offered._replace(hints=max(offered.hints, kept.hints))


def uncounted(game: Game) -> Game:
    """An ordinary game from the same position, which cannot replace the counted one's record."""
    setup = game.setup._replace(kind="")
    return game._replace(setup=setup, id=new_id(), series="", earlier=())


def has_news(kept: Game, game: Game) -> bool:
    """Whether the game must be stored again."""
    return (settled_moves(kept), kept.hints) != (settled_moves(game), game.hints)


def _terms(game: Game) -> object:
    """All that was agreed, but for the names, which the records may change."""
    players = (p._replace(name="", person="", foreign="") for p in game.setup.players)
    return game.setup._replace(players=tuple(players))
