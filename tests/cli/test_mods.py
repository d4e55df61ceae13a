import re
from pathlib import Path

import pytest

from gah.cli import main, play
from gah.folders import mods_folder
from gah.packs.loading.catalog import available_packs, rules_for
from tests.packs.mods import OWL, manifest, write_mod, write_zip
from tests.staging import me, position

SHOWPIECES = f"""{OWL}
[change.staff.butler]
cost = 1
[politics.rich]
name = "Rich"
slot = "B"
goals = [{{ at_least = 15, count = "stock", of = "krones" }}]
[emperor.kind]
name = "Kind"
slot = "C"
bonus = [{{ do = "occupy" }}]
penalty = []
[hotel.hut]
name = "Hut"
side = "day"
floors = ["b r y"]
"""


@pytest.fixture
def mods(capsys):
    def run(*words):
        return main(["mods", *map(str, words)]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(("name", "id"), [("my-mod", "my-mod"), ('Café "花子"', "café-花子")])
def test_new_writes_a_working_pack_and_prints_its_path_last(mods, name, id):
    status, out, _ = mods("new", name)

    assert (status, Path(out.splitlines()[-1])) == (0, mods_folder() / id)
    assert f"{id}:night-owl" in rules_for([id]).guests


def test_the_lines_that_a_new_pack_invites_you_to_uncomment_work(mods):
    mods("new", "mod")
    path = mods_folder() / "mod" / "cards.toml"
    path.write_text(re.sub(r"(?m)^# (\[|\w+ = )", r"\1", path.read_text()))

    assert rules_for(["mod"]).tracks["krones"].start == 12
    assert "earl" not in rules_for(["mod"]).guests


@pytest.mark.parametrize(
    "name", ["../x", "a\\b", "CON", "", "[/", "a\x1b", "x" * 500, "base", "mod"]
)
def test_new_refuses_a_name_that_is_unsafe_or_taken(mods, gah_home, name):
    folder = write_mod(OWL)

    status, _, err = mods("new", name)

    assert (status, err.count("\n")) == (1, 1)
    assert (list(gah_home.iterdir()), list(mods_folder().iterdir())) == ([mods_folder()], [folder])


def test_list_shows_sources_versions_faults_and_clashes(mods):
    write_mod("[change.guest.earl]\nvp = 1", "a", version="2.5")
    write_mod("[change.guest.earl]\nvp = 2", "b")
    write_mod(OWL.replace("blue", "\\u001b[31m"), "c")

    status, out, _ = mods("list")

    assert status == 0
    assert re.search(r"\nbase +1.0 +bundled +Grand Austria Hotel\n", out)
    assert re.search(r"\na +2.5 +mod +A mod\n", out)
    assert re.search(r"\nc .*\(broken\)\n +\S+cards.toml:3: \[guest.owl\] colour: ", out)
    assert "note: a and b both change guest.earl.vp; b wins.\n" in out
    assert "\x1b" not in out


def test_check_notes_what_is_allowed_but_hardly_meant(mods, tmp_path):
    cards = OWL.replace("owl", "earl") + OWL + 'needs = ["bas"]\n[change.rules.base]\nrounds = 2'
    folder = write_mod(cards, folder=tmp_path / "draft", after=["nowhere"])
    (folder / "guests.txt").write_text(OWL)
    (folder / "more.toml").write_text("")
    (folder / "README.txt").write_text("Hello")

    status, out, _ = mods("check", folder / "pack.toml")

    notes = [line for line in out.splitlines() if line.startswith("note: ")]
    expected = [
        "guests.txt: is not read",
        "after: there is no pack 'nowhere' here",
        "needs: this entry stays out of play: there is no pack 'bas' here; did you mean 'base'?",
        "more.toml: has no entries",
        "duplicate id: this adds a second 'earl'; to alter that one, write [change.guest.earl]",
        "rounds: the game ends before round 3's Emperor scoring",
    ]
    assert status == 0
    assert all(text in note for text, note in zip(expected, notes, strict=True))


def test_check_also_reads_the_entries_that_wait_for_another_pack(mods):
    write_mod(id="other")
    write_mod(OWL.replace("3", '"3"') + 'needs = ["other"]')

    status, out, err = mods("check", "mod")

    assert (status, out) == (1, "")
    assert "cards.toml:5: [guest.owl] vp: must be a whole number" in err


@pytest.mark.parametrize("command", ["check", "try", "install", "remove"])
def test_something_that_is_not_there_is_a_problem_and_no_crash(mods, gah_home, command):
    for name in ("nowhere", "x" * 5000, "a\0b"):
        status, _, err = mods(command, name)

        assert status == 1
        assert name[:1] in err
        assert not gah_home.exists()


@pytest.mark.parametrize("seats", [[], ["--seat", "bot:easy", "--seat", "human"]])
@pytest.mark.parametrize("seed", range(3))
def test_try_deals_the_packs_cards_first(mods, monkeypatch, tmp_path, seats, seed):
    games = []
    monkeypatch.setattr(play, "play", lambda game: games.append(game) or 0)

    mods("try", write_mod(SHOWPIECES, folder=tmp_path / "draft"), "--seed", seed, *seats)

    (game,) = games
    human = [seat.kind for seat in position(game).seats].index("human")
    assert "mod:owl" in game.view(0).queue
    assert "butler" in me(game, human).hand
    assert (game.view(0).politics[1].id, game.view(0).emperor_tiles[2]) == ("mod:rich", "mod:kind")
    assert "mod:hut" in [player.hotel for player in game.view(0).players]


def test_a_zip_is_installed_and_removed(mods, tmp_path):
    path = write_zip(tmp_path / "a.zip", {"x/pack.toml": manifest(), "x/cards.toml": OWL})
    write_mod(id="sequel", requires=["mod"])

    assert mods("install", path)[0] == 0
    assert "mod:owl" in rules_for(["sequel"]).guests
    status, out, _ = mods("remove", "mod")

    assert (status, "mod" in available_packs()) == (0, False)
    assert "It is required by sequel." in out


@pytest.mark.parametrize("command", ["check", "try", "install"])
def test_a_name_with_a_tilde_that_is_no_home_folder_is_a_plain_path(mods, command):
    status, _, error = mods(command, "~no-such-user.zip")

    assert status == 1
    assert "~no-such-user.zip" in error and "crash" not in error


def test_a_mod_is_checked_by_the_name_of_its_folder_too(mods):
    write_mod("[broken", folder=mods_folder() / "My Guests")

    status, _, error = mods("check", "My Guests")

    assert status == 1 and "cards.toml:1: is not valid TOML" in error
