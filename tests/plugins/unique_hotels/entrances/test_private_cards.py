"""The entrances with Politics cards and Emperor tiles of their own."""

import pytest

from tests.plugins.unique_hotels.entrances.staging import PRIVATE_POLITICS, goods, next_turn, owning
from tests.plugins.unique_hotels.staging import events, outlook, panel_moves
from tests.staging import me, moves, position, refused

# Ninas Melange


@pytest.mark.parametrize(("round", "vp"), list(enumerate([15, 15, 15, 10, 10, 5, 5], 1)))
def test_a_private_politics_card_scores_once_by_the_round(round, vp):
    game = owning("ninas-melange", emperor=10, round=round)
    assert panel_moves(game, "entrance") == ["achieve emperor-ten"]
    hope = outlook(game)
    game.play("achieve emperor-ten")
    assert me(game).vp == vp > hope > outlook(game)
    with refused("you have scored that card"):
        game.play("achieve emperor-ten")


def test_a_private_card_has_to_be_met_and_is_its_owners_alone():
    game = owning("ninas-melange", emperor=9, others=[{"emperor": 10}])
    with refused("you are at 9 of 10"):
        game.play("achieve emperor-ten")
    game.play("die 5", "end")
    with refused("your open private Politics cards: none"):
        game.play("achieve emperor-ten")


def test_a_private_card_takes_no_disk():
    game = owning("ninas-melange", emperor=10, staff=["marketing-director"])
    game.play("achieve emperor-ten")
    assert not events(game, "claim")
    assert position(game).rules.staff["marketing-director"].final.value(position(game)) == 0


@pytest.mark.parametrize(("private", "public", "vp"), [(0, 3, 0), (1, 3, 3), (3, 2, 6), (3, 3, 10)])
def test_ninas_melange_scores_for_all_cards_met_at_the_end(private, public, vp):
    def achieve(table):
        for card in PRIVATE_POLITICS[:private]:
            table.add_tally(f"entrance.achieved.{card}")

    cards = ("twenty-krones", "two-floors", "three-of-each-colour")
    politics = {card: (1, 0) if index < public else (1,) for index, card in enumerate(cards)}
    game = owning("ninas-melange", then=achieve, politics=politics, step="final-holdings", round=7)
    assert [line.vp for line in me(game).ledger if line.line == "Entrance"] == [vp]


# The Grand Wray Hotel


@pytest.mark.parametrize(
    ("tile", "answer", "after"),
    [
        ("a-any-two-items", ["gain 2 cake"], {"emperor": 2, "cake": 2}),
        ("b-one-of-each", [], {"emperor": 1, "strudel": 1, "cake": 1, "wine": 1, "coffee": 1}),
        ("c-vp-per-staff", [], {"vp": 2}),
    ],
)
def test_wray_steps_back_for_a_private_tiles_bonus_which_the_gardener_ignores(tile, answer, after):
    game = owning("grand-wray", emperor=3, staff=["gardener"])
    assert panel_moves(game, "entrance") == sorted(moves(game, "favour"))
    game.play(f"favour {tile}", *answer)
    assert goods(game) == after


def test_wray_uses_one_tile_a_turn_and_each_only_once():
    game = owning("grand-wray", emperor=9, dice={5: 10})
    game.play("favour b-one-of-each", "die 5")
    with refused("no more tiles this turn"):
        game.play("favour c-vp-per-staff")
    next_turn(game)
    assert len(moves(game, "favour")) == 3
    with refused("your private Emperor tiles: a-any-two-items"):
        game.play("favour b-one-of-each")


def test_wray_needs_the_steps():
    with refused("needs 3 Emperor steps, you have 2"):
        owning("grand-wray", emperor=2).play("favour c-vp-per-staff")
