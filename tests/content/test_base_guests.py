"""Every guest of the base game: what it orders, scores and gives."""

import pytest

from gah.packs.loading.catalog import rules_for
from tests.staging import kitchen, me, rooms, stage

ITEMS = {"S": "strudel", "C": "cake", "W": "wine", "K": "coffee"}
ROOMS = {"blue": "a1", "yellow": "b1", "red": "c1", "green": "d1"}
HIRE, HIRE_AGAIN = "hire butler", "hire florist"  # 5 krones each
ROOM, ROOM_AGAIN = "prepare a3", "prepare b3"  # 2 krones each
GUEST, GUEST_AGAIN = "take earl", "take major"
OCCUPY = "occupy b2"

# id: colour, order, VP, the moves of the reward, and all that the reward changes
GUESTS = {
    "sculptor": ("yellow", "W", 0, ["prepare c2"], {"tiles": 1}),
    "musician": ("yellow", "W", 0, [ROOM], {"hand": 1, "tiles": 1, "krones": -2}),
    "composer": ("yellow", "W", 1, [], {"strudel": 1}),
    "tailor": ("yellow", "WK", 0, [], {"strudel": 1, "krones": 2}),
    "flamenco-dancer": ("yellow", "SW", 0, [], {"coffee": 1, "emperor": 2}),
    "portrait-painter": ("yellow", "WW", 0, ["gain 1 cake"], {"cake": 1, "krones": 2}),
    "photographer": ("yellow", "WWW", 7, [], {"hand": 2}),
    "vocalist": ("yellow", "SWW", 0, [HIRE], {"cake": 1, "hand": -1, "krones": -2}),
    "architect": ("yellow", "WWK", 1, [ROOM, ROOM_AGAIN], {"tiles": 2, "krones": -2}),
    "actress": ("yellow", "WWWK", 7, [OCCUPY], {"occupied": 1}),
    "poet": ("yellow", "SSSW", 5, [HIRE], {"cake": 1, "hand": -1, "krones": -3}),
    "jewelry-designer": ("yellow", "CCWW", 5, [], {"coffee": 1, "krones": 3}),
    "painter": (
        "yellow",
        "SWWW",
        2,
        [f"{ROOM} via painter", ROOM_AGAIN],
        {"tiles": 2, "krones": -3},
    ),
    "opera-singer": ("yellow", "SCWW", 4, [GUEST], {"guests": 1, "emperor": 3}),
    "dame": ("blue", "K", 0, [GUEST], {"guests": 1}),
    "duchess": ("blue", "K", 0, [HIRE], {"hand": -1, "krones": -4}),
    "knight-of-the-empire": ("blue", "K", 3, [], {}),
    "landgrave": ("blue", "CK", 3, [ROOM, HIRE], {"hand": -1, "tiles": 1, "krones": -6}),
    "sovereign": ("blue", "KK", 2, [], {"hand": 2, "emperor": 2}),
    "princess": ("blue", "SSK", 4, [], {"emperor": 3}),
    "countess": ("blue", "CCK", 7, [], {"krones": 3}),
    "elector": ("blue", "SWK", 1, [HIRE], {"hand": -1, "krones": -4, "emperor": 3}),
    "baron": ("blue", "SKK", 4, [ROOM], {"tiles": 1}),
    "prince": ("blue", "SCK", 7, [OCCUPY], {"occupied": 1}),
    "count": ("blue", "WKK", 4, [HIRE, HIRE_AGAIN], {"hand": -2, "krones": -8}),
    "earl": ("blue", "CKK", 10, [], {"krones": 1}),
    "baroness": ("blue", "WWKK", 5, ["hire chauffeur", "bottom groom"], {"krones": -2}),
    "duke": ("blue", "SSKK", 4, ["hire chauffeur", "bottom groom"], {}),
    "apothecary": ("red", "C", 1, [], {"krones": 1}),
    "post-councillor": ("red", "C", 0, [GUEST], {"guests": 1}),
    "privy-councillor": ("red", "C", 0, [], {"krones": 1, "emperor": 1}),
    "professor-emeritus": ("red", "CW", 4, [GUEST], {"guests": 1}),
    "general": ("red", "CC", 0, [], {"wine": 1, "krones": 3}),
    "senior-councillor": ("red", "CWK", 7, [OCCUPY], {"occupied": 1}),
    "councillor-of-commerce": ("red", "SCW", 0, [], {"krones": 5}),
    "court-councillor": ("red", "CCW", 2, [GUEST], {"krones": 3, "guests": 1}),
    "major": ("red", "SSC", 3, [], {"krones": 3}),
    "veterinary-councillor": ("red", "CWW", 3, [HIRE], {"hand": -1, "krones": -2}),
    "medicinal-councillor": ("red", "CCKK", 3, [GUEST, GUEST_AGAIN], {"krones": 3, "guests": 2}),
    "procurator": ("red", "CWWW", 0, [ROOM, ROOM_AGAIN], {"tiles": 2}),
    "lord-high-commissioner": ("red", "SSCW", 5, [], {"krones": 4}),
    "senior-legal-secretary": ("red", "SCCC", 7, [], {"wine": 1, "krones": 3}),
    "tezcatlipoca": ("green", "S", 0, [], {"hand": 3}),
    "capt-goldhaken": ("green", "S", 0, [], {"krones": 1}),
    "mr-horsa": ("green", "S", 0, [], {"emperor": 1}),
    "m-ingalls": ("green", "SS", 0, [HIRE], {"hand": -1, "krones": -4}),
    "mr-boydell": ("green", "SC", 2, [], {"emperor": 2}),
    "mr-oundo": ("green", "SK", 0, [HIRE], {"hand": -1, "krones": -2}),
    "e-gizia": ("green", "SSW", 4, ["action 4", "gain 2 krones"], {"krones": 2}),
    "m-polo": ("green", "SSS", 0, [], {"krones": 4}),
    "cramersopholus": ("green", "SCC", 5, [], {"hand": 1, "emperor": 2}),
    "farmer-franz": ("green", "SKKK", 4, [OCCUPY], {"emperor": 3, "occupied": 1}),
    "brother-uwe": ("green", "SSSK", 3, [GUEST], {"emperor": 3, "guests": 1}),
    "conductor": ("green", "SK", 0, [OCCUPY], {"emperor": 1, "occupied": 1}),
    "durgoing": ("green", "SW", 4, [], {"hand": 2}),
    "macleod": ("green", "SSCC", 2, [HIRE], {"hand": -1}),
}


