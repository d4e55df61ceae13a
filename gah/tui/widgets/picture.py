"""A widget that is drawn with the kit, afresh for whatever room it gets."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from textual import events
from textual.color import Color
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Offset, Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from gah.engine.runtime.ruleset import Ruleset
from gah.kit.lines import Cell, Rows
from gah.tui.look.ink import Ink

Painter = Callable[[int, int], Rows]
"""Gives the rows for a width and a height. The height is 0 where the picture may choose it."""
NARROWEST = 12
"""With less room than this, a picture is cropped."""
UNSEEN = Size(40, 0)
"""What a picture is drawn for before it has been laid out."""


class _Pen(NamedTuple):
    """What all lines of one frame are drawn with."""

    ink: Ink
    paper: Color
    left: int
    width: int
    right: int
    filters: tuple[LineFilter, ...] = ()


@lru_cache(maxsize=384)
def _strip(pen: _Pen, row: tuple[Cell, ...]) -> Strip:
    """A strip keeps its own escape codes, so a line that has only moved costs nothing."""
    strip = pen.ink.strip(row, pen.width, pen.paper, pen.left, pen.right)
    for each in pen.filters:
        strip = strip.apply_filter(each, pen.paper)
    return strip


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
        self._painted_for: Size | None = None
        self._fit: object = None
        self._pen: _Pen | None = None
        self._strips: dict[int, Strip] = {}

    def draw(self, width: int, height: int) -> Rows:
        """The rows for a size."""
        return self._painter(width, height)

    def show(self, painter: Painter, rules: Ruleset | None = None) -> None:
        """Draw something else, from its top."""
        self._painter, self.rules = painter, rules or self.rules
        self.scroll_to(y=0, animate=False)
        self.repaint()
        self.refresh()

    @property
    def is_shown(self) -> bool:
        """Whether neither it nor anything around it is hidden."""
        return self.is_attached and all(node.display for node in self.ancestors_with_self)

    def pointed_at(self, event: events.MouseEvent) -> Offset:
        """Where the mouse is among the rows. Beside them it is at no cell."""
        at = event.get_content_offset(self)
        return Offset(-1, -1) if at is None else at + self.scroll_offset

    @property
    def grows(self) -> bool:
        """Whether its height is that of its rows."""
        return self.styles.height is not None and self.styles.height.is_auto

    def repaint(self) -> None:
        """Draw again, since what is shown has changed. A hidden picture waits until it is shown."""
        painted_for, self._painted_for = self._painted_for, None
        if not self.is_shown:
            self.clear_cached_dimensions()
        elif painted_for is None:
            self.refresh(layout=self.grows)
        else:
            self._update(painted_for)

    def repaint_after_layout(self) -> None:
        """The same while a layout is due, which may bring another size."""
        self._painted_for = None
        self.clear_cached_dimensions()

    def paint(self) -> None:
        """Bring the rows up to date with the size."""
        if (room := self._room(self.outer_size)).width > 0:
            self._update(room)
        elif self._painted_for is None:
            self._update(UNSEEN)

    def _room(self, outer: Size) -> Size:
        width, height = outer - self.styles.gutter.totals
        return Size(width, 0 if self.grows else height)

    def _update(self, size: Size, *, is_measured: bool = False) -> None:
        """Draw, and ask Textual for no more than the difference needs."""
        count = len(self.rows)
        self._paint_for(size)
        counts_for_layout = max(count, len(self.rows)) > size.height  # it grows, or it scrolls
        if count != len(self.rows) and counts_for_layout and not is_measured:
            self.refresh(repaint=False, layout=True)

    def _paint_for(self, size: Size) -> None:
        """Draw for a size, unless that is done, and refresh the rows that have changed."""
        if size == self._painted_for:
            return
        self._painted_for, before = size, self.rows
        bar = self.styles.scrollbar_size_vertical
        has_gutter = self.styles.scrollbar_gutter == "stable"
        self.rows = self.draw(
            max(NARROWEST, size.width - bar if has_gutter else size.width), size.height
        )
        if 0 < size.height < len(self.rows) and not has_gutter:
            self.rows = self.draw(max(NARROWEST, size.width - bar), size.height)
        # Setting it in the usual way would lay the screen out anew, even from within a layout.
        self.set_reactive(Picture.virtual_size, Size(0, len(self.rows)))
        changed = [y for y, (old, new) in enumerate(zip_longest(before, self.rows)) if old != new]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y - self.scroll_offset.y, size.width, 1) for y in changed))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._update(Size(width, 0), is_measured=True)
        return len(self.rows)

    def _size_updated(
        self, size: Size, virtual_size: Size, container_size: Size, layout: bool = True
    ) -> bool:
        """Textual's one hook between a layout and its frame, which repaints all that is resized."""
        is_due = size != self.outer_size or self._painted_for is None
        if is_due and (room := self._room(size)).width > 0:
            self._paint_for(room)
        if (fit := (size, container_size, len(self.rows))) == self._fit:
            return False  # or its scroll bar would be repainted, in a frame of its own
        self._fit = fit
        return super()._size_updated(size, virtual_size, container_size, layout)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own way copies each line several times, and is needed only for a border."""
        self.paint()
        if (pen := self._choose_pen()) != self._pen:
            self._pen, self._strips = pen, {}
        if self.styles.border:
            return super().render_lines(crop)
        size, padding = self.outer_size, self.styles.padding
        inside, top = range(padding.top, size.height - padding.bottom), self.scroll_offset.y
        lines = [self._line(y - padding.top + top if y in inside else -1) for y in crop.line_range]
        return lines if crop.width == size.width else [s.crop(*crop.column_span) for s in lines]

    def render_line(self, y: int) -> Strip:
        return self._line(y + self.scroll_offset.y)

    def _choose_pen(self) -> _Pen:
        ink, width = Ink.of(self.app, self.rules), self._room(self.outer_size).width
        if self.styles.border:  # Textual adds the padding, and applies the filters
            return _Pen(ink, self.background_colors[1], 0, width, 0)
        # The ink's colours are final, so they need not be looked up.
        filters = (f for f in self.get_line_filters() if not isinstance(f, ANSIToTruecolor))
        padding, paper = self.styles.padding, self.background_colors[1]
        return _Pen(ink, paper, padding.left, width, padding.right, tuple(filters))

    def _line(self, y: int) -> Strip:
        if y not in self._strips:
            self._pen = self._pen or self._choose_pen()  # a click may come before the first frame
            row = self.rows[y] if 0 <= y < len(self.rows) else ()
            self._strips[y] = _strip(self._pen, tuple(row))
        return self._strips[y]
