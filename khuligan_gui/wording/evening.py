"""An evening in words: for its screen, for paper and for a chat."""

from collections.abc import Callable, Sequence

from khuligan_gui.core.players import person
from khuligan_gui.core.series import Account, Debt, Evening, Paid, Played, Seat
from khuligan_gui.i18n import _, ngettext
from khuligan_gui.wording import terms
from khuligan_gui.wording.document import Block, Document, Heading, Prose, Table
from khuligan_gui.wording.names import isolated
from khuligan_gui.wording.numbers import chips

# On paper a row is never split between pages, so it must fit on one.
_LISTED_SEATS = 24


def game_count(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=count)


def unjudged(count: int) -> str:
    text = ngettext("{count} game still to judge", "{count} games still to judge", count)
    return text.format(count=count)


def ranked(evening: Evening) -> list[Account]:
    return sorted(evening.people, key=lambda line: (-line.chips, -line.wins, -line.points))


def by_payer(evening: Evening) -> list[Debt]:
    """So that each can find their own name."""
    return sorted(evening.transfers, key=lambda debt: (person(debt.payer.shown_name), -debt.chips))


def leaders(evening: Evening) -> list[Account]:
    """By chips, and then by wins. Nobody leads when all are level, or alone."""
    best = max(((line.chips, line.wins) for line in evening.people), default=None)
    found = [line for line in ranked(evening) if (line.chips, line.wins) == best]
    return found if len(found) < len(evening.people) else []


def in_brief(people: Sequence[str]) -> str:
    names = [isolated(name) for name in people[:3]]
    return terms.listed(names) if len(names) < 3 else _("{name} and others").format(name=names[0])


def feat(account: Account) -> str:
    wins = win_count(account.wins)
    return f"{wins} · +{terms.chip_count(account.chips)}" if account.chips > 0 else wins


def win_count(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=count)


def all_games(evening: Evening) -> list[Played]:
    """With the abandoned ones among them."""
    return sorted((*evening.games, *evening.abandoned), key=lambda game: game.time)


def best_seat(game: Played) -> Seat:
    return max(game.seats, key=lambda seat: (seat.won, seat.total))


def remarks(evening: Evening, game: Played) -> str:
    notes = (
        _("abandoned") if game in evening.abandoned else "",
        _("shared win") if sum(seat.won for seat in game.seats) > 1 else "",
        terms.take_backs(game.take_backs) if game.take_backs else "",
        _("deleted") if game.deleted else "",
    )
    return ", ".join(filter(None, notes))


def summary(evening: Evening) -> str:
    count, taken = len(evening.abandoned), sum(game.take_backs for game in all_games(evening))
    parts = (
        game_count(len(evening.games)) if evening.games or not evening.brought_forward else "",
        _("with a saved game’s table") if evening.brought_forward else "",
        count and ngettext("{count} abandoned", "{count} abandoned", count).format(count=count),
        taken and terms.take_backs(taken),
    )
    return " · ".join(part for part in parts if part)


def how_paid(paid: Paid) -> str:
    if paid.carried_from:
        return _("brought in")
    return _("carried on") if paid.carried_to else _("paid")


def chat_text(evening: Evening, date: str) -> str:
    """To paste into a chat, where columns would not stay straight."""
    lines = [f"{_title(evening)}, {date}"]
    for account in ranked(evening):
        text = _("{name} — wins: {wins}, points: {points}")
        name = isolated(account.person.shown_name)
        won = _(", chips: {chips}").format(chips=chips(account.chips)) if evening.has_chips else ""
        lines.append(text.format(name=name, wins=account.wins, points=account.points) + won)
    debts = (
        _("{payer} pays {receiver} {chips}").format(
            payer=isolated(debt.payer.shown_name),
            receiver=isolated(debt.receiver.shown_name),
            chips=terms.chip_count(debt.chips),
        )
        for debt in by_payer(evening)
    )
    return "\n".join((*lines, "", *debts)).strip()


def document(evening: Evening, date: str, hour: Callable[[int], str]) -> Document:
    width = 6 if evening.has_chips else 4
    table = [[_("Player"), _("Games"), _("Wins"), _("Points"), _("Chips"), _("Unsettled")]]
    table += (
        [a.person.shown_name, *map(str, (a.games, a.wins, a.points)), chips(a.chips), chips(a.owed)]
        for a in ranked(evening)
    )
    blocks: list[Block] = [Prose(summary(evening)), Table([row[:width] for row in table])]
    debts = [_("Pays"), _("Receives"), _("Chips")]
    if evening.transfers:
        rows = [debts, *map(_debt_cells, by_payer(evening))]
        blocks += (Heading(_("Who pays whom")), Table(rows, (0, 1), bold_columns=(2,)))
    if evening.payments:
        rows = [[*debts, ""], *([*_debt_cells(p.debt), how_paid(p)] for p in evening.payments)]
        blocks += (Heading(_("Payments")), Table(rows, (0, 1)))
    if games := all_games(evening):
        rows = [[_("Time"), _("Totals")]]
        rows += ([hour(game.time), _totals(evening, game)] for game in games)
        blocks += (Heading(_("Games")), Table(rows, (1,)))
    return Document(_title(evening), blocks, date)


def _title(evening: Evening) -> str:
    return evening.series.title or _("Evening totals")


def _debt_cells(debt: Debt) -> list[str]:
    return [debt.payer.shown_name, debt.receiver.shown_name, str(debt.chips)]


def _totals(evening: Evening, game: Played) -> str:
    seats = sorted(game.seats, key=lambda seat: (not seat.won, -seat.total))
    totals = (f"{isolated(s.person.shown_name)}\u00a0{s.total}" for s in seats[:_LISTED_SEATS])
    text = ", ".join(totals) + "…" * (len(seats) > _LISTED_SEATS)
    return f"{text} ({notes})" if (notes := remarks(evening, game)) else text
