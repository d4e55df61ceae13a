"""The words of each bundled pack that other packs and plugins build on."""

import dataclasses
from functools import cache
from typing import Literal, get_args, get_origin

from gah.engine.back_doors import timeline_of
from gah.packs.loading.catalog import rules_for
from gah.packs.loading.challenges import trial_challenge
from gah.packs.reading.manifest import Manifest
from gah.packs.reading.pack_fields import fields_of
from gah.packs.reading.sources import bundled_packs
from gah.plugin import Effect, Entry

COMMON_FIELDS = fields_of(Entry)


@cache
def lines_by_pack():
    base = {*words(rules_for([])), *table("pack.toml", Manifest), *table("kind *", Entry)}
    added = {pack: set(words(rules_for([pack]))) - base for pack in bundled_packs()}
    challenges = set(words(timeline_of(trial_challenge({})).state.rules)) - base
    base |= {line for line in challenges if line.startswith(("kind", "count"))}
    return added | {"base": base}


def words(rules):
    registry = rules.registry
    yield from (f"step {step.id} in {step.phase}" for step in registry.steps)
    yield from (f"pile {name} of {pile.kind}" for name, pile in registry.piles.items())
    yield from (f"notes {name}" for name in registry.note_versions)
    for id, opponent in rules.opponents.items():
        yield from (f"seat {id}:{level}" for level in opponent.levels)
    for key, option in rules.options.items():
        yield f"option {key} = {option.default!r}"
        yield from (f"option {key} can be {choice!r}" for choice in option.choices)
    named = {"event": rules.events, "quantity": rules.quantities, "deed": registry.deeds}
    for what, topics in named.items():
        for name, topic in topics.items():
            yield f"{what} {name}"
            yield from (f"{what} {name}.{fact}" for fact in topic.facts)
            if topic.phrase:
                yield f"{what} {name} can be named by cards"
    for what, classes in {"effect": registry.effects, "count": registry.counts}.items():
        for name, cls in classes.items():
            yield f"{what} {name}"
            yield from table(f"{what} {name}", cls)
    for kind, cls in registry.kinds.items():
        yield f"kind {kind}"
        yield from table(f"kind {kind}", cls, but=COMMON_FIELDS)
        for name, extra in registry.fields.get(kind, {}).items():
            yield from field(f"kind {kind}.{name}", extra.type, extra.default)
        yield from (f"entry {kind}.{id}" for id in rules.entries(kind))


def table(path, cls, but=()):
    """The TOML fields of a class. An inline field has no key of its own."""
    for name, own in fields_of(cls).items():
        if own.is_inline:
            yield f"{path} takes further keys"
            yield from inside(path, own.type)
        elif name not in but or own != but[name]:
            yield from field(f"{path}.{name}", own.type, own.default)


def field(path, hint, default):
    yield path
    if isinstance(default, int | str):
        yield f"{path} = {default!r}"
    elif default is not dataclasses.MISSING:
        yield f"{path} is optional"
    yield from inside(path, hint)


def inside(path, hint):
    """The tables and fixed words that a field can hold. Effects are pinned by their own names."""
    if get_origin(hint) is Literal:
        yield from (f"{path} can be {value!r}" for value in get_args(hint))
    elif isinstance(hint, type) and dataclasses.is_dataclass(hint):
        if not issubclass(hint, Effect):
            yield from table(path, hint)
    else:
        for arg in get_args(hint):
            yield from inside(path, arg)
