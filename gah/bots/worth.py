"""What cards are worth in VP, read from their effects, triggers, modifiers and counts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from gah.engine import counts
from gah.engine.abilities import Activation, Modifier, Trigger
from gah.engine.effects import dice, flow, goods, guests, rooms, staff
from gah.engine.entries import EMPEROR, KRONES, VP, Holding
from gah.engine.events import AT_LEAST, Filter, matches
from gah.engine.position import Position
from gah.engine.ruleset import Ruleset
from gah.engine.state import UNCOVERED, State
from gah.engine.vocabulary import Count, Effect

Basket = dict[str, float]
"""What effects come to, in the units of `PRICES`."""

PRICES = {
    VP: (1.0, 1.0),
    KRONES: (1.3, 1.0),
    EMPEROR: (1.3, 0.9),
    "item": (1.5, 1.0),
    "room": (2.0, 0.5),
    "occupy": (5.0, 4.0),
    "guest": (2.0, 0.0),
    "card": (1.0, 0.0),
    "hire": (3.0, 2.0),
    "action": (7.0, 4.0),
    "unknown": (3.0, 2.0),
}
"""The VP of each unit while there is time to use it, and in the last turn."""
FADING_TURNS = 5
USUAL_STRENGTH = 2.5
USUAL_ROOM_COST = 2.0
USUAL_HIRE_COST = 4.0

EVENTS_A_TURN = {
    **dict.fromkeys(("turn", "turn_end", "die", "cover", "space"), 1.0),
    **dict.fromkeys(("take_guest", "complete", "accommodate"), 0.85),
    **dict.fromkeys(("prepare", "occupy"), 1.0),
    **dict.fromkeys(("round", "round_end", "serve", "group", "hire"), 0.45),
    **dict.fromkeys(("floor", "column", "claim", "bonus"), 0.15),
    "gain": 3.0,
    "penalty": 0.05,
    "pass": 0.02,
    "setup_end": 0.0,
}
UNKNOWN_EVENTS_A_TURN = 0.3
QUANTITIES = {
    "room_cost": (1.1, 1.7, -1.3),
    "guest_cost": (0.85, 1.2, -1.3),
    "hire_cost": (0.4, 2.0, -1.3),
    "serve_cost": (0.7, 1.0, -1.3),
    "boost_cost": (0.6, 1.0, -1.3),
    "action_fee": (1.4, 1.0, -1.3),
    "space_cost": (1.0, 0.0, -1.3),
    "strength": (1.2, USUAL_STRENGTH, 1.5),
    "serve_size": (0.1, 3.0, 0.7),
    "cafe_tables": (0.3, 3.0, 1.5),
    "guests_per_turn": (0.2, 1.0, 2.0),
    "order_slack": (0.85, 0.0, 1.8),
    "group_bonus": (0.45, 4.0, 1.1),
    "gain": (3.0, 2.0, 1.2),
}
"""How often a turn each one matters, its usual value, and the VP of a point more."""
UNKNOWN_QUANTITY = (0.3, 2.0, 1.0)
FACT_VALUES = {"die": 6, "space": 6, "action": 5, "floor": 4, "nth": 2, "round": 7, "what": 4}
"""How many values a fact takes, which says how much a filter on it lets through."""


def turns_left(state: State, seat: int) -> int:
    """How many more dice a seat will take."""
    numbers, phase = state.rules.numbers, state.phase
    if phase != "round":
        return numbers.rounds * numbers.turns_per_round if phase == "setup" else 0
    return (numbers.rounds - state.round) * numbers.turns_per_round + turns_in_round(state, seat)


def turns_in_round(state: State, seat: int) -> int:
    """How many more dice a seat will take in this round."""
    if not state.order:
        return state.rules.numbers.turns_per_round
    return list(zip(state.order, state.covered, strict=True)).count((seat, UNCOVERED))


def growth(count: Count, rules: Ruleset) -> float:
    """How much a count usually rises in a turn."""
    match count:
        case counts.Rooms(state="vacant") | counts.Guests(of="cafe") | counts.Stock():
            return 0.0
        case counts.Rooms():
            return (0.36 if count.colour else 1.0) * (0.25 if count.floor else 1.0)
        case counts.Full():
            return {"groups": 0.45, "colours": 0.04}.get(count.of, 0.15)
        case counts.Sets():
            return 0.75 * min((growth(part, rules) for part in count.of), default=0.0)
        case counts.StaffCards():
            return 0.4 if count.place == "play" else 0.0
        case counts.Claims():
            return 0.15
        case counts.Guests():
            return 0.85 * (0.25 if count.colour else 1.0) * (0.5 if count.min_size > 2 else 1.0)
        case counts.BestCopy():
            return 0.6
    return 0.3


class Worth:
    """The appraiser of one ruleset. `turns` is always how many the owner has left."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.turns = rules.numbers.rounds * rules.numbers.turns_per_round
        self.rewards = {id: self.basket(guest.reward) for id, guest in rules.guests.items()}

    def price(self, basket: Mapping[str, float], turns: int) -> float:
        """The VP of a basket."""
        time = min(turns, FADING_TURNS) / FADING_TURNS
        return sum(
            amount * (PRICES[unit][0] * time + PRICES[unit][1] * (1 - time))
            for unit, amount in basket.items()
        )

    def effects(self, effects: Iterable[Effect], turns: int) -> float:
        """The VP of effects."""
        return self.price(self.basket(effects), turns)

    def guest(self, id: str, turns: int) -> float:
        """A guest's VP and reward."""
        return self.rules.guests[id].vp + self.price(self.rewards[id], turns)

    def holding(self, holding: Holding, position: Position, turns: int) -> float:
        """All that a card would bring if it came into play now."""
        vp = self.effects(holding.at_once, turns)
        vp += sum(income for _, income in self.incomes(holding, turns))
        if final := holding.final:
            vp += final.value(position) + final.vp * growth(final.count, self.rules) * turns
        return vp

    def incomes(self, holding: Holding, turns: int) -> Iterator[tuple[str, float]]:
        """What each lasting ability will bring, under the name of what it waits for or changes."""
        for activation in holding.activations:
            yield "activation", max(0.0, self._deal(activation, turns, turns))
        for trigger in holding.triggers:
            yield f"when.{trigger.when}", self._trigger(trigger, turns)
        for modifier in holding.modifiers:
            if modifier.who != "others":
                yield f"of.{modifier.of}", self._modifier(modifier) * turns

    def _deal(self, ability: Activation, occasions: float, turns: int, besides: float = 0) -> float:
        per_round = self.rules.numbers.turns_per_round
        limits = {"game": 1.0, "round": turns / per_round, "turn": turns, None: occasions}
        vp = self.effects(ability.then, turns) - self.price(self._goods(ability.pay), turns)
        return (vp + besides) * min(occasions, limits[ability.limit])

    def _trigger(self, trigger: Trigger, turns: int) -> float:
        rate = EVENTS_A_TURN.get(trigger.when, UNKNOWN_EVENTS_A_TURN) * self._share(trigger.where)
        replaced = 0.0
        if trigger.timing == "instead":
            replaced = 6.0 if trigger.when == "penalty" else -1.3 * USUAL_STRENGTH
        vp = self._deal(trigger, rate * turns * (1 + (trigger.who == "anyone")), turns, replaced)
        return max(0.0, vp) if trigger.optional or trigger.pay else vp

    def _modifier(self, modifier: Modifier) -> float:
        rate, usual, vp = QUANTITIES.get(modifier.of, UNKNOWN_QUANTITY)
        if modifier.of not in QUANTITIES and modifier.of.endswith("cost"):
            vp = -vp
        value = modifier.new_value({modifier.by: 2})
        change = max(0.0, (usual if value is None else value) + modifier.add) - usual
        return rate * self._share(modifier.where) * change * vp

    def _share(self, where: Filter) -> float:
        """How many of its occasions pass a filter."""
        share, cards = 1.0, self.rules.guests.values()
        for key, wanted in where.items():
            name = key.removeprefix(AT_LEAST)
            if name in ("colour", "size", "guest"):
                share *= 1.15 * sum(matches({key: wanted}, g.facts) for g in cards) / len(cards)
            elif name != key:
                share *= 0.4
            else:
                share *= (len(wanted) if isinstance(wanted, tuple) else 1) / FACT_VALUES.get(key, 4)
        return min(share, 1.0)

    def basket(self, effects: Iterable[Effect]) -> Basket:
        """What effects come to."""
        basket: Basket = defaultdict(float)
        for effect in effects:
            for unit, amount in self._parts(effect).items():
                basket[unit] += amount
        return dict(basket)

    def _goods(self, amounts: Mapping[str, int], factor: float = 1.0) -> Basket:
        basket: Basket = defaultdict(float)
        for what, amount in amounts.items():
            basket[what if what in (VP, KRONES, EMPEROR) else "item"] += amount * factor
        return basket

    def _usual(self, count: Count | None) -> float:
        if count is None:
            return 1.0
        if isinstance(count, counts.EventFact | counts.Stock):
            return USUAL_STRENGTH
        return max(1.0, growth(count, self.rules) * self.turns * 0.7)

    def _parts(self, effect: Effect) -> Basket:
        match effect:
            case goods.Gain():
                return self._goods(effect.goods, self._usual(effect.per))
            case goods.Lose():
                return self._goods(effect.goods, -self._usual(effect.per))
            case goods.GainAny():
                return {"item": 1.2 * effect.amount}
            case goods.SplitItems():
                return {"item": effect.amount}
            case goods.Divide():
                return self._goods({effect.between[0]: effect.amount})
            case goods.Swap():
                return {"item": 0.4 * effect.amount}
            case goods.LoseAll():
                return {KRONES: -4.0 * (KRONES in effect.of), "item": -2.0 * len(effect.of)}
            case rooms.PrepareRoom():
                times, saved = effect.times, min(effect.krones_off, USUAL_ROOM_COST)
                saved = min(saved, 0.5 * effect.max_floor)
                return {"room": times, KRONES: saved * times, "occupy": effect.occupy * times}
            case rooms.Occupy():
                return {"occupy": effect.times}
            case rooms.RemoveRoom(state="vacant"):
                return {"room": -effect.times, KRONES: -effect.times}
            case rooms.RemoveRoom():
                return {"occupy": -effect.times}
            case guests.TakeGuest():
                return {"guest": effect.times, "item": 3.0 * effect.fill * effect.times}
            case guests.FillOrder():
                return {"item": 3.5 * effect.times}
            case staff.DrawStaff():
                return {"card": effect.amount}
            case staff.Hire() | staff.LookAndHire():
                saved = min(effect.krones_off, USUAL_HIRE_COST) * effect.times
                return {"hire": effect.times, KRONES: saved, "card": 2.0 * (not effect.optional)}
            case staff.ReturnStaff():
                return {"card": -effect.amount}
            case staff.DismissStaff():
                return {VP: -10.0}
            case dice.ExtraAction():
                return {"action": 1.0}
            case flow.InOrder():
                return self.basket(effect.steps)
            case flow.Choose():
                baskets = map(self.basket, effect.options)
                return max(baskets, key=lambda b: self.price(b, self.turns), default={})
            case flow.LookUp():
                basket = self.basket(step for case in effect.cases for step in case.then)
                return {unit: n / (len(effect.cases) + 1) for unit, n in basket.items()}
            case flow.AddTally():
                return {}
        return {"unknown": 1.0}


@lru_cache(maxsize=16)
def worth_of(rules: Ruleset) -> Worth:
    """The appraiser of a ruleset."""
    return Worth(rules)
