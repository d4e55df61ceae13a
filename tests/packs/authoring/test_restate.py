import tomllib

import pytest

from gah.cli import main
from gah.packs.authoring.gaps import entries_of, gaps_of
from gah.packs.authoring.scaffold import new_pack
from gah.packs.loading.catalog import available_packs, rules_for
from gah.packs.reading.sources import bundled_packs
from tests.packs.mods import write_mod
from tests.staging import needs
from tests.sweeps import sweep

PACKS = [id for id, pack in bundled_packs().items() if entries_of(pack)]
CASES = [
    (id, only) for id in PACKS for only in (False, True) if gaps_of(bundled_packs()[id]) or not only
]


def changes(folder):
    return tomllib.loads((folder / "cards.toml").read_text("utf-8"))["change"]


@pytest.mark.parametrize(("pack", "only"), sweep(CASES, ("base", False), *CASES[:2]))
def test_a_restated_pack_changes_nothing_not_even_a_mark(pack, only):
    new_pack("copy", pack, only_reconstructed=only)

    assert rules_for([pack, "copy"]).content.entries == rules_for([pack]).content.entries
    assert rules_for(["copy"]).content.entries == rules_for([]).content.entries


@needs("ballrooms")
def test_the_command_writes_the_reconstructed_values_and_an_edit_counts(capsys, gah_home):
    assert main(["mods", "new", "mine", "--from", "ballrooms", "--reconstructed"]) == 0

    folder = gah_home / "mods" / "mine"
    assert capsys.readouterr().out.splitlines()[-1] == str(folder)
    written = changes(folder)
    assert len(written["guest"]) == 29 and "emperor" not in written
    assert written["ballroom"]["apollosaal"].keys() == {"spaces", "spaces_for_two", "reconstructed"}
    text = (folder / "cards.toml").read_text("utf-8")
    (folder / "cards.toml").write_text(text.replace("[4, 3, 2]", "[5, 3, 2]", 1), "utf-8")
    assert rules_for(["ballrooms", "mine"]).entries("ballroom")["apollosaal"].spaces == (5, 3, 2)


def test_a_mod_can_be_restated_too():
    write_mod('[guest.owl]\nname = "Owl"\ncolour = "blue"\norder = { wine = 1 }')

    assert changes(new_pack("copy", "mod"))["guest"]["mod:owl"]["order"] == {"wine": 1}
    assert rules_for(["mod", "copy"]).guests["mod:owl"].name == "Owl"


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--reconstructed", "add --from PACK"),
        ("--from nothing", "Unknown pack 'nothing'. Use "),
        ("--from base --reconstructed", "has no reconstructed values. Use "),
        ("--from daily", "adds no entries"),
    ],
)
def test_a_wrong_source_is_refused_and_nothing_is_written(capsys, arguments, reason):
    assert main(["mods", "new", "mine", *arguments.split()]) == 1

    assert reason in capsys.readouterr().err and "mine" not in available_packs()
