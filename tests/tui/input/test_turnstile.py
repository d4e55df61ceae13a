"""Held keys, bursts and double clicks. Every event carries its time, so nothing is timed."""

import pytest
from textual.events import Key
from textual.message import Message

import gah
from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.tui.dialogs.dialog import Answer
from gah.tui.dialogs.questions import Confirm, Notice
from tests.session.evening import game_of
from tests.staging import stage
from tests.tui.driving import played
from tests.tui.input.reading import FAR_AHEAD, LONG_AGO, click, held, hover, keys, read

TWO = ("human:Ada", "human:Bo")


@pytest.fixture(autouse=True)
def no_telling():
    Settings(speed="instant").save()


def new(seats=("human", "automa:easy"), **options):
    return Session.begin(gah.new_game(seats=seats, seed=5, options=options))


def draft(seats=("human", "bot:random")):
    return new(seats, **{"base.staff": "draft"})


def moves(user):
    return game_of(user.app.session).history


def cursor_place(user):
    screen = user.app.screen
    spot = screen.chooser.cursor
    return tuple(map(int, screen.top.panel(spot.panel).on_screen(spot).center))


@pytest.mark.parametrize(("delay", "pace"), [(0.5, 0.03), (0.03, 0.03), (0.25, 0.083), (1, 0.033)])
async def test_a_held_enter_makes_one_move(launch, delay, pace):
    async with launch(new()) as user:
        await user.press("enter")
        one_press = moves(user)
    async with launch(new()) as user:
        await read(user, held("enter", delay=delay, pace=pace))
        assert moves(user) == one_press != []


STEADY = [0.03 * n for n in range(20)]


@pytest.mark.parametrize(
    ("times", "presses"),
    [
        pytest.param([0, 0, *(0.01 + time for time in STEADY)], 1, id="held, first two together"),
        pytest.param([0, *(0.08 + time for time in STEADY)], 1, id="held, second late"),
        pytest.param([*STEADY, 0.75, 0.75, 0.78, 0.81], 1, id="held, with a stall"),
        pytest.param([0, 0, 0, 0.02, 0.14], 5, id="tapped, first three together"),
    ],
)
async def test_a_late_read_changes_no_count(launch, monkeypatch, times, presses):
    seen = []
    async with launch(new()) as user:
        monkeypatch.setattr(user.app.screen, "action_end", lambda: seen.append("e"))
        await read(user, keys("e", times))
        assert len(seen) == presses


async def test_a_held_enter_never_passes_a_hand_over(launch):
    async with launch(draft(TWO)) as user:
        await user.press("enter")
        await read(user, held("enter"))
        assert (user.screen_name, len(moves(user))) == ("HandOver", 1)
        await read(user, keys("enter", [5]))
        assert user.screen_name == "TableScreen"


@pytest.mark.parametrize("key", ["enter", "escape", "y"])
async def test_a_held_key_closes_one_dialog(launch, key):
    async with launch() as user:
        for _ in range(3):
            await user.open(Confirm("Sure?", "", Answer("Yes"), Answer("No")))
        depth = len(user.app.screen_stack)
        await read(user, held(key))
        assert len(user.app.screen_stack) == depth - 1


async def test_a_held_undo_takes_back_one_choice_even_under_caps_lock(launch):
    game = played(TWO, round=2)
    Settings(speed="instant", hand_over=False).save()
    async with launch(Session.begin(game)) as user:
        await user.press("u", "enter", "u")
        before = len(moves(user))
        await user.press("u")
        once = len(moves(user))
        await user.press("r")
        await read(user, held("U"))
        assert len(moves(user)) == once < before


@pytest.mark.parametrize("gap", [0, 0.12, 0.3])
async def test_distinct_presses_all_count(launch, gap):
    async with launch(new()) as user:
        await user.press(*["enter"] * 4)
        one_by_one = moves(user)
    async with launch(new()) as user:
        await read(user, keys("enter", [gap * n for n in range(4)]))
        assert moves(user) == one_by_one and len(one_by_one) >= 4


