import sys
import tomllib

import pytest

import gah
from gah.folders import mods_folder
from gah.packs.checking.checkup import check_pack, pack_at
from gah.packs.loading import catalog
from gah.packs.loading.catalog import available_packs, list_packs, rules_for, why_not
from gah.packs.reading.pack import MAX_ENTRIES, read_pack
from tests.packs.mods import OWL, PLAYERS, faults, manifest, write_mod, write_zip
from tests.staging import play_randomly

LUCKY = OWL + 'reward = [{ do = "luck" }]'
PLUGIN = """
@dataclass(frozen=True)
class Luck(Effect):
    def resolve(self, table):
        {}

@hookimpl
def gah_register(register):
    register.effect("luck", Luck)
"""


def listed(source="mod"):
    listings = (listing for listing in list_packs() if listing.pack.source == source)
    return [(item.pack.id, " ".join(f.problem for f in item.faults)) for item in listings]


def test_the_bundled_packs_are_sound():
    assert [fault for _, fault in listed("bundled") if fault] == []


def test_a_game_of_bundled_packs_does_not_look_for_mods(monkeypatch):
    monkeypatch.setattr(catalog, "packs_by_id", None)

    assert rules_for([], PLAYERS) is rules_for(["base"], ["human:Ada", "bot:easy"])


def test_an_edit_counts_from_the_next_game_in_a_running_process():
    write_mod(OWL)
    before = rules_for(["mod"])
    assert rules_for(["mod"]) is before

    write_mod(OWL.replace("3", "4"))

    assert (before.guests["mod:owl"].vp, rules_for(["mod"]).guests["mod:owl"].vp) == (3, 4)


def test_a_game_under_way_is_untouched_when_its_mod_is_edited_or_removed(tmp_path):
    folder = write_mod(OWL + "[change.rules.base]\nrounds = 3")
    game = gah.new_game(seats=PLAYERS, packs=["mod"], seed=1)
    gah.save(play_randomly(game, until=lambda g: len(g.history) > 20), path := tmp_path / "a.toml")
    expected = play_randomly(game).history

    write_mod("[broken")
    assert play_randomly(gah.load(path)).history == expected
    folder.rename(tmp_path / "gone")
    assert play_randomly(gah.load(path)).history == expected


def test_a_broken_mod_stops_nothing_that_does_not_use_it():
    write_mod(OWL, "good")
    write_mod("[broken", "bad-cards")
    (write_mod(id="bad-manifest") / "pack.toml").write_bytes(b"\xff\x00\xfe")
    (mods_folder() / "empty").mkdir()
    (mods_folder() / "loose.toml").write_text(OWL)
    (mods_folder() / "torn.zip").write_bytes(b"PK\x03\x04")

    assert "good:owl" in rules_for(["good"]).guests
    assert {id: bool(fault) for id, fault in listed()} == {
        **dict.fromkeys(["bad-cards", "bad-manifest", "empty", "loose", "torn"], True),
        "good": False,
    }
    assert "what is wrong with bad-manifest, empty" in why_not(PLAYERS, ["nowhere"], {})
    assert "bad-manifest" not in available_packs()
    assert "pack.toml:1" in why_not(PLAYERS, ["bad-manifest"], {})


def test_a_mod_cannot_take_the_place_of_a_bundled_pack():
    write_mod(OWL, "base")
    write_mod(id="other")

    assert "is also the id of" in dict(listed())["base"]
    assert len(rules_for(["other"]).guests) == 56


def test_two_mods_with_one_id_are_both_refused():
    write_mod(OWL)
    write_mod(OWL, folder=mods_folder() / "mod copy")

    assert ["is also the id of" in fault for _, fault in listed()] == [True, True]
    assert "mod copy" in faults("mod")[0]


def test_litter_is_skipped_and_code_is_never_run(tmp_path):
    folder = write_mod(OWL, folder=mods_folder() / "Frau Müller 花子" / "inner")
    (folder / "__MACOSX").mkdir()
    litter = [".DS_Store", "._cards.toml", "__MACOSX/cards.toml", ".#cards.toml", "#cards.toml#"]
    for name in [*litter, "cards.toml~", "cards.toml.bak", "~$cards.toml", "../../.DS_Store"]:
        (folder / name).write_bytes(b"\x00\x05\x16\x07")
    (folder / "__init__.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")

    assert "mod:owl" in rules_for(["mod"]).guests
    (note,) = check_pack(pack_at("mod")).notes
    assert note.endswith("__init__.py: is never run: code has to be installed")
    assert not (tmp_path / "ran").exists()


