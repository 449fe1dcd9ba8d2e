"""The files that tell a Linux desktop of the game, filled in from their templates."""

from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from project import APP_ID, AUTHORS, FILES, MIME_TYPE, VERSION, icon

TEMPLATES = Path(__file__).with_name("templates")
_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)


def add_menu_entry(share: Path) -> None:
    """With its icon, and the file type that it opens."""
    write(share / "applications/khuligan.desktop", filled("khuligan.desktop"))
    write(share / "mime/packages/khuligan.xml", filled("mime.xml"))
    for size in _ICON_SIZES:
        write(share / f"icons/hicolor/{size}x{size}/apps/khuligan.png", icon(size).read_bytes())


def filled(template: str, **values: str) -> bytes:
    now = datetime.now(UTC)
    text = Template((TEMPLATES / template).read_text(encoding="utf-8")).substitute(
        values,
        version=VERSION,
        app_id=APP_ID,
        mime_type=MIME_TYPE,
        authors=AUTHORS,
        files=FILES,
        day=now.date().isoformat(),
        moment=format_datetime(now),
    )
    return text.encode()


def write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
