"""Every guest and Staff card of the module."""

import pytest

from gah.packs.loading.catalog import rules_for
from tests.plugins.ballrooms.staging import ball, champagne, changes, dancers
from tests.staging import me, moves, position, refused

ITEMS = {"S": "strudel", "C": "cake", "W": "wine", "K": "coffee", "P": "champagne"}
ROOMS = {"blue": "a3", "yellow": "b1", "red": "c1", "green": "c1"}
LOW, HIGH = "send apollosaal bottom", "send balcony"  # 1 and 3 champagne, and no bonus
HIRE, ROOM = "hire butler", "prepare b3"  # 5 and 2 krones
HIRED = {"hand": -1, "staff": 1}
ANY_TWO, TWO = "gain 1 cake 1 wine", {"cake": 1, "wine": 1}


def sent(number, champagne):
    return {"dancers": number, "champagne": champagne}


# id: colour, order, VP, the moves of the reward, and all that the reward changes
GUESTS = {
    "debutante": ("yellow", "W", 0, [], {"champagne": 1}),
    "lady-companion": ("yellow", "WWP", 2, [HIRE], {"emperor": 1, **HIRED}),
    "governess": ("yellow", "SW", 3, [], {"champagne": 1}),
    "prima-ballerina": ("yellow", "CWW", 3, [LOW, HIGH], {"krones": 2, **sent(2, -4)}),
    "mannequin": ("yellow", "WWK", 2, [HIRE], {"champagne": 1, "krones": -2, **HIRED}),
    "diva": ("yellow", "SWW", 5, [], {"champagne": 2}),
    "waltz-queen": ("yellow", "WPP", 13, [], {}),
    "khan": ("blue", "K", 0, [], {"champagne": 1}),
    "tenno": ("blue", "SK", 0, [ROOM], {"champagne": 1, "tiles": 1, "krones": -1}),
    "laird": ("blue", "KP", 4, [ANY_TWO], TWO),
    "maharani": ("blue", "CKP", 9, [], {"champagne": 1}),
    "marquis": ("blue", "WKK", 5, [], {"champagne": 2}),
    "contessa": ("blue", "KKPP", 15, [], {}),
    "tsarina": ("blue", "CK", 2, [HIGH], sent(1, -2)),
    "ambassador": ("red", "C", 0, [HIGH], sent(1, -3)),
    "abbess": ("red", "CP", 1, [], {"krones": 5}),
    "consigliere": ("red", "CW", 1, [], {"champagne": 1, "krones": 2}),
    "admiral-winterbottom": ("red", "SCP", 5, [HIGH], {"emperor": 2, **sent(1, -3)}),
    "impresario": ("red", "CCK", 8, [], {"champagne": 1}),
    "cardinal": ("red", "CCWP", 14, [], {}),
    "mayor": ("red", "SCCW", 5, [HIGH], sent(1, 2 - 3)),
    "the-beast": ("green", "S", -1, [ROOM], {"champagne": 1, "tiles": 1, "krones": -2}),
    "kapellmeister-palfy": ("green", "SS", 1, [], {"champagne": 2}),
    "c-inderella": ("green", "SSP", 5, [HIGH, "occupy b1"], {"occupied": 2, **sent(1, -3)}),
    "phantom": ("green", "S", -2, ["take earl"], {"champagne": 1, "guests": 0}),
    "the-beauty": (
        "green",
        "SCWP",
        5,
        [HIGH, "hire florist", "bottom groom"],
        {"staff": 1, "krones": -2, **sent(1, -3)},
    ),
    "medium": ("green", "SSK", 3, [ANY_TWO], {"champagne": 1, **TWO}),
    "partyer": ("green", "SP", 2, [HIGH], sent(1, -1)),
    "pope": ("green", "SWKP", 9, ["occupy b1"], {"occupied": 2}),
}


def test_every_new_guest_is_listed_here():
    assert rules_for(["ballrooms"]).guests.keys() - rules_for([]).guests.keys() == GUESTS.keys()


@pytest.mark.parametrize("id", GUESTS)
def test_guest(id):
    colour, order, vp, played, reward = GUESTS[id]
    game = ball(
        ready=[id],
        champagne=5,
        vacant="a3 b1 c1",
        hand=["butler"],
        staff_deck=["florist", "groom", "chef"],
    )
    guest = position(game).rules.guests[id]
    assert guest.colour == colour
    assert guest.order == {ITEMS[letter]: order.count(letter) for letter in order}
    expected = {"vp": vp, "guests": -1, "occupied": 1, **reward}
    assert changes(game, f"checkin {id} {ROOMS[colour]}", *played) == {
        what: amount for what, amount in expected.items() if amount
    }


def test_the_mayors_champagne_can_pay_for_his_dancer():
    game = ball(ready=["mayor"], vacant="c1")
    game.play("checkin mayor c1", "send apollosaal middle")
    assert (champagne(game), dancers(game)) == (0, ["apollosaal middle"])


