import shutil

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.kit.lines import length
from gah.packs.loading.catalog import available_packs, rules_for
from gah.storage.profile.settings import LastGame, Settings
from gah.tui.screens.new_game.choices import GameChoices
from gah.tui.screens.new_game.draft import Draft, recalled
from gah.tui.screens.new_game.showcase import Exhibit
from gah.tui.screens.parts.page import Reader
from tests.session.evening import game_of
from tests.tui.driving import SOLO
from tests.tui.screens.cuts import plain_text
from tests.tui.screens.library.test_browsers import OWL

HOUSE_RULE = """
description = "Richer or poorer."
[options.purse]
name = "Purse"
choices = ["thin", "fat"]
default = "thin"
"""


def state_of(user):
    return timeline_of(game_of(user.app.session)).state


def beside_the_form(user):
    return " ".join(plain_text(user.app.screen.query_one(Reader).rows).split())


def exhibited(pack):
    exhibit = Exhibit(available_packs()[pack], None)
    exhibit.prepare()
    return exhibit.draw(36, 20, is_on=False)


def refusal(**game):
    with pytest.raises(gah.SetupError) as error:
        gah.new_game(**game)
    return str(error.value)


async def test_a_table_of_four_is_set_up_by_clicks_and_remembered(launch):
    async with launch(size=(120, 36)) as user:
        await user.click("New game")
        for now, player in (("The Automa (easy)", "Easy bot"), ("Nobody", "Random bot")):
            await user.click(now)
            await user.click(player)
            await user.settle()
        await user.click("Nobody")
        await user.press("down", "enter")
        await user.wait_for("Player 4")
        for field, text in (("Name", "[b]x[/"), ("Seed", "42")):
            await user.click(field)
            await user.type(text)
            await user.click("OK")
        for words in ("draft", "○ day", "Hand-over", "Start the game"):
            await user.click(words)
        state = state_of(user)
    seats = ("human:[b]x[/", "bot:easy", "bot:random", "human")
    options = {"base.staff": "draft", "base.side": "day"}
    assert tuple(seat.text for seat in state.setup.seats) == seats
    assert (state.seed, state.setup.options) == (42, options)
    assert Settings.load().last_game == LastGame(seats, (), options)
    assert not Settings.load().hand_over


async def test_a_forbidden_choice_gives_the_reason_of_the_api_and_is_not_taken(launch):
    async with launch() as user:
        await user.press("n")
        await user.click("○ day")
        await user.click("first-game")
        options = {"base.side": "day", "base.staff": "first-game"}
        assert refusal(seats=SOLO, options=options) in beside_the_form(user)
        await user.press("left")
        assert "● draft" in user.text
        await user.click("Nobody")
        await user.press("down")
        assert refusal(seats=[*SOLO, "human"]) in beside_the_form(user)
        await user.press("enter")
        await user.settle()
        assert "Seat 3 Nobody" in user.words
        await user.press("s")
        assert len(state_of(user).players) == 2


async def test_a_name_or_seed_that_will_not_do_is_refused_with_the_reason(launch):
    async with launch() as user:
        await user.press("n")
        for field, text, reason in (
            ("Name", "x" * 500, "A name has 1 to 24 characters"),
            ("Name", "a\u202eb", "cannot be printed"),
            ("Seed", "-1", "A seed is a whole number"),
            ("Seed", "²", "A seed is a whole number"),
            ("Seed", "9" * 19, "A seed is a whole number"),
        ):
            await user.click(field)
            await user.type(text)
            await user.press("enter")
            assert reason in user.words
            await user.type("\x1b[2J")
            assert "\x1b" not in user.text
            await user.press("escape")


