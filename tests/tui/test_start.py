"""What the app is given before it runs: its colours and its event loop."""

import asyncio
import os
import signal
import subprocess
import sys
from threading import Barrier

import pytest

from gah.tui import hangup


@pytest.mark.parametrize(("value", "is_grey"), [("", False), ("1", True)])
def test_only_a_no_color_with_a_value_greys_the_app(value, is_grey):
    script = "from gah.tui.app import GahApp; print(GahApp().no_color)"
    environment = os.environ | {"NO_COLOR": value}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert output.strip() == str(is_grey)


def test_timers_that_each_hold_a_thread_as_on_windows_starve_no_worker(monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(hangup, "_await_hangup", lambda _: None)
    all_running = Barrier(100, timeout=30)

    with hangup.watch_for_the_end(app=None) as loop:
        waits = [loop.run_in_executor(None, all_running.wait) for _ in range(all_running.parties)]
        arrivals = loop.run_until_complete(asyncio.gather(*waits))

    assert sorted(arrivals) == list(range(100))
