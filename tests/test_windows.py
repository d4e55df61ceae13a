"""Windows' names, open files and redirected folders, wherever gah meets them."""

import errno
import os
from pathlib import Path

import pytest

import gah
from gah.cli import main
from gah.folders import mods_folder, saves_folder
from gah.packs.authoring import install
from gah.packs.authoring.scaffold import new_pack
from gah.storage import saves
from gah.storage.crashes import report_crash
from gah.storage.files import disk
from gah.storage.profile.records import load_records, record
from gah.storage.save_file import SaveFile
from gah.windows import shown_path, why_not_path
from tests.like_windows import being_read, not_on_windows
from tests.storage.games import finished, game_after, saved

DEVICES = (
    *("con", "con.toml", "NUL.toml", "Aux.old.toml", "prn .toml", "com1.toml", "COM0", "lpt9.zip"),
    *("com¹.toml", "LPT³", "conin$", "CONOUT$.toml", "nul/game.toml", r"\\.\con", r"\\.\pipe\x"),
)
RESERVED = (*(f"my{character}game.toml" for character in '<>:"|?*\t'), "what?/game.toml", "con:")
ENDINGS = ("game.toml.", "folder./game.toml", "folder /game.toml")
IMPOSSIBLE = [
    *((name, "for a device") for name in DEVICES),
    *((name, "in a name") for name in RESERVED),
    *((name, "at the end of a name") for name in ENDINGS),
]
HELD = "[Aa]nother program has it open"


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def here(tmp_path, monkeypatch):
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    return here


@pytest.mark.parametrize(("name", "reason"), IMPOSSIBLE)
def test_an_impossible_path_is_refused_wherever_it_is_typed(
    name, reason, on_windows, here, capsys, monkeypatch
):
    save_file = SaveFile.begin(game_after(0))
    for attempt in (gah.load, save_file.save_to, lambda path: gah.save(save_file.game, path)):
        with pytest.raises(gah.SaveError, match=reason):
            attempt(name)
    assert save_file.save()
    save_file.close()

    for command, words in [
        ("show", "There is no save"),
        ("resume", "There is no save"),
        ("mods check", "There is no folder"),
        ("mods try", "There is no folder"),
        ("mods remove", "There is no mod"),
        ("mods install", reason),
    ]:
        assert main([*command.split(), name]) == 1
        assert words in capsys.readouterr().err

    monkeypatch.setenv("GAH_HOME", name)
    assert main(["saves"]) == 1
    assert reason in capsys.readouterr().err
    assert not list(here.iterdir())


@pytest.mark.parametrize(
    "name",
    [
        *("console.toml", "com10.toml", "my.con", ".hidden", "../a b/Łódź.toml", ".", "C:game"),
        *(r"C:\games\a.toml", r"\\server\share\a.toml", r"\\?\C:\a.toml", r"\\?\UNC\host\share\a"),
    ],
)
def test_paths_that_only_look_like_those_are_allowed(name, on_windows):
    assert why_not_path(Path(name)) is None


@not_on_windows("Windows cannot have these files")
@pytest.mark.parametrize("name", ["con.toml", "what?.toml"])
def test_other_systems_keep_their_own_names(name, here):
    gah.save(game_after(3), name)
    assert len(gah.load(name).history) == 3


@pytest.mark.parametrize("name", ["con", "NUL.toml", "COM¹", 'a<b>:"c"|?*', "end."])
def test_a_save_can_be_called_anything(name, on_windows):
    path = saves.rename(saved(game_after(0), saves_folder()), name)
    assert why_not_path(path) is None and saves.find(name) == path


@pytest.fixture
def save():
    """A save with a backup."""
    saved(game_after(3), saves_folder())
    return saved(game_after(4), saves_folder())


CHANGES = {
    "write": (lambda path: gah.save(game_after(5), path), {"game.toml", "game.toml.bak"}),
    "rename": (lambda path: saves.rename(path, "Other"), {"Other.toml"}),
    "delete": (saves.delete, set()),
    "set aside": (lambda path: disk.set_aside(path, ".old"), {"game.toml.old", "game.toml.bak"}),
}


