import re
from pathlib import Path

import gah
from gah.packs.loading.catalog import available_packs
from gah.tui.screens.library.rules import RulesScreen, reflowed

OWL = """
[guest.owl]
name = "[/Owl"
colour = "blue"
order = { coffee = 4 }
vp = 9
[change.guest.baroness]
vp = 6
"""


def test_the_base_rules_explain_every_kind_of_move():
    sources = (Path(gah.__file__).parent / "engine").rglob("*.py")
    verbs = {v for file in sources for v in re.findall(r'\bmove\("(\w+)"', file.read_text("utf-8"))}
    pages = available_packs()["base"].manifest.help
    assert {verb for page in pages for verb in page.moves} == verbs


def test_wrapped_lines_are_joined_but_lists_and_tables_are_not():
    assert reflowed("a\nb\n\n- c\nd\n- e\n1. f\n  g\n") == "a b\n\n- c d\n- e\n1. f\n  g"


async def test_the_rules_open_at_a_move_and_are_searched(launch):
    async with launch() as user:
        await user.open(RulesScreen(["base", "gone"], verb="serve"))
        assert "Pay 1 krone to move" in user.words
        await user.press(*"tie")
        assert "Final scoring" in user.text and "Serving" not in user.text
        await user.type("CAFE tourists")
        assert "1 of" in user.text and "Your café has three tables" in user.words
        await user.type("emperor")
        assert "The Emperor track runs" in user.words
        await user.press("pagedown", "pagedown")
        assert "nobody's turn" in user.words
        await user.type("[/ zeppelin")
        await user.press("down", "enter")
        assert "No page has these words" in user.words


async def test_the_mods_screen_shows_changes_and_faults(launch, write_mod):
    write_mod("owls", OWL)
    write_mod("typo", OWL.replace("coffee", "cofee"))
    write_mod("needy", manifest='plugin = "absent"')
    async with launch(size=(120, 36)) as user:
        await user.press("m")
        assert "gah mods new NAME" in user.words
        await user.click("[b]owls mod")
        assert "adds guest" in user.words and "Baroness changes guest.baroness" in user.words
        await user.click("[b]typo broken")
        assert "'coffee'" in user.words
        await user.click("[b]needy broken")
        assert "'absent'" in user.words
