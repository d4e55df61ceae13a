"""Crashes, full disks and rival processes, each caused for real where the system allows."""

import errno
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

import gah
from gah.engine.procedure import turn
from gah.packs.loading.plugins import installed
from gah.storage import saves
from gah.storage.crashes import report_crash
from gah.storage.files import disk
from gah.storage.files.faults import InUse
from gah.storage.files.locks import Lock
from gah.storage.profile.records import load_records
from gah.storage.profile.settings import Settings
from gah.storage.save_file import SaveFile
from tests.like_windows import not_on_windows
from tests.staging import stage
from tests.storage.games import between_effects, facts, game_after, saved

ROOT = Path(__file__).parents[3]
PATIENCE = 120


@contextmanager
def child(*job):
    command = [sys.executable, "-m", "tests.storage.children", *map(str, job)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def move(save_file):
    save_file.game.play(save_file.game.legal_moves()[0])


@not_on_windows("Windows has no fork")
def test_a_kill_at_any_step_of_a_write_leaves_the_old_game_or_the_new(tmp_path, monkeypatch):
    with child("die_at_each_step", tmp_path / "runs") as process:
        assert process.wait(PATIENCE) == 0
    outcomes = [facts(game_after(20)), facts(game_after(21))]

    found = []
    for home in sorted((tmp_path / "runs").iterdir(), key=lambda home: int(home.name)):
        monkeypatch.setenv("GAH_HOME", str(home))
        (save,) = saves.list_saves()
        save_file = SaveFile.open(save.path)
        found.append(outcomes.index(facts(save_file.game)))
        move(save_file)
        assert save_file.save()
        save_file.close()
        assert sorted(path.suffix for path in save.path.parent.iterdir()) == [".bak", ".toml"]

    assert found == sorted(found)
    assert found.count(0) > 10 and found.count(1) > 2


@contextmanager
def files_limited_to(size):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@not_on_windows("Windows has no limit on a process's file size")
def test_a_write_that_runs_out_of_room_leaves_the_save_and_its_backup_as_they_were():
    save_file = SaveFile.begin(game_after(10))
    move(save_file)
    save_file.save()
    before = {path: path.read_bytes() for path in save_file.path.parent.iterdir()}

    with files_limited_to(10_000):
        move(save_file)
        is_saved = save_file.save()

    assert not is_saved
    assert save_file.problem == f"Cannot write {save_file.path}: File too large."
    assert {path: path.read_bytes() for path in save_file.path.parent.iterdir()} == before
    assert save_file.save()
    assert save_file.problem is None
    assert facts(gah.load(save_file.path)) == facts(save_file.game)


def test_a_disk_that_fails_only_when_synced_leaves_the_old_save(tmp_path, monkeypatch):
    path = saved(game_after(10), tmp_path)

    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(gah.SaveError, match="No space left"):
        gah.save(game_after(11), path)
    assert len(gah.load(path).history) == 10


@not_on_windows("Windows has no read-only folders")
def test_a_game_in_a_read_only_folder_is_played_on_and_saved_elsewhere():
    with TemporaryDirectory() as top:
        Path(top).chmod(0o777)
        path = saved(game_after(10), Path(top, "locked"))
        path.chmod(0o644)
        with child("play_in_read_only_folder", path, Path(top, "rescued")) as process:
            output, _ = process.communicate(timeout=PATIENCE)
        path.parent.chmod(0o755)

        assert output.splitlines() == [
            f"False Cannot write {disk.real(path)}: Permission denied.",
            "True None",
        ]
        assert len(gah.load(path).history) == 10
        assert len(gah.load(Path(top, "rescued.toml")).history) == 11


def test_a_game_begins_even_if_its_folder_cannot_be_made_and_is_saved_once_it_can(gah_home):
    gah_home.write_text("a file in the way")

    save_file = SaveFile.begin(game_after(0))

    assert "Cannot create" in save_file.problem
    assert saves.list_saves() == []
    gah_home.unlink()
    assert save_file.save()
    assert [save.path for save in saves.list_saves()] == [save_file.path]


@not_on_windows("Windows deletes no folder with a locked file")
def test_a_saves_folder_that_vanishes_is_made_again_and_locked_again(gah_home):
    save_file = SaveFile.begin(game_after(5))
    shutil.rmtree(gah_home)

    move(save_file)

    assert save_file.save()
    with pytest.raises(InUse):
        SaveFile.open(save_file.path)


def test_saving_into_a_missing_folder_says_so(tmp_path):
    with pytest.raises(gah.SaveError, match=r"Cannot write .*nowhere"):
        gah.save(game_after(0), tmp_path / "nowhere" / "game.toml")


def test_saving_into_the_saves_folder_makes_it(gah_home):
    gah.save(game_after(0), gah_home / "saves" / "first.toml")

    assert [save.name for save in saves.list_saves()] == ["first"]


def test_a_folder_is_not_called_a_damaged_save(tmp_path):
    for attempt in (gah.load, lambda path: gah.save(game_after(0), path)):
        with pytest.raises(gah.SaveError, match="is a folder"):
            attempt(tmp_path)


def test_a_game_that_another_process_has_open_can_be_read_and_nothing_else(gah_home):
    game = game_after(10)
    path = saved(game, gah_home / "saves")
    attempts = (
        SaveFile.open,
        saves.delete,
        lambda p: saves.rename(p, "x"),
        lambda p: gah.save(game, p),
    )

    with child("hold_open", path) as process:
        assert process.stdout.readline() == "open\n"
        for attempt in attempts:
            with pytest.raises(gah.SaveError, match="open in another gah"):
                attempt(path)
        assert facts(gah.load(path)) == facts(game)

    assert facts(SaveFile.open(path).game) == facts(game), "the lock dies with a killed process"


@not_on_windows("Windows has no flock")
def test_the_lock_is_the_one_that_every_release_takes_and_leaves_no_file(tmp_path):
    import fcntl

    path = saved(game_after(0), tmp_path)
    with (tmp_path / "game.toml.lock").open("ab") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        with pytest.raises(InUse):
            SaveFile.open(path)
    SaveFile.open(path).close()

    assert list(tmp_path.iterdir()) == [path]


@not_on_windows("Windows has no file modes")
def test_a_link_to_a_save_shares_its_lock_and_both_stay_what_they_were(tmp_path):
    path = saved(game_after(10), tmp_path)
    path.chmod(0o600)
    (link := tmp_path / "link.toml").symlink_to(path)
    save_file = SaveFile.open(link)

    with pytest.raises(InUse):
        SaveFile.open(path)
    move(save_file)
    save_file.close()
    assert link.is_symlink() and path.stat().st_mode & 0o777 == 0o600
    assert len(gah.load(path).history) == 11


def test_a_lock_file_of_another_program_survives_a_mistaken_path(tmp_path):
    for name in ("Pipfile", "Pipfile.lock"):
        (tmp_path / name).write_text("[packages]")

    with pytest.raises(gah.SaveError, match="not a saved game"):
        SaveFile.open(tmp_path / "Pipfile")
    assert (tmp_path / "Pipfile.lock").read_text() == "[packages]"


def test_a_file_that_something_else_has_replaced_is_not_written_over(tmp_path):
    save_file = SaveFile.begin(game_after(10))
    shutil.copy(saved(game_after(30), tmp_path), save_file.path)
    path = save_file.path

    move(save_file)

    assert not save_file.save()
    assert "changed by another program" in save_file.problem
    save_file.save_as("Mine")
    assert [len(gah.load(each).history) for each in (path, save_file.path)] == [30, 11]


def test_two_apps_at_once_lose_no_record_setting_or_new_game():
    with child("share_files", "ascii") as one, child("share_files", "hand_over") as other:
        assert [process.stdout.readline() for process in (one, other)] == ["ready\n"] * 2
        for process in (one, other):
            process.stdin.close()
        assert [process.wait(PATIENCE) for process in (one, other)] == [0, 0]

    assert len(load_records().results) == len(saves.list_saves()) == 20
    assert Settings.load() == Settings(ascii=True, hand_over=False)


@pytest.mark.parametrize("code", [errno.EINVAL, errno.ENOSYS, errno.ENOTSUP])
def test_a_drive_without_fsync_still_gets_its_save(code, tmp_path, monkeypatch):
    def unknown(descriptor):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", unknown)

    assert facts(gah.load(saved(game_after(5), tmp_path))) == facts(game_after(5))


def test_a_drive_without_links_or_locks_still_gets_its_save_and_backup(tmp_path, monkeypatch):
    def unsupported(*_):
        raise OSError(errno.ENOTSUP, "Not supported")

    monkeypatch.setattr(Path, "hardlink_to", unsupported)
    monkeypatch.setitem(
        sys.modules, "fcntl", SimpleNamespace(flock=unsupported, LOCK_EX=0, LOCK_NB=0)
    )
    saved(game_after(10), tmp_path)
    saved(game_after(11), tmp_path)

    assert [len(gah.load(path).history) for path in sorted(tmp_path.iterdir())] == [11, 10]


def test_on_windows_the_lock_is_taken_with_msvcrt(tmp_path, monkeypatch):
    """With a stand-in for msvcrt that refuses a second lock, as the real one is said to."""
    calls = []

    def locking(descriptor, mode, size):
        calls.append((mode, size))
        if len(calls) > 1:
            raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr("gah.storage.files.locks.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK=2))

    with Lock(tmp_path / "game.toml"), pytest.raises(InUse):
        Lock(tmp_path / "game.toml")
    assert calls == [(2, 1), (2, 1)]
    assert not list(tmp_path.iterdir())


def test_a_bug_in_mid_move_keeps_the_position_before_it_and_leaves_a_report(monkeypatch):
    save_file = SaveFile.begin(stage())
    save_file.game.play("take earl")
    before = facts(save_file.game.copy())

    def buggy(table, move):
        table.set_stock("krones", 0)
        raise KeyError("\x1b[2J")

    monkeypatch.setitem(turn.PLAYS, "die", buggy)
    with pytest.raises(KeyError) as bug:
        save_file.game.play("die 1")
    message = report_crash(bug.value, save_file)

    (report,) = (save_file.path.parents[1] / "crashes").iterdir()
    assert str(report) in message and str(save_file.path) in message and message.isprintable()
    assert "in buggy" in report.read_text() and "take earl" in report.read_text()
    assert facts(gah.load(save_file.path)) == before


def test_a_crash_names_the_plugin_that_was_running():
    name, point = next(iter(installed().items()))

    with pytest.raises(AttributeError) as bug:
        point.load().gah_register(None)

    assert f"in the plugin {name!r} (AttributeError" in report_crash(bug.value)


def test_a_crash_report_finds_a_place_when_the_home_folder_is_what_failed(
    gah_home, tmp_path, monkeypatch
):
    gah_home.write_text("a file in the way")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    message = report_crash(ValueError("oops"), SaveFile.begin(between_effects()))

    (report,) = tmp_path.glob("gah-crash-*.txt")
    assert "could not be saved" in message and str(report) in message
