"""The tabs of the panels at the side."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from textual.message import Message
from textual.widgets import Tab, Tabs

from gah.engine.runtime.ruleset import Ruleset
from gah.kit.lines import Line, length
from gah.tui.look.ink import Ink


class SideTabs(Tabs, can_focus=False):
    """Tabs that go on in another row, so that none is cut."""

    @dataclass
    class Wanted(Message):
        """The tab of a panel was clicked."""

        panel: str

    def __init__(self, panels: list[str]) -> None:
        self._by_panel = {name: Tab("", id=f"tab-{n}") for n, name in enumerate(panels)}
        super().__init__(*self._by_panel.values())
        self._labelled: object = None

    def on_tab_clicked(self, event: Tab.Clicked) -> None:
        self.post_message(self.Wanted(next(n for n, t in self._by_panel.items() if t is event.tab)))

    def label(self, labels: Mapping[str, Line], front: str, width: int, rules: Ruleset) -> int:
        """Name the tabs that there are now, hide the others, and return the rows that they take."""
        ink, columns = Ink.of(self.app, rules), _across(labels, width)
        if (labels, front, ink, columns) != self._labelled:
            self._labelled = labels, front, ink, columns
            self._relabel(labels, front, ink, columns)
        return -(-len(labels) // columns)

    def _relabel(self, labels: Mapping[str, Line], front: str, ink: Ink, columns: int) -> None:
        for name, tab in self._by_panel.items():
            tab.display = name in labels
            if tab.display and not (label := ink.content([labels[name]])).is_same(tab.label):
                tab.label = label
        self._by_panel[front].parent.styles.grid_size_columns = columns  # type: ignore[union-attr]
        self.active = self._by_panel[front].id or ""


def _across(labels: Mapping[str, Line], width: int) -> int:
    """How many tabs fit side by side, in columns."""
    sizes = [length(label) for label in labels.values()]
    counts = range(len(sizes), 1, -1)
    return next((n for n in counts if sum(max(sizes[x::n]) + 1 for x in range(n)) <= width + 1), 1)
