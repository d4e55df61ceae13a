"""What Master has learned in games with modules."""

import pytest

import gah
from gah.bots.evaluation.weights import Linear
from gah.bots.network.corrections import learned, strangers
from gah.bots.network.judge import Judge
from gah.engine.back_doors import timeline_of
from tests.bots.modding import install
from tests.staging import stage

MODULES = ["ballrooms", "celebrities", "some-more", "unique-hotels"]
NONE = Linear({})


def state_of(**game):
    return timeline_of(stage(**game)).state


def value(corrections=None, **game):
    state = state_of(**game)
    return Judge(state, 0, corrections=corrections).value(state)[0]


def holdings(rules):
    return tuple((kind, id) for kind in ("entrance", "celebrity") for id in rules.entries(kind))


def test_every_printed_card_has_one_and_a_changed_card_has_none():
    packs = install("[change.staff.chef]\ncost = 1")
    for more, unknown in ([], set()), (packs, {("staff", "chef")}):
        rules = state_of(packs=MODULES + more).rules
        assert strangers(rules, tuple(rules.staff), holdings(rules)) == unknown


def test_they_count_with_modules_alone():
    assert value(packs=MODULES) != value(NONE, packs=MODULES)
    assert value() == value(NONE) == value(learned())


@pytest.mark.parametrize("round", [1, 4])
def test_a_mods_card_keeps_the_price_of_what_it_does(round):
    packs = MODULES + install(
        "".join(
            f'[staff.{id}]\nname = "{id}"\ncost = 1\n'
            f'triggers = [{{ when = "turn", then = [{{ do = "gain", vp = {vp} }}] }}]\n'
            for id, vp in (("poor", 1), ("rich", 3))
        )
    )

    def gain(corrections):
        game = {"packs": packs, "round": round, "vacant": "a1"}
        rich, poor = (value(corrections, staff=[f"mine:{id}"], **game) for id in ("rich", "poor"))
        return rich - poor

    assert gain(None) == pytest.approx(gain(NONE), rel=0.2)


def test_it_pays_for_the_better_entrance_and_leaves_the_worse():
    """Kozi Palace and Stroup are on offer, and its rival bids 1 for either."""

    def answer(entrance):
        game = gah.new_game(seats=["human"] * 2, packs=MODULES, seed=1001)
        game.play(f"entrance {entrance}", "bid 1")
        return gah.suggest(game.view(game.seat_to_move), "master")[0].verb

    assert (answer("kozi-palace"), answer("stroup")) == ("bid", "drop")
