"""Puts a drawing in a frame, scrolled if it is too long."""

from gah.tui.paint import Line, Run, Spot, clip, fit, length, restyled
from gah.tui.panels.scene import Drawing

SCROLL = "scroll"
"""The panel name of the arrows that scroll. A spot's id is the direction, -1 or 1."""


def _edge(ends: str, label: Line, arrow: Line, width: int, style: str) -> Line:
    left, rule, right = tuple(ends)
    label = [Run(rule * len(run.text), style) if run.text.startswith("─") else run for run in label]
    if label and not label[0].text.startswith(rule):
        label = [Run(rule, style), Run(" "), *clip(label, width - 6 - length(arrow)), Run(" ")]
    label = clip(label, width - 2 - length(arrow))
    rest = Run(rule * (width - 2 - length(label) - length(arrow)), style)
    return [Run(left, style), *label, rest, *arrow, Run(right, style)]


def framed(drawing: Drawing, width: int, height: int, top: int, *, has_focus: bool) -> list[Line]:
    """Exactly `height` lines of `width`, from the drawing's row `top` on."""
    if not drawing.title:
        rows = [*drawing.rows[top : top + height], *[[]] * height]
        return [fit(row, width) for row in rows[:height]]
    style = "accent" if has_focus else "frame"
    above, side, below = ("┏━┓", "┃", "┗━┛") if has_focus else ("╭─╮", "│", "╰─╯")
    inner, wall = max(0, height - 2), Run(side, style)
    rows = [*drawing.rows[top : top + inner], *[[]] * inner][:inner]
    more = len(drawing.rows) - top - inner
    up = [Run(f" ↑{top} ", "accent", Spot(SCROLL, "-1"))] if top else []
    down = [Run(f" ↓{more} ", "accent", Spot(SCROLL, "1"))] if more > 0 else []
    lines = [
        _edge(above, drawing.title, up, width, style),
        *([wall, *fit(row, width - 2), wall] for row in rows),
        _edge(below, list(drawing.foot), down, width, style),
    ]
    return [restyled(line, drawing.paper) for line in lines] if drawing.paper else lines
