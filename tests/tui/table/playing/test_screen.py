"""Keys and clicks on the table itself."""

import gah
from gah.engine.procedure import turn
from gah.tui.table.choosing import spots
from tests.tui.table.tables import at_table, mid_game


async def test_a_turn_by_keys():
    game = mid_game()
    async with at_table(game) as player:
        await player.press("g")
        while player.cursor != spots.queue("m-polo"):
            before = player.cursor
            await player.press("right")
            assert player.cursor != before
        await player.press("enter")
        assert game.history == ["take m-polo"]

        await player.press("1", "b")
        assert "at strength 4, boosted" in player.words
        await player.press("enter")
        assert player.popup == "What do you take?"
        await player.press("enter")

        assert game.history[1] == "die 1 boost"
        assert "saved" in player.text.splitlines()[0]
        assert gah.load(player.session.path).history == game.history


async def test_after_a_six_a_digit_picks_the_action():
    game = mid_game(cafe=["countess", "poet", "duke"])
    async with at_table(game) as player:
        await player.press("6", "enter")
        assert "Which action does it copy?" in player.text
        await player.press("3")

        assert game.history[0].startswith("die 6 as 3")


async def test_arrows_move_over_the_rooms_and_on_to_the_next_panel():
    async with at_table(mid_game()) as player:
        await player.press("h")
        walked = []
        for key in ["up"] * 3 + ["right"] * 4 + ["down"] * 3 + ["right"]:
            await player.press(key)
            walked.append(player.cursor.id)

        assert " ".join(walked[:-1]) == "a2 a3 a4 b4 c4 d4 e4 e3 e2 e1"
        assert player.cursor.panel == spots.CAFE


async def test_a_key_that_does_nothing_says_why():
    async with at_table(mid_game(kitchen={})) as player:
        for key, reason in {
            "e": "take a die first",
            "v": "your kitchen has nothing that a guest lacks",
            "u": "there is nothing to undo",
            "r": "there is nothing to redo",
        }.items():
            await player.press(key)
            assert f"Not now: {reason}." in player.words


async def test_an_error_in_a_move_keeps_the_position(monkeypatch):
    def fail(table, move):
        table.gain({"vp": 5})
        raise RuntimeError("a fault in a move")

    monkeypatch.setitem(turn.PLAYS, "take", fail)
    game = mid_game()
    before = game.view(0)
    async with at_table(game) as player:
        await player.click("Princess")
        await player.wait_for("Something went wrong")
        await player.press("enter")

        assert game.view(0) == before
        await player.wait_for("Take a guest or take a die")


async def test_a_changed_key_works_and_is_the_one_shown():
    game = mid_game()
    async with at_table(game, keys={"table.decline": "w", "table.guests": "j"}) as player:
        assert "Pass w" in player.words
        await player.press("s", "j")
        assert player.cursor.panel == spots.GUESTS
        await player.press("x")
        assert not game.history
        await player.press("w")
        assert game.history == ["pass"]


async def test_the_arrows_go_along_the_prompts_buttons():
    async with at_table(mid_game()) as player:
        await player.press("g", "shift+tab")
        buttons = {player.cursor}
        for key in ("right", "left", "left"):
            await player.press(key)
            buttons.add(player.cursor)
        assert len({spot for spot in buttons if spot.panel == spots.PROMPT}) > 1
