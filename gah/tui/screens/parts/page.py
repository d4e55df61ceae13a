"""A whole screen, and the pane that it is read in."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Self

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical
from textual.widgets import Label

from gah.kit.lines import Line, words
from gah.text import msg, say
from gah.tui.widgets.footer import KeyFooter
from gah.tui.widgets.picture import Picture
from gah.tui.widgets.steady import SteadyScreen
from gah.tui.widgets.text import plain

if TYPE_CHECKING:
    from gah.tui.app import GahApp

BACK = Binding("escape,q", "back", msg("back"))
"""A page lists it last, where the footer always has room for it."""
TURN_PAGES = (
    Binding("pagedown", "turn(1)", msg("read on"), priority=True),
    Binding("pageup", "turn(-1)", show=False, priority=True),
)


def heading(text: str) -> Line:
    """Gold capitals, as over the table's panels."""
    return words(say(text).upper(), "accent bold")


class Page(SteadyScreen):
    """A heading, a body and the keys. A terminal that is too small for the body scrolls it."""

    DEFAULT_CSS = """
    Page {
        overflow: auto;
        & > #masthead { dock: top; height: 1; background: $surface; }
        #heading { padding: 0 1; color: $background; background: $accent; text-style: bold; }
        #remark { width: 1fr; padding: 0 1; color: $muted; text-align: right; }
        & > #body { min-width: 72; min-height: 8; }
        &.-tall > #body { padding-top: 1; }
        &.-tall .section { margin-top: 1; }
        &.-tall .section:first-child { margin-top: 0; }
        &.-wide Form { width: 44; }
        &.-vast Form { width: 52; }
        #start Button.-style-default { content-align: center middle; text-align: center; }
        #start Button.-style-default { color: $accent; background: $surface; text-style: bold; }
        #start Button.-style-default:focus { color: $background; background: $accent; }
        #start:focus-within { background: transparent; border-left: blank; }
        &.-tall #start Button.-style-default { height: 3; }
    }
    """
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide"), (160, "-vast")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-tiny"), (18, "-short"), (30, "-tall")]  # noqa: RUF012
    HEADING: ClassVar[str] = ""
    heading = ""
    """In its place, where that depends on what the page shows."""

    KEPT: ClassVar[tuple[str, ...]] = ()
    """The attributes that hold what the player has done here, and so pass to its twin."""

    app: GahApp
    _twin: Callable[[], Page]

    def __new__(cls, *args: Any, **keywords: Any) -> Self:
        page = super().__new__(cls)
        page._twin = partial(cls, *args, **keywords)
        return page

    def reword(self) -> None:
        self.app.call_next(self._give_way)

    async def _give_way(self) -> None:
        from gah.tui.screens.parts.twin import hand_on

        if self.is_active:
            await hand_on(self, self._twin())
        else:  # another screen has come first
            self._worded_for = object()

    def compose(self) -> ComposeResult:
        with HorizontalGroup(id="masthead"):
            yield Label(plain(say(self.heading or self.HEADING).upper()), id="heading")
            yield Label(plain(msg("Grand Austria Hotel")), id="remark")
        with Vertical(id="body"):
            yield from self.compose_body()
        yield KeyFooter()

    def compose_body(self) -> ComposeResult:
        """What stands between the heading and the keys."""
        return ()

    def remark(self, text: str) -> None:
        """Say a few words beside the heading."""
        self.query_one("#remark", Label).update(plain(text))

    def action_turn(self, step: int) -> None:
        """Scroll the page's reader by its height."""
        reader = self.query_one(Reader)
        reader.action_scroll_by(step * max(1, reader.size.height - 1))

    def action_back(self) -> None:
        """Return to the screen below."""
        if self.is_active:
            self.app.pop_screen()


class Reader(Picture):
    """A picture that fills its room, and scrolls if it needs more."""

    DEFAULT_CSS = "Reader { height: 1fr; width: 1fr; padding-left: 1; scrollbar-gutter: stable; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll_by(-1)", show=False),
        Binding("down", "scroll_by(1)", show=False),
    ]

    def action_scroll_by(self, rows: int) -> None:
        """Scroll down, or up."""
        self.scroll_relative(y=rows, animate=False, immediate=True)
