"""What shows around a dialog."""

from typing import Any

from textual.screen import Screen
from textual.strip import Strip


class Backdrop:
    """The lines of the screen under a dialog, as they stand.

    Textual's own backdrop takes them apart to tint them, at every frame of the dialog.
    """

    def __init__(self) -> None:
        self._source: list[Strip] = []
        self._lines: list[Strip] = []

    def lines(self, below: Screen[Any]) -> list[Strip]:
        """Nothing in them can be clicked. While they stay the same, they keep their caches."""
        if (source := below._compositor.render_strips()) != self._source:
            self._source, self._lines = source, list(map(_inert, source))
        return self._lines


def _inert(line: Strip) -> Strip:
    has_actions = any(style and style.meta for _, style, _ in line)
    return line.discard_meta() if has_actions else line
