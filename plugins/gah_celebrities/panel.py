"""The lounge as the table shows it."""

from collections.abc import Iterator
from functools import partial

from gah.plugin import Marker, Position, Rows, joined, kit, msg
from gah_celebrities.entries import Celebrity
from gah_celebrities.lounge import NOBODY, Armchair, armchairs, vp_on

CARD_WIDTH = 25
"""The least for a celebrity's card."""


def draw_lounge(position: Position, width: int) -> Rows:
    """Each celebrity on the colour of its die, with where that die is and what it does."""
    cards = [partial(_card, position, die, chair) for die, chair in armchairs(position).items()]
    return kit.columns(cards, width, CARD_WIDTH)


def _card(position: Position, die: str, armchair: Armchair, width: int) -> Rows:
    rules = position.rules
    celebrity = rules.all(Celebrity)[armchair.celebrity]
    vp = vp_on(position, armchair) if armchair.host == NOBODY else 0
    rows = kit.paragraph(_whereabouts(position, die, armchair), width - 2, "muted")
    for power in celebrity.powers(rules):
        rows += kit.paragraph(power, width - 2)
    corner = msg("{vp:+} VP", vp=vp) if vp else ""
    return kit.card(celebrity.name, rows, width, die, corner, entry=celebrity)


def _whereabouts(position: Position, die: str, armchair: Armchair) -> str:
    if armchair.host != NOBODY:
        return msg("Host for this round: {who}", who=position.seats[armchair.host].name)
    colour = position.rules.entries("die")[die].name
    for space in position.rules.actions:
        if die in position.dice_on(space):
            return msg("With the {colour} {face}", colour=colour, face=space)
    if position.phase == "round":
        return msg("The {colour} die is in the dustbin", colour=colour)
    return msg("With the {colour} die", colour=colour)


def mark_dice(position: Position) -> Iterator[Marker]:
    """Each coloured die shows who comes with it."""
    rules = position.rules
    for die, armchair in armchairs(position).items():
        if armchair.host == NOBODY:
            celebrity, vp = rules.all(Celebrity)[armchair.celebrity], vp_on(position, armchair)
            facts = {"name": celebrity.name, "powers": joined(celebrity.powers(rules), ". ")}
            if vp:
                text = msg("{name} {vp:+} VP", name=celebrity.surname, vp=vp)
                meaning = msg("Brings {name} and {vp} VP. {powers}.", vp=vp, **facts)
                yield Marker("die", die, text, meaning, die)
            else:
                meaning = msg("Brings {name}. {powers}.", **facts)
                yield Marker("die", die, celebrity.surname, meaning, die)
