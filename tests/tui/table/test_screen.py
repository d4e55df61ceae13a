import threading
from dataclasses import replace

import pytest
from textual.events import Key

import gah
from gah.bots import seats
from gah.engine.back_doors import timeline_of
from gah.engine.procedure import turn
from gah.kit import signs
from gah.storage.files import disk
from gah.tui.commands import commands_for
from gah.tui.table.choosing import spots
from gah.tui.table.keys import BINDINGS
from gah.tui.widgets.picture import Picture
from tests.session.evening import table_of
from tests.staging import me, position, stage
from tests.tui.driving import AWKWARD_NAMES
from tests.tui.table.tables import MID_GAME, ROOMY, SOLO, at_table, mid_game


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
            await player.click("[-]")
        await player.click("Confirm")

        assert (me(game).krones, me(game).emperor) == (0, 3)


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


async def test_a_key_skips_the_telling_and_does_nothing_else():
    game = mid_game(staff=())
    game.play("die 5", "done")
    async with at_table(game, speed="slow") as player:
        await player.press("e")
        assert "Any key skips" in player.text
        assert spots.rival(1) in player.in_view
        history = game.history

        await player.press("x")

        assert "Take a guest" in player.text
        assert game.history == history
        assert "took a " in player.words


async def test_the_telling_goes_on_by_itself(monkeypatch):
    monkeypatch.setattr("gah.tui.table.director.SECONDS_A_STEP", {"fast": 0.001})
    game = mid_game(staff=())
    game.play("die 5", "done")
    async with at_table(game, speed="fast") as player:
        await player.press("e")
        await player.wait_for("Take a guest or take a die")


async def test_an_emperor_scoring_is_shown_even_at_instant_speed():
    game = mid_game(staff=(), dice={5: 1})
    game.play("die 5", "done")
    async with at_table(game) as player:
        await player.press("e")

        assert player.popup == "Emperor scoring after round 3"
        assert "You dropped from Emperor space 3 to 0" in player.text
        assert "You lost 3 krones" in player.text
        assert "Round 4" not in player.text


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


async def test_a_thinking_bot_is_stopped_by_an_undo_and_by_leaving(monkeypatch):
    started, stopped = [], []

    def ponder(level, view, seed, should_stop):
        started.append(True)
        for _ in range(2000):
            if should_stop():
                stopped.append(True)
                break
            threading.Event().wait(0.01)

    monkeypatch.setattr(seats, "next_moves", ponder)
    game = mid_game(seats=("human", "bot:strong"), staff=())
    game.play("die 5", "done")
    async with at_table(game) as player:
        await player.press("e")
        assert "Strong bot is thinking" in player.text
        await player.until(lambda: started)
        await player.press("u")
        await player.until(lambda: len(stopped) == 1)
        assert player.screen.chooser.question
        await player.press("e")
        await player.until(lambda: len(started) == 2)
        await player.press("q")
    for _ in range(2000):
        if len(stopped) < 2:
            threading.Event().wait(0.01)
    assert len(stopped) == 2


async def test_a_bot_that_fails_is_reported_and_tried_again_only_when_asked(monkeypatch):
    game = stage(seats=("bot:easy", "human"))
    with monkeypatch.context() as patch:
        patch.setattr(seats, "next_moves", lambda *args: 1 / 0)
        async with at_table(game) as player:
            await player.wait_for("Something went wrong")
            await player.press("enter")
            await player.wait_for("Try again")
            patch.undo()
            await player.press("enter")
            await player.until(lambda: game.seat_to_move == 1)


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


async def test_a_panel_that_fails_is_named_and_play_goes_on(monkeypatch):
    game = mid_game()
    panels = position(game).rules.registry.panels
    monkeypatch.setitem(panels, "automa", replace(panels["automa"], draw=lambda *args: 1 / 0))
    async with at_table(game, ROOMY) as player:
        assert "The panel 'automa' failed" in player.text
        await player.press("enter")
        assert game.history


async def test_a_failed_save_is_shown_and_the_game_can_be_saved_elsewhere(monkeypatch, tmp_path):
    game = mid_game()
    async with at_table(game) as player:
        with monkeypatch.context() as patch:
            patch.setattr(disk.os, "fsync", lambda _: (_ for _ in ()).throw(OSError(28, "Full")))
            await player.click("Princess")
            assert "not saved" in player.text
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
        assert len(player.app.screen.query_one(Picture).rows) > 20
        assert "not prepared" in player.words
        await player.press("enter")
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


