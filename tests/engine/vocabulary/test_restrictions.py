"""Cards that forbid moves."""

import pytest

import gah
from gah.bots.evaluation.worth import worth_of
from tests.engine.vocabulary.cards import holding, text
from tests.packs.mods import faults_in, rules_with, write_mod
from tests.staging import moves, needs, refused
from tests.sweeps import sweep

BUSY = {
    "krones": 20,
    "ready": ["m-ingalls"],
    "cafe": ["elector"],
    "kitchen": {"coffee": 2, "wine": 2, "strudel": 2},
    "vacant": "a1 b1 a2",
    "hand": ["butler", "barista"],
    "staff": ["waitress"],
}


def bound(restriction, **position):
    return holding(f"restrictions = [{{ {restriction} }}]", **BUSY | position)


@pytest.mark.parametrize(
    ("restriction", "lead", "forbidden", "allowed", "words"),
    [
        ('forbid = "pass"', "", "pass", "die 1", "you may not pass"),
        ('forbid = "die", where = { die = 3 }', "", "die 3", "die 6 as 3", "you may not take a 3"),
        ('forbid = "action", where = { action = 3 }', "", "die 6 as 3", "die 4", "action 3"),
        ('forbid = "boost"', "", "die 1 boost", "die 1", "you may not boost an action"),
        ('forbid = "take_guest", unless = { colour = "blue" }', "", "take poet", "take earl",
         "you may only take a blue guest"),
        ('forbid = "claim"', "", "claim twenty-krones", "die 1", "a Politics card"),
        ('forbid = "hire", where = { min_cost = 4 }', "die 5", "hire butler", "hire barista",
         "costs 4 or more"),
        ('forbid = "prepare", unless = { max_floor = 2 }', "die 3", "prepare a3", "prepare c1",
         "floor 2 or less"),
        ('forbid = "accommodate", where = { floor = 1 }', "", "checkin m-ingalls a1",
         "checkin m-ingalls a2", "a guest on floor 1"),
        ('forbid = "occupy", where = { column = 1 }', "", "checkin m-ingalls a1",
         "checkin m-ingalls b1", "a room in column 1"),
        ('forbid = "serve", where = { what = "drink" }', "", "serve wine elector",
         "serve strudel elector", "serve drinks"),
        ('forbid = "serve", unless = { what = "dish" }', "serve strudel elector",
         "give wine elector", None, "only serve dishes"),
        ('forbid = "give", where = { what = "wine" }', "die 2; gain 1 wine 1 coffee",
         "give wine elector", "give coffee elector", "hand out wine"),
        ('forbid = "gain", where = { what = "coffee" }', "die 4", None, "gain 2 krones", ""),
        ('forbid = "gain", where = { what = "krones" }', "die 4", "gain 2 krones", None, ""),
        ('forbid = "use", where = { kind = "staff" }', "", "use waitress", "die 1", "staff card"),
    ],
)  # fmt: skip
def test_a_move_is_refused_in_the_name_of_the_card(restriction, lead, forbidden, allowed, words):
    free, game = holding("", **BUSY), bound(restriction)
    for each in (free, game):
        each.play(*filter(None, lead.split(";")))

    if forbidden:
        assert forbidden in moves(free)
        assert forbidden not in moves(game)
    if allowed:
        assert allowed in moves(game)
    if forbidden and allowed:
        reason = game.view(0).why_not(forbidden)
        assert (reason.id, words in reason, reason.endswith("(Charm)")) == ("forbidden", True, True)


def test_a_move_that_fails_anyway_keeps_its_own_reason():
    with refused("needs 3 krones, you have 0"):
        bound('forbid = "take_guest"', krones=0).play("take earl")


def test_it_binds_whom_it_names():
    game = bound('forbid = "boost", who = "others"')
    assert "die 1 boost" in moves(game)

    game.play("pass")

    assert game.view(1).why_not("die 1 boost") == "you may not boost an action (Charm)"
    assert text() == "The other players may not boost an action"


