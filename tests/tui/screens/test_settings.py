from gah.storage.profile.settings import Settings


async def test_settings_take_effect_at_once_and_are_remembered(launch):
    async with launch() as user:
        await user.press("o", "right")
        assert user.app.theme == "light"
        await user.click("instant")
        await user.press("up", "up", "enter")
        assert user.text.isascii()
        await user.press("escape")
        assert user.text.isascii()
    settings = Settings.load()
    assert (settings.theme, settings.ascii, settings.speed) == ("light", True, "instant")
    async with launch() as user:
        assert user.app.theme == "light" and user.text.isascii()
        await user.press("o", "down", "down", "left", "escape")
        assert not user.text.isascii()


async def test_a_key_is_changed_unless_it_is_taken(launch):
    async with launch() as user:
        await user.press("o")
        await user.click("Guests")
        await user.type("u")
        await user.press("enter")
        assert "belongs to table.undo" in user.words
        await user.type("F2")
        await user.press("enter")
        assert "Guests f2" in user.words
        assert Settings.load().keys == {"table.guests": "f2"}
        await user.press("enter")
        await user.type("")
        await user.press("enter")
        assert Settings.load().keys == {}


async def test_settings_that_cannot_be_saved_still_apply_and_say_so(launch, gah_home):
    gah_home.write_text("a file where the folder should be")
    async with launch() as user:
        await user.press("o", "right")
        assert user.app.theme == "light" and "Cannot" in user.notices
