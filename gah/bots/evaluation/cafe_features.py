"""What the café and the kitchen promise, and how well the dice and the queue suit them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from gah.bots.evaluation.hotel_features import Features, HotelSurvey
from gah.bots.evaluation.worth import Worth
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary.effects.goods import SplitItems
from gah.engine.vocabulary.effects.rooms import PrepareRoom

ROOMS = "rooms"
USUAL_ROOM_VP = 2.5
Needs = tuple[tuple[str, int], ...]
"""The strength that it takes of each action: a split's tag, or `ROOMS`."""


class CafeSurvey(NamedTuple):
    """A café's features, and what is left over once its guests are provided for."""

    features: Features
    ready: tuple[float, ...]
    """The VP of each guest who could be served and checked in at once."""
    waiting: tuple[tuple[Needs, float], ...]
    """What each other guest needs, and its VP."""
    spare_items: tuple[tuple[str, int], ...]
    spare_colours: frozenset[str]
    guests: Sequence[tuple[str, int]]
    """Each guest, with the actions that it is away."""
    missing: Mapping[str, int]


def needs_of(missing: Mapping[str, int], rules: Ruleset) -> Needs:
    """A later item of a split only comes with as many of each earlier one."""
    needs = []
    for tag, split in rules.splits.items():
        strength = most = 0
        for item in reversed(split):
            most = max(most, missing.get(item, 0))
            strength += most
        if strength:
            needs.append((tag, strength))
    return tuple(needs)


def read_cafe(
    me: Position, hotel: HotelSurvey, worth: Worth, turns: int, can_serve: bool
) -> CafeSurvey:
    """Share out the kitchen and the vacant rooms, nearest order first, and see what is missing."""
    rules, vacancies = me.rules, list(hotel.vacancies)
    orders = tuple([(guest, *lacking.items()) for guest, lacking in me.cafe.items()])
    meals = _share_out(rules, orders, tuple(me.kitchen.items()))
    features: Features = defaultdict(float, meals.features)
    ready, waiting, guests = [], [], []
    for id, needs, is_short, served in meals.guests:
        colour = rules.guests[id].colour
        if (room_vp := _take_room(vacancies, colour, rules)) is None:
            room_vp, needs = USUAL_ROOM_VP, (*needs, (ROOMS, 1))
            price = 0 if rules.colours[colour].any_room else hotel.cheapest.get(colour, 5)
            features["cafe.roomless"] += 1
            features["cafe.room_price"] += price
        vp, away = worth.guest(id, turns) + room_vp, len(needs)
        if (not needs and (can_serve or not served)) or (is_short and me.is_complete(id)):
            ready.append(vp)
        else:
            waiting.append((needs, vp))
        guests.append((id, away))
        count, gross = _BY_ACTIONS[min(away, 3)]
        features[count] += 1
        features[gross] += vp
        for _, strength in needs:
            if strength > 2:
                features["cafe.hard_vp"] += vp * (strength - 2) / 4
        for name, size in _rewards(worth, id, away):
            features[name] += size
    if orders:
        features["cafe.actions"] += "cafe.roomless" in features
        actions = features["cafe.actions"]
        features["cafe.overload"] = max(0, actions + 1 - turns) if actions else 0
        features["cafe.full"] = 0 if me.free_tables else 1
    colours = frozenset([colour for colour, _ in vacancies])
    features["spare.colours"] = len(colours)
    return CafeSurvey(
        features, tuple(ready), tuple(waiting), meals.spare, colours, guests, meals.missing
    )


class _Meals(NamedTuple):
    """A kitchen, shared out among the orders."""

    features: Features
    guests: list[tuple[str, Needs, bool, int]]
    """The nearest first: what each still needs, whether it is short, and the items it gets."""
    missing: Mapping[str, int]
    spare: tuple[tuple[str, int], ...]