@pytest.mark.parametrize(("round", "is_bound"), [(3, True), (4, False)])
def test_it_holds_only_on_its_condition(round, is_bound):
    game = bound('forbid = "boost", only_if = { count = "round", at_most = 3 }', round=round)

    assert ("die 1 boost" not in moves(game)) == is_bound
    assert text() == "You may not boost an action, if it is round 3 or earlier"


def test_a_turn_with_every_die_forbidden_takes_one_for_no_effect():
    game = holding('restrictions = [{ forbid = "die" }, { forbid = "pass" }]', dice={2: 1, 5: 3})

    assert moves(game, "die") + moves(game, "pass") == ["die 2 idle", "die 5 idle"]
    game.play("die 5 idle", "end")


def test_a_benefit_that_is_forbidden_whole_is_lost_with_a_word():
    game = bound('forbid = "hire"')

    assert "missed" in [event.kind for event in game.play("die 5")]
    assert "end" in moves(game)


def test_a_card_is_not_spent_on_what_is_forbidden():
    abilities = 'activations = [{ then = [{ do = "hire" }] }]\nrestrictions = [{ forbid = "hire" }]'
    assert moves(holding(abilities, hand=["butler"]), "use") == []


@needs("ballrooms", "start-player")
def test_the_moves_of_modules_can_be_forbidden():
    position = {"packs": ["ballrooms", "start-player"], "kitchen": {"champagne": 5}}
    assert {"key 3", "dance m-ingalls"} <= set(moves(holding("", **BUSY | position)))

    for restriction, move in [
        ('forbid = "key"', "key 3"),
        ('forbid = "action", where = { action = 3 }', "key 3"),
        ('forbid = "dance", where = { colour = "green" }', "dance m-ingalls"),
        ('forbid = "accommodate"', "dance m-ingalls"),
        ('forbid = "dancer"', "dance m-ingalls"),
    ]:
        assert bound(restriction, **position).view(0).why_not(move).id == "forbidden"


DEEDS = "take_guest die action boost pass gain serve give accommodate prepare occupy hire use"
CASES = [(DEEDS, "bot:strong"), *((deeds, "bot:easy") for deeds in [*DEEDS.split(), DEEDS])]


@pytest.mark.parametrize(("deeds", "seat"), sweep(CASES, (DEEDS, "bot:easy")))
def test_bots_finish_a_game_whatever_is_forbidden(deeds, seat):
    bans = ", ".join(f'{{ forbid = "{deed}" }}' for deed in deeds.split())
    write_mod(f'[house_rule.ban]\nname = "Ban"\nrestrictions = [{bans}]')
    game = gah.new_game(seats=[seat, "human"], packs=["mod"], seed=3)

    while not game.is_over:
        game.play(*gah.suggest(game.view(game.seat_to_move), seat.removeprefix("bot:")))

    assert game.view(0).round == 7


def test_bots_shun_a_burden_and_like_one_on_the_others():
    rules = rules_with("""
        [token.mine]
        name = "Mine"
        restrictions = [{ forbid = "hire" }]
        [token.theirs]
        name = "Theirs"
        restrictions = [{ forbid = "hire", who = "others" }]
    """)
    mine, theirs = (worth_of(rules).abilities(t, 10) for t in rules.entries("token").values())

    assert mine < 0 < theirs


def test_a_wrong_deed_or_fact_is_a_fault():
    found = faults_in("""
        [token.charm]
        name = "Charm"
        restrictions = [{ forbid = "hiring" }, { forbid = "prepare", unless = { max_flor = 2 } }]
    """)

    assert [fault.partition("] ")[2] for fault in found] == [
        "restrictions[1].forbid: is unknown; did you mean 'hire'?",
        "restrictions[2].unless.max_flor: is unknown; did you mean 'max_floor'?",
    ]
