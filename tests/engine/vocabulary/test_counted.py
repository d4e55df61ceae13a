"""Counts in place of numbers, conditions, and choices that a pack narrows."""

import subprocess
import sys

import pytest

from gah.plugin import Count
from tests.engine.vocabulary.cards import holding, staged, text, using
from tests.packs.mods import faults_in
from tests.staging import kitchen, me, moves, position, refused, rooms

STAFF = '{ count = "staff" }'
RICH = {
    "seats": ("human",) * 3,
    "round": 3,
    "staff": ["butler", "concierge", "waitress"],
    "occupied": "a1 a2 a3 b3",
    "cafe": {"baroness": {"wine": 1}},
    "others": [{"staff": ["florist"]}, {}],
}


@pytest.mark.parametrize(
    ("count", "value", "words"),
    [
        ('"players"', 3, "the number of players"),
        (f'"players", who = "others", where = {STAFF}', 1, "other players for whom"),
        (f'"others", of = {STAFF}', 1, "the most hired Staff cards of any other player"),
        (f'"others", take = "previous", of = {STAFF}', 0, "the previous player's"),
        (f'"ahead", of = {STAFF}', 2, "ahead of all others"),
        (f'"sum", of = [1, {STAFF}], times = 3, max = 11', 11, "3 times (1 plus the number of"),
        (f'"sum", of = [1], less = [{STAFF}]', 0, "1 minus the number"),
        (f'"largest", of = [{STAFF}, {{ count = "rooms" }}]', 4, "whichever is most"),
        (f'"met", of = [{STAFF}, {{ count = "claims" }}]', 1, "how many of these hold"),
        ('"dice", faces = [1, 5]', 3, "dice showing 1 or 5 on the board"),
        ('"dice", measure = "pips"', 31, "pips on the dice on the board"),
        ('"held"', 1, "tokens held"),
        ('"served"', 1, "items on your guests"),
        ('"served", of = "drink", lacking = true', 3, "drinks that your guests lack"),
        ('"rooms", where = { min_floor = 2, colour = ["blue", "red"] }', 2, "blue or red rooms"),
        ('"guests", of = "queue", where = { orders = "cake" }', 2, "with cake in the order"),
        ('"staff", where = { type = "game_end" }', 1, "working at the end"),
    ],
)
def test_a_count_stands_for_an_amount(count, value, words):
    game = holding(
        f'activations = [{{ then = [{{ do = "gain", vp = {{ count = {count} }} }}] }}]', **RICH
    )

    game.play("use mod:charm")

    assert me(game).vp == value
    assert "gain X VP (X is " in text() and words in text()


def test_a_discount_and_a_number_of_times_are_counts():
    game = using(f'{{ do = "prepare_room", discount = {STAFF}, times = {STAFF} }}', **RICH)

    game.play("prepare a4", "prepare b4", "prepare c4")

    assert (me(game).krones, moves(game, "prepare")) == (10, [])
    assert "prepare up to X rooms for X less (X is the number of hired Staff cards)" in text()


def test_a_card_is_not_spent_on_an_effect_that_comes_to_no_times():
    game = holding(
        f'activations = [{{ then = [{{ do = "occupy", times = {STAFF} }}] }}]', vacant="a1"
    )

    assert moves(game, "use") == []


def test_a_cost_and_a_price_are_counts():
    cards = f"""
        [staff.agent]
        name = "Agent"
        cost = {{ count = "sum", of = [7], less = [{STAFF}] }}
        activations = [{{ pay = {{ krones = {STAFF} }}, then = [{{ do = "gain", vp = 1 }}] }}]
    """
    game = staged(cards, hand=["mod:agent"], **RICH)

    game.play("die 5", "hire mod:agent")
    assert me(game).krones == 10 - (7 - 3 - 1)
    game.play("use mod:agent")
    assert me(game).krones == 7 - 4


@pytest.mark.parametrize(
    ("modifier", "cost"),
    [
        (f"add = 2, per = {STAFF}", 7),
        (f"set = {STAFF}", 3),
        ('set = 0, only_if = { count = "round", at_least = 4 }', 1),
        ('set = 0, only_if = { count = "round", at_most = { count = "rooms" } }', 0),
    ],
)
def test_a_modifier_varies(modifier, cost):
    game = holding(f'modifiers = [{{ of = "boost_cost", {modifier} }}]', **RICH)

    assert position(game).boost_cost == cost


