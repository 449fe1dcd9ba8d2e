"""The window, its menus and dialogs, the theme and the sound."""
