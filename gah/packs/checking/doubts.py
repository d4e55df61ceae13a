"""What a pack says in vain: things that can never happen, and entries that nothing uses."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from gah.engine.model.abilities import Condition, Goal, Modifier, Restriction, Trigger
from gah.engine.model.abilities.variables import Variable, variables_in
from gah.engine.model.entries import Guest, Holding
from gah.engine.model.events import Filter
from gah.engine.model.pieces import Count, Piece
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary import counts, topics
from gah.engine.vocabulary.effects.priced import Narrowed
from gah.engine.vocabulary.effects.tokens import Grant, Token
from gah.engine.vocabulary.extras.chance import RollDie
from gah.engine.vocabulary.extras.reckoned import Reckoned
from gah.engine.vocabulary.tallies import AddTally, Tally
from gah.packs.checking.possible import has_rooms_for, never_matches, upper_bound
from gah.packs.loading.catalog import Mix
from gah.packs.reading.decode import ONLY_IF
from gah.packs.reading.faults import Fault
from gah.packs.reading.key_lines import join
from gah.packs.reading.pack import Pack
from gah.packs.reading.pack_fields import fields_of
from gah.text import listed

Note = tuple[str, str]
_UNDECLARED = {"give": {"amount"}, "space": {"die"}}
"""Facts that an event has, and that no filter can name."""
_BRINGING = ("accommodate", "die", "extra_action", "group", "bonus", "penalty")
_BASE_EVENTS = {topic.name for topic in topics.EVENTS}
_COUNTED = {counts.Rooms: "prepare", counts.Guests: "take_guest", counts.StaffCards: "hire"}


class Placed(NamedTuple):
    """A piece of an entry."""

    path: str
    piece: Any
    facts: frozenset[str] | None
    """Those of the event behind it, where that is known."""


def doubts_about(pack: Pack, mix: Mix) -> Iterator[Fault]:
    """The notes on the fields that a pack has written."""
    has_code = any(each.manifest.plugin and each.source != "bundled" for each in mix.merger.packs)
    doubter = _Doubter(mix.rules, sees_all=not (has_code or pack.may_have_challenges))
    for edit in mix.merger.edits(pack):
        if entry := mix.rules.entries(edit.kind).get(edit.id):
            for found in _pieces(entry, "", None, mix.rules):
                for field, note in doubter.notes(found):
                    path = join(found.path, field)
                    if edit.verb == "adds" or _top(path) in ("", *edit.fields):
                        yield edit.fault(path, note)
        elif edit.verb == "removes" and mix.merger.history[edit.kind, edit.id][0].pack is pack:
            yield edit.fault("", "removes this pack's own entry; no other pack here has that id")


def _top(path: str) -> str:
    return path.replace("[", ".").partition(".")[0]


def _pieces(
    value: Any, path: str, facts: frozenset[str] | None, rules: Ruleset
) -> Iterator[Placed]:
    if isinstance(value, Variable):
        yield from _pieces(value.count, path, facts, rules)
    elif isinstance(value, Reckoned):
        yield from _pieces(value.effect, path, facts, rules)
        yield from _pieces(value.only_if, join(path, ONLY_IF), facts, rules)
    elif isinstance(value, tuple):
        for number, item in enumerate(value, 1):
            yield from _pieces(item, f"{path}[{number}]", facts, rules)
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from _pieces(item, join(path, key), facts, rules)
    elif is_dataclass(value):
        yield Placed(path, value, facts)
        cls: type = type(value)
        for name, field in fields_of(cls).items():
            inner = _facts_within(value, name, facts, rules)
            place = path if field.is_inline else join(path, name)
            yield from _pieces(getattr(value, name), place, inner, rules)


def _facts_within(
    piece: object, field: str, outer: frozenset[str] | None, rules: Ruleset
) -> frozenset[str] | None:
    match piece, field:
        case Trigger(when=when), _:
            return frozenset(rules.events[when].facts) | _UNDECLARED.get(when, set())
        case Modifier(of=of), _:
            return frozenset(rules.quantities[of].facts)
        case Restriction(forbid=forbid), _:
            return frozenset(rules.registry.deeds[forbid].facts)
        case Guest(), "reward" | "vp":
            return frozenset(rules.events["accommodate"].facts)
        case Guest(), "at_once":
            return frozenset(rules.events["take_guest"].facts)
        case Holding(), "at_once" | "final" | "activations":
            return frozenset()
        case Narrowed(), "then":
            facts = frozenset(rules.registry.deeds[piece._facts_as].facts)
            return outer if outer is None else outer | facts
        case RollDie(), _ if outer is not None:
            return outer | {"roll"}
    return outer


class _Doubter:
    def __init__(self, rules: Ruleset, *, sees_all: bool) -> None:
        self.rules = rules
        self.sees_all = sees_all
        """False if a plugin or a challenge could use tallies and tokens unseen."""

    @cached_property
    def everything(self) -> list[Any]:
        entries = chain(*(self.rules.entries(kind).values() for kind in self.rules.registry.kinds))
        return [found.piece for entry in entries for found in _pieces(entry, "", None, self.rules)]

    def notes(self, found: Placed) -> Iterator[Note]:
        piece, rules = found.piece, self.rules
        if isinstance(piece, Piece):
            yield from piece.doubts(rules)
        for field, topic, where in self._filters(piece):
            if why := never_matches(topic, where, rules):
                yield field, f"this can never happen: {why}"
        match piece:
            case Trigger(again=True, when=when) if when in _BASE_EVENTS and when not in _BRINGING:
                yield "again", f"only these events bring anything: {listed(_BRINGING)}"
            case Guest() if not has_rooms_for(piece, rules):
                yield "", "no hotel has rooms that fit this guest, so it can never check in"
            case Condition(count=count, at_least=int(least)) | Goal(count=count, at_least=least):
                yield from self._out_of_reach(count, least)
            case counts.EventFact(of=name) if found.facts is not None and name not in found.facts:
                yield "of", f"is always 0 here: {_only(found.facts)}"
            case Tally(by=by) | AddTally(by=by) if found.facts is not None and {by} - {
                "",
                *found.facts,
            }:
                yield "by", f"is not known here: {_only(found.facts)}"
            case Narrowed(same=same) if found.facts is not None and set(same) - found.facts:
                yield "same", f"nothing can be chosen: {_only(found.facts)}"
            case Tally() | AddTally() if self.sees_all:
                yield from self._lone_tally(piece)
            case Token() if self.sees_all and not self._is_granted(piece):
                yield (
                    "",
                    f'nothing hands it out; use {{ do = "grant", token = "{_name(piece.id)}" }}',
                )

    def _filters(self, piece: object) -> Sequence[tuple[str, str, Filter]]:
        """Each with its field and the name of its topic."""
        match piece:
            case Trigger():
                return [("where", piece.when, piece.where)]
            case Modifier():
                return [("where", piece.of, piece.where)]
            case Restriction():
                return [
                    ("where", piece.forbid, piece.where),
                    ("unless", piece.forbid, piece.unless),
                ]
            case Narrowed():
                return [("where", piece._facts_as, piece.where or {})]
            case counts.Rooms() | counts.Guests() | counts.StaffCards():
                plain = {name: getattr(piece, name, None) for name in ("colour", "floor")}
                where = {name: value for name, value in plain.items() if value}
                return [
                    (
                        "where" if piece.where else "",
                        _COUNTED[type(piece)],
                        where | dict(piece.where or {}),
                    )
                ]
        return ()

    def _out_of_reach(self, count: Count, least: int) -> Iterator[Note]:
        most = upper_bound(count, self.rules)
        if most is not None and most < least and not any(variables_in([least])):
            yield "at_least", f"this can never happen: the count goes up to {most}"

    def _lone_tally(self, piece: Tally | AddTally) -> Iterator[Note]:
        is_read = isinstance(piece, Tally)
        others = [p for p in self.everything if isinstance(p, AddTally if is_read else Tally)]
        forms = {(o.span, o.shared, bool(o.by)) for o in others if o.name == piece.name}
        if forms and (piece.span, piece.shared, bool(piece.by)) not in forms:
            yield "name", "its effect and its count have to agree in `span`, `shared` and `by`"
        elif not forms and is_read:
            yield "name", f"is always 0: nothing adds to the tally {piece.name!r}"
        elif not forms:
            yield "name", f"nothing reads the tally {piece.name!r}"

    def _is_granted(self, token: Token) -> bool:
        return any(
            isinstance(piece, Grant) and piece.token == token.id for piece in self.everything
        )


def _name(id: str) -> str:
    return id.rpartition(":")[2]


def _only(facts: frozenset[str]) -> str:
    known = sorted(facts - {"goods", "wasted"})
    return f"the facts here are {listed(known)}" if known else "no event with facts lies behind it"
