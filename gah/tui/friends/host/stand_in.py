"""The question which bot is to play for an absent friend."""

from collections.abc import Callable

from textual.app import ComposeResult

from gah.engine.model.seating import BOT
from gah.packs.loading.installed_bots import bot_names
from gah.text import msg
from gah.tui.dialogs.dialog import Answer, Dialog
from gah.tui.screens.parts.lists import Menu
from gah.tui.screens.parts.names import seat_label
from gah.tui.widgets.text import MessageLabel, plain

USUAL = "strong"


def bot_label(level: str) -> str:
    """Such as `Strong bot`."""
    return seat_label(f"{BOT}:{level}", {})


class ChooseBot(Dialog):
    """The arrows choose one, and Enter seats it."""

    DEFAULT_CSS = "ChooseBot Menu { height: auto; max-height: 8; margin: 0 1 1 1; }"

    def __init__(self, name: str, seat_bot: Callable[[str], None]) -> None:
        self._levels, self._friend = bot_names(), name
        self._menu = Menu(*(plain(bot_label(level)) for level in self._levels))
        yes = Answer(msg("Seat it"), lambda: seat_bot(self._levels[self._menu.highlighted or 0]))
        super().__init__(msg("Let a bot play for {who}?", who=name), yes, Answer(msg("Cancel")))

    def compose_body(self) -> ComposeResult:
        text = msg(
            "It plays until {who} joins again, or you give the seat back. "
            "Once it has moved, the game's result is marked as assisted.",
            who=self._friend,
        )
        yield MessageLabel(text, classes="text")
        yield self._menu

    def reword(self) -> None:
        super().reword()
        for index, level in enumerate(self._levels):
            self._menu.replace_option_prompt_at_index(index, plain(bot_label(level)))

    def on_mount(self) -> None:
        self._menu.highlighted = self._levels.index(USUAL)
        self.call_next(self._menu.focus)
