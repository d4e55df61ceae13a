"""A challenge with a slip in it can be played, shown and saved, or is refused with a `GahError`."""

import copy
import re
import tomllib

import pytest
import tomli_w
from hypothesis import strategies as st

import gah
from gah.session.career import load_career
from tests.fuzz.harness import assert_plain, fuzz, play_on
from tests.fuzz.mutations import mutate_tree
from tests.packs.mods import DOCS, write_mod
from tests.properties.strategies import among
from tests.session.evening import question_of, table_of
from tests.storage.games import facts

PAGE = (DOCS / "mods" / "challenges.md").read_text("utf-8")
EXAMPLES = tomllib.loads("\n".join(re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)))
MODULES = ["ballrooms", "celebrities", "unique-hotels", "some-more", "start-player"]


@st.composite
def challenges(draw):
    known = EXAMPLES["challenge"]
    fields = copy.deepcopy(known[draw(among(known))])
    fields["packs"] = draw(st.lists(among(MODULES), max_size=3))
    mutate_tree(draw, fields, donor=known)
    return tomli_w.dumps({**EXAMPLES, "challenge": {"slip": fields}})


def check_challenge(text, player, home):
    write_mod(text.encode())
    assert_plain("".join(each.name for each in load_career().road_of("mod:slip")))
    try:
        game = gah.new_game(challenge="mod:slip")
        if not game.is_over:
            assert question_of(game).suggestion
        play_on(game, player)
    except gah.GahError as error:
        assert_plain(str(error))
        return False
    table = table_of(game)
    assert "failed" not in str([table.board(id, 40) for id in table.boards])
    gah.save(game, home / "game.toml")
    assert facts(gah.load(home / "game.toml")) == facts(game)
    return True


@pytest.mark.thorough
def test_a_challenge_with_a_slip_is_played_or_refused_cleanly():
    fuzz(check_challenge, challenges(), quick=15)
