"""The real window for a trial that runs outside pytest."""

import os
from contextlib import contextmanager


@contextmanager
def launcher(home):
    os.environ.update(LANGUAGE="en", XDG_CONFIG_HOME=str(home), KHULIGAN_HOME=str(home))
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import QLoggingCategory

    from khuligan_gui.app.application import Application
    from khuligan_gui.control.solving import Solving
    from tests.support.driver import Launcher

    application, solving = Application([]), Solving()
    # The offscreen platform warns of what it cannot do.
    QLoggingCategory.setFilterRules("default.warning=false")
    try:
        with Launcher(home, solving) as launch:
            yield launch
    finally:
        solving.close()
        application.shutdown()
