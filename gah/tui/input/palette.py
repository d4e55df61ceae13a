"""The command palette."""

from typing import Any

from textual import on
from textual.app import SystemCommand
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content
from textual.events import Click
from textual.message import Message
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from gah.text import msg, readable
from gah.tui.widgets.text import plain


class AppCommands(Provider):
    """The app's commands. Textual's own provider would read their words as markup."""

    def _commands(self) -> list[tuple[Content, Any, SystemCommand]]:
        commands = self.app.get_system_commands(self.screen)
        return [(plain(command.title), plain(command.help), command) for command in commands]

    async def discover(self) -> Hits:
        for title, about, command in sorted(self._commands(), key=lambda each: each[0].plain):
            yield DiscoveryHit(title, command.callback, help=about)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for title, about, command in self._commands():
            score, offsets = matcher.fuzzy_search.match(query, title.plain)
            for offset in (offset for offset in offsets if not title.plain[offset].isspace()):
                title = title.stylize(matcher.match_style, offset, offset + 1)
            if score:
                yield Hit(score, title, command.callback, help=about)


class Palette(CommandPalette):
    """Textual's, which would close one more screen for each Enter or click that was on its way."""

    def __init__(self) -> None:
        super().__init__(placeholder=readable(msg("Search for a command")), id="--command-palette")

    def _start_no_matches_countdown(self, search_value: str) -> None:
        """Textual's own words for that are English."""

        def say_so() -> None:
            if search_value:
                nothing = Option(plain(msg("No command matches.")), self._NO_MATCHES, disabled=True)
                self.query_one(OptionList).add_option(nothing)
            self._list_visible = bool(search_value)

        self._stop_no_matches_countdown()
        self._no_matches_timer = self.set_timer(self._NO_MATCHES_COUNTDOWN, say_so)

    @on(Click)
    @on(Input.Submitted)
    @on(OptionList.OptionSelected)
    def ignore_once_closed(self, message: Message) -> None:
        """It comes before Textual's own handlers."""
        if self.app.screen is not self:
            message.prevent_default().stop()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Its list raises if it is asked for another page while it has no room for a row."""
        lists = self.query(OptionList)
        return action != "command_list" or all(each.scrollable_content_region for each in lists)
