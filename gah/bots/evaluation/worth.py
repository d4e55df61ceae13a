"""What cards are worth in VP, read from their effects, triggers, modifiers and counts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache, lru_cache

from gah.bots.evaluation import prices
from gah.bots.evaluation.prices import Basket
from gah.engine.model.abilities import Activation, Modifier, Trigger
from gah.engine.model.abilities.variables import Variable
from gah.engine.model.entries import EMPEROR, KRONES, VP, Holding
from gah.engine.model.events import Filter, fact_in, matches
from gah.engine.model.pieces import Count, Effect
from gah.engine.model.powers import usables
from gah.engine.model.state import UNCOVERED, State
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary import counts, extras, tallies
from gah.engine.vocabulary.effects import (
    control,
    dice,
    goods,
    guests,
    lose_all,
    rooms,
    staff,
    tokens,
)
from gah.engine.vocabulary.effects.priced import Narrowed

PRICES = {
    VP: (1.0, 1.0),
    KRONES: (2.9, 1.0),
    EMPEROR: (2.6, 0.9),
    "item": (2.8, 1.0),
    "room": (3.0, 0.3),
    "occupy": (7.0, 4.0),
    "guest": (3.0, 0.0),
    "card": (1.2, 0.0),
    "hire": (1.0, 1.0),
    "action": (11.0, 4.0),
    "unknown": (5.0, 2.0),
}
"""The VP of each unit in the first turn, when it has a whole game to pay off, and in the last."""
WELL_USED = 1.2
"""How much more a card brings to an owner who then plays towards it."""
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
    "room_cost": (1.0, 1.6, KRONES, -1.0),
    "guest_cost": (0.85, 0.8, KRONES, -1.0),
    "hire_cost": (0.4, 2.0, KRONES, -1.0),
    "serve_cost": (0.6, 1.0, KRONES, -1.0),
    "boost_cost": (0.6, 1.0, KRONES, -1.0),
    "action_fee": (2.0, 1.0, KRONES, -1.0),
    "space_cost": (1.0, 0.0, KRONES, -1.0),
    "strength": (1.2, USUAL_STRENGTH, "item", 1.0),
    "serve_size": (0.1, 3.0, KRONES, 0.5),
    "cafe_tables": (0.3, 3.0, "guest", 0.7),
    "guests_per_turn": (0.2, 1.0, "guest", 1.0),
    "order_slack": (0.85, 0.0, "item", 1.2),
    "group_bonus": (0.45, 4.0, KRONES, 0.8),
    "gain": (3.0, 2.0, "item", 0.7),
    **dict.fromkeys(("starting_guests", "starting_rooms", "die_appeal"), (0.0, 0.0, VP, 0.0)),
}
"""How often a turn each one matters, its usual value, and what a point more comes to."""
UNKNOWN_QUANTITY = (0.3, 2.0, KRONES, 0.7)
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


def is_foreign(effect: Effect) -> bool:
    """Whether an effect is a plugin's, and so can only be judged by trying it."""
    return not type(effect).__module__.startswith("gah.engine.")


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
        case counts.Every():
            return growth(count.of, rules) / count.amount
        case counts.Behind() | counts.Chosen():
            return 0.0
        case counts.BestCopy():
            return 0.6
    return 0.3


