"""The small pieces: items, dice and the seats' markers."""

from collections.abc import Mapping, Sequence

from gah.engine.model.components import Die, letter_of
from gah.engine.model.entries import EMPEROR, KRONES
from gah.engine.model.seating import Seat
from gah.engine.runtime.panels import Cell
from gah.engine.runtime.ruleset import Ruleset
from gah.kit import signs
from gah.kit.lines import Line, in_a_row, length, shortened, words
from gah.text import msg, say

FACE_HEIGHT = 3
_PIPS = {
    1: ("   ", " o ", "   "),
    2: ("o  ", "   ", "  o"),
    3: ("o  ", " o ", "  o"),
    4: ("o o", "   ", "o o"),
    5: ("o o", " o ", "o o"),
    6: ("o o", "o o", "o o"),
}


def item(rules: Ruleset, id: str, *, narrow: bool = False) -> Cell:
    """An item's tile: its letter on its colour."""
    letter = say(letter_of(rules.items, id))
    return Cell(letter if narrow else f" {letter} ", f"bold on:{id}")


def order(
    rules: Ruleset, wanted: Mapping[str, int], width: int, lacks: Mapping[str, int] | None = None
) -> Line:
    """A tile for each item that an order lacks, after a tick for each that has been served."""
    lacks = wanted if lacks is None else lacks
    served = sum(wanted.values()) - sum(lacks.values())
    kinds = [(Cell(f" {signs.TICK} ", "good bold on:good/shade"), served)]
    kinds += [(item(rules, id), amount) for id, amount in lacks.items()]
    tiles = [tile for tile, amount in kinds for _ in range(amount)]
    for row in (tiles, [Cell(tile.text[1:], tile.style) for tile in tiles]):
        if length(row) <= width:
            return row
    for end in (" ", ""):
        counted = [Cell(f"{n}{tile.text.strip()}{end}", tile.style) for tile, n in kinds if n]
        if length(counted) <= width:
            break
    return counted


def amount(rules: Ruleset, what: str, n: int, sign: str = "", *, brevity: int = 0) -> Line:
    """So many of an item's tile, or of a track: `+2 krones`, then `+2 kr` and `+2♛`."""
    if what in rules.items:
        return [Cell(f"{sign}{n}"), item(rules, what)]
    if what == EMPEROR and brevity > 1:
        return [Cell(f"{sign}{n}{signs.CROWN}")]
    return [Cell(sign), *words(rules.describe_goods({what: n}, brief=bool(brevity)))]


def price(rules: Ruleset, krones: int) -> Line:
    """`2 kr`, or `free`."""
    return words(rules.describe_goods({KRONES: krones}, brief=True) if krones else msg("free"))


def goods(rules: Ruleset, amounts: Mapping[str, int], sign: str = "") -> Line:
    """Items as tiles and tracks in short words, each with its number after `sign`."""
    return in_a_row(amount(rules, what, n, sign, brevity=1) for what, n in amounts.items() if n)


def die(rules: Ruleset, face: int = 0, marked: str = "", *, narrow: bool = False) -> Cell:
    """A die in one row: its number, or without one the initial of a marked die, on its colour."""
    text = str(face) if face else say(rules.all(Die)[marked].name)[:1].upper()
    return Cell(text if narrow else f" {text} ", f"bold on:{marked or 'die'}")


def die_face(face: int, width: int, style: str = "on:die") -> list[Line]:
    """A die with its pips, five or more cells wide."""
    gap = " " * ((width - 5) // 2)
    rows = (gap.join(row).replace("o", signs.PIP).center(width) for row in _PIPS[face])
    return [[Cell(row, style)] for row in rows]


def marker(seat: int) -> Cell:
    """The sign that stands for a seat everywhere, in its colour."""
    return Cell(signs.SEATS[seat], f"seat{seat} bold")


def seat_name(seats: Sequence[Seat], seat: int, width: int = 30) -> Line:
    """A seat's marker and name, within a width."""
    return [marker(seat), Cell(f" {shortened(seats[seat].name, width - 2)}", f"seat{seat}")]
