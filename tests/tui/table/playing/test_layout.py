"""What is in view, at any size and with any mod."""

from dataclasses import replace

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.kit import signs
from gah.tui.table.choosing import spots
from gah.tui.table.display import PromptButton
from tests.staging import position, stage
from tests.sweeps import sweep
from tests.tui.table.tables import MID_GAME, MODULES, ROOMY, SOLO, at_table, mid_game


async def test_tab_brings_every_panel_forward_in_turn():
    async with at_table(mid_game(packs=["ballrooms"])) as player:
        seen = set()
        for _ in range(12):
            await player.press("tab")
            seen |= player.in_view

        assert {spots.STAFF, spots.rival(1), spots.board("rehearsal")} < seen


async def test_a_panel_comes_forward_for_its_choice_and_by_a_click_on_its_name():
    game = mid_game(cafe=["countess", "poet", "duke"])
    async with at_table(game) as player:
        assert "Concierge" not in player.text
        await player.click("s Staff")
        assert "Concierge" in player.text
        await player.press("escape")
        assert "Concierge" not in player.text
        await player.press("5", "enter")
        assert "Concierge" in player.text


async def test_a_panel_that_fails_is_named_and_play_goes_on(monkeypatch):
    game = mid_game()
    panels = position(game).rules.registry.panels
    monkeypatch.setitem(panels, "automa", replace(panels["automa"], draw=lambda *args: 1 / 0))
    async with at_table(game, ROOMY) as player:
        assert "The panel 'automa' failed" in player.text
        await player.press("enter")
        assert game.history