@pytest.mark.parametrize("held", ["", ".bak"])
@pytest.mark.parametrize("change", CHANGES)
def test_a_change_to_a_save_waits_for_a_reader(change, held, save):
    make, names = CHANGES[change]
    with being_read(disk.companion(save, held), waits=5):
        make(save)
    assert {path.name for path in saves_folder().iterdir()} == names


@pytest.mark.parametrize("change", ["rename", "delete", "set aside"])
def test_a_reader_that_stays_leaves_everything_as_it_was(change, save):
    before = files(saves_folder())
    with being_read(save), pytest.raises(gah.SaveError, match=HELD):
        CHANGES[change][0](save)
    assert files(saves_folder()) == before


def test_a_reader_that_stays_keeps_the_old_save_from_being_replaced(save):
    with being_read(save), pytest.raises(gah.SaveError, match=HELD):
        gah.save(game_after(5), save)
    assert len(gah.load(save).history) == 4


def test_a_reader_of_only_the_backup_does_not_stop_a_renaming(save):
    with being_read(disk.companion(save, disk.BACKUP)):
        saves.rename(save, "Other")
    assert [each.name for each in saves.list_saves()] == ["Other"]


def test_a_write_waits_for_a_reader_of_what_a_crash_left(save):
    (leftover := disk.companion(save, disk.TEMPORARY)).write_text("half")
    with being_read(leftover, waits=5):
        gah.save(game_after(5), save)
    assert len(gah.load(save).history) == 5


def test_the_first_name_of_an_open_game_waits_for_a_reader():
    save_file = SaveFile.begin(game_after(3))
    with being_read(save_file.path, waits=5):
        save_file.save_as("Mine")
    save_file.close()
    assert ([each.name for each in saves.list_saves()], save_file.notices) == (["Mine"], [])


@pytest.mark.parametrize("held", ["records.toml", "records.toml.bak"])
def test_damaged_records_go_on_from_their_backup_past_a_reader(held, gah_home):
    for id in ("one", "two"):
        record(finished(), id, assisted=False)
    (gah_home / "records.toml").write_text("[")
    with being_read(gah_home / held, waits=5):
        assert len(load_records().results) == 1


def test_a_mod_is_removed_whole_or_not_at_all(gah_home):
    cards, before = new_pack("mine") / "cards.toml", files(gah_home)
    with being_read(cards), pytest.raises(gah.PackError, match=HELD):
        install.remove("mine")
    assert files(gah_home) == before

    with being_read(cards, waits=5):
        _, kept = install.remove("mine")
    assert len(files(kept)) == len(before) and not files(mods_folder())


def test_a_mod_on_another_drive_is_removed_too(monkeypatch):
    def across_drives(*_):
        raise OSError(errno.EXDEV, "Invalid cross-device link")

    count = len(files(new_pack("mine")))
    monkeypatch.setattr(os, "rename", across_drives)
    assert len(files(install.remove("mine")[1])) == count and not files(mods_folder())


def test_a_new_mod_waits_for_a_scanner_of_its_files(monkeypatch):
    monkeypatch.setattr(install, "token_hex", lambda _: "0")
    (scanned := mods_folder() / ".new-0" / "notes.txt").parent.mkdir(parents=True)
    scanned.touch()
    with being_read(scanned, waits=5):
        new_pack("mine")
    assert [path.name for path in mods_folder().iterdir()] == ["mine"]


def test_every_printed_path_is_where_the_stores_python_really_keeps_the_file(
    on_windows, gah_home, monkeypatch, capsys
):
    private = gah_home.with_name("LocalCache")

    def redirected(path):
        return os.fspath(path).replace(str(gah_home), str(private))

    def printed(*words):
        main(words)
        return "".join(capsys.readouterr())

    (broken := new_pack("broken") / "cards.toml").write_text("[")
    monkeypatch.setattr(os.path, "realpath", lambda path, **_: redirected(path))
    texts = [printed("saves"), printed("mods", "list"), printed("mods", "check", str(broken))]
    texts += [printed("mods", verb, "mine") for verb in ("new", "new", "remove")]
    saves_folder().mkdir()
    (saves_folder() / "junk.toml").touch()
    texts += [printed("show", "junk"), report_crash(ValueError())]

    assert [text for text in texts if str(gah_home) in text or str(private) not in text] == []


def test_a_path_typed_short_is_printed_short(on_windows):
    assert shown_path("my-mod") == "my-mod"
