"""Small challenges for tests, and the ways to finish them."""

import gah
from gah.session import Session
from tests.packs.mods import write_mod
from tests.session.evening import play

TILL = """
[challenge_set.first]
name = "First steps"

[challenge.till]
name = "The till"
story = "The baker wants paying."
set = "first"
stop_after = { turns = 1 }
goals = [
    { count = "stock", of = "krones", at_least = 2, gained = true },
    { count = "stock", of = "krones", at_least = 4, gained = true },
]
solution = "die 4; gain 4 krones; end"
position = { dice = [1, 0, 0, 4, 0, 0], you = { stock = { krones = 1 }, cafe = {} } }

[challenge.short]
name = "A short season"
set = "first"
opens_at = 2
seats = ["human", "bot:random"]
last_round = 1
goals = [{ count = "won" }]

[challenge.short.house_rule.rich]
name = "Rich"
at_once = [{ do = "gain", krones = 5 }]
"""
LINES = {
    0: ("die 4", "gain 4 emperor", "end"),
    1: ("die 4", "gain 2 krones 2 emperor", "end"),
    2: ("die 4", "gain 4 krones", "end"),
}
"""The moves that earn so many stars in `mod:till`."""


def write_challenges(text=TILL, **manifest):
    return write_mod(text, **manifest)


def ended(stars, *, assisted=False):
    """A session of `mod:till` that has just ended."""
    session = Session.begin(gah.new_game(challenge="mod:till"))
    session._save_file.assisted = assisted
    assert play(session.watch(0), *LINES[stars]) and session.is_over
    return session
