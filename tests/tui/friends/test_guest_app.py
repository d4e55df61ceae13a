"""A guest's app has the guest's looks, and no way to anything of the host's."""

import subprocess
import sys
from contextvars import Context

import pytest

from gah.session import Session
from gah.session.friends import Party
from gah.storage.profile.settings import Settings
from gah.text import msg, readable, speaking
from gah.tui.friends.guest_app import GuestApp
from tests.session.friends.company import new_game
from tests.tui.friends.guests import guest_at, party_for

CY = 2
HOSTS_OWN = ("screens.settings", "screens.saved_games", "screens.records", "screens.review")
HOSTS_OWN += ("screens.title", "dialogs.saving", "friends.host", "app")


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


async def test_no_key_command_or_action_reaches_the_hosts_files(gah_home, write_mod, monkeypatch):
    write_mod("private", manifest='[themes.mine]\nname = "Private theme"\n')
    Settings(theme="light", keys={"table.log": "j"}).save()
    monkeypatch.setattr("gah.tui.input.jobs.stop_job", pytest.fail)
    async with party_for(new_game()) as party, guest_at(party, CY) as cy:
        app, before = cy.app, files_in(gah_home)
        assert app.theme == "dark" and not app.keymap_in_force

        await cy.press("n", "ctrl+s", "f", "ctrl+z")
        await cy.click("saved")
        for action in ("screenshot", "save_as", "suspend_process", "change_theme", "toggle_dark"):
            assert not await app.run_action(action)
        assert cy.screen_name == "PartyTable"

        commands = {command.title: command for command in app.get_system_commands(app.screen)}
        assert {title.partition(":")[0] for title in commands if "(" not in title} == {
            *("Rules", "Cards", "Language", "Theme", "ASCII mode on", "Speed", "Quit")
        }
        assert "Theme: Private theme" not in commands
        assert not any("save" in title.lower() for title in commands)
        for title in ("Theme: colour-blind", "ASCII mode on", "Speed: fast"):
            commands[title].callback()
        await cy.press("?", "left")
        assert cy.text.isascii() and app.theme == "colour-blind"
        assert "chat" in cy.words and "save" not in cy.words
        assert files_in(gah_home) == before


async def test_a_crash_ends_one_app_and_only_the_host_learns_where_the_report_is(gah_home):
    async with party_for(new_game()) as party:
        with pytest.raises(OSError, match="private"):
            async with guest_at(party, CY) as cy:
                cy.app.fail(OSError(f"{gah_home} is private"))
        (alert,) = party.session.take_alerts()

    assert "went wrong on your screen" in cy.app.parting_words
    assert "private" not in cy.app.parting_words and "gah-crash" not in cy.app.parting_words
    assert "The screen of Cy" in alert.text and "gah-crash" in alert.text


@pytest.mark.parametrize(
    ("environ", "depth", "is_ascii", "word"),
    [
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, "truecolor", False, "Round"),
        ({"TERM": "tmux-256color", "LANG": "de_AT.UTF-8"}, "256", False, "Runde"),
        ({"TERM": "vt100", "LC_ALL": "C", "LANG": "en_GB.utf8"}, "standard", True, "Round"),
        ({"NO_COLOR": "1", "LANG": "en_US.ISO-8859-1"}, None, True, "Round"),
    ],
)
def test_the_looks_are_the_guests_whatever_the_host_has(
    monkeypatch, environ, depth, is_ascii, word
):
    monkeypatch.setenv("NO_COLOR", "" if depth is None else "1")
    monkeypatch.setenv("GAH_LANGUAGE", "de" if word == "Round" else "en")
    session = Session.begin(new_game())

    def build():
        app = GuestApp(Party(session).join(CY), environ=environ, settings=Settings())
        app.terminal.follow(app.settings, app.palette)
        with speaking(app.audience):
            return app, readable("Zoë"), readable(msg("Round"))

    app, name, said = Context().run(build)
    session.close()
    assert (None if app.no_color else app.console.color_system) == depth
    assert not any("Monochrome" in repr(each) and each.enabled for each in app.get_line_filters())
    assert (name.isascii(), said) == (is_ascii, word)


def test_it_imports_none_of_the_hosts_screens():
    code = "import sys, gah.tui.friends.guest_app; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "gah.tui.friends.table" in modules
    assert [m for m in modules if m.startswith(tuple(f"gah.tui.{own}" for own in HOSTS_OWN))] == []
