"""The scoresheet for paper, as the HTML that Qt's text documents understand."""

from html import escape

from khuligan_gui.core.dice import ROUNDS, SECTORS
from khuligan_gui.core.game import Game
from khuligan_gui.core.rules import Rules
from khuligan_gui.i18n import _
from khuligan_gui.wording import sheets, terms, turn

# With more players, each takes a row instead, so that the sheet runs down the pages.
_COLUMNS = 6
_STYLE = """
table { border-collapse: collapse; margin-top: 10px; margin-bottom: 10px; }
td, th { border: 1px solid #555; text-align: center; vertical-align: middle; }
th { background-color: #eee; }
"""


def scoresheet(game: Game, date: str) -> str:
    setup, position = game.setup, game.position
    rows = sheets.score_rows(game)
    is_upright = position.seats <= _COLUMNS
    notes = [terms.stakes_terms(setup.stakes)] if setup.stakes else []
    if departures := terms.house_rules(setup.agreed_rules):
        notes.append(departures)
    state = turn.headline(game) if position.finished else turn.stage(position)
    return _page(
        f"<p>{escape(date)}</p><h3>{escape(state)}</h3>",
        _table(list(map(list, zip(*rows, strict=True))) if is_upright else rows, is_upright),
        *(f"<p>{escape(note)}</p>" for note in notes),
    )


def blank(rules: Rules) -> str:
    labels = [_("Player"), *(sector.label for sector in SECTORS), _("Total")]
    brief = "".join(f"<li>{escape(line)}</li>" for line in _in_brief(rules))
    table = _table([[label, *[""] * _COLUMNS] for label in labels], is_upright=True)
    # A page has room for two games.
    return _page(
        table,
        table,
        "<h3>" + _("The rules in brief") + f"</h3><ol>{brief}</ol>",
    )


def _in_brief(rules: Rules) -> list[str]:
    opening = _("Everyone throws five dice once; the highest sum starts. Those tied throw again.")
    late = _("Or throw all five again, declare then, and have one throw left.")
    declare = _("A turn is up to three throws. Throw five dice and declare an open sector.")
    bonus = _("Five hits with a throw left are banked, and you go on with five fresh dice.")
    if rules.hooligan_keep:
        keep = _("Keep any dice between throws.")
    else:
        keep = _("Throw all five each time.")
    number = _(
        "In sectors 1 to 6, set aside the dice with that number and throw the rest. "
        "Score the number times the hits."
    )
    straight = _(
        "In sector X, a straight (1-2-3-4-5 or 2-3-4-5-6) scores {points}; anything else, 0."
    )
    lines = [
        opening if rules.opening == "throw" else "",
        f"{declare} {late if rules.late_declaration else ''}",
        f"{number} {bonus if rules.bonus_throws else ''}",
        f"{straight.format(points=terms.points(rules.hooligan_points))} {keep}",
        _("Everyone plays each sector once. After seven rounds the highest total wins."),
    ]
    return [line.strip() for line in lines if line]


def _page(*parts: str) -> str:
    title = _("Hooligan")
    return f"<style>{_STYLE}</style><h1>{title}</h1>{''.join(parts)}"


def _row(label: str, cells: list[str], is_total: bool) -> str:
    tag = "th" if is_total else "td"
    figures = "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells)
    return f"<tr><th>{escape(label)}</th>{figures}</tr>"


def _table(rows: sheets.Rows, is_upright: bool) -> str:
    first, padding = (14, 8) if is_upright else (28, 2)
    widths = [first, *[(100 - first) // (len(rows[0]) - 1)] * (len(rows[0]) - 1)]
    head = "".join(
        f'<th width="{width}%">{escape(cell)}</th>'
        for cell, width in zip(rows[0], widths, strict=True)
    )
    body = "".join(
        _row(label, cells, is_total=is_upright and number >= ROUNDS)
        for number, (label, *cells) in enumerate(rows[1:])
    )
    return (
        f'<table width="100%" cellpadding="{padding}"><thead><tr>{head}</tr></thead>{body}</table>'
    )