@pytest.mark.parametrize("gap", [0, 0.03])
async def test_typing_ahead_counts(launch, gap):
    Settings(hand_over=False).save()
    game = stage(dice={3: 3, 4: 2}, krones=5)
    async with launch(Session.begin(game)) as user:
        await read(user, keys("3 b enter y enter", [0, gap, 2 * gap, 1, 2]))
        assert moves(user)[0] == "die 3 boost"


async def test_letters_typed_ahead_reach_the_box_that_a_key_opens(launch):
    async with launch(new()) as user:
        await read(user, keys("n A b b a enter", [0, 0, 0, 0.03, 0.03, 0.03]))
        assert user.app.session.name == "Abba"


@pytest.mark.parametrize(("key", "keymap"), [("down", {}), ("j", {"table.down": "j"})])
async def test_a_held_arrow_keeps_moving(launch, monkeypatch, key, keymap):
    Settings(keys=keymap).save()
    steps = []
    async with launch(new()) as user:
        monkeypatch.setattr(user.app.screen, "action_move", lambda dx, dy: steps.append((dx, dy)))
        await read(user, presses := held(key))
        assert steps == [(0, 1)] * len(presses)


@pytest.mark.parametrize("wobble", [0, 1])
async def test_a_double_click_in_the_draft_keeps_one_card(launch, wobble):
    Settings(speed="instant", hand_over=False).save()
    async with launch(draft(TWO)) as user:
        x, y = cursor_place(user)
        await read(user, click((x, y)), click((x + wobble, y), FAR_AHEAD + 0.2))
        assert len(moves(user)) == 1
        await read(user, click(cursor_place(user), FAR_AHEAD + 0.6))
        assert len(moves(user)) == 2


async def test_the_rest_of_a_double_click_that_closes_a_dialog_does_nothing(launch):
    async with launch() as user:
        for _ in range(2):
            await user.open(Notice("Twins", "The same button in the same place."))
        place = user.app.screen.query_one("#yes").region.offset
        await read(user, click(place), click(place, FAR_AHEAD + 0.2))
        assert user.screen_name == "Notice"
        await read(user, click(place, FAR_AHEAD + 1))
        assert user.screen_name == "TitleScreen"


async def test_a_click_and_a_hover_that_come_with_a_move_are_ignored(launch):
    Settings(speed="instant", hand_over=False).save()
    async with launch(draft(TWO)) as user:
        place = cursor_place(user)
        await read(user, keys("enter", [0]), hover(place, LONG_AGO), click(place, LONG_AGO))
        assert len(moves(user)) == 1 and user.app.screen.framer.hovered is None


BURSTS = {
    "enters": lambda: keys("enter", [0, 0, 0]),
    "escapes": lambda: keys("escape", [0, 0, 0]),
    "clicks": lambda: [event for x in (0, 20, 40) for event in click((x, 23), Message().time)],
}


@pytest.mark.parametrize("burst", BURSTS)
async def test_a_burst_closes_the_palette_once(launch, burst):
    async with launch(new()) as user:
        await user.press("z", "ctrl+p")
        await read(user, keys("l i g h t", [0] * 5), BURSTS[burst]())
        assert user.screen_name == "ScoreSheet"
        assert (user.app.theme == "light") == (burst == "enters")


async def test_the_palette_itself_closes_once_for_enters_that_are_on_their_way(launch):
    async with launch(new()) as user:
        await read(user, keys("ctrl+p l i g h t", [0] * 6))
        await user.wait_for("Theme: light")
        await user.app.workers.wait_for_complete()
        palette = user.app.screen
        for _ in range(3):
            user.app.post_message(Key("enter", "\r"))
        await user.settle()
        await user.settle()
        assert palette not in user.app.screen_stack and user.screen_name == "TableScreen"
