"""What effects do, in the fullest words that there is room for, with items as their tiles."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from gah.engine.model.components import Action
from gah.engine.model.entries import EMPEROR
from gah.engine.model.pieces import Effect, describe_all
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary.effects.goods import Divide, Gain, SplitItems
from gah.kit import signs
from gah.kit.counters import amount, item, order
from gah.kit.lines import Cell, Line, capitalised, fitting, in_a_row, words, wrap
from gah.kit.memory import remembered
from gah.text import joined, listed, say_as, sentence
from gah.text.template import NARROW

BREVITIES = ((0, False), (1, False), (1, True), (2, True))
"""How short gains are, and whether the other effects are brief."""
ROW_OF_TILES = (12, 12, 8)
"""By brevity. More items than fit these cells are counted."""


def wordings(rules: Ruleset, effects: Sequence[Effect], form: str = "") -> Iterator[list[Line]]:
    """Ever shorter ways to say it: with a line for each effect, and then run together."""
    for brevity, brief in BREVITIES:
        lines = list(_lines(rules, effects, brevity, brief=brief, form=form))
        yield list(map(capitalised, lines))
        if len(lines) > 1:
            yield [capitalised(in_a_row(lines, ", "))]


def _lines(
    rules: Ruleset, effects: Sequence[Effect], brevity: int, *, brief: bool, form: str = ""
) -> Iterator[Line]:
    for effect, alike in groupby(effects):
        repeats = list(alike)
        if type(effect) is Gain and not effect.per:
            yield from _gains(
                rules, {w: n * len(repeats) for w, n in effect.goods.items()}, brevity
            )
        elif text := describe_all(repeats, rules, brief=brief):
            yield words(say_as(form, text))


def _gains(rules: Ruleset, goods: Mapping[str, int], brevity: int) -> Iterator[Line]:
    if items := {what: n for what, n in goods.items() if what in rules.items}:
        yield [Cell("+"), *order(rules, items, ROW_OF_TILES[brevity])]
    for what, n in goods.items():
        if what not in items:
            yield amount(rules, what, n, "+", brevity=brevity)


@remembered
def effects(rules: Ruleset, these: Sequence[Effect], width: int, height: int = 1) -> list[Line]:
    """Effects within a box. If even their shortest words need more rows, they get them."""
    every = list(wordings(rules, these))
    found = fitting(every, width, height)
    return found if found is not None else [row for line in every[-1] for row in wrap(line, width)]


@remembered
def phrases(rules: Ruleset, these: Sequence[Effect]) -> list[Line]:
    """Ever shorter ways to say it in one line, to stand within a sentence."""
    ways = [(*brevity, "") for brevity in BREVITIES] + [(*BREVITIES[-1], NARROW)]
    return [in_a_row(_lines(rules, these, n, brief=b, form=form), ", ") for n, b, form in ways]


def action_names(rules: Ruleset, action: Action) -> Iterator[Line]:
    """Ever shorter ways to name an Action space, with the tiles of any items that it gives."""
    match action.effect:
        case SplitItems(of=tag):
            name = words(sentence(rules.resource(tag).many))
            yield [*name, Cell(" "), *(item(rules, id) for id in rules.splits[tag])]
            yield name
        case Divide(between=between):
            one, other = (rules.resource(what) for what in between)
            signed = [signs.CROWN if r.id == EMPEROR else r.many for r in (one, other)]
            short = [signs.CROWN if r.id == EMPEROR else r.short or r.many for r in (one, other)]
            yield from (words(sentence(listed(names, "or"))) for names in (signed, short))
            yield words(sentence(joined(short, "/")))
    yield words(action.name)
    yield words(sentence(action.short))
