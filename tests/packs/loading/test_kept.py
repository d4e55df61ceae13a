import pytest

import gah
from gah.cli import main
from gah.packs.loading.kept import broken_among, with_kept
from gah.storage.profile.settings import Settings, kept_mods, settings_path
from tests.staging import needs

SEATS = ("human", "human")
RICH = "[change.track.krones]\nstart = 12"
DEBUTANTE = "[change.guest.debutante]\nvp = 9"


@pytest.fixture
def write(gah_home):
    def write(cards, manifest=""):
        (folder := gah_home / "mods" / "mine").mkdir(parents=True)
        head = 'id = "mine"\nname = "Mine"\nversion = "1"\nformat = 1\n'
        (folder / "pack.toml").write_text(head + manifest, "utf-8")
        (folder / "cards.toml").write_text(cards, "utf-8")

    return write


@needs("ballrooms")
@pytest.mark.parametrize(
    ("cards", "manifest", "fits_base", "fits_ballrooms"),
    [
        (RICH, "", True, True),
        (RICH, 'conflicts = ["ballrooms"]', True, False),
        (RICH, 'requires = ["ballrooms"]', False, True),
        (DEBUTANTE, 'after = ["ballrooms"]', False, True),
        ("[guest", "", False, False),
    ],
)
def test_a_kept_mod_joins_the_games_that_it_fits(write, cards, manifest, fits_base, fits_ballrooms):
    write(cards, manifest)

    for packs, fits in (((), fits_base), (("ballrooms",), fits_ballrooms)):
        assert with_kept(["gone", "mine"], SEATS, packs) == (*packs, *["mine"] * fits)
    assert bool(broken_among(["gone", "mine"])) == (cards == "[guest")


@pytest.mark.parametrize(("cards", "is_sound"), [(RICH, True), ("[guest", False)])
def test_the_command_has_it_on_and_a_program_does_not(write, monkeypatch, cards, is_sound):
    write(cards)
    Settings(kept_mods=("mine",)).save()
    sessions = []
    monkeypatch.setattr("gah.cli.play._run", lambda take_seat: sessions.append(take_seat()) or 0)

    assert main(["new", "--seat", "human", "--seat", "human"]) == 0

    sessions[0].close()
    assert ("mine" in sessions[0].rules.packs) == is_sound
    assert ["is broken" in alert.text for alert in sessions[0].take_alerts()] == [True] * (
        not is_sound
    )
    assert gah.new_game(seats=SEATS).view(0).players[0].krones == 10


def test_a_look_at_the_setting_leaves_a_damaged_file_for_the_app_to_tell_of():
    Settings(kept_mods=("mine",)).save()
    assert kept_mods() == ("mine",)
    settings_path().write_bytes(b"\xff\x00\xfe")

    assert kept_mods() == () and "damaged" in Settings.load().notices[0]
