"""The window, its actions and menus, its questions and notices, and going between screens."""
