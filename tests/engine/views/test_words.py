"""Questions, labels, refusals and log lines carry what code needs, so that none reads them."""

import pytest

import gah
from gah.engine.back_doors import position_of, questions, tell
from gah.text import Part, facts_of, id_of, parts
from tests.playthroughs.games import Playthrough
from tests.staging import stage
from tests.text.test_no_english import MISTAKES


def test_a_question_has_its_kind_facts_and_source():
    game = stage(dice={3: 2})
    game.play("die 3")
    (question,) = questions(game.view(0))
    assert (question.id, question.source.id) == ("prepare_room", "die")
    assert question.facts["times"] == 2
    assert question.wanted == "Prepare up to 2 rooms at full price"
    assert question.prompt == "Action 3: Prepare up to 2 rooms at full price."


def test_a_question_of_the_setup_says_so():
    game = gah.new_game(seats=["human", "human"], seed=1)
    (question,) = questions(game.view(game.seat_to_move))
    assert (question.id, question.source.id) == ("take_guest", "setup")


@pytest.mark.parametrize(
    ("played", "move", "id"),
    [
        ((), "zzz", "not-on-offer"),
        ((), "die 9", "spelling"),
        ((), "die 6", "spelling"),
        ((), "die 1 via x", "spelling"),
        (("die 1",), "gain 9 strudel", "choose-from"),
        (("die 1",), "gain 2 cake", "split-order"),
        (("die 1",), "end", "finish-first"),
    ],
)
def test_a_refusal_has_its_id(played, move, id):
    game = stage(dice={1: 2, 6: 1})
    for step in played:
        game.play(step)
    assert id_of(game.view(0).why_not(move)) == id


def test_every_refusal_of_a_game_has_an_id():
    playthrough = Playthrough(3, ("human", "human"), (), {})
    game, tried, ids = playthrough.start(), list(MISTAKES), set()
    for legal, move in playthrough.choices(game):
        view = game.view(game.seat_to_move)
        ids |= {id_of(reason) for reason in map(view.why_not, tried[-25:]) if reason}
        tried += [legal[-1], move]
        game.play(move)
    assert len(ids) > 15 and "" not in ids


def test_a_label_that_names_a_price_has_it_as_a_fact():
    view = stage(dice={3: 1}).view(0)
    labels = [view.describe(f"take {view.queue[place]}") for place in (0, -1)]
    assert [facts_of(label)["price"] for label in labels] == [{"krones": 3}, {}]
    assert "price" not in facts_of(view.describe("die 3"))


def test_a_log_line_has_the_events_id_and_the_seats_name_in_its_slot():
    game = stage(dice={3: 1}, seats=["human:ada", "human"])
    line = tell(game.play("pass")[0], position_of(game.view(0)))
    assert (id_of(line), parts(line)) == ("pass", [Part("ada", "who"), Part(" passed")])


def test_only_the_name_that_gah_made_up_is_you():
    game = gah.new_game(seats=["human", "bot:easy"], seed=1)
    typed = gah.new_game(seats=["human:You", "bot:easy"], seed=1)
    names = [player.name for one in (game, typed) for player in one.view(0).players]
    assert names == ["You", "Easy bot"] * 2
    assert list(map(id_of, names)) == ["you", "", "", ""]