def test_a_modifier_for_the_others_counts_what_its_owner_has():
    game = holding(f'modifiers = [{{ of = "boost_cost", who = "others", set = {STAFF} }}]', **RICH)

    assert position(game, 1).boost_cost == 3


@pytest.mark.parametrize(("krones", "after"), [(3, (7, 0)), (4, (4, 2))])
def test_two_conditions_in_a_list_exclude_each_other(krones, after):
    poor, rich = (
        f'only_if = {{ count = "stock", of = "krones", {b} }}'
        for b in ("at_most = 3", "at_least = 4")
    )
    game = using(
        f'{{ do = "gain", krones = 4, {poor} }}, {{ do = "gain", vp = 2, {rich} }}', krones=krones
    )

    assert (me(game).krones, me(game).vp) == after
    assert "gain 4 krones if you have at most 3 krones; gain 2 VP if" in text()


def test_an_activation_has_a_condition_and_several_uses():
    ability = 'uses = 2, only_if = { count = "rooms" }, then = [{ do = "gain", vp = 1 }]'
    with refused("only if you have at least 1 occupied room"):
        holding(f"activations = [{{ {ability} }}]").play("use mod:charm")

    game = holding(f"activations = [{{ {ability} }}]", occupied="a1")
    game.play("use mod:charm", "use mod:charm")

    assert (me(game).vp, moves(game, "use"), me(game).spent) == (2, [], ("mod:charm",))


@pytest.mark.parametrize(
    ("trigger", "played", "vp"),
    [
        ('when = "pay", where = { what = "krones", min_amount = 3 }', "take earl", 3),
        ('when = "pay", where = { what = "krones", min_amount = 3 }', "take major", 0),
        ('when = "pay", only_if = { count = "fact", of = "amount", at_most = 2 }', "take major", 2),
        ('when = "give", where = { what = "drink", colour = "blue" }', "serve wine baroness", 1),
        ('when = "give", where = { what = "dish" }', "serve wine baroness", 0),
    ],
)
def test_a_trigger_reads_what_was_paid_or_given(trigger, played, vp):
    then = '[{ do = "gain", vp = { count = "fact", of = "amount" } }]'
    game = holding(
        f"triggers = [{{ {trigger}, then = {then} }}]", cafe=["baroness"], kitchen={"wine": 1}
    )

    game.play(played)

    assert me(game).vp == vp


def test_a_loss_is_softened_and_then_sets_a_trigger_off():
    game = holding("""
        activations = [{ then = [{ do = "lose", krones = 5, vp = 1 }] }]
        modifiers = [{ of = "lose", where = { what = "krones" }, add = -2 }]
        triggers = [{ when = "lose", then = [{ do = "gain", emperor = 1 }] }]
    """)

    game.play("use mod:charm")

    assert (me(game).krones, me(game).vp, me(game).emperor) == (7, -1, 1)


def test_the_quantities_of_guests_and_the_emperor():
    modifiers = """modifiers = [
        { of = "any_room", where = { colour = "blue" }, set = 1 },
        { of = "guest_vp", where = { floor = 1 }, add = 2 },
        { of = "waiting_penalty", add = -4 },
        { of = "emperor_drop", add = -1 },
    ]"""
    game = holding(modifiers, ready=["earl", "poet"], vacant="c1")
    assert moves(game, "checkin") == ["checkin earl c1"]
    game.play("checkin earl c1")

    assert (me(game).vp, position(game).waiting_penalty("poet")) == (12, 1)
    assert me(holding(modifiers, round=3, emperor=4, step="emperor-scoring")).emperor == 2


@pytest.mark.parametrize(
    ("effect", "offered"),
    [
        ('"take_guest", where = { min_vp = 5 }', "take earl, take poet"),
        ('"fill_order", where = { colour = "red" }', "fill major"),
        ('"fill_order", only = "drink"', "fill baroness"),
        ('"fill_order", only = "dish", amount = 2',
         "fill major 2 strudel, fill major 1 strudel 1 cake"),
        ('"prepare_room", anywhere = true, where = { floor = 4, colour = "red" }',
         "prepare b4, prepare d4"),
        ('"occupy", where = { colour = "yellow" }', "occupy b1"),
        ('"hire", where = { max_cost = 3 }', "hire barista"),
        ('"look_and_hire", where = { type = "game_end" }', "hire concierge"),
    ],
)  # fmt: skip
def test_a_choice_is_narrowed(effect, offered):
    game = using(
        f"{{ do = {effect} }}",
        cafe=["baroness", "major"],
        queue=["earl", "poet", "dame", "general", "m-polo"],
        vacant="a1 b1",
        hand=["butler", "barista"],
        staff_deck=["florist", "concierge", "chef"],
    )

    assert moves(game) == [*offered.split(", "), "done"]


