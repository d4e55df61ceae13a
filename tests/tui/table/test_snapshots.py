"""The table at its three sizes, from staged positions and with the cursor put by hand."""

import pytest

import gah
from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.tui.app import GahApp
from tests.session.evening import game_of
from tests.tui.driving import User
from tests.tui.table.tables import SIZES, mid_game

FOUR = ("human:Ada", "human:Bo", "human:Cy", "human:Di")
RIVALS = [
    {"vp": 31, "emperor": 6, "occupied": "a1 b1 c1", "cafe": ["duke"], "staff": ["decorator"]},
    {"vp": 12, "emperor": 1, "occupied": "a1", "vacant": "b1 a2", "cafe": ["tailor", "baron"]},
    {"vp": 27, "emperor": 9, "occupied": "a1 a2 a3 b3", "kitchen": {"cake": 2}},
]
NEAR = {"cafe": {"court-councillor": {"cake": 1, "wine": 1}}, "dice": {1: 3, 2: 2, 5: 1}}
MODULAR = {"packs": ["ballrooms", "celebrities"]}
SCENES = {
    "turn": ({}, "2", SIZES),
    "check-in": ({"ready": ["baroness"], "vacant": "c1 e1 a3"}, "c enter", ["80x24"]),
    "items": (NEAR, "1 enter", ["80x24"]),
    "staff": ({}, "s", ["80x24"]),
    "scoring": ({"staff": (), "dice": {5: 1}}, "5 enter enter x e", ["120x36"]),
    "modules": (MODULAR, "2", SIZES),
    "four": ({"seats": FOUR, "others": RIVALS}, "enter 2", ["120x36", "180x50"]),
    "hand-over": ({"seats": FOUR}, "", ["80x24"]),
}
PICTURES = [(name, size) for name, (*_, sizes) in SCENES.items() for size in sizes]


@pytest.mark.parametrize(("name", "size"), [("turn", "80x24"), ("modules", "120x36")])
def test_german_snapshot(snap_compare, name, size, monkeypatch):
    monkeypatch.setenv("GAH_LANGUAGE", "de")
    test_snapshot(snap_compare, name, size)


@pytest.mark.parametrize(("name", "size"), PICTURES)
def test_snapshot(snap_compare, name, size):
    changes, keys, _ = SCENES[name]
    Settings(speed="instant").save()
    session = Session.begin(mid_game(**changes))

    async def arrive(pilot):
        await User(pilot).press(*keys.split())

    try:
        assert snap_compare(GahApp(session), terminal_size=SIZES[size], run_before=arrive)
    finally:
        session.close()
    assert gah.load(session.path).history == game_of(session).history
