"""Plugins' boards and keys at the table, and the facts that a choice needs."""

from dataclasses import replace

import pytest

import gah
from gah.plugin import Cell, move
from gah.session import Shortcut
from gah.tui.table.choosing import spots
from gah.tui.table.telling import asking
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


def test_a_celebritys_power_is_part_of_the_preview():
    chooser = chooser_of(stage(packs=["celebrities"], dice={2: 4, 1: 1}))
    table, space = chooser.table, chooser.table.spaces[2]
    (marker,) = table.markers("die", "red")
    consequence, _ = asking.about(chooser, spots.die(space, "red"))

    text = "".join(cell.text for line in consequence for cell in line)
    assert "brings" in text and text.count(marker.text) == 1


async def test_the_cursor_stands_in_the_ballroom_that_the_prompt_names():
    game = dancer()
    async with at_table(game) as player:
        await player.press(dance_key(game))
        names = [room.name for room in position(game).rules.entries("ballroom").values()]
        visited = set()
        for key in ["up"] * 8 + ["down"] * 14:
            await player.press(key)
            if (to := player.cursor.move) and to.verb == "send" and "balcony" not in to.args:
                row = player.screen.top.place_of(player.cursor).y
                above = reversed(player.text.splitlines()[:row])
                nearest = next((name for line in above for name in names if name in line), None)
                assert nearest and nearest in said(player.screen.chooser), player.text
                visited.add(nearest)

        assert len(visited) == 3


async def test_the_help_on_the_cafe_allows_for_dancing():
    game = dancer()
    async with at_table(game, (80, 60)) as player:
        await player.press("c", "question_mark")

        assert player.popup == "Help" and "only way" not in player.words


async def test_a_hired_card_tells_its_effect_and_its_present_worth():
    game = mid_game(staff=["chambermaid"], hand=[])
    async with at_table(game, ROOMY) as player:
        assert "hired Chambermaid At the end of the game: 1 VP per occupied room" in player.words
        assert "now 3 VP" in player.words
