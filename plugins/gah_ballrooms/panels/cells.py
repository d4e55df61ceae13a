"""Fitting words and cells into little room."""

from collections.abc import Sequence
from dataclasses import replace

from gah.plugin import Cell, Effect, Gain, Ruleset, describe_all

Line = list[Cell]


def length(line: Line) -> int:
    """How wide a line is."""
    return sum(len(cell.text) for cell in line)


def fit(line: Line, width: int) -> Line:
    """Cut or pad a line to a width."""
    cells = []
    for cell in line:
        if text := cell.text[:width]:
            cells.append(replace(cell, text=text))
            width -= len(text)
    return [*cells, Cell(" " * width)] if width else cells


def first_that_fits(width: int, *texts: str) -> str:
    """The fullest of several wordings, or else the last one cut short."""
    cut = f"{texts[-1][: max(0, width - 1)].rstrip(' +')}…"
    return next((text for text in texts if len(text) <= width), cut)


def bonus_text(effects: Sequence[Effect], rules: Ruleset, width: int) -> str:
    """A bonus in the fullest wording that fits."""
    tiny = " ".join(_tiny(effect, rules) for effect in effects)
    full, brief = (describe_all(effects, rules, brief=brief) for brief in (False, True))
    # Gains are read faster as signs and numbers, however much room there is.
    is_plain = all(isinstance(effect, Gain) for effect in effects)
    return first_that_fits(width, brief if is_plain else full, brief, tiny)


def _tiny(effect: Effect, rules: Ruleset) -> str:
    """`+SWK`, `+2kr`, or an effect's first word."""
    if not isinstance(effect, Gain):
        return effect.describe(rules).partition(" ")[0]
    items = "".join(rules.items[w].symbol * n for w, n in effect.goods.items() if w in rules.items)
    tracks = [
        f"{amount}{(track.short or track.name)[:2]}"
        for what, amount in effect.goods.items()
        if (track := rules.tracks.get(what))
    ]
    return "+" + "+".join(filter(None, [items, *tracks]))
