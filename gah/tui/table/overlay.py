"""The popups over the table. They lie in the same screen, so they open within one frame."""

from __future__ import annotations

from textual.geometry import Region, Size

from gah.tui.paint import Ink
from gah.tui.panels.scene import Scene
from gah.tui.table.layout import FRAME, PROMPT_HEIGHT
from gah.tui.table.panel import PanelWidget
from gah.tui.table.popups import Popup


class Overlay:
    """Draws the popup that is on top."""

    def __init__(self) -> None:
        self.sheet = PanelWidget("popup")
        self._region: Region | None = None
        self._shown: Popup | None = None

    def draw(self, popup: Popup | None, scene: Scene, ink: Ink, size: Size) -> None:
        """Show a popup, or none, on a screen of a size."""
        region = None
        if popup:
            most = Size(max(size.width, 12), max(size.height, 3))
            width = most.width if popup.covers_table else min(popup.width, most.width)
            drawing = popup.draw(scene, width - FRAME, most.height - FRAME)
            height = (
                most.height if popup.covers_table else min(len(drawing.rows) + FRAME, most.height)
            )
            top = max(0, most.height - PROMPT_HEIGHT - height + 1) // 2
            region = Region((most.width - width) // 2, top, width, height)
            self.sheet.show(drawing, ink, region.size, popup.cursor, has_focus=True)
            if popup is not self._shown and not popup.cursor:
                self.sheet.scroll_rows(len(drawing.rows) * (1 if popup.starts_at_end else -1))
        if region != self._region:
            self.sheet.display = region is not None
            if region:
                self.sheet.styles.offset = region.offset
                self.sheet.styles.width, self.sheet.styles.height = region.size
        self._shown, self._region = popup, region
