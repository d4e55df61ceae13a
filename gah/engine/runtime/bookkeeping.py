"""The verbs that everything else is built on: asking, telling, gaining and keeping track."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from gah.engine.model import chance
from gah.engine.model.abilities import Span, Trigger
from gah.engine.model.entries import KRONES, VP
from gah.engine.model.events import NO_FACTS, Event, Facts, Source, matches
from gah.engine.model.pieces import Effect
from gah.engine.model.powers import Usable
from gah.engine.model.state import Task
from gah.engine.runtime.position import Position
from gah.engine.vocabulary.effects.control import Use
from gah.engine.vocabulary.effects.goods import Give


class Bookkeeping(Position):
    """The part of `Table` that knows nothing of guests, rooms or dice."""

    __slots__ = ()

    # Asking

    def offer(self, *effects: Effect, source: Source | None = None) -> None:
        """Resolve effects next, with whatever else this move brings, in the order you like."""
        state = self._state
        source = source or state.source
        for effect in effects:
            state.now.append(Task(effect, self.seat, source))

    def first(self, *effects: Effect, source: Source | None = None) -> None:
        """Resolve effects before all that was offered."""
        self._state.first += self._tasks(effects, source)

    def later(self, *effects: Effect, source: Source | None = None) -> None:
        """Resolve effects after all that was offered, and after earlier calls of `later`."""
        self._state.later.append(self._tasks(effects, source))

    def _tasks(self, effects: Sequence[Effect], source: Source | None) -> tuple[Task, ...]:
        source = source or self._state.source
        return tuple([Task(effect, self.seat, source) for effect in effects])

    # Telling

    def emit(
        self,
        kind: str,
        facts: Facts = NO_FACTS,
        *,
        source: Source | None = None,
        reveals: bool = False,
        brings: Sequence[Effect] = (),
    ) -> None:
        """Log one of your events and let cards and plugins react to it.

        `brings` is what the event itself offers, which a trigger may replace.
        """
        state = self._state
        event = Event(kind, self.seat, facts, source or state.source, reveals)
        state.log.append(event)
        for effect in brings:
            state.now.append(Task(effect, self.seat, event.source))
        if kind in self._me.powers.triggers or kind in self.rules.registry.listeners:
            self._react(event)

    def _signal(self, kind: str, facts: Facts = NO_FACTS) -> None:
        """Let cards and plugins react to something that is not worth logging."""
        if kind in self._me.powers.triggers or kind in self.rules.registry.listeners:
            self._react(Event(kind, self.seat, facts, self._state.source))

    def _react(self, event: Event) -> None:
        for trigger, usable in self._me.powers.triggers.get(event.kind, ()):
            if matches(trigger.where, event.facts) and (
                event.kind != "gain" or self._is_first_time(event.source, usable.key)
            ):
                self.at(usable.owner)._set_off(trigger, usable, event)
        table: Any = self  # always a Table, which this module cannot import
        for listen in self.rules.registry.listeners.get(event.kind, ()):
            listen(table, event)

    def _set_off(self, trigger: Trigger, usable: Usable, event: Event) -> None:
        if trigger.limit and self.tally(usable.key, trigger.limit):
            return
        holding = usable.holding
        source = Source(holding.line, holding.name, holding.id, event.facts)
        replaces = event.source if trigger.timing == "instead" else None
        effects = trigger.then
        if trigger.optional or trigger.pay:
            effects = (Use(usable, replaces),)
        else:
            if trigger.limit:
                self.add_tally(usable.key, span=trigger.limit)
            if replaces:
                self._cancel(replaces)
        if trigger.timing == "either":
            self.offer(*effects, source=source)
        elif trigger.timing == "after":
            self.later(*effects, source=source)
        else:
            self.first(*effects, source=source)

    def _cancel(self, source: Source) -> None:
        state = self._state
        state.now = [task for task in state.now if task.source is not source]
        state.stack = [tuple(t for t in frame if t.source is not source) for frame in state.stack]

    def _is_first_time(self, source: Source, key: str) -> bool:
        return self._add_to_source(source, key, 1) == 1

    def _add_to_source(self, source: Source, key: str, amount: int) -> int:
        totals, where = self._state.by_source, (source, self.seat, key)
        totals[where] = totals.get(where, 0) + amount
        return totals[where]

    # Goods

    def gain(self, goods: Mapping[str, int], source: Source | None = None) -> None:
        """Gain tracks and items, up to their limits. The items may go straight to your guests."""
        source = source or self._state.source
        stock, tracks = self._me.stock, self.rules.tracks
        if self._is_changed("gain"):
            goods = {what: self._enlarged(what, n, source) for what, n in goods.items() if n > 0}
        gained, wasted, items, overflow = {}, {}, {}, 0
        for what, amount in goods.items():
            if amount <= 0:
                continue
            if (track := tracks.get(what)) is None:
                items[what] = amount
            elif track.max is not None and (excess := stock[what] + amount - track.max) > 0:
                amount -= excess
                overflow += excess * track.overflow_vp
                if not track.overflow_vp:
                    wasted[what] = excess
            if amount:
                gained[what] = amount
                stock[what] += amount
        if VP in gained:
            self._record(gained[VP], source)
        if gained or wasted:
            facts = {"goods": gained, "wasted": wasted}
            self._state.log.append(Event("gain", self.seat, facts, source))
        if items:
            self._allow_giving(items, source)
        if "gain" in self._me.powers.triggers or "gain" in self.rules.registry.listeners:
            self._react_to_gain(goods, source)
        if overflow:
            self.gain({VP: overflow}, source)

    def _enlarged(self, what: str, amount: int, source: Source) -> int:
        if not self._is_first_time(source, f"enlarged.{what}"):
            return amount
        return self.quantity("gain", amount, {"what": what})

    def _allow_giving(self, items: dict[str, int], source: Source) -> None:
        """Items that arrive together are handed out together."""
        now = self._state.now
        for task in now:
            if isinstance(task.effect, Give) and task.seat == self.seat:
                now.remove(task)
                for item, amount in task.effect.items.items():
                    items[item] = items.get(item, 0) + amount
                break
        now.append(Task(Give(items, sum(items.values())), self.seat, source))

    def _react_to_gain(self, goods: Mapping[str, int], source: Source) -> None:
        amounts = dict(goods)
        for tag, items in self.rules.tagged.items():
            amounts[tag] = sum(goods.get(item, 0) for item in items)
        for what, amount in amounts.items():
            if amount > 0:
                total = self._add_to_source(source, f"gained.{what}", amount)
                self._react(Event("gain", self.seat, {"what": what, "amount": total}, source))

    def pay(self, goods: Mapping[str, int]) -> None:
        """Pay a price that you are known to have."""
        self._take_away("pay", goods, self._state.source)

    def pay_krones(self, cost: int) -> None:
        """Pay krones that you are known to have, if it costs any."""
        if cost:
            self._me.stock[KRONES] -= cost
            event = Event("pay", self.seat, {"goods": {KRONES: cost}}, self._state.source)
            self._state.log.append(event)

    def lose(self, goods: Mapping[str, int], source: Source | None = None) -> None:
        """Lose as much of these as you have. Only VP go below 0."""
        stock = self._me.stock
        goods = {what: n if what == VP else min(n, stock[what]) for what, n in goods.items()}
        self._take_away("lose", goods, source or self._state.source)

    def _take_away(self, kind: str, goods: Mapping[str, int], source: Source) -> None:
        if goods := {what: amount for what, amount in goods.items() if amount > 0}:
            for what, amount in goods.items():
                self._me.stock[what] -= amount
            if VP in goods:
                self._record(-goods[VP], source)
            self._state.log.append(Event(kind, self.seat, {"goods": goods}, source))

    def score(self, vp: int, source: Source) -> None:
        """Gain or lose VP. In final scoring nothing reacts, and 0 VP get their line too."""
        if self._state.phase == "final":
            self._me.stock[VP] += vp
            self._record(vp, source)
            self._state.log.append(Event("final_vp", self.seat, {"vp": vp}, source))
        elif vp < 0:
            self.lose({VP: -vp}, source)
        else:
            self.gain({VP: vp}, source)

    def _record(self, vp: int, source: Source) -> None:
        round = self._state.round + (self._state.phase == "final")
        self._me.ledger += ((round, source.line, source.name, vp),)

    def set_stock(self, what: str, amount: int) -> None:
        """Set a starting supply of an item or a track other than VP. Nothing reacts."""
        track = self.rules.tracks.get(what)
        self._me.stock[what] = min(amount, track.max) if track and track.max is not None else amount

    # Keeping track

    def add_tally(self, name: str, amount: int = 1, span: Span = "game") -> None:
        """Add to one of your tallies."""
        self._me.tallies[span, name] = self.tally(name, span) + amount

    def note(self, name: str, key: str, value: int | str | tuple[Any, ...]) -> None:
        """Write in a plugin's notes. Values are numbers, text, and tuples of these."""
        hash(value)  # a list or dict would be shared between copies of the game
        self._state.notes[name][key] = value

    # Chance

    def random_below(self, limit: int, stream: str) -> int:
        """A number from 0 up to `limit`, from a random stream of that name."""
        return chance.below(limit, self._next_key(stream))

    def _next_key(self, name: str) -> str:
        streams = self._state.streams
        streams[name] = streams.get(name, 0) + 1
        return f"{self._state.seed}/{name}/{streams[name]}"

    def set_pile(self, name: str, cards: Iterable[str]) -> None:
        """Make a pile of these cards, top first."""
        self._state.piles[name] = tuple(cards)

    def shuffle(self, name: str, cards: Iterable[str] = ()) -> None:
        """Shuffle a pile, together with any more cards."""
        pile = chance.shuffled((*self.pile(name), *cards), self._next_key(f"pile.{name}"))
        if (featured := self._state.setup.featured) and self.phase == "setup":
            kind = self.rules.registry.piles[name].kind
            pile.sort(key=lambda card: (kind, card) not in featured)
        self.set_pile(name, pile)

    def draw(self, name: str, amount: int = 1) -> tuple[str, ...]:
        """Take the top cards of a pile, or those that there are."""
        pile = self._state.piles[name]
        self._state.piles[name] = pile[amount:]
        return pile[:amount]

    def put_under(self, name: str, *cards: str) -> None:
        """Put cards at the bottom of a pile."""
        self._state.piles[name] += cards
