"""Any card or tile with all that it says."""

from collections.abc import Sequence

from gah.engine.model.components import Hotel
from gah.engine.model.entries import Entry, Guest, Staff
from gah.engine.runtime.ruleset import Ruleset
from gah.kit.building import Building
from gah.kit.cards import body, card
from gah.kit.counters import order, price
from gah.kit.lines import Cell, Line, length, words, wrap
from gah.text import tr

HOTEL_ROWS = 15


def text_card(
    name: str, lines: Sequence[Line], width: int, colour: str = "accent", corner: str = ""
) -> list[Line]:
    """A card whose lines are wrapped to fit it."""
    rows = [row for line in lines for row in wrap(line, width - 2, _indent(line)) or [[]]]
    return card(name, rows, width, colour, corner)


def _indent(line: Line) -> int:
    return length([Cell(line[0].text)]) - length([Cell(line[0].text.lstrip(" "))]) if line else 0


def full_card(rules: Ruleset, entry: Entry, width: int, more: Sequence[Line] = ()) -> list[Line]:
    """Its printed text, where its values come from, and after a gap any `more` lines."""
    texts, own = rules.card_text(entry), len(rules.printed_text(entry))
    lines = [words(text, "" if number < own else "muted") for number, text in enumerate(texts)]
    lines += [[], *more] if more else []
    match entry:
        case Guest():
            lines.insert(0, order(rules, entry.order, width - 2))
            return text_card(entry.name, lines, width, entry.colour, tr("{vp} VP", vp=entry.vp))
        case Staff():
            cost = "".join(cell.text for cell in price(rules, entry.cost))
            return text_card(entry.name, lines, width, "good", cost)
        case Hotel():
            building = Building(list(rules.rooms(entry.id).values()), width, HOTEL_ROWS)
            notes = [row for line in lines[len(entry.floors) :] for row in wrap(line, width - 2)]
            return [*building.draw(rules, {}, entry.name), *body(notes, width)]
    return text_card(entry.name, lines, width)
