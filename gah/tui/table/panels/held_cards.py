"""One card of the Staff panel: its price or its state, its name, and all that it does."""

from functools import lru_cache
from typing import NamedTuple

from gah.engine.model.entries import Holding, Staff
from gah.engine.runtime.ruleset import Ruleset
from gah.kit.counters import price
from gah.kit.lines import (
    Cell,
    Line,
    capitalised,
    centred,
    fitting,
    in_a_row,
    length,
    padded,
    shortened,
    styled,
    widest,
    words,
    wrap,
)
from gah.kit.memory import remembered
from gah.session import HeldCard
from gah.text import joined, msg, tr

LEAST_TEXT = 36
"""With less room than this beside its name, a card's text goes under it."""
TAGS = {
    "ready": (msg("ready"), "bold on:accent"),
    "used": (msg("used"), "on:frame"),
    "passive": (msg("hired"), "bold on:good"),
    "held": (msg("yours"), "bold on:muted"),
}


class Ruling(NamedTuple):
    """The widths that all cards of a list share, and whether long texts give way to short ones."""

    tags: int
    names: int
    width: int
    is_brief: bool


def state_tag(state: str, width: int = 0) -> Line:
    """One of `TAGS`."""
    text, style = TAGS[state]
    return styled(centred([Cell(" "), *words(text), Cell(" ")], width), style)


@remembered
def tags(rules: Ruleset, cards: list[HeldCard]) -> list[Line]:
    """What stands before each card's name."""
    return [_tag(rules, card, 0) for card in cards]


def _tag(rules: Ruleset, card: HeldCard, width: int) -> Line:
    if card.price is None:
        is_staff = isinstance(card.card, Staff) or card.state != "passive"
        return state_tag(card.state if is_staff else "held", width)
    is_cheaper = isinstance(card.card, Staff) and card.price < card.card.cost
    cost = [Cell(" "), *price(rules, card.price), Cell(" ")]
    line = [Cell(" " * (width - length(cost))), *cost]
    return styled(line, "good bold" if is_cheaper else "accent bold")


@remembered
def card_rows(
    rules: Ruleset, card: HeldCard, ruling: Ruling, pointer: Cell, paper: str, *, is_lit: bool
) -> list[Line]:
    """The card, as wide as the list."""
    tag_width, names, width, is_brief = ruling
    head = [pointer, *_tag(rules, card, tag_width), Cell(" ")]
    is_beside = width - length(head) - names - 2 >= LEAST_TEXT
    room = names if is_beside else width - length(head)
    first = [*head, Cell(shortened(card.card.name, room), "bold")]
    indent = length(head) + names + 2 if is_beside else 3
    full, brief = (styled(text, "" if is_lit else "muted") for text in _texts(rules, card))
    wordings = [[full], [brief]] if is_brief else [[full]]
    text = fitting(wordings, width - indent) or wrap(wordings[-1][0], width - indent)
    if is_beside:
        rows = [[*padded([] if y else first, indent), *row] for y, row in enumerate(text or [[]])]
    elif is_brief and (short := widest(width - length(first) - 2, full, brief)):
        rows = [[*first, Cell("  "), *short]]
    else:
        rows = [first, *([Cell(" " * indent), *row] for row in text)]
    return [styled(padded(row, width), paper and f"on:{paper}") for row in rows]


def _texts(rules: Ruleset, card: HeldCard) -> tuple[Line, Line]:
    """In full and in brief, with what a game-end card is worth now."""
    whole, short = _card_texts(rules, card.card.kind, card.card.id)
    now = tr("now {vp} VP", vp=card.worth or 0)
    worth = [] if card.worth is None else [Cell(now, "good on:good/shade")]
    full, brief = words(whole), capitalised(words(short))
    return in_a_row([full, worth]), in_a_row([brief, worth])


@lru_cache(maxsize=128)
def _card_texts(rules: Ruleset, kind: str, id: str) -> tuple[str, str]:
    entry = rules.entries(kind)[id]
    lines = Holding.describe(entry, rules) if isinstance(entry, Staff) else entry.describe(rules)
    return joined(lines, ". "), entry.brief(rules)
