"""The shell's job control, where the system has it."""

import os
import signal
import sys
from typing import Any

from textual.app import App

STDIN = 0


def stop_job(app: App[Any]) -> bool:
    """Go back to the shell until `fg`, with any launcher that started the app. False if it cannot.

    Textual's own action sends SIGSTOP, to this process alone. That freezes the terminal under a
    launcher, and wherever there is no shell; there the system discards SIGTSTP.
    """
    if sys.platform == "win32" or app.is_headless or _foreground() != os.getpgrp():
        return False
    with app.suspend():
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.killpg(os.getpgrp(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
    return True


def is_in_background() -> bool:
    """Whether another job has the terminal."""
    return sys.platform != "win32" and _foreground() not in (None, os.getpgrp())


def _foreground() -> int | None:
    try:
        return os.tcgetpgrp(STDIN)
    except OSError:  # the terminal is not this process's own
        return None
