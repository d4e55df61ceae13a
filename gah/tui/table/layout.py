"""Where each panel lies, for any size of terminal."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from textual.geometry import Region

from gah.tui.panels import hotels, prompt, spots, staff
from gah.tui.panels.catalogue import by_importance, companions, extra_panels, rival_panels
from gah.tui.panels.hotels import FLAT, GRAND, WALLED
from gah.tui.panels.scene import Scene

MIN_WIDTH, MIN_HEIGHT = 80, 24
WIDE_WIDTH, WIDE_HEIGHT = 118, 30
"""From this size on, panels that are not the player's own get columns at the side."""
SIDE_WIDTH = 40
FRAME = 2
PROMPT_HEIGHT = 6
LOG_HEIGHT = 4
EMPEROR_HEIGHT = 6

Layout = dict[str, Region]


def lay_out(scene: Scene, width: int, height: int) -> Layout:
    """The panels in view. They may need more than the size given, and then the table scrolls."""
    width, height = max(width, MIN_WIDTH), max(height, MIN_HEIGHT)
    arrange = _wide if width >= WIDE_WIDTH and height >= WIDE_HEIGHT else _compact
    layout = arrange(_Sizes(scene), Region(0, 1, width, height - 2))
    right, bottom = (max(getattr(r, side) for r in layout.values()) for side in ("right", "bottom"))
    header, footer = Region(0, 0, right, 1), Region(0, bottom, right, 1)
    return {spots.HEADER: header, **layout, spots.FOOTER: footer}


