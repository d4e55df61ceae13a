import errno
import stat
import zipfile
from pathlib import Path

import pytest

import gah
from gah.folders import mods_folder
from gah.packs.authoring import install
from gah.packs.checking.checkup import Checkup
from gah.packs.loading.catalog import available_packs, rules_for
from tests.like_windows import needs_links
from tests.packs.mods import OWL, files_under, manifest, write_mod, write_zip

PACK = {"pack.toml": manifest(), "cards.toml": OWL}


@pytest.fixture
def unplayed(monkeypatch):
    """Skips the random games, where only the files matter."""
    monkeypatch.setattr(install, "check_pack", lambda pack: Checkup(()))


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize("wrapper", ["", "./", "mod-main/", "a/b/", "Mod\\"])
def test_a_zip_installs_without_its_wrapping_and_litter(tmp_path, unplayed, wrapper):
    members = {wrapper + name: data for name, data in {**PACK, "art/owl.png": "?"}.items()}
    litter = {"__MACOSX/._pack.toml": "?", wrapper + ".DS_Store": "?", wrapper + "art/": ""}

    install.install(write_zip(tmp_path / "a.zip", members | litter))

    assert files_under(mods_folder()) == ["mod/art/owl.png", "mod/cards.toml", "mod/pack.toml"]
    assert "mod:owl" in rules_for(["mod"]).guests


@pytest.mark.parametrize(
    ("members", "problem"),
    [
        ({"../escape.toml": ""}, "points outside"),
        ({"a/../../escape.toml": ""}, "points outside"),
        ({"..\\escape.toml": ""}, "points outside"),
        ({"/escape.toml": ""}, "points outside"),
        ({"C:/escape.toml": ""}, "not a name that every system allows"),
        ({"a\x1b.toml": ""}, "not a name that every system allows"),
        ({"NUL.toml": ""}, "not a name that every system allows"),
        ({link("out"): "..", "out/escape.toml": ""}, "is a link"),
        ({"CARDS.toml": ""}, "twice"),
        ({"inner/pack.toml": manifest("inner")}, "more than one pack"),
        ({"big.toml": "#" * 2**22}, "limit of 4 MB"),
        ({"big.png": "\0" * 2**24}, "limit of 16 MB"),
        ({f"{n}.png": "" for n in range(500)}, "limit of 500 files"),
        ({"pack.toml": manifest("../escape")}, "an id has"),
        ({"pack.toml": manifest("con")}, "Windows"),
        ({"pack.toml": manifest("base")}, "choose another"),
        ({"cards.toml": OWL.replace("coffee", "tea")}, "there is no item 'tea'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_and_writes_nothing(tmp_path, members, problem):
    path = write_zip(tmp_path / "a.zip", PACK | members)

    with pytest.raises(gah.PackError, match=problem):
        install.install(path)

    assert list(tmp_path.iterdir()) == [path]


def test_a_zip_that_is_cut_short_or_packed_unusually_is_refused(tmp_path):
    path = write_zip(tmp_path / "a.zip", PACK, zipfile.ZIP_BZIP2)
    with pytest.raises(gah.PackError, match="unusual compression"):
        install.install(path)

    data = write_zip(path, PACK).read_bytes()
    for length in range(0, len(data), 7):
        path.write_bytes(data[:length])
        with pytest.raises(gah.PackError, match="damaged zip"):
            install.install(path)


@needs_links
def test_a_folder_with_a_link_is_refused(tmp_path):
    (tmp_path / "private.txt").write_text("mine")
    (write_mod(OWL, folder=tmp_path / "source") / "notes.txt").symlink_to(tmp_path / "private.txt")

    with pytest.raises(gah.PackError, match="is a link"):
        install.install(tmp_path / "source")


def test_a_full_disk_leaves_nothing_behind(tmp_path, unplayed, monkeypatch):
    source, write = write_mod(OWL, folder=tmp_path / "source"), Path.write_bytes

    def write_one_file(path, data):
        if files_under(mods_folder()):
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_one_file)
    with pytest.raises(gah.PackError, match="No space left"):
        install.install(source)

    assert list(mods_folder().iterdir()) == []


def test_an_installed_mod_is_never_overwritten(tmp_path, unplayed):
    write_mod(OWL.replace("3", "9"))

    with pytest.raises(gah.PackError, match="gah mods remove mod"):
        install.install(write_zip(tmp_path / "a.zip", PACK))

    assert rules_for(["mod"]).guests["mod:owl"].vp == 9


def test_a_removed_mod_is_kept_aside_each_time():
    kept = []
    for cards in ("# first", "[broken"):
        write_mod(cards)
        kept.append(install.remove("mod")[1])

    assert "mod" not in available_packs()
    assert [(folder / "cards.toml").read_text() for folder in kept] == ["# first", "[broken"]


@pytest.mark.parametrize(
    ("name", "problem"),
    [("base", "comes with gah"), ("mud", "did you mean 'mod'"), ("..", "no mod"), ("", "no mod")],
)
def test_only_a_mod_can_be_removed(gah_home, name, problem):
    write_mod(OWL)

    with pytest.raises(gah.PackError, match=problem):
        install.remove(name)

    assert files_under(gah_home) == ["mods/mod/cards.toml", "mods/mod/pack.toml"]


def test_an_id_names_a_mod_before_the_folder_of_another_does(gah_home):
    write_mod(OWL, "other", mods_folder() / "mod")
    write_mod(OWL, "mod", mods_folder() / "mod-main")

    assert install.remove("mod")[0].id == "mod"
    assert install.remove("mod")[0].id == "other"


def test_of_two_mods_with_one_id_each_is_removed_by_its_folder():
    for name in ("a copy", "mod", "z copy"):
        write_mod(OWL, folder=mods_folder() / name)

    assert [install.remove(name)[1].name for name in ("mod", "z copy")] == ["mod", "z copy"]


@pytest.mark.parametrize("litter", ["Icon\r", "cards.toml:Zone.Identifier"])
def test_what_macos_and_wsl_add_to_a_folder_does_not_stop_an_install(tmp_path, unplayed, litter):
    install.install(write_zip(tmp_path / "a.zip", PACK | {litter: ""}))

    assert files_under(mods_folder()) == ["mod/cards.toml", "mod/pack.toml"]
