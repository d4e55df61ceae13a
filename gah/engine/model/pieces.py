"""The base types of what packs are written in: effects, choices and counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from gah.frozen_classes import frozen_class
from gah.text import (
    data_term,
    joined,
    msg,
    plural,
    sentence,
)

if TYPE_CHECKING:
    from gah.engine.model.events import Deed
    from gah.engine.model.moves import Move
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table


class Ref:
    """Marks text as the id of an entry of one of these kinds: `Annotated[str, Ref("guest")]`."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds


@frozen_class
class Range:
    """Marks the limits of a whole number: `Annotated[int, Range(1, 6)]`."""

    low: int
    high: int


class Inline:
    """Marks the field that takes all the keys that no other field of its table has."""


class Prose:
    """Marks text that may be long and have several lines."""


class Internal:
    """Marks a field that packs cannot set."""


class Countable:
    """Marks a number for which a pack may write a count. An effect's amounts always are."""


Amount = Annotated[int, Range(0, 999)]
Times = Annotated[int, Range(1, 99)]
Number = Annotated[int, Countable]
CountableAmount = Annotated[Amount, Countable]
ColourId = Annotated[str, Ref("colour")]
ItemId = Annotated[str, Ref("item")]
Goods = Mapping[Annotated[str, Ref("track", "item")], Amount]
Price = Mapping[Annotated[str, Ref("track", "item", "tag")], Amount]
WORDED_FIELDS = {"name", "short", "symbol", "summary", "description", "title", "text", "keywords"}
"""The fields of an entry, an option or a pack that players read."""


def make_translatable(record: Any, context: str) -> None:
    """Turn a new dataclass's `WORDED_FIELDS` into terms, in the context `item`, `item short`..."""
    for name in WORDED_FIELDS & record.__dataclass_fields__.keys():
        if type(text := getattr(record, name, None)) is str and text:
            own = context if name == "name" else f"{context} {name}"
            if name == "symbol":  # a mod may give the same letter to something else
                own += f" of {record.name}"
            object.__setattr__(record, name, data_term(own, text))


class Piece:
    """Anything that a pack can hold."""

    def faults(self, rules: Ruleset) -> Iterable[tuple[str, str]]:
        """What its field types cannot catch, as (field, problem). Runs when packs load."""
        return ()

    def doubts(self, rules: Ruleset) -> Iterable[tuple[str, str]]:
        """What is allowed but would be in vain, as (field, note). `gah mods check` prints them."""
        return ()


class Effect(Piece):
    """Something that happens to a seat. Subclass it as a frozen dataclass."""

    asks: ClassVar[bool] = False

    def describe(self, rules: Ruleset) -> str:
        """The card text, starting in lower case: `gain 3 krones`."""
        return ""

    def brief(self, rules: Ruleset) -> str:
        """The text for narrow places: `+3 kr`."""
        return self.describe(rules)

    def _with_sequel(self, text: str, rules: Ruleset, *, brief: bool) -> str:
        """Its text on a card, which tells more than its question if other effects follow it."""
        return text

    def _at_length(self, rules: Ruleset) -> str:
        """The text where nothing follows it, so that it can take several lines."""
        return self.describe(rules)

    def resolve(self, table: Table) -> None:
        """Carry it out for `table.seat`."""

    def possible(self, position: Position) -> bool:
        """Whether it can be done in full. If not, a penalty falls back and a card stays unused."""
        return True

    def is_capped(self, position: Position) -> bool:
        """Whether a limit would waste some of it now, so that its owner may want it later."""
        return False

    def scaled(self, factor: int) -> tuple[Effect, ...]:
        """This effect at a strength, or doubled."""
        return (self,) * factor

    def _now(self, position: Position) -> tuple[Effect, ...]:
        """What it comes to, if counts or conditions have a say."""
        return (self,)


