"""Cards: a band of colour with a name, over a body."""

from collections.abc import Mapping
from itertools import product

from gah.engine.model.components import Action, Colour, Die, Numbers, Resource
from gah.engine.model.entries import Entry, Guest
from gah.engine.model.moves import Move
from gah.engine.runtime.panels import Cell, Rows
from gah.engine.runtime.ruleset import Ruleset
from gah.kit.counters import order
from gah.kit.lines import (
    Line,
    fitting,
    length,
    linked,
    padded,
    shortened,
    spread,
    styled,
    words,
    wrap,
)
from gah.kit.memory import remembered
from gah.kit.wording import wordings
from gah.text import msg, readable, say_as, sentence, tr
from gah.text.template import NARROW


@remembered
def band(name: str, corner: str, colour: str, width: int, height: int = 1) -> list[Line]:
    """A card's name on its colour, with a few words such as its VP in a corner."""
    ends = words(corner, "bold")
    margins = ((1, 1), (1, 0), (0, 0))
    for form, highest, (margin, gap) in product(("", NARROW), (height - 1, 0), margins):
        inner = width - margin - gap
        rows = fitting([[words(say_as(form, name), "bold")]], inner, height)
        if rows is not None and (placed := _with_corner(rows, ends, inner, height, highest)):
            break
    else:
        margin, inner = 0, width
        rows = wrap(words(name, "bold"), width)[: height - 1]
        rest = readable(name)[sum(len(cell.text) for row in rows for cell in row) :]
        last = shortened(rest.strip(), width - length(ends) - 1)
        placed = _with_corner([*rows, words(last, "bold")], ends, inner, height) or rows
    return [styled(padded([Cell(" " * margin), *row], width), f"on:{colour}") for row in placed]


def _with_corner(
    rows: list[Line], corner: Line, width: int, height: int, highest: int = 0
) -> list[Line] | None:
    rows = rows + [[]] * (height - len(rows))
    for y in reversed(range(highest, height)):
        if not corner or length(rows[y]) + length(corner) < width:
            return [*rows[:y], spread(rows[y], corner, width), *rows[y + 1 :]]
    return None


def body(rows: Rows, width: int, height: int = 0, paper: str = "card") -> list[Line]:
    """Rows on a card's paper, with a margin where they leave room for one."""
    margin = Cell(" " if all(length(row) < width for row in rows) else "")
    blank: list[Line] = [[]] * (height - len(rows))
    return [styled(padded([margin, *row], width), f"on:{paper}") for row in (*rows, *blank)]


@remembered
def card(
    name: str,
    rows: Rows,
    width: int,
    colour: str = "accent",
    corner: str = "",
    *,
    move: Move | None = None,
    entry: Entry | None = None,
) -> list[Line]:
    """A band with a name, over rows of up to `width - 2` cells. The band stands for the card."""
    is_long = length(words(name)) + length(words(corner)) + 2 > width
    head = band(name, corner, colour, width, 2 if is_long else 1)
    return [*(linked(row, move, entry) for row in head), *body(rows, width)]


def guest_band(guest: Guest, width: int, height: int = 1) -> list[Line]:
    """A guest's name and VP, on its colour."""
    return band(guest.name, tr("{vp} VP", vp=guest.vp), guest.colour, width, height)


@remembered
def reward(rules: Ruleset, guest: Guest, width: int, height: int) -> list[Line]:
    """What a guest brings, within a box of a card's whole width."""
    if any(guest._quirks(rules, brief=True)):
        return _with_quirks(rules, guest, width, height)
    if not guest.reward:
        return fitting([[words(msg("No reward"), "muted")]], width, height) or []
    for form, inner in product(("", NARROW), (width - 1, width)):
        if (rows := fitting(wordings(rules, guest.reward, form), inner, height)) is not None:
            return rows
    return fitting([[words(msg("A reward: inspect it"), "muted")]], width, height) or []


def _with_quirks(rules: Ruleset, guest: Guest, width: int, height: int) -> list[Line]:
    """What sets a guest apart follows its reward or, where that does not fit, a word of warning."""
    rewards = list(wordings(rules, guest.reward))
    quirks = [words(sentence(text), "accent") for text in guest._quirks(rules, brief=True)]
    warning = [words(msg("Special: inspect"), "accent")]
    ways = [lines + more for more in (quirks, warning) for lines in rewards]
    return fitting([*ways, warning], width - 1, height) or fitting([warning], width, height) or []


@remembered
def guest_card(
    rules: Ruleset,
    guest: Guest,
    width: int,
    height: int,
    lacks: Mapping[str, int] | None = None,
    paper: str = "card",
) -> list[Line]:
    """A guest with its order and reward, 15 or more cells wide and 5 or more high."""
    head = guest_band(guest, width, 2)
    air: list[Line] = [[]] if height >= 7 else []
    rows = [*air, order(rules, guest.order, width - 1, lacks), *(air if height > 7 else [])]
    room = height - len(head) - len(rows)
    return [
        *head,
        *body(rows, width, paper=paper),
        *body(reward(rules, guest, width, room), width, room, paper),
    ]


def is_card(entry: Entry) -> bool:
    """Whether an entry is a card or a tile, and not one of the things that they speak of."""
    return not isinstance(entry, Numbers | Resource | Colour | Die | Action)
