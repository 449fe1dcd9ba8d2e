"""Numbers as each language writes them."""

from collections.abc import Sequence

from khuligan_gui.i18n import pgettext

MINUS = "−"


def decimal(value: float, places: int = 1) -> str:
    # The "z" keeps a value that rounds to zero from showing a minus.
    text = f"{value:z.{places}f}".replace("-", MINUS)
    return text.replace(".", pgettext("decimal separator", "."))


def signed(value: float, places: int = 0) -> str:
    return ("+" if round(value, places) > 0 else "") + decimal(value, places)


def chips(count: int) -> str:
    return f"{count:+}".replace("-", MINUS) if count else "0"


def percent(share: float, places: int = 0) -> str:
    return f"{decimal(100 * share, places)}%"


def percents(shares: Sequence[float]) -> list[str]:
    """Shares of one whole, rounded so that they still add up to 100%."""
    whole = [int(100 * share) for share in shares]
    nearest = sorted(range(len(whole)), key=lambda n: whole[n] - 100 * shares[n])
    for number in nearest[: 100 - sum(whole)]:
        whole[number] += 1
    return [f"{value}%" for value in whole]
