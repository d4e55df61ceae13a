"""The lounge as the table shows it."""

from collections.abc import Iterator
from textwrap import wrap

from gah.plugin import Cell, Marker, Position, Rows, sentence
from gah_celebrities.entries import Celebrity
from gah_celebrities.lounge import NOBODY, Armchair, armchairs, vp_on

WIDE = 72
"""From this width on, what a celebrity does stands beside its name and not under it."""
TEXT_ROWS = 2
HOST_WIDTH = 16


def draw_lounge(position: Position, width: int) -> Rows:
    """Each celebrity with its die, where that die is, and what the celebrity does."""
    rules, chairs = position.rules, armchairs(position)
    headings = [_heading(position, die, chair, width) for die, chair in chairs.items()]
    indent = max(map(_length, headings), default=0) + 2 if width >= WIDE else 2
    rows = []
    for heading, chair in zip(headings, chairs.values(), strict=True):
        celebrity, room = rules.all(Celebrity)[chair.celebrity], width - indent
        text = "; ".join(celebrity.powers(rules))
        if len(wrap(text, room)) > TEXT_ROWS:
            text = sentence(celebrity.brief(rules))
        lines = wrap(text, room, max_lines=TEXT_ROWS, placeholder="…")
        if width >= WIDE and lines:
            heading += [Cell(" " * (indent - _length(heading))), Cell(lines.pop(0))]
        rows += [heading, *([Cell(" " * indent + line)] for line in lines)]
    return rows


def _heading(position: Position, die: str, armchair: Armchair, width: int) -> list[Cell]:
    celebrity = position.rules.all(Celebrity)[armchair.celebrity]
    vp = vp_on(position, armchair) if armchair.host == NOBODY else 0
    colour = Cell(f"{position.rules.entries('die')[die].name[:1].upper()} ", die)
    rest = [Cell(f" +{vp} VP" if vp else "", "good"), _whereabouts(position, die, armchair)]
    fits = _length([colour, *rest]) + len(celebrity.name) <= min(width, WIDE // 2)
    name = celebrity.name if fits else celebrity.surname
    return [colour, Cell(name, "bold", card=(celebrity.kind, celebrity.id)), *rest]


def _whereabouts(position: Position, die: str, armchair: Armchair) -> Cell:
    if armchair.host != NOBODY:
        return Cell(
            f" with {position.seats[armchair.host].name[:HOST_WIDTH]}", f"seat{armchair.host}"
        )
    for space in position.rules.actions:
        if die in position.dice_on(space):
            return Cell(f" on {space}", "accent")
    return Cell(" in the dustbin" if position.phase == "round" else "", "dim")


def _length(cells: list[Cell]) -> int:
    return sum(len(cell.text) for cell in cells)


def mark_dice(position: Position) -> Iterator[Marker]:
    """Each coloured die shows who comes with it."""
    rules = position.rules
    for die, armchair in armchairs(position).items():
        if armchair.host == NOBODY:
            celebrity, vp = rules.all(Celebrity)[armchair.celebrity], vp_on(position, armchair)
            text = celebrity.surname + (f"+{vp}" if vp else "")
            gifts = celebrity.name + (f" and {vp} VP" if vp else "")
            meaning = f"Brings {gifts}. {'. '.join(celebrity.powers(rules))}."
            yield Marker("die", die, text, meaning, die)
