"""The Action spaces and their dice."""

from gah.engine.entries import Die
from gah.tui.paint import Line, Run, clip, fit, length, restyled
from gah.tui.panels import spots
from gah.tui.panels.scene import Drawing, Scene

ROOMY = 34
NAME_WIDTH = 5
"""What is left of an action's name, however many dice and markers lie on the spaces."""
MOST_DRAWN = 6


def _dice(scene: Scene, space: int, gap: str) -> Line:
    tableau = scene.tableau
    dice = tableau.position.dice_on(space)
    plain = dice.count("")
    line = [Run(f"■{gap}" * plain if plain <= MOST_DRAWN else f"■x{plain}{gap}", "bold")]
    for id in reversed([id for id in dice if id]):
        spot = spots.die(tableau.position, space, id)
        letter = Run(tableau.rules.all(Die)[id].name[:1].upper(), f"{id} fill bold")
        chip = [letter, *tableau.marks("die", id)]
        if spot != spots.die(tableau.position, space):
            chip = restyled([scene.pointer(spot), *chip], scene.emphasis(spot), spot)
        line += [*chip, Run(gap)]
    if space in scene.boosted and dice:
        line.append(Run("+1", "accent bold"))
    return line + tableau.marks("space", str(space))


def draw_dice(scene: Scene, width: int, height: int) -> Drawing:
    """A row for each space."""
    position, gap = scene.tableau.position, " " * (width >= ROOMY)
    actions = position.rules.actions
    dice = {space: _dice(scene, space, gap) for space in actions}
    number_width = 3 + 2 * len(gap)
    most = width - number_width - NAME_WIDTH
    dice_width = min(most, max(10 if gap else 5, *map(length, dice.values())) + 1)
    rows = []
    for space, action in actions.items():
        spot, room = spots.die(position, space), width - number_width - dice_width
        fee = f", {cost} kr" if (cost := position.space_cost(space)) else ""
        name = action.name + fee
        if len(name) > room:
            name = (action.short or action.name) + fee
        style = scene.weight(spot) if position.dice_on(space) or spot in scene.lit else "dim"
        line = [Run(f"{gap}{space} {gap}", f"accent {style}"), *fit(dice[space], dice_width)]
        rows.append(scene.row(spot, line + clip([Run(name, style)], room), width))
        if height >= 2 * len(actions) - 1:
            rows.append([])
    keys = [scene.keys.get(f"die({space})") for space in (min(actions), max(actions))]
    hint = [Run(f" ({keys[0]}-{keys[1]})", "muted")] if all(keys) else []
    return Drawing(scene.title("Dice") + hint, rows[: max(height, len(actions))])
