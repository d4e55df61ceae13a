"""The effects and counts with which packs build on the modules, and a level for the Automa."""

import pytest

import gah
from tests.packs.mods import faults_in, write_mod
from tests.plugins.ballrooms.staging import ball, dancers
from tests.plugins.celebrities.staging import hosted, in_lounge, party
from tests.staging import me, moves, needs, play_randomly, position, stage

pytestmark = needs("automa", "ballrooms", "celebrities", "start-player", "unique-hotels")
CHARM = ("token", "mod:charm")
FULL_TOP = [[], ["apollosaal top"] * 3]
LEVEL = """
    [automa_level.ruthless]
    name = "Ruthless"
    guests = 2
    private_staff = 7
    modifiers = [{ of = "boost_cost", who = "others", add = 1 }]
    [[automa_level.ruthless.triggers]]
    when = "round_end"
    then = [{ do = "choose", options = [[{ do = "gain", vp = 3 }], [{ do = "lose", vp = 1 }]] }]
"""


def write_charm(module, effects, more=""):
    activation = f"activations = [{{ then = [{effects}] }}]"
    write_mod(f'[token.charm]\nname = "Charm"\n{activation}\n{more}', requires=[module])


def at_the_ball(effects, more="", **position):
    write_charm("ballrooms", effects, more)
    game = ball(packs=["mod"], held=[CHARM], **position)
    game.play("use mod:charm")
    return game


def in_the_lounge(effects, *first, **position):
    def hand_over(table):
        table.grant(table.rules.entries("token")[CHARM[1]])

    write_charm("celebrities", effects)
    game = party(packs=["mod"], arrange=hand_over, **position)
    game.play(*first, "use mod:charm")
    return game


def vp_for(count):
    return f'{{ do = "gain", vp = {{ count = {count} }} }}'


@pytest.mark.parametrize(
    ("count", "value"),
    [
        ('"dancers"', 4),
        ('"dancers", ballroom = "next"', 1),
        ('"dancers", ballroom = "scored"', 2),
        ('"dancers", ballroom = "open", rows = ["top", "balcony"]', 1),
        ('"waiting_dancers"', 5),
        ('"ballrooms"', 3),
    ],
)
def test_the_dancers_are_counted(count, value):
    mine = ["apollosaal top", "apollosaal bottom", "zum-sperl middle", "balcony"]

    assert me(at_the_ball(vp_for(count), dancers=[mine], round=4)).vp == value


def test_a_ballroom_is_scored_for_one_seat_and_stays_open():
    placed = {"dancers": [["apollosaal top"], ["apollosaal bottom"]], "champagne": 9}
    game = at_the_ball('{ do = "score_ballroom" }', **placed)

    assert game.scores() == [me(at_the_ball(vp_for('"ballroom_vp"'), **placed)).vp, 0]
    assert game.scores()[0] > 0


def test_a_closed_ballroom_is_scored_for_all_and_only_once():
    game = at_the_ball('{ do = "close_ballroom" }', dancers=[["apollosaal top"]], round=3)
    assert game.scores()[0] > 0 > game.scores()[1]

    play_randomly(game, until=lambda game: game.view(0).round == 4)

    assert [line.id for line in me(game, 1).ledger].count("ballroom-scoring") == 1


@pytest.mark.parametrize(
    ("fields", "more", "shares"),
    [
        ("", "", False),
        (", share = true", "", True),
        ("", 'modifiers = [{ of = "row_spaces", add = 3 }]', True),
    ],
)
def test_a_dancer_shares_a_space(fields, more, shares):
    game = at_the_ball(f'{{ do = "send_dancer", free = true{fields} }}', more, dancers=FULL_TOP)

    assert ("send apollosaal top" in moves(game)) == shares


def test_a_dancer_is_moved_for_nothing():
    game = at_the_ball('{ do = "move_dancer" }', dancers=[["apollosaal bottom"]])

    game.play("withdraw apollosaal bottom", "send zum-sperl top")

    assert (dancers(game), me(game).vp, "die 1" in moves(game)) == (["zum-sperl top"], 0, True)


def test_a_celebrity_is_welcomed_without_its_die():
    game = in_the_lounge('{ do = "welcome_celebrity" }', chits=(1, 0, 0))

    game.play("welcome gandhi")

    assert (hosted(game), me(game).vp > 0, position(game).die_is_due) == (["gandhi"], True, True)


def test_a_waiting_celebrity_is_replaced_and_leaves_its_chits():
    game = in_the_lounge('{ do = "swap_celebrity" }', chits=(0, 2, 0), stack=["freud"])

    assert game.view(0).preview("replace tolkien").view is None
    game.play("replace tolkien")

    assert in_lounge(game) == [("gandhi", 0), ("freud", 2), ("curie", 0)]


def test_a_hosted_celebrity_is_swapped_for_one_who_waits():
    game = in_the_lounge('{ do = "swap_celebrity", of = "yours" }', "die 3 red", "done")

    game.play("replace gandhi with curie")

    assert (hosted(game), in_lounge(game)[2]) == (["curie"], ("gandhi", 0))


@pytest.mark.parametrize(
    ("count", "value"), [('"celebrities"', 0), ('"celebrities", of = "lounge"', 3), ('"chits"', 4)]
)
def test_the_lounge_is_counted(count, value):
    assert me(in_the_lounge(vp_for(count), chits=(2, 0, 2))).vp == value


def test_the_key_is_taken_without_a_turn():
    key = vp_for('"key"')
    write_charm(
        "start-player", f'{{ do = "in_order", steps = [{key}, {{ do = "take_key" }}, {key}] }}'
    )
    game = stage(packs=["mod"], held=[CHARM])

    game.play("use mod:charm")

    assert (me(game).vp, moves(game, "key"), position(game).die_is_due) == (1, [], True)


def test_the_entrances_are_counted():
    counts = ['"entrance", entrance = "dove"', '"entrance", entrance = "mayenfels"', '"bid"']
    write_charm("unique-hotels", ", ".join(map(vp_for, counts)))
    game = stage(
        packs=["mod"],
        held=[CHARM, ("entrance", "dove")],
        arrange=lambda table: table.add_tally("entrance.price", 4),
    )

    game.play("use mod:charm")

    assert me(game).vp == 1 + 4


def test_a_pack_adds_a_level_to_the_automa(tmp_path):
    write_mod(LEVEL, requires=["automa"], **{"seats.automa": ["ruthless"]})
    game = gah.new_game(seats=["human", "automa:ruthless"], seed=2)
    assert (position(game).boost_cost, len(position(game).pile("automa-staff"))) == (2, 7)

    play_randomly(game, until=lambda game: game.view(0).round == 3)
    gah.save(game, tmp_path / "game.toml")
    automa = me(gah.load(tmp_path / "game.toml"), 1)

    assert [line.vp for line in automa.ledger if line.id == "level"] == [3, 3]
    assert len(position(game, 1).accommodated) > 6


def test_a_level_that_nobody_could_play_is_a_fault():
    (fault,) = faults_in(LEVEL, requires=["automa"])

    assert fault.endswith("""the level 'ruthless'; add seats.automa = ["ruthless"]""")
