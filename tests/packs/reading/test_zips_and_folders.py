"""A pack gets one verdict, whether it is a folder, a zip, or what a zip was installed as."""

import struct
import sys
import zipfile
import zlib
from types import SimpleNamespace

import pytest

import gah
from gah.packs.authoring import install
from gah.packs.checking import checkup
from gah.packs.checking.checkup import check_pack
from gah.packs.reading.pack import read_pack
from tests.packs.mods import OWL, files_under, manifest, write_zip

PACK = {"pack.toml": manifest(), "cards.toml": OWL}
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can hold such a folder")


@pytest.fixture(autouse=True)
def unplayed(monkeypatch):
    """Skips the random games, since only the files matter."""
    trial = SimpleNamespace(faults=[], refusals={}, games=0)
    monkeypatch.setattr(checkup, "Playtest", lambda pack, known: trial)


def write_folder(folder, members):
    for name, text in members.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def verdicts(path):
    """What keeps it from being played, from passing the check, and from being installed."""
    pack, refusals = read_pack(path), ()
    try:
        assert read_pack(install.install(path)[2]).faults == ()
        install.remove("mod")
    except gah.PackError as error:
        refusals = error.faults
    found = (pack.faults, check_pack(pack).faults, refusals)
    return [" ".join(fault.problem for fault in faults) for faults in found]


@pytest.mark.parametrize("wrapper", ["", "mod/", "~What? a mod.bak/"])
@pytest.mark.parametrize(
    ("members", "plays", "problem"),
    [
        ({f"{n}/x.png": "" for n in range(300)}, True, ""),
        ({"d/" * 32 + "x.png": ""}, True, ""),
        ({"d/" * 33 + "x.png": ""}, False, "limit of 32 levels"),
        ({"d/" * 65 + "x.png": ""}, False, "limit of 32 levels"),
        ({f"{n}.png": "" for n in range(499)}, False, "limit of 500 files"),
        ({"big.png": "\0" * 2**24}, True, "limit of 16 MB"),
        pytest.param({f"{'n' * 200}/" * 3 + "x": ""}, True, "512 in a path", marks=on_linux),
        pytest.param({"why?.png": ""}, True, "every system allows", marks=on_linux),
        pytest.param({"a.png": "", "A.png": ""}, True, "twice", marks=on_linux),
        pytest.param({"é.png": "", "e\u0301.png": ""}, True, "twice", marks=on_linux),
        pytest.param({"art": "", "Art/a.png": ""}, True, "twice", marks=on_linux),
    ],
    ids=range(11),
)
def test_a_zip_and_its_folder_get_the_same_verdict(tmp_path, wrapper, members, plays, problem):
    zipped = {wrapper + name: text for name, text in (PACK | members).items()}

    playing, checking, installing = found = verdicts(write_zip(tmp_path / "a.zip", zipped))

    assert found == verdicts(write_folder(tmp_path / "a", PACK | members))
    assert checking == installing and problem in checking and bool(checking) is bool(problem)
    assert playing == ("" if plays else checking)


@pytest.mark.parametrize(
    ("members", "problem"),
    [
        ({"d/" * 1100 + "x.toml": ""}, "limit of 32 levels"),
        ({"n" * 300: ""}, "limit of 255 bytes in a name"),
        ({"a": "", "a/b": ""}, "twice"),
        ({f"{n}/": "" for n in range(5_001)}, "limit of 5,000 files and folders"),
    ],
    ids=range(4),
)
def test_a_zip_that_no_folder_could_match_is_refused_with_the_limit(tmp_path, members, problem):
    _, checking, installing = verdicts(write_zip(tmp_path / "a.zip", PACK | members))

    assert checking == installing and problem in checking


def test_a_repositorys_history_and_files_beside_the_pack_do_not_count(tmp_path):
    members = {f"repo/mod/{name}": text for name, text in PACK.items()} | {"repo/why?.md": ""}
    members |= {f"repo/.git/{n}": "" for n in range(6_000)}

    assert verdicts(write_zip(tmp_path / "a.zip", members)) == ["", "", ""]


def unicode_path(raw, name):
    data = struct.pack("<BI", 1, zlib.crc32(raw)) + name.encode()
    return struct.pack("<HH", 0x7075, len(data)) + data


@pytest.mark.parametrize(
    ("name", "encoding", "has_field"),
    [
        ("Gäste 花子.toml", "utf-8", False),
        ("Gäste.toml", "cp437", False),
        ("Гости.toml", "cp866", True),
    ],
)
def test_a_name_without_the_utf8_flag_is_spelt_as_it_was_meant(tmp_path, name, encoding, has_field):
    raw = name.encode(encoding)
    member = zipfile.ZipInfo(stand_in := "X" * len(raw))
    member.extra = unicode_path(raw, name) if has_field else b""
    path = write_zip(tmp_path / "a.zip", {"pack.toml": manifest(), member: OWL})
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), raw))

    assert set(files_under(install.install(path)[2])) == {name, "pack.toml"}
