"""Cards that roll, turn and add dice, leave things to chance, and change the game's course."""

from collections import Counter

import pytest

import gah
from gah.bots.evaluation.worth import worth_of
from gah.engine.runtime.base_game import EXTRA_EFFECTS
from gah.plugin import VP
from tests.engine.vocabulary.cards import holding, text, using
from tests.packs.mods import faults_in, rules_with
from tests.session.evening import question_of
from tests.staging import me, moves, play_randomly, position

COIN = '{ do = "chance", weights = [3, 1], options = [[{ do = "gain", vp = 1 }], []] }'
ROLL = '{ do = "roll_die", then = [{ do = "gain", vp = { count = "fact", of = "roll" } }] }'


def dice(game):
    return game.view(0).dice


def usable(effect, **position):
    return holding(f"activations = [{{ then = [{effect}] }}]", **position)


def outcomes(effect, games):
    view = usable(effect).view(0)
    guesses = [view.guess(seed) for seed in range(games)]
    for game in guesses:
        game.play("use mod:charm")
    return Counter(game.scores()[0] for game in guesses)


def test_outcomes_come_by_their_weights():
    assert 125 < outcomes(COIN, 200)[1] < 175
    assert "at random (3 in 4: gain 1 VP / 1 in 4: do nothing)" in text()


def test_a_spare_die_shows_every_face():
    assert set(outcomes(ROLL, 60)) == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("effect", [COIN, ROLL, '{ do = "reroll_all" }', '{ do = "add_die" }'])
def test_chance_is_a_reveal_that_undo_and_a_save_cannot_change(effect, tmp_path):
    game = usable(effect)
    assert game.view(0).preview("use mod:charm").view is None
    events, view = game.play("use mod:charm"), game.view(0)

    gah.save(game, tmp_path / "game.toml")
    assert gah.load(tmp_path / "game.toml").view(0) == view
    game.undo()

    assert (game.play("use mod:charm"), game.view(0)) == (events, view)


def test_the_table_does_not_promise_a_likely_outcome():
    question = question_of(usable(COIN.replace("[3, 1]", "[99, 1]")))

    foretold = question.consequence(question.moves[0])

    assert (foretold.goods, [note.id for note in foretold.notes]) == ({}, ["chance"])


def test_a_card_does_not_change_the_dice_of_later_rounds():
    def next_round(game):
        while game.view(0).round == 1:
            game.play(next(m for m in game.legal_moves() if m.verb not in ("use", "take")))
        return dice(game)

    assert next_round(using('{ do = "reroll_all" }')) == next_round(holding(""))


def test_only_the_chosen_dice_are_rolled():
    game = using('{ do = "reroll_die", faces = [2, 3], times = 2 }', dice={1: 4, 2: 1, 3: 1})
    assert moves(game) == ["reroll 2", "reroll 3", "done"]

    (event,) = game.play("reroll 2")

    assert (event.reveals, sum(dice(game)), dice(game)[0] >= 4) == (True, 6, True)
    assert dice(using('{ do = "reroll_all", faces = [6] }', dice={1: 4, 6: 5}))[0] >= 4


@pytest.mark.parametrize(
    ("fields", "turns"),
    [
        ("by = 1", ["1 to 2", "4 to 3", "4 to 5"]),
        ("faces = [4], to = [1, 6]", ["4 to 1", "4 to 6"]),
    ],
)
def test_a_die_is_turned_within_its_limits(fields, turns):
    game = using(f'{{ do = "turn_die", {fields} }}', dice={1: 1, 4: 2})
    assert moves(game, "turn") == [f"turn {turn}" for turn in turns]

    game.play(f"turn {turns[-1]}")

    assert dice(game)[3] == 1


def test_an_added_die_stays_for_the_round():
    game = using('{ do = "add_die", faces = [5] }')
    assert dice(game) == (2, 2, 2, 2, 2, 1)

    play_randomly(game, until=lambda game: game.view(0).round == 2)

    assert sum(dice(game)) == 10


def test_the_last_die_is_never_removed():
    game = using('{ do = "remove_die", times = 5 }', dice={1: 1, 2: 1})

    game.play("discard 1")

    assert (moves(game, "discard"), "die 2" in moves(game)) == ([], True)


def test_an_action_has_the_strength_that_the_card_names():
    game = using('{ do = "action", actions = [1, 4], strength = 5 }', dice={6: 1})

    game.play("perform 4", "gain 5 krones")

    assert (me(game).krones, position(game).die_is_due) == (15, True)


def test_the_last_to_ask_starts_the_next_round():
    game = using('{ do = "start_next_round" }', seats=("human",) * 3)

    play_randomly(game, until=lambda game: game.view(0).round == 2)

    assert position(game).start_player == 0


@pytest.mark.parametrize(("win", "winners"), [("true", [0]), ("false", [1])])
def test_a_card_ends_the_game(win, winners, tmp_path):
    game = using(f'{{ do = "end_game", win = {win} }}', others=[{"vp": 30}])

    gah.save(game, tmp_path / "game.toml")

    assert (game.scores(), gah.load(tmp_path / "game.toml").winners) == ([10, 40], winners)
    game.undo()
    assert not game.is_over


@pytest.mark.parametrize("event", ["turn", "die", "round_end"])
def test_a_plugin_ends_the_game_and_names_the_winners(plug, event):
    def end(table, event):
        if table.round == 2:
            table.end_game([0, 2], final_scoring=False)

    plug(lambda register: register.listener(event, end))

    game = play_randomly(gah.new_game(seats=["human"] * 3, seed=1))

    assert (game.winners, game.view(0).round) == ([0, 2], 2)
    assert all(line.round <= 2 for line in me(game).ledger)


def test_wrong_weights_are_a_fault():
    (fault,) = faults_in(f'[token.a]\nname = "A"\nat_once = [{COIN.replace("[3, 1]", "[3]")}]')

    assert fault.endswith("weights: needs 2 values, one for each option")


def test_bots_price_chance_at_its_mean():
    rules = rules_with(f'[token.a]\nname = "A"\nat_once = [{COIN}]')

    assert worth_of(rules).basket(rules.entries("token")["mod:a"].at_once) == {VP: 0.75}


@pytest.mark.parametrize("name", sorted(EXTRA_EFFECTS.keys() - {"copy_reward"}))
def test_bots_have_a_price_for_each_word(name):
    rules = rules_with("")
    needed = {"times": 2, "then": (), "options": ((), ()), "goods": {"krones": 1}}
    effect = rules.registry.effects[name]
    fields = {key: value for key, value in needed.items() if key in effect.__dataclass_fields__}

    assert "unknown" not in worth_of(rules).basket([effect(**fields)])
