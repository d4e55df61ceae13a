from collections import Counter

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.model import chance
from gah.engine.runtime.table import Table
from tests.staging import stage


def test_equal_cards_are_shuffled_apart():
    table = Table(timeline_of(stage()).state, 0)
    orders = set()
    for _ in range(3000):
        table.set_pile("hotels", "aaabbbccc")
        table.shuffle("hotels")
        orders.add(table.pile("hotels"))
    # 3,000 fair draws from 1,680 orders meet 1,398 of them, give or take 14.
    assert 1330 < len(orders) < 1470
    assert all(sorted(order) == list("aaabbbccc") for order in orders)


def test_distinct_cards_are_shuffled_as_saves_expect():
    assert "".join(chance.shuffled("abcdefghi", "7/pile.guests/1")) == "icbgafedh"


def test_a_guess_keeps_the_equal_cards_that_a_choosy_pile_leaves(plug):
    def deal(table):
        table.set_pile("choosy", ["earl"])
        table.set_pile("guests", [*table.pile("guests"), "earl", "earl"])

    def gah_register(register):
        register.pile("choosy", "guest", only=lambda guest: guest.id == "earl")
        register.step("deal", deal, after="queue")

    plug(gah_register)
    game = gah.new_game(seats=["human", "human"], seed=1)

    real, guessed = (timeline_of(g).state.piles for g in (game, game.view(0).guess(1)))

    assert guessed["choosy"] == ("earl",)
    assert Counter(guessed["guests"]) == Counter(real["guests"])
