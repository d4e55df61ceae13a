"""The panels that plugins draw."""

from gah.tui.paint import Line, Run, words
from gah.tui.panels.scene import Drawing, Scene


def _lit(scene: Scene, row: Line) -> Line:
    """Cells keep their width, so the cursor reverses one, and a lit one is underlined."""
    line = []
    for run in row:
        style = run.style
        if run.spot and (run.spot == scene.cursor or run.spot in scene.picked):
            style = "accent fill bold"
        elif run.spot in scene.lit:
            style = f"{style.replace('dim', '')} bold underline"
        line.append(Run(run.text, style, run.spot))
    return line


def draw_board(id: str, scene: Scene, width: int, height: int) -> Drawing:
    """A plugin's rows, with the cells that can be chosen lit."""
    rows, now = [], scene.tableau.board(id, width - 2)
    before = scene.before.board(id, width - 2) if scene.before else now
    for number, row in enumerate(now):
        is_new = len(before) == len(now) and words(row) != words(before[number])
        spots = [run.spot for run in row if run.spot]
        marked = [spot for spot in spots if spot == scene.cursor or spot in scene.lit]
        first = scene.cursor if scene.cursor in marked else next(iter(marked), None)
        rows.append(
            [scene.pointer(first) if first else Run(" +"[is_new], "good bold"), *_lit(scene, row)]
        )
    return Drawing(scene.title(scene.tableau.rules.registry.panels[id].title), rows)
