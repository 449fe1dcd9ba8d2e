"""Two copies of a tournament, kept on two computers, made one."""

from khuligan_gui.core.tournament.state import Table, Tournament


def merged(earlier: Tournament, later: Tournament) -> Tournament:
    """The copy that has gone further, with each table as the copy that knows more has it.

    Where they are level, the later stands. A table whose people differ is not merged.
    """
    whole, other = (earlier, later) if _reach(earlier) > _reach(later) else (later, earlier)
    if whole.terms.rules != other.terms.rules:
        return whole
    theirs = dict(other.tables())
    for spot, table in list(whole.tables()):
        if (twin := theirs.get(spot)) and _ids(whole, table) == _ids(other, twin):
            best = max((twin, table) if other is later else (table, twin), key=_knowledge)
            whole = whole.with_table(spot, best._replace(seats=table.seats))
    return whole


def _reach(tournament: Tournament) -> int:
    return max((spot.round for spot, table in tournament.tables() if table.has_begun), default=-1)


def _ids(tournament: Tournament, table: Table) -> list[str]:
    return [person.id for person in tournament.people_at(table)]


def _knowledge(table: Table) -> tuple[bool, bool]:
    return bool(table.totals), table.has_begun