class Choice(Effect):
    """An effect that asks its seat for a move. One that has no moves is lost."""

    asks: ClassVar[bool] = True
    optional: ClassVar[bool] = True
    """Whether `done` may decline it. A compulsory choice with one move plays itself."""

    _is_missed: ClassVar[bool] = True
    """Whether the log says so when an optional one is lost."""

    def resolve(self, table: Table) -> None:
        table.offer(self)

    def moves(self, position: Position) -> Sequence[Move]:
        """The legal answers."""
        return ()

    def play(self, table: Table, move: Move) -> None:
        """Carry out one of `moves`."""

    def prompt(self, position: Position) -> str:
        """What is wanted, in words."""
        return sentence(self.describe(position.rules))

    def label(self, position: Position, move: Move) -> str:
        """One of `moves`, in words."""
        return sentence(str(move))

    def refusal(self, position: Position, move: Move) -> str | None:
        """Why a move is not among `moves`, or None if it is no answer to this choice."""
        return None

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        """What one of `moves` does that a restriction could forbid, each as (name, facts)."""
        return ()


class Count(Piece):
    """A number read from a seat's position. Subclass it as a frozen dataclass."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        """What is counted: `occupied red room`, or `occupied red rooms`."""
        return ""

    def _as_scoring(self, vp: int, rules: Ruleset) -> str:
        return msg("{vp} VP per {thing}", vp=vp, thing=self.describe(rules, False))

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        """The clause that says that it lies within bounds."""
        return msg("you have {amount}", amount=self._bounded(rules, low, high))

    def _bounded(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        """`at least 3 occupied rooms`."""
        if high is None:
            return msg("at least {n} {things}", n=low, things=self._noun(rules, low or 0))
        things = self._noun(rules, high)
        if high == 0 and not low:
            return msg("no {things}", things=things)
        if low is None:
            return msg("at most {n} {things}", n=high, things=things)
        if low == high:
            return msg("exactly {n} {things}", n=high, things=things)
        return msg("{least} to {n} {things}", least=low, n=high, things=things)

    def _as_number(self, rules: Ruleset) -> str:
        """What it stands for in place of a number."""
        return msg("the number of {things}", things=self._noun(rules, 2))

    def _brief_noun(self, rules: Ruleset) -> str:
        """One of what is counted, for narrow places."""
        return self.describe(rules, False)

    def _noun(self, rules: Ruleset, n: int) -> str:
        """What is counted, in the form that goes with a number."""
        return self.describe(rules, n != 1)

    def _shortened(self, rules: Ruleset, n: int) -> tuple[str, Hashable] | None:
        """`occupied red`, for a list that ends in `rooms`, and a key to what was left out."""
        return None

    def value(self, position: Position) -> int:
        """The number for `position.seat`."""
        return 0


def describe_all(effects: Iterable[Effect], rules: Ruleset, *, brief: bool = False) -> str:
    """The text of several effects, with repeats folded."""
    texts = [
        each._with_sequel(each.brief(rules) if brief else each.describe(rules), rules, brief=brief)
        for each in effects
    ]
    repeats = Counter(filter(None, texts))
    folded = (_repeated(text, times, brief) for text, times in repeats.items())
    return joined(folded, ", " if brief else "; ")


def describe_last(effects: Sequence[Effect], rules: Ruleset, *, brief: bool = False) -> str:
    """The same at the end of a card's line, where the last effect may take more lines."""
    if brief or not effects or type(last := effects[-1])._at_length is Effect._at_length:
        return describe_all(effects, rules, brief=brief)
    return joined(filter(None, [describe_all(effects[:-1], rules), last._at_length(rules)]), "; ")


def _repeated(effect: str, times: int, brief: bool) -> str:
    if times == 1:
        return effect
    if brief and times == 2:  # commas part the effects of a brief list
        return msg("{effect} twice", effect=effect)
    if brief:
        return plural("{effect} {n} time", "{effect} {n} times", times, effect=effect)
    if times == 2:
        return msg("{effect}, twice", effect=effect)
    return plural("{effect}, {n} time", "{effect}, {n} times", times, effect=effect)


def amount_of(n: int, things: str) -> str:
    """`3 krones`, given the noun in the form that goes with the number."""
    return msg("{n} {things}", n=n, things=things)


def between(low: int | None, high: int | None) -> str:
    """`3 or more`, `3 or less`, `2 to 4`, or `3`."""
    if high is None:
        return msg("{number} or more", number=str(low))
    if low is None:
        return msg("{number} or less", number=str(high))
    return str(low) if low == high else msg("{low} to {high}", low=low, high=high)


def in_turn(texts: Iterable[str]) -> str:
    """`a, then b, then c`."""
    whole, *others = list(texts) or [""]
    for text in others:
        whole = msg("{first}, then {second}", first=whole, second=text)
    return whole