# id: the moves that make it work, and all that they change
STAFF = {
    "dancing-master": (["die 3", HIGH, "done"], {"krones": 1, **sent(1, -3)}),
    "concertmaster": (["die 1", "gain 2 strudel"], {"strudel": 2, "champagne": 1, "vp": 1}),
    "symphonist": (["use symphonist"], {"champagne": -1, "vp": 5}),
    "usherette": (["use usherette"], {"krones": -2, "champagne": 1, "vp": 3}),
    "conductor": (["die 4", "gain 2 emperor"], {"emperor": 2, "champagne": 1, "krones": 1}),
    "choirmaster": (["die 5", HIGH], sent(1, -2)),
    "cellist": (["use cellist 1 wine", HIGH], {"wine": -1, **sent(1, -2)}),
    "pianist": (["use pianist"], {"champagne": 1}),
    "trumpeter": (["die 2", "gain 2 wine"], {"wine": 2, "champagne": 1, "hand": 1}),
    "arranger": (["claim seven-champagne"], {"vp": 15, "champagne": 2}),
}


@pytest.mark.parametrize("id", STAFF)
def test_staff(id):
    played, change = STAFF[id]
    game = ball(staff=[id], champagne=7, kitchen={"wine": 2}, politics=["seven-champagne"])
    assert changes(game, *played) == change
    assert moves(game, "use") == []


def test_a_copied_action_sets_off_none_of_the_cards_that_name_a_die():
    staff = ["dancing-master", "concertmaster", "conductor", "choirmaster", "trumpeter"]
    game = ball(staff=staff, champagne=3)
    assert changes(game, "die 6 as 1") == {"krones": -1, "strudel": 1}


def test_the_dancing_master_acts_before_or_after_the_rooms_but_not_between_them():
    game = ball(staff=["dancing-master"], champagne=1)
    game.play("die 3")
    assert moves(game, "send")
    game.play("prepare a1")
    assert not moves(game, "send")
    game.play("prepare b1", LOW)
    assert dancers(game) == ["apollosaal bottom"]


def test_the_concertmasters_champagne_comes_after_the_action_and_may_go_to_a_guest():
    game = ball(staff=["concertmaster"], cafe=["partyer"])
    game.play("die 1")
    assert champagne(game) == 0
    game.play("gain 2 strudel", "give strudel partyer", "give champagne partyer")
    assert me(game).cafe[0].is_complete


def test_violinist():
    game = ball(hand=["violinist"])
    assert changes(game, "die 5", "hire violinist") == {"krones": -2, "champagne": 3, **HIRED}


def test_the_harpist_sends_the_cheaper_dancer_first():
    game = ball(hand=["harpist"], champagne=3)
    game.play("die 5", "hire harpist", HIGH)
    assert champagne(game) == 2
    assert changes(game, HIGH) == sent(1, -2)


def test_the_cellist_takes_no_champagne_and_is_not_used_without_a_dancer():
    with refused("needs 1 dish or drink"):
        ball(staff=["cellist"], champagne=3).play("use cellist 1 champagne")
    assert moves(ball(staff=["cellist"], kitchen={"wine": 1}, waiting=(0, 0, 0)), "use") == []


def test_leading_dancer():
    crowd = [["apollosaal top", "zum-sperl bottom", "balcony"], ["balcony"]]
    game = ball(step="final-holdings", staff=["leading-dancer"], dancers=crowd, krones=0)
    assert me(game).vp == 6


def test_the_ballet_master_reacts_to_guests_and_to_dancers_without_one():
    game = ball(staff=["ballet-master"], ready=["ambassador"], champagne=2)
    change = changes(game, "dance ambassador", LOW, LOW)
    assert (change["krones"], change["hand"]) == (2, 2)


CAPTAIN = "danube-steamship-captain"


def test_the_captain_does_not_react_to_his_own_hiring():
    assert "dancers" not in changes(ball(hand=[CAPTAIN]), "die 5", f"hire {CAPTAIN}")


def test_the_captain_is_spent_only_when_used_and_then_for_the_round():
    game = ball(
        staff=[CAPTAIN], hand=["groom", "masseuse", "checker"], ready=["count"], vacant="a3"
    )
    game.play("checkin count a3", "hire groom", "done", "hire masseuse", f"use {CAPTAIN}", LOW)
    assert (champagne(game), len(dancers(game))) == (0, 1)
    assert "dancers" not in changes(game, "die 5", "hire checker")


def test_the_captain_works_during_a_scoring():
    game = ball(
        round=7,
        step="round-end",
        tiles=["a-three-krones", "b-five-krones", "c-free-hire"],
        emperor=10,
        staff=[CAPTAIN],
        hand=["groom"],
    )
    game.play("hire groom", f"use {CAPTAIN}")
    assert dancers(game) == [] and moves(game) == ["send zur-kettenbruecke bottom", "done"]


@pytest.mark.parametrize(
    ("who", "where", "text"),
    [
        ("you", {}, "you send a dancer"),
        ("others", {"row": "top"}, "another player sends a dancer in the top row"),
        (
            "anyone",
            {"ballroom": "apollosaal", "row": ("middle", "top")},
            "any player sends a dancer in Apollosaal in the middle or top row",
        ),
    ],
)
def test_a_mods_card_can_wait_for_a_dancer_in_certain_rows(who, where, text):
    rules = position(ball()).rules
    assert rules.registry.events["dancer"].occasion(where, rules, who) == text
