"""A field's value in a few keys: `y` for yellow, `wwc` for an order, `432` for three numbers.

It goes by the field's type, so it knows no card. What has no short form is written as TOML.
Colours, goods and choices go by their words in the reader's language, or else by their ids.
"""

from __future__ import annotations

import dataclasses
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal, Union

from gah.engine.model.components import Resource
from gah.engine.model.entries import Entry
from gah.engine.model.errors import GahError
from gah.engine.model.pieces import Effect
from gah.engine.runtime.ruleset import Ruleset
from gah.packs.authoring.toml_items import inline
from gah.packs.reading.pack_fields import Shape, fields_of, shape_of
from gah.text import data_term, joined, listed, msg, say, term
from gah.text.quoting import quoted
from gah.toml_files import UnreadableFile, parse_toml

BLANK = "-"
"""An empty place in a list of letters."""
_GOODS = ("track", "item")
_FLAGS: Mapping[str, bool] = {term("choice", "yes"): True, term("choice", "no"): False}
_NUMBER = re.compile(r"-?[0-9]{1,9}")


class Shorthand:
    """For a value of one type, under some rules. None stands for a field that is left out."""

    def __init__(self, hint: Any, rules: Ruleset) -> None:
        self._shape, self._rules = _plainest(hint), rules
        shape = self._shape
        self._each = _plainest(shape.args[0]) if shape.origin in (tuple, Mapping) else shape

    def read(self, text: str) -> Any:
        """The value as a pack holds it, or `GahError` with what is wrong."""
        text, shape, each = text.strip(), self._shape, self._each
        if text.startswith(("[", "{")) and shape.origin is not str:
            return _toml(text)
        if not text and shape.origin in (int, Mapping):
            raise GahError(msg("It needs a value."))
        if shape.origin is Mapping:
            return self._amounts(text, each.kinds)
        if shape.origin is not tuple:
            return self._one(text, shape) if text or shape.origin is Literal else None
        if each.origin is Effect:
            return [self._effect(part) for part in _parts(text, ",")]
        if _is_table(each):
            return [self._table(part, each.origin) for part in _parts(text, ";")]
        words = text.replace(",", " ").split()
        words = list(text) if len(words) == 1 and not each.kinds and text == words[0] else words
        if each.origin is str and not each.kinds:
            return ["" if word == BLANK else word.upper() for word in words]
        return [self._one(word, each) for word in words]

    def spell(self, value: Any) -> str:
        """Text that `read` turns into the value."""
        if value is None:
            return ""
        with suppress(GahError, AttributeError, KeyError, TypeError):  # for a form that it lacks
            if self.read(short := self._short(value)) == value:
                return short
        return inline(value).as_string()

    def advice(self) -> str:
        """How to type it."""
        shape, each = self._shape, self._each
        choices = joined([*map(_word_for, self._entries(each.kinds))] or _choices(each))
        if shape.origin is Mapping and all(self._symbols(each.kinds).values()):
            pairs = zip(self._symbols(each.kinds).values(), self._entries(each.kinds), strict=True)
            letters = joined(joined([sign.lower(), _word_for(entry)], "=") for sign, entry in pairs)
            return msg("Type a letter for each: {letters}.", letters=letters)
        if shape.origin is Mapping:
            return msg("Type a number before each of: {choices}.", choices=choices)
        if each.origin is Effect:
            return msg('Type goods or effects, as in "3 krones 1 vp, hire discount 2".')
        if _is_table(each):
            names = joined((data_term("field", name) for name in fields_of(each.origin)), ": ")
            return msg('Type "{names}" for each, with ";" between them.', names=names)
        if choices:
            return msg("Type the first letters of: {choices}.", choices=choices)
        if shape.origin is tuple and each.origin is int:
            return msg("Type the numbers in a row. Single digits need no spaces.")
        if shape.origin is tuple:
            return msg("Type the letters in a row, with {blank} for an empty place.", blank=BLANK)
        return {bool: msg("Type yes or no."), int: msg("Type the number.")}.get(shape.origin, "")

    # Reading

    def _entries(self, kinds: Sequence[str]) -> list[Entry]:
        return [entry for kind in kinds for entry in self._rules.entries(kind).values()]

    def _ids(self, kinds: Sequence[str]) -> dict[str, str]:
        """By the words for one and for several."""
        return {_word_for(entry, n): entry.id for entry in self._entries(kinds) for n in (1, 2)}

    def _symbols(self, kinds: Sequence[str]) -> dict[str, str]:
        return {entry.id: say(getattr(entry, "symbol", "")) for entry in self._entries(kinds)}

    def _one(self, word: str, shape: Shape) -> Any:
        if shape.origin is int:
            if not _NUMBER.fullmatch(word):
                raise GahError(msg("{text} is not a whole number.", text=quoted(word)))
            return int(word)
        if shape.origin is bool:
            return _FLAGS[_among(word, {say(flag): flag for flag in _FLAGS})]
        if shape.origin is Literal:
            ids = {say(choice): str(choice) for choice in _choices(shape)}
            return word if word in shape.args else _among(word, ids)
        if shape.origin is not str:
            return _toml(word)
        return _among(word, self._ids(shape.kinds)) if shape.kinds else word

    def _amounts(self, text: str, kinds: Sequence[str]) -> dict[str, int]:
        amounts, number = Counter[str](), None
        for word in re.findall(r"[0-9]{1,9}|[^\s,0-9]+", text.lower()):
            if not _NUMBER.fullmatch(word):
                first, *others = self._things(word, kinds)
                amounts.update([first] * (number is None) + others)
                amounts[first] += number or 0
            elif number is not None:
                break
            number = int(word) if _NUMBER.fullmatch(word) else None
        if number is not None:
            raise GahError(msg("Say what there are {n} of.", n=number))
        return dict(amounts)

    def _things(self, word: str, kinds: Sequence[str]) -> list[str]:
        """A whole name, or else a run of letters, or else the start of a name."""
        symbols = self._symbols(kinds)
        letters = {symbol.lower(): id for id, symbol in symbols.items() if symbol}
        ids = self._ids(kinds)
        is_whole = word in (*symbols, *map(str.lower, ids))
        if not is_whole and kinds != _GOODS and set(word) <= letters.keys():
            return [letters[letter] for letter in word]
        return [_among(word, ids)]

    def _effect(self, text: str) -> dict[str, Any]:
        name, *words = text.lower().split()
        if name not in self._rules.registry.effects:
            return {"do": "gain", **self._amounts(text, _GOODS)}
        effect: dict[str, Any] = {"do": name}
        for word in words:
            if _NUMBER.fullmatch(word):
                effect["amount" if len(effect) == 1 else list(effect)[-1]] = int(word)
            else:
                effect[word] = True
        return effect

    def _table(self, text: str, cls: Any) -> dict[str, Any]:
        fields = fields_of(cls)
        texts = zip(fields, text.split(":", len(fields) - 1), strict=False)
        values = {name: Shorthand(fields[name].type, self._rules).read(t) for name, t in texts}
        return {name: value for name, value in values.items() if value is not None}

    # Spelling

    def _short(self, value: Any) -> str:
        each = self._each
        if self._shape.origin is Mapping:
            return self._spelt_amounts(value, each.kinds)
        if self._shape.origin is not tuple:
            return self._spelt(value)
        if each.origin is Effect:
            return ", ".join(" ".join(self._spelt_effect(effect)) for effect in value)
        if _is_table(each):
            fields = fields_of(each.origin)
            return "; ".join(
                ": ".join(Shorthand(fields[key].type, self._rules).spell(row[key]) for key in row)
                for row in value
            )
        return " ".join(self._spelt(word) or BLANK for word in value)

    def _spelt(self, value: Any) -> str:
        each = self._each
        words = [
            *(word for word, flag in _FLAGS.items() if flag is value),
            *(choice for choice in _choices(each) if choice == value),
            *(_word_for(entry) for entry in self._entries(each.kinds) if entry.id == value),
        ]
        return say(words[0]) if words else str(value)

    def _spelt_amounts(self, amounts: Mapping[str, int], kinds: Sequence[str]) -> str:
        entries = {entry.id: entry for entry in self._entries(kinds)}
        return " ".join(f"{n} {_word_for(entries[id], n)}" for id, n in amounts.items())

    def _spelt_effect(self, effect: Mapping[str, Any]) -> Iterator[str]:
        rest = {key: value for key, value in effect.items() if key != "do"}
        if effect["do"] == "gain":
            yield self._spelt_amounts(rest, _GOODS)
        else:
            yield effect["do"]
            yield from (key if value is True else f"{key} {value}" for key, value in rest.items())


