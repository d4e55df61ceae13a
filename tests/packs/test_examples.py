import re
import shutil

import pytest

import gah
from gah.folders import mods_folder
from gah.packs.checking.checkup import check_pack, known_with, pack_at
from gah.packs.checking.trial import showcase
from gah.packs.loading.catalog import rules_for
from gah.packs.reading.pack import read_pack
from gah.text import say, speaking
from tests.packs.mods import DOCS, PLAYERS
from tests.staging import me, moves, needs, play_randomly, position, refused, stage
from tests.sweeps import sweep
from tests.text.gibberish import Gibberish

THREE = ("human",) * 3
MODULES = needs("automa", "ballrooms", "celebrities")


@pytest.fixture(autouse=True)
def examples(gah_home):
    for name in ("long-season", "my-box", "new-faces", "winter-palace"):
        shutil.copytree(DOCS / "examples" / name, mods_folder() / name)


def faces(**position):
    return stage(packs=["new-faces"], **position)


@pytest.mark.parametrize(
    "name",
    [
        *sweep(["long-season", "new-faces", "winter-palace"], "new-faces"),
        pytest.param("my-box", marks=MODULES),
    ],
)
def test_an_example_passes_the_check(name):
    checkup = check_pack(pack_at(name))

    assert checkup.faults == ()
    assert checkup.games >= 8


def test_a_long_season_has_eight_rounds_and_house_rules_for_every_player():
    game = play_randomly(gah.new_game(seats=THREE, packs=["long-season"], seed=1))

    assert game.view(0).round == 8
    assert all(("house_rule", "long-season:wages") in p.held for p in game.view(0).players)


def test_a_house_rule_rewards_a_full_floor():
    held = [("house_rule", "long-season:full-floors")]
    game = stage(
        packs=["long-season"], held=held, ready=["major"], occupied="a1 b1 c1 e1", vacant="d1"
    )

    game.play("checkin major d1")

    assert [(line.line, line.vp) for line in me(game).ledger] == [("Guests", 3), ("House rules", 3)]


@pytest.mark.parametrize(("wages", "krones"), [("off", 10), ("on", 9)])
def test_an_option_switches_a_house_rule_on(wages, krones):
    game = stage(
        packs=["long-season"],
        options={"long-season.wages": wages},
        held=[("house_rule", "long-season:wages")],
        staff=["butler", "florist", "chauffeur"],
        step="round-end",
    )

    assert me(game).krones == krones


@MODULES
def test_corrections_apply_to_the_packs_that_are_on():
    rules = rules_for(["my-box", "ballrooms"], ["human", "automa:easy"])

    assert (rules.guests["debutante"].vp, rules.guests["debutante"].reconstructed) == (2, ())
    assert len(deck := rules.entries("automa")) == 20
    assert [id for id in deck if not deck[id].own_design] == ["my-box:card-1", "my-box:card-2"]
    assert rules_for(["my-box"], PLAYERS).content.entries == rules_for([]).content.entries


@pytest.mark.parametrize(("room", "vp"), [("c3", 9), ("c4", 12)])
def test_the_astronomer_scores_by_the_floor(room, vp):
    game = faces(ready=["new-faces:astronomer"], vacant=room)

    game.play(f"checkin new-faces:astronomer {room}")

    assert me(game).vp == vp


def test_the_benefactor_pays_everyone():
    game = faces(seats=THREE, ready=["new-faces:benefactor"], vacant="c1")

    game.play("checkin new-faces:benefactor c1")

    assert [player.krones for player in game.view(0).players] == [16, 12, 12]


@needs("automa")
def test_a_solo_opponent_is_no_other_player():
    game = faces(seats=["human", "automa:easy"], ready=["new-faces:benefactor"], vacant="c1")

    game.play("checkin new-faces:benefactor c1")

    assert [player.krones for player in game.view(0).players] == [16, 0]


