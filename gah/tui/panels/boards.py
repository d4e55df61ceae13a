"""The panels that plugins draw."""

from gah.tui.paint import Line, Run, words
from gah.tui.panels.scene import CHANGED, Drawing, Scene


def _lit(scene: Scene, row: Line) -> Line:
    """Cells keep their width, so a lit one has its sign in the space before it."""
    line = [Run(" ")]
    for run in row:
        style = run.style
        if run.spot and (run.spot == scene.cursor or run.spot in scene.lit):
            is_cursor = run.spot == scene.cursor
            style = (
                "accent fill bold" if is_cursor else f"{style.replace('dim', '')} bold underline"
            )
            if line[-1].text.endswith(" ") and line[-1].spot != run.spot:
                line[-1:] = [line[-1]._replace(text=line[-1].text[:-1]), scene.pointer(run.spot)]
            elif is_cursor and line[-1].spot != run.spot:
                line[0] = scene.pointer(run.spot) if line[0].text else line[0]
        line.append(Run(run.text, style, run.spot))
    return line


def draw_board(id: str, scene: Scene, width: int, height: int) -> Drawing:
    """A plugin's rows, with the cells that can be chosen lit."""
    rows, now = [], scene.tableau.board(id, width - 2)
    before = scene.before.board(id, width - 2) if scene.before else now
    for number, row in enumerate(now):
        is_new = len(before) == len(now) and words(row) != words(before[number])
        line = _lit(scene, row)
        rows.append(
            [Run(CHANGED, "good bold"), *line[1:]] if is_new and line[0].text == " " else line
        )
    return Drawing(scene.title(scene.tableau.rules.registry.panels[id].title), rows)
