"""Master's word on a position."""

import pytest

from gah.bots.evaluation.evaluator import Evaluator
from gah.bots.evaluation.weights import fitted
from gah.bots.network.cards import cards_of, numbered
from gah.bots.network.judge import Judge, denied_vp
from gah.bots.network.layers import trained
from gah.bots.network.sketch import reachable
from gah.engine.back_doors import timeline_of
from tests.bots.modding import install
from tests.staging import stage


def state_of(**game):
    return timeline_of(stage(**game)).state


def value(**game):
    state = state_of(**game)
    return Judge(state, 0).value(state)[0]


def test_it_knows_every_printed_staff_card_and_emperor_tile():
    rules = state_of().rules
    assert numbered(rules, "staff", trained().staff).keys() == rules.staff.keys()
    assert numbered(rules, "emperor", trained().tiles).keys() == rules.tiles.keys()


def test_it_knows_a_renamed_card_but_not_a_changed_one():
    packs = install('[change.staff.chef]\ncost = 1\n[change.staff.groom]\nname = "Ostler"')
    known = numbered(state_of(packs=packs).rules, "staff", trained().staff)
    assert "groom" in known and "chef" not in known


def test_a_mods_cards_are_valued_by_what_they_do():
    packs = install(
        "".join(
            f'[staff.{id}]\nname = "{id}"\ncost = 1\n'
            f'triggers = [{{ when = "turn", then = [{{ do = "gain", vp = {vp} }}] }}]\n'
            f'[guest.{id}-guest]\nname = "{id} guest"\ncolour = "blue"\norder = {{ wine = 1 }}\n'
            f'vp = 1\nreward = [{{ do = "gain", krones = {2 * vp} }}]\n'
            for id, vp in (("poor", 1), ("rich", 3))
        )
    )

    def gain(where, suffix=""):
        rich, poor = ({where: [f"mine:{id}{suffix}"]} for id in ("rich", "poor"))
        game = {"packs": packs, "round": 3, "vacant": "a1", "krones": 3}
        return value(**game, **rich) - value(**game, **poor)

    assert gain("staff") > 10 and gain("hand") > 3 and gain("cafe", "-guest") > 2


def test_a_game_of_another_length_is_left_to_strongs_weights():
    state = state_of(packs=install("[change.rules.base]\nrounds = 9"))
    assert Judge(state, 0).value(state) == Evaluator(state, 0, fitted()).value(state)


def test_a_claim_counts_for_what_it_costs_the_rival():
    state = state_of()
    state.politics[next(iter(state.politics))] = (1, 0)
    assert denied_vp(state, 1) > 0 == denied_vp(state, 0)


@pytest.mark.parametrize(("guest", "wanted", "other"), [("mr-horsa", 1, 2), ("composer", 2, 1)])
def test_it_likes_the_dice_that_its_guest_needs(guest, wanted, other):
    def with_dice(space):
        hotel = {"vacant": "a1 b1 c1", "occupied": "d1 e1 a2", "krones": 4, "emperor": 3}
        return value(round=3, cafe=[guest], dice={space: 3, 3: 2, 4: 2, 5: 3}, **hotel)

    assert with_dice(wanted) > 1 + with_dice(other)


def test_a_hotel_with_gaps_is_read_as_the_engine_reads_it():
    floors = '["b r b . b", "b r b y y", "y . r r y", "b y r r b"]'
    state = state_of(packs=install(f"[change.hotel.night]\nfloors = {floors}"))
    layout, cards = state.rules.layouts["night"], cards_of(state.rules, "night", {})
    for bit in layout.bits.values():
        assert reachable(cards, bit) == layout.neighbours(bit)
    assert Judge(state, 0).value(state) != Evaluator(state, 0, fitted()).value(state)
