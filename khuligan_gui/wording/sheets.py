"""The scoresheet and the standings as rows of text, for the terminal, paper and clipboard."""

import unicodedata
from collections.abc import Sequence

from khuligan_gui.core.dice import SECTORS
from khuligan_gui.core.evening import Tally
from khuligan_gui.core.game import Game
from khuligan_gui.core.players import person
from khuligan_gui.core.standings import standings
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Review
from khuligan_gui.wording import terms, turn, verdicts
from khuligan_gui.wording.names import isolated
from khuligan_gui.wording.numbers import chips, signed

# The first row holds the headings.
Rows = list[list[str]]


def score_rows(game: Game) -> Rows:
    """A row for each player."""
    rows = [[_("Player"), *(sector.label for sector in SECTORS), _("Total")]]
    for seat, sheet in enumerate(game.position.sheets):
        scores = ("" if score is None else str(score) for score in sheet.scores)
        rows.append([game.name(seat), *scores, str(sheet.total)])
    if (payouts := game.payouts) is not None:
        for row, cell in zip(rows, [_("Chips"), *map(chips, payouts)], strict=True):
            row.append(cell)
    return rows


def standing_rows(game: Game) -> Rows:
    payouts = game.payouts
    rows = [[_("Place"), _("Player"), _("Total"), *([_("Chips")] if payouts else [])]]
    for place, seat, total in standings(game.position):
        won = [chips(payouts[seat])] if payouts else []
        rows.append([str(place), game.name(seat), str(total), *won])
    return rows


def ending_rows(game: Game) -> Rows:
    """The standings, and from the second game on, the evening's wins or its unpaid chips."""
    rows = standing_rows(game)
    if game.earlier:
        evening = {person(tally.name): tally for tally in game.evening}
        rows[0].append(_("To settle") if game.payouts else _("Evening’s wins"))
        people = game.people
        for row, standing in zip(rows[1:], standings(game.position), strict=True):
            tally = evening.get(person(people[standing.seat]), Tally(""))
            row.append(chips(tally.chips) if game.payouts else str(tally.wins))
    return rows


def ending_notes(game: Game) -> list[tuple[str, ...]]:
    """By place, what `ending_rows` has after the total, for where there are no headings."""
    if game.position.seats == 1:
        return [()]
    texts = [_("chips: {count}")] if game.payouts else []
    if game.earlier:
        texts.append(_("to settle: {count}") if game.payouts else _("wins: {count}"))
    return [
        tuple(text.format(count=count) for text, count in zip(texts, row[3:], strict=True))
        for row in ending_rows(game)[1:]
    ]


def standings_text(game: Game) -> str:
    """To paste into a chat, where columns would not stay straight."""
    position = game.position
    lines = [turn.headline(game) if position.finished else turn.stage(position)]
    for place, name, total, *won in standing_rows(game)[1:]:
        paid = _(", chips: {chips}").format(chips=won[0]) if won else ""
        lines.append(f"{place}. {isolated(name)} — {total}{paid}")
    if game.take_backs:
        lines.append(terms.take_backs(game.take_backs))
    return "\n".join(lines)


def account_rows(game: Game, review: Review) -> Rows:
    rows = [[_("Player"), _("Total"), _("Luck"), _("Skill"), _("Slips")]]
    for seat, (total, luck, lost, mistakes) in enumerate(review.accounts):
        played = total - game.setup.players[seat].head_start
        shown = verdicts.luck_and_skill(played, review.expected, luck, lost)
        rows.append([game.name(seat), str(total), *(signed(x, 1) for x in shown), str(mistakes)])
    return rows


def moment_rows(game: Game, moments: Sequence[verdicts.Moment]) -> Rows:
    worth = _("Expected") if game.position.seats == 1 else _("Chance")
    rows = [[str(m.round), game.name(m.seat), m.what, m.change] for m in moments]
    return [[_("Round"), _("Player"), _("What happened"), worth], *rows]


def columns(rows: Sequence[Sequence[str]]) -> str:
    """For a fixed-width font: the first column to the left, the others to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for name, *figures in rows:
        cells = (
            " " * (w - _width(cell)) + cell for cell, w in zip(figures, widths[1:], strict=True)
        )
        lines.append("  ".join([name + " " * (widths[0] - _width(name)), *cells]).rstrip())
    return "\n".join(lines)


def _width(text: str) -> int:
    spacing = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in spacing)