async def test_a_mod_is_ticked_with_its_option_and_a_broken_one_stops_nothing(launch, write_mod):
    write_mod("purse", "[change.track.krones]\nstart = 15\n", HOUSE_RULE)
    write_mod("wreck", "[guest.ghost]\nname = 'Ghost'\n")
    async with launch(size=(120, 36)) as user:
        await user.press("n")
        assert "[ ] [b]purse" in user.words
        await user.click("[b]wreck")
        assert "[-] [b]wreck" in user.text and "Not possible" in user.text
        await user.click("[b]purse")
        assert "Richer or poorer." in user.words
        await user.wait_for("start = 15")
        await user.click("fat")
        await user.press("s")
        state = state_of(user)
    assert state.players[0].stock["krones"] == 15
    assert state.setup.options["purse.purse"] == "fat"


async def test_a_mod_that_is_removed_while_ticked_is_dropped(launch, write_mod):
    folder = write_mod("purse", manifest=HOUSE_RULE)
    async with launch(size=(120, 36)) as user:
        await user.press("n")
        await user.click("[b]purse")
        await user.click("fat")
        shutil.rmtree(folder)
        await user.click("○ day")
        assert "[b]purse" not in user.text


def test_a_remembered_choice_keeps_what_still_makes_a_game():
    options = {"gone.purse": "fat", "base.side": "day", "base.staff": "first-game"}
    last = LastGame(("human", "gone:easy"), ("gone",), options)
    assert recalled(last) == Draft(SOLO, (), {"base.side": "day"})


async def test_two_quick_enters_open_one_dialog(launch):
    async with launch() as user:
        await user.press("n", "down", "down")
        button = user.app.focused
        button.press()
        button.press()
        await user.settle()
        assert user.screen_name == "AskName"
        await user.press("escape")
        assert user.screen_name == "NewGameScreen"


async def test_ticks_survive_escape_and_the_end_of_the_program(launch):
    async with launch() as user:
        await user.press("n")
        await user.click("Celebrities")
        await user.press("escape", "n")
        assert "[✓] Celebrities" in user.text and "[ ] Vienna Ballrooms" in user.text
    assert Settings.load().last_game.packs == ("celebrities",)


async def test_a_module_shows_its_board_and_facts_and_opens_its_rules(launch):
    async with launch(size=(120, 36)) as user:
        await user.press("n", *["down"] * 5)
        assert "Try this one first" in user.text
        await user.wait_for("LOUNGE")
        await user.press("down", "down")
        await user.wait_for("BALLROOMS")
        for words in ("Champagne sends", "Much to learn", "Try it after", "Guest ×29"):
            assert words in user.text
        await user.press("question_mark")
        assert "5 of 5" in user.text and "Rehearsal rooms" in user.text
        await user.press("escape", "space")
        assert "[✓] Vienna Ballrooms" in user.text


@pytest.mark.parametrize("pack", ["ballrooms", "celebrities", "unique-hotels", "start-player"])
def test_each_module_with_a_board_draws_it_within_the_least_width(pack):
    rows = exhibited(pack)
    titles = [panel.title.upper() for panel in rules_for([pack]).registry.panels.values()]
    assert titles[0] in plain_text(rows) and max(map(length, rows)) == 36


def test_a_pack_without_a_board_shows_cards_and_one_of_1_0_0_claims_nothing(write_mod):
    write_mod("owls", OWL)
    text = plain_text(exhibited("owls"))
    assert "[/Owl" in text and "Baroness" in text
    assert "learn" not in text and "Try" not in text


def test_a_plugin_that_fails_in_the_sample_game_leaves_the_cards(monkeypatch):
    monkeypatch.setattr("gah.session.glimpses.new_game", lambda **game: 1 / 0)
    text = plain_text(exhibited("celebrities"))
    assert "SOME OF ITS CARDS" in text


def test_an_installed_bot_can_be_seated(install_bots):
    install_bots("def decide(view, seed): return view.legal_moves[0]", greedy="decide")
    choices = GameChoices(LastGame(SOLO, (), {}))
    *_, master, greedy = choices.seat_values(1)
    assert (master.label, greedy.label) == ("Master bot", "Greedy bot")
    assert "installed" in greedy.about and not greedy.refusal()
    greedy.choose()
    assert choices.players[1].text == "bot:greedy"
