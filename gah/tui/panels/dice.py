"""The Action spaces and their dice."""

from gah.engine.model.components import Die
from gah.session import TableView
from gah.text import sentence
from gah.tui.paint import Line, Run, fit, length, restyled
from gah.tui.panels import spots
from gah.tui.panels.scene import Drawing, Scene

ROOMY = 34
NAME_WIDTH = 5
"""What is left of an action's name, however many dice and markers lie on the spaces."""
MOST_DRAWN = 6


def _dice(scene: Scene, space: int, gap: str, *, with_marks: bool) -> Line:
    tableau = scene.tableau
    dice = tableau.table.spaces[space].dice
    taken = spots.space_of(scene.picked[0]) if scene.picked else 0
    if taken and space != taken:  # a copy has the strength of the die that was taken
        strength = tableau.table.spaces[taken].strength + (taken in scene.boosted)
        return [Run(f"at {strength}", "muted")]
    plain = dice.count("")
    line = [Run(f"■{gap}" * plain if plain <= MOST_DRAWN else f"■x{plain}{gap}", "bold")]
    for id in reversed([id for id in dice if id]):
        spot = spots.die(tableau.table, space, id)
        letter = Run(tableau.rules.all(Die)[id].name[:1].upper(), f"{id} fill bold")
        chip = [letter, *(tableau.marks("die", id) if with_marks else [])]
        if spot != spots.die(tableau.table, space):
            chip = restyled([scene.pointer(spot), *chip], scene.emphasis(spot), spot)
        line += [*chip, Run(gap)]
    return line + [Run("+1", "accent bold")] * bool(space in scene.boosted and dice)


def _names(table: TableView, room: int) -> dict[int, str]:
    """All in full, or all short."""
    actions = table.rules.actions
    fees = {s: f", {cost} kr" if (cost := table.spaces[s].fee) else "" for s in actions}
    names = {space: action.name + fees[space] for space, action in actions.items()}
    if max(map(len, names.values())) <= room:
        return names
    return {s: sentence(action.short or action.name) + fees[s] for s, action in actions.items()}


def draw_dice(scene: Scene, width: int, height: int) -> Drawing:
    """A row for each space: its number, its dice, its action and any markers."""
    table, gap = scene.tableau.table, " " * (width >= ROOMY)
    actions, room = table.rules.actions, width - 3 - 2 * len(gap)
    marks = {space: scene.tableau.marks("space", str(space)) for space in actions}
    room -= max(map(length, marks.values()))
    dice = {}
    for space in actions:
        dice[space] = _dice(scene, space, gap, with_marks=True)
        if length(dice[space]) > room - NAME_WIDTH:
            dice[space] = _dice(scene, space, "", with_marks=False)
    least = 10 if gap else 5
    names, rows = _names(table, room - least - 1), []
    # The names stay in line if they can; otherwise only a crowded space pushes its own aside.
    least = max(
        least, min(max(map(length, dice.values())), room - 1 - max(map(len, names.values())))
    )
    for space in actions:
        spot = spots.die(table, space)
        style = scene.weight(spot) if table.spaces[space].dice or spot in scene.lit else "dim"
        body = [
            *fit(dice[space], max(least, length(dice[space]))),
            Run(" "),
            Run(names[space], style),
        ]
        line = [Run(f"{gap}{space} {gap}", f"accent {style}"), *fit(body, room), *marks[space]]
        rows.append(scene.row(spot, line, width))
    keys = [scene.keys.get(f"die({space})") for space in (min(actions), max(actions))]
    hint = [Run(f" ({keys[0]}-{keys[1]})", "muted")] if all(keys) else []
    return Drawing(scene.title("Dice") + hint, rows)
