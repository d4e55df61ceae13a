import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

pytest.importorskip("termios")

from tests.masher import mashing, sitting
from tests.masher.confined import confine_to
from tests.masher.mashing import STARTS, mash


def test_a_short_run_finds_no_fault(tmp_path):
    counts = Counter()
    mash(sys.executable, STARTS.index("title") + len(STARTS), 1, tmp_path, counts)
    assert counts.total() > 100


FRAMES = r"""
import os, re, sys, tty
tty.setraw(0)
os.write(1, b"\x1b[24;1H")
while data := os.read(0, 4096):
    {}
    for rows in re.findall(rb"\[48;(\d+)", data):
        os.write(1, b"\x1b[%s;1H" % rows + {!r})
"""


@pytest.mark.parametrize(
    ("on_input", "shown", "fault"),
    [
        ("sys.exit(1)", b"words", "crash, with status 1"),
        ("sys.exit(0)", b"words", "in silence"),
        ("continue", b"words", "hang"),
        ("pass", b"     ", "blank screen"),
    ],
)
def test_it_sees_each_kind_of_fault(tmp_path, monkeypatch, on_input, shown, fault):
    (program := tmp_path / "faulty.py").write_text(FRAMES.format(on_input, shown))
    monkeypatch.setattr(sitting, "PROGRAM", program)
    monkeypatch.setattr(sitting, "ANSWER_SECONDS", 0.2 if fault == "hang" else 60)
    monkeypatch.setattr(mashing, "_arguments", lambda *_: [])
    with pytest.raises(sitting.Fault, match=fault):
        mash(sys.executable, 0, 1, tmp_path, Counter())


@pytest.mark.parametrize(("file", "fault"), [("saves/a.toml", "harmed"), ("crashes/a", "crash")])
def test_it_sees_a_harmed_save_and_a_crash_report(tmp_path, file, fault):
    (tmp_path / file).parent.mkdir()
    (tmp_path / file).write_text("format = ")
    with pytest.raises(sitting.Fault, match=fault):
        sitting.check_files(tmp_path)


@pytest.mark.parametrize("change", ["open({}, 'w')", "os.mkdir({})", "os.rename('mine', {})"])
def test_nothing_can_be_written_outside_the_scratch_folder(tmp_path, change):
    (scratch := tmp_path / "scratch").mkdir()
    script = (
        f"import os, runpy; runpy.run_path({str(sitting.PROGRAM)!r})['confine_to'](os.getcwd())\n"
        f"open('mine', 'w').close(); {change.format(repr('../other'))}"
    )
    result = subprocess.run([sys.executable, "-c", script], cwd=scratch, capture_output=True)
    assert b"outside the scratch folder" in result.stderr
    assert {path.relative_to(tmp_path) for path in tmp_path.rglob("*")} == {
        Path("scratch"),
        Path("scratch/mine"),
    }


def test_it_can_listen_on_the_loopback_address_alone(monkeypatch):
    hooks = []
    monkeypatch.setattr(sys, "addaudithook", hooks.append)
    confine_to("/")
    hooks[0]("socket.bind", (None, ("127.0.0.1", 0)))
    with pytest.raises(PermissionError):
        hooks[0]("socket.bind", (None, ("0.0.0.0", 0)))
