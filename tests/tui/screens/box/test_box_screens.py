import pytest

from gah.storage.profile.settings import LastGame, Settings
from tests.session.evening import game_of
from tests.staging import needs, play_randomly

pytestmark = needs("automa", "ballrooms")
GUESTS = {
    "debutante": ("b", "wwp", "6"),
    "lady-companion": ("r", "s", "1"),
    "governess": ("g", "kc", "4"),
    "prima-ballerina": (None, None, None),
}
AUTOMA = ("r", "12", "mi", "l", "3", "", "a", "", "--B", "")


async def enter(user, *texts):
    """None confirms a value as it stands."""
    for text in texts:
        if text:
            await user.type(text)
        await user.press(*["backspace"] * (text == ""), "enter")


async def test_an_owner_enters_five_guests_and_two_automa_cards_leaves_resumes_and_plays(launch):
    async with launch() as user:
        await user.press("x")
        total = int(user.words.split(" values remain")[0].split()[-1])
        await user.press("enter")
        await enter(user, *AUTOMA, *[None] * 4)
        await user.press("escape")
        await user.click("Vienna Ballrooms")
        await user.press("enter", "b")
        assert "Blue guest, 0 VP" in user.words
        await user.press("z", "enter")
        assert "Type one of blue, red" in user.words and "122 of 122" in user.words
        await user.press("down", "up")
        await enter(user, *GUESTS["debutante"], *GUESTS["lady-companion"], "g")

    async with launch() as user:
        await user.press("x")
        assert f"{total - 21} of {total} values remain" in user.words
        await user.press("enter")
        assert "AUTOMA 2" in user.words and "▸ Emperor" in user.words
        await enter(user, *[None] * 6)
        await user.press("escape")
        await user.click("Vienna Ballrooms")
        await user.press("enter")
        await enter(user, *GUESTS["governess"][1:], *GUESTS["prima-ballerina"])
        await user.press("ctrl+f", *"diva", "enter")
        await enter(user, "y", "pp", "8")
        await user.press("escape", "escape")
        user.app.change_settings(last_game=LastGame(("human", "automa:hard"), ("ballrooms",)))
        await user.press("n", "s")
        game, rules = game_of(user.app.session).copy(), user.app.session.rules

    view = game.view(0)
    assert [
        (c.colour, c.order, c.vp) for c in (view.card("guest", id) for id in (*GUESTS, "diva"))
    ] == [
        ("blue", {"wine": 2, "champagne": 1}, 6),
        ("red", {"strudel": 1}, 1),
        ("green", {"coffee": 1, "cake": 1}, 4),
        ("yellow", {"cake": 1, "wine": 2}, view.card("guest", "prima-ballerina").vp),
        ("yellow", {"champagne": 2}, 8),
    ]
    assert not any(rules.guests[id].reconstructed for id in (*GUESTS, "diva"))
    first, second, third = list(rules.entries("automa").values())[:3]
    assert (first.guest, first.dice, first.pick, first.hand) == ("red", (1, 2), "min", "left")
    assert first.active_icons(3, "hard") == (3, "B", "any", "")
    assert [card.own_design for card in (first, second, third)] == [False, False, True]
    assert play_randomly(game).is_over


@pytest.mark.thorough
async def test_a_finished_pack_can_be_corrected_switched_off_and_exported(launch, tmp_path):
    async with launch() as user:
        await user.press("x")
        await user.click("Leopold and Elisabeth")
        await user.press("enter")
        await enter(user, None, "7")
        assert user.screen_name == "MyBoxScreen" and "All 2 values are yours" in user.notices
        assert "on in every game" in user.words and Settings.load().kept_mods == ("my-box",)
        await user.press("enter", "pagedown", "ctrl+r")
        assert "1 of 2 values remains" in user.words and "Number 206" in user.words
        await user.press("escape", "k", "x")
        await user.type(str(tmp_path))
        await user.press("enter")
        assert "gah mods install my-box.zip" in user.words and (tmp_path / "my-box.zip").exists()
        assert Settings.load().kept_mods == ()


async def test_a_broken_mod_is_told_of_in_place_of_the_screen(launch, write_mod):
    write_mod("my-box", "[change.guest")
    async with launch() as user:
        await user.press("x")
        assert "The mod my-box has a fault" in user.words


@pytest.mark.thorough
async def test_any_mod_is_kept_on_from_the_settings(launch, write_mod):
    write_mod("rich", "[change.track.krones]\nstart = 12")
    async with launch(size=(120, 50)) as user:
        await user.press("o")
        await user.click("[b]rich")
        await user.press("escape", "n")
        await user.click("[b]rich")
        assert "It is kept on" in user.words
        await user.press("s")
        assert game_of(user.app.session).view(0).players[0].krones == 12
    assert Settings.load().last_game.packs == ()


async def test_a_value_that_is_longer_than_its_box_can_be_seen(launch):
    async with launch() as user:
        await user.press("x", "enter")
        await user.type("1234" * 20 + "end")
        assert "1234end" in user.text
