"""Cards that repeat, copy or move what other cards do, and lift the game's limits."""

import pytest

import gah
from tests.engine.vocabulary.cards import holding, staged, text, using
from tests.staging import kitchen, me, moves, position


@pytest.mark.parametrize(("terms", "asked"), [("", []), (", optional = true", ["use mod:charm"])])
def test_a_reward_comes_again(terms, asked):
    trigger = f'triggers = [{{ when = "accommodate", again = true{terms} }}]'
    game = holding(trigger, ready=["general"], vacant="c1")

    game.play("checkin general c1", *asked)

    assert me(game).krones == 10 + 3 + 3
    assert "get what that brings once more" in text()


def test_a_rivals_action_is_shared():
    game = holding('triggers = [{ when = "die", who = "others", again = true, timing = "after" }]')

    game.play("pass", "die 4", "gain 2 emperor", "gain 2 krones")

    assert (me(game).krones, me(game, 1).emperor) == (12, 2)


@pytest.mark.parametrize(("who", "cards"), [("you", ["chef"]), ("others", ["waitress"])])
def test_a_staff_card_is_copied(who, cards):
    hired = {"staff": ["chef", "butler"], "others": [{"staff": ["waitress"]}]}
    game = using(f'{{ do = "copy_staff", who = "{who}" }}', **hired)
    assert moves(game, "imitate") == [f"imitate {card}" for card in cards]

    game.play(f"imitate {cards[0]}")

    assert kitchen(game)["cake"] == 1


@pytest.mark.parametrize(
    ("to", "guest", "cafes"), [("next", "earl", [0, 2]), ("you", "dame", [2, 0])]
)
def test_a_guest_changes_cafes_with_its_items(to, guest, cafes):
    seated = {"cafe": {"earl": {"cake": 1}}, "others": [{"cafe": ["dame"]}]}
    game = using(f'{{ do = "move_guest", to = "{to}" }}', **seated)

    game.play(f"usher {guest}")

    assert [len(me(game, seat).cafe) for seat in range(2)] == cafes
    assert position(game, cafes.index(2)).cafe["earl"] == {"coffee": 2}


def test_a_guest_is_taken_at_its_price():
    game = using('{ do = "take_guest", paid = true }')

    game.play("take earl")

    assert me(game).krones == 7


def test_a_politics_card_is_claimed_from_a_little_short_and_tells_its_place():
    bonus = '{ when = "claim", where = { place = 1 }, then = [{ do = "gain", vp = 1 }] }'
    abilities = (
        f'activations = [{{ then = [{{ do = "claim", short = 2 }}] }}]\ntriggers = [{bonus}]'
    )
    game = holding(abilities, krones=18)

    game.play("use mod:charm")
    assert moves(game, "claim") == ["claim twenty-krones", "claim two-floors"]
    game.play("claim twenty-krones")

    assert me(game).vp == 16


def test_a_card_reacts_to_the_use_of_others_only():
    gain = 'then = [{ do = "gain", vp = { count = "turn_order" } }]'
    abilities = f'activations = [{{ {gain} }}]\ntriggers = [{{ when = "use", {gain} }}]'
    game = holding(abilities, staff=["waitress"])

    game.play("use waitress", "use mod:charm")

    assert me(game).vp == 2


def test_rooms_need_not_be_next_door():
    game = holding(
        'modifiers = [{ of = "any_space", where = { floor = 4 }, set = 1 }]', vacant="a1"
    )

    game.play("die 3")

    assert " ".join(move[-2:] for move in moves(game, "prepare")) == "b1 a2 a4 b4 c4 d4 e4"


def test_a_higher_limit_on_krones_is_saved(tmp_path):
    game = holding('modifiers = [{ of = "limit", add = 1 }]', krones=20, emperor=13)

    game.play("die 4 boost", "gain 2 krones 1 emperor")
    gah.save(game, tmp_path / "game.toml")

    saved = me(gah.load(tmp_path / "game.toml"))
    assert (saved.krones, saved.emperor) == (21, 13)


KRONES = '{ count = "stock", of = "krones" }'
RICHER = f'{{ count = "sum", of = [{KRONES}], less = [{{ count = "owner", of = {KRONES} }}] }}'


