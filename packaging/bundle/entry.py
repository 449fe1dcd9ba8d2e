"""The script that PyInstaller freezes."""

import sys

from khuligan_gui.cli import main

sys.exit(main())
