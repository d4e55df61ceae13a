import pytest
from textual.widgets import DataTable, OptionList

import gah
from gah.kit import signs
from gah.session import Session
from gah.tui.dialogs.dialog import Answer, Dialog
from gah.tui.dialogs.questions import AskName, Confirm
from tests.session.evening import question_of
from tests.staging import needs, stage
from tests.tui.driving import SOLO, running


def at_cursor(user):
    """The rest of the line from the terminal's cursor on."""
    x, y = user.app.cursor_position
    return user.text.splitlines()[y][x:].strip(f" {signs.CURSOR}")


async def test_it_follows_the_tables_cursor_and_returns_from_a_dialog():
    game = stage(seats=SOLO, vacant="a1", cafe=["countess", "baron"])
    async with running(Session.begin(game), (120, 36)) as user:
        await user.press("g", "left", "left", "left", "left")
        names = set()
        for key in ("right", "right", "left"):
            await user.press(key)
            names.add(at_cursor(user).split()[0])
        assert names == {"Major", "Poet"}
        await user.press("question_mark")
        assert user.app.screen.query_one(".box").region.contains(*user.app.cursor_position)
        await user.press("escape")
        assert at_cursor(user).startswith("Major")
        await user.press("h")
        assert at_cursor(user).startswith("▌ B ▐")
        await user.press("1", "enter")
        assert at_cursor(user).startswith("S  strudel")
        await user.press("down")
        assert at_cursor(user).startswith("C  cake")


@needs("unique-hotels")
async def test_it_follows_a_choice_on_a_modules_board():
    hotel = {"unique-hotels.opponent": "hautel-couture"}
    game = gah.new_game(seats=SOLO, packs=["unique-hotels"], seed=5, options=hotel)
    while (question := question_of(game)).suggestion.verb != "deliver" or len(question.moves) < 2:
        game.play(question.suggestion)
    async with running(Session.begin(game), (120, 36)) as user:
        for key in ("down", "up"):
            guest = user.app.screen.chooser.cursor.card[1]
            assert at_cursor(user).startswith(game.view(0).card("guest", guest).name)
            await user.press(key)


async def test_it_follows_the_focus_and_what_is_typed(launch):
    async with launch() as user:
        await user.open(Confirm("Sure?", "It is not saved.", Answer("Leave"), Answer("Stay")))
        assert at_cursor(user).startswith("Leave")
        await user.press("right")
        assert at_cursor(user).startswith("Stay")
        await user.open(AskName("Name", accept=lambda name: None))
        x, y = user.app.cursor_position
        await user.press("a", "b")
        assert user.app.cursor_position == (x + 2, y)


def rows_of_a_table(names):
    table = DataTable(cursor_type="row")
    table.add_column("Name")
    table.add_rows([name] for name in names)
    return table


@pytest.mark.parametrize("make", [lambda names: OptionList(*names), rows_of_a_table])
async def test_it_follows_the_highlight_of_a_list_that_scrolls(launch, make):
    class Choices(Dialog):
        def compose_body(self):
            self.choices = make([f"room {n}." for n in range(30)])
            self.choices.styles.height = 6
            yield self.choices

    async with launch() as user:
        await user.open(dialog := Choices("Rooms", Answer("OK")))
        dialog.choices.focus()
        for n in range(1, 9):
            await user.press("down")
            assert at_cursor(user).startswith(f"room {n}.")


async def test_in_the_command_palette_it_follows_the_arrows(launch):
    async with launch() as user:
        await user.press("ctrl+p")
        await user.wait_for("ASCII mode on")
        for _ in range(2):
            await user.press("down")
            option = user.app.screen.query_one(OptionList).highlighted_option
            assert at_cursor(user).startswith(option.prompt.plain.splitlines()[0])
