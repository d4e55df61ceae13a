"""Warnings are for real losses."""

from gah.engine.model.moves import END, move
from tests.session.evening import question_of
from tests.staging import needs, stage


def at_the_end(game):
    game.play("die 3", "done")
    return question_of(game).warnings(END)


def test_a_check_in_and_a_claim_left_undone_are_warned_of():
    warnings = at_the_end(stage(ready=["countess"], vacant="a1", krones=20))

    assert sorted(warnings) == ["Check Countess in to a1", "Claim 20 krones for 15 VP"]


def test_a_card_is_warned_of_only_on_the_last_turn_of_its_round():
    game = stage(staff=["waitress"], dice={3: 10})
    assert at_the_end(game) == []
    game.play("end", "die 3", "done", "end", "die 3", "done", "end")

    assert at_the_end(game) == ["Use Waitress"]


@needs("unique-hotels")
def test_a_private_emperor_tile_can_wait():
    def give_tile(table):
        table.note("entrances", "tiles.grand-wray", ("a-three-krones",))

    held = [("entrance", "grand-wray")]
    game = stage(packs=["unique-hotels"], held=held, emperor=9, krones=0, arrange=give_tile)

    assert at_the_end(game) == []
    assert move("favour", "a-three-krones") in game.legal_moves()


def test_a_die_is_warned_of_only_if_the_cursor_would_take_a_guest_first():
    early = question_of(stage(vacant="a1 b1 c1"))
    late = question_of(stage(round=7, cafe=["duke", "baron"]))

    assert early.suggestion.verb == "take"
    assert early.warnings(move("die", 3)) == [early.label(early.suggestion)]
    assert move("take", "m-polo") in late.moves
    assert late.warnings(move("die", 5)) == []
