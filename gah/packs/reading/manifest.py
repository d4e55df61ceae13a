"""What a pack says about itself."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import Annotated, Any, Literal

from gah.engine.model.pieces import Prose, Range, make_translatable
from gah.engine.runtime.registry import Registry
from gah.engine.runtime.ruleset import Option
from gah.frozen_classes import frozen_class
from gah.packs.reading.decode import Decoder
from gah.packs.reading.ids import slug, why_not_id, why_not_pack_id
from gah.packs.reading.pack_fields import fields_of
from gah.packs.reading.themes import ColourTheme
from gah.text.quoting import nearest

MANIFEST = "pack.toml"
FORMAT = 1
BASE = "base"
MAX_NAME = 60


@frozen_class(kw_only=True)
class HelpTopic:
    """A page of a pack's rules, which the app shows and searches."""

    title: str
    """Its heading."""
    text: Annotated[str, Prose]
    """Plain text, in any number of lines."""
    moves: tuple[str, ...] = ()
    """The first words of the moves that it explains."""
    keywords: str = ""
    """What else a player may type to find it, with commas between: "money, coins"."""

    def __post_init__(self) -> None:
        make_translatable(self, "help")


@frozen_class(kw_only=True)
class Manifest:
    """What `pack.toml` says."""

    id: str
    """Lower-case letters, digits and hyphens. It switches the pack on, and prefixes its ids."""
    name: str
    """What players see."""
    version: str
    """Any text, such as "1.0"."""
    format: Annotated[int, Range(1, FORMAT)]
    """The version of the pack format."""
    description: Annotated[str, Prose] = ""
    """A line for the lists of packs."""
    to_learn: Literal["", "nothing", "little", "some", "much"] = ""
    """How much it adds to the rules, for the new-game screen."""
    try_order: Annotated[int, Range(0, 99)] = 0
    """Its place among the packs to try, from 1. Those without one are listed last."""
    requires: tuple[str, ...] = ()
    """Packs that are switched on with it, and applied before it. `base` always is."""
    after: tuple[str, ...] = ()
    """Packs that are applied before it, if they are on."""
    conflicts: tuple[str, ...] = ()
    """Packs that cannot be in the same game."""
    plugin: str = ""
    """The name of an installed plugin that it needs."""
    seats: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The opponents that it brings or adds to, with their levels. Seating one switches it on."""
    options: Mapping[str, Option] = field(default_factory=dict)
    """What is chosen for each game, as `PACK.KEY`."""
    help: tuple[HelpTopic, ...] = ()
    """Its rules."""
    themes: Mapping[str, ColourTheme] = field(default_factory=dict)
    """Colour themes for the settings, as `PACK:KEY`. The pack need not be switched on."""

    def __post_init__(self) -> None:
        make_translatable(self, "pack")


def decode_manifest(raw: dict[str, Any], folder: str) -> tuple[Manifest, list[tuple[str, str]]]:
    """A manifest with its problems, as (field, problem).

    Whatever is wrong is left at a stand-in, so that a broken pack still has a name to be listed
    by, and the rest of it can be checked.
    """
    decoder = Decoder(Registry(), {})
    manifest = decoder.table(Manifest, raw)
    if manifest is None:
        sound = {
            name: value
            for name, field in fields_of(Manifest).items()
            if name in raw and (value := _sound(field.type, raw[name])) is not None
        }
        id = sound.get("id", slug(folder))
        stand_ins = {"id": id, "name": id, "version": "?", "format": FORMAT}
        manifest = Manifest(**stand_ins | sound)
    problems = [_explained(path, problem, raw) for path, problem in decoder.problems]
    if isinstance(raw.get("id"), str) and (problem := why_not_pack_id(manifest.id)):
        problems.append(("id", problem))
    return manifest, [*problems, *_problems(manifest)]


def _sound(hint: Any, raw: Any) -> Any:
    decoder = Decoder(Registry(), {})
    value = decoder.value(hint, raw, "")
    return None if decoder.problems else value


def _explained(path: str, problem: str, raw: dict[str, Any]) -> tuple[str, str]:
    if path == "format" and type(raw.get(path)) is int and raw[path] > FORMAT:
        return path, f"is {raw[path]}, which needs a newer release of gah; this one reads {FORMAT}"
    if path == "format" and path not in raw:
        return path, f"is missing; write format = {FORMAT}"
    if path == "pack":
        return path, "remove this heading: the keys stand at the top of the file"
    is_unknown_table = isinstance(raw.get(path), dict) and path not in fields_of(Manifest)
    if is_unknown_table and nearest(path, fields_of(Manifest)) not in ("options", "themes"):
        return path, f"does not belong in {MANIFEST}; move it to another file, such as cards.toml"
    return path, problem


def _problems(manifest: Manifest) -> Iterator[tuple[str, str]]:
    for name in ("name", "version"):
        if not 1 <= len(getattr(manifest, name).strip()) <= MAX_NAME:
            yield name, f"must have 1 to {MAX_NAME} characters"
    for name in ("requires", "after", "conflicts"):
        for number, other in enumerate(getattr(manifest, name), 1):
            if problem := "names the pack itself" if other == manifest.id else why_not_id(other):
                yield f"{name}[{number}]", problem
    for key in manifest.options:
        if problem := why_not_id(key):
            yield f"options.{key}", problem
    for key, theme in manifest.themes.items():
        if problem := why_not_id(key):
            yield f"themes.{key}", problem
        if not 1 <= len(theme.name.strip()) <= MAX_NAME:
            yield f"themes.{key}.name", f"must have 1 to {MAX_NAME} characters"
        yield from ((f"themes.{key}.{name}", problem) for name, problem in theme.problems())