def test_the_critic_makes_guests_free_until_the_round_ends():
    game = faces(ready=["new-faces:critic"], vacant="b1")

    game.play("checkin new-faces:critic b1")
    assert position(game).guest_cost("earl") == 0
    play_randomly(game, until=lambda game: game.view(0).round == 2)

    assert position(game).guest_cost(game.view(0).queue[0]) == 3


def test_a_token_is_held_only_once():
    held = (("token", "new-faces:good-review"),)
    game = faces(ready=["new-faces:critic"], vacant="b1", held=held)

    game.play("checkin new-faces:critic b1")

    assert me(game).held == held


def test_the_doorman_pays_when_another_player_passes():
    game = faces(seats=THREE, staff=["new-faces:doorman"])

    game.play("pass")
    assert me(game).krones == 10
    game.play("pass")

    assert me(game).krones == 12


def test_the_treasurer_pays_interest_rounded_down():
    assert me(faces(staff=["new-faces:treasurer"], krones=14, step="round-end")).krones == 16


@pytest.mark.parametrize(("lead", "steps"), [(-9, 0), (4, 0), (5, 1), (20, 2)])
def test_the_lobbyist_helps_a_player_who_trails(lead, steps):
    game = faces(staff=["new-faces:lobbyist"], vp=10, others=[{"vp": 10 + lead}], step="roll")

    assert me(game).emperor == steps


def test_the_coachman_replaces_the_queue():
    game = faces(staff=["new-faces:coachman"])
    old = game.view(0).queue

    events = game.play("use new-faces:coachman")

    assert len(set(game.view(0).queue) - set(old)) == 5
    assert position(game).pile("guest-discards") == old
    assert any(event.reveals for event in events)


def test_the_bouncer_frees_a_table():
    assert not moves(faces(staff=["new-faces:bouncer"]), "use")
    game = faces(staff=["new-faces:bouncer"], cafe=["duke", "dame"])

    game.play("use new-faces:bouncer")
    with refused("not in your café"):
        game.play("evict earl")
    game.play("evict duke")

    assert ([guest.id for guest in me(game).cafe], me(game).emperor) == (["dame"], 1)
    assert position(game).pile("guest-discards") == ("duke",)


@pytest.mark.parametrize(("vacant", "is_met"), [("a1 b1 c1 d1", False), ("a1 b1 c1 d1 e1", True)])
def test_the_waiting_list_needs_a_full_cafe_and_empty_rooms(vacant, is_met):
    game = faces(politics=["new-faces:waiting-list"], cafe=["duke", "dame", "poet"], vacant=vacant)

    assert bool(moves(game, "claim")) == is_met


def test_the_inspection_opens_or_closes_a_table_for_good(tmp_path):
    tiles = ("a-three-krones", "new-faces:inspection", "c-eight-vp")
    game = faces(
        seats=THREE, round=5, step="round-end", tiles=tiles, emperor=8, others=[{"emperor": 6}]
    )
    gah.save(game, tmp_path / "game.toml")

    assert [p.free_tables for p in gah.load(tmp_path / "game.toml").view(0).players] == [4, 3, 2]


def curious(seats, seed):
    pack = read_pack(DOCS / "examples" / "curiosities")
    return showcase(pack, known_with(pack), seats, [], seed, {})


def test_the_curiosities_leave_no_english():
    game = play_randomly(curious(PLAYERS, 1), until=lambda game: game.view(0).round == 3)
    rules = position(game).rules
    cards = [
        e for kind in rules.registry.kinds for e in rules.entries(kind).values() if ":" in e.id
    ]
    texts = [text for card in cards for text in (*rules.card_text(card), card.brief(rules))]

    assert len(cards) > 12
    with speaking(Gibberish()):
        letters = {word for text in texts for word in re.findall("[A-Za-z]+", say(text))}
    assert letters == {"N", "X"}, "only the letters that stand for counts"


@pytest.mark.parametrize("level", sweep(["easy", "strong"], "easy"))
def test_bots_play_the_curiosities(level):
    game = curious(["human", "automa:easy"], 2)

    while not game.is_over:
        game.play(*gah.suggest(game.view(0), level))

    assert game.scores()[0] > 40
    assert any(":" in move for move in game.history)
