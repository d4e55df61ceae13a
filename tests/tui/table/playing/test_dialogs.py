"""What opens over the table."""

import gah
from gah.storage.files import disk
from gah.tui.commands import commands_for
from gah.tui.table.choosing import spots
from gah.tui.table.keys import BINDINGS
from tests.session.evening import table_of
from tests.staging import me, position
from tests.tui.table.tables import ROOMY, at_table, mid_game


async def test_escape_in_the_items_dialog_takes_no_die():
    game = mid_game(cafe={"countess": {}, "poet": {}, "duke": {}})
    async with at_table(game) as player:
        await player.press("1", "enter", "right", "escape")

        assert (player.popup, game.history) == (None, [])


async def test_the_items_dialog_by_clicks():
    game = mid_game(cafe=["countess", "poet", "duke"], dice={4: 3, 1: 1}, emperor=0, krones=0)
    async with at_table(game) as player:
        await player.click("Kr or")
        for _ in range(3):
            await player.click(" -  ")
        await player.click("Confirm")

        assert (me(game).krones, me(game).emperor) == (0, 3)


async def test_ending_a_turn_early_asks_once():
    game = mid_game(cafe=(), ready=["countess"], vacant="a1", occupied="")
    game.play("die 5", "done")
    async with at_table(game) as player:
        await player.press("e")
        assert "Check Countess in to a1" in player.words
        await player.press("escape")
        assert game.history[-1] == "done"

        await player.press("e")
        assert game.history[-1] == "end"


async def test_undoing_a_reveal_asks_first_and_marks_the_game():
    game = mid_game()
    game.play("take poet")
    async with at_table(game) as player:
        await player.press("u", "escape")
        assert game.history
        assert not player.is_assisted

        await player.press("u", "enter")
        assert not game.history
        assert "assisted" in player.text
        await player.press("r")
        assert game.history == ["take poet"]


async def test_a_hint_asks_first_gives_its_reason_marks_the_game_and_can_be_played():
    game = mid_game(round=7)
    async with at_table(game) as player:
        await player.press("t", "escape")
        assert not player.is_assisted
        await player.press("t", "enter")
        await player.until(lambda: player.popup == "Hint")
        assert player.is_assisted
        assert not game.history

        await player.press("enter")
        assert game.history


async def test_a_failed_save_is_shown_and_the_game_can_be_saved_elsewhere(monkeypatch, tmp_path):
    game = mid_game()
    async with at_table(game) as player:
        with monkeypatch.context() as patch:
            patch.setattr(disk.os, "fsync", lambda _: (_ for _ in ()).throw(OSError(28, "Full")))
            await player.click("Princess")
            assert "not saved" in player.text
            assert "Not saved: No space left on device" in player.words
        await player.click("not saved")
        await player.wait_for("Save to another place")
        await player.type(str(tmp_path / "rescue"))
        await player.press("enter")
        await player.until(lambda: "not saved" not in player.text)

        assert gah.load(tmp_path / "rescue.toml").history == ["take princess"]


async def test_saving_under_a_name(gah_home):
    async with at_table(mid_game()) as player:
        await player.press("n")
        await player.wait_for("Save under a name")
        await player.type("Evening")
        await player.press("enter")

        await player.until(lambda: player.session.name == "Evening")
        assert player.session.path.parent == gah_home / "saves"


async def test_inspect_hover_and_the_right_button_show_a_card_in_full():
    game = mid_game()
    reward = position(game).rules.card_text(position(game).rules.guests["poet"])[-1]
    async with at_table(game) as player:
        await player.click_spot(spots.queue("poet"), button=3)
        assert reward in player.words
        await player.press("i")
        assert (player.popup, game.history) == (None, [])

        await player.hover(spots.queue("major"))
        assert "Take Major for 2 krones" in player.text
        assert "Order: " in player.text


async def test_help_explains_the_choice_with_its_rule_and_leads_to_the_rules():
    async with at_table(mid_game(), (120, 70)) as player:
        await player.press("5", "question_mark")
        assert "Hire Staff at strength 1" in player.words
        assert "DICE, STRENGTH AND BOOST" in player.words
        await player.press("right")
        assert "not prepared" in player.words
        await player.press("right")
        assert "go to that die" in player.words
        await player.click("All the rules")
        await player.until(lambda: player.screen_name == "RulesScreen")


async def test_the_score_sheet_and_the_log_are_one_key_away():
    game = mid_game()
    game.play("take poet")
    async with at_table(game) as player:
        await player.press("l")
        assert "You paid 1 krone" in player.text
        await player.press("l", "z")
        await player.until(lambda: player.screen_name == "ScoreSheet")


async def test_the_palette_reaches_every_action():
    async with at_table(mid_game()) as player:
        commands = commands_for(player.app, player.screen)
        titles = {command.title.lower().rpartition(" (")[0] for command in commands}

        actions = [b for b in BINDINGS if not b.action.startswith(("move", "page"))]
        assert {binding.description.lower() for binding in actions} <= titles


async def test_a_click_beside_something_to_read_closes_it():
    game = mid_game()
    async with at_table(game, ROOMY) as player:
        await player.press("g", "i")
        await player.click_spot(spots.die(table_of(game).spaces[1]))

        assert (player.popup, game.history) == (None, [])


async def test_the_palette_finds_a_board_by_its_name():
    async with at_table(mid_game(packs=["celebrities"])) as player:
        await player.press("ctrl+p")
        await player.until(lambda: player.screen_name == "Palette")
        await player.press(*"lounge")
        await player.wait_for("Show Lounge")
        await player.press("enter")

        await player.until(lambda: spots.board("lounge") in player.in_view)