async def test_without_colour_or_box_characters_every_state_has_its_sign(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    game = mid_game(ready=["baroness"], vacant="c1 e1 a3", krones=2)
    async with at_table(game, ascii=True) as player:
        await player.press("c", "enter")
        text = player.text

        assert text.isascii()
        assert "Baroness" in text
        rooms = {"cursor": player.cursor.id, "empty": "a4", "occupied": "a1"}
        rooms["lit"] = next(spot.id for spot in player.screen.chooser.lit if spot != player.cursor)
        places = [player.screen.top.place_of(spots.room(room)) for room in rooms.values()]
        faces = {text.splitlines()[place.y][place.x : place.right] for place in places}
        assert len(faces) == len(rooms), faces


async def test_a_key_repaints_only_the_lines_that_change(monkeypatch):
    async with at_table(mid_game(), ROOMY) as player:
        await player.press("g", "right", "left")
        painted = set()
        for panel in player.screen.top.panels:
            monkeypatch.setattr(panel, "refresh", lambda *_, id=panel.panel, **__: painted.add(id))
        await player.press("left")

        assert painted == {spots.GUESTS, spots.PROMPT}


async def test_a_mods_long_queue_wide_hotel_and_many_tables_can_be_played(write_mod):
    floors = ", ".join(['"b r y b r y b r y b r y"'] * 4)
    write_mod(
        "vast",
        f"[change.rules.base]\ncafe_tables = 7\nqueue_costs = [5, 4, 3, 2, 1, 0, 0, 0, 0, 0]\n"
        f"[change.hotel.night]\nfloors = [{floors}]\n",
    )
    game = gah.new_game(seats=SOLO, packs=["vast"], seed=1)
    async with at_table(game) as player:
        await player.enter_until(lambda: timeline_of(game).state.phase == "round")
        await player.press("h", *["right"] * 11)

        assert player.cursor.id.startswith("l")
        assert "◂" in player.text


DIALOGS = {
    "table": [],
    "half-made": ["6", "enter"],
    "question": ["1", "enter"],
    "items": ["1", "enter", "down", "left"],
    "inspect": ["k", "i"],
    "help": ["question_mark"],
    "log": ["l"],
    "scoring": ["5", "enter", "enter", "x", "e", "e"],
    "hand-over": ["x"],
}


@pytest.mark.parametrize("dialog", sweep(DIALOGS, "table", "items"))
async def test_no_size_of_terminal_loses_a_choice(dialog):
    dice = {5: 1} if dialog == "scoring" else MID_GAME["dice"]
    game = mid_game(seats=("human", "human"), dice=dice)
    async with at_table(game) as player:
        await player.press("enter", *DIALOGS[dialog])
        before, history = player.text, game.history
        assert (player.popup is not None) == (dialog not in ("table", "half-made"))

        for size in ((20, 5), (250, 70), (79, 23), (40, 50), (119, 12), (80, 24)):
            await player.resize(*size)
            if player.popup is None:
                assert player.screen.region.overlaps(player.screen.top.place_of(player.cursor))
            else:
                box = player.app.screen.query_one(".box")
                assert player.app.screen.region.contains_region(box.region)

        await player.until(lambda: player.text == before)
        assert game.history == history


async def test_four_hotels_stay_in_view_beside_a_board_that_could_be_chosen_on():
    game = stage(seats=["human"] * 4, packs=["start-player"])
    async with at_table(game, ROOMY, hand_over=False) as player:
        await player.press("1")
        in_a_row = player.screen.top.side.neighbours
        hotels = player.in_view | {spots.rival(seat) for seat in in_a_row.seats}
        assert {spots.rival(seat) for seat in (1, 2, 3)} <= hotels
        assert in_a_row.is_shown and in_a_row.size.height == len(in_a_row.rows) == 5

        await player.press("o")
        assert player.cursor.panel == spots.board("key")


async def test_a_track_that_a_mod_adds_is_shown(write_mod):
    write_mod("fame", '[track.fame]\nname = "fame"\nstart = 3\n')
    async with at_table(gah.new_game(seats=SOLO, packs=["fame"], seed=1)) as player:
        assert "3 fame" in player.text


async def test_on_a_crowded_table_the_goals_stay_and_each_board_is_a_click_away():
    game = mid_game(packs=["ballrooms", "celebrities"])
    async with at_table(game, ROOMY) as player:
        assert {spots.STAFF, spots.POLITICS, spots.EMPEROR} <= player.in_view
        for board in ("ballrooms", "lounge"):
            await player.click(player.screen.chooser.side_panels[spots.board(board)])
            assert spots.board(board) in player.in_view


async def test_the_smallest_table_keeps_the_opponents_score_and_emperor_space():
    async with at_table(mid_game()) as player:
        assert "Automa 31 VP" in player.text.splitlines()[0]
        panel = player.screen.top.panel(spots.EMPEROR)
        rows = ["".join(cell.text for cell in row) for row in panel.rows]
        track = next(row for row in rows if " 7 8 9" in row)
        disks = next(row for row in rows if signs.SEATS[1] in row)
        assert disks.index(signs.SEATS[1]) == track.index(" 7 8 9") - 1


async def test_the_rows_that_a_long_card_took_for_the_prompt_are_given_back():
    game = gah.new_game(seats=SOLO, packs=MODULES, seed=1)
    async with at_table(game) as player:
        await player.enter_until(lambda: timeline_of(game).state.phase == "round")
        prompt = player.screen.top.panel(spots.PROMPT)
        await player.press("g")
        before, rows, most = player.text, prompt.size.height, 0

        for key in "ooooos":
            await player.press(key)
            most = max(most, prompt.size.height)
        await player.press("g")

        assert most > rows
        assert player.text == before


async def test_a_button_with_too_many_words_for_a_row_takes_two_and_cuts_none():
    label = "Gain 2 dishes, with no more cake than strudel and no more champagne than cake, or less"
    long, short = spots.command("long"), spots.command("short")
    async with at_table(mid_game()) as player:
        top = player.screen.top
        buttons = [PromptButton(long, label), PromptButton(short, "Done")]
        top.show(replace(top.shown, prompt=replace(top.shown.prompt, buttons=buttons)))
        await player.settle()

        assert label in player.words
        assert (top.panel(spots.PROMPT).spots[long].height, "Done" in player.words) == (2, True)