class Worth:
    """The appraiser of one ruleset. `turns` is always how many the owner has left."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.turns = rules.numbers.rounds * rules.numbers.turns_per_round
        self.guest = cache(self._guest)
        self._shares: dict[tuple[object, ...], float] = {}
        self._abilities: dict[tuple[str, str, int], float] = {}
        self._tokens: dict[str, float] = {}
        self.rewards = {id: self.basket(guest.reward) for id, guest in rules.guests.items()}

    def price(self, basket: Mapping[str, float], turns: int) -> float:
        """The VP of a basket."""
        time: float = min(1.0, max(0, turns) / self.turns) ** 0.7
        return sum(
            amount * (PRICES[unit][0] * time + PRICES[unit][1] * (1 - time))
            for unit, amount in basket.items()
        )

    def effects(self, effects: Iterable[Effect], turns: int) -> float:
        """The VP of effects."""
        return self.price(self.basket(effects), turns)

    def _guest(self, id: str, turns: int) -> float:
        """A guest's VP and reward."""
        guest = self.rules.guests[id]
        vp = self._number(guest.vp) + self.price(self.rewards[id], turns)
        vp += (guest.rooms - 1) * self.price(prices.FURTHER_ROOM, turns)
        return vp + self.abilities(guest, min(turns, prices.TURNS_IN_THE_CAFE))

    def holding(self, holding: Holding, position: Position, turns: int) -> float:
        """All that a card would bring if it came into play now."""
        vp = self.abilities(holding, turns if holding.lasts == "game" else min(turns, 1))
        if final := holding.final:
            vp += final.value(position) + final.vp * growth(final.count, self.rules) * turns
        return vp

    def look(self, effect: staff.Hire, cards: int, position: Position, turns: int) -> float:
        """The best hire that some unknown Staff cards are likely to hold."""
        krone, gains = self.price({KRONES: 1}, turns), []
        for card in self.rules.staff.values():
            cost = position.hire_cost(card.id, effect.krones_off)
            vp = WELL_USED * self.holding(card, position, turns) - krone * cost
            gains.append(max(0.0, vp) if cost <= position.krones else 0.0)
        size = len(gains)
        return effect.times * sum(
            gain * (((rank + 1) / size) ** cards - (rank / size) ** cards)
            for rank, gain in enumerate(sorted(gains))
        )

    def abilities(self, holding: Holding, turns: int) -> float:
        """What a card brings at once and for as long as it lasts, without any game-end score."""
        key = (holding.kind, holding.id, turns)
        if key not in self._abilities:
            incomes = sum(vp for _, vp in self.incomes(holding, turns))
            self._abilities[key] = self.effects(holding.at_once, turns) + incomes
        return self._abilities[key]

    def incomes(
        self, holding: Holding, turns: int, spent: Container[str] = (), later: int | None = None
    ) -> Iterator[tuple[str, float]]:
        """What each ongoing ability will bring, under the name of what it waits for or changes.

        `spent` has the keys of those used up. `later` is how many of the turns lie in later rounds.
        """
        per_round = self.rules.numbers.turns_per_round
        midway = (turns + 1) // 2  # an income is paid at the prices of its day
        rounds = (turns if later is None else later) / per_round
        for ability, _, _, key, _ in usables(holding, 0):
            if ability.limit == "game" and key in spent:
                continue
            most: dict[str | None, float] = {
                "game": min(1, turns),
                "round": rounds,
                "turn": turns,
                None: 3 * turns,
            }
            most[ability.limit] *= ability.uses * (prices.CONDITION_HOLDS if ability.only_if else 1)
            if isinstance(ability, Trigger):
                if ability.where.get(holding.kind) == holding.id:
                    continue  # it waited for its own card, which has come
                name = ability.when if ability.when in EVENTS_A_TURN else "other"
                yield f"when.{name}", self._trigger(ability, turns, most[ability.limit])
            else:
                yield "activation", max(0.0, self.deal(ability, midway)) * most[ability.limit]
        for modifier in holding.modifiers:
            if modifier.who != "others":
                name = modifier.of if modifier.of in QUANTITIES else "other"
                yield f"of.{name}", self._modifier(modifier, midway) * turns
        for ban in holding.restrictions:
            share = self._share(ban.where) * (1 - self._share(ban.unless) if ban.unless else 1)
            yield "of.other", prices.of_restriction(ban) * share * turns

    def deal(self, ability: Activation, turns: int) -> float:
        """One use of an ability, less its price."""
        return self.effects(ability.then, turns) - self.price(self._goods(ability.pay), turns)

    def _trigger(self, trigger: Trigger, turns: int, most: float) -> float:
        rate = (EVENTS_A_TURN | prices.EVENTS_A_TURN).get(trigger.when, UNKNOWN_EVENTS_A_TURN)
        rate *= self._share(trigger.where) * (prices.CONDITION_HOLDS if trigger.only_if else 1)
        vp = self.deal(trigger, (turns + 1) // 2)
        if trigger.again:
            vp += self.price(prices.ONCE_MORE, turns // 2) * (
                -1 if trigger.when == "penalty" else 1
            )
        if trigger.timing == "instead":
            vp += 6.0 if trigger.when == "penalty" else -1.8 * USUAL_STRENGTH
        vp *= min(most, rate * turns * (2 if trigger.who == "anyone" else 1))
        return max(0.0, vp) if trigger.optional or trigger.pay else vp

    def _modifier(self, modifier: Modifier, turns: int) -> float:
        rate, usual, unit, amount = (QUANTITIES | prices.QUANTITIES).get(
            modifier.of, UNKNOWN_QUANTITY
        )
        if modifier.of not in QUANTITIES and modifier.of.endswith("cost"):
            amount = -amount
        value = modifier.new_value({modifier.by: 2})
        add = self._number(modifier.add) * self._usual(modifier.per)
        change = max(0.0, (usual if value is None else self._number(value)) + add) - usual
        rate *= prices.CONDITION_HOLDS if modifier.only_if else 1
        return rate * self._share(modifier.where) * self.price({unit: change * amount}, turns)

    def _share(self, where: Filter) -> float:
        """How many of its occasions pass a filter."""
        if (key := tuple(where.items())) not in self._shares:
            self._shares[key] = self._work_out_share(where)
        return self._shares[key]

    def _work_out_share(self, where: Filter) -> float:
        share, cards = 1.0, self.rules.guests.values()
        for key, wanted in where.items():
            name = fact_in(key)
            if name in ("colour", "size", "guest", "vp", "orders"):
                matching = [guest for guest in cards if matches({key: wanted}, guest.facts)]
                share *= 1.15 * (len(matching) / len(cards))
            elif name != key:
                share *= 0.4
            else:
                share *= (len(wanted) if isinstance(wanted, tuple) else 1) / FACT_VALUES.get(key, 4)
        return min(share, 1.0)

    def basket(self, effects: Iterable[Effect]) -> Basket:
        """What effects come to."""
        basket: Basket = defaultdict(float)
        for effect in effects:
            share = prices.PASSES_A_FILTER if getattr(effect, "_is_narrowed", False) else 1
            for unit, amount in self._parts(effect).items():
                basket[unit] += amount * share
            if isinstance(effect, Narrowed):
                for unit, amount in self.basket(effect.then).items():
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

    def _number(self, number: int) -> int:
        return round(self._usual(number.count)) if isinstance(number, Variable) else number

    def _token(self, id: str) -> float:
        """A token that comes halfway through the game."""
        if id not in self._tokens:
            self._tokens[id] = 0.0  # one that grants itself is worth no more for that
            token = self.rules.all(tokens.Token)[id]
            final = token.final.vp * self._usual(token.final.count) if token.final else 0
            self._tokens[id] = self.abilities(token, self.turns // 2) + final
        return self._tokens[id]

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
            case lose_all.LoseAll():
                return {KRONES: -4.0 if KRONES in effect.of else 0, "item": -2.0 * len(effect.of)}
            case rooms.PrepareRoom():
                times, saved = effect.times, min(effect.krones_off, USUAL_ROOM_COST)
                saved = min(saved, 0.5 * effect.max_floor)
                return {
                    "room": times,
                    KRONES: saved * times,
                    "occupy": times if effect.occupy else 0,
                }
            case rooms.Occupy():
                return {"occupy": effect.times}
            case rooms.RemoveRoom(state="vacant"):
                return {"room": -effect.times, KRONES: -effect.times}
            case rooms.RemoveRoom():
                return {"occupy": -effect.times}
            case guests.TakeGuest():
                return {
                    "guest": effect.times * (0.6 if effect.paid else 1),
                    "item": 3.0 * effect.times if effect.fill else 0,
                }
            case guests.FillOrder():
                return {"item": min(effect.amount or 9, 1.5 if effect.only else 3.5) * effect.times}
            case staff.DrawStaff():
                return {"card": effect.amount}
            case staff.Hire() | staff.LookAndHire():
                saved = min(effect.krones_off, USUAL_HIRE_COST) * effect.times
                return {"hire": effect.times, KRONES: saved, "card": 0 if effect.optional else 2.0}
            case staff.ReturnStaff():
                return {"card": -effect.amount}
            case staff.DismissStaff():
                return {VP: -10.0}
            case dice.ExtraAction():
                return {"action": 1.0}
            case control.InOrder():
                return self.basket(effect.steps)
            case control.Choose():
                baskets = map(self.basket, effect.options)
                return max(baskets, key=lambda b: self.price(b, self.turns), default={})
            case control.LookUp():
                basket = self.basket(step for case in effect.cases for step in case.then)
                return {unit: n / (len(effect.cases) + 1) for unit, n in basket.items()}
            case tallies.AddTally() | tokens.Revoke():
                return {}
            case tokens.Grant():
                return {VP: self._token(effect.token)}
            case control.ForOthers():
                return {unit: -0.5 * amount for unit, amount in self.basket(effect.then).items()}
            case guests.NewQueue():
                return {"guest": 0.3}
            case guests.SendAway():
                return {"guest": -1.0}
        if not type(effect).__module__.startswith(extras.__name__):
            return {"unknown": 1.0}
        from gah.bots.evaluation import extra_worth  # as late as the engine imports those effects

        return extra_worth.parts(effect, self.basket, self._number)


@lru_cache(maxsize=16)
def worth_of(rules: Ruleset) -> Worth:
    """The appraiser of a ruleset."""
    return Worth(rules)