@lru_cache(maxsize=4096)
def _share_out(
    rules: Ruleset, orders: tuple[tuple[Any, ...], ...], items: tuple[tuple[str, int], ...]
) -> _Meals:
    kitchen, guests, to_serve = dict(items), [], 0
    features: Features = defaultdict(float)
    all_missing: dict[str, int] = {}
    for id, *lacking in sorted(orders, key=lambda order: _shortfall(order[1:], kitchen)):
        missing, served = {}, 0
        for item, amount in lacking:
            taken = min(amount, kitchen.get(item, 0))
            if taken:
                kitchen[item] -= taken
                served += taken
            if amount > taken:
                missing[item] = amount - taken
                all_missing[item] = all_missing.get(item, 0) + amount - taken
        to_serve += served
        guests.append((id, needs_of(missing, rules) if missing else (), bool(missing), served))
    if orders:
        strengths = [strength for _, strength in needs_of(all_missing, rules)]
        features["cafe.missing"] = sum(all_missing.values())
        features["cafe.strength"] = sum(strengths)
        features["cafe.actions"] = sum([(n + 2) // 3 for n in strengths])
        features["cafe.to_serve"] = to_serve
        features["cafe.serves"] = -(-to_serve // rules.numbers.serve_size)
        features["cafe.two_guests"] = 1 if len(orders) > 1 else 0
    spare = tuple([(item, amount) for item, amount in kitchen.items() if amount])
    for item, amount in spare:
        first, second, rest = _BY_PLACE[min([3, *rules.items[item].split.values()])]
        features[first] += 1
        if amount > 1:
            features[second] += 1
            features[rest] += amount - 2
    return _Meals(features, guests, all_missing, spare)


@lru_cache(maxsize=1024)
def _rewards(worth: Worth, guest: str, away: int) -> list[tuple[str, float]]:
    return [(f"reward.{unit}", size * 0.8**away) for unit, size in worth.rewards[guest].items()]


_BY_ACTIONS = [(f"cafe.{n}_away", f"cafe.{n}_away_vp") for n in range(4)]
_BY_PLACE = {
    place: tuple(f"spare.place_{place}.{nth}" for nth in ("first", "second", "more"))
    for place in (1, 2, 3)
}


def _shortfall(lacking: Iterable[tuple[str, int]], kitchen: Mapping[str, int]) -> int:
    return sum([max(0, amount - kitchen.get(item, 0)) for item, amount in lacking])


def _take_room(vacancies: list[tuple[str, float]], colour: str, rules: Ruleset) -> float | None:
    for index, (room_colour, vp) in enumerate(vacancies):
        if room_colour == colour or rules.colours[colour].any_room:
            del vacancies[index]
            return vp
    return None


def read_dice(rules: Ruleset, dice: Sequence[int], cafe: CafeSurvey, share: float) -> Features:
    """The dice that the next turn chooses from. `share` is how likely they are to stay."""
    on = {space: dice.count(space) for space in rules.actions}
    copied = max((on[space] for space in on if space not in rules.copyable), default=0)
    features = {"dice": share, "dice.most": share * max(on.values()), "dice.copy": share * copied}
    strengths = {}
    for space in rules.copyable:
        effect, strength = rules.actions[space].effect, max(on[space], copied)
        features[f"dice.space_{space}"] = share * strength
        if isinstance(effect, SplitItems | PrepareRoom):
            strengths[effect.of if isinstance(effect, SplitItems) else ROOMS] = strength
    within_reach: dict[str, float] = defaultdict(float)
    for needs, vp in cafe.waiting:
        if len(needs) == 1 and (strength := strengths.get(needs[0][0], 0)):
            short = needs[0][1] - strength
            within_reach[needs[0][0]] += (vp + 5) * (1.0 if short < 1 else 0.8 if short == 1 else 0)
    features["dice.complete_vp"] = share * max(within_reach.values(), default=0)
    return features


def read_queue(
    worth: Worth, guests: Iterable[tuple[str, int]], cafe: CafeSurvey, turns: int, share: float
) -> Features:
    """The best guests for the next turn to take, given with their prices."""
    rules, best = worth.rules, [0.0, 0.0, 0.0]
    for id, cost in guests:
        guest = rules.guests[id]
        actions, strength = _effort(rules, id, cafe.spare_items)
        any_room = cafe.spare_colours and rules.colours[guest.colour].any_room
        has_room = any_room or guest.colour in cafe.spare_colours
        away = actions if has_room else actions + 1
        vp = worth.guest(id, turns) + 5 - 1.3 * (cost + guest.size) - strength / 2
        best[min(away, 2)] = max(best[min(away, 2)], vp)
    return {f"queue.{away}_away": share * vp for away, vp in enumerate(best)}


@lru_cache(maxsize=4096)
def _effort(rules: Ruleset, guest: str, items: tuple[tuple[str, int], ...]) -> tuple[int, int]:
    """The actions that it takes to fill an order with these items to spare, and their strength."""
    spare, order = dict(items), rules.guests[guest].order
    missing = {i: n - spare.get(i, 0) for i, n in order.items() if n > spare.get(i, 0)}
    needs = needs_of(missing, rules)
    return len(needs), sum([strength for _, strength in needs])
