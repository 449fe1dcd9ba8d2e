"""The look of ordinary controls in dialogs."""

from PySide6.QtWidgets import QDialog, QWidget

from khuligan_gui.assets import asset
from khuligan_gui.ui.theme import colours, mixed

# One grey that shows in both themes, so that it never has to be set again.
SCROLL_BARS = """
QScrollBar:vertical { background: transparent; width: 12px; }
QScrollBar:horizontal { background: transparent; height: 12px; }
QScrollBar::handle { background: #858c96; border-radius: 3px; margin: 3px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
"""
_SHEET = """
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QPushButton, QToolButton {{
    background: {button}; color: {text}; border: 2px solid transparent; border-radius: 7px;
    padding: 5px 14px; outline: none; }}
QToolButton {{ padding: 4px 6px; }}
QPushButton:hover, QToolButton:hover {{ background: {hover}; }}
QPushButton:default {{ background: {accent}; color: {on_accent}; }}
QPushButton:focus, QToolButton:focus {{ border-color: {text}; }}
QPushButton:disabled, QToolButton:disabled {{ background: {faded}; color: {disabled}; }}
QLineEdit, QComboBox, QSpinBox {{
    background: {card}; color: {text}; border: 1px solid {disabled}; border-radius: 6px;
    padding: 5px 8px; placeholder-text-color: {muted}; }}
QLineEdit:focus, QComboBox:focus, QSpinBox:focus {{ border: 2px solid {text}; padding: 4px 7px; }}
QComboBox::drop-down, QSpinBox::up-button, QSpinBox::down-button {{ border: none; width: 22px; }}
QComboBox::down-arrow, QSpinBox::down-arrow {{ image: url("{down}"); width: 12px; height: 12px; }}
QSpinBox::up-arrow {{ image: url("{up}"); width: 12px; height: 12px; }}
QCheckBox {{ spacing: 8px; padding: 2px; border: 2px solid transparent; border-radius: 6px;
    outline: none; }}
QCheckBox:focus {{ border-color: {text}; }}
QCheckBox::indicator {{
    width: 16px; height: 16px; border: 1px solid {muted}; border-radius: 4px; background: {card}; }}
QCheckBox::indicator:checked {{ background: {accent}; image: url("{check}"); }}
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{ color: {muted}; padding: 6px 14px; margin: 0 4px 8px 0; border-radius: 7px; }}
QTabBar::tab:selected {{ background: {button}; color: {text}; }}
"""


def dress(dialog: QWidget) -> None:
    c = colours()
    shades = c._asdict() | {
        "hover": mixed(c.button, c.text, 0.08),
        "faded": mixed(c.window, c.button, 0.4),
        "disabled": mixed(c.window, c.muted, 0.55),
    }
    icons = {name: asset("icons", f"{name}.png").as_posix() for name in ("check", "up", "down")}
    sheet = _SHEET.format(**{name: shade.name() for name, shade in shades.items()}, **icons)
    dialog.setStyleSheet(sheet + SCROLL_BARS)


def dress_again(window: QWidget) -> None:
    """A style sheet holds its colours, so open dialogs need a new one with a new theme."""
    for dialog in window.findChildren(QDialog):
        if dialog.styleSheet():
            dress(dialog)
