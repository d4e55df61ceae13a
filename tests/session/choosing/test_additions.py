"""What held cards add to a choice."""

import pytest

from gah.engine.model.moves import parse_move
from tests.session.evening import question_of
from tests.staging import needs, stage


def foretold(game, move):
    return question_of(game).consequence(parse_move(move))


def added(consequence):
    return [note.text for note in consequence.notes if note.id == "added"]


@pytest.mark.parametrize(
    ("card", "move", "note"),
    [
        ("laundress", "die 4", "Laundress adds 4 VP"),
        ("restaurant-manager", "die 1", "Restaurant Manager adds 1 strength"),
        ("delivery-boy", "take earl", "Delivery Boy saves 3 krones"),
        ("decorator", "die 2", "Decorator lets you prepare a room at full price"),
        ("bootblack", "die 4", "Bootblack adds 2 krones and 2 Emperor steps"),
    ],
)
def test_a_staff_card_is_named_with_what_it_adds_and_only_then(card, move, note):
    game = stage(staff=[card])

    found = foretold(game, move)

    assert added(found) == [note]
    assert found.next == ()
    assert added(foretold(game, "die 3")) == []


def test_what_a_note_names_is_in_the_total_and_not_said_again():
    found = foretold(stage(staff=["laundress"]), "die 4")

    assert found.goods["vp"] == 4
    assert "vp" not in found.unsaid


def test_one_card_can_change_both_price_and_strength():
    found = foretold(stage(staff=["kitchen-hand"]), "die 6 as 3")

    assert added(found) == ["Kitchen Hand adds 1 strength", "Kitchen Hand saves 1 krone"]


@needs("celebrities")
def test_a_card_that_enlarges_anothers_gain_gets_its_own_share():
    game = stage(
        packs=["celebrities"], staff=["interior-architect"], held=[("celebrity", "chaplin")]
    )

    found = foretold(game, "die 3")

    assert added(found) == ["Interior Architect adds 5 VP", "Charlie Chaplin adds 2 VP"]
    assert (found.goods, found.unsaid) == ({"vp": 7}, {})


@needs("celebrities")
def test_a_coloured_die_brings_its_celebrity_with_vp_and_what_it_then_adds():
    def seat_chaplin(table):
        table.note("celebrities", table.rules.marked_dice[0], ("chaplin", 1, -1))

    game = stage(
        packs=["celebrities"], dice={3: 4}, staff=["interior-architect"], arrange=seat_chaplin
    )
    question = question_of(game)

    found = foretold(game, f"die 3 {question.table.rules.marked_dice[0]}")

    assert added(found) == [
        "Interior Architect adds 5 VP",
        "brings Charlie Chaplin and 2 VP (each source of VP gives 2 more)",
        "Charlie Chaplin adds 2 VP",
    ]
    assert (found.goods, found.unsaid) == ({"vp": 9}, {})
