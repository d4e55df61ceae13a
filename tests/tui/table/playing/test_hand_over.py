"""Several people at one keyboard."""

import gah
from gah.tui.table.choosing import spots
from tests.staging import stage
from tests.tui.driving import AWKWARD_NAMES
from tests.tui.table.tables import ROOMY, at_table


async def test_the_hand_over_can_be_switched_off():
    async with at_table(stage(), hand_over=False) as player:
        await player.press("x")

        assert player.popup is None and "Player 2: Take a guest" in player.words


async def test_awkward_names_stay_plain_text():
    game = stage(seats=[f"human:{name}" for name in AWKWARD_NAMES])
    async with at_table(game, (160, 50)) as player:
        assert f"Hand the keyboard to {AWKWARD_NAMES[0]}." in player.text
        await player.press("enter")
        for name in AWKWARD_NAMES:
            assert name in player.text


async def test_a_hovered_card_does_not_outlive_the_hand_over():
    async with at_table(stage(hand=["porter"]), ROOMY) as player:
        await player.press("enter")
        await player.hover(spots.staff("porter"))
        assert player.screen.framer.hovered == spots.staff("porter")

        await player.press("x")

        assert player.popup == "Next player"
        assert "Porter" not in player.text
        await player.press("enter")
        assert "Porter" not in player.text


async def test_a_turn_is_taken_back_from_the_hand_over_without_seeing_the_next_hand():
    game = stage(hand=["porter"], others=[{"hand": ["butler"]}])
    game.play("pass")
    async with at_table(game, ROOMY) as player:
        await player.press("u")
        assert not game.history and "Hand the keyboard to Player 1" in player.text
        await player.press("r")
        assert game.history == ["pass"] and "Hand the keyboard to Player 2" in player.text


async def test_the_question_before_such_an_undo_hides_the_table_too():
    game = stage()
    game.play("pass", "pass")  # which rolls the dice again
    async with at_table(game, ROOMY) as player:
        await player.press("u")
        assert player.popup == "Undo?" and "Guests" not in player.text
        await player.press("escape")
        assert player.popup == "Next player"


async def test_a_public_choice_needs_no_hand_over():
    game = gah.new_game(seats=["human"] * 3, seed=2)
    while "prepare" not in {move.verb for move in game.legal_moves()}:
        game.play(game.legal_moves()[0])
    async with at_table(game) as player:
        assert player.popup is None and "Prepare" in player.text
        assert player.screen.top.shown.is_concealed


async def test_in_the_setup_only_the_draft_is_handed_over():
    game = gah.new_game(seats=["human"] * 3, options={"base.staff": "draft"}, seed=1)
    async with at_table(game) as player:
        handed_over_for = []
        while player.screen.chooser.table.phase == "setup":
            if player.popup == "Next player":
                handed_over_for.append(game.legal_moves()[0].verb)
            await player.press("enter")

        assert set(handed_over_for) <= {"keep", "take"}
        assert handed_over_for.count("keep") == 15 and len(handed_over_for) <= 16
