"""Finished matches and daily games, made without a window."""

from khuligan_gui.core.game import Game, Setup
from khuligan_gui.core.match import Match
from khuligan_gui.core.moves import Declare, Throw
from khuligan_gui.wording.yard import opponent


def ended(game, winner, frames=14):
    """Every throw of the winner's has one hit, and every other throw none. None makes a tie."""
    if game.position.in_opening:
        game = game.play(Throw((6,) * 5)).play(Throw((1,) * 5))
    while (position := game.position).frames_played < frames:
        sector = position.sheets[position.seat].open_sectors[0]
        dice = [sector % 6 + 1] * position.dice_to_throw
        dice[0] = int(sector) if position.seat == winner and sector < 7 else dice[0]
        game = game.play(Declare(sector) if position.declarable else Throw(tuple(dice)))
    return game


def match_of(person, character, *winners):
    match = Match.new(person.seated(), opponent(character))
    for winner in winners:
        match = match.with_next_game() if match.game.position.finished else match
        match = match.with_game(ended(match.game, winner))
    return match


def dealt_game(person, deal, frames=7, kind="daily"):
    game = Game.new(Setup((person.seated(),), deal=deal, kind=kind))
    while (position := game.position).frames_played < frames:
        sectors = position.declarable
        game = game.play(Declare(sectors[0]) if sectors else Throw(position.dealt_dice))
    return game
