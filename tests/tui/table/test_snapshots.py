"""The table at both sizes, from staged positions and with the cursor put by hand."""

import pytest

import gah
from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.tui.app import GahApp
from tests.session.evening import game_of
from tests.staging import stage
from tests.tui.driving import User
from tests.tui.table.tables import MID_GAME, SIZES, SOLO

FOUR = ("human:Ada", "human:Bo", "human:Cy", "human:Di")
RIVALS = [
    {"vp": 31, "emperor": 6, "occupied": "a1 b1 c1", "cafe": ["duke"], "staff": ["decorator"]},
    {"vp": 12, "emperor": 1, "occupied": "a1", "vacant": "b1 a2", "cafe": ["tailor", "baron"]},
    {"vp": 27, "emperor": 9, "occupied": "a1 a2 a3 b3", "kitchen": {"cake": 2}},
]
NEAR = {"cafe": {"court-councillor": {"cake": 1, "wine": 1}}, "dice": {1: 3, 2: 2, 5: 1}}
SCENES = {
    "turn": ({}, "2"),
    "check-in": ({"ready": ["baroness"], "vacant": "c1 e1 a3"}, "c enter"),
    "question": ({"staff": ()}, "2 enter"),
    "items": (NEAR, "1 enter enter"),
    "staff": ({}, "s i"),
    "scoring": ({"staff": (), "dice": {5: 1}}, "5 enter enter x e"),
    "four": ({"seats": FOUR, "others": RIVALS}, "enter 2"),
    "hand-over": ({"seats": FOUR}, ""),
}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", SCENES)
def test_snapshot(snap_compare, name, size):
    changes, keys = SCENES[name]
    Settings(speed="instant").save()
    session = Session.begin(stage(**{"seats": SOLO, **MID_GAME, **changes}))

    async def arrive(pilot):
        await User(pilot).press(*keys.split())

    try:
        assert snap_compare(GahApp(session), terminal_size=SIZES[size], run_before=arrive)
    finally:
        session.close()
    assert gah.load(session.path).history == game_of(session).history
