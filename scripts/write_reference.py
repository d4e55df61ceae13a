"""Writes the reference pages and the JSON Schemas in docs/mods from the code."""

from __future__ import annotations

import ast
import inspect
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Union

from gah import plugin
from gah.engine.model.abilities import Conditions, Modifier, Restriction, Trigger
from gah.engine.model.events import Filter
from gah.engine.model.pieces import Count, Effect
from gah.engine.model.topics import Topic
from gah.packs.authoring.docstrings import class_body, docs_in, field_docs, module_tree, summary
from gah.packs.authoring.schema import schema_files
from gah.packs.loading.catalog import rules_for
from gah.packs.loading.plugins import registry_with
from gah.packs.reading.decode import ONLY_IF
from gah.packs.reading.manifest import BASE, Manifest
from gah.packs.reading.pack_fields import ANY_NUMBER, TAGS, PackField, fields_of, shape_of
from gah.packs.reading.sources import bundled_packs
from gah.text import superseded

MANUAL = Path(__file__).parents[1] / "docs" / "mods"
NOTICE = "Generated from the code by `python scripts/write_reference.py`."
CHALLENGES = "challenges"
"""Stands in for a pack, to mark what only the game of a challenge has."""
SEEN_IN_PLAY = Path(__file__).parents[1] / "tests" / "surface" / "pinned" / "play.txt"
UNLOGGED = {"take_die": {"die", "marked"}, "space": {"die"}}
"""The undeclared facts of events that are in no log."""
PRIVATE = {
    "Effect": "asks is_capped",
    "EmperorTile": "describe_penalty",
    "Fact": "spell",
    "Ruleset": "registry content fees layouts splits source_names action_effects events "
    "quantities opponents options resources card_text printed_text effect_name "
    "challenge dice_for first_steps",
    "Setup": "featured",
    "Table": "roll",
    "TakeDie": "idle_moves",
    "Topic": "occasion thing about changed tell filter_faults",
}
"""Members that the rest of gah needs, and that plugins are not promised."""


