"""`gah`, `new`, `resume`, `saves` and `show`."""

import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.storage import saves
from gah.storage.save_file import SaveFile
from tests.session.evening import game_of
from tests.staging import stage
from tests.storage.games import facts, finished, game_after, put, rewrite, saved


@pytest.fixture
def folder(gah_home):
    return gah_home / "saves"


def gah_process(*argv, env=(), **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    command = [sys.executable, "-m", "gah", *argv]
    return subprocess.run(command, env=os.environ | dict(env), timeout=120, **streams)


def test_gah_alone_opens_the_title_screen(run, opened):
    assert run() == (0, "", "")
    assert opened == [None]


def test_new_seats_you_against_the_easy_automa_and_saves_at_once(run, opened):
    assert run("new", "--seed", 4)[0] == 0

    expected = gah.new_game(seats=["human", "automa:easy"], seed=4)
    assert facts(game_of(opened[0])) == facts(gah.load(opened[0].path)) == facts(expected)


def test_new_takes_seats_packs_and_options(run, opened):
    flags = "--with base,some-more --with base --staff draft --set base.side=day"
    run("new", "--seat", "human:Ada L", "--seat", "bot:easy", *flags.split())

    state = timeline_of(game_of(opened[0])).state
    assert [seat.text for seat in state.setup.seats] == ["human:Ada L", "bot:easy"]
    assert state.rules.packs == ("base", "some-more")
    assert state.setup.options == {"base.staff": "draft", "base.side": "day"}


def test_resume_takes_the_latest_unfinished_game_a_name_or_a_path(run, opened, folder, tmp_path):
    os.utime(older := saved(game_after(3), folder, "Old one.toml"), (1, 1))
    os.utime(latest := saved(game_after(4), folder), (2, 2))
    saved(finished(), folder, "over.toml")
    elsewhere = saved(game_after(5), tmp_path)

    for argv in ([], ["old ONE"], [elsewhere]):
        assert run("resume", *argv)[0] == 0

    assert [session.path for session in opened] == [latest, older, elsewhere]


def test_resume_offers_the_backup_of_a_damaged_save(run, opened, folder):
    saved(game_after(3), folder)
    os.truncate(saved(game_after(4), folder), 100)

    status, _, error = run("resume")

    assert status == 1
    assert "game.toml is damaged" in error and error.endswith("gah resume game.toml.bak\n")
    assert run(*error.split()[-2:])[0] == 0
    assert len(game_of(opened[0]).history) == 3


def test_on_windows_the_offer_of_a_backup_is_quoted_for_its_shells(run, folder, on_windows):
    saved(game_after(3), folder, "my game.toml")
    os.truncate(saved(game_after(4), folder, "my game.toml"), 100)

    assert run("resume")[2].endswith('gah resume "my game.toml.bak"\n')


def test_resume_tells_the_second_window(run, opened):
    first = SaveFile.begin(game_after(3))

    assert run("resume") == (
        1,
        "",
        f"gah: {first.path} is open in another gah. Close it there first.\n",
    )


@pytest.mark.parametrize(
    ("argv", "status", "words"),
    [
        ("new --seat human --seat wizard", 1, "human:NAME, automa:easy"),
        ("new --with balrooms", 1, "ballrooms"),
        ("new --set base.size=big", 1, "base.staff, base.side"),
        ("new --set base.side=dusk", 1, "night, day"),
        ("new --staff first-game --side day", 1, "played on the night side"),
        ("new --seed -1", 1, "seed must be"),
        ("resume evening", 1, "one of: morning"),
        ("show evening", 1, "one of: morning"),
        ("show \x1b[2J", 1, "one of: morning"),
        ("", 1, "needs a full-screen terminal"),
        ("new", 1, "needs a full-screen terminal"),
        ("resume", 1, "needs a full-screen terminal"),
        ("waltz", 2, "resume"),
        ("new --side dusk", 2, "night"),
        ("new --set base.side", 2, "needs a value"),
        ("new --seed x", 2, "--seed"),
        ("show", 2, "SAVE"),
        ("saves \x1b[2J", 2, "unrecognized"),
    ],
)
def test_a_problem_is_one_line_on_standard_error_and_leaves_no_file(
    argv, status, words, run, folder
):
    path = saved(game_after(3), folder, "morning.toml")

    result = run(*argv.split())

    assert result[:2] == (status, "")
    assert words in result[2] and result[2].removesuffix("\n").isprintable()
    assert list(folder.iterdir()) == [path]


def test_with_no_games_resume_fails_and_saves_does_not(run):
    assert run("resume") == (
        1,
        "",
        "gah: There is no unfinished game to resume. Start one with: gah new\n",
    )
    status, output, _ = run("saves")
    assert status == 0 and "no saved games" in output


def test_saves_lists_sound_and_broken_files_in_columns(run, folder):
    saves.rename(saved(game_after(0), folder), "東京")
    (folder / "junk.toml").write_text("junk")
    os.utime(folder / "junk.toml", (1, 1))

    status, output, _ = run("saves")

    date = f"{saves.list_saves()[0].header.saved:%Y-%m-%d %H:%M}"
    assert status == 0
    assert output.splitlines() == [
        "NAME  SAVED             ROUND  PLAYERS         PACKS",
        f"東京  {date}  1/7    Ada 0, Émile 0  base",
        "junk  damaged: it is cut short, or not a saved game",
    ]


@pytest.fixture
def staged(tmp_path):
    game = stage(krones=7, vp=4, cafe=["duke"], occupied="a1", vacant="b1", hand=["chef"])
    return saved(game, tmp_path)


def test_show_prints_the_table_without_any_hand(run, staged):
    status, output, _ = run("show", staged)

    assert status == 0
    assert output.startswith("Round 1 of 7. Player 1 to move: ")
    for text in ("3 kr  Earl", "Player 1: 4 VP, 7 krones", "[B] (y)  r", "Duke lacks", "1 card"):
        assert text in output
    assert "chef" not in output.lower()


def test_show_json_gives_the_documented_fields(run, staged):
    output = run("show", staged, "--json")[1]

    shown = json.loads(output)
    assert (shown["round"], shown["seat_to_move"], shown["is_over"]) == (1, 0, False)
    assert (shown["scores"], shown["dice"]) == ([4, 0], [2, 2, 2, 2, 1, 1])
    player = shown["players"][0]
    assert (player["krones"], player["occupied"], player["vacant"]) == (7, ["a1"], ["b1"])
    assert "chef" not in output and "seed" not in output


def test_show_keeps_notices_out_of_its_json(run, tmp_path):
    path = rewrite(saved(game_after(20), tmp_path), put("checkpoint.checksum", "edited"))

    status, output, error = run("show", path, "--json")

    assert (status, json.loads(output)["moves"]) == (0, 20)
    assert "edited by hand" in error


def test_a_bug_gets_a_report_and_no_traceback(run, gah_home, monkeypatch):
    monkeypatch.setattr(saves, "list_saves", lambda: 1 / 0)

    status, _, error = run("saves")

    (report,) = (gah_home / "crashes").iterdir()
    assert status == 1 and str(report) in error and error.count("\n") == 1


def test_version_names_the_release(run):
    assert run("--version") == (0, f"gah {version('grand-austria-hotel')}\n", "")


@pytest.mark.parametrize(
    ("command", "word"),
    [
        ("--help", b"resume"),
        ("simulate --json --games 1 --seat bot:random --seat bot:random", b"wins"),
    ],
)
def test_a_command_without_a_table_loads_neither_textual_nor_rich(command, word):
    result = gah_process(*command.split(), env={"PYTHONPROFILEIMPORTTIME": "1"})

    assert result.returncode == 0 and word in result.stdout
    loaded = {line.split()[-1] for line in result.stderr.splitlines()}
    assert b"gah.cli" in loaded and not loaded & {b"textual", b"rich"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_dumb_terminal_gets_one_line_and_no_save(gah_home):
    screen, terminal = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)

    result = gah_process("new", env={"TERM": "dumb"}, **streams)

    (line,) = os.read(screen, 1000).splitlines()
    os.close(screen), os.close(terminal)
    assert result.returncode == 1 and b"TERM=dumb" in line
    assert not gah_home.exists()


def test_a_reader_that_has_gone_is_no_error(staged):
    reader, writer = os.pipe()
    os.close(reader)

    result = gah_process("show", str(staged), stdout=writer)

    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


def test_other_scripts_work_in_an_ascii_locale(tmp_path, monkeypatch):
    monkeypatch.setenv("GAH_HOME", str(tmp_path / "Hôtel 東京"))
    saves.rename(saved(game_after(3), tmp_path), "Soirée")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

    result = gah_process("show", "Soirée", env=ascii_only)

    assert (result.returncode, result.stderr) == (0, b"")
    name = "Émile".encode() if sys.platform == "win32" else rb"\xc9mile"  # it has no such locale
    assert name + b": 0 VP" in result.stdout
