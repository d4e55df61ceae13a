"""Everything that can be added to the rules, by the base game and by plugins alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, MutableMapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from gah.engine.model.errors import PackError
from gah.frozen_classes import frozen_class

if TYPE_CHECKING:
    from gah.engine.model.entries import Entry
    from gah.engine.model.events import Event, Facts, Source
    from gah.engine.model.pieces import Choice, Count, Effect
    from gah.engine.model.seating import Setup
    from gah.engine.model.topics import Topic
    from gah.engine.procedure.opponent import Opponent
    from gah.engine.runtime.panels import Marker, Panel
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table

T = TypeVar("T")
Phase = Literal["setup", "round", "final"]
Moment = Literal["turn", "die", "extra_action"]
Notes = dict[str, Any]


@frozen_class
class Step:
    """A part of the setup, of each round, or of the final scoring."""

    id: str
    phase: Phase
    run: Callable[[Table], bool | None]


@frozen_class
class Pile:
    """What is known about a pile of cards."""

    kind: str
    face_up: bool = False
    only: Callable[[Any], bool] | None = None


@frozen_class
class ExtraField:
    """A field that a plugin adds to a kind of entry."""

    type: Any
    default: Any
    describe: Callable[[Any, Ruleset], str] | None


@frozen_class
class Awaited:
    """A name that a plugin's listener or adjuster waits for, and that may not be in the game."""

    plugin: str
    kind: Literal["event", "quantity"]
    name: str


@frozen_class
class Shortcut:
    """The key of a plugin's move."""

    key: str
    name: str


class Words(MutableMapping[str, type[T]]):
    """Effects or counts by name. One given as `module:Class` is imported when a pack names it."""

    def __init__(self) -> None:
        self._classes: dict[str, type[T] | str] = {}

    def __getitem__(self, name: str) -> type[T]:
        if isinstance(cls := self._classes[name], str):
            module, _, attribute = cls.partition(":")
            return cast("type[T]", getattr(import_module(module), attribute))
        return cls

    def __setitem__(self, name: str, cls: type[T] | str) -> None:
        self._classes[name] = cls

    def __delitem__(self, name: str) -> None:
        del self._classes[name]

    def __contains__(self, name: object) -> bool:
        return name in self._classes

    def __iter__(self) -> Iterator[str]:
        return iter(self._classes)

    def __len__(self) -> int:
        return len(self._classes)

    def name_of(self, cls: type) -> str:
        """What packs call a class, or the one that it extends. Some they cannot name."""
        names: dict[object, str] = {known: name for name, known in self._classes.items()}
        keys = (key for base in cls.__mro__ for key in (base, f"{base.__module__}:{base.__name__}"))
        return next((names[key] for key in keys if key in names), "")


class Registry:
    """What the rules are made of, in the order it was registered."""

    def __init__(self) -> None:
        self.kinds: dict[str, type[Entry]] = {}
        self.fields: dict[str, dict[str, ExtraField]] = {}
        self.effects: Words[Effect] = Words()
        self.counts: Words[Count] = Words()
        self.events: dict[str, Topic] = {}
        self.quantities: dict[str, Topic] = {}
        self.deeds: dict[str, Topic] = {}
        self.base_words: set[tuple[str, str]] = set()
        """The base game's words that came after 1.0.0, which yield to a plugin's namesakes."""
        self.listeners: dict[str, list[Callable[[Table, Event], None]]] = {}
        self.adjusters: dict[str, list[Callable[[Position, int, Facts], int]]] = {}
        self.awaited: list[Awaited] = []
        self.offers: dict[Moment, list[Choice]] = {"turn": [], "die": [], "extra_action": []}
        self.steps: list[Step] = []
        self.piles: dict[str, Pile] = {}
        self.opponents: dict[str, Opponent] = {}
        self.setup_checks: list[Callable[[Ruleset, Setup], str | None]] = []
        self.sources: list[Callable[[Ruleset], Iterable[Source]]] = []
        self.panels: dict[str, Panel] = {}
        self.keys: dict[str, Shortcut] = {}
        self.markers: list[Callable[[Position], Iterable[Marker]]] = []
        self.outlooks: list[Callable[[Position], float]] = []
        self.note_versions: dict[str, int] = {}
        self.note_upgrades: dict[str, Callable[[Notes, int], Notes]] = {}


