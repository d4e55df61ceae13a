import ntpath
import os
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest

from gah import folders
from gah.folders import home, mods_folder, saves_folder, settings_folder, typed_path
from gah.storage import saves
from tests.storage.games import game_after, saved


@pytest.fixture
def user(tmp_path, monkeypatch):
    """The folder that `~` stands for."""
    user = tmp_path / "ada"
    for name, value in {"HOME": user, "USERPROFILE": user, "USERNAME": "ada"}.items():
        monkeypatch.setenv(name, str(value))
    return user


def test_gah_home_holds_the_saves_and_the_mods(gah_home):
    assert (saves_folder(), mods_folder()) == (gah_home / "saves", gah_home / "mods")


def test_a_tilde_that_names_no_user_is_part_of_the_name(monkeypatch):
    monkeypatch.setenv("GAH_HOME", "~nobody-at-all")
    assert saves_folder() == Path("~nobody-at-all/saves")


def test_on_windows_only_a_lone_tilde_is_the_home_folder(on_windows, user, monkeypatch):
    monkeypatch.setattr(os.path, "expanduser", ntpath.expanduser)
    names = ["~mine.zip", "~$game.toml", "~mods/mine", "~~"]

    assert list(map(typed_path, names)) == list(map(Path, names))
    assert (typed_path("~"), typed_path("~/mine.zip")) == (user, user / "mine.zip")


@pytest.fixture
def mac(user, monkeypatch):
    """A Mac with the XDG variables set, and the folders of today's platformdirs and of 4.0."""
    data, config = user / "data" / "gah", user / "config" / "gah"
    monkeypatch.delenv("GAH_HOME")
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: data)
    monkeypatch.setattr(platformdirs, "user_config_path", lambda *_, **__: config)
    (former := user / "Library" / "Application Support" / "gah").mkdir(parents=True)
    return SimpleNamespace(data=data, config=config, former=former)


def test_on_macos_a_new_player_gets_the_folders_that_the_variables_name(mac):
    assert (home(), settings_folder()) == (mac.data, mac.config)


@pytest.mark.parametrize("name", ["saves", "mods", "records.toml"])
def test_on_macos_a_player_keeps_the_folder_that_is_in_use(mac, name):
    (mac.former / name).touch()
    (mac.data / "crashes").mkdir(parents=True)
    assert (home(), settings_folder()) == (mac.former, mac.config)


def test_on_macos_the_settings_are_found_apart_from_the_rest(mac):
    (mac.former / "settings.toml").touch()
    assert (home(), settings_folder()) == (mac.data, mac.former)


def test_on_macos_the_saves_of_both_places_are_found(mac):
    mac.data.mkdir(parents=True)
    old = saved(game_after(3), mac.former / "saves", "old.toml")
    new = saved(game_after(4), mac.data / "saves", "new.toml")

    assert saves_folder() == new.parent
    assert {save.path for save in saves.list_saves()} == {old, new}
    assert (saves.find("old"), saves.find("old.toml"), saves.find("NEW")) == (old, old, new)


def test_on_macos_without_the_variables_each_save_is_listed_once(mac, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: mac.former)
    path = saved(game_after(3), mac.former / "saves")
    assert [save.path for save in saves.list_saves()] == [path]


@pytest.mark.parametrize("pasted", ['"{}"', "'{}' ", "& '{}'", "\u201c{}\u201d", "{} "])
def test_a_pasted_path_loses_what_was_put_around_it(pasted):
    assert typed_path(pasted.format("~/my games/a.toml")) == Path.home() / "my games" / "a.toml"


@pytest.mark.skipif(os.sep != "/", reason="a backslash parts folders there")
@pytest.mark.parametrize("dragged", [r"/Ada\'s\ games ", r"'/Ada'\''s games'", "/Ada's games"])
def test_a_dragged_path_loses_the_shells_escapes(dragged):
    assert typed_path(dragged) == Path("/Ada's games")


def test_a_file_whose_name_has_quotes_is_still_found(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("'mine'").touch()

    assert typed_path("'mine'") == Path("'mine'")