def _word_for(entry: Entry, n: int = 1) -> str:
    """Its name or short name if that is translated as one word, or else its id."""
    names = (entry.noun(n), entry.short) if isinstance(entry, Resource) else (entry.name,)
    translated = (said for name in names if (said := say(name)) != name)
    return next((said for said in translated if said.replace("-", "").isalpha()), entry.id)


def _choices(shape: Shape) -> list[str]:
    return [data_term("choice", arg) for arg in shape.args if shape.origin is Literal and arg]


def _is_table(shape: Shape) -> bool:
    return dataclasses.is_dataclass(shape.origin)


def _plainest(hint: Any) -> Shape:
    """Of several forms, such as a number or a count, the first has the shorthand."""
    shape = shape_of(hint)
    return shape_of(shape.args[0]) if shape.origin is Union else shape


def _parts(text: str, gap: str) -> list[str]:
    return [part for part in text.split(gap) if part.strip()]


def _among(word: str, ids: Mapping[str, str]) -> str:
    """The id that it names or alone begins. The reader's words come first: `g` may be `gelb`."""
    typed = word.lower()
    fitting = [name for name in ids if typed and name.lower().startswith(typed)]
    fitting = fitting or [name for name, id in ids.items() if typed and id.startswith(typed)]
    whole = [name for name in fitting if typed in (name.lower(), ids[name])]
    names = {ids[name]: name for name in whole or fitting or ids}
    if fitting and len(names) == 1:
        return next(iter(names))
    raise GahError(msg("Type one of {choices}.", choices=listed(names.values(), "or")))


def _toml(text: str) -> Any:
    try:
        return parse_toml(f"value = {text}")["value"]
    except UnreadableFile as error:
        raise GahError(msg("This {problem}.", problem=error.problem)) from error