async def test_the_coachs_lesson_is_shown():
    async with at_table(mid_game()) as player:
        player.screen.framer._coach = lambda question: f"Lesson [b]{question.table.round}"
        await player.press("g")

        assert "Lesson [b]3" in player.text
        await player.press("shift+tab")
        buttons = {player.cursor}
        for key in ("right", "left", "left"):
            await player.press(key)
            buttons.add(player.cursor)
        assert len({spot for spot in buttons if spot.panel == spots.PROMPT}) > 1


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


@pytest.mark.parametrize("dialog", DIALOGS)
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


async def test_a_click_beside_something_to_read_closes_it():
    game = mid_game()
    async with at_table(game, ROOMY) as player:
        await player.press("g", "i")
        await player.click_spot(spots.die(table_of(game).spaces[1]))

        assert (player.popup, game.history) == (None, [])


async def test_the_palette_finds_a_board_by_its_name():
    async with at_table(mid_game(packs=["celebrities"])) as player:
        await player.press("ctrl+p")
        await player.until(lambda: player.screen_name == "CommandPalette")
        await player.press(*"lounge")
        await player.wait_for("Show Lounge")
        await player.press("enter")

        await player.until(lambda: spots.board("lounge") in player.in_view)


async def test_four_hotels_stay_in_view_beside_a_board_that_could_be_chosen_on():
    game = stage(seats=["human"] * 4, packs=["start-player"])
    async with at_table(game, ROOMY, hand_over=False) as player:
        await player.press("1")
        assert {spots.rival(seat) for seat in (1, 2, 3)} <= player.in_view

        await player.press("o")
        assert player.cursor.panel == spots.board("key")


async def test_a_track_that_a_mod_adds_is_shown(write_mod):
    write_mod("fame", '[track.fame]\nname = "fame"\nstart = 3\n')
    async with at_table(gah.new_game(seats=SOLO, packs=["fame"], seed=1)) as player:
        assert "3 fame" in player.text


@pytest.fixture
def slow_bot(monkeypatch):
    """A bot that does not answer until the event is set."""
    may_answer, next_moves = threading.Event(), seats.next_moves

    def ponder(*args):
        may_answer.wait(20)
        return next_moves(*args)

    monkeypatch.setattr(seats, "next_moves", ponder)
    yield may_answer
    may_answer.set()


@pytest.mark.parametrize("key", ["l", "z", "n", "ctrl+p"])
async def test_a_bot_waits_until_what_covers_the_table_is_closed(slow_bot, key):
    game = mid_game(seats=("human", "bot:easy"), staff=())
    game.play("die 5", "done")
    async with at_table(game) as player:
        await player.press("e", key)
        history, shown = game.history, (player.screen_name, player.popup)
        slow_bot.set()
        await player.until(lambda: all(t.name != "gah-thinking" for t in threading.enumerate()))
        await player.settle()
        assert (game.history, (player.screen_name, player.popup)) == (history, shown)

        await player.press("escape")
        await player.until(lambda: game.history != history)


async def test_no_key_plays_or_opens_a_choice_while_a_bot_thinks(slow_bot):
    game = mid_game(seats=("human", "bot:easy"), staff=())
    game.play("die 5", "done", "end", "die 1")
    async with at_table(game) as player:
        history = game.history
        for key in "vbext":
            await player.press(key)
            assert player.popup is None
            assert "turn." in player.text, key
        await player.press(*"123456ghcspko", "tab", "enter", "escape")
        assert game.history == history and player.is_waiting


async def test_a_skip_at_the_moment_a_step_ends_loses_no_scoring(monkeypatch):
    game = mid_game(staff=(), dice={5: 1, 1: 1})
    game.play("die 5", "done")
    async with at_table(game, speed="slow") as player:
        due, set_timer = [], player.screen.set_timer
        monkeypatch.setattr(
            player.screen, "set_timer", lambda _, then: due.append(then) or set_timer(99)
        )
        await player.press("e", "x")
        told = player.app.screen
        assert player.screen_name == "ScoringScene"

        due[0]()

        assert player.app.screen is told and player.screen.director.step.kind == "scoring"


async def test_a_key_that_was_on_its_way_when_a_telling_began_does_nothing():
    game = mid_game(staff=())
    game.play("die 5", "done")
    async with at_table(game, speed="slow") as player:
        for key in "el":
            player.app.post_message(Key(key, key))
        await player.settle()

        assert "end" in game.history and player.popup is None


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