def pages() -> dict[str, str]:
    """The text of every generated file, by its path from this folder."""
    plugins = [pack.manifest.plugin for pack in bundled_packs().values() if pack.manifest.plugin]
    return {
        "reference.md": "\n\n".join(PackReference().blocks()) + "\n",
        "plugin-reference.md": "\n\n".join(plugin_reference()) + "\n",
        **schema_files(plugins),
    }


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *([c.replace("|", r"\|") for c in row] for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def codes(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


class PackReference:
    """What packs can say, in the base game and with each bundled plugin."""

    def __init__(self) -> None:
        self.registries = {
            id: registry_with([(pack.manifest.plugin, "")] if pack.manifest.plugin else [])
            for id, pack in sorted(bundled_packs().items(), key=lambda item: item[0] != BASE)
        }
        self.registries[CHALLENGES] = registry_with([], challenges=True)
        self.parts: dict[type, str] = {}
        """The tables that fields refer to, with their headings."""

    def blocks(self) -> Iterator[str]:
        yield "# Pack reference"
        yield (
            f"{NOTICE} [Writing packs](packs.md) explains how the parts fit together. "
            "Whatever is marked with a pack needs that pack under `requires`, or the entry's "
            "`needs`; [challenges](challenges.md) need none. "
            "A number with no stated range is from -999 to 999."
        )
        sections = ("pack.toml", "Kinds of entry", "Effects", "Counts", "Triggers", "Modifiers")
        links = (f"[{s}](#{anchor(s)})" for s in (*sections, "Restrictions", "Parts", "Steps"))
        yield " · ".join(links)
        yield from ("## pack.toml", self.fields(Manifest))
        yield from self.kinds()
        yield from self.words("Effects", "effects", "do")
        yield from self.words("Counts", "counts", "count")
        yield "## Triggers"
        yield f"The events for `when` in a {self.link(Trigger)}."
        yield self.topics("events", "`when`", lambda topic, rules: topic.occasion({}, rules, "you"))
        yield "## Modifiers"
        yield f"The quantities for `of` in a {self.link(Modifier)}."
        yield self.topics(
            "quantities", "`of`", lambda topic, rules: topic.changed({}, rules, "N", "N", 2)
        )
        yield "## Restrictions"
        yield f"The deeds for `forbid` in a {self.link(Restriction)}."
        yield self.topics(
            "deeds", "`forbid`", lambda topic, rules: topic.occasion({}, rules, "you")
        )
        yield "## Parts"
        done: set[type] = set()
        while waiting := [part for part in self.parts if part not in done]:
            for part in waiting:
                done.add(part)
                yield from (f"### {self.parts[part]}", summary(part), self.fields(part))
        yield from self.steps()

    def own(self, attribute: str) -> Iterator[tuple[str, str, Any]]:
        """What is registered, each with the pack that brings it."""
        base = getattr(self.registries[BASE], attribute)
        for pack, registry in self.registries.items():
            for name, thing in getattr(registry, attribute).items():
                if pack == BASE or name not in base:
                    yield pack, name, thing

    def kinds(self) -> Iterator[str]:
        yield from ("## Kinds of entry", "Every entry has these fields.", self.fields(plugin.Entry))
        yield "A *holding* is an entry that a player holds for its abilities. It also has these."
        yield self.fields(plugin.Holding, without=plugin.Entry)
        for pack, kind, cls in self.own("kinds"):
            shared = plugin.Holding if issubclass(cls, plugin.Holding) else plugin.Entry
            holding = " It is a holding." if shared is plugin.Holding else ""
            yield f"### `[{kind}.{BASE if kind == 'rules' else 'ID'}]`{mark(pack)}"
            yield summary(cls) + holding
            added = [
                self.row(name, PackField(extra.type, extra.default), f"With `{other}`.")
                for other, registry in self.registries.items()
                for name, extra in registry.fields.get(kind, {}).items()
            ]
            yield from filter(None, [self.fields(cls, shared, added)])
            files = [file for pack in bundled_packs().values() for file in pack.files]
            if ids := [id for file in files for id in file.tables.get(kind, ())]:
                yield f"<details><summary>Ids</summary>\n\n{codes(ids)}\n\n</details>"

    def words(self, title: str, attribute: str, tag: str) -> Iterator[str]:
        yield f"## {title}"
        if tag == TAGS[Effect]:
            yield f"Each also takes `{ONLY_IF}`: {self.value(Conditions)}."
        for pack, name, cls in self.own(attribute):
            yield from (f'### `{tag} = "{name}"`{mark(pack)}', summary(cls))
            yield from filter(None, [self.fields(cls)])

    def topics(
        self, attribute: str, head: str, reads: Callable[[Topic, plugin.Ruleset], str]
    ) -> str:
        rows = [
            (f"`{name}`{mark(pack)}", reads(topic, rules_for([pack])), facts(topic))
            for pack, name, topic in self.own(attribute)
            if topic.phrase
        ]
        return table((head, "Reads", "Facts for `where`"), rows)

    def steps(self) -> Iterator[str]:
        yield "## Steps"
        yield "The order of play. A plugin puts steps before, after or instead of these."
        base = self.registries[BASE].steps
        yield table(("Phase", "Id", ""), [(s.phase, f"`{s.id}`", lead(s.run)) for s in base])
        yield "The bundled plugins add or replace these."
        rows = [
            (step.phase, f"`{step.id}`{mark(pack)}", lead(step.run))
            for pack, registry in self.registries.items()
            for step in registry.steps
            if step not in base and pack != CHALLENGES
        ]
        yield table(("Phase", "Id", ""), rows)

    def fields(self, cls: Any, without: Any = None, more: Sequence[Sequence[str]] = ()) -> str:
        skipped = fields_of(without) if without else {}
        rows = [*self.rows(cls, skipped), *more]
        return table(("Field", "Value", "Default", ""), rows) if rows else ""

    def rows(self, cls: Any, skipped: Mapping[str, PackField]) -> Iterator[Sequence[str]]:
        for name, field in fields_of(cls).items():
            shape, doc = shape_of(field.type), field_docs(cls).get(name, "")
            if name in skipped:
                continue
            if not field.is_inline:
                yield self.row(name, field, doc)
            elif shape.origin is Mapping:
                yield f"any {self.value(shape.args[0])}", self.value(shape.args[1]), "", doc
            elif shape.origin in TAGS:
                yield (
                    f"`{TAGS[shape.origin]}` and its fields",
                    self.value(field.type),
                    "required",
                    doc,
                )
            else:
                yield from self.rows(shape.origin, {})

    def row(self, name: str, field: PackField, doc: str) -> Sequence[str]:
        is_plain = isinstance(field.default, int | str) and field.default != ""
        default = f"`{json.dumps(field.default)}`" if is_plain else ""
        return (
            f"`{name}`",
            self.value(field.type),
            "required" if field.is_required else default,
            doc,
        )

    def value(self, hint: Any) -> str:
        shape = shape_of(hint)
        origin, args, limits = shape.origin, shape.args, shape.limits
        if origin is int:
            ends = map(str, dict.fromkeys((limits.low, limits.high)))
            number = "number" if limits is ANY_NUMBER else " to ".join(ends)
            return f"{number} or [count](#counts)" if shape.is_countable else number
        if origin is str:
            return f"{' or '.join(shape.kinds)} id" if shape.kinds else "text"
        if origin is tuple:
            size = "" if args[-1] is ... else f"{len(args)} × "
            return f"list of {size}{self.value(args[0])}"
        if origin is Mapping:
            return f"table of {self.value(args[0])} = {self.value(args[1])}"
        if origin is Literal:
            return codes(map(json.dumps, args))
        if origin is Union:
            return " or ".join(map(self.value, args))
        words = {
            bool: "`true` or `false`",
            Any: "number, text or list",
            Filter: "table of facts",
            Effect: "[effect](#effects)",
            Count: "[count](#counts)",
        }
        return words.get(origin) or self.link(origin)

    def link(self, part: type) -> str:
        name = part.__name__
        if part not in self.parts:
            is_taken = name in self.parts.values()
            self.parts[part] = f"{name} of {part.__module__.split('.')[0]}" if is_taken else name
        return f"[{name}](#{anchor(self.parts[part])})"


def mark(pack: str) -> str:
    return "" if pack == BASE else f" ({pack})"


def anchor(heading: str) -> str:
    return heading.lower().replace(".", "").replace(" ", "-")


def lead(function: object) -> str:
    """The first paragraph of a docstring."""
    return " ".join((inspect.getdoc(function) or "").partition("\n\n")[0].split())


def facts(topic: Topic) -> str:
    kinds = {"resource": "track, item or tag id", "number": "number", "text": "text"}
    return ", ".join(
        f"`{name}` ({codes(fact._names) or kinds.get(fact.kind, f'{fact.kind} id')})"
        for name, fact in topic.facts.items()
        if fact.kind != "goods"
    )


def plugin_reference() -> Iterator[str]:
    """Every name in `gah.plugin`, with signatures as the source writes them."""
    yield "# Plugin reference"
    yield f"{NOTICE} This is all that `gah.plugin` offers; [the tutorial](plugin.md) uses it."
    things = {name: getattr(plugin, name) for name in plugin.__all__}
    classes = {name: thing for name, thing in things.items() if isinstance(thing, type)}
    first = ["Hooks", "Register", "Effect", "Choice", "Count", "Position", "Table"]
    names = [*first, *sorted(classes.keys() - first)]
    yield " · ".join(
        f"[{name}](#{anchor(name)})" for name in [*names, "Functions and values", "Kit", "Events"]
    )
    for name in names:
        yield from class_blocks(name, classes[name], set(classes.values()))
    yield "## Functions and values"
    others = {name: thing for name, thing in things.items() if name not in (*classes, "kit")}
    old = [name for name, thing in others.items() if inspect.getmodule(thing) is superseded]
    yield table(("Name", ""), [loose(name, t) for name, t in others.items() if name not in old])
    yield (
        "These still work, but give only English. "
        "[Messages](plugin.md#words-that-can-be-translated) supersede them."
    )
    yield table(("Name", ""), [loose(name, others[name]) for name in old])
    yield "## Kit"
    yield "The pieces of `gah.plugin.kit`, which [panels](plugin.md#panels) are drawn with."
    yield table(("Piece", ""), [loose(n, getattr(plugin.kit, n)) for n in plugin.kit.__all__])
    yield "## Events"
    yield (
        "A listener can wait for any event, and reads its facts in `event.facts`. "
        "[The guide](plugin.md#the-facts-of-events) says what they mean. "
        "Those with a tick can set off [triggers](reference.md#triggers) too."
    )
    yield table(("Event", "Trigger", "Facts"), event_rows())


def event_rows() -> Iterator[Sequence[str]]:
    """An event carries what its topic declares, its log line names, and recorded games show."""
    seen = [line.split() for line in SEEN_IN_PLAY.read_text("utf-8").splitlines()]
    for pack, name, topic in PackReference().own("events"):
        carried = {words[3] for words in seen if words[:2] == ["event", name]}
        if not carried or name == "gain":
            carried |= {*topic.facts, *getattr(topic.story, "slots", ())} - {"who", "source"}
        carried |= UNLOGGED.get(name, set())
        yield f"`{name}`{mark(pack)}", "✓" if topic.phrase else "", codes(sorted(carried))


def class_blocks(name: str, cls: type, public: set[type]) -> Iterator[str]:
    bases = [base for base in cls.__mro__[1:] if base in public]
    inherited = {ancestor for base in bases for ancestor in base.__mro__}
    owners = [c for c in cls.__mro__ if c.__module__.startswith("gah") and c not in inherited]
    yield f"## {name}"
    parent = f" Extends [{bases[0].__name__}](#{anchor(bases[0].__name__)})." if bases else ""
    yield summary(cls) + parent
    rows = {key: row for owner in reversed(owners) for key, row in members(owner)}
    hidden = {*PRIVATE.get(name, "").split(), *(key for base in bases for key in dir(base))}
    if shown := [row for key, row in rows.items() if key not in hidden]:
        yield table(("Member", ""), shown)


def members(cls: type) -> Iterator[tuple[str, Sequence[str]]]:
    body = class_body(cls)
    docs = docs_in(body)
    for node in body:
        if isinstance(node, ast.AnnAssign):
            if not (name := ast.unparse(node.target)).startswith("_"):
                yield name, (f"`{ast.unparse(node)}`", docs.get(name, ""))
        elif isinstance(node, ast.FunctionDef) and node.name == "__init__":
            if cls in (plugin.Source, plugin.Ref):  # the others that have one are handed to plugins
                yield "", (signature(node).replace("__init__", cls.__name__), "")
            yield from attributes(node)
        elif isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            yield node.name, (signature(node), " ".join((ast.get_docstring(node) or "").split()))


def attributes(init: ast.FunctionDef) -> Iterator[tuple[str, Sequence[str]]]:
    docs = docs_in(init.body)
    for node in init.body:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            target = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            name = target.removeprefix("self.")
            if name != target and not name.startswith("_"):
                yield name, (f"`{name}`", docs.get(target, ""))


def signature(node: ast.FunctionDef) -> str:
    returns = ast.unparse(node.returns) if node.returns else "None"
    if any("property" in ast.unparse(decorator) for decorator in node.decorator_list):
        return f"`{node.name}: {returns}`"
    arguments = ast.unparse(node.args)
    for receiver in ("self", "cls"):
        arguments = arguments.removeprefix(receiver).removeprefix(", ")
    result = "" if returns == "None" else f" -> {returns}"
    return f"`{node.name}({arguments}){result}`"


def loose(name: str, thing: Any) -> Sequence[str]:
    """A function, a constant or a type alias, from the module that defines it."""
    modules = [
        sys.modules[m]
        for m in sorted(sys.modules)
        if m.startswith(("gah.engine", "gah.kit", "gah.plugin", "gah.text"))
    ]
    for module in (module for module in modules if getattr(module, name, None) is thing):
        body = module_tree(module).body
        for node in body:
            if isinstance(node, ast.FunctionDef) and node.name == name:
                return signature(node), summary(thing)
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name:
                return f"`{ast.unparse(node)}`", docs_in(body).get(name, "")
    raise LookupError(f"gah.plugin.{name} is defined in no module of the engine")


if __name__ == "__main__":
    for path, text in pages().items():
        (MANUAL / path).parent.mkdir(exist_ok=True)
        (MANUAL / path).write_text(text, encoding="utf-8", newline="\n")
