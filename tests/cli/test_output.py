"""What reaches a pipe."""

import errno
import io
import sys
from pathlib import Path

import pytest

from gah.cli import main
from gah.folders import saves_folder
from gah.storage import saves
from tests.bots.modding import install
from tests.cli.test_commands import gah_process
from tests.storage.games import game_after, saved
from tests.sweeps import sweep

WORD = "Łódź 東京"
SIMULATE = "simulate --games 1 --seat bot:random --seat bot:random --cards --with mine"
NARROW = {
    "the default": {},
    "an ASCII locale": {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    "a code page": {"PYTHONIOENCODING": "cp1252"},
}


@pytest.fixture(autouse=True)
def foreign_words(tmp_path, monkeypatch):
    monkeypatch.setenv("GAH_HOME", str(tmp_path / WORD))
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    install(f'[staff.city]\nname = "{WORD}"\ncost = 0\n')


@pytest.mark.parametrize(
    "command",
    [
        *("saves", "show nothing", "mods list", "mods new other", "mods check mine"),
        *("mods remove mine", f"{SIMULATE} --csv"),
    ],
)
def test_on_windows_a_pipe_gets_every_letter(command, on_windows, monkeypatch):
    saves.rename(saved(game_after(0), saves_folder()), WORD)
    pipe = io.BytesIO()
    stream = io.TextIOWrapper(pipe, encoding="cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", stream)
    monkeypatch.setattr(sys, "stderr", stream)

    main(command.split())

    assert WORD in pipe.getvalue().decode()


@pytest.mark.parametrize("encoding", sweep(NARROW, "a code page"))
def test_csv_is_utf8_and_a_printed_path_leads_to_the_folder(encoding):
    table = gah_process(*SIMULATE.split(), "--csv", env=NARROW[encoding]).stdout
    path = gah_process("mods", "new", "other", env=NARROW[encoding]).stdout.splitlines()[-1]

    assert WORD in table.decode()
    assert Path(path.decode(), "pack.toml").is_file()


@pytest.mark.parametrize(("filename", "status"), [(None, 0), ("game.toml", 1)])
def test_on_windows_a_closed_pipe_is_an_invalid_argument(filename, status, on_windows, monkeypatch):
    def invalid():
        raise OSError(errno.EINVAL, "Invalid argument", filename)

    monkeypatch.setattr(saves, "list_saves", invalid)
    monkeypatch.setattr(sys, "stdout", io.StringIO())
    assert main(["saves"]) == status
