"""Compiles plain content, from packs or from a save, into a ruleset."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from gah.engine.model.entries import CHALLENGE, CHALLENGE_SET, Entry
from gah.engine.model.errors import Lacking, NotAmong
from gah.engine.runtime.ruleset import Content, Option, Ruleset
from gah.packs.loading import playable
from gah.packs.loading.endless_triggers import endless_triggers
from gah.packs.loading.playable import Problem
from gah.packs.loading.plugins import failure, registry_with
from gah.packs.reading.decode import Decoder
from gah.packs.reading.faults import MAX_FAULTS, Fault, FaultyPack
from gah.packs.reading.ids import why_not_id
from gah.packs.reading.key_lines import join
from gah.packs.reading.manifest import BASE
from gah.text import superseded
from gah.text.finishing import UNPRINTABLE
from gah.text.quoting import first_few, nearest, suggestion
from gah.toml_files import UnreadableFile, check_limits

OPTIONS = "options"

Locate = Callable[[str, str, str, str], Fault]
"""Makes a fault of a kind, an id, the path of a field and a problem."""
Scope = Callable[[str, str, str], Sequence[str]]
"""Gives the packs whose ids need no prefix, for a kind, an id and a field."""


def compile_content(content: Content, place: str) -> Ruleset:
    """Check content and build its ruleset. Its faults are said to be in `place`.

    Whatever the content holds, the only error is a `PackError`.
    """

    def locate(kind: str, id: str, path: str, problem: str) -> Fault:
        return Fault(place, join(kind, id), path, problem)

    if problems := list(_misshapen(content)):
        raise FaultyPack([locate(*problem) for problem in problems[:MAX_FAULTS]])
    return compile_entries(content, locate, lambda kind, id, field: ())


def compile_entries(content: Content, locate: Locate, scope: Scope) -> Ruleset:
    """The same for content that is known to be tables of tables."""
    compiler = _Compiler(content, scope)
    rules = compiler.run()
    if rules is None or compiler.problems:
        raise FaultyPack([locate(*problem) for problem in compiler.problems[:MAX_FAULTS]])
    return rules


def _misshapen(content: Content) -> Iterator[Problem]:
    """What the merging of packs guarantees, and a save does not."""
    parts = {name: getattr(content, name) for name in ("packs", "plugins", OPTIONS, "entries")}
    try:
        check_limits(parts)
    except UnreadableFile as error:
        yield "content", "", "", error.problem
        return
    for name, part in parts.items():
        values = str if name in ("packs", "plugins") else Mapping
        if not _is_table_of(part, values):
            yield name, "", "", f"must be a table of {'texts' if values is str else 'tables'}"
            return
    for id, version in [*content.packs.items(), *content.plugins.items()]:
        if UNPRINTABLE.search(id + version):
            yield "packs", id, "", "has a control character"
    for kind, entries in content.entries.items():
        if not _is_table_of(entries, dict):
            yield kind, "", "", "must be a table of tables"
            continue
        for id in entries:
            if problem := next(filter(None, map(why_not_id, id.split(":", 1))), None):
                yield kind, id, "", problem


def _is_table_of(value: object, values: type) -> bool:
    return isinstance(value, Mapping) and all(
        isinstance(key, str) and isinstance(item, values) for key, item in value.items()
    )


class _Compiler:
    """Goes on past a faulty entry for as long as it can, so that one run finds every fault."""

    def __init__(self, content: Content, scope: Scope) -> None:
        self.content = content
        self.scope = scope
        self.registry = registry_with(content.plugins.items(), CHALLENGE in content.entries)
        self.problems: list[Problem] = []
        self.decoders: dict[tuple[str, str], Decoder] = {}
        self.entries: dict[str, dict[str, Entry]] = {kind: {} for kind in self.registry.kinds}

    def run(self) -> Ruleset | None:
        options = {key: self._option(key, raw) for key, raw in self.content.options.items()}
        for kind, entries in self.content.entries.items():
            if kind not in self.registry.kinds:
                self.problems.append((kind, next(iter(entries), ""), "", self._no_kind(kind)))
                continue
            for id, raw in entries.items():
                if len(self.problems) >= MAX_FAULTS:
                    return None
                self._entry(kind, id, raw)
        if BASE not in self.content.entries.get("rules", ()):
            self.problems.append(("rules", "", "", "a game needs the entry rules.base"))
        for id in list(self.content.entries.get(CHALLENGE, ()))[1:]:
            self.problems.append((CHALLENGE, id, "", "a game has only one challenge"))
        if BASE not in self.entries["rules"]:
            return None
        is_whole = not self.problems
        content = replace(self.content, entries=self._with_full_ids())
        rules = Ruleset(self.registry, content, self.entries, options)
        self._check_pieces(rules, is_whole)
        self.problems += endless_triggers(rules)
        self.problems += playable.problems_of_entries(rules)
        if is_whole:
            self.problems += playable.problems_of_game(rules)
        if not self.problems:
            self._check_texts(rules)
        return rules

    def _no_kind(self, kind: str) -> str:
        advice = suggestion(kind, dict.fromkeys([*self.registry.kinds, CHALLENGE, CHALLENGE_SET]))
        problem = f"unknown kind; {advice} (a module's kinds need it under `requires`)"
        return Lacking(problem, kind, "kind")

    def _option(self, key: str, raw: Any) -> Any:
        decoder = Decoder(self.registry, {})
        option = decoder.table(Option, raw)
        problems = decoder.problems or playable.problems_of_option(key, option)
        self.problems += [(OPTIONS, key, *problem) for problem in problems]
        return option

    def _entry(self, kind: str, id: str, raw: Any) -> None:
        decoder = Decoder(self.registry, self.content.entries, partial(self.scope, kind, id))
        self.decoders[kind, id] = decoder
        try:
            entry = decoder.entry(kind, id, raw)
        except Exception as error:  # a plugin's class may be no dataclass, or refuse its values
            decoder.fault("", f"cannot be built: {failure(error)}")
        if decoder.problems:
            self.problems += [(kind, id, *problem) for problem in decoder.problems]
        else:
            self.entries[kind][id] = entry

    def _with_full_ids(self) -> dict[str, dict[str, Any]]:
        entries: dict[str, dict[str, Any]] = {}
        for (kind, id), decoder in self.decoders.items():
            raw = self.content.entries[kind][id]
            entries.setdefault(kind, {})[id] = decoder.with_full_ids(raw)
        return entries

    def _check_pieces(self, rules: Ruleset, is_whole: bool) -> None:
        broken = {id for (kind, id) in self.decoders if id not in self.entries[kind]}
        lacks_colour = len(rules.colours) < len(self.content.entries.get("colour", ()))
        for (kind, id), decoder in self.decoders.items():
            for path, piece in () if lacks_colour and kind == "hotel" else decoder.pieces:
                if len(self.problems) >= MAX_FAULTS:
                    return
                try:
                    faults = [*piece.faults(rules), *playable.problems_of_piece(piece, rules)]
                except Exception as error:
                    # With entries left out, this is most likely a fault that is known already.
                    faults = [("", f"cannot be checked: {failure(error)}")] if is_whole else []
                for field, problem in faults:
                    words = _words_at(piece, field)
                    if broken.isdisjoint(words):
                        self.problems.append((kind, id, join(path, field), _hinted(problem, words)))

    def _check_texts(self, rules: Ruleset) -> None:
        """A card whose text cannot be written would otherwise fail on the table."""
        for kind, entries in self.entries.items():
            for id, entry in entries.items():
                try:
                    " ".join([*rules.card_text(entry), entry.brief(rules)])
                except Exception as error:
                    self.problems.append((kind, id, "", f"has no text: {failure(error)}"))


def _words_at(piece: object, field: str) -> list[str]:
    """What a pack wrote in a piece's field, and then the field's own name."""
    name, _, key = field.partition(".")
    value = getattr(piece, name, None)
    value = value.get(key) if isinstance(value, Mapping) else value
    values = value if isinstance(value, tuple) else (value,)
    return [word for word in (*values, key) if word and isinstance(word, str)]


def _hinted(problem: str, words: list[str]) -> str:
    """Add "did you mean" to a problem that lists what is allowed."""
    if isinstance(problem, NotAmong):
        lead, choices = problem.lead, problem.choices
        words = [problem.key] if problem.key else words
    else:
        lead, choices = superseded.read_choices(problem)
    if not choices:
        return problem
    unknown = [word for word in words if word not in choices]
    guess = next(filter(None, (nearest(word, choices) for word in unknown)), None)
    text = f"is unknown; did you mean {guess!r}?" if guess else lead + first_few(choices)
    return Lacking(text, unknown[0]) if unknown else text