def test_same_means_that_guest():
    then = '[{ do = "fill_order", same = ["guest"], only = "cake" }]'
    game = holding(f'triggers = [{{ when = "take_guest", then = {then} }}]', cafe=["general"])

    game.play("take major")
    with refused("it has to be that guest"):
        game.play("fill general")
    game.play("fill major")

    assert position(game).cafe == {"general": {"cake": 2}, "major": {"strudel": 2}}


def test_repeat_and_a_chosen_rival():
    theft = '{ do = "for_one", then = [{ do = "lose", krones = 2 }] }'
    game = using(f'{{ do = "repeat", times = 3, then = [{theft}] }}', seats=("human",) * 3)

    game.play("player 2", "player 3", "player 3")

    assert [me(game, seat).krones for seat in range(3)] == [10, 8, 6]


def test_cards_and_rooms_are_made_ready_again():
    effects = '{ do = "refresh_staff" }, { do = "recall_staff" }, { do = "vacate" }'
    game = holding(
        f"activations = [{{ then = [{effects}] }}]", staff=["waitress", "chef"], occupied="a1"
    )

    game.play("use waitress", "use mod:charm", "refresh waitress", "recall chef", "vacate a1")
    game.play("use waitress")

    assert (kitchen(game), me(game).hand, rooms(game, "vacant")) == ({"cake": 2}, ("chef",), "a1")


def test_guests_are_drawn_discarded_and_copied():
    steps = '{ do = "draw_guest" }, { do = "discard_guest" }, { do = "copy_reward", of = "cafe" }'
    game = using(f'{{ do = "in_order", steps = [{steps}] }}', guest_deck=["general", "dame"])

    game.play("shoo earl", "copy general")

    assert (game.view(0).queue[0], list(position(game).cafe), me(game).krones) == (
        "dame",
        ["general"],
        13,
    )


def test_two_guests_who_copy_each_other_come_to_an_end():
    mimic = (
        'name = "Mimic"\ncolour = "red"\norder = {}\nreward = [{ do = "copy_reward", of = "cafe" }]'
    )
    more = f"[guest.a]\n{mimic}\n[guest.b]\n{mimic}"
    game = using('{ do = "copy_reward", of = "cafe" }', more, cafe=["mod:a", "mod:b"])

    game.play("copy mod:a", "copy mod:b")

    assert moves(game, "copy") == []


def test_a_politics_card_has_an_upper_bound():
    card = """
        [politics.lean]
        name = "Lean"
        slot = "A"
        goals = [{ at_least = 1, count = "rooms" }]
        only_if = { count = "staff", at_most = 0 }
    """
    lean, staffed = (
        staged(card, politics=["mod:lean"], occupied="a1", staff=s) for s in ([], ["chef"])
    )

    assert (moves(lean, "claim"), moves(staffed, "claim")) == (["claim mod:lean"], [])
    assert staffed.view(0).politics[0].progress[0] == (1, 2)


@pytest.mark.parametrize(
    ("ability", "fault"),
    [
        ('final = { count = "staff", place = "hand", where = { cost = 2 } }', "which is secret"),
        ('final = { count = "others", of = { count = "players" } }', "cannot hold `players`"),
        ('at_once = [{ do = "hire", same = ["colour"] }]', "must be one of: cost, type, staff"),
        ('at_once = [{ do = "hire", only_if = { at_least = 1 } }]', "needs `count`"),
        (f'modifiers = [{{ of = "boost_cost", set = 1, per = {STAFF} }}]', "multiplies `add`"),
        ('triggers = [{ when = "lose", timing = "instead" }]', "is done already"),
    ],
)
def test_a_slip_is_a_fault(ability, fault):
    (found,) = faults_in(f'[token.charm]\nname = "Charm"\n{ability}')

    assert fault in found


def test_a_plugin_keeps_a_name_that_the_base_game_took_later(plug):
    class Own(Count):
        pass

    plug(lambda register: register.count("players", Own))

    assert position(staged("")).rules.registry.counts["players"] is Own


def test_a_game_without_these_words_does_not_import_them():
    code = "import gah, sys; gah.new_game(seats=['human'] * 2); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)

    assert "gah.engine.game" in done.stdout and "vocabulary.extras" not in done.stdout
