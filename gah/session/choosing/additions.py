"""What each held card adds to a choice: a Staff card, or any that a pack grants.

A trigger is known by the source of what it brings. A modifier leaves no trace in the events, so the
choice is tried again without it.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from gah.engine.model.entries import Holding
from gah.engine.model.events import Event, Source
from gah.engine.model.state import State, Task
from gah.engine.runtime.position import Position
from gah.engine.vocabulary.effects.control import Use
from gah.engine.vocabulary.effects.goods import Gain, Give
from gah.session.choosing.notes import Note, net_goods, nonzero
from gah.session.choosing.trial import Trial, without_modifiers
from gah.text import listed, mentions, msg, plural

Origin = tuple[str, str]
"""A source's line and id, which are the same in every trial."""


def _origin(source: Source | Holding) -> Origin:
    return source.line, source.id


def _holdings(state: State) -> dict[Origin, Holding]:
    """Those of every seat, as a card may wait for, or change, what others do."""
    held = (card for seat in range(len(state.players)) for card in state.in_force(seat))
    return {_origin(card): card for card in held}


def _gains(events: Sequence[Event]) -> dict[Origin, Counter[str]]:
    gains = defaultdict[Origin, Counter[str]](Counter)
    for event in events:
        if event.kind == "gain":
            gains[_origin(event.source)].update(event.facts["goods"])
    return gains


def _paid(events: Sequence[Event]) -> Counter[str]:
    return -net_goods(event for event in events if event.kind == "pay")


def _strength(events: Sequence[Event]) -> int:
    return sum(event.facts["strength"] for event in events if event.kind in ("die", "extra_action"))


class Additions:
    """The share that each holding has in the trial of some moves."""

    def __init__(self, trial: Trial, label: str, in_label: Sequence[Event]) -> None:
        self._in_label = in_label
        self._trial, self._label, self._rules = trial, label, trial.before.rules
        self._had = _holdings(trial.before)
        self._held = self._had | _holdings(trial.after or trial.before)
        offers, move = trial.before.offers, trial.steps[0].move
        self._chosen = {_origin(offer.task.source) for offer in offers if move in offer.moves}
        self._enlarged = defaultdict[Origin, Counter[str]](Counter)
        """What modifiers added to the gains of each source."""
        self._changes = {
            origin: list(self._changed_by(card))
            for origin, card in self._held.items()
            if card.modifiers
        }

    def gained_from(self, source: Source | Holding) -> dict[str, int]:
        """What a source brings by itself, before any card enlarges it, and beyond the label."""
        origin = _origin(source)
        goods = net_goods(event for event in self._trial.events if _origin(event.source) == origin)
        goods.subtract(self._enlarged[origin])
        goods.subtract(net_goods(e for e in self._in_label if _origin(e.source) == origin))
        return nonzero(goods)

    def tells_of(self, source: Source) -> bool:
        """Whether a source is a card that adds to the choice, and not the card that is chosen."""
        card = self._held.get(_origin(source))
        return card is not None and self._is_extra(card)

    def _is_extra(self, card: Holding) -> bool:
        return _origin(card) not in self._chosen and not mentions(self._label, card.name)

    @property
    def notes(self) -> Iterator[Note]:
        """For each holding, what it brings and then what it changes."""
        for origin, card in self._held.items():
            if self._is_extra(card):
                yield from self._brought_by(card)
            yield from self._changes.get(origin, ())

    # Triggers, and cards that come with the choice

    def _brought_by(self, card: Holding) -> Iterator[Note]:
        goods, origin = self.gained_from(card), _origin(card)
        if origin not in self._had:
            yield self._arrival(card, goods)
            return
        yield from self._goods_added(card, goods)
        events = (event for event in self._trial.events if _origin(event.source) == origin)
        if drawn := sum(event.facts["cards"] for event in events if event.kind == "draw"):
            text = plural("{card} adds {n} Staff card", "{card} adds {n} Staff cards", drawn)
            yield Note("added", text.fill(card=card.name), "good")
        for task in self._trial.new_tasks:
            if _origin(task.source) == origin and task.seat == self._trial.before.to_move:
                yield from self._still_to_come(card, task)

    def _arrival(self, card: Holding, goods: Mapping[str, int]) -> Note:
        gained, gift = +Counter(goods), card.name
        if gained:
            gift = listed([card.name, self._rules.describe_goods(gained)])
        if powers := card.brief(self._rules):
            return Note(
                "added", msg("brings {gift} ({powers})", gift=gift, powers=powers), "good", gained
            )
        return Note("added", msg("brings {gift}", gift=gift), "good", gained)

    def _goods_added(self, card: Holding, goods: Mapping[str, int]) -> Iterator[Note]:
        words = self._rules.describe_goods
        if more := +Counter(goods):
            text = msg("{card} adds {goods}", card=card.name, goods=words(more))
            yield Note("added", text, "good", more)
        if less := -Counter(goods):
            text = msg("{card} takes {goods}", card=card.name, goods=words(less))
            yield Note("added", text, "bad", {what: -amount for what, amount in less.items()})

    def _still_to_come(self, card: Holding, task: Task) -> Iterator[Note]:
        effect, after = task.effect, self._trial.after
        if isinstance(effect, Gain) and after:
            if goods := nonzero(effect.amounts(Position(after, task.seat))):
                words = self._rules.describe_goods(goods)
                text = msg("{card} then adds {goods}", card=card.name, goods=words)
                yield Note("added", text, "good")
        elif isinstance(effect, Use):
            deal = effect.usable.ability._deal(self._rules, brief=False)
            yield Note(
                "added", msg("{card} lets you {effect}", card=card.name, effect=deal), "good"
            )
        elif not isinstance(effect, Give) and (deed := effect.describe(self._rules)):
            yield Note(
                "added", msg("{card} lets you {effect}", card=card.name, effect=deed), "good"
            )

    # Modifiers

    def _changed_by(self, card: Holding) -> Iterator[Note]:
        """Each move is tried from where the last one really led, so that it is still on offer."""
        saved, added, strength = Counter[str](), Counter[str](), 0
        for real in self._trial.steps:
            plain = without_modifiers(card, real)
            saved.update(_paid(plain))
            saved.subtract(_paid(real.events))
            if stronger := _strength(real.events) - _strength(plain):
                strength += stronger  # what that brings is the action's own
            else:
                added.update(self._enlarge(_gains(real.events), _gains(plain)))
        yield from self._strength_added(card, strength)
        words = self._rules.describe_goods
        if less := +saved:
            yield Note(
                "added", msg("{card} saves {goods}", card=card.name, goods=words(less)), "good"
            )
        if more := -saved:
            text = msg("{card} raises the price by {goods}", card=card.name, goods=words(more))
            yield Note("added", text, "bad")
        yield from self._goods_added(card, added)

    def _enlarge(
        self, real: Mapping[Origin, Counter[str]], plain: Mapping[Origin, Counter[str]]
    ) -> Counter[str]:
        """Note what a card added to each source's gains, and return the sum."""
        added = Counter[str]()
        for origin in filter(plain.__contains__, real):
            more = real[origin].copy()
            more.subtract(plain[origin])
            self._enlarged[origin].update(more)
            added.update(more)
        return added

    def _strength_added(self, card: Holding, strength: int) -> Iterator[Note]:
        if strength > 0:
            yield Note("added", msg("{card} adds {n} strength", card=card.name, n=strength), "good")
        elif strength < 0:
            yield Note(
                "added", msg("{card} takes {n} strength", card=card.name, n=-strength), "bad"
            )
