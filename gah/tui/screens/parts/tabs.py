"""The row of tabs over a screen's pages."""

from collections.abc import Mapping

from textual.widgets import Tab, Tabs

from gah.tui.widgets.text import plain


class PageTabs(Tabs, can_focus=False):
    """The screen has the keys that turn them."""

    SCOPED_CSS = False  # it goes by the screen's classes
    DEFAULT_CSS = """
    PageTabs {
        height: 1;
        dock: none;
        background: $surface;
        Underline { display: none; }
        #tabs-list { align-horizontal: center; }
        Tab { color: $muted; }
        Tab.-active { color: $accent; background: $cursor; text-style: bold underline; }
    }
    .-tall PageTabs { margin: 1 0; }
    """

    def __init__(self, titles: Mapping[str, str]) -> None:
        super().__init__(*(Tab(plain(title), id=id) for id, title in titles.items()))

    def turn(self, step: int) -> None:
        """Go to the next page, or to the one before."""
        (self.action_next_tab if step > 0 else self.action_previous_tab)()
