"""Seeded games that reach the odd corners of the table."""

from random import Random

import gah
from tests.tui.driving import AWKWARD_NAMES, SOLO

MODULES = ("ballrooms", "celebrities", "unique-hotels", "some-more")
LONG_NAME = "Her Most Serene Highness the Dowager Countess of Upper Styria"[:60]
GAMES = {
    "automa": {"seats": SOLO},
    "ballrooms": {"seats": ("human", "automa:hard"), "packs": ["ballrooms"]},
    "celebrities": {"seats": ("human", "official:easy"), "packs": ["celebrities"]},
    "unique-hotels": {"seats": ("human:Ada", "official:medium"), "packs": ["unique-hotels"]},
    "some-more": {"seats": SOLO, "packs": ["some-more"]},
    "start-player": {"seats": ("human:Ada", "human:Ben", "human:Cy"), "packs": ["start-player"]},
    "official": {"seats": ("human", "official:hard"), "packs": MODULES},
    "four": {
        "seats": tuple(f"human:{name}" for name in AWKWARD_NAMES),
        "packs": (*MODULES, "start-player"),
        "options": {"base.staff": "draft"},
    },
}
TALL_HOTEL = """
[change.hotel.{id}]
floors = ["y+3 y b r r+3", "r r b y y", "b r b+2 r+2 b+2", "b r b y y", "y y r r y", "b y r r b"]
"""
LONG_CARDS = """
[guest.highness-{n}]
name = "{name}"
colour = "blue"
vp = 12
order = {{ sorbet = 2, wine = 1 }}
reward = [{{ do = "gain", sorbet = 3, krones = 2 }}]

[staff.steward-{n}]
name = "{name}"
cost = 1
at_once = [{{ do = "gain", sorbet = 4 }}]
"""
MOD = """
[item.sorbet]
name = "sorbet"
symbol = "I"
style = "#9fe0e8"
tags = ["dish", "dish-or-drink"]
split = { dish = 3 }
start = 1

[change.rules.base]
floor_costs = [0, 1, 2, 3, 4, 5]
floor_vp = [1, 2, 3, 4, 5, 6]
"""
MOD += "".join(TALL_HOTEL.format(id=id) for id in ("night", "day-a", "day-b", "day-c", "day-d"))
MOD += "".join(LONG_CARDS.format(n=n, name=LONG_NAME) for n in range(12))
CHALLENGE = """
[challenge.long]
name = "A challenge with much to say"
story = "It has three long goals, a house rule, and every module."
seats = [{seats}]
packs = ["ballrooms", "celebrities", "unique-hotels"]
stop_after = {{ round = 6 }}
house_rule.dear = {{ name = "Dear bread", modifiers = [{{ of = "serve_cost", add = 1 }}] }}
goals = [
    {{ count = "rooms", colour = "yellow", floor = 2, at_least = 3, by_round = 3 }},
    {{ count = "guests", min_size = 4, at_least = 2, also = [{{ count = "staff", at_most = 1 }}] }},
    {{ count = "stock", of = "vp", at_least = 100, gained = true }},
]
"""


def eager_move(legal, random):
    """Mostly one that does something, so that the hotel and the boards fill up."""
    eager = [move for move in legal if move.verb not in ("pass", "done", "end", "die")]
    return random.choice(eager if eager and random.random() < 0.8 else legal)


def positions(name, seed=0):
    """A game at each of its choices."""
    game, random = gah.new_game(**GAMES[name], seed=seed), Random(seed)
    while not game.is_over:
        yield game, random
        game.play(eager_move(game.legal_moves(), random))
