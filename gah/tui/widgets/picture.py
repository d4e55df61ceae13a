"""A widget that is drawn with the kit, afresh for whatever room it gets."""

from __future__ import annotations

from collections.abc import Callable

from textual.color import Color
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from gah.engine.runtime.ruleset import Ruleset
from gah.kit.lines import Rows
from gah.tui.look.ink import Ink

Painter = Callable[[int, int], Rows]
"""Gives the rows for a width and a height. The height is 0 where the picture may choose it."""
NARROWEST = 12
"""With less room than this, a picture is cropped."""
UNSEEN = Size(40, 0)
"""What a picture is drawn for before it has been laid out."""


class Picture(ScrollView, can_focus=False, inherit_bindings=False):
    """Rows of cells. It scrolls if they are too many, and repaints only those that change."""

    ALLOW_SELECT = False
    ALLOW_MAXIMIZE = False
    DEFAULT_CSS = "Picture { height: auto; overflow: hidden auto; }"

    def __init__(
        self,
        painter: Painter = lambda width, height: (),
        rules: Ruleset | None = None,
        *,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.rules = rules
        self.rows: Rows = ()
        self._painter = painter
        self._width = 0
        self._painted_for: Size | None = None
        self._strips: dict[int, Strip] = {}
        self._pen: tuple[Ink, Color] | None = None

    def draw(self, width: int, height: int) -> Rows:
        """The rows for a size."""
        return self._painter(width, height)

    def show(self, painter: Painter, rules: Ruleset | None = None) -> None:
        """Draw something else, from its top."""
        self._painter, self.rules = painter, rules or self.rules
        self._strips.clear()
        self.scroll_to(y=0, animate=False)
        self.repaint()
        self.refresh()

    @property
    def is_shown(self) -> bool:
        """Whether neither it nor anything around it is hidden."""
        return self.is_attached and all(node.display for node in self.ancestors_with_self)

    @property
    def _grows(self) -> bool:
        return self.styles.height is not None and self.styles.height.is_auto

    def repaint(self) -> None:
        """Draw again, since what is shown has changed. A hidden picture waits until it is shown."""
        painted_for, self._painted_for = self._painted_for, None
        if not self.is_shown:
            self.clear_cached_dimensions()
        elif painted_for is None:
            self.refresh(layout=self._grows)
        else:
            self._paint_for(painted_for)

    def paint(self) -> None:
        """Bring the rows up to date with the size."""
        size = self.outer_size - self.styles.gutter.totals
        if size.width > 0:
            self._paint_for(Size(size.width, 0 if self._grows else size.height))
        elif self._painted_for is None:
            self._paint_for(UNSEEN)

    def _paint_for(self, size: Size) -> None:
        if size == self._painted_for:
            return
        if size.width != self._width:
            self._width = size.width
            self._strips.clear()
        self._painted_for, before = size, self.rows
        bar = self.styles.scrollbar_size_vertical
        has_gutter = self.styles.scrollbar_gutter == "stable"
        self.rows = self.draw(
            max(NARROWEST, size.width - bar if has_gutter else size.width), size.height
        )
        if 0 < size.height < len(self.rows) and not has_gutter:
            self.rows = self.draw(max(NARROWEST, size.width - bar), size.height)
        self.virtual_size = Size(0, len(self.rows))  # which lays the screen out anew if it differs
        for y in range(max(len(before), len(self.rows))):
            if before[y : y + 1] != self.rows[y : y + 1]:
                self._strips.pop(y, None)
                self.refresh(Region(0, y - self.scroll_offset.y, size.width, 1))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._paint_for(Size(width, 0))
        return len(self.rows)

    def render_lines(self, crop: Region) -> list[Strip]:
        self.paint()
        if (pen := (Ink.of(self.app, self.rules), self.background_colors[1])) != self._pen:
            self._pen = pen
            self._strips.clear()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        if y not in self._strips:
            line = self.rows[y] if y < len(self.rows) else ()
            assert self._pen is not None
            ink, paper = self._pen
            self._strips[y] = ink.strip(line, self._width, paper)
        return self._strips[y]
