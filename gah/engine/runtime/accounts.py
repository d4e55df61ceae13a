"""A seat's goods as they come and go, with a line in its ledger for every change of VP."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from gah.engine.model.entries import KRONES, VP
from gah.engine.model.events import NO_FACTS, Event, Facts, Source
from gah.engine.model.state import MAX_STOCK, Task
from gah.engine.runtime import reactions
from gah.engine.vocabulary.effects.goods import Give
from gah.frozen import Frozen

if TYPE_CHECKING:
    from gah.engine.runtime.table import Table


def gain(table: Table, goods: Mapping[str, int], source: Source) -> None:
    """Add goods up to their limits, and turn what overflows into VP."""
    me, rules = table._me, table.rules
    stock, tracks = me.stock, rules.tracks
    if table._is_changed("gain"):
        goods = _enlarged(table, goods, source)
    gained, wasted, items, overflow = {}, {}, {}, 0
    for what, amount in goods.items():
        if amount <= 0:
            continue
        if stock[what] + amount > MAX_STOCK:
            amount = max(0, MAX_STOCK - stock[what])
        if (track := tracks.get(what)) is None:
            items[what] = amount
        elif (
            track.max is not None
            and (excess := stock[what] + amount - table._limit(what, track.max)) > 0
        ):
            amount -= excess
            overflow += excess * track.overflow_vp
            if not track.overflow_vp:
                wasted[what] = excess
        if amount:
            gained[what] = amount
            stock[what] += amount
    if VP in gained:
        _record(table, gained[VP], source)
    if gained or wasted:
        facts = Frozen(goods=Frozen(gained), wasted=Frozen(wasted) if wasted else NO_FACTS)
        table._state.log.append(Event("gain", table.seat, facts, source))
    if items:
        _allow_giving(table, items, source)
    if "gain" in me.powers.triggers or "gain" in rules.registry.listeners:
        _react_to_gain(table, goods, source)
    if overflow:
        gain(table, {VP: overflow}, source)


def _enlarged(table: Table, goods: Mapping[str, int], source: Source) -> dict[str, int]:
    """A card enlarges each kind of goods once for a source."""
    enlarged = dict(goods)
    for what, amount in goods.items():
        if amount > 0 and reactions.is_first_time(table, source, f"enlarged.{what}"):
            enlarged[what] = table.quantity("gain", amount, {"what": what})
    return enlarged


def _allow_giving(table: Table, items: dict[str, int], source: Source) -> None:
    """Items that arrive together are handed out together."""
    now = table._state.now
    for task in now:
        if isinstance(task.effect, Give) and task.seat == table.seat:
            now.remove(task)
            for item, amount in task.effect.items.items():
                items[item] = items.get(item, 0) + amount
            break
    now.append(Task(Give(items, sum(items.values())), table.seat, source))


def _react_to_gain(table: Table, goods: Mapping[str, int], source: Source) -> None:
    """The log has one event for a gain. Reactions get one for each kind of goods and each tag."""
    amounts = dict(goods)
    for tag, items in table.rules.tagged.items():
        amounts[tag] = sum(goods.get(item, 0) for item in items)
    for what, amount in amounts.items():
        if amount > 0:
            total = reactions.add_to_source(table, source, f"gained.{what}", min(amount, MAX_STOCK))
            facts = Frozen(what=what, amount=total)
            reactions.react(table, Event("gain", table.seat, facts, source))


def take_away(table: Table, kind: str, goods: Mapping[str, int], source: Source) -> None:
    """Remove goods that the seat has, as the event `pay` or `lose`."""
    if VP in goods:
        goods = {**goods, VP: -_bounded(table, -goods[VP])}
    if taken := {what: amount for what, amount in goods.items() if amount > 0}:
        for what, amount in taken.items():
            table._me.stock[what] -= amount
        if VP in taken:
            _record(table, -taken[VP], source)
        table.emit(kind, Frozen(goods=Frozen(taken)), source=source)


@lru_cache(maxsize=64)
def krones_paid(cost: int) -> Facts:
    """The facts of the commonest `pay`."""
    return Frozen(goods=Frozen({KRONES: cost}))


def score_at_the_end(table: Table, vp: int, source: Source) -> None:
    """Final VP are no gain or loss, so no card changes them or reacts to them."""
    vp = _bounded(table, vp)
    table._me.stock[VP] += vp
    _record(table, vp, source)
    table.emit("final_vp", Frozen(vp=vp), source=source)


def _bounded(table: Table, vp: int) -> int:
    """As much of a change of VP as keeps them within `MAX_STOCK` of 0."""
    have = table._me.stock[VP]
    return max(-MAX_STOCK - have, min(vp, MAX_STOCK - have))


def _record(table: Table, vp: int, source: Source) -> None:
    state = table._state
    round = state.rules.numbers.rounds + 1 if state.phase == "final" else state.round
    table._me.ledger += ((round, source.line, source.name, vp),)