class Register:
    """What a plugin is handed to add to the rules."""

    def __init__(self, registry: Registry, plugin: str = "") -> None:
        self._registry = registry
        self._plugin = plugin

    def _add_word(self, known: MutableMapping[str, T], what: str, name: str, value: T) -> None:
        if (what, name) in self._registry.base_words:
            self._registry.base_words.remove((what, name))
            del known[name]
        _add(known, what, name, value)

    def kind(self, entry: type[Entry]) -> None:
        """Let packs hold a new kind of entry, as `[KIND.id]`."""
        _add(self._registry.kinds, "kind", entry.kind, entry)

    def field(
        self,
        kind: str,
        name: str,
        type: Any,
        default: Any,
        describe: Callable[[Any, Ruleset], str] | None = None,
    ) -> None:
        """Add a field to a kind, read as `entry.extra[name]`. `describe` words other values."""
        fields = self._registry.fields.setdefault(kind, {})
        _add(fields, "field", name, ExtraField(type, default, describe))

    def effect(self, name: str, effect: type[Effect]) -> None:
        """Add an effect that packs name with `do`."""
        self._add_word(self._registry.effects, "effect", name, effect)

    def count(self, name: str, count: type[Count]) -> None:
        """Add a count that packs name with `count`."""
        self._add_word(self._registry.counts, "count", name, count)

    def event(self, topic: Topic) -> None:
        """Add an event to `emit`. With a phrase, triggers can name it with `when`."""
        self._add_word(self._registry.events, "event", topic.name, topic)

    def quantity(self, topic: Topic) -> None:
        """Add a quantity that modifiers name with `of`."""
        self._add_word(self._registry.quantities, "quantity", topic.name, topic)

    def deed(self, topic: Topic) -> None:
        """Add a deed that restrictions name with `forbid`, and `Choice.deeds` tells of."""
        _add(self._registry.deeds, "deed", topic.name, topic)

    def listener(self, event: str, listen: Callable[[Table, Event], None]) -> None:
        """Run code at each such event, at its seat. The event may be another plugin's."""
        self._registry.listeners.setdefault(event, []).append(listen)
        self._registry.awaited.append(Awaited(self._plugin, "event", event))

    def adjuster(self, quantity: str, adjust: Callable[[Position, int, Facts], int]) -> None:
        """Change a quantity in code, after the cards' modifiers."""
        self._registry.adjusters.setdefault(quantity, []).append(adjust)
        self._registry.awaited.append(Awaited(self._plugin, "quantity", quantity))

    def moves(self, choice: Choice, moment: Moment = "turn") -> None:
        """Offer a choice's moves to whoever is to move.

        `turn` makes them additional actions, `die` offers them while the turn's die is still
        due, and `extra_action` while a space is being chosen for an action without a die.
        """
        self._registry.offers[moment].append(choice)

    def step(
        self,
        id: str,
        run: Callable[[Table], bool | None],
        *,
        before: str = "",
        after: str = "",
        instead: str = "",
    ) -> None:
        """Add a step before, after or instead of another, whose id it then keeps.

        `run` gets the start player's table. If it returns True it runs again, once all that
        it asked for is resolved. One in place of `winners` emits `win` at each winning seat;
        if it names none, the base rule does. The game is over after the last step.
        """
        steps = self._registry.steps
        ids = [step.id for step in steps]
        anchors = [anchor for anchor in (before, after, instead) if anchor]
        if len(anchors) != 1 or anchors[0] not in ids or id in ids:
            raise PackError(
                f"The step {id!r} needs a new id, and one of before, after and instead, "
                f"naming one of: {', '.join(ids)}."
            )
        index = ids.index(anchors[0])
        step = Step(instead or id, steps[index].phase, run)
        if instead:
            steps[index] = step
        else:
            steps.insert(index + 1 if after else index, step)

    def pile(
        self,
        name: str,
        kind: str,
        *,
        face_up: bool = False,
        only: Callable[[Any], bool] | None = None,
    ) -> None:
        """Add a pile of entries of one kind, with a random stream of its own.

        A face-down pile is hidden from views. `only` says which entries it can hold, so that
        a bot's guess at it is a possible one.
        """
        _add(self._registry.piles, "pile", name, Pile(kind, face_up, only))

    def notes(
        self, name: str, version: int = 1, upgrade: Callable[[Notes, int], Notes] | None = None
    ) -> None:
        """Keep public data in the game. `upgrade` gets an older save's notes and version."""
        _add(self._registry.note_versions, "notes", name, version)
        if upgrade:
            self._registry.note_upgrades[name] = upgrade

    def opponent(self, id: str, opponent: Opponent) -> None:
        """Add a solo opponent, seated as `ID:LEVEL`."""
        _add(self._registry.opponents, "opponent", id, opponent)

    def setup_check(self, check: Callable[[Ruleset, Setup], str | None]) -> None:
        """Forbid some games: `check` returns the reason, or None."""
        self._registry.setup_checks.append(check)

    def sources(self, sources: Callable[[Ruleset], Iterable[Source]]) -> None:
        """List the sources that your code names with messages, so that a save gets them back.

        A save holds the score sheet in English. Entries' names need no listing.
        """
        self._registry.sources.append(sources)

    def panel(self, panel: Panel) -> None:
        """Add a board to the table."""
        _add(self._registry.panels, "panel", panel.id, panel)

    def key(self, verb: str, key: str, name: str) -> None:
        """Give the moves with a verb a key at the table, unless the table uses that key itself.

        `name` is a word or two for the button. The settings file knows the key as `table.VERB`.
        """
        _add(self._registry.keys, "key for the verb", verb, Shortcut(key, name))

    def markers(self, markers: Callable[[Position], Iterable[Marker]]) -> None:
        """Show markers on guests, dice, Action spaces, rooms and Politics cards."""
        self._registry.markers.append(markers)

    def outlook(self, outlook: Callable[[Position], float]) -> None:
        """Tell bots how many VP a seat can still expect from this plugin's part of the position."""
        self._registry.outlooks.append(outlook)


def _add(known: MutableMapping[str, T], what: str, name: str, value: T) -> None:
    if name in known:
        raise PackError(f"The {what} {name!r} is registered twice. Give one another name.")
    known[name] = value
