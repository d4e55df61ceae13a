"""The panel that says what is wanted, and what the choice under the cursor would do."""

from collections.abc import Mapping, Sequence

from gah.tui.paint import Line, Run, clip, flow, joined, length, restyled, words, wrap
from gah.tui.panels import spots
from gah.tui.panels.scene import Button, Drawing, Prompt, Scene

MARGIN = 2
TITLE_MARGIN = 4
TABS_WIDTH = 28
SHORT_WORD = 3
"""A first word of so few letters does not stand for a name."""


def _button(scene: Scene, button: Button) -> Line:
    is_cursor = button.spot == scene.cursor
    key = scene.keys.get(button.key)
    line = [Run("▸" if is_cursor else "[", "bold" if is_cursor else "frame"), Run(button.label)]
    line += [Run(f" ({key})", "" if is_cursor else "muted")] if key else []
    line.append(Run("◂" if is_cursor else "]", "bold" if is_cursor else "frame"))
    return restyled(line, "accent fill bold" if is_cursor else "surface", button.spot)


def _fits_title(prompt: Prompt, width: int) -> bool:
    return length([Run(f"{prompt.title}: {prompt.question}")]) <= width - TITLE_MARGIN


def _fixed(scene: Scene, width: int) -> tuple[list[Line], list[Line], Line]:
    """What cannot give way: the rows above and below, and buttons that a lesson pushes down."""
    prompt, room = scene.prompt, width - MARGIN
    above = wrap([Run(prompt.lesson, "good")], room) if prompt.lesson else []
    if not _fits_title(prompt, width):
        above += wrap([Run(prompt.question, "accent bold")], room)
    buttons = flow((_button(scene, button) for button in prompt.buttons), room)
    if prompt.lesson and len(buttons) == 1 and length(buttons[0]) < width - TABS_WIDTH:
        return above, [], buttons[0]
    return above, buttons, []


def count_rows(scene: Scene, width: int) -> int:
    """The rows that it needs, with one for the detail."""
    return sum(map(len, _fixed(scene, width)[:2])) + 1


def _squeezed(lines: Sequence[Line], width: int, height: int) -> list[Line]:
    """The lines wrapped, with an ellipsis where one of them is cut short."""
    rows: list[Line] = []
    for line in lines:
        wrapped, room = wrap(line, width), height - len(rows)
        if len(wrapped) > room > 0:
            last = wrapped[room - 1]
            gap = [] if words(last).endswith(" ") else [Run(" ")]
            wrapped[room - 1] = clip([*last, *gap, *wrapped[room]], width)
        rows += wrapped[: max(0, room)]
    return rows


def _story(tellings: Sequence[Line], width: int, height: int) -> list[Line]:
    fitting = (line for line in tellings if len(wrap(line, width)) <= height)
    return _squeezed([next(fitting, tellings[-1])], width, height) if tellings else []


def tabs(scene: Scene, hidden: Mapping[str, str], width: int) -> Line:
    """The names of the panels that are out of view, by id. A click brings one forward."""
    key, lit = scene.keys.get("boards"), {spot.panel for spot in scene.lit}
    lead = [Run(f"More ({key}): " if key else "More: ", "muted")]
    longest = max(map(len, hidden.values()), default=0)
    for most in range(longest, 0, -1):
        names = [_tab(id, name, most, is_lit=id in lit) for id, name in hidden.items()]
        if length(line := lead + joined(names, "  ")) <= width - TITLE_MARGIN:
            return line
    return []


def _tab(id: str, name: str, most: int, *, is_lit: bool) -> Line:
    if len(name) > most and len(name.split()[0]) > SHORT_WORD and not name[-1].isdigit():
        name = name.split()[0]
    line = [Run("•" * is_lit + name, "accent bold" if is_lit else "underline", spots.tab(id))]
    return clip(line, most + is_lit)


def draw_prompt(scene: Scene, width: int, height: int) -> Drawing:
    """The story so far, any lesson, the detail and the buttons."""
    prompt, room = scene.prompt, width - MARGIN
    above, buttons, foot = _fixed(scene, width)
    # With more buttons than room the panel scrolls, and the detail keeps its one row.
    spare = max(1, height - len(above) - len(buttons))
    detail = _squeezed(
        prompt.detail, room, spare - (prompt.is_news and bool(prompt.story) and spare > 1)
    )
    story = _story(prompt.story, room, min(spare - len(detail), 2 if detail else spare))
    rows = [*story, *above, *detail]
    rows += [[]] * (height - len(rows) - len(buttons)) + buttons
    title = [Run(prompt.title, "bold")]
    if prompt.question and _fits_title(prompt, width):
        title += [Run(": "), Run(prompt.question, "accent bold")]
    return Drawing(title, [[Run(" "), *row] for row in rows], foot)
