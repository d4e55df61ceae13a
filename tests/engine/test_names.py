"""A name is any writing, and nothing that a terminal would obey."""

import pytest

import gah
from gah.text import printable
from tests.storage.games import saved

REFUSED = "\x1b\x9b\n\t\u2028\u202a\u202e\u2066\u200f\u200b\ufeff\ud800"
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    ["علی\u200cرضا", "👩\u200d🍳", "山田\u3000花子", "Le\u00a0Roi", SCOTLAND, "\U0001fae9"],
    ids=["non-joiner", "joiner", "full-width space", "no-break space", "flag", "new emoji"],
)
def test_a_name_is_kept_drawn_and_saved_as_it_was_typed(name, tmp_path):
    game = gah.new_game(seats=[f"human:{name}", "human"])

    assert gah.load(saved(game, tmp_path)).view(0).players[0].name == name
    assert printable(f"{name}\x1b") == f"{name} "


@pytest.mark.parametrize("mark", REFUSED, ids=ord)
def test_an_escape_or_a_change_of_direction_is_refused(mark):
    with pytest.raises(gah.SetupError, match="cannot be printed"):
        gah.new_game(seats=[f"human:A\u200d{mark}da", "human"])


@pytest.mark.parametrize("name", ["\u200d", "\u3000", "\u200c \u200c"], ids=ascii)
def test_a_name_that_cannot_be_seen_is_none(name):
    with pytest.raises(gah.SetupError, match="this has 0"):
        gah.new_game(seats=[f"human:{name}", "human"])
