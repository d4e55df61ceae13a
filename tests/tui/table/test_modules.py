"""Plugins' boards and keys at the table, and the facts that a choice needs."""

from dataclasses import replace

import pytest

import gah
from gah.plugin import Cell, move
from gah.session import Shortcut
from gah.tui.table.choosing import spots
from tests.staging import position, stage
from tests.tui.table.tables import MODULES, ROOMY, SOLO, at_table, chooser_of, mid_game, said


def dancer():
    kitchen = {"champagne": 3}
    return stage(seats=SOLO, packs=["ballrooms"], ready=["countess"], kitchen=kitchen)


def dance_key(game):
    return position(game).rules.registry.keys["dance"].key


async def test_a_panel_of_plain_cells_is_drawn_and_can_be_chosen_from(monkeypatch):
    game = mid_game(packs=["celebrities"])
    panels = position(game).rules.registry.panels
    rows = [[Cell("Old [b]news", "dim")], [Cell("Fetch him", "bold", move=move("take", "poet"))]]
    monkeypatch.setitem(panels, "lounge", replace(panels["lounge"], draw=lambda *_: rows))
    async with at_table(game) as player:
        await player.press("o", "o")
        assert "Old [b]news" in player.text
        await player.click("Fetch him")

        assert game.history == ["take poet"]


async def test_dancing_has_a_key_and_escape_leaves_the_choice_of_a_place():
    game = dancer()
    async with at_table(game) as player:
        await player.press(dance_key(game))
        assert game.history == ["dance countess"]
        assert player.cursor.panel in player.in_view and player.screen.top.place_of(player.cursor)

        await player.press("escape")
        assert game.history == []


async def test_a_plugins_key_can_be_changed_in_the_settings():
    game = dancer()
    async with at_table(game, ROOMY, keys={"table.dance": "j"}) as player:
        assert "Dance j" in player.words
        await player.press(dance_key(game))
        assert game.history == []

        await player.press("j")
        assert game.history == ["dance countess"]


async def test_the_tables_own_key_wins_over_a_plugins_and_is_not_offered_for_it(monkeypatch):
    game = dancer()
    monkeypatch.setitem(position(game).rules.registry.keys, "dance", Shortcut("l", "dance"))
    async with at_table(game, ROOMY) as player:
        assert "Dance l" not in player.words
        await player.press("l")

        assert (player.popup, game.history) == ("Log", [])


async def test_the_boards_key_reaches_the_opponents_card():
    game = gah.new_game(seats=("human", "official:medium"), packs=MODULES, seed=77)
    async with at_table(game) as player:
        await player.enter_until(lambda: game.view(0).round == 2 and player.popup is None)
        seen = ""
        for _ in player.screen.chooser.side_panels:
            await player.press("o")
            seen += player.words

        assert "Last card" in seen


async def test_a_space_is_inspected_at_the_strength_of_its_dice():
    async with at_table(mid_game()) as player:
        await player.press("2", "i")

        assert "strength 2" in player.words and "strength 1" not in player.words


async def test_the_keys_stay_in_view_on_a_wide_and_short_terminal():
    async with at_table(mid_game(), (119, 23)) as player:
        assert "? help" in player.text.splitlines()[-1]
        assert "Take a guest or take a die." in player.text


@pytest.mark.parametrize("size", [(80, 24), ROOMY])
async def test_every_emperor_tile_to_come_is_in_view(size):
    async with at_table(mid_game(), size) as player:
        for tile in ("+3 k", "+5 k", "+8 VP"):
            assert tile in player.words


async def test_the_goals_are_in_view_while_staff_are_drafted():
    game = gah.new_game(seats=("human", "bot:random"), options={"base.staff": "draft"}, seed=2)
    async with at_table(game) as player:
        await player.enter_until(lambda: player.cursor.panel == spots.STAFF)

        assert player.screen.chooser.table.phase == "setup"
        assert {spots.STAFF, spots.POLITICS, spots.EMPEROR} <= player.in_view


def test_a_coloured_die_names_its_celebrity():
    chooser = chooser_of(stage(packs=["celebrities"], dice={2: 4, 1: 1}))
    space = chooser.table.spaces[2]

    for colour in ("red", "blue", "yellow"):
        assert "Brings " in said(chooser, spots.die(space, colour))


def test_the_popes_note_stands_once():
    chooser = chooser_of(stage(packs=["ballrooms"], cafe=["pope"]))

    assert said(chooser, spots.cafe("pope")).lower().count("danc") == 1
