"""A mod that corrects the reconstructed values, or breaks them."""

import re
from pathlib import Path

import pytest

import gah
from tests.plugins.ballrooms.staging import ball, changes
from tests.staging import position

PAGE = Path(__file__).parents[3] / "docs" / "lets-waltz.md"
MANIFEST = 'id = "my-box"\nname = "My box"\nversion = "1"\nformat = 1\nafter = ["ballrooms"]\n'


@pytest.fixture
def write_mod(gah_home):
    def write(cards):
        folder = gah_home / "mods" / "my-box"
        folder.mkdir(parents=True)
        (folder / "pack.toml").write_text(MANIFEST)
        (folder / "cards.toml").write_text(cards)

    return write


def test_the_manuals_corrections_take_effect_and_lose_their_marks(write_mod):
    write_mod(re.search(r"```toml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1])
    game = ball(packs=["my-box"], ready=["diva"], champagne=4)
    change = changes(game, "dance diva", "send apollosaal top")
    assert (change["vp"], change["champagne"]) == (6, 2 - 4)
    assert position(game).rules.guests["diva"].reconstructed == ()


def test_the_balcony_can_be_given_a_bonus(write_mod):
    write_mod('[change.dancing.rules]\nbalcony_bonus = [{ do = "gain", krones = 2 }]')
    game = ball(packs=["my-box"], ready=["diva"], champagne=3)
    assert changes(game, "dance diva", "send balcony")["krones"] == 2


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ('[remove]\ndancing = ["rules"]', "dancing.rules, which a pack has removed"),
        ('[remove]\nballroom = ["apollosaal", "odeonsaal", "zum-sperl"]', "too few ballrooms"),
        ('[remove]\nrehearsal_room = ["mirror-room", "music-room"]', "too few rehearsal rooms"),
        ("[change.dancing.rules]\nrounds = [3, 4, 7]", "must be one of: 3, 4, 7"),
        ("[change.dancing.rules]\nrounds = [7, 5]", "each later than the one before"),
        ('[change.ballroom.odeonsaal]\nscoring = { by = "number", vp = [] }', "at least one value"),
    ],
)
def test_a_mod_that_leaves_no_game_is_refused_with_the_reason(write_mod, cards, reason):
    write_mod(cards)
    with pytest.raises(gah.GahError, match=reason):
        gah.new_game(seats=["human"] * 4, packs=["ballrooms", "my-box"])