def test_rivals_are_compared_with_the_owner_and_pay_owner_what_they_have():
    tax = (
        f'{{ do = "for_others", then = [{{ do = "pay_owner", krones = 4, only_if = {RICHER} }}] }}'
    )
    count = f'{{ do = "gain", vp = {{ count = "players", where = {RICHER} }} }}'
    table = {"seats": ("human",) * 3, "krones": 2, "others": [{"krones": 2}, {"krones": 3}]}

    game = using(f'{{ do = "in_order", steps = [{count}, {tax}] }}', **table)

    assert ([me(game, seat).krones for seat in range(3)], me(game).vp) == ([5, 2, 0], 1)


def test_what_follows_a_choice_reads_the_thing_chosen():
    price = '{ do = "gain", krones = { count = "fact", of = "cost" } }'
    sale = f'{{ do = "dismiss_staff", unless = {{ staff = "chef" }}, then = [{price}] }}'
    assert me(using(sale, staff=["chef", "butler"])).krones == 15

    again = '{ do = "occupy", same = ["floor"], other = ["room"] }'
    game = using(f'{{ do = "vacate", then = [{again}] }}', occupied="a1", vacant="b1 a2")
    game.play("vacate a1")

    assert moves(game) == ["occupy b1", "done"]
    assert "and for it (occupy a room of the same floor but that one)" in text()


def test_a_trigger_has_an_exception():
    trigger = (
        '{ when = "take_guest", unless = { colour = "red" }, then = [{ do = "gain", vp = 1 }] }'
    )
    games = [holding(f"triggers = [{trigger}]") for _ in range(2)]

    games[0].play("take major")
    games[1].play("take poet")

    assert [me(game).vp for game in games] == [0, 1]


def test_shared_markers_lie_on_a_space_for_whoever_comes_next():
    dust = 'name = "dust", shared = true, by = "die"'
    take = f'{{ do = "gain", vp = {{ count = "tally", {dust} }} }}'
    then = f'{take}, {{ do = "tally", {dust}, set = 3 }}'
    rule = f'[house_rule.dust]\nname = "Dust"\ntriggers = [{{ when = "die", then = [{then}] }}]'
    held = {"held": [("house_rule", "mod:dust")]}
    game = staged(rule, dice={3: 4, 5: 4}, others=[held], **held)

    game.play("die 5", "end", "die 3", "done", "end", "die 5")

    assert game.scores() == [0, 3]
    assert "leave exactly 3 shared dust markers of that die" in text("house_rule", "dust")


@pytest.mark.parametrize(
    "last",
    [
        "where = { dice = 1 }",
        'only_if = { count = "dice", faces = [4], at_least = 1, at_most = 1 }',
    ],
)
def test_a_die_has_the_strength_that_its_label_gave(last):
    game = holding(f'modifiers = [{{ of = "strength", add = 2, {last} }}]', dice={1: 2, 4: 1})
    assert game.view(0).describe("die 4").endswith("strength 3")

    game.play("die 4", "gain 3 krones")


def test_the_kitchen_and_the_dustbin_are_counted():
    gain = (
        '{ do = "gain", vp = { count = "kitchen" }, emperor = { count = "dice", of = "dustbin" } }'
    )
    game = using(gain, kitchen={"cake": 2, "wine": 1}, dice={1: 6})

    assert (me(game).vp, me(game).emperor) == (3, 4)


def test_only_some_rivals_can_be_chosen():
    theft = f'{{ do = "for_one", where = {RICHER}, then = [{{ do = "pay_owner", krones = 2 }}] }}'
    game = using(theft, seats=("human",) * 3, others=[{"krones": 9}, {"krones": 11}])

    assert [me(game, seat).krones for seat in range(3)] == [12, 9, 9]


def test_a_guest_takes_one_other_colour():
    modifier = '{ of = "any_room", where = { colour = "blue", room_colour = "red" }, set = 1 }'
    game = holding(f"modifiers = [{modifier}]", ready=["earl"], vacant="a1 b1 c1")

    assert moves(game, "checkin") == ["checkin earl a1", "checkin earl c1"]


def test_a_condition_on_several_steps_stands_before_them():
    steps = '[{ do = "occupy" }, { do = "new_queue" }]'
    holding(f'at_once = [{{ do = "in_order", steps = {steps}, only_if = {KRONES} }}]')

    assert text().startswith("At once: if you have at least 1 krone (occupy a vacant room, then")
