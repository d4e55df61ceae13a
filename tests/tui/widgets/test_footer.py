"""The bar of keys, in a language with longer words."""

from tests.text.catalogues import catalogue
from tests.tui.languages import speak


async def test_words_take_their_narrow_form_before_a_key_is_left_out(launch, monkeypatch):
    speak(
        monkeypatch, catalogue({"quit": "das Programm beenden\n@narrow Ende", "key|enter": "Ret"})
    )
    async with launch() as user:
        assert user.text.splitlines()[-1].strip() == "Ret open  q das Programm beenden"
        await user.resize(30, 24)
        assert user.text.splitlines()[-1].strip() == "Ret open  q Ende"
