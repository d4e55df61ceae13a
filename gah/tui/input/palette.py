"""The command palette."""

from textual import on
from textual.command import CommandPalette
from textual.events import Click
from textual.message import Message
from textual.widgets import Input, OptionList

from gah.text import tr


class Palette(CommandPalette):
    """Textual's, which would close one more screen for each Enter or click that was on its way."""

    def __init__(self) -> None:
        super().__init__(placeholder=tr("Search for a command"), id="--command-palette")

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