def holdings(game):
    player = me(game)
    return {
        "krones": player.krones,
        "emperor": player.emperor,
        "hand": player.hand_size,
        "guests": len(player.cafe),
        "tiles": 20 - len(rooms(game, "empty").split()),
        "occupied": len(rooms(game, "occupied").split()),
        **player.kitchen,
    }


def test_every_guest_is_listed():
    assert set(GUESTS) == set(rules_for([]).guests)
    assert len(GUESTS) == 56


@pytest.mark.parametrize("guest", GUESTS)
def test_guest(guest):
    colour, order, vp, reward, change = GUESTS[guest]
    items = [ITEMS[symbol] for symbol in order]
    game = stage(
        cafe=[guest],
        kitchen={item: items.count(item) for item in items},
        vacant="a1 b1 c1 d1 a2 b2",
        hand=["butler", "florist"],
        staff=["chief-waiter"],
        staff_deck=["chauffeur", "groom", "waitress"],
    )
    for count, item in enumerate(items):
        game.play(f"{'give' if count % 3 else 'serve'} {item} {guest}")
    assert not kitchen(game)
    before = holdings(game)
    before["guests"] -= 1
    before["occupied"] += 1

    game.play(f"checkin {guest} {ROOMS[colour]}", *reward)

    after = holdings(game)
    assert {key: after[key] - before[key] for key in after if after[key] != before[key]} == change
    assert me(game).vp == vp + (2 if colour == "blue" else 0)  # a1 is a blue group of one
    assert rules_for([]).guests[guest].colour == colour
    assert "die 1" in map(str, game.legal_moves())
