import pytest
from textual.screen import Screen

from gah.kit.lines import words
from gah.tui.widgets import picture
from gah.tui.widgets.picture import Picture


class Sheet(Picture):
    def __init__(self, *texts):
        super().__init__()
        self.texts, self.drawn = list(texts), []

    def draw(self, width, height):
        self.drawn.append((width, height))
        return list(map(words, self.texts))


@pytest.fixture
def hang():
    async def hang(user, *sheets):
        await user.open(Screen())
        await user.app.screen.mount_all(sheets)
        await user.wait_for(sheets[-1].texts[0])
        await user.settle()
        user.text  # noqa: B018 - which draws whatever is still due

    return hang


async def test_only_the_rows_that_have_changed_are_inked_again(launch, hang, monkeypatch):
    async with launch() as user:
        await hang(user, sheet := Sheet("strudel", "cake", "wine"))
        inked, strip = [], picture._strip
        monkeypatch.setattr(picture, "_strip", lambda p, row: inked.append(row) or strip(p, row))

        sheet.texts[1] = "coffee"
        sheet.repaint()
        await user.wait_for("strudel coffee wine")

        assert inked == [tuple(words("coffee"))]


async def test_a_picture_is_drawn_once_for_its_size(launch, hang):
    async with launch() as user:
        await hang(user, sheet := Sheet("strudel"))

        assert sheet.drawn == [(80, 0)]


async def test_one_that_grows_pushes_its_neighbour_down(launch, hang):
    async with launch() as user:
        await hang(user, sheet := Sheet("strudel"), Sheet("wine"))

        sheet.texts.append("cake")
        sheet.repaint()

        await user.wait_for("strudel cake wine")


async def test_one_of_a_fixed_height_has_a_scroll_bar_just_while_it_needs_one(launch, hang):
    async with launch() as user:
        sheet = Sheet("strudel", "cake")
        sheet.styles.height = 2
        await hang(user, sheet)

        for count in (3, 4, 2):
            sheet.texts = ["strudel"] * count
            sheet.repaint()
            await user.pilot.pause()

            assert (sheet.show_vertical_scrollbar, sheet.max_scroll_y) == (count > 2, count - 2)


async def test_a_line_can_be_asked_for_before_the_first_frame(launch):
    async with launch() as user:
        await user.open(Screen())
        with user.app.batch_update():
            await user.app.screen.mount(sheet := Sheet("strudel"))

            assert sheet.render_line(0).text.strip() in ("", "strudel")