class _Sizes:
    """What the panels of a scene need, frames included."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.tableau = scene, scene.tableau
        rules, me = self.tableau.rules, self.tableau.me
        self.extras = list(extra_panels(self.tableau))
        self.queue = len(rules.numbers.queue_costs) + FRAME
        self.dice = len(rules.actions) + FRAME
        self.tables = len(me.cafe) + me.free_tables

    def hotel(self, style: hotels.Style) -> tuple[int, int]:
        width, height = hotels.size(self.tableau, self.tableau.me.seat, style)
        return width + FRAME, max(height, self.tables) + FRAME

    def prompt(self, width: int) -> int:
        return max(PROMPT_HEIGHT, prompt.count_rows(self.scene, width - FRAME) + FRAME)

    def height(self, panel: str, width: int) -> int:
        tableau = self.tableau
        if panel.startswith(spots.BOARD):
            return len(tableau.board(panel.removeprefix(spots.BOARD), width - 4)) + FRAME
        if panel.startswith(spots.RIVAL):
            return hotels.size(tableau, int(panel.removeprefix(spots.RIVAL)), FLAT)[1] + FRAME
        return {
            spots.DICE: self.dice,
            spots.STAFF: staff.count_rows(self.scene) + FRAME,
            spots.POLITICS: len(tableau.table.politics) + FRAME,
            spots.EMPEROR: EMPEROR_HEIGHT,
            spots.LOG: LOG_HEIGHT,
        }[panel]


def _row(area: Region, panels: Sequence[str], first_width: int = 0) -> Layout:
    """Panels side by side. All but the first share the width evenly."""
    first_width = first_width if first_width and len(panels) > 1 else area.width // len(panels)
    first, rest = area.split_vertical(first_width)
    return {panels[0]: first, **(_row(rest, panels[1:]) if panels[1:] else {})}


class _Stack:
    """Hands out an area in strips, from the top."""

    def __init__(self, area: Region) -> None:
        self.area, self.y = area, area.y

    def take(self, height: int) -> Region:
        self.y += height
        return Region(self.area.x, self.y - height, self.area.width, height)

    @property
    def left(self) -> int:
        return self.area.bottom - self.y


def _compact(sizes: _Sizes, area: Region) -> Layout:
    """Guests and dice over hotel and café. A panel that comes forward covers the first two."""
    scene, width = sizes.scene, area.width
    told = [] if scene.acting is None else rival_panels(sizes.tableau, scene.acting)
    top, asking, goals = max(sizes.queue, sizes.dice), sizes.prompt(width), 2
    spare = area.height - top - sizes.hotel(FLAT)[1] - PROMPT_HEIGHT - goals
    walls = spare >= sizes.hotel(WALLED)[1] - sizes.hotel(FLAT)[1]
    hotel_width, middle = sizes.hotel(WALLED if walls else FLAT)
    spare = area.height - top - middle - PROMPT_HEIGHT - goals
    front = next((p for p in scene.forward if p in (*sizes.extras, spots.GUESTS, spots.DICE)), "")
    front = front if front in sizes.extras and not told else ""
    fronts = companions(sizes.tableau, front) if front else []
    shelf = spare if spare >= sizes.dice else 0
    grow = asking - PROMPT_HEIGHT
    if front and not shelf:
        tallest = max(sizes.height(panel, width // len(fronts)) for panel in fronts)
        taller = min(max(0, tallest - top), max(0, spare + goals - grow))
        top, spare = top + taller, spare - taller
    elif told[1:]:
        taller = min(max(0, sizes.height(told[1], width // 2) - middle), max(0, spare + goals))
        middle, spare, shelf = middle + taller, spare - taller, 0
    if grow > max(0, spare) or spare < 0:
        goals = (
            2 if spots.POLITICS in scene.forward[:1] or spots.EMPEROR in scene.forward[:1] else 0
        )
    stack, layout = _Stack(area), Layout()
    if front and not shelf:
        layout |= _row(stack.take(top), fronts)
    else:
        layout |= _row(
            stack.take(top), [spots.GUESTS, spots.DICE], width - max(27, width * 34 // 100)
        )
    strip = stack.take(middle)
    layout |= _row(strip, told) if told else _row(strip, [spots.HOTEL, spots.CAFE], hotel_width)
    if shelf and (shelf := shelf - grow) > FRAME:
        layout |= _row(stack.take(shelf), fronts or [spots.STAFF])
    if goals:
        layout |= {spots.POLITICS: stack.take(1), spots.EMPEROR: stack.take(1)}
    layout[spots.PROMPT] = stack.take(max(stack.left, PROMPT_HEIGHT - FRAME))
    return layout


def _wide(sizes: _Sizes, area: Region) -> Layout:
    """The player's own panels on the left, and as many others as fit in columns beside them."""
    # Judged by what the game has, not by what is shown now, so that panels stay where they are.
    is_busy = len(sizes.tableau.rivals) + len(sizes.tableau.rules.registry.panels) > 2
    spare = area.width - MIN_WIDTH
    columns = min(max(1, spare // (SIDE_WIDTH if is_busy else SIDE_WIDTH + 15)), 2 + is_busy)
    side_width = min(max(SIDE_WIDTH, 2 * spare // (2 * columns + 1)), SIDE_WIDTH + 20)
    main, side = area.split_vertical(area.width - columns * side_width)
    others = [panel for panel in sizes.extras if panel != spots.STAFF]
    goals = [spots.POLITICS, spots.EMPEROR]
    wanted = sum(sizes.height(panel, side_width) for panel in (spots.DICE, *goals, *others))
    is_crowded = is_busy and wanted + LOG_HEIGHT > columns * area.height
    layout = _own(sizes, main, goals if is_crowded else [])
    panels = [spots.DICE, *([] if is_crowded else goals), *others, spots.LOG]
    return layout | _columns(sizes, side, columns, panels)


def _own(sizes: _Sizes, area: Region, goals: Sequence[str]) -> Layout:
    stack, asking = _Stack(area), sizes.prompt(area.width)
    cards = sizes.tableau.rules.numbers.starting_staff + FRAME
    if goals:
        cards = max(cards, sizes.height(spots.POLITICS, 0) + EMPEROR_HEIGHT - 1)
    spare = area.height - sizes.queue - sizes.hotel(WALLED)[1] - cards - PROMPT_HEIGHT
    is_lofty = spare >= sizes.queue + 2
    spare -= is_lofty * (sizes.queue - FRAME)
    hotel_width, middle = sizes.hotel(GRAND)
    if middle - sizes.hotel(WALLED)[1] + 2 > spare or area.width - hotel_width < SIDE_WIDTH + 4:
        hotel_width, middle = sizes.hotel(WALLED if spare >= -1 else FLAT)
    queue = 2 * sizes.queue - FRAME if is_lofty else sizes.queue
    layout = {spots.GUESTS: stack.take(queue)}
    layout |= _row(stack.take(middle), [spots.HOTEL, spots.CAFE], hotel_width + 1)
    asking = max(asking, min(PROMPT_HEIGHT + 4, PROMPT_HEIGHT + (stack.left - cards - 5) // 2))
    strip = stack.take(max(stack.left - asking, sizes.height(spots.POLITICS, 0) + 3))
    # Cards are chosen by their text, which needs the whole width.
    front = next((p for p in sizes.scene.forward if p in (spots.STAFF, spots.GUESTS, *goals)), "")
    if goals and front != spots.STAFF:
        if front in goals or strip.width - SIDE_WIDTH >= staff.ROOMY:
            strip, beside = strip.split_vertical(strip.width - SIDE_WIDTH + 2)
            places = beside.split_horizontal(sizes.height(goals[0], 0))
        else:
            strip, below = strip.split_horizontal(-len(goals))
            places = below.split_horizontal(1)
        layout |= dict(zip(goals, places, strict=True))
    layout[spots.STAFF] = strip
    layout[spots.PROMPT] = stack.take(max(stack.left, PROMPT_HEIGHT - 1))
    return layout


def _columns(sizes: _Sizes, area: Region, count: int, panels: Sequence[str]) -> Layout:
    """Admit panels by how pressing they are, and lay them out in their usual order."""
    width, scene = area.width // count, sizes.scene
    heights = {panel: min(sizes.height(panel, width), area.height - sizes.dice) for panel in panels}
    told = [] if scene.acting is None else rival_panels(sizes.tableau, scene.acting)
    goals, admitted = (spots.POLITICS, spots.EMPEROR), list[str]()
    for panel in dict.fromkeys(
        [spots.DICE, *told, *scene.forward, *goals, *by_importance(sizes.tableau), *panels]
    ):
        trial = [other for other in panels if other == panel or other in admitted]
        if panel in heights and len(_packed(trial, heights, area.height)) <= count:
            admitted = trial
    layout = {}
    packed = _packed(admitted, heights, area.height)
    for number, column in enumerate(packed):
        span = width if number < len(packed) - 1 else area.width - number * width
        stack = _Stack(Region(area.x + number * width, area.y, span, area.height))
        spare = area.height - sum(heights[panel] for panel in column)
        rivals = [panel for panel in column if panel.startswith(spots.RIVAL)]
        walls = sizes.hotel(WALLED)[1] - sizes.hotel(FLAT)[1]
        if spots.LOG in column and spare >= len(rivals) * walls + LOG_HEIGHT:
            heights |= {panel: heights[panel] + walls for panel in rivals}
            spare -= len(rivals) * walls
        for panel in column:
            # The log takes what is left; in a column without it, the panels share that.
            share = spare // (len(column) - column.index(panel))
            extra = spare if panel == column[-1] else 0 if spots.LOG in column else share
            extra *= panel != spots.DICE or len(column) == 1
            layout[panel] = stack.take(heights[panel] + extra)
            spare -= extra
    return layout


def _packed(panels: Iterable[str], heights: dict[str, int], room: int) -> list[list[str]]:
    """Each panel in the first column that has room for it."""
    columns: list[list[str]] = []
    for panel in panels:
        for column in columns:
            if sum(heights[other] for other in column) + heights[panel] <= room:
                column.append(panel)
                break
        else:
            columns.append([panel])
    return columns