def test_a_file_that_notepad_renamed_is_not_passed_over():
    (write_mod() / "guests.toml.txt").write_text(OWL)

    assert faults("mod")[0].startswith("guests.toml.txt: would not be read")


def test_a_zip_in_the_mods_folder_is_a_mod():
    mods_folder().mkdir(parents=True)
    files = {"Mod-main/Pack.toml": manifest(), "Mod-main/GUESTS.TOML": OWL.encode("utf-16")}
    write_zip(mods_folder() / "download.zip", files)

    assert "mod:owl" in rules_for(["mod"]).guests


def test_a_deck_that_is_too_small_for_the_table_is_a_reason():
    write_mod("[change.rules.base]\nstarting_staff = 20")

    assert why_not(PLAYERS, ["mod"], {}) is None
    assert "too few Staff cards" in why_not(["human"] * 3, ["mod"], {})


def test_an_installed_pack_is_found_without_importing_its_plugin(package):
    package(PLUGIN.format("pass"), LUCKY)

    assert available_packs()["extra"].source == "installed"
    assert "gah_extra" not in sys.modules
    assert "extra:owl" in rules_for(["extra"]).guests
    assert "luck" not in rules_for([]).registry.effects


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("1 / 0", "failed to load: ZeroDivisionError in gah_extra, line 3"),
        ("raise SystemExit(3)", "failed to load: SystemExit"),
        ("def gah_register(register): ...", "has no function gah_register marked"),
        ("@hookimpl\ndef gah_registr(register): ...", "gah_registr"),
        (PLUGIN.format("pass").replace('"luck"', '"gain"'), "'gain' is registered twice"),
    ],
)
def test_a_plugin_that_fails_to_load_is_named_and_stops_no_other_game(package, code, problem):
    package(code)
    write_mod(OWL)

    ((id, fault),) = listed("installed")

    assert id == "extra"
    assert fault.startswith("The plugin 'extra' ")
    assert problem in fault
    assert why_not(PLAYERS, ["mod"], {}) is None


def test_an_entry_point_that_leads_nowhere_is_listed(package):
    package("", pack="gah_nowhere")

    assert "not an installed package" in dict(listed("installed"))["extra"]


def test_the_check_plays_a_plugins_card_and_names_the_line_that_raises(package):
    package(PLUGIN.format("table.stock('caviar')"), LUCKY)

    (fault,) = check_pack(pack_at("extra")).faults

    assert "KeyError in gah_extra, line 7: 'caviar'" in fault.problem


def test_a_plugin_that_fails_in_the_setup_is_named(package):
    package("""
    @hookimpl
    def gah_register(register):
        register.step("luck", lambda table: table.rules.guests["nobody"], after="queue")
    """)

    with pytest.raises(
        gah.PackError, match="base and extra cannot be set up: KeyError in gah_extra"
    ):
        gah.new_game(seats=PLAYERS, packs=["extra"])


def test_a_game_with_the_name_of_a_mods_folder_is_told_the_id():
    write_mod(OWL, folder=mods_folder() / "mod-main")

    with pytest.raises(gah.SetupError, match=r"id in its pack\.toml: mod\."):
        gah.new_game(seats=PLAYERS, packs=["mod-main"])


@pytest.mark.parametrize("name", ["owls.rar", "owls.7z", "owls.tar.gz"])
def test_an_archive_that_is_no_zip_is_listed_with_the_reason(name):
    mods_folder().mkdir(parents=True)
    (mods_folder() / name).write_bytes(b"?")

    (fault,) = list_packs()[-1].faults

    assert str(fault).endswith(
        f"{name}: is not a pack; a pack is a folder with a pack.toml, or a zip of one"
    )


def test_a_pack_with_too_many_entries_is_refused_before_it_is_parsed(monkeypatch):
    folder = write_mod("".join(OWL.replace("owl", f"owl-{n}") for n in range(MAX_ENTRIES + 2)))
    monkeypatch.setattr(tomllib, "loads", lambda text: pytest.fail("parsed") if text else {})

    (fault,) = read_pack(folder).faults

    assert fault.problem == "has more than the limit of 30,000 entries"
