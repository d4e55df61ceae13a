"""Finds words that are cut, and anything that overflows, on whatever screen is open."""

import re

from textual.widgets import Button, Checkbox, DataTable, RadioButton, Static

from gah.kit import lines
from gah.kit.canvas import Canvas
from gah.tui.look.ascii import REPERTOIRES
from gah.tui.widgets.picture import Picture
from tests.kit.afresh import afresh


class CutFinder:
    """`chosen` are the names and paths that may be shortened or broken."""

    def __init__(self, monkeypatch, chosen):
        self._chosen, self._drawn = chosen, []
        broken, rows = lines._broken, Canvas.rows

        def note_broken(word, width):
            pieces = list(broken(word, width))
            if len(pieces) > 1 and not self._is_chosen(text_of(word).strip(" ,.:;")):
                self._drawn.append(f"broken: {text_of(word)}")
            return pieces

        def note_lost(canvas):
            self._drawn += [f"lost: {text}" for text in canvas.lost]
            return rows(canvas)

        monkeypatch.setattr(lines, "_broken", note_broken)
        monkeypatch.setattr(Canvas, "rows", note_lost)

    def _is_chosen(self, text):
        return any(text in name for name in self._chosen)

    def faults(self, user):
        screen, text = user.app.screen, user.text
        found = [f"shortened: {w}" for w in re.findall(r"(\w*)…", text) if not self._is_chosen(w)]
        if screen.max_scroll_x or screen.max_scroll_y:
            found.append("the screen scrolls")
        self._drawn.clear()
        for widget in screen._compositor.visible_widgets:
            if widget.region.x < 0 or widget.region.right > screen.size.width:
                found.append(f"off the screen: {widget}")
            found += self._within(widget)
        return found + self._drawn

    def _within(self, widget):
        width = widget.scrollable_content_region.width
        if isinstance(widget, Picture):
            with afresh():
                rows = widget.draw(width, widget.size.height)
            is_clipped = widget.styles.overflow_y == "hidden" and len(rows) > widget.size.height
            too_long = [f"too long: {text_of(row)}" for row in rows if lines.length(row) > width]
            return [*too_long, f"too high: {widget}"] if is_clipped else too_long
        if isinstance(widget, DataTable):
            widget._fill()
            return [f"too wide: {widget}"] if widget.virtual_size.width > width else []
        if isinstance(widget, Static | Button):
            has_label = isinstance(widget, Button | Checkbox | RadioButton)
            wanted = str(widget.label if has_label else widget.content).split()
            shown = " ".join(s.text for s in widget.render_lines(widget.outer_size.region))
            if widget.parent.content_region.right < widget.region.right:
                return [f"sticks out: {widget}"]
            missing = (w for w in wanted if w not in shown and _with_plain_signs(w) not in shown)
            return [f"cut: {w}" for w in missing if not self._is_chosen(w)]
        return []


def _with_plain_signs(word):
    """As ASCII mode shows it. A letter that is respelt this late may cost the word its end."""
    return "".join(c if c.isalpha() else REPERTOIRES["ascii"].fit(c) for c in word)


def text_of(line):
    return "".join(cell.text for cell in line)


def plain_text(rows):
    return "\n".join(text_of(row).rstrip() for row in rows)
