"""The lounge as the table shows it."""

from collections.abc import Iterator
from textwrap import wrap

from gah.plugin import Cell, Marker, Position, Rows
from gah_celebrities.entries import Celebrity
from gah_celebrities.lounge import NOBODY, Armchair, armchairs, vp_on

MAX_TEXT_ROWS = 2


def draw_lounge(position: Position, width: int) -> Rows:
    """Each celebrity with its die, where that die is, and what the celebrity does."""
    rules, rows = position.rules, []
    for die, armchair in armchairs(position).items():
        celebrity = rules.all(Celebrity)[armchair.celebrity]
        vp, where = vp_on(position, armchair), _whereabouts(position, die, armchair)
        colour, chit = (
            f"{rules.entries('die')[die].name} ",
            f" +{vp} VP" if vp and armchair.host == NOBODY else "",
        )
        room = width - len(colour + chit + where.text)
        name = celebrity.name if len(celebrity.name) <= room else celebrity.surname
        card = (celebrity.kind, celebrity.id)
        row = [Cell(colour, die), Cell(name, "bold", card=card), Cell(chit, "good"), where]
        text = celebrity.brief(rules)
        if len(name) + len(text) + 2 <= room:
            rows.append([*row, Cell(f"  {text}", "dim")])
        else:
            lines = wrap(text, width - 2, max_lines=MAX_TEXT_ROWS, placeholder="...")
            rows += [row, *([Cell(f"  {line}", "dim")] for line in lines)]
    return rows


def _whereabouts(position: Position, die: str, armchair: Armchair) -> Cell:
    if armchair.host != NOBODY:
        return Cell(f" with {position.seats[armchair.host].name}", f"seat{armchair.host}")
    for space in position.rules.actions:
        if die in position.dice_on(space):
            return Cell(f" on {space}", "accent")
    return Cell(" in the dustbin" if position.phase == "round" else "", "dim")


def mark_dice(position: Position) -> Iterator[Marker]:
    """Each coloured die shows who comes with it."""
    rules = position.rules
    for die, armchair in armchairs(position).items():
        if armchair.host == NOBODY:
            celebrity, vp = rules.all(Celebrity)[armchair.celebrity], vp_on(position, armchair)
            text = celebrity.surname + (f" +{vp}" if vp else "")
            gifts = celebrity.name + (f" and {vp} VP" if vp else "")
            yield Marker("die", die, text, f"Brings {gifts}: {celebrity.brief(rules)}.", die)
