"""The commands that gah prints can be typed as they stand."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from gah import shell
from gah.folders import saves_folder
from gah.storage import saves
from tests.like_windows import IS_REAL
from tests.storage.games import game_after, saved

SCRIPTS = Path(sysconfig.get_path("scripts"))
GAH = SCRIPTS / ("gah.exe" if IS_REAL else "gah")


def offered(*launcher, path, **environment):
    """The command that `gah saves` offers to a player who has no games."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("UV")}
    environment = inherited | {"PATH": str(path)} | environment
    output = subprocess.check_output([*launcher, "saves"], env=environment, encoding="utf-8")
    return output.strip().rpartition("with: ")[2]


@pytest.mark.parametrize("launcher", [[GAH], [sys.executable, "-m", "gah"]], ids=["gah", "-m"])
def test_off_the_path_the_command_works_from_any_folder(launcher, tmp_path):
    line = f"{offered(*launcher, path=tmp_path)} --help"
    environment = os.environ | {"PATH": str(tmp_path)}
    assert b"--seat" in subprocess.check_output(line, shell=True, cwd=tmp_path, env=environment)


def test_on_the_path_the_command_is_short():
    assert offered(GAH, path=SCRIPTS) == "gah new"


def test_a_path_that_uv_only_lends_does_not_count():
    assert SCRIPTS.name in offered(GAH, path=SCRIPTS, UV_RUN_RECURSION_DEPTH="1")


def test_another_gah_on_the_path_does_not_count(tmp_path):
    (tmp_path / GAH.name).touch(0o755)
    assert SCRIPTS.name in offered(GAH, path=tmp_path)


def test_on_windows_a_command_suits_both_cmd_and_powershell(on_windows, monkeypatch):
    monkeypatch.setattr(shell, "_launcher", lambda: [r"C:\Users\Jan Ł\it's\.venv\Scripts\gah"])
    assert shell.command("resume", "my game.toml") == (
        r'''C:\Users\"Jan Ł"\"it's"\.venv\Scripts\gah resume "my game.toml"'''
    )


def test_the_command_to_resume_leads_to_that_very_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(saves, "command", lambda *words: words)
    names = ("older.toml", "-dash.toml", "twin.toml", "latest.toml")
    older, dash, hidden, latest = (saved(game_after(3), saves_folder(), name) for name in names)
    elsewhere = saved(game_after(3), tmp_path, "twin.toml")
    monkeypatch.setattr(saves, "latest_unfinished", lambda: saves.describe(latest))

    assert saves.resume_command(latest) == ("resume",)
    assert saves.resume_command(older) == ("resume", "older.toml")
    for path in (dash, hidden, elsewhere):
        assert saves.resume_command(path) == ("resume", str(path))
